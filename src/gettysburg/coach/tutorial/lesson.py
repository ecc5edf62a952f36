"""What a lesson is made of, and a learner's way through one."""

from collections.abc import Iterable
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import Literal

from gettysburg.coach.tutorial.opening import Opening
from gettysburg.scenario.sides import Side

CONTINUE = "continue"
"""The answer that ends a stage which no action ends."""

Part = Literal["tray", "fire", "forecast"]
"""A part of the game screen that a stage can point at."""


@dataclass(frozen=True)
class Stage:
    """One idea. Its words are the catalogue's `tutorial.LESSON.STAGE`, with `.task` and `.wrong` where it needs them.

    Actions are given as patterns, in which `*` is any text and `|` parts alternatives.
    """

    id: str
    moves: tuple[str, ...] = ()
    """What the learner plays, in order."""
    lure: str = ""
    """Legal actions that are offered too, and answered with `.wrong`."""
    refused: str = ""
    """An illegal action that the learner is asked to try, after the moves."""
    winner: Side | None = None
    """The answer to the question of who won the close combat."""
    then: tuple[str, ...] = ()
    """What the opponent plays when the stage is over."""
    positions: tuple[int, ...] = ()
    areas: tuple[int, ...] = ()
    part: Part | None = None

    @property
    def answers(self) -> tuple[str, ...]:
        return self.moves if self.moves and not self.refused else (*self.moves, CONTINUE)

    @property
    def has_task(self) -> bool:
        return bool(self.moves or self.refused or self.winner or self.part == "fire")


@dataclass(frozen=True)
class Lesson:
    id: str
    side: Side
    rules: tuple[str, ...]
    ground: tuple[int, ...]
    """The areas to keep in sight."""
    opening: Opening
    stages: tuple[Stage, ...]
    """The last one sums up, and asks nothing."""


class OffTheLesson(ValueError):
    """An answer that the lesson does not accept at that point."""


class Attempt:
    """A lesson as far as some answers take it. The same answers always give the same game."""

    def __init__(self, lesson: Lesson, answers: Iterable[str] = ()) -> None:
        self.lesson, self.game = lesson, lesson.opening.start()
        self.number = 0
        """Of the present stage, from 0."""
        self.can_undo = False
        self._given = 0
        for answer in answers:
            self.give(answer)

    @property
    def stage(self) -> Stage:
        return self.lesson.stages[self.number]

    @property
    def finished(self) -> bool:
        return self.number == len(self.lesson.stages) - 1

    @property
    def accepted(self) -> list[str]:
        if self.finished:
            return []
        pattern = self.stage.answers[self._given]
        return [CONTINUE] if pattern == CONTINUE else self._legal(pattern)

    @property
    def lures(self) -> list[str]:
        accepted = self.accepted
        return [action for action in self._legal(self.stage.lure) if action not in accepted]

    @property
    def offered(self) -> list[str]:
        """The actions to light."""
        shown = {*self.accepted, *self.lures}
        return [action for action in self._legal("*") if action in shown]

    def was_asked_to_try(self, action: str) -> bool:
        return self.accepted == [CONTINUE] and _fits(action, self.stage.refused)

    def give(self, answer: str) -> None:
        if answer not in self.accepted:
            raise OffTheLesson(answer)
        if answer != CONTINUE:
            self.game.apply(answer)
        self._given += 1
        if self._given == len(self.stage.answers):
            for action in self.stage.then:
                self.game.apply(action)
            self.number, self._given = self.number + 1, 0
        self.can_undo = answer != CONTINUE and self.game.can_undo and self.game.to_act is self.lesson.side

    def _legal(self, pattern: str) -> list[str]:
        legal = self.game.legal_actions() if self.game.to_act is self.lesson.side else []
        return [action for action in map(str, legal) if _fits(action, pattern)]


def _fits(action: str, pattern: str) -> bool:
    return any(fnmatchcase(action, each) for each in pattern.split("|") if each)
