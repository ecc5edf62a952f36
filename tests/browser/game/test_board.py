"""The board component by itself, on the square board of the rules' tests, which has no artwork."""

import json
import re
from importlib.resources import files

import pytest
from playwright.sync_api import expect

from gettysburg import Game
from gettysburg.application.games.presenting import presentation, scenario_data
from tests.browser.support.harness import assert_accessible
from tests.support.battle import Battle, area, facing, position

MOUNT = """async (text) => {
  const [scenario, view, targets] = JSON.parse(text);
  const { createBoard } = await import("./board/board.js");
  window.picks = [];
  window.board = createBoard(scenario, { onPick: (spot) => picks.push(spot) });
  const root = document.querySelector(".screen");
  root.classList.add("full");
  root.replaceChildren(board.element);
  board.show(view);
  board.light(targets);
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
}"""

BLOCKS = {"heth-1": "e6>e5", "heth-2": "e6>e5", "pender-1": "c6>c5", "reynolds-1": "e3>e4"}
WAYS = ["c5>c4", "c4>c5", "g5>g4", "g4>g5"]
FACINGS = [{"kind": "facing", "position": facing(way)[0], "front": facing(way)[1], "name": way} for way in WAYS]
HETH = [{"kind": "block", "id": block, "name": block} for block in ("heth-1", "heth-2")]


@pytest.fixture
def show(server, visit):
    def show(targets=(), game=None, **visitor):
        game = game or Battle(BLOCKS, ridges={"e3>e4": 2}, steep=["e3>e4"], obstructed=["b2"]).game
        page = visit(server.url + "#/nowhere", **visitor)
        page.wait_for_selector("h1")
        page.evaluate(MOUNT, json.dumps([scenario_data(game.scenario, "en"), game.view(game.to_act), targets]))
        return page

    return show


def picked(page):
    return page.evaluate("picks.map((spot) => spot.target?.name ?? null)")


def at(page, column, row):
    """The pixel at a place on the grid, where (0, 0) is the south-west corner and an area is 1 across."""
    box = page.locator(".plain-ground").bounding_box()
    return box["x"] + box["width"] * column / 9, box["y"] + box["height"] * (1 - row / 9)


def test_one_click_picks_a_position_and_the_facing_on_its_side(show):
    page = show(FACINGS)
    page.mouse.click(*at(page, 2.5, 4.1))
    page.mouse.click(*at(page, 2.5, 3.75))
    assert picked(page) == ["c4>c5", "c5>c4"]


def test_what_is_not_lit_is_reported_too_and_tells_its_terrain(show):
    page = show(FACINGS)
    page.mouse.click(*at(page, 4.5, 3))
    caption = page.locator(".board-caption")
    for fact in ("A hidden Union block", "Ridge 2 to the north", "Steep slope to the north"):
        expect(caption).to_contain_text(fact)
    page.mouse.click(*at(page, 1.5, 1.5))
    expect(caption).to_contain_text("Obstructed")
    enemy, wood = page.evaluate("picks")
    assert (enemy["target"], enemy["position"], enemy["block"]["face"]) == (None, position("e3>e4"), None)
    assert (wood["target"], wood["position"], wood["area"]) == (None, None, area("b2"))


def test_own_blocks_show_their_faces_and_each_of_a_stack_can_be_clicked(show):
    page = show(HETH)
    expect(page.locator(".stand[data-side=confederate]")).to_have_text(["2Heth I", "2Heth II", "2Pender I"])
    expect(page.locator(".stand[data-side=union]")).to_have_text("")
    for name in ("Heth II", "Heth I"):
        page.get_by_role("button", name=f"{name}, Confederate, strength 2").click()
    assert picked(page) == ["heth-2", "heth-1"]
    assert_accessible(page)


def test_a_union_block_tells_the_command_that_its_tokens_are_named_for(show):
    page = show(game=Battle(BLOCKS, side="union").game)
    page.mouse.move(*at(page, 4.5, 3))
    expect(page.locator(".board-caption")).to_contain_text(re.compile("Wadsworth.*Command: Reynolds"))


def test_a_drag_pans_without_picking_and_the_wheel_zooms_about_the_pointer(show):
    page = show(FACINGS)
    width = at(page, 9, 0)[0] - at(page, 0, 0)[0]
    page.mouse.move(*at(page, 4, 4))
    pivot = at(page, 4, 4)
    page.mouse.wheel(0, -450)
    page.wait_for_function("(width) => document.querySelector('.board-sheet').offsetWidth > 2 * width", arg=width)
    assert at(page, 4, 4)[1] == pytest.approx(pivot[1], abs=3)
    x, y = at(page, 2.5, 4)
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 40, y - 60, steps=2)
    page.mouse.up()
    assert at(page, 2.5, 4) == pytest.approx((x + 40, y - 60), abs=2)
    assert picked(page) == []


