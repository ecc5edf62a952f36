"""A plain SVG of a scenario's board with its ids, for whoever edits the file."""

import math
import textwrap
from collections.abc import Iterable, Iterator
from html import escape
from statistics import median

from gettysburg.scenario.geometry import Point, ahead, middle
from gettysburg.scenario.model import Scenario
from gettysburg.scenario.sides import Side

POSITION_LENGTH = 110
"""In pixels, for a position of middling length. It sets the scale."""
MARGIN = 20
LEGEND = (
    "Black numbers are areas, and numbers in rings are positions.",
    "Teeth: the ridge value towards that area. Purple teeth or bar: steep. Green: obstructed.",
    "Stars: objectives. Dashes: roads. Bars with a point: placed blocks, and their front.",
)
LEGEND_HEIGHT = 110
LEGEND_WIDTH = 560
COLOURS = {Side.UNION: "#24508f", Side.CONFEDERATE: "#9c3a22"}
STYLE = """
text { font: 10px sans-serif; text-anchor: middle; dominant-baseline: central }
.area { font-size: 15px; font-weight: bold }
.position { fill: #0a5c5c }
.legend { font-size: 13px; text-anchor: start }
.star { font-size: 22px; fill: #b8860b }
"""


def draw(scenario: Scenario) -> str:
    return _Sheet(scenario).svg()


class _Sheet:
    def __init__(self, scenario: Scenario) -> None:
        self.scenario, self.board = scenario, scenario.board
        vertices = self.board.vertices
        lengths = [math.dist(*(vertices[end] for end in position.ends)) for position in self.board.positions]
        scale = POSITION_LENGTH / median(lengths)
        width, height = self.board.size
        self.width = max(width * scale, LEGEND_WIDTH) + 2 * MARGIN
        self.height = height * scale + LEGEND_HEIGHT + MARGIN
        self.points = [(MARGIN + x * scale, LEGEND_HEIGHT + (height - y) * scale) for x, y in vertices]

    def svg(self) -> str:
        parts = [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{self.width:.0f}" height="{self.height:.0f}">',
            f"<title>{escape(self.scenario.name)}</title><style>{STYLE}</style>",
            '<rect width="100%" height="100%" fill="white"/>',
            *(_text((MARGIN, 25 + 20 * row), line, "legend") for row, line in enumerate((self.scenario.name, *LEGEND))),
            *self._ground(),
            *self._roads(),
            *self._ridges(),
            *self._blocks(),
            *self._labels(),
            "</svg>\n",
        ]
        return "\n".join(parts)

    def _ground(self) -> Iterator[str]:
        for area in self.board.areas:
            fill = "#cfe3bf" if area.obstructed else "#fbf7ea"
            yield _shape("polygon", (self.points[corner] for corner in area.ring), f'fill="{fill}" stroke="#888"')

    def _roads(self) -> Iterator[str]:
        for entry in self.board.entries.values():
            colour, ring = COLOURS[entry.side], self.board.areas[entry.area].ring
            x, y = middle(self.points, ring)
            yield _shape("polygon", (self.points[corner] for corner in ring), f'fill="{colour}" opacity="0.2"')
            road = [(x, y), *(middle(self.points, self.board.positions[each].ends) for each in entry.road)]
            yield _shape("polyline", road, f'fill="none" stroke="{colour}" stroke-dasharray="5 4" opacity="0.6"')
            yield _text((x, y - 16), entry.id)

    def _ridges(self) -> Iterator[str]:
        for position in self.board.positions:
            for face in position.faces:
                fill = 'fill="#7b2fa0"' if face.steep else 'fill="#c9700f"'
                if face.steep:
                    yield self._mark(position.id, face.front, [(-40, 0), (-40, 2), (40, 2), (40, 0)], fill)
                for tooth in range(face.ridge):
                    along = 13 + 9 * tooth
                    yield self._mark(position.id, face.front, [(along, 0), (along + 4, 10), (along + 8, 0)], fill)

    def _blocks(self) -> Iterator[str]:
        outline = [(-44, -4), (-44, 4), (-34, 4), (-28, 13), (-22, 4), (-12, 4), (-12, -4)]
        for side, force in self.scenario.forces.items():
            for position, front in sorted({(each.position, each.front) for each in force.placed}):
                yield self._mark(position, front, outline, f'fill="{COLOURS[side]}"')

    def _labels(self) -> Iterator[str]:
        for area in self.board.areas:
            x, y = middle(self.points, area.ring)
            if area.id in self.scenario.objectives:
                yield _text((x - 26, y - 2), "★", "star")
            yield _text((x, y), str(area.id), "area")
            for row, line in enumerate(textwrap.wrap(area.name or "", 14)):
                yield _text((x, y + 14 + 11 * row), line)
        for position in self.board.positions:
            x, y = middle(self.points, position.ends)
            yield f'<circle cx="{x:.1f}" cy="{y:.1f}" r="11" fill="white" stroke="#0a5c5c"/>'
            yield _text((x, y), str(position.id), "position")

    def _mark(self, position: int, front: int, outline: Iterable[Point], paint: str) -> str:
        """A polygon whose points are measured from the position's middle: along it, and towards the front."""
        x, y = middle(self.points, self.board.positions[position].ends)
        east, north = ahead(self.board, position, front)
        points = ((x + along * north + out * east, y + along * east - out * north) for along, out in outline)
        return _shape("polygon", points, paint)


def _shape(tag: str, points: Iterable[Point], paint: str) -> str:
    listed = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    return f'<{tag} points="{listed}" {paint}/>'


def _text(at: Point, text: str, kind: str = "name") -> str:
    return f'<text x="{at[0]:.1f}" y="{at[1]:.1f}" class="{kind}">{escape(text)}</text>'
