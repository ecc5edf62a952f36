"""What happens in a game. Each event names its rule, and the fields that only its own side may see."""

import re
from dataclasses import dataclass
from typing import ClassVar, Literal

from typing_extensions import TypedDict

from gettysburg.scenario.sides import Order, Side


class Face(TypedDict):
    command: str
    strength: int
    iron: bool


class ColumnPlan(TypedDict):
    origin: int
    target: int
    route: list[int]
    blocks: int


class Battery(TypedDict):
    side: Side
    position: int | None
    """None for tokens that were committed and fire nothing."""
    tokens: list[str]


class Modifier(TypedDict):
    name: str
    value: int


MODIFIERS = (
    "attacking-strength",
    "defending-strength",
    "confederate",
    "artillery",
    "won-first",
    "defender-flank",
    "attacker-flank",
    "steep",
    "obstructed",
    "field-works",
    "iron-brigade",
)
"""The names of the terms of a close combat's sum."""

KINDS: dict[str, type["Event"]] = {}


@dataclass
class Event:
    side: Side

    kind: ClassVar[str]
    rule: ClassVar[str]
    secret: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls, rule: str = "", secret: tuple[str, ...] = ()) -> None:
        if rule:
            cls.kind = re.sub("(?<!^)(?=[A-Z])", "-", cls.__name__).lower()
            cls.rule, cls.secret = rule, secret
            KINDS[cls.kind] = cls


@dataclass
class Move(Event):
    """One block comes to stand on `position`, face down and not beaten. `origin` is None from off the map."""

    block: str
    commands: list[str]
    """The commands that the enemy knows it to be among."""
    reduced: bool
    origin: int | None
    position: int
    front: int


class Placed(Move, rule="5.2", secret=("block",)): ...


class Withdrew(Move, rule="7.4", secret=("block",)): ...


class Retreated(Move, rule="8.13", secret=("block",)): ...


class EnteredByRoad(Move, rule="9.3", secret=("block",)): ...


class EnteredOffRoad(Move, rule="9.4", secret=("block",)): ...


class Marched(Move, rule="10.1", secret=("block",)): ...


@dataclass
class TurnedAbout(Event, rule="10.5"):
    position: int
    front: int
    count: int


@dataclass
class TurnBegan(Event, rule="6.2"):
    """`side` is the second player, who chose the hours if `longest` is more than 1."""

    day: int
    hour: int
    hours: int
    longest: int


@dataclass
class NightFell(Event, rule="12.1"):
    """`side` is the first player."""

    day: int


@dataclass
class PhaseBegan(Event, rule="7.1"):
    order: Order


@dataclass
class Drew(Event, rule="7.2", secret=("tokens",)):
    count: int
    tokens: list[str]


@dataclass
class Returned(Event, rule="4.4", secret=("token",)):
    token: str
    step: str
    """The step that asked for it, which says why."""


@dataclass
class Reduced(Event, rule="3.3", secret=("block", "strength")):
    """A full block becomes a reduced one, face down."""

    position: int
    block: str
    strength: int


@dataclass
class Eliminated(Event, rule="3.3", secret=("block",)):
    position: int
    block: str
    face: Face
    reduced: bool


@dataclass
class Trapped(Event, rule="7.6"):
    """A block must withdraw and has nowhere to go. Its elimination follows."""

    position: int


@dataclass
class StillAdjacent(Event, rule="7.4"):
    """A block ended its withdrawal next to the enemy. Its reduction follows."""

    position: int


@dataclass
class AttackDeclared(Event, rule="8.2"):
    columns: list[ColumnPlan]


@dataclass
class ArtilleryPlaced(Event, rule="8.4", secret=("token",)):
    position: int
    token: str


@dataclass
class ArtilleryCommitted(Event, rule="8.5", secret=("token",)):
    """The attacker commits a token, face down. With no position it fires nothing."""

    position: int | None
    token: str


@dataclass
class ArtilleryRevealed(Event, rule="8.6"):
    """`side` is the attacker."""

    batteries: list[Battery]


@dataclass
class Bombarded(Event, rule="8.7"):
    """`silenced` are the defending tokens that were hit; `carried` hits count in the close combat."""

    target: int
    positions: list[int]
    hits: int
    silenced: list[str]
    carried: int


@dataclass
class DefenceFired(Event, rule="8.8"):
    positions: list[int]
    points: int
    hits: int


@dataclass
class ColumnHit(Event, rule="8.8"):
    """`side` is the attacker."""

    target: int


@dataclass
class ColumnDestroyed(Event, rule="8.9"):
    target: int


@dataclass
class Advanced(Event, rule="8.9", secret=("blocks",)):
    origin: int
    position: int
    front: int
    count: int
    reduced: int
    """How many of them are reduced."""
    blocks: list[str]


@dataclass
class FacedAttack(Event, rule="8.10"):
    """Defenders attacked from the rear turn to `front`."""

    position: int
    front: int


@dataclass
class LeaderRevealed(Event, rule="8.10", secret=("block",)):
    position: int
    block: str
    face: Face
    reduced: bool


@dataclass
class CloseCombat(Event, rule="8.10"):
    """`side` is the attacker. `modifiers` is the referee's whole sum, which comes to `result`."""

    position: int
    modifiers: list[Modifier]
    result: int
    attacker_losses: int
    defender_losses: int


@dataclass
class AttackWon(Event, rule="8.11"):
    """`beaten` defenders are left, and must withdraw."""

    position: int
    beaten: int


@dataclass
class AttackFailed(Event, rule="8.11"):
    """`repulsed` attackers are left, and must retreat."""

    position: int
    repulsed: int


@dataclass
class TokensSettled(Event, rule="8.14"):
    spent: list[str]
    recovered: list[str]


@dataclass
class NoAttack(Event, rule="8.1"):
    """A side under Attack made none, and owes `due` tokens (0 if it is excused)."""

    due: int


@dataclass
class Arrived(Event, rule="9.1"):
    hour: int
    command: str
    entry: str


@dataclass
class MarchTokenSpent(Event, rule="10.3"): ...


@dataclass
class OrderDeclared(Event, rule="7.7"):
    order: Order


@dataclass
class ObjectiveTaken(Event, rule="11.1"):
    area: int


Hindrance = Literal["facing-away", "contested", "covered", "no-road-home", "withdrawing"]


@dataclass
class ObjectiveNotTaken(Event, rule="11.1"):
    """`side` claims the objective as control is checked in its own phase."""

    area: int
    cause: Hindrance


@dataclass
class ObjectiveMoved(Event, rule="11.3"):
    origin: int
    area: int


@dataclass
class StackRecovered(Event, rule="12.2"):
    count: int


@dataclass
class WorksBuilt(Event, rule="12.3"):
    position: int
    front: int


@dataclass
class NightChoiceMade(Event, rule="12.4"):
    choice: Literal["remove", "forgo"]
    count: int


@dataclass
class Removed(Event, rule="12.4", secret=("block",)):
    position: int
    block: str
    face: Face


@dataclass
class Forgone(Event, rule="12.4", secret=("block",)):
    block: str
    face: Face


Reason = Literal["objectives", "held", "destroyed", "resigned", "time"]
"""Why a game ended: the Confederates have their objectives; the Union held out; no enemy is left; he resigned;
his clock ran out."""


@dataclass
class GameEnded(Event, rule="13.1"):
    """`side` is the winner."""

    reason: Reason
    day: int
