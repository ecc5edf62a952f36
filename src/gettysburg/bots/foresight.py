"""Where the enemy can march and attack, given the areas that our fire closes to him (10.1)."""

from typing import NamedTuple

from gettysburg import referee
from gettysburg.bots import weights
from gettysburg.bots.aims import Aims, entries_in_use
from gettysburg.rules.duration import is_days_last_turn
from gettysburg.scenario.bits import mask_of
from gettysburg.scenario.sides import Order

USUAL_HOURS = 3
"""The length that a turn is expected to have when no one attacks."""
OUTSKIRTS = 3
"""Borders from our objectives beyond which the enemy is taken to march at a qualified pace (10.2)."""


class Advance(NamedTuple):
    reached: list[int]
    """The areas that he can cross in one plain march, in two ..."""
    strikes: list[int]
    """His ways to attack from where he stands, after one march and after two: see `Ground.ways_into`."""
    lost: float
    """The worth of the approaches that lie open to him."""


class Foresight:
    def __init__(self, aims: Aims, horizon: int) -> None:
        self.aims, self.ground, self.horizon = aims, aims.ground, horizon
        state, enemy = aims.state, aims.side.enemy
        self.board = state.board
        self.under_attack = state.armies[enemy].order is Order.ATTACK
        self.start = self.ground.areas(mask_of(state.lines[enemy].stacks))
        self.strikes_now = self.ground.strikes(self.ground.areas(aims.enemy_leaders))
        self.roads = [self._road(entry.area, entry.road) for entry in entries_in_use(state, enemy)]
        self.outflanking = self._outflanking()
        self._advances: dict[int, Advance] = {}

    def _road(self, area: int, road: tuple[int, ...]) -> list[int]:
        """The areas of an entry's road, as far as our objectives let it be used (9.3)."""
        areas = []
        for position in road:
            if any(area == stake.area for stake in self.aims.guarded):
                break
            areas.append(1 << area)
            area = self.board.across(position, area)
        return areas

    def _enemy_pace(self) -> int:
        """The steps of his next qualified march."""
        state, side = self.aims.state, self.aims.side
        clock = state.clock
        if side is clock.first:
            hours = max(1, clock.hours)
        elif is_days_last_turn(state):
            hours = state.scenario.numbers.night_hours
        else:
            hours = 1 if self.under_attack else USUAL_HOURS
        return referee.march_steps(hours=hours, second_player=side is clock.first, qualified=True)

    def _outflanking(self) -> list[int]:
        """For each step of his advance, the outlying areas that long marches could bring him to by then."""
        near = self.ground.within(mask_of(stake.area for stake in self.aims.guarded), OUTSKIRTS)
        pace, joining = self._enemy_pace(), [0] * self.horizon
        for area, steps in enumerate(self.aims.enemy_steps):
            step = max(referee.BASIC_MARCH, 2 * referee.BASIC_MARCH * steps // pace)
            if step < min(steps, self.horizon) and not near >> area & 1:
                joining[step] |= 1 << area
        return joining

    def advance(self, fire: int) -> Advance:
        if fire not in self._advances:
            reached = self._reached(fire)
            lost, before = 0.0, 0
            for share, areas in zip(weights.ADVANCES, reached, strict=False):
                if gained := areas & ~before:
                    for ring, worth in self.aims.approaches:
                        if gained & ring:
                            lost += share * worth * (gained & ring).bit_count()
                before = areas
            marched = [self.ground.strikes(self.start | areas | self.ground.neighbours(areas)) for areas in reached[:2]]
            self._advances[fire] = Advance(reached, [self.strikes_now, *marched], lost)
        return self._advances[fire]

    def _reached(self, fire: int) -> list[int]:
        neighbours, open_areas = self.ground.neighbours, self.ground.open
        reached, seen, entered, half_crossed, behind = [], fire, self.start, 0, 0
        for step, outflanking in enumerate(self.outflanking):
            if step == referee.BASIC_MARCH:
                entered |= self._by_road(fire)
            entered = (entered | outflanking) & ~seen
            seen |= entered
            crossed, half_crossed = entered & open_areas | half_crossed, entered & ~open_areas
            behind |= crossed
            entered = neighbours(crossed) if crossed else 0
            if (step + 1) % referee.BASIC_MARCH == 0:
                reached.append(behind)
        return reached

    def _by_road(self, fire: int) -> int:
        usable = 0
        for road in self.roads:
            for area in road:
                if area & fire:
                    break
                usable |= area
        return usable
