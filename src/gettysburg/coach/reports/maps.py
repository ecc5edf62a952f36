"""A report's maps: the position at the start of a phase, with what then happened, and what the player drew."""

import json
import math
from collections.abc import Container, Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any

from gettysburg.coach.reports.document import Box, Picture
from gettysburg.coach.reports.notes import Anchor, Drawing
from gettysburg.coach.reports.phases import MARCHES, MOVES, Assault, Phase
from gettysburg.scenario.drawing import ARTWORK, COLOURS, INK, NAME, PAPER, RIDGE, Map, element, group, shape, text
from gettysburg.scenario.geometry import Point
from gettysburg.scenario.lettering import NamedPlace, lettering
from gettysburg.text.grammar import label, signed
from gettysburg.text.log import Event
from gettysburg.text.wording import Wording
from gettysburg.views.drawing import PITCH, named_pieces
from gettysburg.views.schema import BlockView

PENS = {**COLOURS, "green": "#17753a"}
GOLD = "#ffd23c"
SERIF = "Georgia, 'Times New Roman', 'Liberation Serif', 'DejaVu Serif', serif"
LETTERING: dict[str, dict[str, str]] = {
    **{style: {"font_weight": "bold"} for style in ("town", "hill")},
    **{style: {"font_style": "italic"} for style in ("road", "water")},
}
HALO = {"stroke": PAPER, "stroke_width": "10", "stroke_linejoin": "round", "paint_order": "stroke"}
NARROWEST, ASPECT, ROOM = 720, 4 / 3, 110
"""A map's least width, its shape while all fits, and the ground that it shows round the action."""


