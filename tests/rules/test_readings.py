"""The lines of the aid that can be read two ways, each in both readings, and how a game comes by its readings."""

import random

import pytest

from gettysburg import Game
from gettysburg.rules.refusals import Why
from gettysburg.rules.steps import Step
from gettysburg.scenario.loading import ScenarioError, load, parse
from gettysburg.scenario.ruleset import READINGS, Ruleset
from tests.rules.test_attack_resolution import BARE, BOTH_BLOCKS, FRONTAL, ONE, TWO, attack
from tests.support.battle import Battle
from tests.support.playing import brawl, random_play

OTHERS = {name: next(value for value in each.values if value != each.default) for name, each in READINGS.items()}


@pytest.mark.parametrize(("reading", "cost"), [("mandatory", 2), ("exempt", 0)])
def test_7_9_hold_after_an_attackers_retreat(reading, cost):
    battle = attack(steep=["e4>e5"], readings={"retreat": reading}).do(*BARE, "to e7>e6").skip_to(Step.ORDERS)
    assert battle.game.preview("confederate")["orders"]["order hold"]["tokens"] == cost
    assert len(battle.do("order hold", *["return march"] * cost).army("confederate").returned) == cost


@pytest.mark.parametrize(
    ("reading", "partner", "qualified"),
    [
        ("whole-map", "e8>e7", True),
        ("nearby", "e8>e7", False),
        ("nearby", "e7>e6", True),
        ("nearby", "e6>e5", True),
    ],
)
def test_8_3_where_matching_blocks_are_counted(reading, partner, qualified):
    battle = attack({**ONE, "heth-2": partner}, ["heth-2", "march"], readings={"matching_blocks": reading})
    battle.do(FRONTAL, *(["lead heth-1"] if partner == ONE["heth-1"] else []), "declare")
    error = battle.game.why_not(battle.written("place heth-2 e6>e5"))
    assert (error and error.why) is (None if qualified else Why.NOT_QUALIFIED)


@pytest.mark.parametrize(
    ("reading", "second", "hits"), [("pooled", "d5>e5", 1), ("by-position", "d5>e5", 0), ("by-position", "e6>e5", 1)]
)
def test_8_7_the_points_of_two_positions(reading, second, hits):
    battle = attack({**TWO, "hood-1": "d5>e5"}, ["any-1", "any-2"], readings={"bombardment": reading})
    battle.do(*BOTH_BLOCKS, "place any-1 e6>e5", f"place any-2 {second}")
    assert battle.modifiers().get("artillery", 0) == hits


@pytest.mark.parametrize(
    ("reading", "token", "points"),
    [("total", "any-1", 2), ("bonus", "any-1", 3), ("total", "any-2", 4), ("bonus", "any-2", 5)],
)
def test_8_8_what_twice_the_tokens_limits(reading, token, points):
    battle = attack(union=[token], ridges={"e4>e5": 3}, readings={"ridge_cap": reading})
    (fire,) = battle.do(FRONTAL, "declare", f"place {token} e4>e5", "commit march").events("defence-fired")
    assert (fire.points, fire.hits) == (points, points // 3)


@pytest.mark.parametrize(("reading", "sides"), [("both", ["confederate", "union"]), ("defender", ["union"])])
def test_8_14_who_draws_for_spent_tokens(reading, sides):
    blocks, readings = {**TWO, "pender-1": "d5>e5"}, {"replacements": reading}
    battle = attack(blocks, ["hill-3", "hill-3"], union=["any-1", "any-2"], readings=readings)
    battle.do(*BOTH_BLOCKS, "place any-1 e4>e5", "place any-2 e4>e5", "place hill-3 e6>e5", "place hill-3 d5>e5")
    draws = [event for event in battle.game.log("confederate") if event["kind"] == "drew"]
    assert [(draw["side"], draw["count"], draw["rule"]) for draw in draws] == [(side, 1, "8.14") for side in sides]


@pytest.mark.parametrize(
    ("reading", "step", "tray"), [("at-night", "night-withdraw", 1), ("when-declared", "pay-withdraw", 2)]
)
def test_12_2_when_a_withdraw_at_dusk_is_paid_for(reading, step, tray):
    blocks, readings = {"heth-1": "e9>e8", "sykes-1": "i2>i3"}, {"dusk_withdraw": reading}
    battle = Battle(blocks, day=2, hour=19, confederate=["march"] * 2, readings=readings).do("done", "order withdraw")
    assert battle.step == step
    battle.do("return march", "done")
    assert (battle.state.clock.night, battle.step) == (True, Step.MARCHES)
    assert len(battle.army("confederate").tray) == tray


def test_the_shipped_scenarios_follow_the_defaults():
    assert {load(id).ruleset for id in ("gettysburg", "first-day", "second-day")} == {Ruleset()}


def test_a_games_readings_go_with_its_saves_and_views():
    game = Game.new(1, scenario="second-day", readings=OTHERS)
    for _ in random_play(game, random.Random(1), pick=brawl):
        pass
    view = Game.loads(game.dumps()).view("union")
    assert view["readings"] == OTHERS
    assert Game.imagine(view).view("union") == Game.imagine(view, scenario=load("second-day")).view("union") == view


def test_a_new_game_may_overrule_its_scenarios_file():
    scenario = parse("extends = 'gettysburg'\n[readings]\nRidge-Cap = 'Bonus'\nbombardment = 'pooled'")
    game = Game.new(scenario=scenario, readings={"Bombardment": "by position"})
    assert (scenario.ruleset.bombardment, game.scenario.ruleset) == ("pooled", Ruleset(ridge_cap="bonus"))


@pytest.mark.parametrize(
    ("readings", "cause"),
    [
        ({"ridge": "bonus"}, "choose from .*ridge_cap"),
        ({"retreat": True}, "mandatory or exempt"),
        (["pooled"], "a dict"),
    ],
)
def test_an_unknown_reading_is_refused(readings, cause):
    with pytest.raises(ValueError, match=cause):
        Game.new(readings=readings)


def test_an_unknown_reading_in_a_file_is_a_fault():
    with pytest.raises(ScenarioError, match=r'readings\.bombardment: .* did you mean "pooled"'):
        parse("extends = 'gettysburg'\nreadings.bombardment = 'poled'")
