"""A game by link that lasts for weeks: the ways back to a seat, pushes, the recap and clocks."""

import base64
import io
import json
import re

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.screens.test_every_screen import faults
from tests.browser.support.by_link import YOUR_TURN, LinkedGame, choose_from_menu
from tests.browser.support.clicks import Player
from tests.browser.support.harness import Server, assert_accessible
from tests.server.hosted import Site, eventually, game_where
from tests.support.push_service import PushService


def scanned(page, name):
    image = page.get_by_role("img", name=name)
    expect(image).to_have_attribute("src", re.compile("^data:"))
    png = base64.b64decode(image.get_attribute("src").partition(",")[2])
    return zxingcpp.read_barcode(Image.open(io.BytesIO(png)).convert("L")).text


def test_a_guest_is_shown_a_link_whose_qr_code_brings_him_back_in_another_browser(host, visit):
    game = LinkedGame.offered(host, clock={"days": 3})
    guest = visit(game.link("join", game.links["invitation"]), phone=True, italian=True)
    expect(guest.locator("main")).to_contain_text("3 giorni per ogni fase")
    guest.get_by_role("button", name="Accetta l’invito").tap()
    link = scanned(guest, "del tuo posto")
    guest.reload()
    expect(guest.locator("#link-seat")).to_have_value(link)
    assert_accessible(guest)
    assert [fault for fault in faults(guest) if "English" in fault] == []
    guest.get_by_role("button", name="Vai alla mappa").tap()
    assert faults(guest) == []

    back = visit(link)
    expect(back.locator(".online-clocks")).to_contain_text("You 3 d 0 h")
    expect(back.get_by_role("dialog")).to_have_count(0)


def test_one_link_brings_all_games_even_later_ones_and_takes_none_away(host, visit):
    first, later, private = (LinkedGame.seated(host) for _ in range(3))
    laptop = first.open(visit, "union")
    laptop.goto(host.url + "#/new/screen/first-day")
    laptop.get_by_role("button", name="Start the game").click()
    expect(laptop.locator("#link-seat")).to_be_visible()
    laptop.get_by_role("button", name="Link to all my games").press("Enter")
    link = scanned(laptop, "all your games")
    with laptop.expect_response(lambda reply: "keyring" in reply.url and later.union in reply.request.post_data):
        laptop.goto(later.link("seat", later.union))

    phone = private.open(visit, "confederate", phone=True)
    phone.goto(link)
    expect(phone.locator("#toasts")).to_contain_text("3 games are now in this browser")
    expect(phone.locator(".lobby-game")).to_have_count(4)
    assert_accessible(phone)
    assert private.confederate not in host.ask("GET", "api/keyring", link.rsplit("/", 1)[1])["secrets"]


INSTALLED = """
const ask = matchMedia;
window.matchMedia = (query) => ask(query.replace("display-mode: standalone", "display-mode: browser"));
"""


def test_an_installed_page_which_has_no_address_bar_opens_a_pasted_link(host, visit):
    game, page = LinkedGame.seated(host), visit(host.url, phone=True)
    page.add_init_script(INSTALLED)
    page.reload()
    page.get_by_role("button", name="Open a link").tap()
    page.get_by_label("Paste an invitation").fill(f"Your move: {game.link('seat', game.union)}.")
    page.keyboard.press("Enter")
    expect(page.locator(".game-prompt")).to_have_attribute("data-asks", "union")


SUBSCRIBED_AT_THE_MOCK = """
let held = null;
PushManager.prototype.getSubscription = async () => held;
PushManager.prototype.subscribe = async () => {
  const subscription = %s;
  return (held = { ...subscription, options: {}, toJSON: () => subscription, unsubscribe: async () => (held = null) });
};
"""


def test_a_turn_reaches_a_closed_page(tmp_path, visit_with_notifications):
    """The browser's own subscribing is replaced, since it would call its maker's service."""
    with PushService() as service, Server("serve", tmp_path, "--push-service", service.origin) as host:
        game, device = LinkedGame.seated(host), service.device()
        page = visit_with_notifications("about:blank")
        page.context.add_init_script(SUBSCRIBED_AT_THE_MOCK % json.dumps(device.subscription))
        page.goto(game.link("seat", game.confederate))
        page.get_by_role("button", name="Game", exact=True).click()
        page.get_by_label("Notify me").check()
        expect(page.get_by_role("dialog")).to_contain_text("even when the page is closed")
        [worker] = page.context.service_workers
        # A browser under test has no desktop to show it on.
        worker.evaluate("() => { registration.showNotification = (title, more) => (self.shown = { title, ...more }); }")
        page.goto("about:blank")

        game.play_until("confederate")
        [notice] = eventually(lambda: device.notices)
        worker.evaluate("data => dispatchEvent(new PushEvent('push', { data }))", json.dumps(notice))
        shown = worker.evaluate("shown")
        assert (shown["title"], shown["body"]) == ("Your turn", "The First Day, against Meade")
        page.goto(shown["data"])
        expect(page).to_have_title(YOUR_TURN)
        expect(page.locator("link[rel=icon]")).to_have_attribute("href", re.compile("icon-turn.svg"))


HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def fought(game):
    kinds = [event["kind"] for event in game.log("union")]
    return "close-combat" in kinds and game.state.attack is None and not game.can_undo


def test_the_recap_plays_what_was_missed_with_its_reports_on_one_device_only(tmp_path, visit):
    played = game_where(fought)
    log = played.log("union")
    declared = next(event for event in reversed(log) if event["kind"] == "attack-declared")
    defender = "union" if declared["side"] == "confederate" else "confederate"
    site = Site(tmp_path)
    guests = site.seat(played)
    guests[defender].ask("PUT", "seen", {"seen": declared["index"], "sequence": 0})
    site.stop()
    with Server("serve", tmp_path) as host:
        game = LinkedGame(host, guests["union"].id, guests["union"].secret, guests["confederate"].secret)
        told = [entry for entry in game.state(defender)["log"] if entry["event"]["kind"] == "close-combat"]
        phone = visit(game.link("seat", getattr(game, defender)), phone=True, italian=True)
        expect(phone.locator(".game-choices .skip")).to_be_visible()
        assert game.state(defender)["seen"] == declared["index"]
        Player(phone).settle()
        expect(phone.locator(".game-report")).to_be_visible()
        eventually(lambda: game.state(defender)["seen"] == len(log))
        with phone.expect_response("**/state?*"):
            for hidden in (True, False):
                phone.evaluate(HIDE, hidden)
        assert faults(phone) == []
        expect(phone.locator(".game-report")).to_be_visible()

        laptop = game.open(visit, defender)
        expect(laptop.locator(".online-recap")).to_be_hidden()
        phone.get_by_role("button", name="Rapporto su 1 attacco").tap()
        italian = game.ask("GET", "state", getattr(game, defender), params={"lang": "it"})["log"]
        expect(phone.get_by_role("dialog")).to_contain_text(italian[told[-1]["index"]]["sentence"])
        assert_accessible(phone)


def test_what_a_hidden_tab_was_sent_is_not_seen_until_he_looks(host, visit):
    game = LinkedGame.seated(host)
    page = game.open(visit, "confederate")
    page.evaluate(HIDE, True)
    game.play_until("confederate")
    expect(page).to_have_title(YOUR_TURN)
    Player(page).settle()
    assert not game.state("confederate")["seen"]
    page.evaluate(HIDE, False)
    expect(page.locator(".online-recap")).to_contain_text("Since you last looked")
    eventually(lambda: game.state("confederate")["seen"])


def test_clocks_are_chosen_by_keyboard_tick_and_offer_a_claim_that_the_server_judges(host, visit):
    visit.tolerate("status of 409")
    page = visit(host.url + "#/new/online/first-day")
    page.check("[name=side][value=confederate]")
    page.get_by_role("radio", name="No clocks").press("ArrowLeft")
    page.get_by_label("minutes for the game").fill("2")
    page.keyboard.press("Enter")
    *_, game_id, invitation = page.input_value("#link-join").split("/")
    host.ask("POST", f"api/games/{game_id}/claim", invitation, json={"secret": "s" * 32, "name": "Meade"})
    expect(page.locator("#link-join")).to_have_count(0)
    page.keyboard.press("Escape")
    expect(page.locator(".online-clocks > *")).to_have_text([re.compile(r"Meade 1:\d\d"), "You 2:00"])

    page.evaluate("{ const now = performance.now.bind(performance); performance.now = () => now() + 121_000; }")
    page.get_by_role("button", name="Claim the game").press("Enter")
    assert_accessible(page)
    page.get_by_role("dialog").get_by_role("button", name="Claim the game").click()
    expect(page.locator("#toasts")).to_contain_text("still has time")
    choose_from_menu(page, "Links to this game")
    assert scanned(page, "your seat") == page.input_value("#link-seat")
