"""Places the names, most important first. None touches another, and each keeps clear of the game's marks if it can."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple, TypedDict

import shapely
from shapely import affinity
from shapely.geometry import LineString, MultiPoint, Point, Polygon
from shapely.geometry.base import BaseGeometry

from gettysburg.scenario.board import Board
from survey.sources import covered_by, landmarks, traced

SIZES = {"town": 128, "crest": 76, "hill": 92, "place": 60, "road": 56, "water": 60}
"""The height of each style's letters."""
SPACED = {"town": 1.2, "crest": 1.3, "road": 1.1, "water": 1.15}
LEADING = 1.0
GREAT_HILLS = ("Round Top", "Cemetery Hill", "Culp's Hill", "Oak Hill", "Wolf Hill", "Benner's Hill")


class Line(TypedDict):
    text: str
    width: int
    """The page sets the text to exactly this width, so that no font can make names collide."""


class Name(TypedDict):
    style: str
    size: int
    x: int
    y: int
    angle: int
    lines: list[Line]


class Site(NamedTuple):
    x: float
    y: float
    angle: float
    cost: float


@dataclass
class Wish:
    text: str
    style: str
    sites: list[Site]

    @property
    def lines(self) -> list[Line]:
        words = self.text.split()
        texts = [self.text]
        if self.style in ("place", "hill") and len(words) > 1 and len(self.text) > 9:
            splits = ([" ".join(words[:cut]), " ".join(words[cut:])] for cut in range(1, len(words)))
            texts = min(splits, key=lambda halves: max(map(len, halves)))
        scale = SIZES[self.style] * SPACED.get(self.style, 1)
        return [{"text": text.replace("'", "’"), "width": round(scale * sum(map(advance, text)))} for text in texts]

    def at(self, site: Site) -> Name:
        x, y, angle = (round(value) for value in site[:3])
        return {"style": self.style, "size": SIZES[self.style], "x": x, "y": y, "angle": angle, "lines": self.lines}


def advance(letter: str) -> float:
    """About how wide a letter is in a book face, in ems."""
    if letter in "fijlrtI.' ":
        return 0.3
    return (0.7 if letter.isupper() else 0.49) * (1.45 if letter in "mwMW" else 1)


def footprint(name: Name) -> Polygon:
    across = max(line["width"] for line in name["lines"]) / 2
    down = len(name["lines"]) * name["size"] * LEADING / 2
    return affinity.translate(
        affinity.rotate(shapely.box(-across, -down, across, down), name["angle"]), name["x"], name["y"]
    )


def around(point: BaseGeometry, reach: int, angle: float = 0) -> list[Site]:
    x, y = point.coords[0]
    offsets = product(range(-reach, reach + 1, reach // 6), repeat=2)
    return [Site(x + dx, y + dy, angle, (dx * dx + dy * dy) / reach**2) for dx, dy in offsets]


def beside(line: BaseGeometry) -> list[Site]:
    """Sites along either side of a road or stream, the best being on its straight reaches and away from the town."""
    sites = []
    for along, side in product(range(350, int(line.length) - 350, 70), (-1, 1)):
        start, middle, end = (line.interpolate(along + step) for step in (-260, 0, 260))
        angle = math.atan2(end.y - start.y, end.x - start.x)
        chord = LineString([start, end])
        x, y = chord.centroid.x - side * 52 * math.sin(angle), chord.centroid.y + side * 52 * math.cos(angle)
        cost = chord.distance(middle) / 15 + abs(along / line.length - 0.62)
        sites.append(Site(x, y, (math.degrees(angle) + 100) % 180 - 100, cost))
    return sites


def on_sheet(board: Board, vertices: tuple[int, ...]) -> list[tuple[int, int]]:
    return [(board.vertices[vertex][0], board.size[1] - board.vertices[vertex][1]) for vertex in vertices]


def centre_of(board: Board, area: int) -> Point:
    return MultiPoint(on_sheet(board, board.areas[area].ring)).centroid


def plain(name: str) -> str:
    """The sources differ in their asides and their possessives."""
    return re.sub(r" \(.*?\)", "", name).replace("s's", "s'")


def wishes(board: Board) -> Iterator[Wish]:
    positions = [LineString(on_sheet(board, position.ends)) for position in board.positions]
    for place in sorted(landmarks(), key=lambda place: place.kind != "town"):
        name = plain(place.name)
        if place.kind == "town":
            yield Wish("GETTYSBURG", "town", around(affinity.translate(place.shape, 0, -420), 150))
        elif place.kind == "hill":
            yield Wish(name, "hill" if name.endswith(GREAT_HILLS) else "place", around(place.shape, 330))
        elif place.kind == "ridge":
            crest = [positions[each.id] for each in board.positions if each.name == name]
            if len(crest) > 1:
                (x0, y0), (x1, y1) = min(crest, key=place.shape.distance).coords
                angle = math.degrees(math.atan2(y1 - y0, x1 - x0)) % 180 - 180
                yield Wish(
                    name.upper().replace("MC", "Mc"),
                    "crest",
                    around(min(crest, key=place.shape.distance).centroid, 300, angle),
                )
    lines = [(each, style) for layer, style in (("roads", "road"), ("streams", "water")) for each in traced(layer)]
    linear = {plain(each.name) for each, _ in lines}
    for area in board.areas:
        if area.name and "(" not in area.name and plain(area.name) not in linear:
            yield Wish(area.name, "place", around(centre_of(board, area.id), 204))
    for each, style in sorted(lines, key=lambda line: -line[0].shape.length):
        yield Wish(plain(each.name), style, beside(each.shape))


def game_marks(board: Board, objectives: set[int]) -> shapely.STRtree:
    """Where the town, positions, blocks, steep slopes, the entries' names and the objectives are drawn."""
    marks = [covered_by("town")]
    marks += [centre_of(board, entry.area).buffer(260) for entry in board.entries.values()]
    marks += [centre_of(board, area).buffer(115) for area in objectives]
    for position in board.positions:
        line = LineString(on_sheet(board, position.ends))
        depth = 95 if any(face.steep for face in position.faces) else 58
        marks += [line.buffer(14), affinity.scale(line, 0.74, 0.74).buffer(depth, cap_style="flat")]
    return shapely.STRtree(marks)


def place_names(board: Board, objectives: set[int]) -> list[Name]:
    marks = game_marks(board, objectives)
    sheet = shapely.box(0, 0, *board.size)

    def cost(wish: Wish, site: Site) -> float:
        box = footprint(wish.at(site))
        hidden = shapely.area(shapely.intersection(box, marks.geometries[marks.query(box)])).sum()
        return site.cost + 8 * float(hidden) / box.area

    placed: dict[str, Name] = {}
    taken: BaseGeometry = sheet.boundary.buffer(20)
    for wish in wishes(board):
        boxes = ((site, footprint(wish.at(site))) for site in wish.sites)
        free = [site for site, box in boxes if sheet.contains(box) and not taken.intersects(box)]
        if free and wish.text.lower() not in placed:
            name = placed[wish.text.lower()] = wish.at(min(free, key=lambda site: cost(wish, site)))
            taken |= footprint(name).buffer(16)
            shapely.prepare(taken)
    return list(placed.values())
