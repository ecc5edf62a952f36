"""A checked scenario, as the rules read it. It never changes, so games share it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import Any, Literal

from gettysburg.scenario.board import Board
from gettysburg.scenario.ruleset import Ruleset
from gettysburg.scenario.sides import Order, Side

MARCH = "march"
"""The id and name of a march / field works token."""
ANY = "any"
RESERVE = "reserve"


@dataclass(frozen=True, slots=True)
class Unit:
    """A block as the box holds it. Its id is its command's and a number, such as `heth-1`."""

    id: str
    name: str
    side: Side
    command: str
    cavalry: bool = False
    iron: bool = False


@dataclass(frozen=True, slots=True)
class Command:
    """Ids of commands, corps and entries are lower-case words with hyphens, and start with a letter."""

    id: str
    name: str
    side: Side
    corps: str | None
    cavalry: bool
    units: tuple[Unit, ...]
    reduced_strengths: tuple[int, ...] = ()
    """Its own, in place of the Ruleset's (3.3)."""


@dataclass(frozen=True, slots=True)
class Token:
    """A kind of battle token. Its id is `march`, or a name and a strength: `heth-2`, or `heth-2-n1` with a label."""

    id: str
    name: str
    """MARCH, ANY, RESERVE, or the id of a command or a corps."""
    strength: int
    label: str = ""
    """What is printed on it besides, such as a battery's name. No rule reads it."""


@dataclass(frozen=True, slots=True)
class Band:
    """`count` arrival tokens lie among the hours from `start` up to, but not including, `end` (5.4)."""

    day: int
    start: int
    end: int
    count: int


@dataclass(frozen=True, slots=True)
class Arrival:
    """A line of the historical schedule (5.5)."""

    day: int
    hour: int
    command: str
    entry: str


@dataclass(frozen=True, slots=True)
class Placement:
    unit: str
    position: int
    front: int
    reduced: bool = False
    strength: int | None = None
    """Of a reduced block. With none, it is drawn."""
    beaten: bool = False
    face_up: bool = False


@dataclass(frozen=True, slots=True)
class Waiting:
    """A block that has arrived, and has yet to enter (9.1)."""

    unit: str
    entry: str
    hour: int | None = None
    """That of its arrival token, if it lies in the turn that is under way."""


Pile = tuple[str, ...] | int
"""Tokens by id, or so many that are drawn from the pool."""


@dataclass(frozen=True, slots=True)
class Force:
    """One side. A command either starts the game (each unit placed, free, waiting or gone) or arrives whole."""

    commands: tuple[Command, ...]
    corps: Mapping[str, str]
    """Names by id."""
    pool: tuple[Token, ...]
    placed: tuple[Placement, ...] = ()
    free: tuple[str, ...] = ()
    """Units that their owner places at set-up (5.2)."""
    lost: tuple[str, ...] = ()
    """Units eliminated before the scenario starts."""
    queues: Mapping[str, int] = field(default_factory=dict)
    """How many arriving commands each entry gets."""
    bands: tuple[Band, ...] = ()
    schedule: tuple[Arrival, ...] = ()
    received: int = 0
    """The Reinforcements Received count at the start (11.2)."""
    order: Order = Order.HOLD
    waves: tuple[tuple[str, ...], ...] = ()
    """Commands, in groups that arrive one after another (5.4)."""
    queued: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """Those of `queues` that are not dealt, with their commands, next first."""
    waiting: tuple[Waiting, ...] = ()
    forgone: tuple[str, ...] = ()
    to_forgo: int = 0
    active: bool = False
    """It attacked or withdrew in its latest action phase (8.1)."""
    just_arrived: tuple[int, ...] = ()
    """The hours of the turn under way whose arrival tokens `received` does not count yet (11.2)."""
    tray: Pile | None = None
    """With none, the Ruleset's number is drawn."""
    returned: Pile = ()
    spent: tuple[str, ...] = ()
    works: tuple[tuple[int, int], ...] = ()
    """Each a position and a front."""

    @property
    def states_secrets(self) -> bool:
        """Whether the file tells its reader something that the game hides from the enemy."""
        piles = [pile for pile in (self.tray, self.returned) if isinstance(pile, tuple)]
        return any(piles) or any(each.strength and not each.face_up for each in self.placed)

    def wave(self, command: str) -> int:
        """A command that no wave names comes with the last."""
        return next((number for number, wave in enumerate(self.waves) if command in wave), len(self.waves) - 1)