class Maps:
    def __init__(self, words: Wording) -> None:
        self.words, self.board, self.map = words, words.scenario.board, Map(words.scenario.board)
        self.in_metres, artwork = f"scale({self.map.scale:.5f})", self.board.artwork
        self.artwork: dict[str, Any] = json.loads((ARTWORK / f"{artwork}.json").read_bytes()) if artwork else {}
        stale, self.own_names = lettering(self.board, self.artwork.get("places", ()))
        self.artwork_names = [each for index, each in enumerate(self.artwork.get("names", ())) if index not in stale]

    @cached_property
    def ground(self) -> str:
        """What every map of the report lies on."""
        map, positions = self.map, self.board.positions
        if not self.artwork:
            return map.ground()
        edges = {each.id: [map.points[end] for end in each.ends] for each in positions}
        ridges = {each.id: ridge for each in positions if (ridge := max(face.ridge for face in each.faces))}
        crests = (shape("polyline", edges[id], stroke_width=1 + 1.5 * ridge) for id, ridge in ridges.items())
        return group(
            [
                group([self.artwork["scenery"]], transform=self.in_metres),
                element("path", d="".join(_path(ends) for ends in edges.values()), stroke=NAME, stroke_opacity=0.4),
                group(crests, stroke=RIDGE, stroke_linecap="round"),
            ]
        )

    def names(self, box: Box, objectives: Container[int] = ()) -> str:
        """Only those in sight: lettering is the slowest part of a PNG."""
        scale = self.map.scale
        inside = [
            self._name(each)
            for each in self.artwork_names
            if 0 < each["x"] * scale - box.x < box.width and 0 < each["y"] * scale - box.y < box.height
        ]
        own = (line for place in self.own_names for line in self._own_name(place, box, objectives))
        return group([group(inside, transform=self.in_metres, **HALO), *own], font_family=SERIF)

    def picture(self, phase: Phase, drawings: Sequence[Drawing], caption: str) -> Picture:
        """Close to the fighting or else the moves, and to the drawings. At night and at the end, round both armies."""
        fighting = [self.map.middle(end) for each in phase.assaults for end in (each.origin, each.target)]
        moves = [] if phase.view["clock"]["night"] else phase.of_kind(*MOVES)
        moved = [
            self.map.middle(end) for each in moves for end in (each["origin"], each["position"]) if end is not None
        ]
        taken = [self.map.centre(each["area"]) for each in phase.of_kind("objective-taken")]
        drawn = [self._point(anchor) for each in drawings for anchor in (each["start"], each["end"])]
        box = self.box_round([*(fighting or moved or self.extent(phase)), *taken, *drawn])
        names = self.names(box, [each["area"] for each in phase.view["objectives"]])
        return Picture(caption, box, names + self.overlay(phase, box, caption, drawings))

    def extent(self, phase: Phase) -> list[Point]:
        positions = [
            each["position"] for each in (*_blocks(phase), *phase.of_kind(*MOVES)) if each["position"] is not None
        ]
        return [*map(self.map.middle, positions), *(self.map.centre(each["area"]) for each in phase.view["objectives"])]

    def box_round(self, points: Sequence[Point]) -> Box:
        (left, right), (top, bottom) = ((min(axis) - ROOM, max(axis) + ROOM) for axis in zip(*points, strict=True))
        # A board that was traced from part of a picture does not start at the picture's corner.
        (west, east), (north, south) = ((min(axis), max(axis)) for axis in zip(*self.map.points, strict=True))
        width = min(max(NARROWEST, right - left, bottom - top), east - west)
        height = min(max(width / ASPECT, bottom - top), south - north)
        x = min(max(west, (left + right - width) / 2), east - width)
        y = min(max(north, (top + bottom - height) / 2), south - height)
        return Box(*map(round, (x, y, width, height)))

    def overlay(self, phase: Phase, box: Box, caption: str, drawings: Sequence[Drawing] = ()) -> str:
        """All but the ground and its names."""
        taken = (self.map.centre(each["area"]) for each in phase.of_kind("objective-taken"))
        parts = [
            *(element("circle", cx=x, cy=y, r=28, fill=GOLD, stroke=INK) for x, y in taken),
            *(arrow for move in phase.of_kind("placed", "withdrew", *MARCHES) for arrow in self._move(move)),
            *(self._attack(assault, phase) for assault in phase.assaults),
            named_pieces(self.map, phase.view, self.words.scenario),
            *(self._result(assault, phase) for assault in phase.assaults),
            *map(self._drawing, drawings),
            _cartouche(box, caption),
        ]
        return group(parts, stroke_linejoin="round")

    def _name(self, name: dict[str, Any]) -> str:
        english, size = " ".join(line["text"] for line in name["lines"]), name["size"]
        lines = [(line["text"], {"textLength": line["width"]}) for line in name["lines"]]
        if (translated := label(self.words.lang, self.words.places.named(english))) not in english:
            lines = [(line, {}) for line in translated.split(" ", 1)]
        rows = (
            text(
                (0, (row - len(lines) / 2 + 0.43) * size),
                words,
                size,
                "#4a3a28",
                lengthAdjust="spacingAndGlyphs",
                **fit,
            )
            for row, (words, fit) in enumerate(lines)
        )
        place = f"translate({name['x']} {name['y']}) rotate({name['angle']})"
        return group(rows, transform=place, **LETTERING.get(name["style"], {}))

    def _own_name(self, place: NamedPlace, box: Box, objectives: Container[int]) -> Iterator[str]:
        """One word to a line, to stay inside an area, and below any objective's star."""
        (x, y), words = self._point({"kind": place.kind, "id": place.id}), place.name.split()
        if 0 < x - box.x < box.width and 0 < y - box.y < box.height:
            top = y + (26 if place.kind == "area" and place.id in objectives else 6 * (1 - len(words)))
            for row, word in enumerate(words):
                yield text((x, top + 12 * row), word, 12, "#4a3a28", **HALO | {"stroke_width": "2"})

    def _point(self, anchor: Anchor) -> Point:
        return self.map.centre(anchor["id"]) if anchor["kind"] == "area" else self.map.middle(anchor["id"])

    def _move(self, move: Event) -> Iterator[str]:
        """A hollow block stands where it ends."""
        end, colour = self.map.middle(move["position"]), COLOURS[move["side"]]
        outline = self.map.placed(move["position"], move["front"], [(-34, -7), (-34, 7), (34, 7), (34, -7)])
        yield shape("polygon", outline, fill=colour, fill_opacity=0.2, stroke=colour, stroke_width=1.2)
        dashes = "2 5" if move["kind"] == "withdrew" else "none"
        if move["origin"] not in (None, move["position"]):
            yield _arrow([self.map.middle(move["origin"]), end], colour, 2.6, 6, dashes=dashes)

    def _attack(self, assault: Assault, phase: Phase) -> str:
        """It stops short of the defenders."""
        depth = PITCH / 2 * sum(block["position"] == assault.target for block in _blocks(phase))
        route = [self.map.middle(assault.origin), *map(self.map.centre, assault.route), self.map.middle(assault.target)]
        return _arrow(route, COLOURS[assault.side], 8, depth + 6, cased=True)

    def _result(self, assault: Assault, phase: Phase) -> str:
        """By the target, as clear of the blocks as it can be: the close combat's result, on gold if the attack won."""
        if assault.won is None:
            return ""
        blocks = [
            point
            for block in _blocks(phase)
            if block["position"] is not None and block["front"] is not None
            for point in self.map.placed(block["position"], block["front"], [(-30, 0), (0, 0), (30, 0)])
        ]
        spots = self.map.placed(assault.target, assault.route[-1], [(30, 40), (-30, 40), (0, -40)])
        x, y = max(spots, key=lambda spot: min([40, *(math.dist(spot, point) for point in blocks)]))
        corners = [(18 if each % 2 else 13, math.pi * each / 10) for each in range(20)]
        burst = [(x + radius * math.sin(angle), y + radius * math.cos(angle)) for radius, angle in corners]
        figure = signed(assault.combat["result"]) if assault.combat else "×"
        fill = GOLD if assault.won else "white"
        return shape("polygon", burst, fill=fill, stroke=INK) + text((x, y), figure, 15, font_weight="bold")

    def _drawing(self, drawing: Drawing) -> str:
        start, colour = self._point(drawing["start"]), PENS[drawing["colour"]]
        if drawing["start"] != drawing["end"]:
            return _arrow([start, self._point(drawing["end"])], colour, 8, 0, cased=True, dashes="14 8")
        ring = {"cx": start[0], "cy": start[1], "r": 52}
        casing = element("circle", stroke=PAPER, stroke_width=9, **ring)
        return group([casing, element("circle", stroke=colour, stroke_width=6, **ring)], fill="none")


