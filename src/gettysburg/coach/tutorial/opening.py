"""The position that a lesson starts from: a few blocks on the real board, at any moment of a turn."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from gettysburg.game import Game
from gettysburg.rules import machine, setup
from gettysburg.rules.state import Clock, Phase, State
from gettysburg.rules.steps import Routine, Step
from gettysburg.scenario.loading import load
from gettysburg.scenario.model import MARCH, Arrival, Force, Placement, Scenario, Token
from gettysburg.scenario.ruleset import Ruleset
from gettysburg.scenario.sides import Order, Side

FIRST_GAME = "first-day"
FIRST_OPPONENT = "lieutenant"
"""The scenario that the lessons lead up to."""
POOL = ("any-1", "any-2", MARCH, MARCH) * 3
"""Lessons bring their own tokens, so that a change to a scenario's pool changes no draw."""


@dataclass(frozen=True)
class OpeningArmy:
    """One side. A block's place is its position and its front."""

    blocks: Mapping[str, tuple[int, int]]
    tray: tuple[str, ...] = ("any-1", "any-2", MARCH)
    returned: tuple[str, ...] = ()
    order: Order = Order.HOLD
    free: tuple[str, ...] = ()
    beaten: tuple[str, ...] = ()
    arrivals: tuple[Arrival, ...] = ()
    received: int = 0


@dataclass(frozen=True)
class Opening:
    """Only the board, the commands, the calendar and the terms of victory come from the shipped scenario."""

    union: OpeningArmy
    confederate: OpeningArmy
    step: Step | Routine
    phase: Side = Side.UNION
    hour: int = 10
    """Counted back from the day's end if it is not positive. At 0 it is night."""
    hours: int = 1
    objectives: tuple[int, ...] = ()
    based_on: str = FIRST_GAME
    seed: str = "1"

    @cached_property
    def scenario(self) -> Scenario:
        forces = {side: _force(side, troops) for side, troops in self._sides.items()}
        ruleset = Ruleset(historical_reinforcements=True, tray_start=0)
        whole = load(self.based_on)
        ground = tuple(sorted({*whole.battlefield, *self.objectives}))
        return replace(whole, forces=forces, objectives=self.objectives, battlefield=ground, ruleset=ruleset, data={})

    def start(self) -> Game:
        state = setup.set_up(self.scenario, self.seed)
        for side, troops in self._sides.items():
            army = state.armies[side]
            army.pool, army.tray, army.returned = sorted(POOL), sorted(troops.tray), list(troops.returned)
            for unit in troops.beaten:
                state.blocks[unit].stance = "beaten"
        day = self.scenario.days[0]
        hour = self.hour if self.hour > 0 else day.end + self.hour
        state.clock = Clock(day.number, hour, self.hours, night=hour == day.end)
        state.phase, state.step, state.events = Phase(self.phase), Step.SET_UP, []
        # Made anew, so that its index knows of the beaten.
        state = State(self.scenario, state.snapshot())
        state.step = self.step
        machine.settle(state)
        return Game.from_state(state)

    @property
    def _sides(self) -> dict[Side, OpeningArmy]:
        return {Side.UNION: self.union, Side.CONFEDERATE: self.confederate}


def _force(side: Side, troops: OpeningArmy) -> Force:
    whole = load().forces[side]
    present, coming = {*troops.blocks, *troops.free}, {arrival.command for arrival in troops.arrivals}
    commands = [
        replace(command, units=tuple(unit for unit in command.units if unit.id in present or command.id in coming))
        for command in whole.commands
    ]
    return Force(
        commands=tuple(command for command in commands if command.units),
        corps=whole.corps,
        pool=tuple(map(_token, POOL + troops.tray + troops.returned)),
        placed=tuple(Placement(unit, *place) for unit, place in troops.blocks.items()),
        free=troops.free,
        schedule=troops.arrivals,
        received=troops.received,
        order=troops.order,
    )


def _token(id: str) -> Token:
    name, _, strength = id.partition("-")
    return Token(id, name, int(strength or 0))
