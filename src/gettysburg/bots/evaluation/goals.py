"""What a side is fighting for now: the objectives to guard and to take, and the way to them."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property, reduce
from math import fsum
from operator import or_
from typing import NamedTuple

from gettysburg import referee
from gettysburg.bots.evaluation.tables import Toll, tables_of, unit
from gettysburg.bots.evaluation.timing import confederates_ahead, hours_in_hand, hours_to_decision
from gettysburg.bots.profile import Profile
from gettysburg.rules.arrivals import next_entries
from gettysburg.rules.queries import control
from gettysburg.rules.queries.fire import fields_of_fire
from gettysburg.rules.state import State
from gettysburg.scenario.bits import ids_of, mask_of
from gettysburg.scenario.board import Entry
from gettysburg.scenario.sides import Side

AT_HAND = 3
"""Borders from an objective within which its guards can join a fight for it."""
SOON = 3
"""Hours within which an arrival is reckoned with."""
ROAD_DELAY = 3
"""The steps that a block still to come is taken to be from the end of its road."""
LAST_HOURS = 4
"""So close to a dusk that decides the game, objectives count double."""


class Stake(NamedTuple):
    area: int
    worth: float


def entries_in_use(state: State, side: Side) -> list[Entry]:
    """Where blocks wait, or may soon arrive."""
    army, clock, force = state.armies[side], state.clock, state.scenario.forces[side]
    until = clock.hour + clock.hours + SOON
    due = any(band.day == clock.day + clock.night and (clock.night or band.start < until) for band in force.bands)
    in_use = {*[block.entry for block in army.blocks], *(next_entries(state, side) if due else ())}
    return [entry for entry in state.board.entries.values() if entry.id in in_use]


class Goals:
    def __init__(self, state: State, side: Side, profile: Profile) -> None:
        self.state, self.side, self.tables = state, side, tables_of(state.scenario)
        self.attacking = confederates_ahead(state) == (side is Side.UNION)
        """This side loses if things stay as they are."""
        self.weights = weights = profile.attack if self.attacking else profile.defence
        self.thorough = profile.budget.thorough
        self.hours = hours_in_hand(state, side) if self.attacking else hours_to_decision(state)
        markers_move = state.armies[Side.UNION].received < referee.OBJECTIVE_CUTOFF
        self.meeting = markers_move and side is Side.CONFEDERATE and self.attacking
        """The Union is still coming up, and may yet draw its objectives back (11.2): there is no time to gather."""
        wariness = weights.wariness if self.meeting else 1.0
        self.detachment, self.alone = wariness * weights.detachment, wariness * weights.alone
        self.coming_up = markers_move and side is Side.UNION and not self.attacking
        """The same, for the Union: its objectives have few guards, so its infantry must go straight to them."""
        self.enemy_fire = fields_of_fire(state, side.enemy)
        self.enemy_entries = entries_in_use(state, side.enemy)
        self.enemy_steps = self._enemy_steps()
        self._boldness: dict[int, float] = {}

        ours = [each.area for each in state.objectives if each.control is side]
        needed = state.scenario.victory.objectives
        needed = needed if side is Side.CONFEDERATE else len(state.objectives) - needed + 1
        self.kept = ours if len(ours) <= needed or self._is_screening() else sorted(ours, key=self._peril)[:needed]
        stake = weights.stake * (2 if self.hours <= LAST_HOURS else 1) * (weights.tenacity if self.coming_up else 1)
        spare = stake * weights.spare
        self.guarded = [Stake(area, stake if area in self.kept else spare) for area in ours]
        theirs = [each.area for each in state.objectives if each.control is not side]
        self.wanted = [Stake(area, stake if self.attacking else spare) for area in theirs]

    def _is_screening(self) -> bool:
        """Cavalry that is alone on the field gives up no objective: it buys time for the infantry."""
        stacks, cavalry = self.state.lines[self.side].stacks, self.state.scenario.cavalry
        return all(block.command in cavalry for stack in stacks.values() for block in stack)

    def _enemy_steps(self) -> Sequence[int]:
        """For each area, the steps in which he could cross it, were nothing in the way."""
        tables = self.tables
        steps = tables.steps_from(tables.areas(mask_of(self.state.lines[self.side.enemy].stacks)))
        if roads := mask_of(position for entry in self.enemy_entries for position in entry.road):
            by_road = tables.steps_from(tables.areas(roads))
            steps = [a if a < b + ROAD_DELAY else b + ROAD_DELAY for a, b in zip(steps, by_road, strict=True)]
        return steps

    @cached_property
    def _enemy_points(self) -> list[tuple[float, float]]:
        ends = [entry.road[0] for entry in self.enemy_entries]
        return [self.tables.middles[position] for position in (*self.state.lines[self.side.enemy].stacks, *ends)]

    def bearing(self, position: int) -> tuple[float, float]:
        """The way to the enemy, as a unit vector. The nearest of him count most."""
        (x, y), east, north = self.tables.middles[position], 0.0, 0.0
        for u, v in self._enemy_points:
            u, v = u - x, v - y
            far = u * u + v * v + 1
            east, north = east + u / far / far, north + v / far / far
        return unit(east, north)

    def rashness(self, blocks: int) -> float:
        """What an attack by so many blocks costs for want of support."""
        return self.alone if blocks == 1 else 0.0

    def mean_march(self, area: int) -> float:
        stacks, route = self.state.lines[self.side].stacks, self.tables.steps_to_border(1 << area, *self.fire_tolls)
        steps = sum(self.tables.at(position, route) * len(stack) for position, stack in stacks.items())
        return steps / max(1, sum(map(len, stacks.values())))

    @cached_property
    def fire_tolls(self) -> list[Toll]:
        """Routes pay for enemy fire, and so lead to his weak side."""
        # Routes with no toll are the same in every phase, so a quick planner need not find them again.
        if self.coming_up or not self.thorough:
            return []
        covered = twice = screened = 0
        for position, fire in self.enemy_fire.items():
            covered, twice = covered | fire, twice | covered & fire
            screened |= 0 if self.enemy_leaders >> position & 1 else fire
        if self.meeting:
            return [Toll(screened, self.weights.screen_toll)]
        return [Toll(covered, self.weights.fire_toll), Toll(twice, self.weights.fire_toll)]

    def tolls(self, area: int) -> list[Toll]:
        """The way to an objective keeps near the roads home (11.4), and clear of his other objectives."""
        tables, weights = self.tables, self.weights
        others = mask_of(each.area for each in self.wanted if each.area != area)
        astray = tables.within(others, 1) & ~tables.within(1 << area, 1)
        if control.needs_road_home(self.state, self.side):
            astray |= tables.everywhere & ~tables.ways_home(self.side, area, weights.berth)
        return [*self.fire_tolls, Toll(astray, weights.stray_toll)]

    def _blocks_near(self, side: Side, area: int, borders: int) -> int:
        away, stacks = self.tables.borders_from(area), self.state.lines[side].stacks
        return sum(len(stack) for position, stack in stacks.items() if away[position] <= borders)

    def _effort(self, area: int) -> float:
        """How hard an objective is to take. As the army closes on one, that one gets easier, so the aim is kept."""
        woods = (self.tables.within(1 << area, 1) & self.state.board.obstructed_mask).bit_count()
        garrison = 0 if self.meeting else self._blocks_near(self.side.enemy, area, 1)
        return self.mean_march(area) + self.weights.garrison * garrison + self.weights.woods * woods

    def _peril(self, area: int) -> float:
        """How hard an objective is to keep: near the enemy, far from our blocks and from the other objectives."""
        between = self.state.board.borders_between[area]
        others = [between[each.area] for each in self.state.objectives if each.control is self.side]
        return self.mean_march(area) + sum(others) / 2 - min(self.enemy_steps[area], 8) / 2

    @cached_property
    def main_target(self) -> int:
        return min((area for area, _ in self.wanted), key=self._effort)

    @cached_property
    def pressure(self) -> dict[int, float]:
        """For each of our objectives, the enemy's weight near it, as a share of the most that any one has."""
        stacks = self.state.lines[self.side.enemy].stacks

        def nearness(steps: int) -> float:
            return 1 / (AT_HAND * AT_HAND + steps * steps)

        weight = {
            area: fsum([len(stacks[p]) * nearness(self.tables.borders_from(area)[p]) for p in stacks])
            + nearness(self.enemy_steps[area])
            for area, _ in self.guarded
        }
        return {area: each / max(weight.values()) for area, each in weight.items()}

    @cached_property
    def enemy_leaders(self) -> int:
        """The positions from which he may be able to attack: cavalry cannot (8.2)."""
        stacks, cavalry = self.state.lines[self.side.enemy].stacks, self.state.scenario.cavalry
        return mask_of([p for p in self.enemy_fire if not all(cavalry.issuperset(b.commands) for b in stacks[p])])

    def boldness(self, area: int) -> float:
        """How much ground near an objective is worth: less while we are outnumbered there, with time to gather."""
        if not self.attacking:
            return 1.0
        if area not in self._boldness:
            ours = self._blocks_near(self.side, area, self.weights.muster + 1)
            theirs = self._blocks_near(self.side.enemy, area, self.weights.muster)
            ratio = min(1.5, (ours + 1) / (theirs + 1))
            least = self.weights.eagerness if self.meeting and area == self.main_target else 0.0
            self._boldness[area] = max(least, 1 + self.weights.patience * (ratio - 1) / self.haste)
        return self._boldness[area]

    @cached_property
    def haste(self) -> float:
        """It is 1 with all the time in the world, and grows to the last hour."""
        return 1 + self.weights.haste * LAST_HOURS / (LAST_HOURS + self.hours) if self.attacking else 1.0

    @cached_property
    def approaches(self) -> list[tuple[int, float]]:
        """Sets of areas around our objectives, with what each area of the set is worth. The sets overlap."""
        weights, rings = self.weights, []
        for area, stake in self.guarded:
            inner, stake = 0, stake * (1 - weights.pressure * (1 - self.pressure[area]))
            for borders, share in enumerate((weights.inner_approach, weights.outer_approach, weights.far_approach), 1):
                ring = self.tables.within(1 << area, borders) & ~inner
                rings.append((ring, share * stake))
                inner |= ring
        return rings

    @cached_property
    def area_worth(self) -> list[float]:
        worth = [0.0] * len(self.state.board.areas)
        for ring, each in self.approaches:
            for area in ids_of(ring):
                worth[area] += each
        return worth

    @cached_property
    def guards(self) -> dict[int, list[int]]:
        """For each objective that we want, the enemy positions that keep us from taking it (11.1, 11.4)."""
        state, areas_mask, closers = self.state, self.state.board.areas_mask, defaultdict[int, int](int)
        for position, fire in self.enemy_fire.items():
            for area in ids_of(fire | areas_mask[position]):
                closers[area] |= 1 << position
        guards = {}
        for area, _ in self.wanted:
            found = closers[area]
            if state.ruleset.contesting == "border":
                found &= state.board.border_mask[area]
            if control.needs_road_home(state, self.side):
                found = self._on_road_home(area, found, closers)
            guards[area] = ids_of(found)
        return guards

    def _on_road_home(self, area: int, guards: int, closers: Mapping[int, int]) -> int:
        """With the fewest positions that close the first areas of a road home."""
        board, reached = self.state.board, {area: guards}
        if not (roads := control.roads_home(board, self.side, area)):
            return guards
        for step in range(min(AT_HAND, *map(len, roads))):
            allowed, onward = reduce(or_, [road[step] for road in roads]), dict[int, int]()
            for here, behind in reached.items():
                for beyond in ids_of(board.neighbour_mask[here] & allowed):
                    found = behind | closers[beyond]
                    if beyond not in onward or found.bit_count() < onward[beyond].bit_count():
                        onward[beyond] = found
            reached = onward or reached
        return min(reached.values(), key=int.bit_count)

    def prize(self, target: int) -> float:
        """What it is worth to drive the enemy from a position."""
        board, weights, prize = self.state.board, self.weights, 0.0
        away = {area: self.tables.borders_from(area)[target] for area, _ in self.wanted}
        for area, stake in self.wanted:
            worth = weights.foothold if area == min(away, key=away.__getitem__) else 0.0
            if away[area] <= weights.muster:
                worth += stake * (weights.inner_breach if away[area] <= 1 else weights.outer_breach)
            if target in (guards := self.guards[area]):
                worth += stake / len(guards) / (1 if len(guards) == 1 else 2)
            prize += worth * self.boldness(area)
        first, second = board.areas_of[target]
        return self.haste * prize + max(self.area_worth[first], self.area_worth[second])
