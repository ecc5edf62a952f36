"""A closer look at who is winning. It sees what these very trays will do to the next attacks, as the model cannot."""

from collections.abc import Iterator
from math import fsum

from gettysburg.bots.advice.outlook import chance_in
from gettysburg.bots.evaluation.timing import certain_winner
from gettysburg.bots.levels import LEVELS, MODEL
from gettysburg.bots.players import Commander
from gettysburg.bots.search.playouts import is_closing, with_own_luck
from gettysburg.bots.search.rollouts import WinModel
from gettysburg.rules import machine
from gettysburg.rules.state import Mark, State
from gettysburg.scenario.sides import Side
from gettysburg.views import redaction

LOOKS, PHASES = 3, 5
"""So many times, the game is played on for so many phases."""
GLANCE = 0.15
"""The share of the model's own answer, so that no guess is 0 or 1."""


def chance_in_depth(state: State, side: Side, model: WinModel = MODEL) -> float:
    """With all revealed, at the start of a phase. It takes about half a second."""
    if certain_winner(state) or is_closing(state):
        return chance_in(state, side, model)
    chances = [model(later, side) for look in range(LOOKS) for later in _played_on(state, look)]
    return GLANCE * model(state, side) + (1 - GLANCE) * (fsum(chances) / len(chances))


def _played_on(state: State, look: int) -> Iterator[State]:
    """The game after each phase but the first. Each side sees only its view, or the attacker would never go wrong."""
    game, bot = with_own_luck(state, look), Commander(state.scenario, look, LEVELS["colonel"])
    for phase in range(PHASES):
        game.marks.clear()
        while Mark.CHECKPOINT not in game.marks and (side := machine.to_act(game)):
            for action in bot.think(redaction.view(game, side)):
                machine.play(game, action)
        if phase:
            yield game
