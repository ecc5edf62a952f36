"""A new game from the middle of another."""

import secrets

from gettysburg import arguments
from gettysburg.game import Game
from gettysburg.rules.chance import Chance
from gettysburg.rules.state import State
from gettysburg.saves.history import Checkpoint, History


def play_from(game: Game, phase: int) -> Game:
    """The game as it stood at a checkpoint, with its log so far. Later draws and arrivals are dealt afresh."""
    if not game.outcome:
        raise ValueError("only a finished game can be played again from a phase")
    history, last = game.history, len(game.history.checkpoints) - 2
    if arguments.whole_number(phase, "phase") not in range(last + 1):
        raise ValueError(f"the game has no phase {phase}: choose from 0 to {last}")
    start = history.checkpoints[phase]
    return _going_on_from(history.state_at(start), history, phase, start.events)


def with_new_draws(game: Game) -> Game:
    """The same position and log, but no draw or arrival to come follows from the old game's."""
    published = game.at_barrier()
    history = published.history
    kept = len(history.checkpoints) - (not history.actions)
    twin = _going_on_from(published.state, history, kept, len(history.events))
    for action in game.history.actions[len(history.actions) :]:
        twin.apply(action)
    return twin


def dealt_afresh(game: Game, viewer: str) -> Game:
    """A game that `viewer` cannot tell from this one. The old log told of the old deal, so it starts a new one."""
    return Game.imagine(game.view(viewer), secrets.randbits(128), scenario=game.scenario)


def _going_on_from(state: State, history: History, checkpoints: int, events: int) -> Game:
    snapshot = state.snapshot()
    snapshot.chance = Chance(secrets.token_hex(16))
    past = [*history.checkpoints[:checkpoints], Checkpoint(snapshot, events)]
    return Game(History(history.scenario, past, history.events[:events]))
