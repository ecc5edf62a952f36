"""Boards as SVG. There is no style sheet, which would spill into a notebook's page."""

import math
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from pathlib import Path
from statistics import median

from gettysburg.scenario.board import Board
from gettysburg.scenario.geometry import Point, ahead, middle
from gettysburg.scenario.model import Scenario
from gettysburg.scenario.sides import Side

ARTWORK = Path(__file__).parent / "artwork"
"""For each piece of artwork, its scenery in flat colours and its names, as tools/draw_map.py writes them."""

COLOURS: dict[str, str] = {Side.UNION: "#27508f", Side.CONFEDERATE: "#a8452b"}
PAPER, INK, BORDER, WOODS, TOWN = "#f7f1e1", "#2b261d", "#cfc5ab", "#c5d2a9", "#c9b3a3"
ROAD, RIDGE, STEEP, NAME, ID = "#7d745f", "#c99a52", "#7b2fa0", "#6b624e", "#0a5c5c"

POSITION_LENGTH = 100
"""A map is measured in units of which a position of middling length has so many."""
BLOCK = [(-15, -15), (-15, 13), (0, 28), (15, 13), (15, -15)]
MARGIN, LINE_HEIGHT = 10, 18
LEGEND = (
    "Black numbers are areas, and numbers in rings are positions. Green: obstructed.",
    "Teeth: the ridge value towards that area. Purple teeth or bar: steep.",
    "Stars: objectives. Dashes: roads. A placed block's point is its front.",
)


class Map:
    """The parts of a drawing of one board, each as SVG that lies within `width` and `height`."""

    def __init__(self, board: Board) -> None:
        self.board = board
        lengths = [math.dist(*(board.vertices[end] for end in position.ends)) for position in board.positions]
        self.scale = scale = POSITION_LENGTH / median(lengths)
        self.width, self.height = (metres * scale for metres in board.size)
        self.points = [(x * scale, self.height - y * scale) for x, y in board.vertices]

    def centre(self, area: int) -> Point:
        return middle(self.points, self.board.areas[area].ring)

    def middle(self, position: int) -> Point:
        return middle(self.points, self.board.positions[position].ends)

    def placed(self, position: int, front: int, outline: Iterable[Point]) -> list[Point]:
        """Points that are measured from a position's middle: along it, and towards the front."""
        x, y = self.middle(position)
        east, north = ahead(self.board, position, front)
        return [(x + along * north + out * east, y + along * east - out * north) for along, out in outline]

    def ground(self) -> str:
        """Fields, woods, town, ridges and roads: all that never changes, so that many maps can `<use>` one copy."""
        return group([*self._areas(), *self._ridges(), *self._roads()], stroke_linecap="round")

    def names(self, size: float, down: float = 0) -> str:
        """One word to a line, to stay inside the area."""
        lines = []
        for area in self.board.areas:
            (x, y), words = self.centre(area.id), (area.name or "").split()
            top = y + (down or size * (1 - len(words)) / 2)
            lines += [text((x, top + size * row), word, size, NAME, class_="name") for row, word in enumerate(words)]
        return group(lines)

    def objective(self, area: int, colour: str, size: float = 40, along: float = 0) -> str:
        x, y = self.centre(area)
        corners = [(size * (0.42 if each % 2 else 1), math.pi * each / 5) for each in range(10)]
        star = [(x + along + radius * math.sin(angle), y - radius * math.cos(angle)) for radius, angle in corners]
        return shape("polygon", star, fill=colour, stroke=PAPER, stroke_width=2)

    def block(self, position: int, front: int, along: float, tip: str = "", **paint: str | float) -> str:
        return shape("polygon", self.placed(position, front, [(along + x, y) for x, y in BLOCK]), tip, **paint)

    def sheet(self, heading: Sequence[str], parts: Iterable[str], width: float = 760) -> str:
        """A whole drawing: a title and any legend, over the map."""
        scale, top = (width - 2 * MARGIN) / max(self.width, self.height), LINE_HEIGHT * len(heading) + MARGIN
        lines = [
            text((width / 2, LINE_HEIGHT * (row + 0.8)), line, 11 if row else 14, class_="legend")
            for row, line in enumerate(heading)
        ]
        place = f"translate({(width - self.width * scale) / 2:.1f} {top}) scale({scale:.4f})"
        return document(width, top + self.height * scale + MARGIN, [*lines, group(parts, transform=place)])

    def _areas(self) -> Iterator[str]:
        # The roads of the drawn map end in the town (9.3). Nothing tells a town from woods on another board.
        town = {road[-1] for road in self.board.road_areas.values()} if self.board.artwork else set()
        for area in self.board.areas:
            fill = PAPER if not area.obstructed else TOWN if area.id in town else WOODS
            ring = (self.points[corner] for corner in area.ring)
            yield shape("polygon", ring, f"Area {area.id}", fill=fill, stroke=BORDER, stroke_width=1.5)

    def _ridges(self) -> Iterator[str]:
        for position in self.board.positions:
            if ridge := max(face.ridge for face in position.faces):
                ends = (self.points[end] for end in position.ends)
                yield shape("polyline", ends, f"Position {position.id}", stroke=RIDGE, stroke_width=3 * ridge)

    def _roads(self) -> Iterator[str]:
        for entry in self.board.entries.values():
            areas = self.board.road_areas[entry.id]
            road = [self.centre(areas[0]), *map(self.middle, entry.road), self.centre(areas[-1])]
            yield shape("polyline", road, entry.name, fill="none", stroke=ROAD, stroke_width=3, stroke_dasharray="9 8")


