"""A few blocks on a small square board, for tests that read like the rules.

Areas are named as on a chess board, `a1` to `i9`, with north up. `c3>c4` is the position between c3 and c4, for a
block that faces c4. Each facing's one extended area is the next one straight ahead. Actions are written with these
names: `to c3>c4`, `column c3>c4 c4>c5 c4`.
"""

from collections import Counter
from dataclasses import replace
from datetime import date

import pytest

from gettysburg import Game, IllegalAction
from gettysburg.rules import machine, setup
from gettysburg.rules.state import Objective, Phase, State, Works
from gettysburg.rules.steps import Step
from gettysburg.saves import validation
from gettysburg.scenario.board import Area, Board, Entry, Face, Position, Sightline
from gettysburg.scenario.loading import load
from gettysburg.scenario.model import Arrival, Band, Day, Placement, Scenario, Victory
from gettysburg.scenario.ruleset import Ruleset
from gettysburg.scenario.sides import Order, Side

SIZE = 9
AREAS = [f"{chr(97 + x)}{y + 1}" for y in range(SIZE) for x in range(SIZE)]
BORDERS = [(a, a + 1) for a in range(SIZE**2) if a % SIZE < SIZE - 1] + [
    (a, a + SIZE) for a in range(SIZE * (SIZE - 1))
]
POSITIONS = {frozenset(areas): index for index, areas in enumerate(BORDERS)}
DAYS = (Day(1, date(1863, 7, 1), 7, 20), Day(2, date(1863, 7, 2), 5, 20), Day(3, date(1863, 7, 3), 5, 20))
area = AREAS.index


def facing(name):
    """The position and the front of `c3>c4`."""
    rear, front = map(area, name.split(">"))
    return POSITIONS[frozenset((rear, front))], front


def position(name):
    return facing(name)[0]


def grid(obstructed=(), ridges=None, steep=()):
    def face(rear, front):
        name, beyond = f"{AREAS[rear]}>{AREAS[front]}", 2 * front - rear
        through = POSITIONS.get(frozenset((front, beyond)))
        extended = () if through is None else (Sightline(through, beyond),)
        return Face(front, (ridges or {}).get(name, 0), name in steep, extended)

    def ring(index):
        corner = index + index // SIZE
        return corner, corner + 1, corner + SIZE + 2, corner + SIZE + 1

    def road(*names):
        return tuple(map(position, names))

    entries = [
        Entry("north", "North Road", Side.CONFEDERATE, area("a9"), road("a9>a8", "a8>a7", "a7>a6", "a6>a5")),
        Entry("east", "East Road", Side.CONFEDERATE, area("i9"), road("i9>i8", "i8>i7")),
        Entry("south", "South Road", Side.UNION, area("a1"), road("a1>a2", "a2>a3", "a3>a4", "a4>a5")),
    ]
    return Board(
        (SIZE * 500, SIZE * 500),
        tuple((x * 500, y * 500) for y in range(SIZE + 1) for x in range(SIZE + 1)),
        tuple(
            Area(index, name, ring(index), name in obstructed, name[0] in "ai" or name[1] in "19")
            for index, name in enumerate(AREAS)
        ),
        tuple(
            Position(index, None, tuple(sorted({*ring(a)} & {*ring(b)})), (face(b, a), face(a, b)))
            for index, (a, b) in enumerate(BORDERS)
        ),
        {entry.id: entry for entry in entries},
    )


def muster(side, blocks, arrivals, order):
    """An army that no tuning changes, with each block that is neither placed nor to come already eliminated."""
    force = load("gettysburg", revision=1).forces[side]
    mine = {command.id for command in force.commands}
    schedule = tuple(arrival for arrival in arrivals if arrival.command in mine)
    units = [unit for command in force.commands for unit in command.units]
    coming = {arrival.command for arrival in schedule}
    return replace(
        force,
        placed=tuple(Placement(unit.id, *facing(blocks[unit.id])) for unit in units if unit.id in blocks),
        free=(),
        lost=tuple(unit.id for unit in units if unit.id not in blocks and unit.command not in coming),
        queues=Counter(arrival.entry for arrival in schedule),
        bands=tuple(Band(arrival.day, arrival.hour, arrival.hour + 1, 1) for arrival in schedule),
        schedule=schedule,
        order=Order(order),
    )


