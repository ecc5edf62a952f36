"""Two SVG plots of a run: when its games ended, and where they were fought."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt

from gettysburg.arena.running.one_game import Result
from gettysburg.scenario.drawing import COLOURS, INK, Map, document, element, text
from gettysburg.scenario.model import Scenario
from gettysburg.scenario.sides import Side

WIDTH, HEIGHT, MARGIN, FLOOR = 800, 420, 50, 360


def endings(results: Sequence[Result], scenario: Scenario) -> str:
    """For each day, how many games each side won on it."""
    counts = Counter((result.day, result.winner) for result in results)
    parts = [text((WIDTH / 2, 24), f"When {len(results)} games ended, and who won", 18)]
    slot, scale = (WIDTH - 2 * MARGIN) / len(scenario.days), 270 / max(counts.values())
    for index, day in enumerate(scenario.days):
        middle = MARGIN + slot * (index + 0.5)
        parts.append(text((middle, FLOOR + 36), f"Day {day.number}", 16))
        for offset, side in zip((-0.2, 0.2), Side, strict=True):
            x, count = middle + slot * offset, counts[day.number, side]
            top = FLOOR - count * scale
            parts += [
                element("rect", x=x - slot * 0.18, y=top, width=slot * 0.36, height=FLOOR - top, fill=COLOURS[side]),
                text((x, top - 10), str(count), 13),
                text((x, FLOOR + 14), side.title(), 13),
            ]
    parts.append(element("line", x1=MARGIN, x2=WIDTH - MARGIN, y1=FLOOR, y2=FLOOR, stroke=INK))
    return document(WIDTH, HEIGHT, parts)


def battlefield(results: Sequence[Result], scenario: Scenario) -> str:
    """The board, with a disc on each position as large as its share of the attacks."""
    map, counts = Map(scenario.board), Counter(target for result in results for target in result.attacks)
    most, discs = max(counts.values(), default=0), []
    for target, count in sorted(counts.items()):
        x, y = map.middle(target)
        discs.append(element("circle", cx=x, cy=y, r=40 * sqrt(count / most), fill="#c2410c", fill_opacity=0.6))
    title = f"Where {counts.total()} attacks fell (the largest disc is {most})"
    return map.sheet([title], [map.ground(), *discs, map.names(15)], WIDTH)
