"""Rules 8.1 to 8.6: declaring an attack, and placing its artillery."""

import pytest

from gettysburg import Side
from gettysburg.rules.queries.attacking import is_qualified
from gettysburg.rules.refusals import Why
from gettysburg.rules.steps import Step
from tests.support.battle import Battle

FACING_OFF = {"heth-1": "e6>e5", "sykes-1": "e4>e5"}
FRONTAL = "column e6>e5 e4>e5 e5"


def attack(blocks=FACING_OFF, confederate=("march",) * 4, **settings):
    return Battle(blocks, order="attack", confederate=confederate, **settings)


def test_8_1_attacks_are_legal_only_under_attack():
    assert attack().allows(FRONTAL)
    assert Battle(FACING_OFF, confederate=["march"]).refusal(FRONTAL) is Why.NOT_ASKED


def test_8_1_no_attack_under_attack_costs_half_the_tray_rounded_up():
    battle = attack(confederate=["march"] * 5).do("done")
    assert (battle.step, battle.state.due) == (Step.NO_ATTACK, 3)


def test_8_1_unless_the_opponent_attacked_or_withdrew_in_his_latest_phase():
    blocks = {**FACING_OFF, "buford-1": "d5>e5"}
    battle = Battle(blocks, side="union", enemy_order="attack", confederate=["march"] * 4)
    battle.do("withdraw buford-1", "to b5>c5", "done", "order hold", "done")
    assert (battle.step, len(battle.army("confederate").tray)) == (Step.MARCHES, 4)
    battle.do("done", "order attack", "done", "order hold", "done")
    assert battle.step is Step.NO_ATTACK


def test_8_1_a_position_is_a_target_once_in_a_phase():
    battle = attack({**FACING_OFF, "hood-1": "d5>e5", "sykes-2": "f5>e5"}, steep=["e4>e5"])
    battle.do(FRONTAL, "declare", "commit march", "to e7>e6")
    assert battle.refusal("column d5>e5 e4>e5 e5") is Why.ALREADY_ATTACKED


def test_8_2_the_leader_needs_strength_2_and_is_chosen_in_secret():
    assert attack(reduced={"heth-1": 1}).refusal(FRONTAL) is Why.NO_LEADER
    battle = attack({**FACING_OFF, "heth-2": "e6>e5"}, reduced={"heth-2": 1}).do(FRONTAL)
    assert battle.refusal("lead heth-2") is Why.WEAK_LEADER
    battle.do("lead heth-1", "add heth-2", "declare")
    assert not any(block["leader"] for block in battle.game.view("union")["armies"]["confederate"]["blocks"])


def test_8_2_each_block_needs_a_token():
    battle = attack({**FACING_OFF, "heth-2": "e6>e5"}, confederate=["march"]).do(FRONTAL, "lead heth-1")
    assert battle.refusal("add heth-2") is Why.TOO_FEW_TOKENS


@pytest.mark.parametrize("most", [1, 2, 3])
def test_8_2_a_scenario_says_how_many_blocks_a_column_may_have(most):
    stack = ["heth-1", "heth-2", "hood-1"]
    battle = attack(FACING_OFF | dict.fromkeys(stack, "e6>e5"), numbers={"column": most}).do(FRONTAL, "lead heth-1")
    while adding := [action for action in map(str, battle.game.legal_actions()) if action.startswith("add")]:
        battle.do(adding[0])
    battle.do("declare")
    assert [column["blocks"] for column in battle.events("attack-declared")[0].columns] == [most]


def test_8_2_a_column_is_unmoved_blocks_of_one_position():
    battle = attack({**FACING_OFF, "hood-1": "d5>e5"}).do(FRONTAL)
    assert battle.refusal("add hood-1") is Why.OTHER_POSITION
    assert battle.refusal("add heth-1") is Why.ALREADY_MOVED


