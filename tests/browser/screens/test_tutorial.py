"""The tutorial, as a newcomer takes it."""

import re

from playwright.sync_api import expect

from gettysburg.coach.tutorial.course import LESSONS
from gettysburg.text.catalogue import say
from tests.browser.support.clicks import DOUBLE_TAP_SECONDS
from tests.browser.support.harness import assert_accessible
from tests.browser.support.learner import Learner


def test_every_lesson_by_clicks_leads_to_a_first_game(server, visit):
    page = visit(server.url + "#/learn")
    learner = Learner(page)

    def reads_its_stage(attempt):
        words = say("en", f"tutorial.{attempt.lesson.id}.{attempt.stage.id}", count=1, level="Lieutenant")
        assert page.inner_text(".lesson-words").startswith(words[:40])

    page.get_by_role("link", name="Begin").click()
    for lesson in LESSONS:
        learner.take(lesson, reads_its_stage)
        learner.press(".lesson-buttons .primary")

    expect(page).to_have_url(re.compile("#/game/"))
    state = server.ask("GET", f"api/games/{page.url.rpartition('/')[2]}/state")
    assert (state["view"]["scenario"], state["viewer"]) == ("first-day", "union")
    assert state["players"]["confederate"]["bot"] == "lieutenant"
    page.goto(server.url + "#/learn")
    page.reload()
    expect(page.locator(".course-lessons .finished")).to_have_count(len(LESSONS))
    assert_accessible(page)


def test_a_wrong_click_says_why_and_a_lesson_can_be_undone_or_restarted(server, visit):
    page = visit(server.url + "#/learn/marches")
    learner, notice, log = Learner(page), page.locator(".game-notice"), page.locator(".log")
    learner.settle()

    learner.click_on('.stand[data-position="192"]')
    expect(notice).to_contain_text("this lesson asks for something else")
    learner.perform("march reynolds-1", "to 120 59")
    expect(notice).to_contain_text("The enemy is to the west")
    learner.press(".game-notice .dismiss")
    expect(page.locator(".board-frame .ringed")).to_have_count(1)

    learner.perform("to 120 58")
    expect(log).to_contain_text("Wadsworth marches")
    learner.press(".tool-undo")
    expect(page.locator(".game-prompt")).to_contain_text("Pick Wadsworth")
    learner.perform("to 120 58")
    page.reload()
    expect(log).to_contain_text("Wadsworth marches")
    learner.press(".lesson-restart")
    expect(page.locator(".game-prompt")).to_contain_text("Pick Wadsworth")
    expect(log).not_to_contain_text("Wadsworth marches")

    page.locator(".lesson").get_by_role("link", name="10.2").click()
    expect(page.get_by_role("dialog")).to_contain_text("10.2")


def test_an_attack_by_touch_in_italian(server, visit):
    page = visit(server.url + "#/learn/attack", phone=True, italian=True)
    learner = Learner(page, touch=True)

    def look(attempt):
        assert page.locator(".game-banner").evaluate("(banner) => banner.scrollHeight <= banner.clientHeight")
        if attempt.stage.id == "declare":
            expect(page.locator("[data-action=declare]")).to_be_in_viewport(ratio=1)
        if attempt.stage.winner:
            page.get_by_role("button", name="Ha vinto l’Unione").tap()
            expect(page.locator(".lesson-task")).to_contain_text("non decidono le perdite")
            assert_accessible(page)

    learner.take("attack", look)
    expect(page.get_by_role("link", name="Avanti: Una difesa")).to_be_in_viewport(ratio=1)


def test_a_lesson_by_keyboard_alone(server, visit):
    page = visit(server.url + "#/learn/night")
    for given, keys in enumerate([["Tab", "Enter"], ["Enter"], ["Enter"], ["Enter"], ["Tab", "Enter"]]):
        page.wait_for_selector(f'.lesson-stage[data-answers="{given}"] .game:not([data-busy])')
        page.wait_for_timeout(DOUBLE_TAP_SECONDS * 1000)
        for key in keys:
            page.keyboard.press(key)
    expect(page.get_by_role("link", name="Next: Winning")).to_be_focused()


def test_an_unknown_lesson_is_named(server, visit):
    visit.tolerate("status of 404")
    expect(visit(server.url + "#/learn/cooking").get_by_role("alert")).to_contain_text("no lesson called “cooking”")
