"""A new board's layout. Positions, the rim and the size all follow from the corners of its areas."""

from collections import Counter

from gettysburg.scenario import geometry, limits
from gettysburg.scenario.board import FAR, Area, Board, Face, Position, distances
from gettysburg.scenario.parsing.nodes import Node
from gettysburg.scenario.parsing.places import id_in

Vertices = tuple[tuple[int, int], ...]
Ring = tuple[int, ...]


def read_layout(vertices_node: Node, areas_node: Node, rings_nodes: dict[str, Node]) -> Board | None:
    """A board of flat, open, nameless ground. `rings_nodes` holds each area's ring by the area's key."""
    nodes = _in_order(areas_node, rings_nodes)
    vertices = _vertices(vertices_node, least=4 if nodes else 0)
    if not vertices_node.sound or not nodes:
        return None
    rings = [_ring(node, vertices) for node in nodes]
    if not all(rings):
        return None
    left_of = _left_of(rings, nodes)
    positions = _positions(left_of, nodes)
    if len(positions) > limits.POSITIONS:
        cause = f"these areas make {len(positions)} positions, and the limit is {limits.POSITIONS}"
        areas_node.fault(cause, "too-many-positions", most=limits.POSITIONS)
        return None
    areas = tuple(
        Area(id, None, ring, False, any((end, start) not in left_of for start, end in geometry.sides(ring)))
        for id, ring in enumerate(rings)
    )
    size = max(x for x, _ in vertices), max(y for _, y in vertices)
    board = Board(size, vertices, areas, positions, {})
    for node, distance in zip(nodes, distances(board.neighbour_mask, 1), strict=True):
        if distance == FAR:
            node.fault("this area is cut off from area 0: neighbours must share both vertices of a side", "cut-off")
    if all(node.sound for node in nodes):
        _check_no_gap(left_of, vertices, nodes)
    return board if all(node.sound for node in nodes) else None


def _vertices(node: Node, least: int) -> Vertices:
    found: list[tuple[int, int]] = []
    for item in node.items(limits.VERTICES, least):
        x, y = [each.integer(0, limits.METRES) for each in item.items(2, least=2)] or (0, 0)
        if item.sound and (x, y) in found:
            item.fault(f"is the same point as vertex {found.index((x, y))}", "same-point")
        found.append((x, y))
    return tuple(found)


def _in_order(node: Node, rings: dict[str, Node]) -> list[Node]:
    by_id = {id_in(key): ring for key, ring in rings.items()}
    missing = [id for id in range(len(rings)) if id not in by_id]
    if missing:
        node.fault(f"a new board numbers its areas 0, 1, 2 … without a gap, and there is no area {missing[0]}")
        return []
    if len(rings) < 2 and node.sound:
        node.fault("a board with its own vertices needs at least two areas, each with a ring", "no-areas")
        return []
    return [by_id[id] for id in range(len(rings))]


def _ring(node: Node, vertices: Vertices) -> Ring:
    """Anticlockwise, whichever way it was written. Empty at a fault."""
    if isinstance(node.value, list) and len(node.value) > limits.CORNERS:
        cause = f"has {len(node.value)} corners, and the limit is {limits.CORNERS}"
        node.fault(cause, "too-many-corners", most=limits.CORNERS)
        return ()
    ring = tuple(item.integer(0, len(vertices) - 1) for item in node.items(limits.CORNERS, least=3))
    if not node.sound:
        return ()
    winding = geometry.winding(vertices, ring)
    if len(set(ring)) < len(ring):
        node.fault("names a vertex twice: a ring closes by itself", "pinched")
    elif geometry.crosses_itself(vertices, ring):
        node.fault("crosses itself: list the corners in order round the area", "crossed")
    elif not winding:
        node.fault("encloses no ground: its corners lie on one line", "flat")
    else:
        return ring if winding > 0 else ring[::-1]
    return ()


def _left_of(rings: list[Ring], nodes: list[Node]) -> dict[tuple[int, int], int]:
    """For each side, from one vertex to the next, the area on its left."""
    left_of: dict[tuple[int, int], int] = {}
    for area, ring in enumerate(rings):
        for side in geometry.sides(ring):
            if left_of.setdefault(side, area) != area:
                cause = f"overlaps area {left_of[side]} along the side from vertex {side[0]} to {side[1]}"
                nodes[area].fault(cause, "overlap", other=left_of[side], corners=side)
    return left_of


def _check_no_gap(left_of: dict[tuple[int, int], int], vertices: Vertices, nodes: list[Node]) -> None:
    """The unshared sides must make one loop, the rim. Any other is a border that a slip has left out."""
    unshared = sorted((start, end) for start, end in left_of if (end, start) not in left_of)
    forks = {start for start, count in Counter(start for start, _ in unshared).items() if count > 1}
    onward = dict(unshared)
    if not forks:
        vertex = min(onward, key=vertices.__getitem__, default=0)
        while vertex in onward:
            vertex = onward.pop(vertex)
    for start, end in unshared:
        if start in (forks or onward):
            nodes[left_of[start, end]].fault(
                f"there is a gap in the board at vertex {start}, by the side from it to {end}: "
                "a ring must list every vertex that its neighbours have on their border",
                "gap",
                corners=[start],
            )


def _positions(left_of: dict[tuple[int, int], int], nodes: list[Node]) -> tuple[Position, ...]:
    """Every shared side (1.1), numbered in the order of its ends. Saves hold these ids, so the order is fixed."""
    positions: list[Position] = []
    seen: dict[tuple[int, int], set[int]] = {}
    for start, end in sorted(left_of):
        if start < end and (end, start) in left_of:
            first, second = sorted((left_of[start, end], left_of[end, start]))
            if (first, second) in seen:
                cause = f"shares more than one side with area {first}: a border is one straight position"
                nodes[second].fault(cause, "bent-border", other=first, corners=[*seen[first, second] & {start, end}])
            seen[first, second] = {start, end}
            faces = Face(first, 0, False, ()), Face(second, 0, False, ())
            positions.append(Position(len(positions), None, (start, end), faces))
    return tuple(positions)
