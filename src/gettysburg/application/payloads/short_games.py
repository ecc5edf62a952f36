"""Puzzles, and a player's record against the computer."""

from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from gettysburg.application.payloads.playing import Presentation
from gettysburg.coach.puzzles.puzzle import PuzzleKind
from gettysburg.coach.puzzles.wording import PuzzlePage
from gettysburg.views.schema import SideName

MOST_ANSWERS = 50


class PuzzleInfo(TypedDict):
    id: str
    kind: PuzzleKind
    side: SideName
    difficulty: float
    """In bits: each one halves the chance that a blind guess works."""


class PuzzleList(TypedDict):
    puzzles: list[PuzzleInfo]
    """The easiest first."""


class Answers(TypedDict):
    """All that a player has answered so far, in a lesson or a puzzle."""

    answers: Annotated[list[str], Field(max_length=MOST_ANSWERS)]


class Doubt(Answers):
    action: str


class PuzzleState(TypedDict):
    presentation: Presentation
    page: PuzzlePage


class GameResult(TypedDict):
    """A finished game against the computer."""

    id: str
    bot: str
    side: SideName
    """The player's."""
    won: bool
    scenario: str
    """Its id, without the handicap's."""
    handicap: str | None
    ended: float
    """Seconds since 1970."""


class GameResults(TypedDict):
    results: list[GameResult]
