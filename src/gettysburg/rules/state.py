"""The state of a game. Fields are public unless they are marked secret; `chance` is known to no one."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, Literal, NamedTuple

from gettysburg.rules.actions import Action
from gettysburg.rules.chance import Chance
from gettysburg.rules.events import Event, Face, Reason
from gettysburg.rules.steps import Routine, Step
from gettysburg.scenario.model import Arrival, Scenario
from gettysburg.scenario.sides import SIDES, Order, Side

Place = Literal["unplaced", "coming", "waiting", "map", "eliminated", "removed", "forgone"]
Stance = Literal["standing", "beaten", "assaulting", "repulsed"]
Moved = Literal["none", "may-march", "made"]
Way = Literal["road", "field"]

NOWHERE = -1


@dataclass(slots=True, eq=False)
class Block:
    side: Side
    # Secret while the block is face down:
    id: str
    command: str
    strength: int
    iron: bool
    # Public:
    commands: tuple[str, ...]
    """The commands that a careful enemy knows it to be among."""
    place: Place
    position: int = NOWHERE
    front: int = NOWHERE
    entry: str | None = None
    reduced: bool = False
    face_up: bool = False
    stance: Stance = "standing"
    move: Moved = "none"
    hours_gone: int = 0
    column: int | None = None
    # Secret:
    leader: bool = False

    @property
    def face(self) -> Face:
        return {"command": self.command, "strength": self.strength, "iron": self.iron}

    def copy(self) -> "Block":
        # Spelt out because `replace` is five times slower, and searches copy often.
        return Block(
            self.side, self.id, self.command, self.strength, self.iron, self.commands, self.place, self.position,
            self.front, self.entry, self.reduced, self.face_up, self.stance, self.move, self.hours_gone, self.column,
            self.leader,
        )  # fmt: skip


def flattened(blocks: list[Block]) -> list[Any]:
    """The fields of each block in turn: a copy that is quicker to make than blocks are, and to collect."""
    values: list[Any] = []
    for b in blocks:
        values += (
            b.side, b.id, b.command, b.strength, b.iron, b.commands, b.place, b.position, b.front, b.entry, b.reduced,
            b.face_up, b.stance, b.move, b.hours_gone, b.column, b.leader,
        )  # fmt: skip
    return values


def unflattened(values: list[Any]) -> list[Block]:
    return list(map(Block, *[iter(values)] * len(Block.__slots__)))


@dataclass(slots=True)
class Army:
    blocks: list[Block]
    order: Order
    queues: dict[str, list[str]]
    # Secret, but for their sizes:
    pool: list[str]
    tray: list[str] = field(default_factory=list)
    returned: list[str] = field(default_factory=list)
    # Public:
    used: list[str] = field(default_factory=list)
    hit: list[str] = field(default_factory=list)
    spent: list[str] = field(default_factory=list)
    seen: list[str] = field(default_factory=list)
    arrivals: list[Arrival] = field(default_factory=list)
    received: int = 0
    to_forgo: int = 0
    was_active: bool = False

    def copy(self, *, blocks: bool = True) -> "Army":
        return Army(
            list(map(Block.copy, self.blocks)) if blocks else [], self.order,
            {entry: queue[:] for entry, queue in self.queues.items()},
            self.pool[:], self.tray[:], self.returned[:], self.used[:], self.hit[:], self.spent[:], self.seen[:],
            self.arrivals[:], self.received, self.to_forgo, self.was_active,
        )  # fmt: skip


@dataclass(slots=True)
class Clock:
    day: int
    hour: int
    hours: int = 0
    night: bool = False
    first: Side = Side.UNION
    next_first: Side = Side.UNION
    short: bool = False

    def copy(self) -> "Clock":
        return Clock(self.day, self.hour, self.hours, self.night, self.first, self.next_first, self.short)


@dataclass(slots=True)
class Phase:
    """What is forgotten when an action phase ends."""

    side: Side
    picked: str | None = None
    mandatory_withdrawal: bool = False
    targets: tuple[int, ...] = ()
    march_bonus: int = 0
    entry_ways: Mapping[str, Way] = field(default_factory=dict)
    road_hours: Mapping[str, tuple[int, ...]] = field(default_factory=dict)
    old_stack: int = 0
    """How many of the Return stack's tokens lay there before tonight (12.2)."""

    def copy(self) -> "Phase":
        return Phase(
            self.side, self.picked, self.mandatory_withdrawal, self.targets, self.march_bonus, self.entry_ways,
            self.road_hours, self.old_stack,
        )  # fmt: skip


