"""An unofficial library for Bowen Simmons's The Guns of Gettysburg. What is named here is public."""

from gettysburg import referee
from gettysburg.game import Game, IllegalAction, MalformedAction
from gettysburg.rules.actions import Action
from gettysburg.rules.state import Outcome
from gettysburg.saves import SaveError
from gettysburg.scenario.loading import ScenarioError
from gettysburg.scenario.model import Scenario
from gettysburg.scenario.sides import Side
from gettysburg.views.board import Board
from gettysburg.views.schema import View
from gettysburg.views.situation import Situation

__version__ = "0.2.0"

__all__ = [
    "Action",
    "Board",
    "Game",
    "IllegalAction",
    "MalformedAction",
    "Outcome",
    "SaveError",
    "Scenario",
    "ScenarioError",
    "Side",
    "Situation",
    "View",
    "referee",
]
