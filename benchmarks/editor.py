"""Our own board, traced afresh in the real editor from its relief. Run: python benchmarks/editor.py

It counts every press of the mouse, and times each from its release to the first frame painted after it. A drag is one
press, and the drags are also counted apart. At the end, the saved file must hold our board.
"""

import math
import shutil
import statistics
import tempfile
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, sync_playwright
from support.server import serving

import gettysburg
from gettysburg.scenario import geometry
from gettysburg.scenario.board import Board
from gettysburg.scenario.geometry import Point
from gettysburg.scenario.loading import load
from gettysburg.scenario.model import Scenario

TARGET_PRESSES = 1200
TARGET_MILLISECONDS = 100
RELIEF = Path(gettysburg.__file__).parent / "web/maps/gettysburg/relief.webp"
PAUSE_EVERY, PAUSE_SECONDS = 25, 0.45
"""Now and then it waits until the checker is asked, so that the next presses meet its work and its answer."""
BESIDE = 35
"""Metres from a position, to point at one of its facings."""

TIME_PRESSES = """() => {
  window.delays = [];
  addEventListener("pointerup", ({ timeStamp }) => {
    const painted = (resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
    delays.push(new Promise(painted));
  }, { capture: true });
}"""


class Hand:
    """Points at places of our board, wherever the editor shows them."""

    def __init__(self, page: Page, board: Board) -> None:
        self.page, self.board = page, board
        self.presses: Counter[str] = Counter()
        self.drags = 0
        self.task = "picture and scale"
        self.box = page.locator(".draft-map image").bounding_box()

    def take(self, tool: str, task: str) -> None:
        self.task = task
        self.button(f"[data-tool={tool}]")
        self.box = self.page.locator(".draft-map image").bounding_box()

    def button(self, selector: str) -> None:
        self.page.click(selector)
        self._count()

    def click(self, ground: Point) -> None:
        self.page.mouse.click(*self._on_screen(ground))
        self._count()

    def drag(self, start: Point, end: Point) -> None:
        self.page.mouse.move(*self._on_screen(start))
        self.page.mouse.down()
        self.page.mouse.move(*self._on_screen(end))
        self.page.mouse.up()
        self.drags += 1
        self._count()

    def in_area(self, area: int) -> Point:
        return geometry.middle(self.board.vertices, self.board.areas[area].ring)

    def beside(self, position: int, front: int) -> Point:
        x, y = geometry.middle(self.board.vertices, self.board.positions[position].ends)
        east, north = geometry.ahead(self.board, position, front)
        return x + east * BESIDE, y + north * BESIDE

    def save(self) -> Scenario:
        with self.page.expect_download() as download:
            self.page.get_by_role("button", name="Save a file").click()
        return load(download.value.path())

    def _count(self) -> None:
        self.page.evaluate("delays.at(-1)")
        self.presses[self.task] += 1
        if self.presses.total() % PAUSE_EVERY == 0:
            time.sleep(PAUSE_SECONDS)

    def _on_screen(self, ground: Point) -> Point:
        assert self.box
        across, up = (metres / whole for metres, whole in zip(ground, self.board.size, strict=True))
        return self.box["x"] + across * self.box["width"], self.box["y"] + (1 - up) * self.box["height"]


def strokes(board: Board) -> Iterator[list[int]]:
    """Area by area, each next to what is drawn: the corners of the part of its border that is still missing."""
    drawn: set[frozenset[int]] = set()
    corners: set[int] = set()
    left = list(board.areas)
    while left:
        for area in left:
            sides = geometry.sides(area.ring)
            new = [frozenset(side) not in drawn for side in sides]
            starts = [index for index in range(len(sides)) if new[index] and not new[index - 1]] or [0]
            turned = [side for side in sides[starts[0] :] + sides[: starts[0]] if frozenset(side) not in drawn]
            stroke = [turned[0][0], *(end for _, end in turned)]
            if not drawn or (len(starts) == 1 and not all(new) and corners.isdisjoint(stroke[1:-1])):
                break
        left.remove(area)
        drawn.update(map(frozenset, turned))
        corners.update(stroke)
        yield stroke


def trace_layout(hand: Hand) -> None:
    board = hand.board
    hand.click((0, board.size[1] / 2))
    hand.click((board.size[0], board.size[1] / 2))
    hand.page.keyboard.type(f"{board.size[0]}\n")
    hand.take("draw", "corners and lines")
    for number, stroke in enumerate(strokes(board)):
        points = [board.vertices[corner] for corner in stroke]
        if number:
            hand.drag(*points[:2])
        for point in points[2 if number else 0 :]:
            hand.click(point)


