"""The rulings that an owner may change to fit his rulebook, each in all its readings."""

import pytest

from gettysburg import Game
from gettysburg.application.games.presenting import fire, scenario_data
from gettysburg.rules.objectives import bar_to_area
from gettysburg.rules.refusals import Why
from gettysburg.rules.steps import Routine, Step
from gettysburg.scenario.loading import load
from gettysburg.scenario.model import Victory
from gettysburg.text.refusals import refusal
from tests.rules.test_attack_resolution import BARE, FRONTAL, ONE, attack
from tests.support.battle import Battle, area, position

APART = {"heth-1": "e9>e8", "sykes-1": "a2>a3"}


@pytest.mark.parametrize(
    ("reading", "past_friend", "past_enemy"), [("any-block", 0, 0), ("friends", 0, 1), ("nothing", 1, 1)]
)
def test_2_2_what_blocks_a_field_of_fire(reading, past_friend, past_enemy):
    for screen, seen in (("sykes-2", past_friend), ("hood-1", past_enemy)):
        blocks = {"heth-1": "d6>e6", "sykes-1": "e4>e5", screen: "e6>e5"}
        battle = Battle(blocks, readings={"screening": reading}, step=Step.MARCHES)
        shown = battle.game.preview("union")["fire"]
        (own,) = [each for each in shown if each["position"] == position("e4>e5")]
        assert own["extended"] == [area("e6")] * seen
        holders = [{key: each[key] for key in ("side", "position", "front")} for each in shown]
        assert fire(battle.game.scenario, holders)["fire"] == shown, "a replay shows the same"
        assert battle.do("march heth-1").allows("to e6>f6") != seen


@pytest.mark.parametrize(
    ("reading", "who"), [("cavalry", {"buford-1"}), ("any-block", {"buford-1", "sykes-1"}), ("no-one", set())]
)
def test_7_5_who_may_withdraw_without_the_order(reading, who):
    blocks = {"heth-1": "e6>e5", "sykes-1": "e4>e5", "buford-1": "e4>e5"}
    for order, allowed in (("hold", who), ("withdraw", {"buford-1", "sykes-1"})):
        battle = Battle(blocks, side="union", order=order, readings={"withdrawing": reading})
        assert {unit for unit in ("buford-1", "sykes-1") if battle.allows(f"withdraw {unit}")} == allowed


@pytest.mark.parametrize(("reading", "known"), [("cavalry", ("buford",)), ("any-block", ("buford", "sykes"))])
def test_7_5_a_withdrawal_shows_cavalry_only_if_no_one_else_could_make_it(reading, known):
    blocks = {"heth-1": "e6>e5", "sykes-1": "e4>e5", "buford-1": "e4>e5"}
    battle = Battle(blocks, side="union", readings={"withdrawing": reading}).do("withdraw buford-1", "to e2>e3")
    assert battle.block("buford-1").commands == known


@pytest.mark.parametrize(("reading", "afar"), [("engaged", True), ("adjacent", False)])
def test_7_5_how_near_to_the_enemy_a_withdrawal_starts(reading, afar):
    blocks = {"heth-1": "e6>e5", "sykes-1": "e3>e4", "sykes-2": "d5>e5"}
    battle = Battle(blocks, side="union", order="withdraw", readings={"withdrawal_range": reading})
    assert (battle.allows("withdraw sykes-1"), battle.allows("withdraw sykes-2")) == (afar, True)


@pytest.mark.parametrize(
    ("reading", "touching", "opposite"), [("touching", True, False), ("adjacent", True, True), ("single", False, False)]
)
def test_8_2_the_second_column(reading, touching, opposite):
    blocks = {**ONE, "hood-1": "f6>f5", "howard-1": "f4>f5", "early-1": "e2>e3", "howard-2": "e4>e3"}
    battle = attack(blocks, readings={"columns": reading}).do(FRONTAL)
    assert battle.allows("column f6>f5 f4>f5 f5") == touching
    assert battle.allows("column e2>e3 e4>e3 e3") == opposite
    assert not battle.allows(FRONTAL)


@pytest.mark.parametrize(("reading", "why"), [("two-steps", None), ("one-step", Why.NO_ROUTE)])
def test_8_2_how_far_a_column_goes(reading, why):
    battle = attack({**ONE, "hood-1": "e7>e6", "heth-1": "d5>e5"}, readings={"attack_range": reading})
    error = battle.game.why_not(battle.written("column e7>e6 e4>e5 e6 e5"))
    assert (error and error.why) is why and battle.allows("column d5>e5 e4>e5 e5")


@pytest.mark.parametrize(
    ("post", "readings"),
    [("d4>e4", {"facing", "fire", "bordering"}), ("c4>d4", {"fire"}), ("e4>d4", {"bordering"}), ("d4>c4", set())],
)
def test_8_10_what_threatens_a_flank(post, readings):
    for reading in ("facing", "fire", "bordering"):
        battle = attack({**ONE, "hood-1": post}, readings={"flank_threat": reading})
        foreseen = battle.game.preview("confederate")["forecasts"][battle.written(FRONTAL)]["modifiers"]
        assert ("defender-flank" in battle.do(*BARE).modifiers()) == (reading in readings)
        assert ({"name": "defender-flank", "value": 1} in foreseen) == (reading in readings)