@dataclass(frozen=True, slots=True)
class Objective:
    area: int
    control: Side = Side.UNION
    held: int = 0


@dataclass(frozen=True, slots=True)
class Works:
    position: int
    front: int
    builder: Side


@dataclass(slots=True)
class Column:
    origin: int
    target: int
    route: tuple[int, ...]
    """The areas that it crosses."""
    leader_lost: bool = False
    artillery_hits: int = 0
    defender_flank_threats: int = 0
    attacker_flank_threats: int = 0
    under_fire: bool = False
    result: int | None = None
    won: bool | None = None


@dataclass(slots=True)
class Gun:
    """A token committed to an attack. `token` is secret until the attack's tokens are revealed."""

    side: Side
    position: int | None
    token: str
    aim: int | None = None


@dataclass(slots=True)
class Attack:
    columns: list[Column] = field(default_factory=list)
    guns: list[Gun] = field(default_factory=list)
    declared: bool = False
    revealed: bool = False
    current: int = 0
    losses: dict[Side, int] = field(default_factory=lambda: dict.fromkeys(SIDES, 0))

    def copy(self) -> "Attack":
        columns, guns = [replace(column) for column in self.columns], [replace(gun) for gun in self.guns]
        return replace(self, columns=columns, guns=guns, losses=dict(self.losses))


@dataclass(frozen=True, slots=True)
class Outcome:
    winner: Side
    reason: Reason


@dataclass(slots=True)
class Snapshot:
    """All that changes in a game, and so all that a checkpoint stores."""

    step: Step
    due: int
    clock: Clock
    phase: Phase
    armies: dict[Side, Army]
    objectives: list[Objective]
    works: list[Works]
    attack: Attack | None
    outcome: Outcome | None
    chance: Chance


class Threat(NamedTuple):
    """What a side's enemy imposes on it, as bit sets."""

    fire: int
    """Areas in an enemy field of fire."""
    adjacent: int
    """Positions adjacent to the enemy."""
    engaged: int
    """Positions on which a block would be engaged."""
    bordered: int
    """Areas that border an enemy-held position."""
    sighted_through: int
    """Positions on which a block would change the enemy's extended fire."""
    near: int
    """Areas within one border of those that he borders."""
    within_two: int
    """The positions of those areas."""

    @property
    def areas(self) -> int:
        """Those that he covers or borders."""
        return self.fire | self.bordered


@dataclass(slots=True)
class Line:
    """Where a side's blocks are: an index that `State` keeps in step with them."""

    stacks: dict[int, list[Block]] = field(default_factory=dict)
    held: int = 0
    """Positions with a standing block (1.6)."""
    full: int = 0
    facing: list[int] = field(default_factory=lambda: [0, 0])
    """Positions whose blocks show their first face, and their second."""
    threat: Threat | None = None


class Mark(StrEnum):
    """What the latest action did, beyond its events."""

    BARRIER = "barrier"
    """Something was drawn or revealed, so it cannot be undone."""
    CHECKPOINT = "checkpoint"
    CASUALTY = "casualty"
    """An army may have lost its last block."""


