"""The aid's sums, against figures worked out from the rules."""

import pytest

from gettysburg import referee
from gettysburg.referee import Battery


@pytest.mark.parametrize(("blocks", "hours"), [((0, 5), 1), ((2, 9), 1), ((9, 3), 2), ((7, 12), 3), ((21, 18), 7)])
def test_6_2_the_smaller_side_sets_the_longest_turn(blocks, hours):
    assert referee.max_duration(*blocks) == hours


def test_6_2_a_turn_stops_at_the_days_end():
    assert [referee.max_duration(9, 9, hours_left=left) for left in (1, 3, 9)] == [1, 3, 4]


def test_6_3_under_attack_a_turn_is_one_hour():
    assert referee.max_duration(18, 18, hours_left=9, attack=True) == 1


def test_7_4_a_withdrawal_is_longer_under_withdraw():
    assert (referee.withdrawal_steps(False), referee.withdrawal_steps(True)) == (2, 4)


def test_7_8_half_a_tray_rounds_up():
    assert [referee.half_tray(size) for size in (0, 1, 2, 7, 8)] == [0, 1, 1, 4, 4]


@pytest.mark.parametrize(
    ("kind", "blocks", "commands"), [("any", 1, 0), ("command", 2, 0), ("corps", 3, 2), ("reserve", 3, 4)]
)
def test_8_3_artillery_qualifies_at_exactly_its_needs(kind, blocks, commands):
    assert referee.artillery_qualified(kind, blocks, commands)
    assert not referee.artillery_qualified(kind, blocks - 1, 9)
    assert not any(referee.artillery_qualified(kind, 9, fewer) for fewer in range(commands))


@pytest.mark.parametrize(
    ("positions", "hits"), [([], 0), ([[2]], 0), ([[3, 3]], 1), ([[2], [1]], 1), ([[2, 2], [2]], 1), ([[2, 2], [3]], 2)]
)
def test_8_7_positions_are_capped_then_added_then_divided(positions, hits):
    assert referee.bombardment_hits(positions, pooled=True) == hits


@pytest.mark.parametrize(
    ("battery", "points"),
    [
        (Battery([3, 2]), 3),
        (Battery([2, 1], extended_only=True), 1),
        (Battery([2, 1], ridge=1, extended_only=True), 4),
        (Battery([1], ridge=3), 2),
        (Battery([3], ridge=3), 6),
        (Battery([], ridge=3), 0),
    ],
)
def test_8_8_a_defending_positions_points(battery, points):
    assert referee.defensive_points([battery]) == points


def test_8_8_points_are_added_before_dividing():
    assert [referee.defensive_hits([Battery([2])] * count) for count in range(4)] == [0, 0, 1, 2]


@pytest.mark.parametrize(
    ("given", "name", "value"),
    [
        ({"attacker": "confederate"}, "confederate", 1),
        ({"artillery_hits": 2}, "artillery", 2),
        ({"won_first": True}, "won-first", 1),
        ({"defender_flank_threats": 1}, "defender-flank", 1),
        ({"defender_flank_threats": 3}, "defender-flank", 2),
        ({"attacker_flank_threats": 3}, "attacker-flank", -2),
        ({"steep": True}, "steep", -1),
        ({"fully_obstructed": True}, "obstructed", -1),
        ({"field_works": True}, "field-works", -1),
        ({"iron_brigade": True}, "iron-brigade", -2),
    ],
)
def test_8_10_each_modifier(given, name, value):
    combat = referee.close_combat(**{"attacker": "union", "attacking_strength": 2, "defending_strength": 2} | given)
    assert (combat.modifiers, combat.result) == (((name, value),), value)


def test_8_10_a_defender_attacked_from_the_rear_has_no_strength():
    combat = referee.close_combat("union", 2, 2, from_rear=True)
    assert (combat.attacking_strength, combat.defending_strength, combat.result) == (2, 0, 2)


@pytest.mark.parametrize(
    ("strengths", "wins", "losses", "heavy_losses"),
    [
        ((2, 0), True, (0, 1), (0, 2)),
        ((2, 1), True, (1, 1), (2, 2)),
        ((2, 2), False, (1, 1), (2, 2)),
        ((1, 2), False, (1, 1), (2, 2)),
        ((0, 2), False, (1, 0), (1, 0)),
    ],
)
def test_8_11_and_8_12_losses(strengths, wins, losses, heavy_losses):
    in_the_open = referee.close_combat("union", *strengths, advanced_obstruction=True)
    in_the_woods = referee.close_combat("union", *strengths, advanced_obstruction=True, fully_obstructed=True)
    assert in_the_open.attacker_wins is in_the_woods.attacker_wins is wins
    assert (in_the_open.attacker_losses, in_the_open.defender_losses) == losses
    assert (in_the_woods.attacker_losses, in_the_woods.defender_losses) == heavy_losses


def test_8_14_two_spent_tokens_draw_one():
    assert [referee.replacement_draws(spent) for spent in range(5)] == [0, 0, 1, 1, 2]


@pytest.mark.parametrize(
    ("hours", "second_player", "qualified", "token", "steps"),
    [
        (3, True, False, False, 2),
        (3, False, True, False, 5),
        (3, True, True, False, 8),
        (0, True, True, True, 3),
        (3, False, False, True, 3),
    ],
)
def test_10_1_to_10_3_march_steps(hours, second_player, qualified, token, steps):
    assert referee.march_steps(hours=hours, second_player=second_player, qualified=qualified, token=token) == steps


@pytest.mark.parametrize(
    ("union", "confederate", "moves"), [([0, 1, 1], [1, 1, 2], 2), ([3, 4], [6, 6], 1), ([2], [1], 0), ([], [], 0)]
)
def test_11_2_objective_moves(union, confederate, moves):
    assert referee.objective_moves(union=union, confederate=confederate) == moves


@pytest.mark.parametrize(
    ("sum_", "arguments", "message"),
    [
        (referee.max_duration, (-1, 3), "union_blocks cannot be -1"),
        (referee.march_steps, (25,), "hours cannot be 25"),
        (referee.march_steps, (1.5,), "hours cannot be 1.5"),
        (referee.artillery_qualified, ("horse", 1), "kind cannot be 'horse'"),
        (referee.bombardment_hits, ([[2, 7]],), "tokens cannot be 7"),
        (referee.defensive_hits, ([Battery([1, 1, 1])],), r"tokens cannot be \[1, 1, 1\]"),
        (referee.defensive_hits, ([Battery([1], ridge=4)],), "ridge cannot be 4"),
        (referee.close_combat, ("french", 2, 2), "attacker cannot be 'french'"),
        (referee.close_combat, ("union", 7, 2), "attacking_strength cannot be 7"),
        (referee.close_combat, ("union", 2, -1), "defending_strength cannot be -1"),
        (referee.objective_moves, ([2, 1], [2, 2]), r"union cannot be \[2, 1\]"),
        (referee.objective_moves, ([1], [2, 2]), r"confederate cannot be \[2, 2\]"),
    ],
)
def test_an_impossible_value_is_named(sum_, arguments, message):
    with pytest.raises(referee.ImpossibleValue, match=message):
        sum_(*arguments)


@pytest.mark.parametrize("flag", ["won_first", "steep", "fully_obstructed", "field_works", "iron_brigade"])
def test_a_modifier_that_is_on_or_off_counts_once_or_not_at_all(flag):
    def result(value):
        return referee.close_combat("union", 2, 2, **{flag: value}).result

    assert (result(2), result(None)) == (result(True), 0)
