"""Computer players: a view in, an action out."""

from pathlib import Path

from gettysburg import arguments
from gettysburg.bots.advice.hints import Hint, hint
from gettysburg.bots.advice.outlook import is_hopeless, win_chance
from gettysburg.bots.levels import LEVELS, read_profile
from gettysburg.bots.planning.determinization import determinize
from gettysburg.bots.players import Bot, Commander, Player, RandomPlayer
from gettysburg.bots.profile import Profile
from gettysburg.scenario.model import Scenario
from gettysburg.views.schema import View

__all__ = [
    "LEVELS", "NAMES", "Bot", "Hint", "Profile", "create", "determinize", "hint", "is_hopeless", "read_profile",
    "think", "win_chance",
]  # fmt: skip

NAMES = ("random", *LEVELS)


def create(name: str | Profile, scenario: str | Path | Scenario, seed: int) -> Player:
    """A level by its name, or a player with a profile of your own. `scenario` is as for `Game.new`."""
    scenario = arguments.scenario(scenario)
    if isinstance(name, Profile):
        return Commander(scenario, seed, name)
    if name not in NAMES:
        raise ValueError(f"unknown bot {name!r}: choose from {', '.join(NAMES)}")
    return Commander(scenario, seed, LEVELS[name]) if name in LEVELS else RandomPlayer(scenario, seed)


def think(name: str | Profile, view: View, scenario: str | Path | Scenario, seed: int) -> list[str]:
    """The bot's actions from this view, up to and including the first that cannot be undone."""
    return list(map(str, create(name, scenario, seed).think(view)))
