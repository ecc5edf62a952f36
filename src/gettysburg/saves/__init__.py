"""The saved form of a game."""

from gettysburg.saves.packing import pack_the_past
from gettysburg.saves.reading import SIZE_LIMIT, SaveError, from_data, loads, read_file, read_json
from gettysburg.saves.writing import VERSION, checkpoint_data, dumps, event_data, to_data

__all__ = [
    "SIZE_LIMIT",
    "VERSION",
    "SaveError",
    "checkpoint_data",
    "dumps",
    "event_data",
    "from_data",
    "loads",
    "pack_the_past",
    "read_file",
    "read_json",
    "to_data",
]
