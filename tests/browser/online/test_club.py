"""A club in the page: its organiser on a desktop, and a member on a phone, in Italian."""

import re

from playwright.sync_api import expect

from tests.browser.screens.test_every_screen import ALL_TEXT
from tests.browser.support.harness import assert_accessible
from tests.server.running import client_of
from tests.support.club import Holder
from tests.support.english import english_in

MARKUP = "<b>Heth</b>"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).first.click()


def test_a_club_is_founded_and_joined_and_plays_a_league_and_an_open_seat(host, visit):
    page = visit(f"{host.url}#/club")
    page.get_by_label("The club’s name").fill("Seminario")
    page.keyboard.press("Enter")
    secret = page.locator("#link-organiser").input_value().rpartition("/")[2]
    press(page, "To the club")
    press(page, "Invite members")
    invitation = page.locator("#link-club-join").input_value()
    press(page, "To the club")

    phone = visit(f"{invitation}.", phone=True, italian=True)
    phone.get_by_label("Il tuo nome").fill("Roberto")
    press(phone, "Iscriviti al circolo")
    own_link = phone.locator("#link-member").input_value()
    press(phone, "Vai al circolo")
    with client_of(host.url) as client:
        Holder(client, invitation.split("/")[-2], secret).admit(MARKUP).offer(side="union")

    follow(page, "Start a league")
    page.get_by_label("The league’s name").fill("Estate")
    page.get_by_label("Both sides played").check()
    press(page, "Start a league")
    press(page, "Settle")
    page.get_by_label("Roberto wins").check()
    press(page, "Settle")
    expect(page.locator(".club-table tbody th")).to_have_text(["ARoberto", f"B{MARKUP}"])
    with page.expect_download() as download:
        press(page, "Table as CSV")
    assert "1,Roberto,1,1," in download.value.path().read_text("utf-8-sig")

    phone.goto(page.url)
    expect(phone.locator(".club-table .own .awarded")).to_be_visible()
    assert english_in(phone.evaluate(ALL_TEXT)) == []
    assert_accessible(phone)
    follow(phone, "Circolo")
    press(phone, "Gioca con i Confederati")
    phone.get_by_role("dialog").locator(".primary").click()
    expect(phone).to_have_url(re.compile("#/game/"))
    assert phone.locator(".toast a").count() == 0, "he is told of the game that he has just opened"

    page.goto(own_link)
    press(page, "Yes, it is my link")
    expect(page.locator(".club-head")).to_contain_text("You play here as Roberto. You are the organiser.")
    expect(page.get_by_role("link", name="Play", exact=True)).to_have_count(3)
