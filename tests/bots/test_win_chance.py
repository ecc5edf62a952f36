"""Who is winning."""

import json
import math
import random

import pytest

from gettysburg import Game, Side, bots
from gettysburg.bots.evaluation import win_chance as model
from gettysburg.bots.evaluation.features import features, stages
from gettysburg.rules.state import NOWHERE, Objective, State
from gettysburg.rules.steps import Step
from tests.bots.playing import self_play
from tests.scenario.samples import CROSSING
from tests.support.battle import Battle
from tests.support.playing import brawl, random_play
from tests.support.scramble import scrambled

REBELS = {"heth-1": "e6>e5", "heth-2": "e6>e5", "hood-1": "d7>d6"}
YANKEES = {"sykes-1": "e4>e5", "sykes-2": "d4>d5", "sykes-3": "e3>e4"}


def position(**more):
    return Battle(REBELS | YANKEES, objectives=["e4"], step=Step.MARCHES, **{"day": 2} | more)


def rebel_chances(**more):
    return model.win_chance(position(**more).state, Side.CONFEDERATE)


def test_a_loss_helps_the_enemy():
    assert rebel_chances(reduced={"heth-1": 1}) < rebel_chances() < rebel_chances(reduced={"sykes-1": 1})


def test_tokens_help_their_owner():
    guns = ["any-2", "any-2", "any-1"]
    assert rebel_chances(union=guns) < rebel_chances() < rebel_chances(confederate=guns)


def third_day(hour, taken=False, survivors=99):
    """The lines of `second-day`, with so many Confederate blocks left."""
    game = Game.new(1, scenario="second-day")
    snapshot = game.state.snapshot()
    snapshot.clock.day, snapshot.clock.hour = 3, hour
    if taken:
        snapshot.objectives[0] = Objective(snapshot.objectives[0].area, Side.CONFEDERATE, 2)
    for block in sorted(snapshot.armies[Side.CONFEDERATE].blocks, key=lambda each: each.place != "map")[survivors:]:
        block.place, block.position, block.front, block.face_up = "eliminated", NOWHERE, NOWHERE, True
    return Game.from_state(State(game.scenario, snapshot))


def test_the_objective_counts_for_more_as_dusk_comes():
    morning, evening = (
        model.log_odds(third_day(hour, taken=True).state) - model.log_odds(third_day(hour).state) for hour in (6, 18)
    )
    assert 0 < morning < evening


@pytest.mark.parametrize("scenario", ["first-day", "second-day", CROSSING])
def test_the_chance_is_the_logistic_curve_that_was_fitted(scenario):
    coefficients = json.loads(model.COEFFICIENTS.read_bytes())
    game, rng, seen = Game.new(1, scenario=scenario), random.Random(1), set()
    for _ in random_play(game, rng, pick=brawl):
        if game.to_act and rng.random() < 0.2:
            sizes, now = features(game.state), stages(game.state)
            assert list(sizes) == list(coefficients)
            odds = sum(sizes[name] * c * s for name in sizes for c, s in zip(coefficients[name], now, strict=True))
            assert model.win_chance(game.state, Side.CONFEDERATE) == pytest.approx(1 / (1 + math.exp(-odds)), abs=1e-8)
            assert model.win_chance(game.state, Side.UNION) == pytest.approx(1 / (1 + math.exp(odds)), abs=1e-8)
            seen.add(round(odds))
    assert len(seen) > 1
    assert model.win_chance(game.state, game.outcome.winner) == 1


def test_the_coefficients_foretell_the_winner():
    errors, winners = [], set()
    for seed in range(12):
        game = Game.new(seed, scenario="first-day")
        list(self_play(game, "captain"))
        late = [game.history.state_at(checkpoint) for checkpoint in game.history.checkpoints[-4:-1]]
        errors += [1 - model.win_chance(state, game.outcome.winner) for state in late]
        winners.add(game.outcome.winner)
    assert len(winners) == 2
    assert sum(error * error for error in errors) / len(errors) < 0.17, "a coin scores 0.25"


def test_a_sides_chance_comes_from_its_own_view_alone():
    game = position(union=["any-2", "any-2"], reduced={"sykes-1": 1}).game
    twin = scrambled(game, Side.CONFEDERATE, random.Random(1))
    assert model.log_odds(twin.state) != model.log_odds(game.state)
    assert len({bots.win_chance(each.view("confederate"), each.scenario) for each in (game, twin)}) == 1
    with pytest.raises(ValueError, match="one side's view"):
        bots.win_chance(game.view("spectator"), game.scenario)


def test_only_a_broken_army_that_is_behind_is_hopeless():
    def hopeless(side, game):
        return bots.is_hopeless(game.view(side), game.scenario)

    assert hopeless("confederate", third_day(12, survivors=2))
    assert not hopeless("union", third_day(12, survivors=2))
    assert not hopeless("confederate", third_day(12, taken=True, survivors=2))
    assert not hopeless("confederate", third_day(19))
