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


@pytest.fixture(params=["server", "site"])
def url(request):
    return request.getfixturevalue(request.param).url


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_start_a_game_march_attack_and_reload(launch, url, tmp_path):
    twin = field(confederate="attack")
    with launch(tmp_path) as page:
        player = Player(page)

        def play(*actions):
            for action in actions:
                player.perform(action := written(twin, action))
                twin.apply(action)

        def skip_to(step):
            while twin.state.step != step:
                play(dullest(twin))

        page.goto(f"{url}#/new/screen")
        page.evaluate(COLLECT_ERRORS)
        page.locator(".lobby-upload [type=file]").evaluate(UPLOAD % json.dumps(field_text(confederate="attack")))
        page.wait_for_selector("[name=scenario]:checked:not([value=gettysburg], [value$=day])")
        player.press("form .primary")
        skip_to("marches")
        play("march cole-1", "to f3>f4")
        skip_to("attacks")
        play("column d6>d5 d4>d5 d5", "lead hale-1", "declare")
        skip_to("marches")
        player.lift_cover()
        kinds = page.evaluate("[...document.querySelectorAll('.log [data-kind]')].map((line) => line.dataset.kind)")
        assert {"marched", "attack-won"} <= set(kinds)
        assert page.evaluate("errors") == []

        before = page.evaluate(SHOWN)
        page.reload()
        player.lift_cover()
        assert page.evaluate(SHOWN) == before