def test_the_keyboard_moves_by_direction_and_speaks(show):
    page = show(FACINGS + HETH)
    page.locator("main").focus()
    for key in ("Tab", "ArrowRight", "Space", "Enter", "Space", "Enter", "ArrowUp", "Enter"):
        page.keyboard.press(key)
    first, second, third = picked(page)
    assert {first, second} == {"g5>g4", "g4>g5"}
    assert third.startswith("heth")
    for key in ("e", "ArrowDown"):
        page.keyboard.press(key)
    expect(page.locator(".board [aria-live]")).to_contain_text("A hidden Union block")


def test_a_finger_confirms_a_facing_and_pinches_to_zoom(show):
    page = show(FACINGS, phone=True)
    page.touchscreen.tap(*at(page, 2.5, 4.2))
    expect(page.locator(".board-caption")).to_contain_text("facing north")
    assert_accessible(page)
    page.get_by_role("button", name="Face the other way").tap()
    assert picked(page) == []
    page.get_by_role("button", name="Confirm").tap()
    assert picked(page) == ["c5>c4"]

    before = page.locator(".plain-ground").bounding_box()["width"]
    touch = page.context.new_cdp_session(page)
    for kind, gap in (("touchStart", 40), ("touchMove", 60), ("touchMove", 80)):
        fingers = [{"x": 195 + way * gap, "y": 400} for way in (-1, 1)]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert page.locator(".plain-ground").bounding_box()["width"] == pytest.approx(2 * before, rel=0.03)
    assert picked(page) == ["c5>c4"]


def test_events_are_played_in_order_on_the_same_piece(show):
    battle = Battle(BLOCKS)
    page = show(game=battle.game, reduced_motion="no-preference")
    pender = page.locator(".stand", has_text="Pender").element_handle()
    since = len(battle.game.log("confederate"))
    battle.skip_to("marches").do("march pender-1", "to b6>a6")
    log = presentation(battle.game, "confederate", "en", since)["log"]
    told = page.evaluate(
        """async (log) => {
          const told = [];
          await board.play(log, { onEvent: ({ index }) => told.push(index) });
          return told;
        }""",
        log,
    )
    assert told == [entry["index"] for entry in log]
    assert pender.get_attribute("data-position") == str(position("b6>a6"))


def test_the_survey_sheet_is_small_and_its_names_do_not_collide(show):
    sheet = files("gettysburg") / "web/maps/gettysburg"
    assert sum(len(file.read_bytes()) for file in sheet.iterdir()) <= 800_000
    page = show(game=Game.new(1))
    expect(page.locator(".names")).to_contain_text("SEMINARY RIDGE")
    for _ in range(3):
        page.get_by_role("button", name="Zoom in").click()
    page.wait_for_selector(".board-sheet:not(.far)")
    # The corners of each name's letters, as this browser has set them.
    corners = page.evaluate("""() => [...document.querySelectorAll(".names .place-name")].map((name) => {
      const { x, width } = name.getBBox();
      const half = (name.children.length * name.getAttribute("font-size")) / 2;
      return [[x, -half], [x + width, -half], [x + width, half], [x, half]]
        .map(([x, y]) => new DOMPoint(x, y).matrixTransform(name.getCTM())).map(({ x, y }) => [x, y]);
    })""")
    assert len(corners) > 60
    assert not [(a, b) for n, a in enumerate(corners) for b in corners[:n] if not (apart(a, b) or apart(b, a))]
    stars = [each.bounding_box() for each in page.locator(".board .objective path").all()]
    sheet = page.locator(".board-sheet > svg").bounding_box()
    assert len(stars) == 3
    for star in stars:
        x, y, size = star["x"] - sheet["x"], star["y"] - sheet["y"], star["width"]
        square = [(x, y), (x + size, y), (x + size, y + size), (x, y + size)]
        assert all(apart(name, square) or apart(square, name) for name in corners)
    page.get_by_role("button", name="Legend").click()
    expect(page.get_by_role("dialog")).to_contain_text("A steep slope")
    assert_accessible(page)


def apart(box, other):
    """Whether the whole of `other` lies beyond one of the sides of a clockwise `box`."""
    sides = zip(box, [*box[1:], box[0]], strict=True)
    return any(all((bx - ax) * (y - ay) < (by - ay) * (x - ax) for x, y in other) for (ax, ay), (bx, by) in sides)