def trace_terrain(hand: Hand, scenario: Scenario) -> None:
    board = hand.board
    hand.take("ridge", "ridges, slopes and obstruction")
    faces = [(position.id, face) for position in board.positions for face in position.faces]
    for brush in (1, 2, 3, 4):
        hand.button(f".draft-switches button:nth-child({brush})")
        for position, face in faces:
            if face.steep if brush == 4 else face.ridge == brush:
                hand.click(hand.beside(position, face.front))
    hand.take("obstruction", hand.task)
    for area in board.areas:
        if area.obstructed:
            hand.click(hand.in_area(area.id))
    hand.take("entries", "roads and markers")
    for id, road in board.road_areas.items():
        hand.button(f'.draft-entries button:has-text("{board.entries[id].name}")')
        for id_on_road in road:
            hand.click(hand.in_area(id_on_road))
    hand.take("markers", hand.task)
    for objective in scenario.objectives:
        hand.click(hand.in_area(objective))


def write_names(hand: Hand) -> None:
    hand.take("names", "names")
    places = [(hand.in_area(area.id), area.name) for area in hand.board.areas]
    places += [(hand.beside(each.id, each.faces[0].front), each.name) for each in hand.board.positions]
    for point, name in places:
        if name:
            hand.click(point)
            hand.page.keyboard.insert_text(name)


def correct_fire(hand: Hand) -> None:
    """Wherever what is proposed would play otherwise than our board, which follows the real heights."""
    board = hand.board
    proposed = described(hand.save().board, board)["fire"]
    hand.take("fire", "corrections to fields of fire")
    hand.page.wait_for_selector(".editor-faults[data-checked]")
    wanted = described(board, board)["fire"]
    for position, (first, second) in enumerate(board.areas_of):
        for front, behind in ((first, second), (second, first)):
            wrong = [hand.in_area(area) for area in wanted[behind, front] ^ proposed[behind, front]]
            if wrong:
                hand.drag(hand.beside(position, front), wrong.pop())
            for point in wrong:
                hand.click(point)


def described(board: Board, ours: Board) -> dict[str, dict[Any, set[Any]]]:
    """By our own board's ids for its areas."""
    middles = [geometry.middle(ours.vertices, area.ring) for area in ours.areas]

    def nearest(ring: Sequence[int]) -> int:
        return min(range(len(middles)), key=lambda id: math.dist(middles[id], geometry.middle(board.vertices, ring)))

    ids = [nearest(area.ring) for area in board.areas]
    facings = {
        (ids[board.across(each.id, face.front)], ids[face.front]): (each, face)
        for each in board.positions
        for face in each.faces
    }
    return {
        "areas": {ids[area.id]: {area.name, area.obstructed} for area in board.areas},
        "facings": {key: {(each.name, face.ridge, face.steep)} for key, (each, face) in facings.items()},
        "fire": {
            key: {ids[line.area] for line in board.sightlines[each.id][face.front]}
            for key, (each, face) in facings.items()
        },
        "roads": {id: {tuple(ids[area] for area in road)} for id, road in board.road_areas.items()},
    }


def main() -> None:
    scenario = load("gettysburg")
    with tempfile.TemporaryDirectory() as data, serving(Path(data)) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1366, "height": 800}, locale="en-US", reduced_motion="reduce")
        page.goto(f"{server.url.rstrip('/')}/#/editor")
        page.locator("input[type=file]").first.set_input_files(RELIEF)
        page.wait_for_selector(".editor-faults[data-checked]")
        page.evaluate(TIME_PRESSES)
        hand = Hand(page, scenario.board)
        hand.presses[hand.task] += 1
        trace_layout(hand)
        trace_terrain(hand, scenario)
        write_names(hand)
        correct_fire(hand)
        delays: list[float] = page.evaluate("Promise.all(delays)")
        traced = hand.save()
    made, ours = described(traced.board, scenario.board), described(scenario.board, scenario.board)
    assert made == ours, f"the traced board differs in its {[part for part in ours if made[part] != ours[part]]}"
    print(f"{len(traced.board.areas)} areas and {len(traced.board.positions)} positions, the same as ours")
    for task, count in hand.presses.items():
        print(f"  {task}: {count}")
    print(f"presses: {hand.presses.total()}, of which {hand.drags} are drags (target: at most {TARGET_PRESSES})")
    slow = statistics.quantiles(delays, n=20, method="inclusive")[-1]
    figures = f"median {statistics.median(delays):.0f} ms, 95th percentile {slow:.0f} ms"
    print(f"answered in: {figures} (target: under {TARGET_MILLISECONDS})")


if __name__ == "__main__":
    main()
