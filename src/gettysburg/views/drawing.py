"""A view as a small SVG, for a notebook. It has no style sheet, which would spill into the notebook's page."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from html import escape
from statistics import median

from gettysburg.scenario.geometry import Point, ahead, middle
from gettysburg.scenario.model import Scenario
from gettysburg.views.schema import BlockView, View

WIDTH, MARGIN, HEADING = 760, 10, 44
COLOURS = {"union": "#27508f", "confederate": "#a8452b"}
PAPER, WOODS, BORDER, RIDGE, INK = "#f7f1e1", "#c5d2a9", "#cfc5ab", "#a9803f", "#2b261d"
LEGEND = "A block's point is its front, and its figure its strength. White: reduced. Stars: objectives. Brown: ridges."


def draw(view: View, scenario: Scenario) -> str:
    return _Sheet(view, scenario).svg()


def caption(view: View) -> str:
    clock, outcome = view["clock"], view["outcome"]
    time = f"day {clock['day']}, " + ("night" if clock["night"] else f"{clock['hour']}:00")
    if outcome:
        return f"{time}: {outcome['winner'].title()} victory ({outcome['reason']})"
    return f"{time}: {str(view['to_act']).title()} to act ({view['step']})"


class _Sheet:
    def __init__(self, view: View, scenario: Scenario) -> None:
        self.view, self.scenario, self.board = view, scenario, scenario.board
        width, height = self.board.size
        scale = (WIDTH - 2 * MARGIN) / max(width, height)
        self.height = height * scale + HEADING + MARGIN
        self.points = [(MARGIN + x * scale, HEADING + (height - y) * scale) for x, y in self.board.vertices]
        self.unit = median(math.dist(*(self.points[end] for end in each.ends)) for each in self.board.positions) / 10
        """Marks are measured in tenths of a middling position."""

    def svg(self) -> str:
        title = f"{self.scenario.name}, {caption(self.view)}. Seen by: {self.view['viewer']}"
        size = f'width="{WIDTH}" height="{self.height:.0f}" viewBox="0 0 {WIDTH} {self.height:.0f}"'
        return "\n".join(
            [
                f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" text-anchor="middle">',
                f'<rect width="100%" height="100%" fill="{PAPER}"/>',
                _text((WIDTH / 2, 14), title, 14, INK),
                _text((WIDTH / 2, 32), LEGEND, 11, INK),
                *self._ground(),
                *self._markers(),
                *self._blocks(),
                *self._attack(),
                "</svg>",
            ]
        )

    def _ground(self) -> Iterator[str]:
        for area in self.board.areas:
            paint = f'fill="{WOODS if area.obstructed else PAPER}" stroke="{BORDER}"'
            yield _shape("polygon", (self.points[corner] for corner in area.ring), paint, f"Area {area.id}")
        for position in self.board.positions:
            if ridge := max(face.ridge for face in position.faces):
                paint = f'stroke="{RIDGE}" stroke-width="{ridge}" opacity="0.7"'
                yield _shape("polyline", (self.points[end] for end in position.ends), paint, f"Position {position.id}")
        for area in self.board.areas:
            (x, y), words, size = self._centre(area.id), (area.name or "").split(), min(12, 2 * self.unit)
            for line, word in enumerate(words):
                yield _text((x, y + size * (line + 0.5 - len(words) / 2)), word, size, "#7d745f")

    def _markers(self) -> Iterator[str]:
        for objective in self.view["objectives"]:
            yield _text(self._centre(objective["area"]), "★", 7 * self.unit, COLOURS[objective["control"]])
        for works in self.view["works"]:
            zigzag = [(along, 3 + along % 2) for along in range(-4, 5)]
            points = self._placed(works["position"], works["front"], zigzag)
            yield _shape("polyline", points, f'fill="none" stroke="{INK}"', "Field works")

    def _blocks(self) -> Iterator[str]:
        stacks: defaultdict[int, list[tuple[str, BlockView]]] = defaultdict(list)
        for side, army in self.view["armies"].items():
            for block in army["blocks"]:
                if block["position"] is not None:
                    stacks[block["position"]].append((side, block))
        outline = [(-1.5, -1.5), (-1.5, 1.3), (0, 2.8), (1.5, 1.3), (1.5, -1.5)]
        for position, stack in sorted(stacks.items()):
            first_front = self.board.areas_of[position][0]
            for rank, (side, block) in enumerate(stack):
                front = block["front"]
                assert front is not None
                # Two sides can share a position and face apart, so the row is always counted from one end.
                along = 3.2 * (rank - (len(stack) - 1) / 2) * (1 if front == first_front else -1)
                points = self._placed(position, front, [(along + x, y) for x, y in outline])
                colour, name = COLOURS[side], block["id"] or " or ".join(block["commands"])
                fill, ink = ("white", colour) if block["reduced"] else (colour, "white")
                dashes = "" if block["stance"] == "standing" else ' stroke-dasharray="2 2" opacity="0.6"'
                tip = f"{name}, {block['stance']} on position {position}, facing area {front}"
                yield _shape("polygon", points, f'fill="{fill}" stroke="{colour}"{dashes}', tip)
                if face := block["face"]:
                    yield _text(
                        self._placed(position, front, [(along, 0)])[0], str(face["strength"]), 3 * self.unit, ink
                    )

    def _attack(self) -> Iterator[str]:
        for column in self.view["attack"]["columns"] if self.view["attack"] else []:
            route = [
                self._middle(column["origin"]),
                *map(self._centre, column["route"]),
                self._middle(column["target"]),
            ]
            yield _shape("polyline", route, f'fill="none" stroke="{INK}" stroke-dasharray="4 2"', "An attack's route")

    def _centre(self, area: int) -> Point:
        return middle(self.points, self.board.areas[area].ring)

    def _middle(self, position: int) -> Point:
        return middle(self.points, self.board.positions[position].ends)

    def _placed(self, position: int, front: int, outline: Iterable[Point]) -> list[Point]:
        """Points that are measured from a position's middle: along it, and towards the front."""
        x, y = self._middle(position)
        east, north = (self.unit * each for each in ahead(self.board, position, front))
        return [(x + along * north + out * east, y + along * east - out * north) for along, out in outline]


def _shape(tag: str, points: Iterable[Point], paint: str, tip: str) -> str:
    listed = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    return f'<{tag} points="{listed}" {paint}><title>{escape(tip)}</title></{tag}>'


def _text(at: Point, text: str, size: float, colour: str) -> str:
    place = f'x="{at[0]:.1f}" y="{at[1] + 0.35 * size:.1f}"'
    return f'<text {place} font-size="{size:.1f}" fill="{colour}" pointer-events="none">{escape(text)}</text>'
