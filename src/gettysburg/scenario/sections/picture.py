"""The `[board.picture]` table: an owner's photo or scan, and the ground that it covers."""

import struct
from base64 import b64decode

from gettysburg.scenario import limits
from gettysburg.scenario.board import Picture
from gettysburg.scenario.parsing.nodes import Node

START = b"\xff\xd8"
FRAMES = (0xC0, 0xC1, 0xC2)
"""The markers of the segments that give a JPEG's size, for the kinds that browsers show."""
MOST_SEGMENTS = 200


def read_picture(node: Node, inherited: Picture | None) -> Picture | None:
    if not node.given:
        return inherited
    if node.value is False:
        return None
    fields = node.fields("x", "y", "width", "height", "jpeg")
    x, y = (fields[key].integer(-limits.METRES, limits.METRES, default=0) for key in ("x", "y"))
    width, height = (fields[key].integer(1, limits.METRES) for key in ("width", "height"))
    return Picture(x, y, width, height, _jpeg(fields["jpeg"]))


def _jpeg(node: Node) -> str:
    if not isinstance(node.value, str):
        node.expected("a JPEG file in base64, in quotes")
        return ""
    text = "".join(node.value.split())
    try:
        content = b64decode(text, validate=True)
        pixels = _longer_side(content)
    except (ValueError, struct.error):
        node.fault("is not a JPEG file in base64: choose the picture again in the editor", "picture")
        return ""
    if len(content) > limits.PICTURE_BYTES or pixels > limits.PICTURE_PIXELS:
        most = f"{limits.PICTURE_BYTES // 1024} KB, and {limits.PICTURE_PIXELS} pixels on a side"
        node.fault(f"a picture may have at most {most}: the editor scales one down", "picture")
    return text


def _longer_side(jpeg: bytes) -> int:
    """A small file can claim a size that would stall the browser of whoever is invited to the game."""
    if jpeg.startswith(START):
        place = len(START)
        for _ in range(MOST_SEGMENTS):
            _, marker, length, _, height, width = struct.unpack_from(">BBHBHH", jpeg, place)
            if marker in FRAMES:
                return int(max(width, height))
            place += 2 + length
    raise ValueError("not a JPEG file")
