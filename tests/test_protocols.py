"""The public objects under `copy`, `pickle` and `repr`."""

import copy
import pickle
import random
from dataclasses import replace

import pytest

from gettysburg import Game, Outcome, SaveError, ScenarioError, Side, referee, saves
from gettysburg.scenario.loading import load
from gettysburg.scenario.model import Victory
from tests.support.playing import brawl, random_play


def through_pickle(value):
    return pickle.loads(pickle.dumps(value))


COPIES = pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, through_pickle])


def raised(call, kind):
    with pytest.raises(kind) as caught:
        call()
    return caught.value


@COPIES
@pytest.mark.parametrize("imagined", [False, True])
def test_a_copied_game_is_independent_and_has_the_same_future(duplicate, imagined):
    game = Game.new(2, scenario="first-day", readings={"ridge_cap": "bonus"})
    next(_ for _ in random_play(game, random.Random(2), pick=brawl) if game.can_undo and game.state.clock.hour > 10)
    saves.pack_the_past(game.history)
    game = Game.imagine(game.view(game.to_act), 1) if imagined else game
    before, twin = game.dumps(), duplicate(game)
    assert twin.scenario is game.scenario and twin.state.board is game.scenario.board
    assert (twin.can_undo, twin.view("spectator")) == (game.can_undo, game.view("spectator"))
    list(random_play(twin, random.Random(3)))
    assert game.dumps() == before
    list(random_play(game, random.Random(3)))
    assert game.dumps() == twin.dumps()


def test_a_deep_copy_shares_the_past_and_copies_what_a_program_added():
    game = Game.new(1)
    game.notes = {"game": game, "plans": []}
    twin = copy.deepcopy(game)
    assert twin.history.checkpoints[0] is game.history.checkpoints[0]
    assert twin.notes["game"] is twin and twin.notes["plans"] is not game.notes["plans"]


def test_a_scenario_that_a_program_changed_is_pickled_as_it_is():
    assert through_pickle(replace(load(), stated_victory=Victory(3))).victory == Victory(3)


@COPIES
def test_values_come_back_equal(duplicate):
    combat, action = referee.close_combat("union", 2, 1, steep=True), Game.new(1).legal_actions()[0]
    for value in (
        action,
        Outcome(Side.UNION, "held"),
        Side.UNION,
        combat,
        referee.Battery((2,)),
        load(),
        load().ruleset,
    ):
        assert duplicate(value) == value and hash(duplicate(value)) == hash(value)


@COPIES
def test_errors_keep_their_kind_and_message(duplicate):
    errors = [
        Game.new(1).why_not("done"),
        Game.new(1).why_not("fly"),
        raised(lambda: Game.loads(""), SaveError),
        raised(lambda: load("waterloo"), ScenarioError),
        raised(lambda: referee.half_tray(-1), ValueError),
    ]
    for error in errors:
        assert (type(duplicate(error)), str(duplicate(error))) == (type(error), str(error))


def test_a_repr_is_short_and_tells_no_secret():
    game = Game.new(1)
    assert repr(game) == "<Game gettysburg, day 1, 7:00, union to act>"
    assert [repr(game.scenario), repr(game.scenario.board)] == [
        "<Scenario gettysburg>",
        "<Board of 186 areas and 399 positions>",
    ]
