"""What a board's posts and distances come to, worked out once. Sets of areas, positions and vertices are bit sets."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache, reduce
from itertools import chain
from math import sqrt
from operator import getitem, or_
from typing import NamedTuple

from gettysburg.rules.queries.attacking import flanks, threatened_areas
from gettysburg.rules.queries.control import roads_home
from gettysburg.rules.queries.fire import fire_from
from gettysburg.rules.queries.marching import flood, steps_across
from gettysburg.scenario.bits import ids_of, mask_of
from gettysburg.scenario.board import Board
from gettysburg.scenario.geometry import middle
from gettysburg.scenario.model import Scenario
from gettysburg.scenario.sides import Side

OUT_OF_REACH = 99
SUPPORT = 900
"""Metres within which two blocks belong to one body."""
REMEMBERED = 1 << 12
"""Rollouts ask the same questions over and over."""


class Links:
    """Takes a bit set to all that its members are linked to, looking up a byte of it at a time."""

    def __init__(self, links: Sequence[int]) -> None:
        self.tables = []
        for start in range(0, len(links), 8):
            table = [0]
            for link in links[start : start + 8]:
                table += [each | link for each in table]
            self.tables.append(table)
        self.size = len(self.tables)

    def of(self, members: int) -> int:
        linked: int = reduce(or_, filter(None, map(getitem, self.tables, members.to_bytes(self.size, "little"))), 0)
        return linked


class Post:
    """A position and a facing. A board has one object for each, so they compare by identity."""

    __slots__ = (
        "adjacent", "ahead", "areas", "bit", "face", "fire", "front", "front_bit", "left", "position", "rear",
        "ridge", "right", "sighted_through", "steep", "support", "threatens", "ways_to_front", "ways_to_rear",
    )  # fmt: skip

    def __init__(self, tables: "Tables", position: int, face: int) -> None:
        board = tables.board
        shown = board.positions[position].faces[face]
        self.position, self.face = position, face
        self.front, self.rear = shown.front, board.across(position, shown.front)
        self.bit, self.front_bit, self.areas = 1 << position, 1 << self.front, board.areas_mask[position]
        self.adjacent, self.ridge, self.steep = board.adjacent_mask[position], shown.ridge, shown.steep
        self.support = tables.support[position]
        self.fire = fire_from(board, position, self.front, 0)
        """With no block in the way."""
        screened = tables.scenario.ruleset.screening != "nothing"
        self.sighted_through = board.outlooks[position][self.front].through if screened else 0
        self.threatens = threatened_areas(tables.scenario, position, self.front, self.fire)
        self.ways_to_front = tables.ways_into(self.front)
        self.ways_to_rear = tables.ways_into(self.rear) & ~flanks(tables.scenario, position)
        left, right = _ends(board, position, self.front)
        self.left, self.right = 1 << left, 1 << right
        """Two posts stand shoulder to shoulder when one's left end is the other's right."""
        (x, y), (u, v) = board.vertices[left], board.vertices[right]
        self.ahead = unit(y - v, u - x)


def unit(x: float, y: float) -> tuple[float, float]:
    # Unlike `hypot`, `sqrt` gives the same bits on every machine.
    length = sqrt(x * x + y * y) or 1.0
    return x / length, y / length


def _ends(board: Board, position: int, front: int) -> tuple[int, int]:
    """Left and right, for a block that faces `front`."""
    one, other = board.positions[position].ends
    ring = board.areas[front].ring
    corners = [board.vertices[vertex] for vertex in ring]
    twice_area = sum(x * v - y * u for (x, y), (u, v) in zip(corners, corners[1:] + corners[:1], strict=True))
    in_ring_order = ring[ring.index(other) - 1] == one
    return (one, other) if in_ring_order == (twice_area > 0) else (other, one)


class Toll(NamedTuple):
    areas: int
    steps: int


class Tables:
    def __init__(self, scenario: Scenario) -> None:
        self.scenario, self.board = scenario, (board := scenario.board)
        self.everywhere = (1 << len(board.areas)) - 1
        self.open = self.everywhere & ~board.obstructed_mask if scenario.ruleset.attack_range == "two-steps" else 0
        """The areas over which an attack of two steps can go."""
        self.neighbours = lru_cache(REMEMBERED)(Links(board.neighbour_mask).of)
        self.borders = lru_cache(REMEMBERED)(Links(board.border_mask).of)
        """From areas to their positions."""
        self.areas = lru_cache(REMEMBERED)(Links(board.areas_mask).of)
        """From positions to their areas."""
        self.beyond = list(map(ids_of, board.neighbour_mask))
        self._costs = lru_cache(REMEMBERED // 8)(self._costs_with)
        self.steps_from = lru_cache(REMEMBERED // 8)(self._steps_from)
        self.steps_to_border = lru_cache(REMEMBERED // 8)(self._steps_to_border)
        self.borders_from = lru_cache(REMEMBERED // 64)(self._borders_from)
        self.ways_home = lru_cache(REMEMBERED // 8)(self._ways_home)
        self.middles = [middle(board.vertices, position.ends) for position in board.positions]
        self.support = [
            adjacent | mask_of(other for other in ids_of(near) if self.apart(position, other) <= SUPPORT * SUPPORT)
            for position, (adjacent, near) in enumerate(zip(board.adjacent_mask, board.within_two_mask, strict=True))
        ]
        self.posts = [(Post(self, position.id, 0), Post(self, position.id, 1)) for position in board.positions]

    def post(self, position: int, front: int) -> Post:
        first, second = self.posts[position]
        return first if first.front == front else second

    def _steps_from(self, sources: int, *tolls: Toll) -> Sequence[int]:
        """For each area, the steps that it takes to cross from one of the areas `sources` to it, both included."""
        costs, beyond = self._costs(*tolls), self.beyond
        found, crossed_at = [0] * len(costs), defaultdict[int, list[int]](list)
        for area in ids_of(sources):
            found[area] = costs[area]
            crossed_at[costs[area]].append(area)
        steps = 0
        while crossed_at:
            steps += 1
            for area in crossed_at.pop(steps, ()):
                for other in beyond[area]:
                    if not found[other]:
                        total = found[other] = steps + costs[other]
                        crossed_at[total].append(other)
        return found if all(found) else [each or OUT_OF_REACH for each in found]

    def _costs_with(self, *tolls: Toll) -> list[int]:
        """The steps that it takes to cross each area."""
        if not tolls:
            by_area = {area: steps for steps, areas in steps_across(self.board).items() for area in ids_of(areas)}
            return [by_area[area.id] for area in self.board.areas]
        costs, (tolled, toll) = self._costs(*tolls[:-1])[:], tolls[-1]
        for area in ids_of(tolled):
            costs[area] += toll
        return costs

    def _steps_to_border(self, areas: int, *tolls: Toll) -> Sequence[int]:
        """For each area, the steps that a block which starts by crossing it needs to stand on a position of `areas`."""
        steps = list(self._steps_from(self.neighbours(areas), *tolls))
        for area in ids_of(areas):
            steps[area] = 0
        return steps

    def _borders_from(self, area: int) -> list[int]:
        """For each position, the borders between an area and the nearer of its own two."""
        return [self.at(position.id, self.board.borders_between[area]) for position in self.board.positions]

    def _ways_home(self, side: Side, area: int, detour: int) -> int:
        """The areas of the roads from an area to a side's entries. With no entry, he may come from anywhere."""
        roads = roads_home(self.board, side, area, detour)
        return reduce(or_, chain.from_iterable(roads), 1 << area) if roads else self.everywhere

    def at(self, position: int, steps: Sequence[int]) -> int:
        """Read a table of areas at a position."""
        first, second = self.board.areas_of[position]
        return steps[first] if steps[first] < steps[second] else steps[second]

    def apart(self, position: int, other: int) -> float:
        """The square of the metres between two positions."""
        (x, y), (u, v) = self.middles[position], self.middles[other]
        return (x - u) * (x - u) + (y - v) * (y - v)

    def strikes(self, first: int) -> int:
        """The ways to attack by crossing one of the areas `first`: see `ways_into`."""
        return first << len(self.board.positions) | self.borders(first & self.open)

    def ways_into(self, area: int) -> int:
        """A bit set of the ways for an attack to cross an area: to start in it, or to enter by each position."""
        positions = self.board.border_mask[area] if self.open >> area & 1 else 0
        return 1 << area + len(self.board.positions) | positions

    def crossings(self, start: int, steps: int, closed: int) -> list[int]:
        """The areas that a march from the areas `start` can cross at each step, if it may not cross `closed`."""
        return flood(self.board, [start, *[0] * (steps - 1)], closed, self.neighbours)

    def within(self, areas: int, borders: int) -> int:
        for _ in range(borders):
            areas |= self.neighbours(areas)
        return areas


tables_of = lru_cache(maxsize=4)(Tables)
