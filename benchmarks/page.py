"""The game screen in Chromium, late in a full game: clicks, panning and the first load. Run: python benchmarks/page.py

A click is timed from its input event to the first frame painted after the server's answer is drawn. The server, the
browser and this script share the machine.
"""

import random
import shutil
import statistics
import tempfile
import time
from pathlib import Path

import httpx
from playwright.sync_api import Page, sync_playwright
from support.server import serving

from gettysburg import Game, bots
from gettysburg.rules.steps import Step
from gettysburg.scenario.loading import parse

CLICKS = 200
TARGET_MILLISECONDS = 100
TARGET_DROPPED = 0.1
TARGET_MEGABYTES = 1.5
FRAME_MILLISECONDS = 1000 / 60

TIME_CLICKS = """() => {
  window.delays = [];
  addEventListener("click", ({ timeStamp, target }) => {
    const answered = ".game:not([data-busy]), .game-cover, .skip, dialog[open]";
    const lifts = !!target.closest(".game-cover");
    const awaited = lifts ? ".game" : answered;
    const look = () => {
      if (!document.querySelector(awaited)) return requestAnimationFrame(look);
      setTimeout(() => delays.push([performance.now() - timeStamp, lifts]));
    };
    requestAnimationFrame(look);
  }, { capture: true });
}"""

CLICKABLE = """selector => [...document.querySelectorAll(selector)].flatMap((element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  const middle = [x + width / 2, y + height / 2];
  const hit = document.elementFromPoint(...middle);
  return element.contains(hit) || (element.dataset.lit && hit?.closest(".board-frame")) ? [middle] : [];
})"""

# The pointer moves once in every frame, which a script outside the browser cannot arrange.
PAN = """async (frames) => {
  const map = document.querySelector(".board-frame");
  const { x, y, width, height } = map.getBoundingClientRect();
  const times = [];
  for (let frame = 0; frame <= frames; frame++) {
    times.push(await new Promise(requestAnimationFrame));
    const clientX = x + width / 2 + 200 * Math.sin(frame / 20);
    const clientY = y + height / 2 + 200 * Math.sin(frame / 13);
    map.dispatchEvent(new PointerEvent("pointermove", { pointerId: 1, buttons: 1, clientX, clientY }));
  }
  return times;
}"""


def late_game() -> Game:
    """Two captains' battle on the morning of 3 July. No earlier victory is allowed, so that it gets there."""
    scenario = parse('name = "Three days"\nextends = "gettysburg"\nvictory.from_day = 3')
    game, captain = Game.new(1, scenario=scenario), bots.create("captain", scenario, 1)
    while game.state.clock.day < 3 or game.state.step is not Step.MARCHES:
        assert game.to_act, "the battle ended before 3 July"
        game.apply(captain.decide(game.view(game.to_act), game.legal_actions()))
    return game


def first_load(page: Page, home: str, game: str) -> float:
    """Megabytes over the wire, with an empty cache, for the home page and then the game with its map."""
    sizes: list[int] = []
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    network.on("Network.loadingFinished", lambda finished: sizes.append(finished["encodedDataLength"]))
    page.goto(home, wait_until="networkidle")
    page.goto(game)
    page.click(".game-cover button")
    page.wait_for_selector(".game:not([data-busy])", timeout=120_000)
    page.wait_for_timeout(1000)
    network.detach()
    return sum(sizes) / 1e6


def dropped_share(page: Page) -> float:
    """Of the frames that were due during a drag of the zoomed map, with all the enemy's fields of fire shown."""
    page.click(".tool-fire")
    page.get_by_role("button", name="Zoom in").click()
    page.wait_for_timeout(1000)
    page.hover(".board-frame")
    page.mouse.down()
    before = page.locator(".board-sheet").get_attribute("style")
    times = page.evaluate(PAN, 300)
    assert page.locator(".board-sheet").get_attribute("style") != before, "the map did not move"
    page.mouse.up()
    page.click(".tool-fire")
    page.get_by_role("button", name="Show the whole map").click()
    due: int = round((times[-1] - times[0]) / FRAME_MILLISECONDS)
    return max(0, 1 - (len(times) - 1) / due)


def click_delays(page: Page) -> list[tuple[float, bool]]:
    """Plays on for both sides, at a brisk person's pace. Gives each click's delay, and whether it lifted the cover."""
    rng = random.Random(1)
    page.evaluate(TIME_CLICKS)
    while page.evaluate("delays.length") < CLICKS and not page.locator(".game-victory").count():
        lit = page.evaluate(CLICKABLE, "[data-lit]")
        buttons = page.evaluate(
            CLICKABLE,
            ".game-choices button:not([aria-disabled], .back), .token.usable, .game-cover button, dialog [value=yes]",
        )
        if choices := lit if lit and (not buttons or rng.random() < 0.93) else buttons:
            page.mouse.click(*rng.choice(choices))
        # Before this script looks at the page again, or the click would wait for it.
        time.sleep(0.5)
    delays: list[tuple[float, bool]] = page.evaluate("delays")
    return delays


def report(what: str, delays: list[float]) -> None:
    slow = statistics.quantiles(delays, n=20, method="inclusive")[-1]
    figures = f"median {statistics.median(delays):.0f} ms, 95th percentile {slow:.0f} ms"
    print(f"{what} ({len(delays)}): {figures} (target: under {TARGET_MILLISECONDS})")


def main() -> None:
    game = late_game()
    with tempfile.TemporaryDirectory() as data, serving(Path(data)) as server, sync_playwright() as playwright:
        url = server.url.rstrip("/")
        seat = httpx.post(f"{url}/api/saves?kind=screen", content=game.dumps(), timeout=60, trust_env=False).json()
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1366, "height": 800}, locale="en-US")
        megabytes = first_load(page, f"{url}/", f"{url}/#/seat/{seat['id']}/{seat['secret']}")
        dropped = dropped_share(page)
        delays = click_delays(page)
    blocks = sum(block.place == "map" for block in game.state.blocks.values())
    print(f"3 July: {blocks} blocks on the map, {len(game.history.events)} lines in the log")
    report("all clicks", [delay for delay, _ in delays])
    report("clicks in play", [delay for delay, lifts in delays if not lifts])
    report("lifting the cover, which builds the screen anew", [delay for delay, lifts in delays if lifts])
    print(f"frames dropped while panning: {dropped:.1%} (target: at most {TARGET_DROPPED:.0%})")
    print(f"first load: {megabytes:.2f} MB (target: under {TARGET_MEGABYTES})")


if __name__ == "__main__":
    main()
