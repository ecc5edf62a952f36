"""Computer players: a view in, an action out."""

from gettysburg.bots.budget import LEVELS
from gettysburg.bots.hints import Hint, hint
from gettysburg.bots.players import Bot, Commander, Player, RandomPlayer
from gettysburg.knowledge.schema import View
from gettysburg.scenario.model import Scenario

__all__ = ["NAMES", "Bot", "Hint", "create", "hint", "think"]

NAMES = ("random", *LEVELS)


def create(name: str, scenario: Scenario, seed: int) -> Player:
    if name not in NAMES:
        raise ValueError(f"unknown bot {name!r}: choose from {', '.join(NAMES)}")
    return Commander(scenario, seed, LEVELS[name]) if name in LEVELS else RandomPlayer(scenario, seed)


def think(name: str, view: View, scenario: Scenario, seed: int) -> list[str]:
    """The bot's actions from this view, up to and including the first that cannot be undone."""
    return [str(answer.action) for answer in create(name, scenario, seed).think(view)]
