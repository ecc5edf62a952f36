"""A checked scenario, as the rules read it. It never changes, so games share it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import Any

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


@dataclass(frozen=True, slots=True)
class Token:
    """A kind of battle token. Its id is `march`, or a name and a strength such as `heth-2`."""

    id: str
    name: str
    """MARCH, ANY, RESERVE, or the id of a command or a corps."""
    strength: int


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


@dataclass(frozen=True, slots=True)
class Force:
    """One side. A command either starts the game (each unit placed, free or lost) or arrives whole."""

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


@dataclass(frozen=True, eq=False, repr=False)
class Scenario:
    id: str
    name: str
    board: Board
    forces: Mapping[Side, Force]
    days: tuple[Day, ...]
    objectives: tuple[int, ...]
    victory: Victory = Victory()
    ruleset: Ruleset = field(default_factory=Ruleset)
    data: Mapping[str, Any] = field(default_factory=dict, repr=False)
    """The whole scenario as JSON-ready data that extends nothing: the copy that a save keeps."""
    battlefield: tuple[int, ...] = ()
    """The areas to which an objective may move (11.3). If there are none, it may go anywhere off the rim."""

    def __repr__(self) -> str:
        return f"<Scenario {self.id}>"

    def __copy__(self) -> "Scenario":
        return self

    def __deepcopy__(self, memo: object) -> "Scenario":
        return self

    def day(self, number: int) -> Day:
        return self.days[number - self.days[0].number]

    @cached_property
    def commands(self) -> dict[str, Command]:
        return {command.id: command for force in self.forces.values() for command in force.commands}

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
