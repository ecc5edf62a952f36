"""Naming a column's leader in the gesture that opens it."""

from gettysburg.game import Game
from gettysburg.rules.actions import Verb


def leaders(game: Game) -> list[str]:
    """The blocks that could be named, where a column from their position would ask who leads."""
    columns = {action.numbers[0]: action for action in game.legal_actions() if action.verb is Verb.COLUMN}
    found = []
    for column in columns.values():
        trial = game.copy()
        trial.apply(column)
        found += [action.name for action in trial.legal_actions() if action.verb is Verb.LEAD]
    return found