def test_8_2_a_route_is_two_steps_through_fire_but_past_no_enemy_and_woods_take_both():
    blocks = {"heth-1": "e7>e6", "sykes-1": "e4>e5", "sykes-2": "d6>e6"}
    assert attack(blocks).allows("column e7>e6 e4>e5 e6 e5")
    assert attack(blocks, obstructed=["e5"]).refusal("column e7>e6 e4>e5 e6 e5") is Why.NO_ROUTE
    assert attack(blocks, obstructed=["e6"]).allows("column e7>e6 d6>e6 e6")
    assert attack({**blocks, "sykes-3": "e5>e6"}).refusal("column e7>e6 e4>e5 e6 e5") is Why.NO_ROUTE


def test_8_2_a_column_cannot_wheel_round_a_flank_into_the_rear():
    blocks = {"sykes-1": "e4>e5", "heth-1": "d5>d4", "heth-2": "f4>e4", "hood-1": "e2>e3", "hood-2": "c5>d5"}
    battle = Battle(blocks, order="attack", confederate=["march"])
    assert battle.refusal("column d5>d4 e4>e5 d4 e4") is Why.WHEELS
    assert battle.allows("column f4>e4 e4>e5 e4"), "it already stands on the flank"
    assert battle.allows("column e2>e3 e4>e5 e3 e4"), "it comes from straight behind"
    assert battle.allows("column c5>d5 e4>e5 d5 e5"), "it wheels into the front"
    wheeling = Battle(blocks, order="attack", confederate=["march"], readings={"wheeling": "allowed"})
    assert wheeling.allows("column d5>d4 e4>e5 d4 e4")


def test_8_2_two_columns_need_targets_that_share_an_end():
    line = {"sykes-2": "f4>f5", "sykes-3": "g4>g5", "hood-1": "f6>f5", "hood-2": "g6>g5"}
    battle = attack(FACING_OFF | line).do(FRONTAL)
    assert battle.refusal("column g6>g5 g4>g5 g5") is Why.TARGETS_APART
    assert battle.do("column f6>f5 f4>f5 f5").refusal("column g6>g5 g4>g5 g5") is Why.TWO_COLUMNS


def test_8_2_both_columns_may_start_from_one_position():
    battle = attack({**FACING_OFF, "heth-2": "e6>e5", "sykes-2": "d5>e5"}).do(FRONTAL, "lead heth-1")
    battle.do("column e6>e5 d5>e5 e5", "declare")
    assert [column["blocks"] for column in battle.events("attack-declared")[0].columns] == [1, 1]


@pytest.mark.parametrize(
    ("token", "on_map", "to_come", "qualified"),
    [
        ("any-1", ["heth-1"], [], True),
        ("heth-1", ["heth-1", "hood-1"], [], False),
        ("heth-1", ["heth-1", "heth-2"], [], True),
        ("hill-2", ["heth-1", "heth-2", "hood-1"], [], False),
        ("hill-2", ["heth-1", "heth-2", "pender-1"], ["anderson"], True),
        ("reserve-2", ["sykes-1", "sykes-2"], [], False),
        ("reserve-2", ["sykes-1", "sykes-2", "buford-1"], ["reynolds", "hancock", "sickles"], True),
        ("reserve-2", ["sykes-1", "sykes-2", "buford-1"], ["reynolds", "hancock", "sickles", "slocum"], False),
    ],
)
def test_8_3_qualified_artillery(token, on_map, to_come, qualified):
    side, entry = (Side.UNION, "south") if token.startswith("reserve") else (Side.CONFEDERATE, "north")
    blocks = {"early-1": "a8>a7"} if side is Side.UNION else {"howard-1": "a2>a3"}
    blocks |= {unit: f"{file}5>{file}6" for unit, file in zip(on_map, "def", strict=False)}
    battle = Battle(blocks, arrivals=[(2, 5 + n, command, entry) for n, command in enumerate(to_come)])
    assert is_qualified(battle.state, side, token) is qualified


def test_8_3_a_corps_needs_all_the_blocks_of_two_commands_to_have_entered():
    arrivals = [(1, 12, "pender", "north"), (2, 5, "anderson", "north")]
    battle = Battle({**FACING_OFF, "heth-2": "e6>e5"}, arrivals=arrivals).do("field pender-1", "to a9>a8")
    assert not is_qualified(battle.state, Side.CONFEDERATE, "hill-2")
    assert is_qualified(battle.do("field pender-2", "to a9>a8").state, Side.CONFEDERATE, "hill-2")


