"""The most that a scenario may hold. docs/scenarios.md states those that an author can meet."""

BYTES = 256 * 1024
DATA_BYTES = 1024 * 1024
"""Both are without the picture."""
PICTURE_BYTES = 1024 * 1024
PICTURE_PIXELS = 4096
FILE_BYTES = BYTES + PICTURE_BYTES * 3 // 2
"""With the picture, in lines of base64."""
NESTING = 12
EXTENSIONS = 8
FAULTS = 100
KEYS = 50
NAME = 60
ID = 32

VERTICES = 1500
AREAS = 500
CORNERS = 24
POSITIONS = 1200
EXTENDED = 8
METRES = 100_000
ENTRIES = 16
ROAD = 60

COMMANDS = 20
BLOCKS_IN_COMMAND = 6
BLOCKS = 60
TOKENS = 200
DAYS = 7
OBJECTIVES = 9
STACK = 4
TRAY = 16
