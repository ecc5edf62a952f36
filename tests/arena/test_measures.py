from dataclasses import replace

import pytest

from gettysburg import Game
from gettysburg.arena.measures import distance_to_line, measure, total
from gettysburg.rules.steps import Step
from gettysburg.scenario.loading import load
from tests.support.battle import Battle, area, position
from tests.support.playing import brawl, finished

RESERVES = {"pender-1": "a8>a7", "pender-2": "a8>a7", "sykes-2": "i2>i3", "sykes-3": "i2>i3"}
FACING = {"heth-1": "e6>e5", "sykes-1": "e4>e5"}
FRONTAL = ("column e6>e5 e4>e5 e5", "declare")


def ended(battle):
    battle.game.resign(battle.game.to_act.enemy if not battle.game.can_undo else battle.game.to_act)
    return measure(battle.game)


def attack(blocks=FACING, token="march", **settings):
    return Battle(RESERVES | blocks, order="attack", confederate=[token], **settings)


def named(scenario, **names):
    areas = list(scenario.board.areas)
    for name, place in names.items():
        areas[area(place)] = replace(areas[area(place)], name=name)
    return replace(scenario, board=replace(scenario.board, areas=tuple(areas)))


def test_a_lone_block_attacks_up_a_steep_slope():
    battle = attack(steep=["e4>e5"], day=2).do(*FRONTAL, "commit march")
    measures = ended(battle)
    assert measures.combats == [(position("e4>e5"), False, True, False)]
    scenario = named(battle.game.scenario, West="a4", East="i4", North="e8")
    shape = total([measures], scenario, ["west", "East"])
    assert shape["attacks_by_lone_block"] == shape["attacks_near_line"] == {"count": 1, "of": 1, "rate": 1}
    assert shape["attacks_with_artillery_hit"]["count"] == 0
    assert list(shape["steep_places"].values()) == [1]
    assert total([measures], scenario, ["North"])["attacks_near_line"] == {"count": 0, "of": 1, "rate": 0}
    with pytest.raises(ValueError, match='no place "Nort"; did you mean "North"'):
        total([measures], scenario, ["Nort"])


@pytest.mark.parametrize(("defender", "from_rear", "changed"), [("e4>e5", False, True), ("e5>e4", True, False)])
def test_guns_change_a_combat_only_if_it_was_not_decided_without_them(defender, from_rear, changed):
    battle = attack({**FACING, "sykes-1": defender}, "hill-3").do(*FRONTAL, "place hill-3 e6>e5")
    measures = ended(battle)
    assert measures.attacks[0].artillery_hit
    assert measures.combats == [(position("e4>e5"), from_rear, False, changed)]


def test_an_attack_order_that_is_not_used_is_counted():
    measures = ended(attack().skip_to(Step.ORDERS))
    assert (measures.unused_attack_orders, measures.penalised_attack_orders, measures.attacks) == (1, 1, [])


@pytest.mark.parametrize(("day", "hour", "counted"), [(2, 12, (5, 7)), (2, 11, (0, 0)), (1, 12, (0, 0))])
def test_the_largest_body_is_a_chain_of_near_positions_at_noon_of_day_2(day, hour, counted):
    chain = {"heth-1": "c7>c6", "heth-2": "d7>d6", "hood-1": "e7>e6", "hood-2": "g7>g6"}
    measures = ended(Battle(chain | {"sykes-1": "b2>b3", "sykes-2": "h2>h3", "sykes-3": "h2>h3"}, day=day, hour=hour))
    assert (measures.in_largest_body, measures.blocks_at_noon) == counted


@pytest.mark.parametrize(("marker", "near"), [("h5", 1), ("g5", 0)])
def test_a_marker_next_to_a_rim_area_is_near_the_rim(marker, near):
    battle = Battle(RESERVES, objectives=[marker])
    shape = total([ended(battle)], named(battle.game.scenario, Knoll=marker))
    assert (shape["marker_near_rim"]["count"], shape["marker_places"], shape["line"]) == (near, {"Knoll": 1}, [])


def test_a_saved_game_measures_as_it_did_when_played():
    game = finished(1, pick=brawl, scenario="second-day")
    measures = measure(game)
    assert measure(Game.loads(game.dumps())) == measures
    assert 0 < measures.eliminated < measures.blocks <= len(game.scenario.units)
    assert total([measures], load("second-day"))["line"][-1] == "Little Round Top"
    with pytest.raises(ValueError, match="finished"):
        measure(Game.new(1))


def test_the_distance_to_a_line_is_to_its_nearest_stretch_or_end():
    line = [(0, 0), (10, 0), (10, 10)]
    assert [distance_to_line(point, line) for point in [(5, -2), (13, 5), (-3, -4)]] == pytest.approx([2, 3, 5])
