"""Two SVG plots of a run: when its games ended, and where they were fought."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt
from xml.etree.ElementTree import Element, SubElement, tostring

from gettysburg.arena.running.one_game import Result
from gettysburg.scenario.model import Scenario
from gettysburg.scenario.sides import Side

COLOURS = {Side.UNION: "#27508f", Side.CONFEDERATE: "#a8452b"}
PAPER, INK, WOODS = "#f7f1e1", "#2b261d", "#c5d2a9"
WIDTH, MARGIN = 800, 50


def _sheet(height: float, title: str) -> Element:
    box = {"viewBox": f"0 0 {WIDTH} {height:.0f}", "font-family": "sans-serif", "font-size": "13", "fill": INK}
    sheet = Element("svg", box, xmlns="http://www.w3.org/2000/svg")
    _draw(sheet, "rect", width=WIDTH, height=height, fill=PAPER)
    _draw(sheet, "text", title, x=MARGIN, y=30, font_size=18)
    return sheet


def _draw(parent: Element, tag: str, text: str | None = None, **marks: str | float) -> None:
    attributes = {name.replace("_", "-"): v if isinstance(v, str) else f"{v:.1f}" for name, v in marks.items()}
    SubElement(parent, tag, attributes).text = text


def endings(results: Sequence[Result], scenario: Scenario) -> str:
    """For each day, how many games each side won on it."""
    counts = Counter((result.day, result.winner) for result in results)
    sheet, floor = _sheet(420, f"When {len(results)} games ended, and who won"), 360
    slot, scale = (WIDTH - 2 * MARGIN) / len(scenario.days), 270 / max(counts.values())
    for index, day in enumerate(scenario.days):
        middle = MARGIN + slot * (index + 0.5)
        _draw(sheet, "text", f"Day {day.number}", x=middle, y=floor + 42, text_anchor="middle", font_size=16)
        for offset, side in zip((-0.2, 0.2), Side, strict=True):
            x, count = middle + slot * offset, counts[day.number, side]
            top = floor - count * scale
            _draw(sheet, "rect", x=x - slot * 0.18, y=top, width=slot * 0.36, height=floor - top, fill=COLOURS[side])
            _draw(sheet, "text", str(count), x=x, y=top - 6, text_anchor="middle")
            _draw(sheet, "text", side.title(), x=x, y=floor + 18, text_anchor="middle")
    _draw(sheet, "line", x1=MARGIN, x2=WIDTH - MARGIN, y1=floor, y2=floor, stroke=INK)
    return tostring(sheet, encoding="unicode")


def battlefield(results: Sequence[Result], scenario: Scenario) -> str:
    """The board, with a disc on each position as large as its share of the attacks."""
    board, counts = scenario.board, Counter(target for result in results for target in result.attacks)
    scale, most = (WIDTH - 2 * MARGIN) / board.size[0], max(counts.values(), default=0)
    points = [(MARGIN + x * scale, MARGIN + (board.size[1] - y) * scale) for x, y in board.vertices]
    title = f"Where {counts.total()} attacks fell (the largest disc is {most})"
    sheet = _sheet(board.size[1] * scale + 2 * MARGIN, title)

    def centre(vertices: Sequence[int]) -> tuple[float, float]:
        x, y = (sum(points[vertex][axis] for vertex in vertices) / len(vertices) for axis in (0, 1))
        return x, y

    for area in board.areas:
        ring = " ".join("{:.1f},{:.1f}".format(*points[vertex]) for vertex in area.ring)
        _draw(sheet, "polygon", points=ring, fill=WOODS if area.obstructed else "none", stroke="#b9ae94")
    for target, count in sorted(counts.items()):
        x, y = centre(board.positions[target].ends)
        _draw(sheet, "circle", cx=x, cy=y, r=20 * sqrt(count / most), fill="#c2410c", fill_opacity=0.6)
    for area in board.areas:
        x, y = centre(area.ring)
        # One word a line, to stay inside the area.
        words = (area.name or "").split()
        for line, word in enumerate(words):
            _draw(sheet, "text", word, x=x, y=y + 7 * (line + 1 - len(words) / 2), text_anchor="middle", font_size=7)
    return tostring(sheet, encoding="unicode")
