"""Random play."""

import random

from gettysburg import Game
from gettysburg.rules.actions import Verb

OPTION_SETS = [
    (),
    ("full-obstruction",),
    ("historical-reinforcements",),
    ("full-obstruction", "historical-reinforcements"),
]


def random_play(game, rng, *, pick=None):
    """Play to the end, yielding each action once it is applied."""
    while not game.outcome:
        action = pick(game, rng) if pick else rng.choice(game.legal_actions())
        game.apply(action)
        yield action


def finished(seed, *, pick=None, **settings):
    game = Game.new(seed, **settings)
    for _ in random_play(game, random.Random(seed), pick=pick):
        pass
    return game


def brawl(game, rng):
    """A random player who closes with the enemy and attacks, where uniform play wanders and rarely fights."""
    state, actions = game.state, game.legal_actions()
    if actions[0].verb is Verb.TO and rng.random() < 0.9:
        goals = state.lines[game.to_act.enemy].held or state.board.border_mask[state.objectives[0].area]
        return min(
            rng.sample(actions, min(len(actions), 30)),
            key=lambda action: state.board.steps_to_nearest(action.numbers[0], goals),
        )
    eager = [action for action in actions if action.verb not in (Verb.DONE, Verb.TURN) and action.name != "withdraw"]
    return rng.choice(eager if eager and rng.random() < 0.85 else actions)


def idle(game):
    """Play a game in which no one does more than he must, and the turns are as long as they can be."""
    while not game.outcome:
        legal = list(map(str, game.legal_actions()))
        game.apply(next((each for each in ("done", "order hold", "choose remove") if each in legal), legal[-1]))
    return game
