"""The static site in Chromium: a first visit, a later one, clicks and the computer's thinking.

Run: python benchmarks/site_visits.py. It builds the site, and serves it from a host that compresses nothing.
"""

import pickle
import shutil
import subprocess
import tempfile
import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median, quantiles
from typing import Any

from page import click_delays, late_game
from playwright.sync_api import BrowserContext, Page, Playwright, sync_playwright

from gettysburg import Game
from gettysburg.application.work import jobs

TARGET_MEGABYTES = 12
TARGET_RESUME_SECONDS = 6
TARGET_CLICK_MILLISECONDS = 200
TARGET_PHASE_SECONDS = 3
VISITS = 5
SEED = 900_000

TIME_A_JOB = """async (order) => {
  const { folder } = JSON.parse(document.getElementById("build").textContent);
  const { runJob } = await import(`./${folder}site/workers.js`);
  const bytes = Uint8Array.fromHex(order);
  const start = performance.now();
  const answer = await runJob(bytes);
  return [(performance.now() - start) / 1000, answer.toHex()];
}"""

# From inside the page, since a script outside it would look only now and then.
HURRY = """const hurry = () => {
  if (document.querySelector(".game:not([data-busy])")) return;
  document.querySelector(".game-cover button, .game-choices .skip")?.click();
  requestAnimationFrame(hurry);
};
hurry();"""


class Host(SimpleHTTPRequestHandler):
    sent = 0

    def send_header(self, keyword: str, value: str) -> None:
        Host.sent += len(keyword) + len(value) + 4 + (int(value) if keyword == "Content-Length" else 0)
        super().send_header(keyword, value)

    def log_message(self, *_: Any) -> None:
        pass


def launch(playwright: Playwright, profile: Path) -> BrowserContext:
    browser = playwright.chromium.launch_persistent_context(
        profile, executable_path=shutil.which("chromium"), viewport={"width": 1366, "height": 800}, locale="en-US"
    )
    browser.set_default_timeout(600_000)
    return browser


def seconds_until(page: Page, selector: str) -> float:
    """Since the page began to load."""
    found = page.wait_for_function("(selector) => document.querySelector(selector) && performance.now()", arg=selector)
    return float(found.json_value()) / 1000


def first_visit(page: Page, url: str) -> str:
    """Leaves a game of 3 July in the browser, and gives its address."""
    page.goto(url, wait_until="commit")
    print(f"first visit, home page shown: {seconds_until(page, '.lobby-ways'):.1f} s")
    print(f"first visit, ready for use with no network: {seconds_until(page, '.toast'):.1f} s")
    save = late_game().dumps().encode()
    page.set_input_files("[type=file]", {"name": "save.json", "mimeType": "application/json", "buffer": save})
    page.click("dialog .primary")
    page.wait_for_selector(".game-cover")
    print(f"first visit, transferred: {Host.sent / 1e6:.2f} MB (target: at most {TARGET_MEGABYTES})")
    return page.url


def resume(page: Page, game: str) -> float:
    """Until he can move. He lifts the cover, and skips the replay of his opponent's last moves."""
    page.add_init_script(HURRY)
    page.goto(game, wait_until="commit")
    return seconds_until(page, ".game:not([data-busy])")


def phase_times(page: Page) -> list[float]:
    """`general` against itself, in the site's own worker, by the jobs that the application would send."""

    def timed(job: object, *arguments: object) -> tuple[float, Any]:
        seconds, answer = page.evaluate(TIME_A_JOB, pickle.dumps((job, arguments)).hex())
        result, error = pickle.loads(bytes.fromhex(answer))
        assert not error, error
        return seconds, result

    # The worker's start is no part of a phase.
    timed(int)
    game, phases = Game.new(SEED), dict[int, float]()
    while side := game.to_act:
        view, phase = game.view(side), len(game.history.checkpoints)
        if view["phase"]["side"] == side and not game.history.actions:
            phases[phase], _ = timed(jobs.is_hopeless, view, game.scenario.data)
        seconds, actions = timed(jobs.think, "general", view, game.scenario.data, SEED)
        phases[phase] = phases.get(phase, 0) + seconds
        for action in actions:
            game.apply(action)
    return list(phases.values())


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site, profile = Path(scratch, "site"), Path(scratch, "profile")
        subprocess.run([Path(__file__).parents[1] / "bin" / "site", site], check=True, stdout=subprocess.DEVNULL)
        with ThreadingHTTPServer(("127.0.0.1", 0), partial(Host, directory=str(site))) as host:
            threading.Thread(target=host.serve_forever, daemon=True).start()
            with launch(playwright, profile) as browser:
                game = first_visit(browser.pages[0], f"http://127.0.0.1:{host.server_port}/")
            host.shutdown()

        resumes = []
        for visit in range(1, VISITS + 1):
            with launch(playwright, profile) as browser:
                # The browser's own start is not the site's.
                time.sleep(3)
                resumes.append(resume(browser.pages[0], game))
                if visit == VISITS:
                    delays = [delay for delay, _ in click_delays(browser.pages[0])]
                    phases = phase_times(browser.pages[0])
    slow = quantiles(delays, n=20, method="inclusive")[-1]
    print(f"a game resumed, median of {VISITS}: {median(resumes):.1f} s (target: at most {TARGET_RESUME_SECONDS})")
    print(f"a game resumed, worst: {max(resumes):.1f} s")
    print(f"clicks, median of {len(delays)}: {median(delays):.0f} ms")
    print(f"clicks, 95th percentile: {slow:.0f} ms (target: at most {TARGET_CLICK_MILLISECONDS})")
    print(f"general's phase, median of {len(phases)}: {median(phases):.2f} s (target: at most {TARGET_PHASE_SECONDS})")
    print(f"general's phase, worst: {max(phases):.1f} s")


if __name__ == "__main__":
    main()
