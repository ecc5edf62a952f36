"""A view as SVG."""

from collections import defaultdict
from collections.abc import Iterator

from gettysburg.scenario.drawing import COLOURS, INK, Map, group, shape, text
from gettysburg.scenario.model import Scenario
from gettysburg.views.schema import BlockView, View

LEGEND = "A block's point is its front, and its figure its strength. White: reduced. Stars: objectives. Brown: ridges."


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
    return group([*_markers(map, view), *_blocks(map, view, strengths), *_attack(map, view)], stroke_width=3)


def _markers(map: Map, view: View) -> Iterator[str]:
    for objective in view["objectives"]:
        yield map.objective(objective["area"], COLOURS[objective["control"]])
    zigzag = [(10 * along, 30 + 10 * (along % 2)) for along in range(-4, 5)]
    for works in view["works"]:
        points = map.placed(works["position"], works["front"], zigzag)
        yield shape("polyline", points, "Field works", fill="none", stroke=INK)


def _blocks(map: Map, view: View, strengths: bool) -> Iterator[str]:
    stacks: defaultdict[int, list[tuple[str, BlockView]]] = defaultdict(list)
    for side, army in view["armies"].items():
        for block in army["blocks"]:
            if block["position"] is not None:
                stacks[block["position"]].append((side, block))
    for position, stack in sorted(stacks.items()):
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


def _attack(map: Map, view: View) -> Iterator[str]:
    for column in view["attack"]["columns"] if view["attack"] else []:
        areas = [map.centre(area) for area in column["route"]]
        route = [map.middle(column["origin"]), *areas, map.middle(column["target"])]
        yield shape("polyline", route, "An attack's route", fill="none", stroke=INK, stroke_dasharray="8 4")
