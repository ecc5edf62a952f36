"""What the table assistant keeps of a battle on a real board, and the steps by which it asks for more."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, Self

from pydantic import BaseModel, Field, model_validator

from gettysburg.scenario import revisions
from gettysburg.scenario.ruleset import Ruleset, Value, preset
from gettysburg.scenario.sides import Order, Side
from gettysburg.table.lines import TableLine
from gettysburg.table.sums import Presets, Working

LAST_DAY = 3
MOST_BLOCKS = 60
Hour = Annotated[int, Field(ge=0, le=24)]


class ArmyRecord(BaseModel):
    order: Order = Order.HOLD
    received: int = Field(default=0, ge=0, le=500)
    blocks: int = Field(default=0, ge=0, le=MOST_BLOCKS)
    """On the map, when they were last counted."""
    active: bool = False
    """It attacked or withdrew in its latest action phase (8.1)."""
    to_forgo: int = Field(default=0, ge=0, le=3)
    """Reinforcement blocks that it still owes (12.4)."""


class TableRules(BaseModel):
    """A reading that it does not name is as its revision has it."""

    revision: int = Field(ge=revisions.FIRST, le=revisions.LATEST)
    readings: dict[str, Value] = {}

    @model_validator(mode="before")
    @classmethod
    def _dated(cls, stored: Any) -> Any:
        """The records of revisions 1 and 2 do not name theirs, and only those of 2 have readings."""
        return {"revision": 2 if "readings" in stored else 1, **stored} if isinstance(stored, dict) else stored

    @model_validator(mode="after")
    def _complete(self) -> Self:
        self.readings = self.ruleset.values("readings")
        return self

    @property
    def ruleset(self) -> Ruleset:
        return preset(self.revision).with_readings(self.readings)


class TableRecord(TableRules):
    day: int = Field(ge=1, le=LAST_DAY)
    hour: Hour
    """When the turn starts. The turn that starts at dusk is the night."""
    dawn: Hour
    dusk: Hour
    night_hours: int = Field(ge=1, le=24)
    first: Side = Side.UNION
    union: ArmyRecord
    confederate: ArmyRecord

    @model_validator(mode="after")
    def _dawn_comes_first(self) -> Self:
        if self.dawn >= self.dusk:
            raise ValueError("dawn must come before dusk")
        return self

    @property
    def night(self) -> bool:
        return self.hour >= self.dusk

    def army(self, side: Side) -> ArmyRecord:
        return self.union if side is Side.UNION else self.confederate


@dataclass(frozen=True)
class TableChoice:
    """A button. Its `note` says what it costs, or why it is barred."""

    value: str
    label: TableLine
    note: TableLine | None = None
    barred: bool = False


@dataclass(frozen=True)
class TableCount:
    """A number to ask for, from 0 to `most`."""

    label: TableLine
    most: int
    value: int = 0


def choices(*values: str) -> list[TableChoice]:
    return [TableChoice(value, TableLine(f"table.choice.{value}")) for value in values]


GO_ON = (TableChoice("next", TableLine("table.choice.next")),)


@dataclass(frozen=True)
class TableStep:
    """One screen. `trail` names the steps of its part of the turn, and `sums` presets the calculators that it needs."""

    name: str
    trail: Sequence[str]
    lines: Sequence[TableLine]
    side: Side | None = None
    counts: Sequence[TableCount] = ()
    choices: Sequence[TableChoice] = GO_ON
    working: Working | None = None
    sums: Presets = field(default_factory=dict)


class TableAnswer(BaseModel):
    choice: str
    counts: list[int] = []

    def fits(self, step: TableStep) -> bool:
        return (
            any(choice.value == self.choice and not choice.barred for choice in step.choices)
            and len(self.counts) == len(step.counts)
            and all(0 <= given <= asked.most for given, asked in zip(self.counts, step.counts, strict=True))
        )


Walk = Generator[TableStep, TableAnswer, None]
"""Part of a turn: it yields each step, and is sent the players' answer."""


@dataclass
class Turn:
    """A turn under way. Walking it changes `record`."""

    record: TableRecord
    next_first: Side
    phase: str = "duration"
    hours: int = 0
    short: bool = False
    """The second player chose less than the longest turn (6.4)."""
    arrivals: dict[Side, list[int]] = field(default_factory=dict)
    """The arrival tokens that each side revealed, hour by hour."""

    @property
    def ends_day(self) -> bool:
        return not self.record.night and self.record.hour + self.hours == self.record.dusk
