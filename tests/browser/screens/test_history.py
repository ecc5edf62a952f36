"""The battle as it was, in the page."""

from playwright.sync_api import expect

from tests.browser.screens.test_every_screen import ALL_TEXT
from tests.browser.support.harness import assert_accessible
from tests.support.english import english_in


def test_the_scenes_follow_by_key_keep_their_address_and_can_be_played_on(server, visit):
    page = visit(f"{server.url}#/history/fishhook", phone=True, italian=True)
    expect(page.locator("h1")).to_have_text("L’amo da pesca")
    page.keyboard.press("PageDown")
    expect(page).to_have_url(f"{server.url}#/history/sickles")
    expect(page.locator(".stand[data-id=sickles-1]")).to_have_attribute("data-position", "286")
    expect(page.locator(".drawn.union")).to_have_count(3)
    assert english_in(page.evaluate(ALL_TEXT)) == []
    assert_accessible(page)

    page.get_by_role("button", name="Gioca da qui").tap()
    page.check("dialog [value=screen]")
    page.tap("dialog .primary")
    expect(page.locator(".game-cover.confederate")).to_be_visible()
    expect(page).to_have_title("Sickles si porta avanti · Gettysburg")
