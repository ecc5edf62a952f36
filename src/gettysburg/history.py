"""The record of a game, from which its state can be rebuilt."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from gettysburg.rules.actions import Action
from gettysburg.rules.events import Event
from gettysburg.rules.state import Snapshot, State, copy_of
from gettysburg.scenario.model import Option, Scenario


class Checkpoint(NamedTuple):
    """The state at the first question of an action phase, or at the game's start or end. It never changes."""

    snapshot: Snapshot
    events: int
    """How many events came before it."""


class Shelved(NamedTuple):
    """A past checkpoint that is kept packed, as only a replay or a save reads it."""

    unpack: Callable[[], Snapshot]
    events: int

    @property
    def snapshot(self) -> Snapshot:
        return self.unpack()


@dataclass
class History:
    """`checkpoints` only grows, and so do the events before the last checkpoint. Undo shortens the rest."""

    scenario: Scenario
    options: frozenset[Option]
    checkpoints: list[Checkpoint | Shelved] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    actions: list[Action] = field(default_factory=list)
    """Those since the last checkpoint."""

    def state_at(self, checkpoint: Checkpoint | Shelved) -> State:
        snapshot = checkpoint.snapshot
        return State(self.scenario, self.options, copy_of(snapshot, snapshot.step))

    def copy(self) -> "History":
        return History(self.scenario, self.options, self.checkpoints[:], self.events[:], self.actions[:])
