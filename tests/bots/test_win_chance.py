"""Who is winning."""

import random

import numpy as np
import pytest

from gettysburg import Game, Side, bots
from gettysburg.bots.advice.foresight import chance_in_depth
from gettysburg.bots.advice.outlook import chance_in
from gettysburg.bots.chances.features import features
from gettysburg.bots.chances.network import INPUT_SCALE, WEIGHT_SCALE, ZERO, Network
from gettysburg.bots.chances.win_chance import shipped
from gettysburg.bots.levels import MODEL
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
    return MODEL(position(**more).state, Side.CONFEDERATE)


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


def test_time_is_on_the_side_of_whoever_holds_the_objective():
    def chance(hour, **more):
        blocks = {"heth-1": "e5>e4", "heth-2": "e5>e4", "hood-1": "d6>d5", "sykes-1": "e2>e3", "sykes-2": "d2>d3"}
        return MODEL(Battle(blocks, day=3, hour=hour, step=Step.MARCHES, **more).state, Side.CONFEDERATE)

    assert chance(6, objectives=["e4"], taken={"e4": 2}) < chance(18, objectives=["e4"], taken={"e4": 2})
    assert chance(6, objectives=["e2"]) > chance(18, objectives=["e2"])


@pytest.mark.parametrize("scenario", ["first-day", "second-day", CROSSING])
def test_the_packed_sums_are_those_of_the_plain_network_and_it_knows_every_feature(scenario):
    network, game, rng, seen = shipped(), Game.new(1, scenario=scenario), random.Random(1), set()
    for _ in random_play(game, rng, pick=brawl):
        if game.to_act and rng.random() < 0.05:
            sizes = features(game.state)
            assert all(-1 <= size <= 1 for size in sizes.values())
            assert sizes.keys() <= set(network.features)
            values = np.array([sizes.get(name, 0) for name in network.features], float)
            for layer in network.layers:
                sums = (values @ layer.weights + layer.biases) / WEIGHT_SCALE
                values = np.maximum(0, sums)
            assert network.log_odds(sizes) == pytest.approx(sums[0], abs=0.05)
            assert sum(MODEL(game.state, side) for side in Side) == pytest.approx(1)
            seen.add(round(sums[0], 1))
    assert len(seen) > 1
    assert MODEL(game.state, game.outcome.winner) == 1


def test_no_features_can_overflow_a_units_lane():
    network = shipped()
    assert Network.loads(network.dumps()) == network
    largest = np.full(len(network.features), INPUT_SCALE, np.int64)
    for layer in network.layers:
        sums = largest @ np.abs(layer.weights) + INPUT_SCALE * np.abs(layer.biases)
        assert sums.max() < ZERO
        largest = sums // WEIGHT_SCALE


def last_turn(blocks, **more):
    return Battle(blocks, **{"day": 3, "hour": 19, "objectives": ["e4"], "step": Step.MARCHES} | more).state


HELD = {"heth-1": "e5>e4", "sykes-1": "e2>e3", "sykes-2": "b1>b2"}


@pytest.mark.parametrize("capture", ["own-phase", "any-phase"])
@pytest.mark.parametrize(("day", "held", "certain"), [(3, 0, True), (2, 2, True), (2, 1, False)])
def test_a_side_that_has_made_its_last_move_and_is_behind_has_no_chance(capture, day, held, certain):
    state = last_turn(HELD, day=day, taken={"e4": held}, readings={"capture": capture})
    assert (MODEL(state, Side.UNION) == chance_in(state, Side.UNION) == 0) is certain


@pytest.mark.parametrize(("rebel", "chance"), [("e6>e5", 1), ("e9>e8", 0)])
def test_the_last_phase_is_played_out(rebel, chance):
    state = last_turn({"heth-1": rebel, "sykes-1": "h1>i1"})
    assert 0 < MODEL(state, Side.CONFEDERATE) < 1
    assert chance_in(state, Side.CONFEDERATE) == chance


def test_a_last_attack_that_the_planner_wins_is_not_called_certain():
    blocks = {"heth-1": "e6>e5", "heth-2": "e6>e5", "sykes-1": "e5>e4", "sykes-2": "h1>i1"}
    state = last_turn(blocks, order="attack", confederate=["any-2", "any-1"], step=Step.ATTACKS)
    assert 0.6 < chance_in(state, Side.CONFEDERATE) < 1


def test_a_closer_look_sees_an_attack_coming_that_the_model_misses():
    def by_control(state, side):
        return 0.9 if state.objectives[0].control is side else 0.1

    blocks = {"heth-1": "e6>e5", "heth-2": "e6>e5", "sykes-1": "e5>e4", "sykes-2": "h1>i1"}
    state = Battle(blocks, objectives=["e4"], order="attack", confederate=["any-2", "any-1"], step=Step.ATTACKS).state
    rebels, yankees = (chance_in_depth(state, side, by_control) for side in (Side.CONFEDERATE, Side.UNION))
    assert chance_in(state, Side.CONFEDERATE, by_control) == 0.1
    assert 0.5 < rebels == pytest.approx(1 - yankees)


def test_a_closer_look_knows_nothing_of_the_draws_to_come():
    state = position(union=["any-1"]).state
    other = state.copy()
    other.chance.key = "another"
    assert chance_in_depth(state, Side.UNION) == chance_in_depth(other, Side.UNION)


def test_the_network_foretells_the_winner():
    errors, winners = [], set()
    for seed in range(12):
        game = Game.new(seed, scenario="first-day")
        list(self_play(game, "captain"))
        late = [game.history.state_at(checkpoint) for checkpoint in game.history.checkpoints[-4:-1]]
        errors += [1 - MODEL(state, game.outcome.winner) for state in late]
        winners.add(game.outcome.winner)
    assert len(winners) == 2
    assert sum(error * error for error in errors) / len(errors) < 0.17, "a coin scores 0.25"


def test_a_sides_chance_comes_from_its_own_view_alone():
    game = position(union=["any-2", "any-2"], reduced={"sykes-1": 1}).game
    twin = scrambled(game, Side.CONFEDERATE, random.Random(1))
    assert MODEL(twin.state, Side.UNION) != MODEL(game.state, Side.UNION)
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
