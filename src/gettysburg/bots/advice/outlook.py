"""How a side stands: its chance of winning, its objectives and its time."""

import random
from collections.abc import Iterable
from math import fsum
from pathlib import Path

from gettysburg import arguments
from gettysburg.bots.chances import armies
from gettysburg.bots.evaluation.timing import certain_winner, confederates_ahead, hours_to_decision
from gettysburg.bots.levels import LEVELS, MODEL
from gettysburg.bots.planning.determinization import determinize
from gettysburg.bots.search.playouts import played_chance
from gettysburg.bots.search.rollouts import WinModel
from gettysburg.rules.duration import is_days_last_turn
from gettysburg.rules.state import State
from gettysburg.rules.steps import Step
from gettysburg.scenario.model import Scenario
from gettysburg.scenario.sides import Order, Side
from gettysburg.views.schema import View

DETERMINIZATIONS = 4
HOPELESS = 0.05
OUTMATCHED = 0.6
"""A share of the enemy's strength. A side that is only short of time plays on to the last hour."""


def win_chance(view: View, scenario: str | Path | Scenario) -> float:
    """For the viewer, who is one of the two sides."""
    return _mean_chance(_games(view, scenario), Side(view["viewer"]), chance_in)


def chance_in(state: State, side: Side, model: WinModel = MODEL) -> float:
    """With all revealed. The model tells `colonel`'s chance, so the playouts take his weights too."""
    return played_chance(state, side, LEVELS["colonel"], model)


def is_hopeless(view: View, scenario: str | Path | Scenario) -> bool:
    """Whether the viewer is behind on objectives, far the weaker, and all but sure to lose."""
    games, side = _games(view, scenario), Side(view["viewer"])
    outmatched = armies.strength(games[0], side) < OUTMATCHED * armies.strength(games[0], side.enemy)
    return is_behind(games[0], side) and outmatched and _mean_chance(games, side, MODEL) < HOPELESS


def is_behind(state: State, side: Side) -> bool:
    """Whether it loses if the objectives stay as they are."""
    return confederates_ahead(state) == (side is Side.UNION)


def hours_to_recover(state: State, side: Side) -> int | None:
    """For a side that is behind, the hours from this turn's end to the dusk at which it loses."""
    return hours_to_decision(state) if is_behind(state, side) else None


def has_later_turn(state: State) -> bool:
    """Whether the game may go on after this turn."""
    clock = state.clock
    final = not clock.night and clock.day == state.scenario.days[-1].number and is_days_last_turn(state)
    return not (final or certain_winner(state))


def may_attack_again(state: State, side: Side) -> bool:
    """For the side that is waiting. He needs a phase under Attack, or one in which to declare it and then another."""
    if has_later_turn(state):
        return True
    to_move = side is not state.clock.first and side is not state.phase.side and state.step is not Step.OBJECTIVES
    return to_move and state.armies[side].order is Order.ATTACK


def nearest_objective(state: State, position: int, among: Iterable[int] = ()) -> tuple[int, int]:
    """The borders from a position to the nearest of these objectives, or of all if none is named, and its area."""
    board, areas = state.board, list(among) or [each.area for each in state.objectives]
    return min((board.borders_between[area][beside], area) for area in areas for beside in board.areas_of[position])


def _games(view: View, scenario: str | Path | Scenario) -> list[State]:
    if view["viewer"] not in list(Side):
        raise ValueError(f"a chance of winning needs one side's view, not that of {view['viewer']!r}")
    rng, scenario = random.Random(0), arguments.scenario(scenario)
    return [determinize(view, scenario, rng) for _ in range(DETERMINIZATIONS)]


def _mean_chance(games: list[State], side: Side, model: WinModel) -> float:
    return fsum(model(game, side) for game in games) / len(games)
