"""The two readings of who is winning."""

import json
import random

import pytest

from gettysburg import Game, Side
from gettysburg.bots import fortunes, portents
from gettysburg.rules.steps import Step
from tests.scenario.samples import CROSSING
from tests.support.battle import Battle
from tests.support.playing import brawl, random_play

REBELS = {"heth-1": "e6>e5", "heth-2": "e6>e5", "hood-1": "d7>d6"}
YANKEES = {"sykes-1": "e4>e5", "sykes-2": "d4>d5", "sykes-3": "e3>e4"}


@pytest.fixture(params=[fortunes.confederate_odds, portents.confederate_odds])
def reading(request):
    return request.param


def rebel_chances(reading, **more):
    battle = Battle(REBELS | YANKEES, objectives=["e4"], step=Step.MARCHES, **{"day": 2} | more)
    return fortunes.chances(battle.state, Side.CONFEDERATE, reading)


def test_a_loss_helps_the_enemy(reading):
    even = rebel_chances(reading)
    assert rebel_chances(reading, reduced={"heth-1": 1}) < even < rebel_chances(reading, reduced={"sykes-1": 1})


def test_tokens_help_their_owner(reading):
    guns, even = ["any-2", "any-2", "any-1"], rebel_chances(reading)
    assert rebel_chances(reading, union=guns) < even < rebel_chances(reading, confederate=guns)


def test_the_objective_counts_for_more_as_dusk_comes(reading):
    morning, evening = (
        rebel_chances(reading, day=3, hour=hour, taken={"e4": 1}) - rebel_chances(reading, day=3, hour=hour)
        for hour in (6, 18)
    )
    assert 0 < morning < evening


@pytest.mark.parametrize("scenario", ["first-day", "second-day", CROSSING])
def test_the_chances_of_the_two_sides_make_one_in_any_position(reading, scenario):
    game, rng = Game.new(1, scenario=scenario), random.Random(1)
    for _ in random_play(game, rng, pick=brawl):
        if rng.random() < 0.2:
            union, confederate = (fortunes.chances(game.state, side, reading) for side in Side)
            assert 0 <= union <= 1
            assert union + confederate == pytest.approx(1)
    assert fortunes.chances(game.state, game.outcome.winner, reading) == 1


def test_the_weights_were_fitted_to_these_portents():
    assert list(json.loads(portents.WEIGHTS.read_bytes())) == [name for name, _ in portents.portents(Game.new(1).state)]
