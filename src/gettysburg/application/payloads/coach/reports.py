"""Notes on a finished game, and its exports."""

from typing_extensions import TypedDict

from gettysburg.coach.reports.animation import Animation
from gettysburg.coach.reports.notes import Note

__all__ = ["Animation"]


class SharedNotes(TypedDict):
    author: str
    notes: list[Note]


class Notebook(TypedDict):
    """All the notes that the caller may read."""

    own: list[Note] | None
    """None for a spectator, who writes none."""
    shared: bool
    """Whether others may read his own."""
    others: list[SharedNotes]
    can_share: bool
    note_length: int
    most_drawings: int


class Sharing(TypedDict):
    shared: bool


class ReplayLink(TypedDict):
    secret: str
    """It opens this game alone, as a spectator."""


class ExportedReport(TypedDict):
    name: str
    """Its file's."""
    text: str
    pictures: dict[str, str]
    """By the name of each PNG file that the text refers to, the SVG to make it from."""
