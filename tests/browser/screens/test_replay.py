import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from gettysburg import Game
from gettysburg.application.games.presenting import replay
from tests.browser.support.harness import assert_accessible
from tests.scenario.samples import CROSSING
from tests.support.playing import brawl, finished

TEXT_EDGES = """(cells) => cells.map((cell) => {
  const text = new Range();
  text.selectNodeContents(cell);
  const { left, right } = text.getBoundingClientRect();
  return [left, right];
})"""


@pytest.fixture(scope="module")
def game():
    return finished(1, pick=brawl)


def on_map(view, side):
    return [block for block in view["armies"][side]["blocks"] if block["place"] == "map"]


def test_a_game_is_replayed_move_by_move_and_from_each_side(game, server, visit):
    page = visit(f"{server.url}#/replay/{server.open_save(game)}")
    frames = replay(game, "all", "en")["frames"]
    first = next(entry for frame in frames for entry in frame["log"] if entry["places"]["positions"])
    page.get_by_role("button", name="Next move").click()
    expect(page.locator(".replay-log [aria-current=step]")).to_have_text(first["sentence"])
    expect(page.locator(f".stand[data-position='{first['event']['position']}']")).to_be_visible()
    page.get_by_role("button", name="Previous move").click()
    expect(page.locator(".stand")).to_have_count(len(on_map(frames[0]["view"], "union")))

    page.get_by_role("slider").press("End")
    rebels = on_map(frames[-1]["view"], "confederate")
    faces = page.locator(".stand[data-side=confederate] .figure")
    expect(faces).to_have_count(len(rebels))
    strength = sum(block["face"]["strength"] for block in rebels)
    expect(page.locator(".replay-readings .confederate")).to_contain_text(f": {strength}")
    page.locator(".replay select").select_option("union")
    expect(faces).to_have_count(sum(block["face_up"] for block in rebels))
    expect(page.locator(".stand[data-side=confederate]")).to_have_count(len(rebels))
    assert_accessible(page)


def test_a_board_with_no_artwork_is_replayed_on_a_phone_in_italian(server, visit):
    game = finished(1, pick=brawl, scenario=CROSSING)
    page = visit(f"{server.url}#/replay/{server.open_save(game)}", phone=True, italian=True)
    expect(page.locator(".names")).to_contain_text("Meadow")
    slider = page.get_by_role("slider")
    page.get_by_role("button", name="Avvia").tap()
    expect(slider).not_to_have_value("0")
    page.get_by_role("button", name="Pausa").tap()
    paused = int(slider.input_value())
    page.locator(".replay-chart svg").tap()
    assert int(slider.input_value()) > paused
    page.get_by_text("Il grafico come tabella").tap()
    expect(page.get_by_role("rowheader").first).to_contain_text("9:00")
    assert_accessible(page)


def test_a_running_game_has_no_replay(server, visit):
    visit.tolerate("status of 4")
    page = visit(f"{server.url}#/replay/{server.open_save(Game.new(1))}")
    expect(page.get_by_role("alert")).to_be_visible()
    expect(page.locator(".board")).to_have_count(0)


def test_figures_heading_and_fields_of_fire_are_those_of_the_map(game, server, visit):
    page = visit(f"{server.url}#/replay/{server.open_save(game)}")
    entries = [entry for frame in replay(game, "all", "en")["frames"] for entry in frame["log"]]
    loss = next(index for index, entry in enumerate(entries) if entry["event"]["kind"] == "eliminated")
    side, slider = entries[loss]["event"]["side"], page.get_by_role("slider")
    for step in (loss, loss + 1):
        slider.fill(str(step))
        strength = sum(map(int, page.locator(f".stand[data-side={side}] .figure").all_text_contents()))
        expect(page.locator(f".replay-readings .{side}")).to_have_text(re.compile(f": {strength}$"))
    assert re.search(r"\d Confederates: \d+ Taken", page.locator(".replay-readings").text_content())

    page.get_by_text("The chart as a table").click()
    edges = page.locator(".replay-table thead th").evaluate_all(TEXT_EDGES)
    assert all(after[0] - before[1] > 8 for before, after in pairwise(edges))

    slider.press("End")
    expect(page.locator(".replay-turn h2")).to_contain_text(f"{game.state.clock.hour}:00")
    page.get_by_role("button", name="Fields of fire").click()
    fire = game.preview("spectator")["fire"]
    areas = {(each["side"], area) for each in fire for area in (each["front"], *each["extended"])}
    expect(page.locator(".board .fire")).to_have_count(len(areas))
