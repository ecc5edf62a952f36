"""Arrivals that went against a side: how rare they were, and whether they mattered."""

from math import comb

from typing_extensions import TypedDict

from gettysburg.bots.search.rollouts import WinModel
from gettysburg.rules.state import NOWHERE, State
from gettysburg.scenario.model import Arrival, Band
from gettysburg.scenario.sides import Side

RARE = 0.34
"""The most likely that a thing can be, and still count as luck."""
MATTERS = 0.02
"""The least chance of winning that it must be worth."""


class Mischance(TypedDict):
    late: bool
    """The side's own command was late. Otherwise the enemy's was early."""
    command: str
    hour: int
    """When it came or, if it was late, the hour by which it had not."""
    odds: float
    """Of its being at least so late, or so early."""


def arrival_luck(states: list[State], phase: int, side: Side, model: WinModel) -> Mischance | None:
    """`states` are a finished game's checkpoints. It looks at the arrivals up to the end of this phase."""
    if states[0].ruleset.historical_reinforcements:
        return None
    found = [each for whose in (side, side.enemy) if (each := _out_of_turn(states, phase, whose, late=whose is side))]
    after = states[phase + 1]
    costs = [(model(_otherwise(after, arrival, each["late"]), side), each) for arrival, each in found]
    chance, worst = max(costs, key=lambda each: each[0], default=(0.0, None))
    return worst if chance - model(after, side) >= MATTERS else None


def odds_of(band: Band, hours: int, counts: range) -> float:
    """That one of these numbers of commands comes in a band's first `hours`, with its arrivals dealt evenly (5.4)."""
    length = band.end - band.start
    ways = sum(comb(hours, count) * comb(length - hours, band.count - count) for count in counts)
    return ways / comb(length, band.count)


def _out_of_turn(states: list[State], phase: int, side: Side, late: bool) -> tuple[Arrival, Mischance] | None:
    clock = next((each.clock for each in reversed(states[: phase + 1]) if each.phase.side is side), None)
    if not clock or clock.night:
        return None
    until = clock.hour + clock.hours
    for band in states[0].scenario.forces[side].bands:
        if band.day == clock.day and band.start < until < band.end:
            dealt = [
                a for a in states[-1].armies[side].arrivals if a.day == band.day and band.start <= a.hour < band.end
            ]
            come = sum(arrival.hour < until for arrival in dealt)
            odds = odds_of(band, until - band.start, range(come + 1) if late else range(come, band.count + 1))
            if odds <= RARE and (not late or come < len(dealt)):
                arrival = dealt[come if late else come - 1]
                hour = until if late else arrival.hour
                return arrival, {"late": late, "command": arrival.command, "hour": hour, "odds": odds}
    return None


def _otherwise(state: State, arrival: Arrival, present: bool) -> State:
    """With a command on its road, as far along as there is room, or else not yet come."""
    snapshot, board = state.snapshot(), state.board
    taken = {position for line in state.lines.values() for position in line.stacks}
    road = [position for position in board.entries[arrival.entry].road if position not in taken]
    for block in snapshot.armies[state.scenario.commands[arrival.command].side].blocks:
        if block.command != arrival.command:
            continue
        if not present:
            block.place, block.position = "coming", NOWHERE
        elif road and block.place in ("coming", "waiting"):
            block.place, block.position = "map", road.pop()
            block.front = board.areas_of[block.position][0]
    return State(state.scenario, snapshot)
