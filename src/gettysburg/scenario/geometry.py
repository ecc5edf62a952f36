"""Plane geometry for boards: what follows from the corners of the areas."""

import math
from collections.abc import Sequence
from itertools import combinations

from gettysburg.scenario.board import Board, Sightline

Point = tuple[float, float]

AHEAD = math.radians(55)
"""How far from straight ahead the centre of an extended area may lie."""


def sides(ring: Sequence[int]) -> list[tuple[int, int]]:
    return list(zip(ring, [*ring[1:], ring[0]], strict=True))


def turn(first: Point, second: Point, third: Point) -> float:
    """Twice the triangle's area: positive if its corners run anticlockwise."""
    return (second[0] - first[0]) * (third[1] - first[1]) - (second[1] - first[1]) * (third[0] - first[0])


def winding(points: Sequence[Point], ring: Sequence[int]) -> float:
    """Twice the ring's area: positive if it runs anticlockwise."""
    return sum(turn((0, 0), points[start], points[end]) for start, end in sides(ring))


def crosses_itself(points: Sequence[Point], ring: Sequence[int]) -> bool:
    segments = [(points[start], points[end]) for start, end in sides(ring)]
    return any(
        turn(a, b, c) * turn(a, b, d) < 0 and turn(c, d, a) * turn(c, d, b) < 0
        for (a, b), (c, d) in combinations(segments, 2)
    )


def middle(points: Sequence[Point], corners: Sequence[int]) -> Point:
    xs, ys = zip(*(points[corner] for corner in corners), strict=True)
    return sum(xs) / len(xs), sum(ys) / len(ys)


def ahead(board: Board, position: int, front: int) -> Point:
    """The unit vector from a position into one of its areas."""
    ends = board.positions[position].ends
    start, end = ends if ends in sides(board.areas[front].ring) else ends[::-1]
    (x0, y0), (x1, y1) = board.vertices[start], board.vertices[end]
    length = math.hypot(x1 - x0, y1 - y0)
    return (y0 - y1) / length, (x1 - x0) / length


def sightlines_ahead(board: Board, position: int, front: int) -> list[Sightline]:
    """The extended areas of flat ground (2.2), straightest first: beyond the front area's far sides, and ahead."""
    x, y = middle(board.vertices, board.positions[position].ends)
    dx, dy = ahead(board, position, front)
    found = []
    for through, area in board.exits[front]:
        if through != position and not board.share_an_end(position, through):
            to_x, to_y = middle(board.vertices, board.areas[area].ring)
            angle = abs(math.atan2(dx * (to_y - y) - dy * (to_x - x), dx * (to_x - x) + dy * (to_y - y)))
            if angle <= AHEAD:
                found.append((angle, Sightline(through, area)))
    return [line for _, line in sorted(found)]
