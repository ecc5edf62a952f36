"""What a player writes and draws on the phases of a finished game."""

import re
from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import AfterValidator, Field
from typing_extensions import TypedDict

from gettysburg.game import Game

NOTE_LENGTH = 2_000
DRAWINGS = 30
"""The most on one phase."""
UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")


def printable(text: str) -> str:
    return UNPRINTABLE.sub("", "\n".join(text.splitlines())).strip()


class Anchor(TypedDict):
    """A drawing is tied to the board's places, so that any map of it can show it."""

    kind: Literal["position", "area"]
    id: int


class Drawing(TypedDict):
    start: Anchor
    end: Anchor
    """An arrow leads here. If it is the start, the drawing is a ring."""
    colour: Literal["green", "union", "confederate"]


class Note(TypedDict):
    phase: int
    """A frame of the replay."""
    text: Annotated[str, Field(max_length=NOTE_LENGTH), AfterValidator(printable)]
    marked: bool
    """As a moment that matters."""
    drawings: Annotated[list[Drawing], Field(max_length=DRAWINGS)]


def is_blank(note: Note) -> bool:
    return not (note["text"] or note["marked"] or note["drawings"])


def check_notes(notes: Iterable[Note], game: Game) -> None:
    board, phases = game.scenario.board, set()
    counts = {"position": len(board.positions), "area": len(board.areas)}
    for note in notes:
        if not game.outcome:
            raise ValueError("only a finished game has notes")
        if not 0 <= note["phase"] < len(game.history.checkpoints):
            raise ValueError(f"the game has no phase {note['phase']}")
        if note["phase"] in phases:
            raise ValueError(f"phase {note['phase']} has two notes")
        phases.add(note["phase"])
        for anchor in (end for drawing in note["drawings"] for end in (drawing["start"], drawing["end"])):
            if not 0 <= anchor["id"] < counts[anchor["kind"]]:
                raise ValueError(f"the board has no {anchor['kind']} {anchor['id']}")