class State:
    """A snapshot in play: bound to its scenario, and indexed. It takes the snapshot's parts as its own."""

    def __init__(self, scenario: Scenario, snapshot: Snapshot, like: "State | None" = None) -> None:
        """`like` is a state with its blocks in the same places, whose index saves making one."""
        self.scenario, self.board, self.ruleset = scenario, scenario.board, scenario.ruleset
        self.step: Step | Routine = snapshot.step
        self.due = snapshot.due
        self.clock, self.phase, self.armies = snapshot.clock, snapshot.phase, snapshot.armies
        self.objectives, self.works = snapshot.objectives, snapshot.works
        self.attack, self.outcome, self.chance = snapshot.attack, snapshot.outcome, snapshot.chance
        self.events: list[Event] = []
        self.marks: set[Mark] = set()
        self.marchers: list[Action] | None = None
        """The marches and turns about that are still on offer, if they are known. Any change of place forgets them."""
        self.blocks = {block.id: block for side in SIDES for block in self.armies[side].blocks}
        self.lines = {side: Line(_stacks(self.armies[side])) for side in SIDES}
        for side, line in self.lines.items():
            if like:
                known = like.lines[side]
                line.held, line.full, line.facing, line.threat = known.held, known.full, known.facing[:], known.threat
            else:
                for position in line.stacks:
                    self.reindex(side, position)

    def snapshot(self) -> Snapshot:
        assert isinstance(self.step, Step)
        return copy_of(self, self.step)

    def copy(self) -> "State":
        return State(self.scenario, self.snapshot(), like=self)

    def __reduce__(self) -> tuple[Any, ...]:
        return State, (self.scenario, self.snapshot())

    @property
    def army(self) -> Army:
        """The army whose action phase it is."""
        return self.armies[self.phase.side]

    @property
    def picked(self) -> Block:
        assert self.phase.picked
        return self.blocks[self.phase.picked]

    @property
    def fight(self) -> Attack:
        """The attack in progress."""
        assert self.attack
        return self.attack

    def arrival_hours(self, side: Side) -> list[int]:
        """Those at which a side's commands have arrived today."""
        hours, start = [a.hour for a in self.armies[side].arrivals if a.day == self.clock.day], self.scenario.start
        return [*self.scenario.forces[side].just_arrived, *hours] if start and start.day == self.clock.day else hours

    def stack(self, side: Side, position: int) -> list[Block]:
        """A side's blocks on a position, in no meaningful order."""
        return self.lines[side].stacks.get(position, [])

    def holds(self, side: Side, position: int) -> bool:
        return bool(self.lines[side].held >> position & 1)

    def front(self, side: Side, position: int) -> int:
        return self.lines[side].stacks[position][0].front

    def turned(self, side: Side, position: int) -> None:
        """What `reindex` would do, after the blocks of a position have only turned about."""
        line, bit = self.lines[side], 1 << position
        line.facing[0] ^= bit
        line.facing[1] ^= bit
        self.lines[side.enemy].threat = self.marchers = None

    def reindex(self, side: Side, position: int) -> None:
        """Call after any change to the place, facing or stance of a block on this position."""
        line, bit = self.lines[side], 1 << position
        facing, self.marchers = line.facing, None
        # To test and flip is quicker than to mask with a complement.
        if facing[0] & bit:
            facing[0] ^= bit
        elif facing[1] & bit:
            facing[1] ^= bit
        if line.held & bit:
            line.held ^= bit
        if line.full & bit:
            line.full ^= bit
        if stack := line.stacks[position]:
            facing[stack[0].front != self.board.areas_of[position][0]] |= bit
            if len(stack) >= self.ruleset.stack:
                line.full |= bit
            for block in stack:
                if block.stance == "standing":
                    line.held |= bit
                    break
        else:
            del line.stacks[position]
        self.lines[side.enemy].threat = None
        if line.threat and line.threat.sighted_through & bit:
            line.threat = None


def _stacks(army: Army) -> dict[int, list[Block]]:
    stacks: dict[int, list[Block]] = {}
    for block in army.blocks:
        if block.place == "map":
            stacks.setdefault(block.position, []).append(block)
    return stacks


def copy_of(parts: State | Snapshot, step: Step, *, blocks: bool = True) -> Snapshot:
    """Without `blocks`, its armies are left empty of them."""
    return Snapshot(
        step,
        parts.due,
        parts.clock.copy(),
        parts.phase.copy(),
        {side: army.copy(blocks=blocks) for side, army in parts.armies.items()},
        parts.objectives[:],
        parts.works[:],
        parts.attack.copy() if parts.attack else None,
        parts.outcome,
        Chance(parts.chance.key, parts.chance.counter),
    )
