"""An unofficial library for Bowen Simmons's The Guns of Gettysburg. What is named here is public."""

from gettysburg import referee
from gettysburg.game import Game, IllegalAction, MalformedAction
from gettysburg.rules.actions import Action
from gettysburg.rules.state import Outcome
from gettysburg.saves import SaveError
from gettysburg.scenario.loading import ScenarioError
from gettysburg.scenario.sides import Side

__all__ = [
    "Action",
    "Game",
    "IllegalAction",
    "MalformedAction",
    "Outcome",
    "SaveError",
    "ScenarioError",
    "Side",
    "referee",
]
