"""The defender's line: the cheapest set of areas whose fire closes every way to his objectives, a minimum cut."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from gettysburg.bots.evaluation.tables import Tables
from gettysburg.scenario.bits import ids_of, mask_of
from gettysburg.scenario.board import FAR
from gettysburg.scenario.sides import Side

DEPTH = 2
"""Borders from an objective within which the line may run."""
FLANKS = 1
"""The detour, in areas, of the widest way that the line must close. It bends the line's ends back."""
AREA, OUTPOST, HEIGHT = 10, 1, 2
"""What an area costs to cover, more for each border from the objectives, and less for each point of height over it."""
UNCUT = 10_000

Node = tuple[int, bool]
"""An area, and whether the way is leaving it. To cut the edge from one to the other is to cover the area."""
SOURCE, SINK = (-1, True), (-1, False)


class Line(NamedTuple):
    front: int
    """The areas that it faces."""
    inside: int
    """The areas behind it, with the objectives' own."""


@lru_cache(maxsize=512)
def line_of(tables: Tables, side: Side, objectives: int) -> Line:
    """It hangs on the ground and the enemy's entries alone, so it stays where it is while blocks come and go."""
    board, ways = tables.board, 0
    for area in ids_of(objectives):
        ways |= tables.ways_home(side.enemy, area, FLANKS)
    entries = mask_of(entry.area for entry in board.entries.values() if entry.side is not side)
    objectives = _joined(tables, objectives, entries)
    near = tables.within(objectives, DEPTH)
    depth = {area: min(board.borders_between[area][each] for each in ids_of(objectives)) for area in ids_of(near)}
    room: dict[Node, dict[Node, int]] = defaultdict(dict)

    def join(start: Node, end: Node, capacity: int) -> None:
        room[start][end] = capacity
        room[end].setdefault(start, 0)

    for area in ids_of(ways & near & ~objectives):
        overlooking = [
            board.face(position, area) for position, own in board.exits[area] if depth.get(own) == depth[area] - 1
        ]
        height = max(face.ridge + face.steep for face in overlooking)
        join((area, False), (area, True), AREA + OUTPOST * depth[area] - HEIGHT * height)
        if board.neighbour_mask[area] & ways & ~near or entries >> area & 1:
            join(SOURCE, (area, False), UNCUT)
        for beyond in ids_of(board.neighbour_mask[area] & (ways & near | objectives)):
            join((area, True), SINK if objectives >> beyond & 1 else (beyond, False), UNCUT)
    behind = _sink_side(room)
    front = mask_of(area for area, leaving in behind if leaving and (area, False) not in behind)
    inside = mask_of(area for area, leaving in behind if not leaving and area >= 0)
    return Line(front, inside | objectives)


def _joined(tables: Tables, objectives: int, entries: int) -> int:
    """With the areas of the shortest paths that link them, so that there is one line and not a ring round each."""
    board, from_enemy = tables.board, tables.steps_from(entries)
    joined = objectives & -objectives
    while apart := [(board.borders_between[a][b], a, b) for a in ids_of(joined) for b in ids_of(objectives & ~joined)]:
        borders, area, goal = min(apart)
        joined |= 1 << goal
        for left in reversed(range(1, borders if borders < FAR else 0)):
            nearer = [each for each in ids_of(board.neighbour_mask[area]) if board.borders_between[each][goal] == left]
            area = max(nearer, key=from_enemy.__getitem__)
            joined |= 1 << area
    return joined


def _sink_side(room: dict[Node, dict[Node, int]]) -> set[Node]:
    """Edmonds and Karp: fill shortest paths until none is left. What still reaches the sink lies behind the cut."""
    while True:
        toward, queue = {SINK: SINK}, [SINK]
        for node in queue:
            for before in room[node]:
                if before not in toward and room[before][node]:
                    toward[before] = node
                    queue.append(before)
        if SOURCE not in toward:
            return set(toward)
        path, node = [], SOURCE
        while node != SINK:
            path.append((node, node := toward[node]))
        flow = min(room[start][end] for start, end in path)
        for start, end in path:
            room[start][end] -= flow
            room[end][start] += flow
