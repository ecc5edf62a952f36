"""Where the enemy can march and attack, given the areas that our fire closes to him."""

from typing import NamedTuple

from gettysburg import referee
from gettysburg.bots.evaluation.goals import Goals
from gettysburg.rules.duration import is_days_last_turn
from gettysburg.rules.queries.marching import flood
from gettysburg.scenario.bits import mask_of
from gettysburg.scenario.board import Entry
from gettysburg.scenario.sides import Order

USUAL_HOURS = 3
"""The length that a turn is expected to have when no one attacks."""
OUTSKIRTS = 3
"""Borders from our objectives beyond which the enemy is taken to march at a qualified pace (10.2)."""


class Advance(NamedTuple):
    reached: list[int]
    """The areas that he can cross in one plain march, in two ..."""
    strikes_soon: int
    """His ways to attack after one march: see `Tables.ways_into`."""
    strikes_later: int
    lost: float
    """The worth of the approaches that lie open to him."""


class Threats:
    def __init__(self, goals: Goals, marches: int) -> None:
        self.goals, self.tables = goals, goals.tables
        state, enemy = goals.state, goals.side.enemy
        self.board = state.board
        self.under_attack = state.armies[enemy].order is Order.ATTACK
        self.start = self.tables.areas(mask_of(state.lines[enemy].stacks))
        self.strikes_now = self.tables.strikes(self.tables.areas(goals.enemy_leaders))
        self._roads = [self._road(entry) for entry in goals.enemy_entries]
        self._joining = self._long_marches(marches * referee.BASIC_MARCH)
        self._advances: dict[int, Advance] = {}

    def _road(self, entry: Entry) -> list[int]:
        """The areas of an entry's road, as far as the first of our objectives."""
        areas, area, ours = [], entry.area, [stake.area for stake in self.goals.guarded]
        for position in entry.road:
            if area in ours:
                break
            areas.append(1 << area)
            area = self.board.across(position, area)
        return areas

    def _enemy_pace(self) -> int:
        """The steps of his next qualified march."""
        state, side = self.goals.state, self.goals.side
        clock = state.clock
        if side is clock.first:
            hours = max(1, clock.hours)
        elif is_days_last_turn(state):
            hours = state.ruleset.night_hours
        else:
            hours = 1 if self.under_attack else USUAL_HOURS
        return referee.march_steps(hours=hours, second_player=side is clock.first, qualified=True)

    def _long_marches(self, steps: int) -> list[int]:
        """For each step of his advance, the areas at which he joins it. Long marches reach outlying ones early."""
        joining, tables = [self.start] + [0] * (steps - 1), self.tables
        if steps > referee.BASIC_MARCH:
            outskirts = 0 if self.goals.state.ruleset.hurrying == "at-start" else OUTSKIRTS
            near = tables.within(mask_of(stake.area for stake in self.goals.guarded), outskirts)
            pace, behind = self._enemy_pace(), self.start
            for taken, crossed in enumerate(tables.crossings(self.start, pace + 1, 0), 1):
                behind |= crossed
                step = max(referee.BASIC_MARCH, 2 * referee.BASIC_MARCH * taken // pace)
                if step < min(taken, steps):
                    joining[step] |= behind & ~near
        return joining

    def advance(self, fire: int) -> Advance:
        if advance := self._advances.get(fire):
            return advance
        tables, joining = self.tables, self._joining
        if self._roads and len(joining) > referee.BASIC_MARCH:
            joining = joining[:]
            joining[referee.BASIC_MARCH] |= self._by_road(fire)
        crossings = flood(self.board, joining, fire, tables.neighbours)
        reached, behind, lost, share = [], 0, 0.0, 1.0
        for first, second in zip(crossings[::2], crossings[1::2], strict=True):
            if gained := first | second:
                behind |= gained
                for ring, worth in self.goals.approaches:
                    if gained & ring:
                        lost += share * worth * (gained & ring).bit_count()
            reached.append(behind)
            share *= self.goals.weights.advance_decay
        strikes = [tables.strikes(self.start | areas | tables.neighbours(areas)) for areas in reached[:2]]
        advance = self._advances[fire] = Advance(reached, strikes[0], strikes[-1], lost)
        return advance

    def _by_road(self, fire: int) -> int:
        usable = 0
        for road in self._roads:
            for area in road:
                if area & fire:
                    break
                usable |= area
        return usable
