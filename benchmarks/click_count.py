"""The clicks that a whole game takes in the page. Run: python benchmarks/click_count.py [SCENARIO] [SEED]

`AcceptingBot` plays itself, and the page, at one screen, must then be brought to that record's last position. It is
played in the fewest clicks that this script can find, by someone who knows the record and never slips. A shortcut is
used only where it gives exactly the recorded position, and marches may be reordered to that end. The setting that makes
discards automatic is switched on at the first one.
"""

import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import cast

import httpx
from playwright.sync_api import sync_playwright
from support.accepting_bot import AcceptingBot
from support.mouse import Mouse, arrowhead, lit

from gettysburg import Game, IllegalAction, Side
from gettysburg.application.shortcuts.runner import ShortcutRunner
from gettysburg.application.shortcuts.schema import Shortcut
from gettysburg.rules.actions import Action, Verb

LONGEST_SHORTCUT = 30


def with_shortcuts(mouse: Mouse, game: Game, record: list[Action]) -> list[Action]:
    """Plays the start of what is left of the record, and gives the actions that it has dealt with."""
    first, offer = record[0], ShortcutRunner().offer(game)
    buttons: dict[str, Shortcut] = {f"end-{order}": cast(Shortcut, end_turn(order)) for order in offer["endings"]}
    for name, series in (("up-the-road", offer["by_road"]), ("discard", offer["discard"]), ("guns", offer["guns"])):
        if series:
            buttons[name] = {"kind": "series", "actions": series["actions"]}
    for name, shortcut in buttons.items():
        covered = covers(game, shortcut, record)
        if len(covered) > name.startswith("end-") and mouse.has(f"[data-name={name}]"):
            mouse.click(f"[data-name={name}]")
            return covered
    for each in offer["entrances"]:
        if f"{each['way']} {each['block']},to {each['position']} {each['front']}" == ",".join(map(str, record[:2])):
            together = covers(game, cast(Shortcut, {"kind": "enter", **each}), record)
            with mouse.with_shift() if together else nullcontext():
                mouse.click(arrowhead(record[1]))
            return together or record[:2]
    if first.verb in (Verb.MARCH, Verb.WITHDRAW):
        together = stack(game, record) if first.verb is Verb.MARCH else []
        with mouse.with_shift() if together else nullcontext():
            mouse.drag(lit("block", id=first.name), arrowhead(record[1]))
        return together or record[:2]
    if first.verb is Verb.TURN:
        mouse.right_click(f'.stand[data-position="{first.numbers[0]}"]')
        return record[:1]
    if first.verb is Verb.COLUMN:
        led, blocks = record[1].verb is Verb.LEAD, game.state.stack(game.state.phase.side, first.numbers[0])
        free = [block.id for block in blocks if block.move == "none" and block.column is None]
        mouse.drag_column(first, record[1].name if led else free[0])
        return record[: 1 + led]
    mouse.give(first)
    return record[:1]


def with_automatic_discards(mouse: Mouse, game: Game, record: list[Action]) -> list[Action]:
    if record[0].verb is Verb.RETURN and mouse.has("[name=auto-discard]:not(:checked)"):
        mouse.click("[name=auto-discard]")
    elif record[0].verb is Verb.RETURN and (discard := ShortcutRunner().offer(game)["discard"]):
        return covers(game, {"kind": "series", "actions": discard["actions"]}, record)
    return with_shortcuts(mouse, game, record)


def end_turn(order: str) -> dict[str, str]:
    return {"kind": "end-turn", "order": order}


def views(game: Game) -> list[object]:
    return [game.view(side) for side in Side]


def covers(game: Game, shortcut: Shortcut, record: list[Action]) -> list[Action]:
    """The next actions of the record that come to the same as a shortcut, if any do."""
    quick, slow = game.copy(), game.copy()
    ShortcutRunner().carry_out(quick, shortcut)
    for count, action in enumerate(record[:LONGEST_SHORTCUT], 1):
        slow.apply(action)
        if len(slow.history.events) == len(quick.history.events) and views(slow) == views(quick):
            return record[:count]
    return []


