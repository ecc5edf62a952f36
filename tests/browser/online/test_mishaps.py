"""Games by link, when tabs, devices, networks and mail programs get in the way."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.by_link import YOUR_TURN, LinkedGame, choose_from_menu, say
from tests.browser.support.clicks import Player

LOST = ("net::ERR_", "WebSocket", "status of 40[39]")


def lose_the_reply(page, pattern):
    page.route(pattern, lambda route: (route.fetch(), route.abort()), times=1)


def test_accepting_in_a_second_tab_whose_request_fails_keeps_the_seat(host, visit):
    visit.tolerate(*LOST)
    game = LinkedGame.offered(host)
    first = visit(link := game.link("join", game.links["invitation"]))
    second = first.context.new_page()
    second.goto(link)
    accept = second.get_by_role("button", name="Accept the invitation")
    expect(accept).to_be_visible()
    first.get_by_role("button", name="Accept the invitation").click()
    seat = first.input_value("#link-seat")

    second.route("**/claim?*", lambda route: route.abort(), times=1)
    accept.click()
    expect(second.get_by_role("alert")).to_contain_text("does not answer")
    accept.click()
    expect(second.locator("#link-seat")).to_have_value(seat)


def test_a_game_whose_making_or_joining_got_no_reply_is_found_once(host, visit):
    visit.tolerate(*LOST)
    game = LinkedGame.offered(host)
    page = visit(game.link("join", game.links["invitation"]))
    lose_the_reply(page, "**/claim?*")
    page.get_by_role("button", name="Accept the invitation").click()
    expect(page.get_by_role("alert")).to_contain_text("does not answer")
    page.goto(host.url + "#/new/screen/first-day")
    page.reload()
    lose_the_reply(page, "**/api/games?*")
    page.get_by_role("button", name="Start the game").click()
    expect(page.get_by_role("alert")).to_contain_text("does not answer")
    page.get_by_role("button", name="Start the game").click()
    expect(page.locator("#link-seat")).to_be_visible()
    page.goto(host.url + "#/")
    expect(page.locator(".lobby-game")).to_have_count(2)


def test_a_remark_is_one_line_after_a_lost_reply_is_read_on_all_devices_and_follows_a_rematch(host, visit):
    visit.tolerate(*LOST)
    game = LinkedGame.seated(host)
    meade, phone = game.open(visit, "union"), game.open(visit, "confederate", phone=True)
    lose_the_reply(meade, "**/chat?*")
    say(meade, "Good luck")
    assert [line["text"] for line in game.ask("GET", "chat", game.union)["lines"]] == ["Good luck"]
    expect(phone.locator(".online-unread")).to_have_text("1")
    game.ask("PUT", "chat/read", game.confederate, json={"read": 1})
    expect(phone.locator(".online-unread")).to_be_empty()

    game.ask("POST", "resign", game.confederate)
    # This browser has no secret for the rematch yet, as when a notification leads to it.
    phone.goto(f"{host.url}#/game/{game.rematch()}")
    expect(phone).to_have_title(YOUR_TURN)
    say(meade, "Tomorrow, then")
    phone.get_by_role("button", name="Chat, 1 unread message").tap()
    expect(phone.locator(".online-line:not(.own) p")).to_have_text(["Good luck", "Tomorrow, then"])


def test_auto_answers_saved_on_another_device_are_shown_and_kept(host, visit):
    game = LinkedGame.seated(host)
    page = game.open(visit, "union")
    game.ask("PATCH", "auto-answers", game.union, json={"hits": "largest"})
    choose_from_menu(page, "Automatic answers")
    expect(page.get_by_label("Which column")).to_have_value("largest")
    game.ask("PATCH", "auto-answers", game.union, json={"losses": "strongest"})
    page.get_by_label("Which block leads").select_option("weakest")
    page.get_by_role("button", name="Keep these answers").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    wishes = {"artillery": "ask", "tokens": [], "hits": "largest", "leader": "weakest", "losses": "strongest"}
    assert game.state("union")["auto_answers"] == wishes


def test_a_game_resigned_in_the_set_up_refuses_its_invitation_and_opens_for_everyone_else(host, visit):
    offered, seated = LinkedGame.offered(host), LinkedGame.seated(host)
    invitation = offered.link("join", offered.links["invitation"])
    for game in (offered, seated):
        game.ask("POST", "resign", game.union)
    page = visit(invitation)
    expect(page.locator("main")).to_contain_text("ended before anyone accepted")
    expect(page.get_by_role("button", name="Accept")).to_have_count(0)

    page.goto(seated.link("watch", seated.links["watch"]))
    expect(page.locator(".game-victory")).to_contain_text("Confederate")
    rematch = seated.rematch()
    page.goto(f"{host.url}#/seat/{rematch}/{seated.confederate}")
    expect(page).to_have_url(f"{host.url}#/game/{rematch}")
    page.goto(host.url + "#/")
    expect(page.locator(".lobby-game")).to_contain_text(["You lead the Union", "You lead the Confederates"])
    expect(page.locator(".lobby-game")).to_have_count(2)
    page.locator(".lobby-game-text a").last.click()
    expect(page.get_by_role("button", name="Chat")).to_be_visible()


@pytest.mark.parametrize("socket", ["is refused", "hangs"])
def test_without_websockets_the_page_goes_on_by_plain_http(host, visit, socket):
    game = LinkedGame.seated(host)
    page = visit("about:blank")
    page.route_web_socket("**/live", lambda route: route.close() if socket == "is refused" else None)
    page.goto(game.link("seat", game.confederate))
    Player(page).settle()
    game.play_until("confederate")
    game.ask("POST", "chat", game.union, json={"text": "Hello"})
    expect(page).to_have_title(YOUR_TURN)
    expect(page.locator(".online-unread")).to_have_text("1")
    expect(page.locator(".online-status")).to_be_hidden()


def test_a_link_whose_hash_was_escaped_still_opens(host, visit):
    game = LinkedGame.offered(host)
    page = visit(game.link("join", game.links["invitation"]).replace("#", "%23") + ".")
    expect(page.get_by_role("button", name="Accept the invitation")).to_be_visible()
