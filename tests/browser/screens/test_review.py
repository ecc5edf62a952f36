"""The review, play from here, the forecast, the enemy's attacks and the analysis board, in the page."""

import re

import pytest
from playwright.sync_api import expect

from gettysburg import coach
from tests.browser.screens.test_every_screen import ALL_TEXT
from tests.browser.support.by_link import LinkedGame
from tests.browser.support.clicks import Player
from tests.browser.support.field import APART, Sitting, field, played, skip_to, stored, written
from tests.browser.support.harness import assert_accessible
from tests.support.english import english_in


def given_away():
    """In a battle of one hour, the Union marches off its objective."""
    blocks = {"union": {"ames": "d3>d4", "birch": "a2>a3", "cole": "a1>b1"}, "confederate": {"hale": "d6>d5"}}
    blocks["confederate"]["irby"] = "g7>g6"
    game = skip_to(field(blocks, days=((1, 12, 13),), more="victory.objectives = 1\n"), "marches", "union")
    played(game, "march ames-1", "to e3>f3", "march ames-2", "to e3>f3")
    played(skip_to(game, "marches", "confederate"), "march hale-1", "to d4>d3")
    return skip_to(game, "over")


def test_a_review_names_the_mistake_and_draws_a_better_plan_from_which_a_new_game_starts(server, visit):
    game = given_away()
    original = server.open_save(game)
    page = visit(f"{server.url}#/game/{original}")
    page.get_by_role("link", name="Review the battle").click()
    point = page.locator(".review-points .union summary")
    expect(point).to_contain_text(re.compile("Poor choice.*objective at d3"), timeout=120_000)
    expect(page.locator(".review progress")).to_have_count(0, timeout=120_000)
    point.press("Enter")
    expect(page.get_by_role("button", name="Better plan")).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".replay select")).to_have_value("union")
    advised = page.locator(".board .planned").evaluate_all("all => all.map((each) => each.dataset.at)")
    page.locator("details[open]").get_by_role("button", name="As played").click()
    made = written(game, "to e3>f3").removeprefix("to ")
    expect(page.locator(f".board .planned[data-at='{made}']")).to_have_count(2)
    assert advised.count(made) < 2
    assert_accessible(page)

    graph = page.get_by_role("slider", name="The chance of winning")
    graph.press("End")
    expect(page.locator(".review-reading")).to_contain_text("Union 0%, Confederates 100%")
    expect(page.locator(".board .planned")).to_have_count(0)
    graph.click(position={"x": 36, "y": 60})
    expect(graph).to_have_attribute("aria-valuenow", "0")

    page.get_by_role("button", name="Play from here").click()
    page.locator("dialog [value=screen]").check()
    page.locator("dialog .primary").click()
    branch = page.locator("[data-game]").get_attribute("data-game")
    assert stored(server, branch).view("union") == coach.play_from(game, 0).view("union")
    assert stored(server, original).dumps() == game.dumps()

    phone = visit(f"{server.url}#/replay/{original}", phone=True, italian=True)
    phone.locator(".review-points .union summary").tap()
    expect(phone.locator(".review [aria-pressed=true]")).to_be_visible()
    phone.get_by_role("button", name="Gioca da qui").tap()
    expect(phone.get_by_role("dialog")).to_be_visible()
    assert set(english_in(phone.evaluate(ALL_TEXT))) <= {"the", "field"}, "all but the scenario's own name"
    assert_accessible(phone)


def test_the_forecast_shows_what_each_token_will_do(server, visit):
    game = skip_to(field(confederate="attack"), "attacks", "confederate")
    played(game, "column d6>d5 d4>d5 d5", "lead hale-1", "declare", "done")
    best = coach.forecast(game.view("confederate"), game.scenario)["best"]
    page = Sitting(server, visit, game).page
    expect(page.locator(".forecast-odds")).to_contain_text(f"about {round(best['columns'][0]['chance'] * 20) * 5}%")
    expect(page.get_by_role("row", name=re.compile("Hale 3")).get_by_role("cell").first).to_have_text("1")
    expect(page.get_by_role("row", name=re.compile("No fire")).get_by_role("cell").first).to_have_text("0")
    assert_accessible(page)


def test_a_hint_shows_the_enemys_likeliest_attacks(server, visit):
    at = Sitting(server, visit, skip_to(field(confederate="attack"), "marches", "union"))
    attacks = coach.likeliest_attacks(at.twin.view("union"), at.twin.scenario)
    at.click_button("Hint")
    at.click_button("Enemy’s attacks")
    expect(at.notice).to_contain_text("The enemy’s order is Attack")
    expect(at.page.locator(".arrows > *")).to_have_count(len(attacks))
    at.page.keyboard.press("Escape")
    expect(at.page.locator(".arrows > *")).to_have_count(0)


@pytest.mark.parametrize("analysis", [False, True])
def test_one_undo_takes_back_the_whole_march_that_a_hint_made(server, visit, analysis):
    at = Sitting(server, visit, skip_to(field(APART), "marches", "confederate"))
    assert len(coach.hint(at.twin.view("confederate"), at.twin.scenario)["actions"]) == 2
    if analysis:
        at.click_button("Analysis")
        expect(at.page.locator(".analysis-chance")).to_contain_text("Union")
    undo = at.page.locator(".tool-undo")
    at.click_button("Hint")
    at.click_button("Do it")
    expect(undo).to_be_enabled()
    at.player.settle()
    assert analysis or stored(server, at.id).dumps() != at.twin.dumps()
    undo.click()
    at.player.settle()
    if analysis:
        expect(undo).to_be_disabled()
    assert stored(server, at.id).dumps() == at.twin.dumps()


def test_the_analysis_board_plays_both_sides_and_takes_anything_back(server, visit):
    at = Sitting(server, visit, skip_to(field(APART), "marches", "union"), phone=True, italian=True)
    page, player = at.page, Player(at.page, touch=True)
    at.click_button("Analisi")
    expect(page.locator(".analysis-chance")).to_contain_text("Unione")
    player.perform("march ames-1", written(at.twin, "to d3>d4"), "done", "order hold")
    expect(page.locator(".game-prompt")).to_have_attribute("data-asks", "confederate")
    assert_accessible(page)
    assert set(english_in(page.evaluate(ALL_TEXT))) <= {"the", "field"}, "all but the scenario's own name"
    page.locator(".tool-undo").tap()
    expect(page.locator(".game-prompt")).to_have_attribute("data-asks", "union")
    page.get_by_role("link", name="Torna alla partita").tap()
    expect(page.locator(f"[data-game='{at.id}']")).to_be_visible()
    assert stored(server, at.id).dumps() == at.twin.dumps()


def test_by_link_hints_and_analysis_come_on_once_the_guest_agrees_too(host, visit):
    maker = visit(f"{host.url}#/new/online/first-day")
    maker.get_by_role("checkbox", name="Allow hints").check()
    with maker.expect_response(re.compile(r"api/games\?")) as made:
        maker.locator("form .primary").click()
    seat = made.value.json()
    game = LinkedGame(host, seat["id"], seat["secret"])
    expect(maker.locator(".tool-undo")).to_be_attached()
    expect(maker.locator(".tool-hint, .tool-analysis")).to_have_count(0)

    guest = visit(game.link("join", game.links["invitation"]), phone=True, italian=True)
    guest.get_by_role("checkbox", name="Consenti i consigli").check()
    guest.locator("form .primary").tap()
    for page in (guest, maker):
        expect(page.locator(".tool-hint, .tool-analysis")).to_have_count(2)