def test_10_2_a_march_may_be_qualified_by_its_start_alone():
    blocks = {"heth-1": "e9>e8", "heth-2": "d3>e3", "sykes-1": "e3>e2"}
    battle = Battle(blocks, hours=3, objectives=["e5"], readings={"hurrying": "at-start"})
    assert battle.do("march heth-1").refusal("to e3>e2") is Why.ENEMY_HELD
    battle.do("to e4>e3", "march heth-2")
    assert battle.allows("to c3>b3") and battle.refusal("to b3>a3") is Why.TOO_CLOSE_TO_HURRY


@pytest.mark.parametrize(
    ("reading", "under_hold", "under_attack"),
    [("last-block", 2, 1), ("every-block", 2, 0), ("always", 0, 0), ("never", 2, 2)],
)
def test_10_4_how_many_of_two_engaged_blocks_may_march_off(reading, under_hold, under_attack):
    for order, expected in (("hold", under_hold), ("attack", under_attack)):
        blocks = {**ONE, "heth-2": "e6>e5", "hood-1": "i8>i7"}
        battle, gone = Battle(blocks, enemy_order=order, readings={"pinning": reading}), 0
        for unit in ("heth-1", "heth-2"):
            if battle.allows(f"march {unit}"):
                battle.do(f"march {unit}", "to e8>e7")
                gone += 1
        assert gone == expected


def test_a_refusal_states_the_reading_that_is_played():
    game = Battle(ONE, readings={"pinning": "always"}).game
    assert refusal(game.why_not("march heth-1"), game.scenario, "en") == (
        "In this game: An engaged block leaves its position only by withdrawing or attacking, "
        "whatever the enemy’s order (10.4)."
    )


@pytest.mark.parametrize(
    ("reading", "post", "hindrance"),
    [("border", "e5>e6", None), ("facing", "e5>e6", "facing-away"), ("facing", "e6>e5", None)],
)
def test_11_1_whether_a_block_must_face_the_objective(reading, post, hindrance):
    battle = Battle({**APART, "heth-1": post}, step=Step.ORDERS, objectives=["e5"], readings={"claiming": reading})
    assert battle.game.preview("union")["claims"][0]["hindrance"] == hindrance
    assert battle.do("order hold").state.objectives[0].control == ("union" if hindrance else "confederate")


@pytest.mark.parametrize(
    ("reading", "whys"),
    [
        ("battlefield", [Why.OFF_THE_BATTLEFIELD, Why.ON_THE_RIM, Why.ON_THE_RIM]),
        ("off-rim", [None, Why.ON_THE_RIM, Why.ON_THE_RIM]),
        ("anywhere", [None, None, Why.ON_THE_RIM]),
    ],
)
def test_11_3_the_ground_on_which_an_objective_may_stand(reading, whys):
    game = Game.new(1, readings={"marker_ground": reading})
    board, entries = game.scenario.board, [entry.area for entry in game.scenario.board.entries.values()]
    inner = next(each.id for each in board.areas if not each.rim and each.id not in game.scenario.battlefield)
    rim = next(each.id for each in board.areas if each.rim and each.id not in entries)
    assert [bar_to_area(game.state, each, []) for each in (inner, rim, entries[0])] == whys
    assert bool(scenario_data(game.scenario, "en")["battlefield"]) == (reading == "battlefield")


@pytest.mark.parametrize(("readings", "allowed"), [({"marker_safety": "clear"}, False), ({}, True)])
@pytest.mark.parametrize("move", ["objective e5 e6", "objective h2 h3"])
def test_11_3_whether_an_objective_may_move_under_the_enemys_fire_or_beside_him(readings, allowed, move):
    settings = {"step": Routine.END_PHASE, "objectives": ["e5", "h2"], "received": (0, 1)}
    battle = Battle({**APART, "heth-1": "e8>e7", "hood-1": "h3>i3"}, readings=readings, **settings)
    assert battle.allows(move) == allowed
    assert allowed or battle.refusal(move) is Why.AREA_THREATENED


@pytest.mark.parametrize(
    ("day", "hour", "held", "readings"),
    [
        (1, 19, 2, set()),
        (2, 12, 1, set()),
        (2, 12, 2, {"any-turn"}),
        (2, 19, 2, {"any-turn", "days-end"}),
        (3, 12, 0, set()),
        (3, 12, 2, {"any-turn"}),
        (3, 19, 0, {"any-turn", "days-end", "battles-end"}),
    ],
)
def test_13_1_when_the_confederates_win(day, hour, held, readings):
    settings = {"step": Routine.END_PHASE, "objectives": ["e5"], "taken": {"e5": held}, "victory": Victory(1, 2, 2)}
    for reading in ("days-end", "battles-end", "any-turn"):
        outcome = Battle(APART, day=day, hour=hour, readings={"victory_time": reading}, **settings).game.outcome
        assert (outcome and outcome.winner) == ("confederate" if reading in readings else None)


@pytest.mark.parametrize(("reading", "needed"), [("scenario", 1), ("most", 2), ("all", 3)])
def test_13_1_how_many_objectives_win(reading, needed):
    markers, settings = ["e5", "b5", "h5"], {"step": Routine.END_PHASE, "day": 3, "hour": 19}
    for count, winner in ((needed - 1, "union"), (needed, "confederate")):
        taken = dict.fromkeys(markers[:count], 0)
        battle = Battle(APART, objectives=markers, taken=taken, readings={"victory_count": reading}, **settings)
        assert battle.game.outcome.winner == winner
    saved = Game.loads(Game.new(1, readings={"victory_count": reading}).dumps()).scenario
    assert (saved.victory.objectives, saved.stated_victory) == (needed, load().victory)
