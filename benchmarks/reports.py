"""How long a full battle's report takes, apart from its review, and how large it is.

Run: python benchmarks/reports.py. It times the command, from its start, and the page's exports in Chromium.
"""

import json
import shutil
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path

import httpx
from playwright.sync_api import Page, sync_playwright
from support.server import serving

from gettysburg import Game, Side, bots
from gettysburg.coach.reports.formats import SUFFIXES
from gettysburg.coach.reports.notes import NOTE_LENGTH

TARGET_SECONDS, TARGET_MEGABYTES = 5, 5
GAMES, SEED = 3, 900_000

Measure = tuple[str, float, int]
"""What was made, in how many seconds, and its bytes."""


def battles() -> Iterator[Game]:
    """Those of `colonel` against itself that reach the third day."""
    for seed in count(SEED):
        game = Game.new(seed)
        players = {side: bots.create("colonel", "gettysburg", seed) for side in Side}
        while side := game.to_act:
            game.apply(players[side].decide(game.view(side), game.legal_actions()))
        if game.state.clock.day == 3:
            yield game


def by_command(label: str, save: str, suffix: str) -> Measure:
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "game.json")).write_text(save, encoding="utf-8")
        start = time.perf_counter()
        command = ["report", str(file), "--no-review", "--output", f"{folder}/report{suffix}"]
        subprocess.run([sys.executable, "-m", "gettysburg", *command], check=True, stdout=subprocess.DEVNULL)
        return label, time.perf_counter() - start, sum(each.stat().st_size for each in Path(folder).glob("report*"))


def with_every_phase_noted(game: Game) -> str:
    phases = range(len(game.history.checkpoints))
    notes = [{"phase": phase, "text": "x" * NOTE_LENGTH, "marked": True, "drawings": []} for phase in phases]
    return json.dumps({**json.loads(game.dumps()), "extras": {"notes": notes}})


def by_page(page: Page, url: str, game: Game) -> Iterator[Measure]:
    """The game is reviewed first, so the reports have the graph and the turning points."""
    with httpx.Client(base_url=url, trust_env=False, timeout=120) as client:
        seat = client.post("api/saves", content=game.dumps()).json()
        while (
            client.post(f"api/games/{seat['id']}/review", headers={"X-Secret": seat["secret"]}).json()["progress"] < 1
        ):
            pass
    page.goto(f"{url}#/seat/{seat['id']}/{seat['secret']}")
    page.wait_for_url("**/#/game/*")
    page.goto(f"{url}#/replay/{seat['id']}")
    for kind in (*SUFFIXES, "png", "gif"):
        page.get_by_role("button", name="Export").click()
        page.check(f"[name=kind][value={kind}]")
        start = time.perf_counter()
        with page.expect_download() as download:
            page.click("dialog .primary")
        yield f"page, {kind}", time.perf_counter() - start, download.value.path().stat().st_size


def main() -> None:
    measures: list[Measure] = []
    with tempfile.TemporaryDirectory() as data, serving(Path(data)) as server, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page(locale="en-US")
        for game in islice(battles(), GAMES):
            measures += [by_command(f"command, {name}", game.dumps(), SUFFIXES[name]) for name in list(SUFFIXES)[:2]]
            measures.append(by_command("command, html, every phase noted", with_every_phase_noted(game), ".html"))
            measures += by_page(page, server.url, game)
    by_label = defaultdict(list)
    for label, *figures in measures:
        by_label[label].append(figures)
    print(f"The worst of {GAMES} battles. A report's target is {TARGET_SECONDS} s and {TARGET_MEGABYTES} MB.")
    for label, rows in by_label.items():
        seconds, size = map(max, zip(*rows, strict=True))
        print(f"{label}: {seconds:.1f} s, {size / 1e6:.2f} MB")


if __name__ == "__main__":
    main()
