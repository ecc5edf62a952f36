"""Who takes an objective, and when (11.1, 11.4, 11.5), and how a player learns why he does not."""

import pytest

from gettysburg.rules.steps import Step
from gettysburg.text.log import sentence
from tests.support.battle import Battle, area

APART = {"heth-1": "e9>e8", "sykes-1": "a2>a3"}
ON_E5 = {"heth-1": "e6>e5", "sykes-1": "a2>a3"}
ON_A5 = {"heth-1": "a6>a5"}
"""The north road starts at a9 and the east road at i9."""


def at_orders(blocks, **settings):
    return Battle(blocks, **{"step": Step.ORDERS, "objectives": ["e5"]} | settings)


def control(blocks, **settings):
    return at_orders(blocks, **settings).do("order hold").state.objectives[0].control


@pytest.mark.parametrize(
    ("union", "by_border", "by_fire"),
    [
        ("a2>a3", "confederate", "confederate"),
        ("e5>e4", "union", "union"),
        ("e3>e4", "confederate", "union"),
        ("e4>e3", "confederate", "confederate"),
    ],
)
def test_11_1_an_objective_is_taken_from_its_border_unless_the_enemy_contests_it(union, by_border, by_fire):
    blocks = {**ON_E5, "sykes-1": union}
    assert [control(blocks, readings={"contesting": each}) for each in ("border", "fire")] == [by_border, by_fire]


def test_11_1_control_stays_until_it_is_taken():
    assert control(APART, side="union", taken={"e5": 0}) == "confederate"
    battle = at_orders({**APART, "sykes-1": "e4>e5"}, side="union", taken={"e5": 1}).do("order hold")
    assert (battle.state.objectives[0].control, battle.state.objectives[0].held) == ("union", 0)


@pytest.mark.parametrize(("reading", "side"), [("border", "union"), ("fire", "confederate")])
def test_11_1_six_blocks_round_an_objective_take_it_despite_a_distant_field_of_fire(reading, side):
    six = {f"{command}-{n}": post for command, post in [("sykes", "e4>e5"), ("howard", "d5>e5")] for n in (1, 2, 3)}
    settings = {"side": "union", "taken": {"e5": 0}, "readings": {"contesting": reading}}
    assert control({**six, "heth-1": "e7>e6"}, **settings) == side


def test_11_1_a_beaten_block_neither_takes_nor_contests():
    assert control({**ON_E5, "sykes-1": "e4>e5"}, beaten=["sykes-1"]) == "confederate"
    assert control(ON_E5, beaten=["heth-1"]) == "union"


@pytest.mark.parametrize(
    ("union", "side"),
    [
        ({"sykes-1": "a1>a2"}, "confederate"),
        ({"sykes-1": "b7>a7"}, "confederate"),  # The way to the east road is still open.
        ({"sykes-1": "b7>a7", "sykes-2": "c6>c5", "sykes-3": "c8>c7", "howard-1": "d9>c9"}, "union"),
        ({"sykes-1": "c7>b7", "sykes-2": "c6>c5"}, "union"),  # Its fire cuts a7.
        ({"sykes-1": "b7>c7", "sykes-2": "c6>c5"}, "confederate"),  # Facing away, it cuts b7 and leaves a7.
    ],
)
def test_11_4_the_confederates_need_a_road_home_clear_of_blocks_and_fire(union, side):
    assert control(ON_A5 | union, objectives=["a5"]) == side
    assert control(ON_A5 | union, objectives=["a5"], readings={"road_home": "waived"}) == "confederate"


def test_11_4_a_long_way_round_is_no_road_home():
    wall = {"sykes-1": "a7>b7", "sykes-2": "c6>b6", "sykes-3": "c5>d5"}
    battle = at_orders(ON_A5 | wall, objectives=["a5"]).do("order hold")
    assert [each.cause for each in battle.events("objective-not-taken")] == ["no-road-home"]


def test_11_4_the_union_needs_no_road_home_and_the_confederates_none_to_keep_an_objective():
    cut_off = {"sykes-1": "a4>a5", "heth-1": "a3>b3", "heth-2": "b4>b5", "hood-1": "a7>b7"}
    assert control(cut_off, side="union", objectives=["a5"], taken={"a5": 0}) == "union"
    cut = {"sykes-1": "c7>b7", "sykes-2": "c6>c5"}
    assert control(ON_A5 | cut, objectives=["a5"], taken={"a5": 0}) == "confederate"


@pytest.mark.parametrize(
    ("reading", "settings", "side"),
    [
        ("own-phase", {}, "confederate"),
        ("own-phase", {"order": "withdraw"}, "union"),
        ("own-phase", {"side": "union"}, "union"),
        ("any-phase", {"order": "withdraw"}, "confederate"),
        ("any-phase", {"side": "union"}, "confederate"),
    ],
)
def test_11_5_in_whose_phase_and_under_what_order_an_objective_is_taken(reading, settings, side):
    assert control(ON_E5, readings={"capture": reading}, **settings) == side


def test_11_5_it_is_the_order_of_this_turn_that_counts():
    assert at_orders(ON_E5).do("order withdraw").state.objectives[0].control == "confederate"


@pytest.mark.parametrize(("reading", "winner"), [("own-phase", "union"), ("any-phase", "confederate")])
def test_11_5_a_last_turn_withdraw_gives_two_phases_running_but_cannot_steal_the_game(reading, winner):
    blocks = {"heth-1": "e9>e8", "sykes-1": "a2>a3"}
    battle = Battle(blocks, day=3, hour=18, objectives=["e5"], readings={"capture": reading})
    battle.do("march heth-1", "to e7>e6", "order withdraw")
    assert (battle.game.to_act, battle.state.clock.hour) == ("confederate", 19)
    battle.skip_to(Step.MARCHES).do("march heth-1", "to e6>e5").skip_to(Step.OVER)
    assert battle.game.outcome.winner == winner


@pytest.mark.parametrize(
    ("union", "order", "cause", "rule", "words"),
    [
        ({"sykes-1": "a4>a5"}, "hold", "contested", "11.1", "an enemy block is on its border"),
        ({"sykes-1": "c7>b7", "sykes-2": "c6>c5"}, "hold", "no-road-home", "11.4", "road home"),
        ({"sykes-1": "a1>a2"}, "withdraw", "withdrawing", "11.5", "under Withdraw"),
    ],
)
def test_a_player_is_told_why_he_does_not_take_an_objective_before_and_after(union, order, cause, rule, words):
    battle = at_orders(ON_A5 | union, objectives=["a5"], order=order)
    for viewer in ("confederate", "union", "spectator"):
        assert battle.game.preview(viewer)["claims"] == [
            {"area": area("a5"), "side": "confederate", "hindrance": cause}
        ]
    (told,) = [each for each in battle.do("order hold").game.log("union") if each["kind"] == "objective-not-taken"]
    assert told["rule"] == rule and words in sentence(told, battle.game.scenario, "en")


def test_a_distant_field_of_fire_is_told_apart_from_a_block_on_the_border():
    battle = at_orders({**ON_E5, "sykes-1": "e3>e4"}, readings={"contesting": "fire"}).do("order hold")
    assert [each.cause for each in battle.events("objective-not-taken")] == ["covered"]


def test_a_claim_that_nothing_hinders_is_shown_until_it_is_taken():
    battle = at_orders(ON_E5)
    assert [each["hindrance"] for each in battle.game.preview("union")["claims"]] == [None]
    assert battle.do("order hold").game.preview("union")["claims"] == []
