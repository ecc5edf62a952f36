"""A side's chance of winning, from its own view."""

import random
from math import fsum
from pathlib import Path

from gettysburg import arguments
from gettysburg.bots.evaluation import features
from gettysburg.bots.evaluation import win_chance as model
from gettysburg.bots.evaluation.timing import confederates_ahead
from gettysburg.bots.planning.determinization import determinize
from gettysburg.rules.state import State
from gettysburg.scenario.model import Scenario
from gettysburg.scenario.sides import Side
from gettysburg.views.schema import View

DETERMINIZATIONS = 4
HOPELESS = 0.05
OUTMATCHED = 0.6
"""A share of the enemy's strength. A side that is only short of time plays on to the last hour."""


def win_chance(view: View, scenario: str | Path | Scenario) -> float:
    """For the viewer, who is one of the two sides."""
    return _mean_chance(_games(view, scenario), Side(view["viewer"]))


def is_hopeless(view: View, scenario: str | Path | Scenario) -> bool:
    """Whether the viewer is behind on objectives, far the weaker, and all but sure to lose."""
    games, side = _games(view, scenario), Side(view["viewer"])
    behind = confederates_ahead(games[0]) == (side is Side.UNION)
    outmatched = features.strength(games[0], side) < OUTMATCHED * features.strength(games[0], side.enemy)
    return behind and outmatched and _mean_chance(games, side) < HOPELESS


def _games(view: View, scenario: str | Path | Scenario) -> list[State]:
    if view["viewer"] not in list(Side):
        raise ValueError(f"a chance of winning needs one side's view, not that of {view['viewer']!r}")
    rng, scenario = random.Random(0), arguments.scenario(scenario)
    return [determinize(view, scenario, rng) for _ in range(DETERMINIZATIONS)]


def _mean_chance(games: list[State], side: Side) -> float:
    return fsum(model.win_chance(game, side) for game in games) / len(games)