@dataclass(frozen=True, slots=True)
class Day:
    """Days are numbered as days of the battle, and follow one another without a gap."""

    number: int
    date: date
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Victory:
    """13.1."""

    objectives: int = 1
    held_phases: int = 2
    from_day: int = 1
    """The first day at whose end the Confederates can win."""

    def as_read(self, ruleset: Ruleset, markers: int, last_day: int) -> "Victory":
        needed = {"scenario": self.objectives, "most": markers // 2 + 1, "all": markers}[ruleset.victory_count]
        return Victory(needed, self.held_phases, last_day if ruleset.victory_time == "battles-end" else self.from_day)


StartStep = Literal["draw", "withdrawals", "reinforcements"]


@dataclass(frozen=True, slots=True)
class Start:
    """The moment at which a position starts. A night's `hour` is its day's end."""

    day: int
    hour: int
    night: bool = False
    first: Side = Side.UNION
    phase: Side | None = None
    """Whose action phase it is. With none, the turn has yet to begin, and the next four say nothing."""
    hours: int = 0
    """0 at night."""
    short: bool = False
    step: StartStep | None = None
    """The phase goes on from here, and otherwise from its top. By "reinforcements", arrivals are revealed."""
    mandatory_withdrawal: bool = False
    taken: Mapping[int, int] = field(default_factory=dict)
    """By area, the objectives that the Confederates control, with the Union phases held (13.1)."""

    def has_acted(self, side: Side) -> bool:
        return side is self.first and self.phase is side.enemy

    def has_revealed(self, side: Side) -> bool:
        """Whether the side's arrival tokens for this turn have been turned up (9.1)."""
        return not self.night and (self.has_acted(side) or (side is self.phase and self.step == "reinforcements"))

    def next_token(self, side: Side) -> tuple[int, int]:
        """The first day and hour at which a command of this side can still arrive."""
        return self.day, self.hour + self.hours * self.has_revealed(side)


@dataclass(frozen=True, eq=False, repr=False)
class Scenario:
    id: str
    name: str
    board: Board
    forces: Mapping[Side, Force]
    days: tuple[Day, ...]
    objectives: tuple[int, ...]
    stated_victory: Victory = Victory()
    """Before the readings of 13.1 change it: the rules read `victory`."""
    ruleset: Ruleset = field(default_factory=Ruleset)
    data: Mapping[str, Any] = field(default_factory=dict, repr=False)
    """The whole scenario as JSON-ready data that extends nothing: the copy that a save keeps."""
    battlefield: tuple[int, ...] = ()
    """The areas to which an objective may move (11.3). If there are none, it may go anywhere off the rim."""
    start: Start | None = None
    """With none, it starts as its first day does."""

    def __repr__(self) -> str:
        return f"<Scenario {self.id}>"

    def __copy__(self) -> "Scenario":
        return self

    def __deepcopy__(self, memo: object) -> "Scenario":
        return self

    def day(self, number: int) -> Day:
        return self.days[number - self.days[0].number]

    def reduced_strengths(self, commands: Iterable[str]) -> tuple[int, ...]:
        """What a reduced block's strength is drawn from (3.3), if it belongs to one of these commands."""
        usual = self.ruleset.reduced_strengths
        kinds = dict.fromkeys(self.commands[id].reduced_strengths or usual for id in commands if id not in self.cavalry)
        return tuple(strength for kind in kinds for strength in kind) or usual

    @cached_property
    def victory(self) -> Victory:
        return self.stated_victory.as_read(self.ruleset, len(self.objectives), self.days[-1].number)

    @cached_property
    def marker_ground(self) -> tuple[int, ...]:
        """The battlefield, if it binds the markers (11.3)."""
        return self.battlefield if self.ruleset.marker_ground == "battlefield" else ()

    @cached_property
    def commands(self) -> dict[str, Command]:
        return {command.id: command for force in self.forces.values() for command in force.commands}

    @cached_property
    def reduced_strengths_of(self) -> dict[Side, tuple[int, ...]]:
        return {side: self.reduced_strengths(each.id for each in force.commands) for side, force in self.forces.items()}

    @cached_property
    def units(self) -> dict[str, Unit]:
        return {unit.id: unit for command in self.commands.values() for unit in command.units}

    @cached_property
    def tokens(self) -> dict[str, Token]:
        return {token.id: token for force in self.forces.values() for token in force.pool}

    @cached_property
    def served(self) -> dict[str, frozenset[str]]:
        """By token, the ids of the commands whose blocks match it (8.3)."""
        return {
            token.id: frozenset(
                id for id, each in self.commands.items() if token.name in (ANY, RESERVE, id, each.corps)
            )
            for token in self.tokens.values()
        }

    @cached_property
    def cavalry(self) -> frozenset[str]:
        """The ids of the cavalry commands."""
        return frozenset(command.id for command in self.commands.values() if command.cavalry)

    @cached_property
    def elusive(self) -> frozenset[str]:
        """The ids of the commands that may withdraw under any order (7.5)."""
        by_reading = {"cavalry": self.cavalry, "any-block": frozenset(self.commands), "no-one": frozenset[str]()}
        return by_reading[self.ruleset.withdrawing]
