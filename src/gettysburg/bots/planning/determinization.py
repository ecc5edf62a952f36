"""A guess at all that a side cannot see, as a game that can be played."""

import random

from gettysburg.bots.evaluation import tray
from gettysburg.rules.state import State
from gettysburg.scenario.model import Scenario
from gettysburg.scenario.sides import Side
from gettysburg.views.imagining import imagine
from gettysburg.views.schema import View


def check_turn(view: View) -> None:
    if view["to_act"] != view["viewer"]:
        raise ValueError(f"a bot needs the view of the side to act, and {view['viewer']} is not to act")


def determinize(view: View, scenario: Scenario, rng: random.Random) -> State:
    state = imagine(view, scenario, rng)
    tray.keep_the_best(state, Side(view["viewer"]).enemy)
    return state
