from dataclasses import replace
from functools import cache

from gettysburg import Game, Side, bots
from gettysburg.bots.advice.outlook import chance_in
from gettysburg.coach.postgame import advice, reviewing


def decisions(seed, union="lieutenant", confederate="captain", scenario="first-day"):
    """One game between bots, at each of its decisions."""
    game = Game.new(seed, scenario=scenario)
    players = {
        Side.UNION: bots.create(union, scenario, seed),
        Side.CONFEDERATE: bots.create(confederate, scenario, seed),
    }
    while side := game.to_act:
        yield game
        game.apply(players[side].decide(game.view(side), game.legal_actions()))


@cache
def _played(seed):
    copies = [(game, game.copy()) for game in decisions(seed)]
    return [copy for _, copy in copies], copies[-1][0]


def positions(seed=3):
    return [game.copy() for game in _played(seed)[0]]


def finished(seed=3):
    return _played(seed)[1].copy()


def one_of_each_step(seed=3):
    return list({game.state.step: game for game in reversed(positions(seed))}.values())


def hurry(monkeypatch):
    """The least work that a review can do."""
    monkeypatch.setattr(advice, "SEARCH", replace(advice.SEARCH, rounds=1, phases=1, styles=0))
    monkeypatch.setattr(advice, "TRIALS", 2)
    monkeypatch.setattr(reviewing, "chance_in_depth", chance_in)
