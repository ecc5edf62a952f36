"""One gesture answers one question, and what is shown is true and whole."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.game.test_shortcuts import overfull
from tests.browser.support.clicks import lit
from tests.browser.support.field import Sitting, field, skip_to


@pytest.fixture
def sit(server, visit):
    return lambda game, **options: Sitting(server, visit, game, **options)


@pytest.mark.parametrize("gesture", ["held", "double", "double space"])
def test_a_held_or_double_key_answers_once(sit, gesture):
    at = sit(skip_to(field(), "marches"))
    keyboard = at.page.keyboard
    at.page.focus("[data-action=done]")
    if gesture == "held":
        for _ in range(15):
            keyboard.down("Enter")
            at.page.wait_for_timeout(50)
        keyboard.up("Enter")
    else:
        # The machine may be slow, so the second press is stamped with the time at which a hand would make it.
        key = {"key": " ", "text": " ", "windowsVirtualKeyCode": 32}
        key = key if "space" in gesture else {"key": "Enter", "text": "\r", "windowsVirtualKeyCode": 13}
        session, now = at.page.context.new_cdp_session(at.page), at.page.evaluate("Date.now() / 1000")
        for delay in (0, 0.2):
            for kind in ("keyDown", "keyUp"):
                session.send("Input.dispatchKeyEvent", {"type": kind, "timestamp": now + delay, **key})
            at.player.settle()
    at.expect_step("orders")
    at.expect_played("done")


def double_click_slowly(at, x, y):
    """The page has answered the first half before the second comes."""
    at.page.mouse.move(x, y)
    for count in (1, 2):
        at.page.mouse.down(click_count=count)
        at.page.mouse.up(click_count=count)
        at.player.settle()


def test_a_double_click_returns_one_token_and_picks_one_block(sit):
    at = sit(overfull())
    token = at.page.locator(".token").first
    name, box = token.get_attribute("data-token"), token.bounding_box()
    double_click_slowly(at, box["x"] + 20, box["y"] + 20)
    at.expect_played(f"return {name}")
    at.skip_to("marches")
    double_click_slowly(at, *at.player.middle_of(lit("block", id="cole-1")))
    at.expect_played("march cole-1")


def test_keys_of_the_system_of_a_menu_and_of_a_text_field_are_left_alone(sit):
    at = sit(skip_to(field(), "marches"), viewport={"width": 800, "height": 700})
    at.do("march cole-1")
    for keys in ("Control+Escape", "Alt+Escape", "Shift+Escape", "Meta+Enter", "Control+Enter"):
        at.page.keyboard.press(keys)
    at.page.click(".masthead-menu")
    at.page.keyboard.press("Escape")
    at.page.evaluate("document.querySelector('.board').appendChild(document.createElement('textarea')).focus()")
    for key in ("e", "0", " ", "Enter", "Escape"):
        at.page.keyboard.press(key)
    expect(at.page.locator("textarea")).to_have_value("e0 \n")
    at.expect_played()


def test_the_cover_counts_every_token_and_keeps_no_secret_in_the_voice(sit):
    at = sit(skip_to(field(), "orders"))
    at.do("order withdraw", "return ames-3", "return ames-2", "return any-3", "return any-2")
    assert "Ames 3" in at.page.locator("#voice").text_content()
    at.do("done")
    expect(at.page.locator(".game-cover")).to_contain_text("returns a token for the order to Withdraw (×4)")
    assert "Ames" not in at.page.locator("body").text_content()


@pytest.fixture
def forgetful(browser, tmp_path):
    """A page in a Chromium that is set to keep no site data."""
    (tmp_path / "Default").mkdir()
    (tmp_path / "Default/Preferences").write_text('{"profile": {"default_content_setting_values": {"cookies": 2}}}')
    options = {"executable_path": shutil.which("chromium"), "locale": "en-US"}
    with browser.browser_type.launch_persistent_context(tmp_path, **options) as context:
        yield context.new_page()


def test_the_page_works_without_site_data_and_says_so(server, forgetful):
    page = forgetful
    page.goto(server.url)
    expect(page.get_by_role("alert")).to_contain_text("keeps no data")
    page.get_by_role("button", name="Understood").click()
    page.get_by_role("button", name="Italiano").click()
    for screen, sign in (("learn/night", ".lesson"), ("table", ".table-bar"), ("new", "form")):
        page.goto(f"{server.url}#/{screen}")
        expect(page.locator(sign)).to_be_visible()
    page.locator(".form-submit button").click()
    expect(page.locator(".game-prompt")).to_contain_text("Schiera")
