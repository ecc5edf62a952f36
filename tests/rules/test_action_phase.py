"""Rule 7."""

from gettysburg.rules.refusals import Why
from gettysburg.rules.steps import Routine, Step
from tests.support.battle import Battle

APART = {"heth-1": "e9>e8", "sykes-1": "e1>e2"}
FACING_OFF = {"heth-1": "e6>e5", "sykes-1": "e4>e5"}
BEATEN = {"blocks": {"heth-1": "e5>e4", "sykes-1": "e4>e5"}, "beaten": ["sykes-1"], "side": "union"}


def test_7_1_withdrawals_attacks_reinforcements_marches_orders():
    battle = Battle(
        {"buford-1": "e4>e5", "sykes-1": "d5>e5", "heth-1": "e6>e5"},
        side="union",
        order="attack",
        union=["march"],
        arrivals=[(1, 12, "slocum", "south")],
        step=Routine.DRAW,
    )
    steps = []
    while battle.step != Step.ORDERS:
        steps.append(battle.step)
        battle.do("done")
    assert steps == [Step.WITHDRAWALS, Step.ATTACKS, Step.REINFORCEMENTS, Step.MARCHES]


def test_7_2_draw_a_token_an_hour_and_none_under_attack():
    assert len(Battle(APART, hours=3, step=Routine.DRAW).army("confederate").tray) == 3
    assert Battle(APART, order="attack", step=Routine.DRAW).army("confederate").tray == []


def test_7_3_a_block_makes_one_move():
    battle = Battle({**APART, "hood-1": "a8>a7"}).do("march heth-1", "to e8>e7")
    assert battle.refusal("march heth-1") is Why.ALREADY_MOVED
    battle = Battle({**FACING_OFF, "hood-1": "a8>a7"}, order="withdraw").do("withdraw heth-1", "to e8>e7")
    assert battle.refusal("march heth-1") is Why.ALREADY_MOVED


def test_7_3_in_a_long_turn_a_block_may_march_after_withdrawing_with_an_hour_less():
    battle = Battle(FACING_OFF, order="withdraw", hours=2, first="confederate")
    battle.do("withdraw heth-1", "to e8>e7", "march heth-1")
    assert battle.allows("to c8>b8")
    assert battle.refusal("to b8>a8") is Why.MARCH_TOO_FAR


def test_7_3_a_block_that_entered_counts_only_the_hours_after_its_entry():
    battle = Battle({"sykes-1": "e1>e2"}, hours=3, first="confederate", arrivals=[(1, 13, "heth", "north")])
    battle.do("road heth-1", "to a6>a5", "road heth-2", "to a6>a5", "march heth-1")
    assert battle.allows("to c6>d6") and not battle.allows("to d6>e6")
    battle.do("to c6>d6", "march heth-2")
    assert battle.allows("to b6>c6") and not battle.allows("to c6>d6")


def test_7_4_a_withdrawal_is_2_steps_or_4_under_withdraw_whatever_the_terrain():
    blocks = {"heth-1": "e7>e6", "sykes-1": "e6>e7"}
    held = Battle(blocks, side="union", beaten=["sykes-1"], obstructed=["e6", "e5"])
    assert held.allows("to e4>e5")
    assert held.refusal("to e3>e4") is Why.WITHDRAWAL_TOO_FAR
    withdrawn = Battle(blocks, side="union", beaten=["sykes-1"], order="withdraw")
    assert withdrawn.allows("to e2>e3") and not withdrawn.allows("to e1>e2")


def test_7_4_a_block_still_adjacent_afterwards_takes_a_reduction():
    assert Battle(**BEATEN).do("to e3>e4").block("sykes-1").reduced
    assert not Battle(**BEATEN).do("to e2>e3").block("sykes-1").reduced


def test_7_5_a_beaten_block_must_withdraw():
    battle = Battle({**BEATEN["blocks"], "sykes-2": "e4>e5"}, side="union", beaten=["sykes-1", "sykes-2"])
    assert battle.refusal("done") is Why.MUST_WITHDRAW
    assert battle.refusal("abandon sykes-1") is Why.CAN_WITHDRAW


