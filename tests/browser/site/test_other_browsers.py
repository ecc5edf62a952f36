"""A smoke test in Firefox and WebKit, of the served page and of the static site."""

import json

import pytest

from tests.browser.support.clicks import Player
from tests.browser.support.field import dullest, field, field_text, written
from tests.browser.support.other_browsers import firefox, webkit

COLLECT_ERRORS = """(() => {
  window.errors = [];
  console.error = (error) => errors.push(String(error));
  addEventListener("error", ({ message }) => errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
})()"""
UPLOAD = """(input) => {
  const chosen = new DataTransfer();
  chosen.items.add(new File([%s], "field.toml"));
  input.files = chosen.files;
  input.dispatchEvent(new Event("change"));
}"""
SHOWN = """[".game-prompt", ".log [data-kind]", ".stand"].map(
  (kind) => [...document.querySelectorAll(kind)].map((each) => each.dataset.position ?? each.textContent).sort())"""


def march(page, url, twin):
    page.goto(f"{url}#/new/screen")
    page.evaluate(COLLECT_ERRORS)
    page.locator(".lobby-upload [type=file]").evaluate(UPLOAD % json.dumps(field_text(confederate="attack")))
    page.wait_for_selector("[name=scenario]:checked:not([value=gettysburg], [value$=day])")
    Player(page).press("form .primary")
    skip_to(page, twin, "marches")
    play(page, twin, "march cole-1", "to f3>f4")


def play(page, twin, *actions):
    for action in actions:
        Player(page).perform(action := written(twin, action))
        twin.apply(action)


def skip_to(page, twin, step):
    while twin.state.step != step:
        play(page, twin, dullest(twin))


def assert_logged_and_kept(page, *kinds):
    Player(page).lift_cover()
    logged = page.evaluate("[...document.querySelectorAll('.log [data-kind]')].map((line) => line.dataset.kind)")
    assert set(kinds) <= set(logged)
    assert page.evaluate("errors") == []

    before = page.evaluate(SHOWN)
    page.reload()
    Player(page).lift_cover()
    assert page.evaluate(SHOWN) == before


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_start_a_game_march_attack_and_reload(launch, server, site, tmp_path):
    with launch(tmp_path) as page:
        march(page, server.url, twin := field(confederate="attack"))
        skip_to(page, twin, "attacks")
        play(page, twin, "column d6>d5 d4>d5 d5", "lead hale-1", "declare")
        skip_to(page, twin, "marches")
        assert_logged_and_kept(page, "marched", "attack-won")

        # The site has the same page, so what is left to try is its Python and its storage.
        march(page, site.url, field(confederate="attack"))
        assert_logged_and_kept(page, "marched")