def _blocks(phase: Phase) -> list[BlockView]:
    return [block for army in phase.view["armies"].values() for block in army["blocks"]]


def _path(points: Iterable[Point]) -> str:
    return "M" + " ".join(f"{x:.0f} {y:.0f}" for x, y in points)


def _towards(start: Point, end: Point, length: float) -> Point:
    share = length / (math.dist(start, end) or 1)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _arrow(
    points: list[Point], colour: str, width: float, gap: float, *, cased: bool = False, dashes: str = "none"
) -> str:
    """It bends towards the points between its ends, and stops `gap` short of the last."""
    head = 7 + 1.7 * width
    start, tip = points[0], _towards(points[-1], points[-2], gap)
    x, y = neck = _towards(points[-1], points[-2], gap + head)
    wing_x, wing_y = 0.55 * (tip[1] - y), 0.55 * (x - tip[0])
    bends = points[1:-1][-2:]
    d = _path([start]) + "LQC"[len(bends)] + _path([*bends, neck])[1:]
    casing = element("path", d=d, stroke=PAPER, stroke_width=width + 3) if cased else ""
    point = [(x + wing_x, y + wing_y), tip, (x - wing_x, y - wing_y)]
    shaft = element("path", d=d, stroke=colour, stroke_width=width, stroke_dasharray=dashes)
    return group([casing, shape("polygon", point, fill=colour, stroke=PAPER, stroke_width=1.2), shaft], fill="none")


def _cartouche(box: Box, caption: str) -> str:
    """So that a picture that is posted alone says when it is."""
    size = box.width / 46
    width, x, y = size * (0.56 * len(caption) + 1.4), box.x + size / 2, box.y + size / 2
    frame = element("rect", x=x, y=y, width=width, height=1.8 * size, fill=PAPER, stroke=INK, stroke_width=size / 16)
    return frame + text((x + width / 2, y + 0.9 * size), caption, size, font_family=SERIF, font_weight="bold")
