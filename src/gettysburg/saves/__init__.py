"""The saved form of a game."""

from gettysburg.saves.reading import SIZE_LIMIT, SaveError, from_data, loads, read_file
from gettysburg.saves.shelving import shelve_the_past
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
    "read_file",
    "shelve_the_past",
    "to_data",
]
