"""The shape of a view. It is plain JSON: sides, orders and steps are their strings."""

from typing import Literal

from typing_extensions import TypedDict

from gettysburg.rules.events import Face, Hindrance, Modifier, Reason
from gettysburg.scenario.ruleset import Value

VIEW_VERSION = 1

SideName = Literal["union", "confederate"]
Viewer = Literal["union", "confederate", "spectator"]


class BlockView(TypedDict):
    """A block, on the map or off it. A stranger's list is sorted by what is shown, so its order says nothing."""

    id: str | None
    """For the owner only."""
    face: Face | None
    """For the owner, and for all while the block is face up or gone."""
    commands: list[str]
    """The commands that a careful enemy knows it to be among."""
    place: Literal["unplaced", "coming", "waiting", "map", "eliminated", "removed", "forgone"]
    position: int | None
    front: int | None
    entry: str | None
    """Where it waits."""
    reduced: bool
    face_up: bool
    stance: Literal["standing", "beaten", "assaulting", "repulsed"]
    """Only a standing block holds its position. The others share it with the enemy, or did."""
    move: Literal["none", "may-march", "made"]
    hours_gone: int
    """Hours of this turn that passed before it could enter, or before it could march."""
    picked: bool
    """The pending step asks where this block goes."""
    column: int | None
    leader: bool
    """For the owner only."""


class ArrivalView(TypedDict):
    day: int
    hour: int
    command: str
    entry: str


class ArmyView(TypedDict):
    order: Literal["attack", "hold", "withdraw"]
    """The latest declared."""
    blocks: list[BlockView]
    tray: list[str] | None
    """For the owner only, as is `returned`."""
    tray_size: int
    returned: list[str] | None
    returned_size: int
    pool_size: int
    used: list[str]
    hit: list[str]
    spent: list[str]
    seen: list[str]
    """Tokens that the enemy saw go back to the tray, and that have not gone back to the pool."""
    queues: dict[str, list[str]]
    """By entry, the commands still to come, next first."""
    arrivals: list[ArrivalView]
    """The arrival tokens revealed so far."""
    received: int
    to_forgo: int
    was_active: bool
    """It attacked or withdrew in its latest action phase (8.1)."""


class ObjectiveView(TypedDict):
    area: int
    control: SideName
    held: int
    """Union daylight phases through which the Confederates have held it (13.1)."""


class WorksView(TypedDict):
    position: int
    front: int
    builder: SideName


class ColumnView(TypedDict):
    origin: int
    target: int
    route: list[int]
    leader_lost: bool
    artillery_hits: int
    defender_flank_threats: int
    attacker_flank_threats: int
    under_fire: bool
    result: int | None
    won: bool | None


class GunView(TypedDict):
    side: SideName
    position: int | None
    token: str | None
    """For the owner, and for all once the tokens are revealed."""
    aim: int | None


class AttackView(TypedDict):
    columns: list[ColumnView]
    guns: list[GunView]
    declared: bool
    revealed: bool
    current: int
    """The column that is being hit, or that fights."""
    losses: dict[str, int]
    """By side, reductions still to be taken."""


class PhaseView(TypedDict):
    side: SideName
    mandatory_withdrawal: bool
    targets: list[int]
    march_bonus: int
    """How many more blocks get a march token's step."""
    entry_ways: dict[str, Literal["road", "field"]]
    road_hours: dict[str, list[int]]
    old_stack: int
    """How many of the Return stack's tokens lay there before tonight (12.2)."""


class ClockView(TypedDict):
    day: int
    hour: int
    hours: int
    """The turn's length; 0 until it is chosen."""
    night: bool
    first: SideName
    next_first: SideName
    short: bool
    """The second player chose less than the maximum (6.4)."""


class OutcomeView(TypedDict):
    winner: SideName
    reason: Reason


class View(TypedDict):
    version: int
    viewer: str
    """A Viewer, or "all" in the replay of a finished game."""
    scenario: str
    revision: int
    """Of the scenario and the rules. Views of revision 1 may lack it, and `readings`."""
    readings: dict[str, Value]
    """One that is not named is as the revision has it."""
    options: list[str]
    to_act: SideName | None
    step: str
    due: int
    clock: ClockView
    phase: PhaseView
    armies: dict[str, ArmyView]
    objectives: list[ObjectiveView]
    works: list[WorksView]
    attack: AttackView | None
    outcome: OutcomeView | None


class FireView(TypedDict):
    side: SideName
    position: int
    front: int
    extended: list[int]


class RouteView(TypedDict):
    """How the picked block would reach a position."""

    via: list[int]
    """Positions, from where it starts to where it ends."""
    reduction: bool
    """It would end a withdrawal next to the enemy (7.4)."""


class Forecast(TypedDict):
    """A column's close combat, as far as its owner can know it."""

    target: int
    modifiers: list[Modifier]
    """Those that are certain; the leaders' strengths and the artillery are not among them."""
    attacking_strength: int
    defending_strengths: list[int]
    may_be_iron: bool
    lowest: int
    highest: int
    """The range of results over the defender's possible leaders, before any artillery."""
    defending_positions: list[int]
    """Where the defender may place artillery."""
    supporting_positions: list[int]
    """Where the attacker may place artillery against the target."""


class OrderCost(TypedDict):
    tokens: int
    deferred: bool
    """Paid at night, not now (12.2)."""
    becomes_first: bool


class TurnCost(TypedDict):
    draw: dict[str, int]
    steps: dict[str, int]
    """By side, the steps of a qualified march."""
    binds: bool


class ObjectiveClaim(TypedDict):
    """A side stands at an objective that its enemy controls."""

    area: int
    side: SideName
    hindrance: Hindrance | None
    """With none, it takes the objective when control is next checked for it (11.5)."""


class Preview(TypedDict):
    """What follows from a view, worked out for the page. Keys of `forecasts`, `orders` and `turns` are actions."""

    fire: list[FireView]
    claims: list[ObjectiveClaim]
    routes: dict[str, RouteView]
    """By destination position."""
    forecasts: dict[str, Forecast]
    columns: list[Forecast]
    """For the columns of the attack that is being declared."""
    orders: dict[str, OrderCost]
    turns: dict[str, TurnCost]
    warnings: dict[str, Literal["no-attack", "reinforcements-waiting", "withdrawal-reduction"]]
    """Legal actions that are costly enough to ask about first."""
