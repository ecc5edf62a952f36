"""Groups, lasting orders, arrivals, discards and the end of a turn, by mouse, touch and keyboard."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.game.test_game_access import Typist
from tests.browser.support.clicks import lit
from tests.browser.support.field import APART, AREAS, Sitting, field, position, skip_to, stored, written
from tests.browser.support.harness import assert_accessible

REAR = {
    "union": {"ames": "b1>b2", "birch": "c1>c2", "cole": "a2>a3"},
    "confederate": {"hale": "g7>f7", "irby": "g7>g6"},
}


@pytest.fixture
def sit(server, visit):
    return lambda game, **options: Sitting(server, visit, game, **options)


def facing(at, place):
    return lit("facing", position=position(at.twin, place), front=AREAS.index(place.split(">")[1]))


def places(at, *blocks):
    """Where the server has these blocks."""
    state = stored(at.server, at.id).state
    found = [state.blocks[block] for block in blocks]
    return sorted(f"{AREAS[state.board.across(each.position, each.front)]}>{AREAS[each.front]}" for each in found)


def press(at, name):
    at.player.press(f"[data-name={name}]")
    at.player.settle()


def drag(at, start, end, *, shift=False):
    """Each end is a point, or something on the map, which may be lit only once the drag has begun."""
    page = at.page
    x, y = at.player.middle_of(start) if isinstance(start, str) else start
    if shift:
        page.keyboard.down("Shift")
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 20, y, steps=2)
    page.mouse.move(*(at.player.middle_of(end) if isinstance(end, str) else end), steps=2)
    page.mouse.up()
    page.keyboard.up("Shift")
    at.player.settle()


def test_a_line_is_shown_then_marched_to_then_undone_at_once(sit):
    at = sit(skip_to(field(REAR), "marches", "union"))
    page, group = at.page, ("ames-1", "ames-2", "birch-1")
    at.do("march ames-1")
    press(at, "stack")
    at.player.pick("block", id="birch-1")
    press(at, "line")
    at.player.click_on(facing(at, "b3>b4"))
    end = lit("position", position=position(at.twin, "d3>d4"))
    page.mouse.move(*at.player.middle_of(end))
    expect(page.locator(".board .planned")).to_have_count(3)
    shown = sorted(f"to {each.get_attribute('data-at')}" for each in page.locator(".board .planned").all())
    assert shown == sorted(written(at.twin, f"to {place}") for place in ("b3>b4", "c3>c4", "d3>d4"))
    assert_accessible(page)

    at.player.click_on(end)
    at.player.settle()
    assert places(at, *group) == ["b3>b4", "c3>c4", "d3>d4"]
    expect(at.log.locator("[data-kind=marched]")).to_have_count(2)
    expect(at.log).to_contain_text("Ames’s blocks march: Ames I")
    at.click_button("Undo")
    at.twin.undo()
    at.expect_played()


def test_a_stack_by_touch_in_italian_is_shown_before_it_is_confirmed(sit):
    at = sit(skip_to(field(REAR), "marches", "union"), phone=True, italian=True)
    at.do("march ames-1")
    press(at, "stack")
    at.page.touchscreen.tap(*at.player.middle_of(facing(at, "b3>b4")))
    expect(at.page.locator(".board .planned")).to_have_count(2)
    at.player.press(".board-choices .primary")
    at.player.settle()
    assert places(at, "ames-1", "ames-2") == ["b3>b4"] * 2


def test_a_group_joins_a_friend_by_the_arrowhead_before_him(sit):
    at = sit(skip_to(field(REAR), "marches", "union"))
    at.do("march ames-1")
    press(at, "stack")
    at.player.click_on(facing(at, "a2>a3"))
    at.player.settle()
    assert places(at, "ames-1", "ames-2") == ["a2>a3"] * 2


def test_a_box_is_drawn_round_a_group_which_is_then_dragged_as_one(sit):
    at = sit(skip_to(field(REAR), "marches", "union"))
    (left, y), (right, _) = (at.player.middle_of(lit("block", id=block)) for block in ("ames-1", "birch-1"))
    margin = (right - left) / 3
    drag(at, (left - margin, y - margin), (right + margin, y + margin), shift=True)
    expect(at.page.locator(".lit.chosen")).to_have_count(4)
    drag(at, (left, y), facing(at, "b3>b4"))
    moved = places(at, "ames-1", "ames-2", "birch-1", "birch-2")
    assert moved.count("b3>b4") == 3 and not {"b1>b2", "c1>c2"} & set(moved)
    assert places(at, "cole-1") == ["a2>a3"]


def test_a_stack_is_dragged_with_shift_and_a_right_click_turns_a_block_about(sit):
    at = sit(skip_to(field(REAR), "marches", "union"))
    drag(at, lit("block", id="ames-1"), facing(at, "b3>b4"), shift=True)
    at.page.mouse.click(*at.player.middle_of(lit("block", id="cole-1")), button="right")
    at.expect_played("march ames-1", "to b3>b4", "march ames-2", "to b3>b4", "turn a2>a3")


def test_the_block_that_is_dragged_leads_and_the_marked_guns_take_one_click(sit):
    at = sit(skip_to(field(confederate="attack"), "attacks", "confederate"))
    drag(at, '.stand[data-id="hale-2"]', lit("position", position=position(at.twin, "d4>d5")))
    column = written(at.twin, "column d6>d5 d4>d5 d5")
    at.expect_played(column, "lead hale-2")
    at.do("declare")
    for marked in (["place ames-3 d4>d5", "place any-3 d4>d5"], ["place hale-3 d6>d5"]):
        at.player.lift_cover()
        assert_accessible(at.page)
        press(at, "guns")
        at.expect_played(*marked)


def test_a_far_order_by_keyboard_goes_on_as_the_turn_ends(sit):
    at = sit(skip_to(field(REAR, days=[(1, 12, 13), (2, 5, 8)]), "marches", "union"))
    keys = Typist(at)
    keys.pick(lit("block", id="cole-1"))
    keys.press("[data-name=far]")
    keys.pick(facing(at, "g1>g2"), then=lambda: expect(at.page.locator("#voice")).to_contain_text("go on next turn"))
    halfway = places(at, "cole-1")
    assert halfway not in (["a2>a3"], ["g1>g2"])

    at.twin = stored(at.server, at.id)
    at.skip_to("night-choice")
    at.do("choose forgo")
    at.skip_to("marches", "union")
    at.page.reload()
    at.player.lift_cover()
    expect(at.page.locator(".board .planned")).to_have_count(1)
    assert places(at, "cole-1") == halfway
    keys.press("[data-name=end-hold]")
    assert places(at, "cole-1") == ["g1>g2"]


def test_a_click_out_of_reach_offers_an_order_which_halts_near_the_enemy(sit):
    # Under this reading Cole's second march would end near the enemy. Under the other it is too slow to.
    at = sit(skip_to(field(REAR, more='readings.hurrying = "unengaged"\n'), "marches", "union"))
    at.do("march cole-1")
    # The far position is not lit, so it is found from two that are.
    (x1, y1), (x2, y2) = (at.player.middle_of(facing(at, place)) for place in ("b2>b3", "c3>c4"))
    at.page.mouse.click(x2 + 3 * (x2 - x1), y2 + 2 * (y2 - y1))
    expect(at.notice).to_contain_text("cannot march")
    expect(at.page.locator(".board .goal")).to_have_count(1)
    at.expect_played()
    press(at, "send")
    at.twin = stored(at.server, at.id)
    at.skip_to("marches", "confederate")
    at.do("march hale-1", "to e6>e5")
    at.skip_to("night-choice")
    at.do("choose forgo")
    at.skip_to("marches", "union")
    expect(at.page.locator(".choice-row")).to_contain_text("Cole has halted")
    ghost = at.page.locator(".board .planned").get_attribute("data-at")
    press(at, "go-on")
    assert [written(at.twin, f"to {place}") for place in places(at, "cole-1")] == [f"to {ghost}"]
    at.click_button("Undo")
    at.player.settle()
    press(at, "cancel")
    expect(at.page.locator(".board .goal")).to_have_count(0)


def test_a_block_is_dragged_and_a_turn_about_is_offered_again_after_undo_or_reload(sit):
    at = sit(skip_to(field(REAR), "marches", "union"))
    drag(at, lit("block", id="cole-1"), facing(at, "a3>a4"))
    at.expect_step("marches")
    at.expect_played("march cole-1", "to a3>a4")
    for _ in range(2):
        at.click_button("Undo")
        at.expect_step("march-to")
        press(at, "turn-about")
        assert places(at, "cole-1") == ["a3>a2"]
        at.page.reload()
        at.player.lift_cover()


def test_arrivals_take_one_click_and_ending_the_turn_warns_only_of_a_loss(sit):
    at = sit(skip_to(field(REAR), "reinforcements", "confederate"))
    at.click_button("End turn and Hold")
    expect(at.page.get_by_role("dialog")).to_contain_text("Leave reinforcements waiting?")
    at.click_button("Go back")
    at.player.click_on(facing(at, "a7>a6"))
    at.expect_played("road kemp-1", "to a7>a6")
    at.click_button("Undo")
    at.player.settle()
    at.page.keyboard.down("Shift")
    at.player.click_on(facing(at, "a7>a6"))
    at.page.keyboard.up("Shift")
    at.player.settle()
    assert places(at, "kemp-1", "kemp-2") == ["a7>a6"] * 2
    at.click_button("Undo")
    at.player.settle()
    press(at, "up-the-road")
    assert places(at, "kemp-1", "kemp-2") == ["a6>a5"] * 2
    at.click_button("End turn and Hold")
    expect(at.page.locator(".game-cover")).to_contain_text("The Confederates declare Hold")


def overfull():
    game = skip_to(field(APART, marches=10), "tray-limit")
    assert game.state.due == 2
    return game


def test_the_marked_discard_takes_one_click_or_with_the_setting_none(sit):
    at = sit(overfull())
    marked = [token.get_attribute("data-token") for token in at.page.locator(".token.marked").all()]
    at.page.get_by_role("checkbox", name="Return tokens for me").check()
    press(at, "discard")
    assert sorted(stored(at.server, at.id).state.armies["union"].returned) == marked != []
    at.click_button("Undo")
    at.expect_step("tray-limit")
    at.expect_played()
    at.page.reload()
    at.player.lift_cover()
    expect(at.notice).to_contain_text("Returned for you")
    assert sorted(stored(at.server, at.id).state.armies["union"].returned) == marked


def test_an_objective_moves_in_one_click_on_its_ground_and_unused_moves_are_warned_of(sit):
    ground = 'battlefield = ["d3", "d2", "c2"]\nvictory = { objectives = 1, from_day = 1 }\n'
    at = sit(skip_to(field(REAR, more=ground), "objectives"))
    expect(at.page.locator(".board .region")).to_have_count(1)
    expect(at.page.locator(".game-state")).to_contain_text(re.compile("need it at the end.*have held through"))
    at.click_button("End turn")
    expect(at.page.get_by_role("dialog")).to_contain_text("objective moves unused")
    at.click_button("Go back")
    expect(at.page.locator("[data-lit=area]")).to_have_count(1)
    at.player.pick("area", area=AREAS.index("d2"))
    at.expect_played("objective d3 d2")
