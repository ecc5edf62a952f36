"""Where a group stands when it is sent to a place or along a line, and which block takes which post."""

import heapq
import math
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import combinations

from gettysburg.application.shortcuts.schema import Post
from gettysburg.rules.queries.halting import barred, no_halt
from gettysburg.rules.state import Block, State
from gettysburg.scenario import geometry
from gettysburg.scenario.board import Board
from gettysburg.scenario.caching import scenario_cache
from gettysburg.scenario.geometry import Point

NEARBY = 60
"""So many positions round a place are enough for any army."""

ahead = lru_cache(maxsize=4096)(geometry.ahead)


@scenario_cache(maxsize=4096)
def middle(board: Board, position: int) -> Point:
    return geometry.middle(board.vertices, board.positions[position].ends)


def apart(board: Board, position: int, other: int) -> float:
    """In metres."""
    return math.dist(middle(board, position), middle(board, other))


def alignment(board: Board, position: int, front: int, way: Point) -> float:
    """The cosine between a block's facing and a direction."""
    x, y = ahead(board, position, front)
    return (x * way[0] + y * way[1]) / (math.hypot(*way) or 1)


def facing(board: Board, position: int, way: Point) -> int:
    """The front that looks most nearly in a direction."""
    return max(board.areas_of[position], key=lambda front: alignment(board, position, front, way))


def at_place(state: State, group: list[Block], place: Post) -> list[Post]:
    """The place is filled first, and the rest stand beside it, abreast and facing the same way."""
    board, centre = state.board, place["position"]
    way = ahead(board, centre, place["front"])

    def remoteness(position: int) -> float:
        (x, y), (x0, y0) = middle(board, position), middle(board, centre)
        askew = 1 - alignment(board, position, facing(board, position, way), way)
        out_of_line = abs(alignment(board, centre, place["front"], (x - x0, y - y0)))
        return apart(board, position, centre) * (1 + askew + out_of_line)

    posts: list[Post] = []
    nearby = heapq.nsmallest(NEARBY, range(len(board.positions)), key=lambda each: apart(board, each, centre))
    for position in sorted(nearby, key=remoteness):
        post: Post = {"position": position, "front": facing(board, position, way)}
        others = _others(state, group, position)
        if others and position == centre:
            post["front"] = others[0].front
        if not others or others[0].front == post["front"]:
            posts += [post] * _room(state, group, position)
        if len(posts) >= len(group):
            break
    return posts[: len(group)]


def along_line(state: State, group: list[Block], start: Post, until: int) -> list[Post]:
    """As evenly as there is room, and all facing to the side of the line that `start` does."""
    line = [post for post in _line(state.board, start, until) if _room(state, group, post["position"])]
    if not line or len(group) == 1:
        return at_place(state, group, start)
    room = [_room(state, group, post["position"]) for post in line]
    posts: list[Post] = []
    for depth in range(max(room)):
        rank = [post for post, places in zip(line, room, strict=True) if places > depth]
        posts += _spaced(rank, len(group) - len(posts))
    if len(posts) == len(group):
        return posts
    # A line that is too short for the group is prolonged at its start.
    beside = [post for post in at_place(state, group, start) if all(post["position"] != p["position"] for p in line)]
    return (posts + beside)[: len(group)]


def assign(group: list[Block], posts: list[Post], effort: Callable[[Block, Post], float]) -> dict[str, Post]:
    """Posts are exchanged while that lessens the effort. A block for which there is none keeps its own."""
    pairs = dict(zip(group, posts, strict=False))
    improved = True
    while improved:
        improved = False
        for one, other in combinations(pairs, 2):
            kept = effort(one, pairs[one]) + effort(other, pairs[other])
            if effort(one, pairs[other]) + effort(other, pairs[one]) < kept:
                pairs[one], pairs[other], improved = pairs[other], pairs[one], True
    return {block.id: pairs.get(block, {"position": block.position, "front": block.front}) for block in group}


def _others(state: State, group: list[Block], position: int) -> list[Block]:
    return [block for block in state.stack(group[0].side, position) if block not in group]


def _room(state: State, group: list[Block], position: int) -> int:
    side = group[0].side
    if (barred(no_halt(state, side)) & ~state.lines[side].full) >> position & 1:
        return 0
    return state.ruleset.stack - len(_others(state, group, position))


def _spaced(rank: list[Post], count: int) -> list[Post]:
    if count >= len(rank):
        return rank
    if count == 1:
        return [rank[len(rank) // 2]]
    return [rank[round(index * (len(rank) - 1) / (count - 1))] for index in range(count)]


def _line(board: Board, start: Post, until: int) -> Iterator[Post]:
    """The shortest chain of positions, end to end, from one to another."""

    def on_the_left(position: int, front: int, leaving: int) -> bool:
        (x, y), (x0, y0) = board.vertices[leaving], middle(board, position)
        return alignment(board, position, front, (y0 - y, x - x0)) > 0

    chain = _chain(board, start["position"], until)
    left = on_the_left(start["position"], start["front"], chain[0][1])
    for position, leaving in chain:
        first, second = board.areas_of[position]
        yield {"position": position, "front": first if on_the_left(position, first, leaving) == left else second}


def _chain(board: Board, start: int, until: int) -> list[tuple[int, int]]:
    """Each position, with the vertex by which the chain leaves it. Only the first, if nothing joins the two."""
    onward: dict[int, list[tuple[int, int]]] = {}
    for position in board.positions:
        for near, far in (position.ends, position.ends[::-1]):
            onward.setdefault(near, []).append((position.id, far))
    open_ends = [(0.0, [(start, end)]) for end in sorted(board.positions[start].ends)]
    alone, reached = open_ends[0][1], set()
    while open_ends and start != until:
        length, chain = heapq.heappop(open_ends)
        vertex = chain[-1][1]
        if vertex in reached:
            continue
        reached.add(vertex)
        for step in onward[vertex]:
            if step[0] == until:
                return [*chain, step]
            metres = math.dist(board.vertices[vertex], board.vertices[step[1]])
            heapq.heappush(open_ends, (length + metres, [*chain, step]))
    return alone
