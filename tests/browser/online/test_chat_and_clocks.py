"""What a player types, reads and is told, while the line fails and the other player acts."""

import random
import re

import pytest
from playwright.sync_api import expect

from gettysburg import Game
from gettysburg.scenario.sides import Side
from gettysburg.server.devices import reissuing
from tests.browser.support.by_link import LinkedGame, say
from tests.browser.support.harness import assert_accessible

LOST = ("net::ERR_", "WebSocket")


def said(game):
    return [line["text"] for line in game.ask("GET", "chat", game.union)["lines"]]


def test_a_message_and_a_draft_outlast_a_dead_line_and_a_reload(host, visit):
    visit.tolerate(*LOST)
    game = LinkedGame.seated(host)
    page = game.open(visit, "union", locale="en-GB")
    page.route("**/chat?*", lambda route: route.abort())
    page.get_by_role("button", name="Chat").click()
    field = page.locator("#chat input")
    page.keyboard.type("no\nI know the line is down")
    expect(page.locator(".online-line.unsent")).to_have_text("Sending…no")
    page.get_by_role("link", name="Play", exact=True).click()
    expect(page.locator("#toasts")).to_contain_text("has not been sent yet")

    page.unroute("**/chat?*")
    page.goto(f"{host.url}#/game/{game.id}")
    page.reload()
    page.get_by_role("button", name="Chat").click()
    expect(page.locator(".online-line time")).to_have_text(re.compile(r"^\d\d? [A-Z][a-z]+ \d{4}"))
    expect(field).to_have_value("I know the line is down")
    assert said(game) == ["no"]


def test_neither_an_input_method_nor_the_opponent_disturbs_the_chat(host, visit):
    game = LinkedGame.seated(host)
    game.ask("POST", "chat", game.confederate, json={"text": "A long story. " * 30})
    page = game.open(visit, "union", viewport={"width": 1000, "height": 500})
    say(page, "Go on. " * 40)
    field, lines = page.locator("#chat input"), page.locator(".online-lines")
    # As Chromium and Firefox send it, and as Safari does.
    for sign in ({"isComposing": True}, {"keyCode": 229}):
        field.dispatch_event("keydown", {"key": "Escape", **sign})
        expect(field).to_be_visible()

    assert lines.evaluate("lines => lines.scrollTop") > 5
    lines.evaluate("lines => lines.scrollTop = 5")
    page.keyboard.type("Well")
    game.ask("POST", "chat", game.confederate, json={"text": "Enough"})
    game.ask("POST", "resign", game.confederate)
    expect(page.locator(".game-victory")).to_be_visible()
    expect(lines).to_contain_text("Enough")
    page.keyboard.type(" played")
    expect(field).to_have_value("Well played")
    assert lines.evaluate("lines => lines.scrollTop") == 5
    page.keyboard.press("Escape")
    expect(field).to_be_hidden()


def test_the_opponent_leaves_a_reader_of_the_log_in_his_place(host, visit):
    battle, rng = Game.new(1), random.Random(1)
    while battle.log_length("spectator") < 700:
        battle.apply(rng.choice(battle.legal_actions()))
    seat = host.ask("POST", "api/saves", content=battle.dumps(), params={"kind": "online", "afresh": False})
    game = LinkedGame(host, seat["id"], seat["secret"], "c" * 32)
    game.ask("POST", "claim", game.links["invitation"], json={"secret": game.confederate})
    game.ask("PUT", "seen", game.union, json={"seen": 1_000_000, "sequence": 0})
    page = game.open(visit, "union")
    log, earlier = page.locator(".game .log"), page.locator(".game .log > div > button")
    # As in Safari, which does not anchor a scroll by itself.
    log.evaluate("log => log.style.overflowAnchor = 'none'")
    while earlier.count():
        earlier.dispatch_event("click")
    line = log.locator("li").first
    log.evaluate("log => new Promise((done) => { log.onscroll = done; log.scrollTop = -log.scrollHeight; })")
    text, top = line.text_content(), line.bounding_box()["y"] - log.bounding_box()["y"]
    game.ask("POST", "resign", game.confederate)
    expect(page.locator(".game-victory")).to_be_visible()
    assert line.text_content() == text
    assert line.bounding_box()["y"] - log.bounding_box()["y"] == pytest.approx(top, abs=2)


