"""A new game from the middle of a finished one."""

import secrets

from gettysburg import arguments
from gettysburg.game import Game
from gettysburg.rules.chance import Chance
from gettysburg.saves.history import Checkpoint, History


def play_from(game: Game, phase: int) -> Game:
    """The game as it stood at a checkpoint, with its log so far. Later draws and arrivals are dealt afresh."""
    if not game.outcome:
        raise ValueError("only a finished game can be played again from a phase")
    history, last = game.history, len(game.history.checkpoints) - 2
    if arguments.whole_number(phase, "phase") not in range(last + 1):
        raise ValueError(f"the game has no phase {phase}: choose from 0 to {last}")
    start = history.checkpoints[phase]
    snapshot = history.state_at(start).snapshot()
    snapshot.chance = Chance(secrets.token_hex(16))
    checkpoints = [*history.checkpoints[:phase], Checkpoint(snapshot, start.events)]
    return Game(History(history.scenario, checkpoints, history.events[: start.events]))