def stack(game: Game, record: list[Action]) -> list[Action]:
    """The marches of all who can leave the next block's position, if they go to one place and can be made now."""
    run = next(record[:index] for index, each in enumerate(record) if each.verb not in (Verb.MARCH, Verb.TO))
    origin, (position, front) = game.state.blocks[run[0].name].position, run[1].numbers
    free = [each.name for each in game.legal_actions() if each.verb is Verb.MARCH]
    blocks = [block for block in free if game.state.blocks[block].position == origin]
    pairs = list(zip(run[::2], run[1::2], strict=True))
    together = [action for pair in pairs if pair[0].name in blocks for action in pair]
    rest = [action for pair in pairs if pair[0].name not in blocks for action in pair]
    quick, slow = game.copy(), game.copy()
    try:
        ShortcutRunner().carry_out(quick, {"kind": "march", "blocks": blocks, "position": position, "front": front})
        for twin, actions in ((quick, rest), (slow, run)):
            for action in actions:
                twin.apply(action)
    except IllegalAction:
        return []
    return together if len(blocks) > 1 and views(quick) == views(slow) else []


def without(record: list[Action], done: list[Action]) -> list[Action]:
    """`done` starts the record, or is some of its next marches."""
    if record[: len(done)] == done:
        return record[len(done) :]
    picks = [record.index(pick) for pick in done[::2]]
    return [action for index, action in enumerate(record) if index not in picks and index - 1 not in picks]


@contextmanager
def playing() -> Iterator[str]:
    with tempfile.TemporaryDirectory() as data:
        command = [sys.executable, "-m", "gettysburg", "play", "--no-browser", "--port", "0", "--data-dir", data]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                yield re.findall(r"http://\S+:\d+", server.stdout.readline())[0]
            finally:
                server.terminate()


def count(start: str, record: list[Action]) -> tuple[Counter[str], Counter[str]]:
    """The presses of the mouse's button by their kind, and those of play by the step that they began in."""
    game, recorded, by_step = Game.loads(start), Game.loads(start), Counter[str]()
    for action in record:
        recorded.apply(action)
    with playing() as url, sync_playwright() as playwright, httpx.Client(base_url=url, trust_env=False) as server:
        game_id = server.post("/api/saves?kind=screen", content=start).json()["id"]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1366, "height": 800}, locale="en-US", reduced_motion="reduce")
        page.goto(f"{url}/#/game/{game_id}")
        page.wait_for_selector(".game-cover")
        mouse = Mouse(page)
        while record:
            mouse.lift_cover()
            step = str(game.state.step)
            unasked = record[0].verb is Verb.RETURN
            assert unasked or mouse.has(f'[data-step="{step}"]'), f"the page has left the record before {record[0]}"
            done = with_automatic_discards(mouse, game, record)
            by_step[step.removesuffix("-to")] += mouse.presses["play"] - by_step.total()
            record = without(record, done)
            for action in done:
                game.apply(action)
        assert views(Game.loads(server.get(f"/api/games/{game_id}/download").content)) == views(recorded)
        return mouse.presses + Counter(drags=mouse.drags), by_step


def self_play(start: str, seed: int) -> list[Action]:
    game, record = Game.loads(start), []
    players = {side: AcceptingBot(game.scenario, seed) for side in Side}
    while side := game.to_act:
        record.append(players[side].decide(game.view(side), game.legal_actions()))
        game.apply(record[-1])
    return record


def main(scenario: str = "gettysburg", seed: str = "1") -> None:
    start = Game.new(int(seed), scenario=scenario).dumps()
    record = self_play(start, int(seed))
    marches = sum(action.verb is Verb.MARCH for action in record)
    print(f"{scenario}, seed {seed}: {len(record)} actions, with {marches} marches", flush=True)
    presses, steps = count(start, record)
    print(f"{presses['play']} clicks, of which {presses['drags']} are drags\n  {dict(steps.most_common())}")


if __name__ == "__main__":
    main(*sys.argv[1:])