def test_the_clock_runs_on_with_the_line_down_ignores_the_devices_time_and_names_who_is_late(host, visit):
    visit.tolerate(*LOST)
    game = LinkedGame.seated(host, clock={"minutes": 30, "increment": 0})
    page = visit("about:blank")
    page.clock.install()
    page.goto(game.link("seat", game.union))
    mine, late = page.locator(".online-clocks .union"), page.locator(".online-late")
    expect(mine).to_have_text(re.compile("You 29:"))
    page.clock.set_system_time(page.evaluate("Date.now() / 1000") + 3600)
    page.clock.run_for(600)
    expect(mine).to_have_text(re.compile("You 29:"))

    page.route("**/api/**", lambda route: route.abort())
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator(".online-status")).to_be_visible()
    page.clock.fast_forward("10:00")
    expect(mine).to_have_text(re.compile("You 19:"))
    page.clock.fast_forward("20:00")
    expect(late).to_contain_text("Your time has run out")
    expect(late.get_by_role("button")).to_have_count(0)

    game.play_until("confederate")
    page.route("**/state?*", lambda route: route.fulfill(json=run_out(route.fetch().json())))
    page.clock.fast_forward("00:05")
    expect(late).to_have_text("Lee has run out of time.Claim the game")
    # The page goes on asking, and a request that is under way as it closes would fail the next test.
    page.unroute_all(behavior="ignoreErrors")


def run_out(state):
    state["clocks"]["left"] = {"union": 0, "confederate": 0}
    return state


def test_every_screen_says_that_it_is_my_turn_and_shows_my_clock(host, visit):
    game = LinkedGame.seated(host, clock={"minutes": 30, "increment": 0}, coaching=True)
    page = game.open(visit, "confederate", phone=True)
    reminder = page.locator(".masthead-reminder a")
    with page.expect_websocket():
        page.goto(host.url + "#/table/sums")
    expect(reminder).to_have_count(0)
    game.play_until("confederate")
    expect(reminder).to_have_text(re.compile(r"Your turn 29:\d\d"))
    expect(page.locator("#toasts")).to_have_text("It is your turn in The First Day.")
    assert_accessible(page)
    page.goto(host.url + "#/")
    expect(page.locator(".lobby-game")).to_contain_text(re.compile(r"You have 29:\d\d left"))
    page.goto(f"{host.url}#/analysis/{game.id}/confederate")
    page.wait_for_selector(".caption", state="attached")
    expect(reminder).to_have_text(re.compile(r"Your turn 29:\d\d"))
    reminder.tap()
    expect(page.locator(".online-clocks")).to_be_visible()
    expect(reminder).to_have_count(0)
    other = LinkedGame.seated(host)
    page.goto(other.link("seat", other.confederate))
    expect(reminder).to_contain_text("Another game: your turn")
    assert_accessible(page)


def test_a_spectator_follows_a_rematch_and_a_replaced_link_says_so(host, visit):
    visit.tolerate("status of 403")
    game = LinkedGame.seated(host)
    page, watcher = game.open(visit, "union"), visit(game.link("watch", game.links["watch"]))
    page.evaluate("secret => import('./client/keyring.js').then(({ setNew }) => setNew(secret, true))", game.union)
    page.reload()
    page.get_by_role("dialog", name="Keep your way back").get_by_role("button", name="Go to the board").click()
    game.ask("POST", "resign", game.confederate)
    expect(page.locator(".game-victory")).to_be_visible()
    rematch = game.rematch()
    page.get_by_role("button", name="Join the rematch").click()
    watcher.get_by_role("link", name="Watch the rematch").click()
    for each in (page, watcher):
        expect(each.locator(f"[data-game='{rematch}']")).to_be_visible()

    with reissuing.opened(host.data_dir) as store:
        reissuing.reissue(store, game.id, Side.UNION)
    host.ask("POST", f"api/games/{rematch}/resign", game.confederate)
    expect(page.locator(".online-status")).to_have_text("Game unavailable")
    expect(page.locator("#toasts")).to_contain_text("no longer opens the game")
    expect(page.get_by_role("dialog")).to_have_count(0)
