"""A finished game as a sheet of twelve small maps."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from gettysburg.game import Game
from gettysburg.rules import events
from gettysburg.scenario.drawing import (
    COLOURS,
    INK,
    NAME,
    PAPER,
    POSITION_LENGTH,
    Map,
    document,
    element,
    group,
    shape,
    text,
)
from gettysburg.scenario.geometry import Point
from gettysburg.scenario.sides import Side
from gettysburg.views import redaction
from gettysburg.views.drawing import pieces
from gettysburg.views.schema import View

MAPS, COLUMNS = 12, 4
SIZE, GAP, HEADING, CAPTION = 440, 12, 66, 42
SURROUNDINGS = 2.5 * POSITION_LENGTH
"""How far the maps reach beyond the attacks and the markers."""
WEIGHTS = {events.PhaseBegan: 1, events.AttackDeclared: 2, events.ObjectiveTaken: 3}
"""The maps divide the game into equal shares of these, so they come closer together where more happens."""
LEGEND = (
    "Blue: Union. Red: Confederate. A block points to its front, and is white if reduced. Stars: markers, by holder; "
    "in a caption, taken. Arrows: attacks since the last map, filled if they won. Zigzags: field works. Ochre: ridges."
)


class Arrow(NamedTuple):
    side: Side
    column: events.ColumnPlan
    won: bool


def draw_sheet(game: Game, title: str) -> str:
    history, map = game.history, Map(game.scenario.board)
    log = list(history.events)
    chosen = [history.checkpoints[index] for index in choose([each.events for each in history.checkpoints], log)]
    views = [redaction.view(history.state_at(checkpoint), "spectator") for checkpoint in chosen]
    periods = [log[start:end] for start, end in pairwise([0, *(checkpoint.events for checkpoint in chosen)])]
    marked = {objective["area"] for view in views for objective in view["objectives"]}
    window = _window(
        map, [*(map.middle(each.column["target"]) for each in _arrows(log)), *(map.centre(area) for area in marked)]
    )
    width = COLUMNS * (SIZE + GAP) + GAP
    parts = [
        element("defs", group([map.ground(), _landmarks(map)], id="ground")),
        text((width / 2, 22), title, 22),
        text((width / 2, 48), LEGEND, 14),
    ]
    for number, (view, period) in enumerate(zip(views, periods, strict=True)):
        row, column = divmod(number, COLUMNS)
        place = f"translate({GAP + column * (SIZE + GAP)} {HEADING + row * (SIZE + CAPTION + GAP)})"
        parts.append(group(_panel(map, window, view, period), transform=place, class_="map"))
    return document(width, HEADING + math.ceil(len(views) / COLUMNS) * (SIZE + CAPTION + GAP), parts)


def choose(checkpoints: Sequence[int], log: Sequence[events.Event]) -> list[int]:
    """Which checkpoints to draw, given how many events came before each. The last one is always drawn."""
    if len(checkpoints) <= MAPS:
        return list(range(len(checkpoints)))
    running = [0, *accumulate(WEIGHTS.get(type(event), 0) for event in log)]
    progress = [running[count] for count in checkpoints]
    # The first map shows the opening, once both sides have moved.
    chosen = [min(3, len(checkpoints) - MAPS)]
    for left in range(MAPS - 1, 1, -1):
        goal = progress[chosen[-1]] + (progress[-1] - progress[chosen[-1]]) / left
        candidates = range(chosen[-1] + 1, len(checkpoints) - left + 1)
        chosen.append(min((abs(progress[index] - goal), index) for index in candidates)[1])
    return [*chosen, len(checkpoints) - 1]


def _arrows(log: Sequence[events.Event]) -> list[Arrow]:
    arrows: list[Arrow] = []
    latest: dict[int, int] = {}
    for event in log:
        if isinstance(event, events.AttackDeclared):
            latest = {column["target"]: len(arrows) + number for number, column in enumerate(event.columns)}
            arrows += [Arrow(event.side, column, won=False) for column in event.columns]
        elif isinstance(event, events.AttackWon) and (index := latest.get(event.position)) is not None:
            arrows[index] = arrows[index]._replace(won=True)
    return arrows


def _window(map: Map, points: Sequence[Point]) -> tuple[int, int, int]:
    """The square of the board that every map shows: its left, its top and its side."""
    xs, ys = zip(*points, strict=True)
    side = max(max(xs) - min(xs), max(ys) - min(ys)) + 2 * SURROUNDINGS
    side = min(max(side, 12 * POSITION_LENGTH), max(map.width, map.height))
    left, top = (
        max(0, min((min(along) + max(along) - side) / 2, edge - side)) if side < edge else (edge - side) / 2
        for along, edge in ((xs, map.width), (ys, map.height))
    )
    return round(left), round(top), round(side)


def _landmarks(map: Map) -> str:
    """The names of the highest ground, as many as have room."""
    positions = [position for position in map.board.positions if position.name and "(" not in position.name]
    placed: dict[str, Point] = {}
    for position in sorted(positions, key=lambda each: (-sum(face.ridge for face in each.faces), len(each.name or ""))):
        x, y = map.middle(position.id)
        if position.name and all(abs(x - left) > 230 or abs(y - top) > 60 for left, top in placed.values()):
            placed.setdefault(position.name, (x, y))
    return group(text((x, y + 40), name, 30, NAME, font_style="italic") for name, (x, y) in placed.items())


def _panel(map: Map, window: tuple[int, int, int], view: View, period: Sequence[events.Event]) -> list[str]:
    arrows, (left, top, side) = _arrows(period), window
    positions = [block["position"] for army in view["armies"].values() for block in army["blocks"]]
    middles = [map.middle(position) for position in positions if position is not None]
    beyond = sum(not (0 <= x - left <= side and 0 <= y - top <= side) for x, y in middles)
    layers = [
        element("use", href="#ground", opacity=0.6),
        *(_draw_arrow(map, each) for each in arrows),
        pieces(map, view, strengths=False),
    ]
    return [
        text((0, 10), _time(view), 17, text_anchor="start", font_weight="bold"),
        text((SIZE, 10), f"{beyond} out of sight" if beyond else "", 12, NAME, text_anchor="end"),
        *(
            text((0 if side is Side.UNION else SIZE / 2, 30), news, 13, COLOURS[side], text_anchor="start")
            for side, news in _news(arrows, period)
        ),
        element("svg", "\n".join(layers), y=CAPTION, width=SIZE, height=SIZE, viewBox=f"{left} {top} {side} {side}"),
        element("rect", y=CAPTION, width=SIZE, height=SIZE, fill="none", stroke=INK),
    ]


def _time(view: View) -> str:
    clock, outcome = view["clock"], view["outcome"]
    if outcome:
        return f"Day {clock['day']}, the end: {outcome['winner'].title()} victory"
    return f"Day {clock['day']}, " + ("night" if clock["night"] else f"{clock['hour']}:00")


def _news(arrows: Sequence[Arrow], period: Sequence[events.Event]) -> Iterator[tuple[Side, str]]:
    taken = Counter(event.side for event in period if isinstance(event, events.ObjectiveTaken))
    for side in Side:
        won = [arrow.won for arrow in arrows if arrow.side is side]
        if won or taken[side]:
            attacks = [f"{sum(won)} of {len(won)} attacks won"] if won else []
            yield side, f"{side.title()}: " + " ".join(attacks + ["★"] * taken[side])


def _draw_arrow(map: Map, arrow: Arrow) -> str:
    start, tip = (complex(*map.middle(position)) for position in (arrow.column["origin"], arrow.column["target"]))
    length = max(abs(tip - start), 1.3 * POSITION_LENGTH)
    half = [(-length, 9), (-55, 13), (-55, 32)]
    outline = [*half, (0, 0), *((along, -across) for along, across in reversed(half))]
    corners = [tip + complex(*corner) * (tip - start) / abs(tip - start) for corner in outline]
    colour = COLOURS[arrow.side]
    paint = {"fill": colour if arrow.won else PAPER, "stroke": colour}
    return shape(
        "polygon",
        ((each.real, each.imag) for each in corners),
        **paint,
        fill_opacity=0.55,
        stroke_width=5,
        class_="attack",
    )
