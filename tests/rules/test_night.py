"""Rule 12."""

from gettysburg import Side
from gettysburg.rules.queries.attacking import is_qualified
from gettysburg.rules.refusals import Why
from gettysburg.rules.steps import Routine, Step
from tests.support.battle import Battle, facing

APART = {"heth-1": "e9>e8", "sykes-1": "i2>i3"}
TO_COME = [(2, 5, "slocum", "south"), (2, 6, "howard", "south")]
THREE = {**APART, "buford-1": "h3>h4", "sykes-2": "g3>g4"}


def night(blocks=APART, **settings):
    return Battle(blocks, **{"night": True, "day": 2, "step": Routine.START_PHASE} | settings)


def first_night(blocks=THREE, **settings):
    return night(blocks, day=1, side="union", **settings)


def test_12_1_attack_cannot_be_declared_for_the_night_but_can_for_the_dawn():
    assert Battle(APART, hour=19, confederate=["march"]).do("done").refusal("order attack") is Why.NO_ATTACK_AT_NIGHT
    assert night(confederate=["any-1"]).skip_to(Step.ORDERS).allows("order attack")


def test_12_1_a_night_is_four_hours_for_moves_with_no_choice_draw_or_objective_moves():
    battle = Battle(APART, day=2, hour=19, step=Routine.END_TURN, first="confederate", received=(0, 2))
    assert (battle.state.clock.night, battle.step, battle.army("confederate").tray) == (True, Step.MARCHES, [])
    assert battle.do("march heth-1").allows("to e3>e2") and not battle.allows("to e2>e1")
    battle.do("to e8>e7", "order hold", "done", "order hold")
    assert (battle.state.clock.day, battle.state.clock.hour, battle.step) == (3, 5, Step.MARCHES)


def test_12_2_a_withdraw_at_dusk_is_paid_at_night_before_the_old_stack_comes_back():
    battle = Battle(APART, day=2, hour=18, confederate=["any-1", "any-2", "march"], first="confederate")
    battle.do("done", "order withdraw", "return any-1", "return any-2", "done", "done", "order hold")
    army = battle.skip_to(Step.ORDERS).do("order withdraw").army("confederate")
    assert (army.returned, len(army.tray)) == (["any-1", "any-2"], 2)
    battle.skip_to(Step.NIGHT_WITHDRAW).do("return march", "done")
    assert army.returned == ["march"]
    assert len(army.tray) == 3 and {"any-1", "any-2"} <= set(army.tray)


def test_12_3_field_works_go_one_to_a_held_position_facing_as_its_blocks_do():
    battle = night({**APART, "hood-1": "c8>c7"}, confederate=["march", "march"]).do("done", "works e9>e8")
    assert [(works.position, works.front) for works in battle.state.works] == [facing("e9>e8")]
    assert battle.refusal("works e9>e8") is Why.WORKS_THERE
    assert battle.refusal("works i2>i3") is Why.NOT_YOUR_POSITION


def test_12_3_a_player_with_no_works_token_is_still_asked():
    assert night(confederate=["any-1"]).do("done").step is Step.FIELD_WORKS


def test_12_3_the_tray_is_cut_to_its_limit_and_the_rest_goes_to_the_pool():
    battle = night(confederate=["march"] * 10).do("done", "done", "return march", "return march")
    army = battle.army("confederate")
    assert (len(army.tray), army.returned, army.pool.count("march"), battle.step) == (8, [], 2, Step.ORDERS)


def test_12_4_the_union_removes_two_full_blocks():
    battle = first_night({**THREE, "sykes-3": "f3>f4"}, reduced={"sykes-2": 2}, arrivals=TO_COME).do("choose remove")
    assert battle.refusal("remove sykes-2") is Why.NOT_FULL
    battle.do("remove buford-1", "remove sykes-1")
    assert (battle.where("buford-1"), battle.where("sykes-1"), battle.step) == ("removed", "removed", Step.MARCHES)


def test_12_4_or_forgoes_its_next_three_choosing_within_a_command():
    battle = first_night(arrivals=TO_COME).do("choose forgo").skip_to(Step.FORGO)
    assert (battle.where("slocum-1"), battle.where("slocum-2")) == ("forgone", "forgone")
    assert battle.refusal("forgo sykes-1") is Why.NOT_NEXT
    battle.do("forgo howard-2")
    assert [battle.where(f"howard-{n}") for n in (1, 2, 3)] == ["waiting", "forgone", "waiting"]


def test_12_4_waiting_blocks_are_forgone_first():
    battle = Battle(THREE, side="union", hour=19, arrivals=[(1, 19, "slocum", "south"), TO_COME[1]])
    battle.skip_to(Step.NIGHT_CHOICE).do("choose forgo")
    assert (battle.where("slocum-1"), battle.where("slocum-2"), battle.army("union").to_forgo) == ("forgone",) * 2 + (
        1,
    )


def test_12_4_a_forgone_block_keeps_its_command_from_having_arrived():
    late = [(3, 5, "reynolds", "south"), (3, 6, "sedgwick", "south")]
    battle = first_night(arrivals=TO_COME + late).do("choose forgo").skip_to(Step.FORGO).do("forgo howard-2")
    battle.do("field howard-1", "to a1>a2", "field howard-3", "to a1>a2")
    assert not is_qualified(battle.state, Side.UNION, "reserve-2")


def test_12_4_only_a_choice_that_can_be_paid_in_full_or_else_all_that_are_left():
    assert first_night(arrivals=TO_COME[:1]).step is Step.REMOVE
    assert first_night(APART, arrivals=TO_COME).army("union").to_forgo == 3
    assert first_night(APART, arrivals=TO_COME[:1]).army("union").to_forgo == 2


def test_12_4_there_is_no_choice_on_the_second_night():
    assert night(THREE, side="union").step is Step.MARCHES
