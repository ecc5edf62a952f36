"""Rules 9 and 10."""

import pytest

from gettysburg.rules.refusals import Why
from gettysburg.rules.steps import Step
from tests.support.battle import Battle

FAR_OFF = {"sykes-1": "i2>i1"}
HETH = [(1, 12, "heth", "north")]


def test_9_1_each_of_the_turns_tokens_releases_a_command_and_those_who_do_not_enter_wait():
    battle = Battle(FAR_OFF, hours=2, arrivals=[*HETH, (1, 13, "hood", "north"), (1, 14, "early", "east")])
    assert [battle.where(unit) for unit in ("heth-2", "hood-1", "early-1")] == ["waiting", "waiting", "coming"]
    assert battle.refusal("road early-1") is Why.NOT_WAITING
    assert battle.do("done").skip_to(Step.REINFORCEMENTS).allows("road heth-1")


def test_9_2_an_entrys_blocks_come_all_on_the_road_or_all_off_it():
    battle = Battle(FAR_OFF, hours=2, arrivals=[*HETH, (1, 12, "early", "east")]).do("road heth-1", "to a7>a6")
    assert battle.refusal("field heth-2") is Why.ONE_WAY_IN
    assert battle.allows("field early-1")


def test_9_2_one_block_an_hour_passes_by_road_and_none_before_its_token():
    arrivals = [(1, 13, "heth", "north"), (1, 12, "early", "east")]
    battle = Battle(FAR_OFF, hours=2, arrivals=arrivals).do("road heth-1", "to a7>a6", "road early-1", "to i8>i7")
    assert battle.refusal("road heth-2") is Why.ROAD_FULL
    assert battle.allows("road early-2")


def test_9_3_by_road_a_block_goes_any_distance_and_faces_either_way():
    battle = Battle(FAR_OFF, arrivals=HETH).do("road heth-1")
    assert battle.allows("to a6>a5") and battle.allows("to a5>a6")
    assert battle.refusal("to a9>b9") is Why.NOT_ON_ROAD


@pytest.mark.parametrize(
    "settings",
    [{"blocks": {"sykes-1": "a7>a6"}}, {"blocks": {"sykes-1": "c7>b7"}}, {"blocks": FAR_OFF, "objectives": ["a6"]}],
    ids=["enemy", "fire", "objective"],
)
def test_9_3_the_road_is_usable_up_to_the_enemy_his_fire_or_his_objective(settings):
    battle = Battle(**settings, arrivals=HETH).do("road heth-1")
    assert battle.allows("to a8>a7")
    assert battle.refusal("to a6>a5") is Why.ROAD_CUT and not battle.allows("to a7>a6")


@pytest.mark.parametrize(("reading", "reaches"), [("short", False), ("border", True)])
def test_9_3_whether_the_road_leads_onto_an_enemy_objective(reading, reaches):
    battle = Battle(FAR_OFF, objectives=["a7"], arrivals=HETH, readings={"road_end": reading}).do("road heth-1")
    assert battle.allows("to a9>a8") and not battle.allows("to a7>a6")
    assert battle.allows("to a8>a7") is reaches


def test_9_3_fire_on_the_entry_area_does_not_close_the_road_but_a_block_on_it_does():
    assert Battle({"sykes-1": "b9>a9"}, arrivals=HETH).do("road heth-1").allows("to a6>a5")
    assert Battle({"sykes-1": "a8>a9"}, arrivals=HETH).refusal("road heth-1") is Why.ENTRY_BLOCKED


def test_9_4_off_the_road_any_number_enter_onto_the_entry_areas_positions():
    battle = Battle(FAR_OFF, arrivals=HETH).do("field heth-1")
    assert battle.refusal("to a8>a7") is Why.NOT_AT_ENTRY
    battle.do("to a9>b9", "field heth-2", "to a8>a9")
    assert (battle.where("heth-1"), battle.where("heth-2")) == ("a9>b9", "a8>a9")


def test_10_1_a_march_is_two_steps_and_never_crosses_enemy_fire():
    battle = Battle({"heth-1": "e7>e6", "sykes-1": "e4>e5"}).do("march heth-1")
    assert battle.allows("to e9>e8") and battle.allows("to e8>e9")
    assert battle.refusal("to e6>e5") is Why.CROSSES_FIRE
    assert battle.refusal("to c7>b7") is Why.TOO_CLOSE_TO_HURRY
    assert battle.refusal("to e6>e7") is Why.ALREADY_THERE