class Battle:
    """A game that starts in `side`'s action phase, just after the draw unless `step` says otherwise.

    `blocks` places units: `{"heth-1": "c5>c4"}`. `reduced` gives some a reduced strength. `arrivals` are
    `(day, hour, command, entry)`. `union` and `confederate` are the trays. `taken` gives the objectives that the
    Confederates control, with the phases held.
    """

    def __init__(
        self, blocks, *, side="confederate", order="hold", enemy_order="hold", day=1, hour=12, hours=1, night=False,
        first="union", union=(), confederate=(), reduced=None, beaten=(), objectives=("h2",), taken=None, works=(),
        arrivals=(), options=(), step=Step.WITHDRAWALS, victory=None, received=(0, 0), seed="1", readings=None,
        numbers=None, **terrain,
    ):  # fmt: skip
        side, arrivals = Side(side), [Arrival(*arrival) for arrival in arrivals]
        forces = {each: muster(each, blocks, arrivals, order if each is side else enemy_order) for each in Side}
        goals = tuple(map(area, objectives))
        ruleset = Ruleset(historical_reinforcements=True, tray_start=0, **numbers or {})
        ruleset = ruleset.with_options(options).with_readings(readings or {})
        scenario = Scenario("grid", "Grid", grid(**terrain), forces, DAYS, goals, victory or Victory(), ruleset)
        state = setup.set_up(scenario, seed)
        for each, tray, count in zip(Side, (union, confederate), received, strict=True):
            army = state.armies[each]
            army.tray, army.received = sorted(tray), count
            for token in tray:
                army.pool.remove(token)
        for unit, strength in (reduced or {}).items():
            state.blocks[unit].reduced, state.blocks[unit].strength, state.blocks[unit].iron = True, strength, False
        for unit in beaten:
            state.blocks[unit].stance = "beaten"
        for name, held in (taken or {}).items():
            state.objectives[objectives.index(name)] = Objective(area(name), Side.CONFEDERATE, held)
        for name in works:
            state.armies[Side.UNION].pool.remove("march")
            state.works.append(Works(*facing(name), Side.UNION))
        clock = state.clock
        clock.day, clock.night, clock.first, clock.next_first = day, night, Side(first), Side(first)
        clock.hour, clock.hours = (20, 4) if night else (hour, hours)
        state.phase, state.step = Phase(side), Step.WITHDRAWALS
        state = State(scenario, state.snapshot())
        state.step = step
        machine.settle(state)
        self.game = Game.from_state(state)

    @property
    def state(self):
        return self.game.state

    @property
    def step(self):
        return self.state.step

    @staticmethod
    def written(action):
        words = action.split()
        if words[0] == "to":
            return "to {} {}".format(*facing(words[1]))
        return " ".join(str(position(w) if ">" in w else area(w) if w in AREAS else w) for w in words)

    def do(self, *actions):
        for action in actions:
            self.game.apply(self.written(action))
            state = self.state
            assert next(validation.faults(state.snapshot(), state.scenario), None) is None
        return self

    def skip_to(self, step):
        """Decline everything up to a step."""
        while self.step != step:
            legal = list(map(str, self.game.legal_actions()))
            self.game.apply(next((each for each in ("done", "order hold") if each in legal), legal[-1]))
        return self

    def allows(self, action):
        return self.written(action) in map(str, self.game.legal_actions())

    def refusal(self, action):
        with pytest.raises(IllegalAction) as caught:
            self.game.apply(self.written(action))
        return caught.value.why

    def block(self, unit):
        return self.state.blocks[unit]

    def where(self, unit):
        block = self.block(unit)
        if block.place != "map":
            return block.place
        return f"{AREAS[self.state.board.across(block.position, block.front)]}>{AREAS[block.front]}"

    def army(self, side):
        return self.state.armies[side]

    def events(self, kind):
        return [event for event in self.game.history.events if event.kind == kind]

    def modifiers(self, combat=-1):
        return {each["name"]: each["value"] for each in self.events("close-combat")[combat].modifiers}
