"""Looking back over a game."""

from typing_extensions import TypedDict

from gettysburg.application.payloads.playing import LogEntry
from gettysburg.views.schema import FireView, SideName, View


class Frame(TypedDict):
    """A position at a checkpoint, and the events that follow it."""

    view: View
    log: list[LogEntry]


class Replay(TypedDict):
    frames: list[Frame]


class Holder(TypedDict):
    side: SideName
    position: int
    front: int


class Holders(TypedDict):
    """The standing blocks at some moment of a replay."""

    holders: list[Holder]


class Fire(TypedDict):
    fire: list[FireView]
