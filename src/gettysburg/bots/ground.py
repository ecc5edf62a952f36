"""Distances on a board, from tables that are made once."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache, reduce
from operator import getitem, or_

from gettysburg.scenario.bits import ids_of
from gettysburg.scenario.board import Board

OUT_OF_REACH = 99
REMEMBERED = 1 << 12
"""Rehearsals ask the same questions over and over."""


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
        linked: int = reduce(or_, map(getitem, self.tables, members.to_bytes(self.size, "little")))
        return linked


class Ground:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.everywhere = (1 << len(board.areas)) - 1
        self.open = self.everywhere & ~board.obstructed_mask
        self.neighbours = lru_cache(REMEMBERED)(Links(board.neighbour_mask).of)
        self.borders = lru_cache(REMEMBERED)(Links(board.border_mask).of)
        """From areas to their positions."""
        self.areas = lru_cache(REMEMBERED)(Links(board.areas_mask).of)
        """From positions to their areas."""
        self._steps = lru_cache(REMEMBERED // 8)(self._flood)

    def steps_from(self, sources: int, tolls: Sequence[tuple[int, int]] = ()) -> list[int]:
        """For each area, the steps that it takes to cross from one of the areas `sources` to it, both included.

        Each toll is a set of areas, and the steps that they add.
        """
        return self._steps(sources, *tolls)[:]

    def _flood(self, sources: int, *tolls: tuple[int, int]) -> list[int]:
        by_cost = {1: self.open, 2: self.board.obstructed_mask}
        for tolled, toll in tolls:
            split: dict[int, int] = defaultdict(int)
            for cost, areas in by_cost.items():
                split[cost] |= areas & ~tolled
                split[cost + toll] |= areas & tolled
            by_cost = split
        found = [OUT_OF_REACH] * len(self.board.areas)
        crossed_by: dict[int, int] = defaultdict(int)
        seen = entered = sources
        steps = 0
        while entered or crossed_by:
            for cost, areas in by_cost.items():
                if entered & areas:
                    crossed_by[steps + cost] |= entered & areas
            steps += 1
            crossed = crossed_by.pop(steps, 0)
            for area in ids_of(crossed):
                found[area] = steps
            entered = self.neighbours(crossed) & ~seen
            seen |= entered
        return found

    def steps_to_border(self, area: int, tolls: Sequence[tuple[int, int]] = ()) -> list[int]:
        """For each area, the steps that a block which starts by crossing it needs to stand on a position of `area`."""
        steps = self.steps_from(self.board.neighbour_mask[area], tolls)
        steps[area] = 0
        return steps

    def at(self, position: int, steps: Sequence[int]) -> int:
        """Read a table of areas at a position."""
        first, second = self.board.areas_of[position]
        return min(steps[first], steps[second])

    def refuges(self, enemy: int) -> int:
        """The areas over which a withdrawal's second step can end clear of the positions `enemy` (7.4, 7.6)."""
        clear = self.everywhere & ~self.areas(enemy)
        return clear & self.neighbours(clear)

    def strikes(self, first: int) -> int:
        """The ways to attack by crossing one of the areas `first`: see `ways_into`."""
        return first << len(self.board.positions) | self.borders(first & self.open)

    def ways_into(self, area: int) -> int:
        """A bit set of the ways for an attack to cross an area: to start in it, or to enter by each position (8.2)."""
        positions = 0 if self.board.areas[area].obstructed else self.board.border_mask[area]
        return 1 << area + len(self.board.positions) | positions

    def within(self, areas: int, borders: int) -> int:
        for _ in range(borders):
            areas |= self.neighbours(areas)
        return areas


ground_of = lru_cache(maxsize=8)(Ground)