def test_10_1_a_block_between_two_fires_cannot_march():
    battle = Battle({"heth-1": "e6>e5", "sykes-1": "e4>e5", "sykes-2": "e7>e6"})
    assert battle.refusal("march heth-1") is Why.NOWHERE_TO_MARCH


@pytest.mark.parametrize(("first", "hours", "last"), [("confederate", 1, 3), ("confederate", 3, 5), ("union", 2, 6)])
def test_10_2_a_qualified_block_adds_1_step_an_hour_or_2_for_the_second_player(first, hours, last):
    battle = Battle({"heth-1": "e9>e8", **FAR_OFF}, first=first, hours=hours, objectives=["i5"]).do("march heth-1")
    assert battle.allows(f"to e{9 - last}>e{8 - last}")
    assert battle.refusal(f"to e{8 - last}>e{7 - last}") is Why.MARCH_TOO_FAR


@pytest.mark.parametrize("settings", [{"blocks": {"sykes-1": "e4>e3"}}, {"blocks": FAR_OFF, "objectives": ["e4"]}])
def test_10_2_a_march_that_touches_the_enemy_or_his_objective_is_not_qualified(settings):
    blocks = {"heth-1": "e9>e8", **settings["blocks"]}
    battle = Battle(**settings | {"blocks": blocks}, readings={"hurrying": "unengaged"}).do("march heth-1")
    assert battle.allows("to e6>e5")
    assert battle.refusal("to e5>e4") is Why.TOO_CLOSE_TO_HURRY


@pytest.mark.parametrize(
    ("reading", "furthest", "too_near"), [("distant", "e6>e5", "e5>e4"), ("unengaged", "e5>e4", "e4>e3")]
)
def test_10_2_how_near_to_the_enemy_a_march_is_qualified(reading, furthest, too_near):
    battle = Battle({"heth-1": "e9>e8", "sykes-1": "e3>e2"}, hours=3, readings={"hurrying": reading})
    assert battle.do("march heth-1").allows(f"to {furthest}")
    assert battle.refusal(f"to {too_near}") is Why.TOO_CLOSE_TO_HURRY


def test_10_2_a_block_that_starts_within_two_areas_cannot_hurry_away():
    battle = Battle({"heth-1": "e5>e4", "sykes-1": "e3>e2"}, hours=3).do("march heth-1")
    assert battle.allows("to e7>e6") and battle.refusal("to e8>e7") is Why.TOO_CLOSE_TO_HURRY


def test_10_3_a_march_token_adds_a_step_for_the_next_three_blocks():
    column = dict.fromkeys(["heth-1", "heth-2", "hood-1"], "e9>e8")
    battle = Battle({**column, "hood-2": "f9>f8", **FAR_OFF}, first="confederate", confederate=["march", "march"])
    assert battle.do("spend").refusal("spend") is Why.TOKEN_STILL_WORKING
    for unit in column:
        battle.do(f"march {unit}", "to e5>e4")
    assert battle.army("confederate").spent == ["march"] and battle.allows("spend")
    assert battle.do("march hood-2").refusal("to f5>f4") is Why.MARCH_TOO_FAR


def test_10_3_the_step_lapses_with_the_phase():
    battle = Battle({"heth-1": "e9>e8", **FAR_OFF}, confederate=["march"]).do("spend", "done", "order hold")
    assert battle.state.phase.march_bonus == 0


def test_10_4_under_the_enemys_attack_the_last_engaged_block_cannot_leave():
    blocks = {"heth-1": "e6>e5", "heth-2": "e6>e5", "sykes-1": "e4>e5"}
    battle = Battle(blocks, enemy_order="attack").do("march heth-1", "to e7>e6")
    assert battle.refusal("march heth-2") is Why.PINNED
    assert Battle(blocks).do("march heth-1", "to e7>e6").allows("march heth-2")


def test_10_5_a_positions_blocks_turn_about_together_as_their_march():
    blocks = {"heth-1": "e8>e7", "heth-2": "e8>e7", "hood-1": "e9>e8", **FAR_OFF}
    battle = Battle(blocks).do("turn e8>e7")
    assert battle.where("heth-1") == battle.where("heth-2") == "e7>e8"
    assert battle.refusal("march heth-1") is Why.ALREADY_MOVED
    assert Battle(blocks).do("march hood-1", "to e8>e7").refusal("turn e8>e7") is Why.TURN_TOGETHER


def test_10_5_blocks_that_stand_at_an_enemy_entry_may_turn_about():
    assert Battle({"heth-1": "a2>a1", **FAR_OFF}).allows("turn a2>a1")
