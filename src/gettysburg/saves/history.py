"""The record of a game, from which its state can be rebuilt."""

from collections.abc import Callable, MutableSequence
from copy import copy
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from gettysburg.rules.actions import Action
from gettysburg.rules.events import Event
from gettysburg.rules.state import Snapshot, State, copy_of, flattened, unflattened
from gettysburg.rules.steps import Step
from gettysburg.scenario.model import Scenario
from gettysburg.scenario.sides import Side


class Checkpoint(NamedTuple):
    """The state at the first question of an action phase, or at the game's start or end. It never changes."""

    snapshot: Snapshot
    events: int
    """How many events came before it."""


class PackedCheckpoint(NamedTuple):
    """A past checkpoint that is kept packed, as only a replay or a save reads it."""

    unpack: Callable[[], Snapshot]
    events: int

    @property
    def snapshot(self) -> Snapshot:
        return self.unpack()


class FlatCheckpoint(NamedTuple):
    """A checkpoint as play makes it. Few are ever read, so its blocks are only their fields, in one list a side."""

    rest: Snapshot
    blocks: dict[Side, list[Any]]
    events: int

    @classmethod
    def of(cls, state: State, events: int) -> "FlatCheckpoint":
        assert isinstance(state.step, Step)
        blocks = {side: flattened(army.blocks) for side, army in state.armies.items()}
        return cls(copy_of(state, state.step, blocks=False), blocks, events)

    @property
    def snapshot(self) -> Snapshot:
        snapshot = copy_of(self.rest, self.rest.step)
        for side, values in self.blocks.items():
            snapshot.armies[side].blocks = unflattened(values)
        return snapshot


AnyCheckpoint = Checkpoint | FlatCheckpoint | PackedCheckpoint


@dataclass
class History:
    """`checkpoints` only grows, and so do the events before the last checkpoint. Undo shortens the rest."""

    scenario: Scenario
    checkpoints: list[AnyCheckpoint] = field(default_factory=list)
    events: MutableSequence[Event] = field(default_factory=list)
    actions: list[Action] = field(default_factory=list)
    """Those since the last checkpoint."""

    def state_at(self, checkpoint: AnyCheckpoint) -> State:
        snapshot = checkpoint.snapshot
        return State(
            self.scenario, copy_of(snapshot, snapshot.step) if isinstance(checkpoint, Checkpoint) else snapshot
        )

    def copy(self) -> "History":
        return History(self.scenario, self.checkpoints[:], copy(self.events), self.actions[:])