def test_7_5_engaged_cavalry_may_withdraw_under_any_order_and_infantry_under_withdraw():
    blocks = {**FACING_OFF, "buford-1": "e4>e5", "buford-2": "a2>a3"}
    battle = Battle(blocks, side="union")
    assert battle.allows("withdraw buford-1")
    assert battle.refusal("withdraw buford-2") is Why.NOT_ENGAGED
    assert battle.refusal("withdraw sykes-1") is Why.NEEDS_WITHDRAW_ORDER
    assert Battle(blocks, side="union", order="withdraw").allows("withdraw sykes-1")


def test_7_6_the_first_step_crosses_the_rear_and_the_block_ends_facing_the_last_area_crossed():
    battle = Battle(**BEATEN)
    assert battle.refusal("to e5>e6") is Why.REAR_FIRST
    assert battle.refusal("to e3>e2") is Why.FACING_OF_WITHDRAWAL


def test_7_6_a_withdrawing_block_that_joins_friends_faces_as_they_do():
    battle = Battle({**BEATEN["blocks"], "slocum-1": "e3>e2"}, side="union", beaten=["sykes-1"])
    assert battle.allows("to e3>e2") and not battle.allows("to e2>e3")


def test_7_6_no_later_step_crosses_an_area_that_borders_the_enemy():
    battle = Battle({**BEATEN["blocks"], "hood-1": "d3>e3"}, side="union", beaten=["sykes-1"])
    assert battle.refusal("to e2>e3") is Why.PASSES_ENEMY


def test_7_6_a_block_with_nowhere_to_go_is_eliminated():
    ring = {"hood-1": "e3>e4", "hood-2": "d4>e4", "heth-2": "f4>e4", "slocum-1": "a2>a3"}
    battle = Battle(BEATEN["blocks"] | ring, side="union", beaten=["sykes-1"])
    assert battle.where("sykes-1") == "eliminated"
    assert battle.state.phase.mandatory_withdrawal and len(battle.events("trapped")) == 1


def test_7_6_a_voluntary_withdrawal_goes_no_nearer_the_enemy_nor_to_his_objective():
    battle = Battle({**FACING_OFF, "sykes-2": "g8>g9"}, order="withdraw", objectives=["d8"]).do("withdraw heth-1")
    assert battle.allows("to e8>e7")
    assert battle.refusal("to f8>e8") is battle.refusal("to d8>e8") is Why.TOWARD_ENEMY


def test_7_7_every_phase_ends_with_a_public_order_and_attack_needs_a_token():
    assert Battle(APART).do("done").refusal("order attack") is Why.ATTACK_NEEDS_TOKEN
    battle = Battle(APART, confederate=["march"]).do("done", "order attack")
    assert battle.game.view("union")["armies"]["confederate"]["order"] == "attack"


def test_7_8_withdraw_costs_at_least_half_the_tray_each_time():
    battle = Battle(APART, order="withdraw", confederate=["march"] * 5).do("done", "order withdraw")
    battle.do("return march", "return march")
    assert battle.refusal("done") is Why.TOKENS_OWED
    battle.do("return march", "return march", "done")
    assert battle.army("confederate").returned == ["march"] * 4


def test_7_9_hold_after_a_mandatory_withdrawal_costs_two_tokens():
    battle = Battle(**BEATEN, union=["any-1", "any-2", "march"]).do("to e2>e3", "order hold")
    assert (battle.step, battle.state.due) == (Step.PAY_HOLD, 2)
    battle.do("return march", "return any-1")
    assert battle.army("union").tray == ["any-2"]


def test_7_9_a_voluntary_withdrawal_leaves_hold_free():
    battle = Battle({"heth-1": "e6>e5", "buford-1": "e4>e5"}, side="union", union=["any-1", "any-2"])
    battle.do("withdraw buford-1", "to e2>e3", "order hold")
    assert battle.army("union").returned == []
