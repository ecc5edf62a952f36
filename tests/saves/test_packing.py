"""A game with its past packed is the same game."""

import copy
import random

from gettysburg import Game, saves
from gettysburg.rules.actions import written
from gettysburg.saves import packing
from gettysburg.saves.writing import outline
from tests.support.playing import brawl


def test_a_game_that_is_packed_after_every_action_plays_undoes_and_tells_the_same():
    plain, rng = Game.new(3, scenario="first-day"), random.Random(3)
    game = plain.copy()
    while not plain.outcome:
        action, undone = brawl(plain, rng), rng.random() < 0.1
        for each in (plain, game):
            each.undo() if undone and each.can_undo else each.apply(action)
        phases = saves.pack_the_past(game.history).phases
        since = max(len(plain.history.events) - 5, 0)
        assert game.log("union", since) == plain.log("union", since)
    rest = outline(game.scenario, game.scenario.ruleset.options, list(map(written, game.history.actions)))
    read = Game(packing.from_phases(rest, [phase.data for phase in phases]))
    assert read.dumps() == game.dumps() == plain.dumps()
    assert read.replay() == plain.replay()

    events, log = plain.history.events, copy.copy(read.history.events)
    assert (log[-1], log[3:40:2]) == (events[-1], events[3:40:2])
    del log[17:]
    assert list(log) == events[:17] and list(read.history.events) == events
