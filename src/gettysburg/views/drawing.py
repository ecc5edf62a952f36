"""A view as SVG."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping

from gettysburg.scenario.drawing import COLOURS, INK, Map, element, group, shape, text
from gettysburg.scenario.geometry import ahead
from gettysburg.scenario.model import Scenario
from gettysburg.views.schema import BlockView, View

LEGEND = "A block's point is its front, and its figure its strength. White: reduced. Stars: objectives. Brown: ridges."
LENGTH, THICKNESS, PITCH = 78, 17, 19
"""Of a named block, and from one to the next in a stack."""


def draw(view: View, scenario: Scenario) -> str:
    map, title = Map(scenario.board), f"{scenario.name}, {caption(view)}. Seen by: {view['viewer']}"
    return map.sheet([title, LEGEND], [map.ground(), map.names(18), pieces(map, view)])


def caption(view: View) -> str:
    clock, outcome = view["clock"], view["outcome"]
    time = f"day {clock['day']}, " + ("night" if clock["night"] else f"{clock['hour']}:00")
    if outcome:
        return f"{time}: {outcome['winner'].title()} victory ({outcome['reason']})"
    return f"{time}: {str(view['to_act']).title()} to act ({view['step']})"


def pieces(map: Map, view: View, *, strengths: bool = True) -> str:
    """All that lies on `map.ground()`. A small map is clearer without the blocks' strengths."""
    return group([*_markers(map, view, 40, {}), *_blocks(map, view, strengths), *_attack(map, view)], stroke_width=3)


def named_pieces(map: Map, view: View, scenario: Scenario) -> str:
    """The same for a close view, in which a block is long enough to bear its name."""
    depths = {position: PITCH * (len(stack) - 1) / 2 for position, stack in _stacks(view)}
    return group([*_markers(map, view, 22, depths), *_named_blocks(map, view, scenario)], stroke_width=1.8)


def _markers(map: Map, view: View, size: float, depths: Mapping[int, float]) -> Iterator[str]:
    """`depths` says by how much each position's field works must stand further out, to be clear of its blocks."""
    for objective in view["objectives"]:
        yield map.objective(objective["area"], COLOURS[objective["control"]], size)
    for works in view["works"]:
        out = depths.get(works["position"], 0)
        zigzag = [(10 * along, out + size * (0.75 + 0.25 * (along % 2))) for along in range(-4, 5)]
        points = map.placed(works["position"], works["front"], zigzag)
        yield shape("polyline", points, "Field works", fill="none", stroke=INK)


def _stacks(view: View) -> list[tuple[int, list[tuple[str, BlockView]]]]:
    """By position, the blocks with their sides."""
    stacks: defaultdict[int, list[tuple[str, BlockView]]] = defaultdict(list)
    for side, army in view["armies"].items():
        for block in army["blocks"]:
            if block["position"] is not None:
                stacks[block["position"]].append((side, block))
    return sorted(stacks.items())


def _blocks(map: Map, view: View, strengths: bool) -> Iterator[str]:
    for position, stack in _stacks(view):
        first_front = map.board.areas_of[position][0]
        for rank, (side, block) in enumerate(stack):
            front = block["front"]
            assert front is not None
            # Two sides can share a position and face apart, so the row is always counted from one end.
            along = 34 * (rank - (len(stack) - 1) / 2) * (1 if front == first_front else -1)
            colour, name = COLOURS[side], block["id"] or " or ".join(block["commands"])
            fill, ink = ("white", colour) if block["reduced"] else (colour, "white")
            faded = {} if block["stance"] == "standing" else {"stroke_dasharray": "4 4", "opacity": "0.6"}
            tip = f"{name}, {block['stance']} on position {position}, facing area {front}"
            yield map.block(position, front, along, tip, fill=fill, stroke=colour, **faded)
            if strengths and (face := block["face"]):
                yield text(map.placed(position, front, [(along, 0)])[0], str(face["strength"]), 30, ink)


def _named_blocks(map: Map, view: View, scenario: Scenario) -> Iterator[str]:
    for position, stack in _stacks(view):
        first_front = map.board.areas_of[position][0]
        # Two sides on one position stand nose to nose.
        rows = sorted(stack, key=lambda each: each[1]["front"] != first_front)
        for row, (side, block) in enumerate(rows):
            assert block["front"] is not None
            [(x, y)] = map.placed(position, first_front, [(0, PITCH * (row - (len(rows) - 1) / 2))])
            east, north = ahead(map.board, position, block["front"])
            before = row + (1 if block["front"] == first_front else -1)
            foremost = not 0 <= before < len(rows) or rows[before][0] != side
            place = f"translate({x:.1f} {y:.1f}) rotate({math.degrees(math.atan2(east, north)):.0f})"
            yield group(_named_block(side, block, scenario, foremost, inverted=north < 0), transform=place)


def _named_block(side: str, block: BlockView, scenario: Scenario, foremost: bool, *, inverted: bool) -> Iterator[str]:
    """About its own middle, looking up the page. Confederate blocks have round ends, for a print in one colour."""
    colour, left, top = COLOURS[side], -LENGTH / 2, -THICKNESS / 2
    fill, ink = ("white", colour) if block["reduced"] else (colour, "white")
    if foremost:
        yield shape("polygon", [(-10, top), (0, top - 9), (10, top)], fill=colour)
    edge = {"stroke": colour} if block["stance"] == "standing" else {"stroke": INK, "stroke_dasharray": "4 3"}
    rounding = 6 if side == "confederate" else 0
    yield element("rect", x=left, y=top, width=LENGTH, height=THICKNESS, rx=rounding, fill=fill, **edge)
    if face := block["face"]:
        name = scenario.units[block["id"]].name if block["id"] else scenario.commands[face["command"]].name
        words, turn = f"{face['strength']} {name}", f"rotate({180 * inverted})"
        fit = {"textLength": str(LENGTH - 7), "lengthAdjust": "spacingAndGlyphs"} if len(words) > 10 else {}
        yield text((0, 0), words, 12.5, ink, font_weight="bold", transform=turn, **fit)


def _attack(map: Map, view: View) -> Iterator[str]:
    for column in view["attack"]["columns"] if view["attack"] else []:
        areas = [map.centre(area) for area in column["route"]]
        route = [map.middle(column["origin"]), *areas, map.middle(column["target"])]
        yield shape("polyline", route, "An attack's route", fill="none", stroke=INK, stroke_dasharray="8 4")