def test_8_4_at_most_two_qualified_matching_tokens_on_a_position_whose_fire_is_crossed():
    blocks = {**FACING_OFF, "howard-1": "f5>e5", "howard-2": "a2>a3"}
    tray = ["any-1", "any-1", "any-2", "howard-1", "sykes-1", "march"]
    battle = attack(blocks, union=tray).do(FRONTAL, "declare")
    assert battle.refusal("place any-1 a2>a3") is Why.FIRE_NOT_CROSSED
    assert battle.refusal("place howard-1 e4>e5") is Why.NO_MATCHING_BLOCK
    assert battle.refusal("place sykes-1 e4>e5") is Why.NOT_QUALIFIED
    assert battle.refusal("place march e4>e5") is Why.NOT_ARTILLERY
    battle.do("place any-1 e4>e5", "place any-1 e4>e5")
    assert battle.refusal("place any-2 e4>e5") is Why.TWO_TOKENS
    assert battle.allows("place howard-1 f5>e5")


def test_8_4_a_target_attacked_from_its_rear_places_nothing():
    blocks = {"heth-1": "e6>e5", "sykes-1": "e5>e4", "sykes-2": "f5>e5"}
    battle = attack(blocks, union=["any-1"]).do(FRONTAL, "declare")
    assert battle.refusal("place any-1 e4>e5") is Why.ATTACKED_FROM_REAR


def test_8_4_a_defender_with_no_usable_token_is_still_asked():
    battle = attack(union=["march"]).do(FRONTAL, "declare")
    assert (battle.game.to_act, list(map(str, battle.game.legal_actions()))) == ("union", ["done"])


def test_8_5_the_attacker_commits_a_token_for_each_block_and_places_those_that_bear():
    blocks = {**FACING_OFF, "heth-2": "e6>e5", "hood-1": "a8>a7"}
    battle = attack(blocks, confederate=["any-1", "any-2", "march"]).do(FRONTAL, "lead heth-1", "add heth-2", "declare")
    assert battle.refusal("place any-1 a8>a7") is Why.NO_TARGET_IN_SIGHT
    assert battle.refusal("done") is Why.NOT_ASKED
    battle.do("place any-1 e6>e5", "commit march")
    assert sorted(battle.army("confederate").spent) == ["any-1", "march"]


def test_8_5_a_position_may_bear_on_defensive_artillery_instead():
    blocks = {**FACING_OFF, "sykes-2": "f5>e5", "hood-1": "g5>f5"}
    quiet = attack(blocks, confederate=["any-1"], union=["any-1"]).do(FRONTAL, "declare", "done")
    assert quiet.refusal("place any-1 g5>f5") is Why.NO_TARGET_IN_SIGHT
    firing = attack(blocks, confederate=["any-1"], union=["any-1"]).do(FRONTAL, "declare", "place any-1 f5>e5")
    assert firing.allows("place any-1 g5>f5")


def test_8_6_tokens_lie_face_down_until_all_are_revealed():
    battle = attack(confederate=["any-1", "march"], union=["any-2"]).do(FRONTAL, "declare", "place any-2 e4>e5")
    assert [gun["token"] for gun in battle.game.view("confederate")["attack"]["guns"]] == [None]
    assert "any-2" not in str(battle.game.log("confederate"))
    battle.do("place any-1 e6>e5")
    (revealed,) = [event for event in battle.game.log("spectator") if event["kind"] == "artillery-revealed"]
    assert [battery["tokens"] for battery in revealed["batteries"]] == [["any-2"], ["any-1"]]


def test_8_6_a_revealed_token_tells_what_the_only_block_on_its_position_belongs_to():
    battle = attack({**FACING_OFF, "howard-1": "f5>e5", "howard-2": "a2>a3", "sykes-2": "a2>a3"}, union=["howard-1"])
    battle.block("howard-1").commands = battle.block("sykes-2").commands = ("howard", "sykes")
    battle.do(FRONTAL, "declare", "place howard-1 f5>e5", "commit march")
    assert battle.block("howard-1").commands == ("howard",)
