"""Set pieces, handicaps, puzzles and the record, in the page."""

import json
import re

from playwright.sync_api import expect

from gettysburg.coach.puzzles.collection import puzzles
from tests.browser.screens.test_every_screen import faults
from tests.browser.screens.test_lobby import game_id
from tests.browser.support.clicks import Player
from tests.browser.support.harness import Server, assert_accessible

PUZZLES = list(puzzles().values())


def first(goal):
    return next(puzzle for puzzle in PUZZLES if puzzle.goal == goal)


def opened(page, server, puzzle):
    page.goto(f"{server.url}#/puzzles/{puzzle.id}")
    page.wait_for_selector(f'[data-puzzle="{puzzle.id}"][data-answers]')


def test_a_set_piece_with_a_handicap_is_played_recorded_and_deleted(tmp_path, visit):
    with Server("play", tmp_path) as server:
        page = visit(server.url, phone=True)
        expect(page.locator(".record-next")).to_contain_text("Buford’s Stand, as the Union, against the Lieutenant")
        page.get_by_role("link", name="Set pieces").tap()
        card = page.locator("[data-scenario=culps-hill]")
        expect(card).to_contain_text(re.compile(r"Greene.*the Union wins \d+%.*about \d+ minutes"))
        assert_accessible(page)
        card.get_by_role("link", name="Lead the Union").tap()
        expect(page.get_by_label("Lieutenant")).to_be_checked()
        expect(page.get_by_label("arrives early")).to_have_count(0)
        page.get_by_label("Fewer Confederates").tap()
        page.get_by_role("button", name="Start the game").tap()

        path = f"api/games/{game_id(page)}"
        state = server.ask("GET", f"{path}/state")
        assert (state["view"]["scenario"], state["viewer"]) == ("culps-hill-plus-usa-odds", "union")
        server.ask("POST", f"{path}/act", json={"sequence": state["sequence"], "action": state["legal"][0]})
        server.ask("POST", f"{path}/resign", json={})
        page.goto(f"{server.url}#/")
        score = page.locator("[data-bot=lieutenant] td").first
        expect(score).to_have_text("0 won, 1 lost")
        assert_accessible(page)
        server.ask("DELETE", path)
        page.reload()
        expect(score).to_have_text("0 won, 1 lost")
        page.close()


def test_the_suggestion_follows_the_results_that_the_browser_keeps(server, visit):
    won = {"bot": "captain", "side": "union", "won": True, "scenario": "bufords-stand"}
    page = visit(server.url)
    kept = json.dumps({**won, "handicap": "union-guns", "ended": 4e9})
    page.evaluate(
        "kept => Object.assign(localStorage, { 'gettysburg.result.a': kept, 'gettysburg.result.b': '{' })", kept
    )
    page.reload()
    expect(page.locator("[data-bot=captain] td").first).to_contain_text("1 win with a handicap")
    page.locator(".record-next").click()
    expect(page.get_by_label("Buford’s Stand")).to_be_checked()
    expect(page.get_by_label("Captain")).to_be_checked()


def test_an_attack_and_a_flank_are_solved_by_touch_in_italian(server, visit):
    page = visit(server.url, phone=True, italian=True)
    player, found = Player(page, touch=True), {}
    for puzzle in (first("carry-one"), first("cover")):
        opened(page, server, puzzle)
        found[puzzle.goal] = faults(page)
        page.set_viewport_size({"width": 390, "height": 844})
        # After a change of size, the map may still move under the first tap.
        page.reload()
        page.wait_for_selector("[data-answers]")
        player.perform(*puzzle.solution)
        expect(page.locator(".puzzle-verdict")).to_contain_text("Risolto")
        found[puzzle.goal, "solved"] = faults(page)
        page.set_viewport_size({"width": 390, "height": 844})
    assert {stage: each for stage, each in found.items() if each} == {}
    page.goto(f"{server.url}#/puzzles")
    expect(page.locator(".puzzle-list .finished")).to_have_count(2)
    assert_accessible(page)


def test_by_keyboard_a_wrong_order_is_refuted_and_a_shown_answer_does_not_count(server, visit):
    puzzle = next(each for each in PUZZLES if each.goal == "save" and each.solution[0] == "order withdraw")
    page = visit(server.url)
    opened(page, server, puzzle)
    page.locator('[data-action="order attack"]').press("Enter")
    Player(page).settle()
    expect(page.locator("[data-verdict=failed] .puzzle-account")).to_contain_text("The attack succeeds")
    expect(page.get_by_role("button", name="Try again")).to_be_focused()
    assert_accessible(page)

    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    page.wait_for_selector("[data-verdict=solved]")
    page.reload()
    expect(page.locator(".puzzle-verdict")).to_have_text("This is one answer that works.")
    assert page.evaluate("id => localStorage.getItem(`gettysburg.puzzle.${id}`)", puzzle.id) is None
