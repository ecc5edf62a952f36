"""On the test board an area is 500 m wide, and the Confederates come from the north."""

from dataclasses import replace

import pytest

from gettysburg.arena.measures import measure, total
from gettysburg.arena.reports import shape_report
from gettysburg.rules.steps import Step
from tests.support.battle import Battle

UNION = [f"{corps}-{number}" for corps in ("sykes", "hancock", "howard", "sedgwick") for number in (1, 2, 3)]
CONFEDERATE = [f"{division}-{number}" for division in ("heth", "pender", "hood", "early") for number in (1, 2)]


def armies(union, confederate):
    """Three blocks on each position, while they last."""
    return {
        unit: place
        for units, places in ((UNION, union), (CONFEDERATE, confederate))
        for unit, place in zip(units, [place for place in places.split() for _ in range(3)], strict=False)
    }


def shape(battle, **settings):
    battle.game.resign(battle.game.to_act)
    return total([measure(battle.game)], battle.game.scenario, **settings)


def counted(share):
    return share["count"], share["of"]


@pytest.mark.parametrize(
    ("union", "confederate", "expected"),
    [("d2>d3 e2>e3", "d8>d7 e8>e7", (0, 1)), ("d8>d7 e8>e7", "d2>d3 e2>e3", (1, 1)), ("d8>d7", "d2>d3 e2>e3", (0, 0))],
)
def test_the_fronts_are_reversed_with_the_confederates_on_the_union_s_side_and_six_blocks_each(
    union, confederate, expected
):
    assert counted(shape(Battle(armies(union, confederate)))["fronts_reversed"]) == expected


@pytest.mark.parametrize(
    ("confederate", "day", "expected"),
    [
        ("b6>b5 g6>g5", 2, (1, 1)),
        ("b6>b5 f6>f5", 2, (0, 1)),
        ("b6>b5 g7>g6", 2, (0, 1)),
        ("b6>b5 g6>g5", 1, (0, 0)),
    ],
)
def test_a_broad_front_is_2500_m_wide_with_both_ends_near_the_enemy(confederate, day, expected):
    assert counted(shape(Battle(armies("b3>b4 g3>g4", confederate), day=day))["broad_front"]) == expected


@pytest.mark.parametrize(
    ("union", "confederate", "taken", "is_open"),
    [
        ("e3>e4", "e8>e7", {}, 1),
        ("e3>e4", "e9>e8", {}, 0),
        ("e4>e5", "e7>e6", {}, 0),
        ("e3>e4", "e8>e7", {"e5": 0}, 0),
    ],
)
def test_a_union_marker_is_open_with_no_guard_and_the_enemy_almost_as_near(union, confederate, taken, is_open):
    battle = Battle(armies(f"{union} b1>b2", f"{confederate} b9>b8"), day=2, objectives=["e5"], taken=taken)
    assert counted(shape(battle)["marker_left_open"]) == (is_open, 1)


@pytest.mark.parametrize(("union", "row", "swung"), [(4, 5, (1, 1)), (4, 6, (0, 1)), (3, 5, (0, 0))])
def test_an_army_swings_when_its_centre_moves_1500_m_with_20_blocks_on_the_map(union, row, swung):
    rear = " ".join(f"{file}1>{file}2" for file in "cdef"[:union])
    before, after = (Battle(armies(rear, " ".join(f"{file}{y + 1}>{file}{y}" for file in "cde"))) for y in (8, row))
    after.game.history.checkpoints[:0] = before.game.history.checkpoints
    assert counted(shape(after)["army_swung"]) == swung


RESERVES = {"pender-1": "a8>a7", "pender-2": "a8>a7", "sykes-2": "i2>i3", "sykes-3": "i2>i3"}


def attacking(day=1, **settings):
    blocks = RESERVES | {"heth-1": "e6>e5", "sykes-1": "e4>e5"} | settings.pop("blocks", {})
    battle = Battle(blocks, order="attack", confederate=["march"], day=day, **settings)
    return battle.do("column e6>e5 e4>e5 e5", "declare", "commit march")


@pytest.mark.parametrize(("day", "landmark", "forward"), [(1, "a3", 1), (1, "a4", 0), (2, "a3", 0)])
def test_the_first_attack_is_forward_on_day_1_and_400_m_beyond_the_landmark(day, landmark, forward):
    measured = shape(attacking(day), landmark=landmark)
    assert counted(measured["first_attack_forward"]) == (forward, 1)
    assert counted(measured["attacks_by_confederates"]) == (1, 1)
    line = f"Games whose first attack was on day 1, 400 m or more north of {landmark}: {forward:.0%} ({forward} of 1)"
    assert line in shape_report(measured)


def test_a_measure_with_no_meaning_on_a_board_is_left_out():
    battle = attacking()
    measured = shape(battle)
    assert (measured["landmark"], measured["first_attack_forward"]["rate"]) == (None, None)
    assert "first attack" not in str(shape_report(measured))
    scenario = battle.game.scenario
    no_entries = replace(scenario, board=replace(scenario.board, entries={}))
    assert total([measure(battle.game)], no_entries, landmark="a3")["forward"] is None


@pytest.mark.parametrize(
    ("marker", "guard", "hour", "expected"),
    [("c6", "c7>c6", 14, (1, 1)), ("d6", "d7>d6", 14, (0, 1)), ("c6", "c7>c6", 13, (0, 0))],
)
def test_a_capture_is_without_a_fight_if_no_attack_fell_within_1200_m(marker, guard, hour, expected):
    battle = attacking(blocks={"hood-1": guard}, objectives=[marker], hour=hour)
    battle.skip_to(Step.ORDERS).do("order hold")
    assert battle.events("objective-taken")
    assert counted(shape(battle)["captures_without_a_fight"]) == expected
