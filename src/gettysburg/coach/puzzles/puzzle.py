"""A puzzle: what a player sees, and what he must bring about."""

import random
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from gettysburg.rules import events
from gettysburg.rules.queries.attacking import is_from_rear
from gettysburg.rules.state import Column, State
from gettysburg.rules.steps import Step
from gettysburg.scenario.loading import load
from gettysburg.scenario.model import Scenario
from gettysburg.scenario.sides import Order, Side
from gettysburg.views.imagining import imagine
from gettysburg.views.schema import View

PuzzleKind = Literal["attack", "flank", "order"]
Goal = Literal["carry-one", "carry-two", "cover", "save", "save-and-draw"]
Verdict = Literal["carried", "covered", "repulsed", "withdrawn", "not-carried", "outflanked", "overrun", "no-draw"]

KINDS: dict[Goal, PuzzleKind] = {
    "carry-one": "attack",
    "carry-two": "attack",
    "cover": "flank",
    "save": "order",
    "save-and-draw": "order",
}
SUCCESSES: tuple[Verdict, ...] = ("carried", "covered", "repulsed", "withdrawn")


@dataclass(frozen=True, eq=False)
class Puzzle:
    """It holds a view and no state, so it has no secret to give away.

    The view names each enemy block's command, and shows the Iron Brigade. What it hides is the enemy's tray, and the
    strengths of his reduced blocks.
    """

    goal: Goal
    view: View
    post: int | None = None
    """The position of the blocks to be saved."""
    solution: tuple[str, ...] = ()
    """One answer that works."""
    difficulty: float = 0
    """In bits: each one halves the chance that a blind guess works."""
    id: str = ""

    @property
    def kind(self) -> PuzzleKind:
        return KINDS[self.goal]

    @cached_property
    def side(self) -> Side:
        return Side(self.view["viewer"])

    @cached_property
    def scenario(self) -> Scenario:
        return load(self.view["scenario"], self.view["revision"])

    def opening(self) -> State:
        """With the enemy's hidden blocks as strong as they can be. His tray is dealt only when he uses it."""
        state = imagine(self.view, self.scenario, random.Random(0))
        for block in state.armies[self.side.enemy].blocks:
            if block.reduced and not block.face_up:
                block.strength = max(self.scenario.ruleset.reduced_strengths)
        return state

    def bears_on_it(self, state: State, column: Column) -> bool:
        """Whether an attack that opens with this column could decide the puzzle."""
        if self.goal == "cover":
            return is_from_rear(state, self.side, column)
        return self.kind == "attack" or column.target == self.post

    def verdict(self, state: State) -> Verdict | None:
        """None while the outcome is open. `state.events` is all that has happened since the opening."""
        attacked = any(isinstance(event, events.AttackDeclared) for event in state.events)
        fought = attacked and (not state.attack or state.step in (Step.RETREATS, Step.RETREAT_TO, Step.OVER))
        if self.kind == "attack":
            won = sum(isinstance(event, events.AttackWon) for event in state.events)
            return None if not fought else "carried" if won > (self.goal == "carry-two") else "not-carried"
        if self.goal == "save-and-draw" and state.events and state.armies[self.side].order is Order.ATTACK:
            return "no-draw"  # 7.2
        if fought and self.post is None:
            return "outflanked"
        if fought and self.post is not None:
            return "repulsed" if state.holds(self.side, self.post) else "overrun"
        if any(isinstance(event, events.NoAttack) and event.side is not self.side for event in state.events):
            return self.unopposed
        return None

    @property
    def unopposed(self) -> Verdict:
        """The verdict when the enemy has no attack that bears on it."""
        return "covered" if self.goal == "cover" else "withdrawn"
