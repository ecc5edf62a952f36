"""What must be in sight in the game screen is in sight, and stays there as the screen is drawn again."""

import json

from playwright.sync_api import expect

from gettysburg.application.games.presenting import presentation, scenario_data
from tests.browser.support.clicks import VISIBLE_MIDDLE, Player, lit
from tests.browser.support.field import AREAS, Sitting, field, played, position, skip_to

LAPTOP, UPRIGHT, SIDEWAYS = ({"width": w, "height": h} for w, h in ((1280, 800), (375, 667), (667, 375)))
ATTACK = ("column d6>d5 d4>d5 d5", "lead hale-1")
SECOND_COLUMN = ("column c6>c5 c4>c5 c5", "lead irby-1")

# A battle with no server, so that the test chooses how the news is divided.
MOUNT = """async (text) => {
  const { Battle } = await import("./game/battle.js");
  window.battle = new Battle(...JSON.parse(text), {});
  const root = document.querySelector(".screen");
  root.classList.add("full");
  root.replaceChildren(battle.element);
}"""


def overlap(first, second):
    a, b = first.bounding_box(), second.bounding_box()
    return all(
        min(a[start] + a[size], b[start] + b[size]) - max(a[start], b[start]) > 1
        for start, size in (("x", "width"), ("y", "height"))
    )


def test_on_a_low_map_the_card_that_confirms_a_tap_lies_off_it_and_a_second_tap_confirms(server, visit):
    at = Sitting(server, visit, played(skip_to(field(), "marches"), "march cole-1"), phone=True, viewport=UPRIGHT)
    page, arrowhead = at.page, lit("facing", position=position(at.twin, "f3>f4"), front=AREAS.index("f4"))
    for size in (UPRIGHT, SIDEWAYS):
        page.set_viewport_size(size)
        at.player.middle_of(arrowhead)
        point = at.player.middle_of(arrowhead)
        page.touchscreen.tap(*point)
        expect(page.get_by_role("button", name="Confirm")).to_be_in_viewport(ratio=1)
        assert not overlap(page.locator(".board-caption"), page.locator(".board-frame"))
        if size is UPRIGHT:
            # With the other facing on offer, the next tap is a first one again.
            at.player.press(".board-choices button")
    page.touchscreen.tap(*point)
    at.expect_played("to f3>f4")


def test_a_hint_lies_beside_the_map_and_its_ghosts_outlast_the_mouse(server, visit):
    game = skip_to(field(), "reinforcements", "confederate")
    page = (at := Sitting(server, visit, game, italian=True)).page
    page.click(".tool-hint")
    expect(page.locator(".board .planned")).not_to_have_count(0)
    page.mouse.move(*at.player.middle_of(".stand[data-side=union]"))
    expect(page.locator(".board-caption")).to_be_visible()
    assert page.locator(".board .planned").count()
    for size in (LAPTOP, UPRIGHT, SIDEWAYS):
        page.set_viewport_size(size)
        expect(at.notice).to_be_in_viewport(ratio=0.99)
        assert not overlap(at.notice, page.locator(".board-frame"))


def test_the_guns_table_is_in_sight_and_the_forecast_stays_for_the_order_of_the_combats(server, visit):
    game = played(skip_to(field(confederate="attack"), "attacks"), *ATTACK, *SECOND_COLUMN, "declare", "done")
    page = (at := Sitting(server, visit, game, italian=True)).page
    rows = page.locator(".forecast-guns tr:has(td)")
    for size in (LAPTOP, UPRIGHT, SIDEWAYS):
        page.set_viewport_size(size)
        expect(page.locator("[data-name=guns]")).to_be_in_viewport(ratio=0.99)
        for row in (rows.last,) if size is LAPTOP else (rows.first, rows.nth(1)):
            expect(row).to_be_in_viewport(ratio=0.99)
    at.do("place hale-3 d6>d5", "commit march")
    at.expect_step("combat-order")
    first, second = page.locator(".forecast").all()
    expect(first).to_contain_text("Colpi di artiglieria +1")
    expect(second).not_to_contain_text("Colpi di artiglieria")
    for size in (LAPTOP, UPRIGHT):
        page.set_viewport_size(size)
        expect(page.locator(".forecast > strong").last).to_be_in_viewport(ratio=0.99)


def test_a_report_opens_on_who_won_and_keeps_its_scroll_and_outlasts_the_attackers_marches(server, visit):
    game = played(skip_to(field(confederate="attack"), "attacks"), *ATTACK, "declare", "done")
    page = visit(f"{server.url}#/nowhere", phone=True, viewport=UPRIGHT)
    page.wait_for_selector("h1")
    page.evaluate(MOUNT, json.dumps([scenario_data(game.scenario, "en"), presentation(game, "union", "en")]))
    report = page.locator(".game-report")

    def update():
        page.evaluate("(text) => battle.update(JSON.parse(text))", json.dumps(presentation(game, "union", "en")))
        Player(page).settle()

    played(game, "place hale-3 d6>d5")
    skip_to(game, "marches")
    update()
    played(game, "march irby-1", "to c7>c6")
    update()
    [verdict] = report.locator("strong").all()
    expect(verdict).to_contain_text("The attack succeeds")
    expect(verdict).to_be_in_viewport(ratio=0.99)

    report.focus()
    report.evaluate("(report) => report.scrollTo(0, 20)")
    update()
    expect(report).to_be_focused()
    assert report.evaluate("(report) => report.scrollTop") == 20


def test_after_a_playback_a_phone_shows_again_what_is_asked_about(server, visit):
    game = played(skip_to(field(confederate="attack"), "marches"), "march cole-1", "to g1>g2")
    at = Sitting(server, visit, skip_to(game, "attacks"), phone=True, viewport=UPRIGHT)
    at.player.press(".tool-recap")
    at.player.settle()
    for place in ("c6>c5", "d6>d5"):
        assert at.page.locator(lit("position", position=position(game, place))).evaluate(VISIBLE_MIDDLE), place