def draw(scenario: Scenario) -> str:
    """The board with its ids, for whoever edits the file."""
    map = Map(scenario.board)
    parts = [map.ground(), *_slopes(map), *_start(map, scenario), map.names(10, down=14), *_ids(map)]
    return map.sheet([scenario.name, *LEGEND], parts, max(map.width, map.height, 560))


def _slopes(map: Map) -> Iterator[str]:
    for position in map.board.positions:
        for face in position.faces:
            marks = [[(along, 0), (along + 4, 12), (along + 8, 0)] for along in range(13, 13 + 9 * face.ridge, 9)]
            marks += [[(-40, 0), (-40, 2), (40, 2), (40, 0)]] * face.steep
            for mark in marks:
                yield shape("polygon", map.placed(position.id, face.front, mark), fill=STEEP if face.steep else RIDGE)


def _start(map: Map, scenario: Scenario) -> Iterator[str]:
    for entry in map.board.entries.values():
        ring, (x, y) = map.board.areas[entry.area].ring, map.centre(entry.area)
        yield shape("polygon", (map.points[corner] for corner in ring), fill=COLOURS[entry.side], opacity=0.2)
        yield text((x, y - 16), entry.id, 10)
    for side, force in scenario.forces.items():
        for position, front in sorted({(each.position, each.front) for each in force.placed}):
            yield map.block(position, front, -27, fill=COLOURS[side])
    for area in scenario.objectives:
        yield map.objective(area, "#b8860b", size=11, along=-26)


def _ids(map: Map) -> Iterator[str]:
    for area in map.board.areas:
        yield text(map.centre(area.id), str(area.id), 15, class_="area", font_weight="bold")
    for position in map.board.positions:
        x, y = map.middle(position.id)
        yield element("circle", cx=x, cy=y, r=11, fill="white", stroke=ID)
        yield text((x, y), str(position.id), 10, ID, class_="position")


def element(tag: str, inner: str = "", /, **attributes: str | float) -> str:
    """`inner` is SVG already. In an attribute's name an underscore is a hyphen, and one at the end is dropped."""
    written = "".join(
        f' {name.rstrip("_").replace("_", "-")}="{escape(value) if isinstance(value, str) else round(value, 1)}"'
        for name, value in attributes.items()
    )
    return f"<{tag}{written}>{inner}</{tag}>" if inner else f"<{tag}{written}/>"


def group(parts: Iterable[str], **attributes: str | float) -> str:
    return element("g", "\n".join(parts), **attributes)


def shape(tag: str, points: Iterable[Point], tip: str = "", /, **paint: str | float) -> str:
    listed = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    return element(tag, tip and element("title", escape(tip)), points=listed, **paint)


def text(at: Point, words: str, size: float, colour: str = INK, /, **attributes: str | float) -> str:
    """Centred on `at`, unless `text_anchor` says otherwise."""
    x, y = at[0], at[1] + 0.35 * size
    return element("text", escape(words), x=x, y=y, font_size=size, fill=colour, pointer_events="none", **attributes)


def document(width: float, height: float, parts: Iterable[str]) -> str:
    return element(
        "svg",
        "\n".join([element("rect", width="100%", height="100%", fill=PAPER), *parts]),
        xmlns="http://www.w3.org/2000/svg",
        width=round(width),
        height=round(height),
        viewBox=f"0 0 {width:.0f} {height:.0f}",
        font_family="sans-serif",
        text_anchor="middle",
    )
