"""Rules 1 and 2."""

from gettysburg import Side
from gettysburg.rules.queries.fire import field_of_fire, threat
from gettysburg.rules.refusals import Why
from gettysburg.scenario.bits import ids_of
from gettysburg.scenario.loading import load
from tests.support.battle import AREAS, Battle, area, grid, position

FAR_OFF = {"reynolds-2": "a2>a1"}


def is_engaged(state, side, position):
    return bool(threat(state, side).engaged >> position & 1)


def covered(battle, side, name):
    return {AREAS[each] for each in ids_of(field_of_fire(battle.state, Side(side), position(name)))}


def test_1_1_each_border_between_two_areas_is_a_position_and_the_rim_has_none():
    board = load("gettysburg").board
    for each in board.areas:
        sides = {frozenset(pair) for pair in zip(each.ring, each.ring[1:] + each.ring[:1], strict=True)}
        positions = {frozenset(board.positions[p].ends) for p, _ in board.exits[each.id]}
        assert positions < sides if each.rim else positions == sides


def test_1_2_a_position_holds_three_blocks():
    stack = dict.fromkeys(["heth-1", "heth-2", "hood-1"], "e6>e5")
    battle = Battle({**stack, "hood-2": "e7>e6", **FAR_OFF}).do("march hood-2")
    assert battle.refusal("to e6>e5") is Why.NO_ROOM


def test_1_2_a_block_faces_one_of_its_positions_areas():
    battle = Battle({"heth-1": "e7>e6", **FAR_OFF}).do("march heth-1")
    assert battle.allows("to e6>e5") and battle.allows("to e5>e6")
    assert battle.game.why_not(f"to {position('e6>e5')} {area('a1')}").why is Why.NOT_A_FRONT


def test_1_3_terrain_belongs_to_areas_positions_and_facings():
    board = grid(obstructed=["e4", "e5"], ridges={"e4>e5": 2}, steep=["e4>e5"])
    assert board.fully_obstructed(position("e4>e5")) and not board.fully_obstructed(position("e5>e6"))
    north, south = (board.face(position("e4>e5"), area(front)) for front in ("e5", "e4"))
    assert (north.ridge, north.steep, south.ridge, south.steep) == (2, True, 0, False)


def test_1_4_a_block_passes_through_friends_and_takes_their_facing():
    battle = Battle({"heth-1": "e8>e7", "hood-1": "e7>e6", **FAR_OFF}, obstructed=["d7", "f7"]).do("march heth-1")
    assert battle.allows("to e6>e5") and battle.allows("to e7>e6")
    assert battle.refusal("to e6>e7") is Why.FACING_OF_FRIENDS


def test_1_4_an_obstructed_area_takes_two_steps():
    battle = Battle({"heth-1": "e8>e7", **FAR_OFF}, first="confederate", obstructed=["e7"]).do("march heth-1")
    assert battle.allows("to e6>e5")  # Three steps: two for e7, and one for e6.
    assert battle.refusal("to e5>e4") is Why.MARCH_TOO_FAR


def test_1_4_only_an_attack_enters_or_passes_an_enemy_position():
    battle = Battle({"heth-1": "e6>e5", "sykes-1": "e5>e4"}).do("march heth-1")
    assert battle.refusal("to e5>e4") is Why.ENEMY_HELD


def test_1_5_blocks_are_adjacent_across_a_common_area():
    battle = Battle({"heth-1": "a9>a8", "sykes-1": "e4>e5"})
    adjacent = threat(battle.state, Side.CONFEDERATE).adjacent
    expected = ["e4>e5", "e5>e6", "d5>e5", "f5>e5", "e3>e4", "d4>e4", "f4>e4"]
    assert set(ids_of(adjacent)) == set(map(position, expected))


def test_1_6_a_beaten_block_has_no_fire_holds_nothing_and_cannot_be_attacked():
    blocks = {"heth-1": "e6>e5", "sykes-1": "e4>e5", "sykes-2": "d5>e5"}
    battle = Battle(blocks, beaten=["sykes-1"], order="attack", confederate=["march"])
    assert battle.refusal("column e6>e5 e4>e5 e5") is Why.NO_TARGET
    assert not threat(battle.state, Side.CONFEDERATE).fire >> area("e6") & 1
    assert not is_engaged(battle.state, Side.CONFEDERATE, position("e3>e4"))


def test_1_6_a_beaten_block_still_takes_room_from_its_friends():
    blocks = {**dict.fromkeys(["sykes-1", "sykes-2", "sykes-3"], "e4>e5"), "buford-1": "e5>e6", "heth-1": "e7>e6"}
    battle = Battle(blocks, side="union", beaten=["sykes-1", "sykes-2", "sykes-3"]).do("withdraw buford-1")
    assert battle.refusal("to e4>e5") is Why.NO_ROOM


def test_2_1_a_field_of_fire_is_the_front_area_and_the_extended_areas():
    assert covered(Battle({"heth-1": "a9>a8", "sykes-1": "e4>e5"}), "union", "e4>e5") == {"e5", "e6"}


def test_2_2_nothing_extends_out_of_or_into_an_obstructed_area():
    for woods in ("e5", "e6"):
        battle = Battle({"heth-1": "a9>a8", "sykes-1": "e4>e5"}, obstructed=[woods])
        assert covered(battle, "union", "e4>e5") == {"e5"}


def test_2_2_nothing_extends_through_a_block_of_either_side():
    for screen in ("sykes-2", "hood-1"):
        assert covered(Battle({"heth-1": "a9>a8", "sykes-1": "e4>e5", screen: "e6>e5"}), "union", "e4>e5") == {"e5"}


def test_2_2_a_move_is_judged_by_the_fire_before_it():
    battle = Battle({"heth-1": "e6>e5", "hood-1": "d6>e6", "sykes-1": "e4>e5"}).do("march heth-1", "to e7>e6")
    assert battle.do("march hood-1").refusal("to f6>e6") is Why.CROSSES_FIRE


def test_2_3_a_block_is_engaged_next_to_the_enemy_or_his_fire():
    state = Battle({"heth-1": "a9>a8", "sykes-1": "e4>e5"}).state
    engaged = {name: is_engaged(state, Side.CONFEDERATE, position(name)) for name in ("e3>e4", "e7>e6", "e8>e7")}
    assert engaged == {"e3>e4": True, "e7>e6": True, "e8>e7": False}
