"""What a side is fighting for now: the objectives to guard and to take, and the way to them."""

from functools import cached_property
from math import fsum
from typing import NamedTuple

from gettysburg.bots import weights
from gettysburg.bots.ground import OUT_OF_REACH, ground_of
from gettysburg.rules.duration import hours_left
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


class Stake(NamedTuple):
    area: int
    worth: float


def entries_in_use(state: State, side: Side) -> list[Entry]:
    """Where blocks wait, or may soon arrive."""
    army, clock, force = state.armies[side], state.clock, state.scenario.forces[side]
    until = clock.hour + clock.hours + SOON
    due = any(band.day == clock.day + clock.night and (clock.night or band.start < until) for band in force.bands)
    waiting = {block.entry for block in army.blocks}
    entries = state.board.entries.values()
    return [entry for entry in entries if entry.id in waiting or (due and army.queues.get(entry.id))]


def phases_lacking(state: State) -> int:
    """The Union phases through which the Confederates, who control enough objectives, have yet to hold them (13.1)."""
    victory = state.scenario.victory
    held = sorted((each.held for each in state.objectives if each.control is Side.CONFEDERATE), reverse=True)
    return max(0, victory.held_phases - held[victory.objectives - 1])


def hours_to_decision(state: State, confederates_ahead: bool) -> int:
    """From this turn's end to the dusk at which the game ends, if control stays as it is."""
    scenario, clock = state.scenario, state.clock
    last, today = scenario.days[-1].number, 0 if clock.night else hours_left(state) - clock.hours
    if confederates_ahead:
        union_to_play = not clock.hours or Side.UNION in (state.phase.side, clock.first.enemy)
        too_late = clock.night or today + union_to_play < phases_lacking(state)
        last = min(last, max(clock.day + too_late, scenario.victory.from_day))
    later = sum(day.end - day.start for day in scenario.days if clock.day < day.number <= last)
    return later + today


class Aims:
    def __init__(self, state: State, side: Side) -> None:
        self.state, self.side, self.ground = state, side, ground_of(state.board)
        self.enemy_fire = fields_of_fire(state, side.enemy)
        covered = twice = 0
        for fire in self.enemy_fire.values():
            covered, twice = covered | fire, twice | covered & fire
        fronts = {position: state.front(side.enemy, position) for position in self.enemy_fire}
        slopes = mask_of(front for position, front in fronts.items() if state.board.face(position, front).ridge)
        tolls = [(covered, weights.FIRE_TOLL), (twice, weights.CROSSFIRE_TOLL), (slopes, weights.RIDGE_TOLL)]
        self.routes = {each.area: self.ground.steps_to_border(each.area, tolls) for each in state.objectives}
        self.enemy_steps = self.steps_of(side.enemy)

        ours = sorted((each.area for each in state.objectives if each.control is side), key=self._peril)
        theirs = sorted((each.area for each in state.objectives if each.control is not side), key=self._effort)
        needed = state.scenario.victory.objectives
        needed = needed if side is Side.CONFEDERATE else len(state.objectives) - needed + 1
        self.attacking = len(ours) < needed
        """This side loses if things stay as they are."""
        stake = weights.STAKE * (2 if self.hours_to_decision() <= weights.LAST_HOURS else 1)
        spare = stake * weights.SPARE
        kept = ours if not self.attacking and self._is_screening() else ours[:needed]
        self.guarded = [Stake(area, stake if area in kept else spare) for area in ours]
        self.wanted = [Stake(area, stake if self.attacking else spare) for area in theirs]
        self.goals = self._goals(theirs, kept)
        """The objectives that blocks march on, each with the steps that are counted against it."""

    def _is_screening(self) -> bool:
        """Cavalry that is alone on the field gives up no objective: it buys time for the infantry."""
        stacks, cavalry = self.state.lines[self.side].stacks, self.state.scenario.cavalry
        return all(block.command in cavalry for stack in stacks.values() for block in stack)

    def steps_of(self, side: Side) -> list[int]:
        """For each area, the steps in which a side could cross it, were nothing in the way."""
        steps = self.ground.steps_from(self.ground.areas(mask_of(self.state.lines[side].stacks)))
        if roads := mask_of(position for entry in entries_in_use(self.state, side) for position in entry.road):
            by_road = self.ground.steps_from(self.ground.areas(roads))
            steps = [min(marching, riding + ROAD_DELAY) for marching, riding in zip(steps, by_road, strict=True)]
        return steps

    def _marches_to(self, side: Side, area: int) -> list[int]:
        stacks = self.state.lines[side].stacks
        return sorted(self.ground.at(position, self.routes[area]) for position in stacks for _ in stacks[position])

    def _effort(self, area: int) -> float:
        """How hard an objective is to take. As the army closes on one, that one gets easier, so the aim is kept."""
        ours, between = self._marches_to(self.side, area), self.state.board.borders_between[area]
        stacks = self.state.lines[self.side.enemy].stacks
        guards = sum(len(stack) for position, stack in stacks.items() if self.ground.at(position, between) <= 1)
        return sum(ours) / max(1, len(ours)) + weights.GARRISON * guards

    def _peril(self, area: int) -> float:
        """How hard an objective is to keep: near the enemy, far from our blocks and from the other objectives."""
        ours, between = self._marches_to(self.side, area), self.state.board.borders_between[area]
        others = [between[each.area] for each in self.state.objectives if each.control is self.side]
        return sum(ours) / max(1, len(ours)) + sum(others) / 2 - min(self.enemy_steps[area], 8) / 2

    def _goals(self, theirs: list[int], kept: list[int]) -> dict[int, int]:
        if self.attacking:
            return {area: weights.DETOUR if rank else 0 for rank, area in enumerate(theirs)}
        return {area: round(weights.GUARDS_DETOUR * (1 - self.pressure[area])) for area in kept}

    @cached_property
    def pressure(self) -> dict[int, float]:
        """For each of our objectives, the enemy's weight near it, as a share of the most that any one has."""
        stacks, between = self.state.lines[self.side.enemy].stacks, self.state.board.borders_between

        def nearness(steps: int) -> float:
            return 1 / (weights.NEAR + steps * steps)

        weight = {
            area: fsum(len(stacks[p]) * nearness(self.ground.at(p, between[area])) for p in stacks)
            + nearness(self.enemy_steps[area])
            for area, _ in self.guarded
        }
        return {area: each / max(weight.values()) for area, each in weight.items()}

    def hours_to_decision(self) -> int:
        return hours_to_decision(self.state, self.attacking == (self.side is Side.UNION))

    @cached_property
    def enemy_leaders(self) -> int:
        """The positions from which he may be able to attack: cavalry cannot (8.2)."""
        stacks, cavalry = self.state.lines[self.side.enemy].stacks, self.state.scenario.cavalry
        return mask_of(p for p in self.enemy_fire if any(not cavalry.issuperset(b.commands) for b in stacks[p]))

    @cached_property
    def boldness(self) -> float:
        """How much ground is worth: less while we are outnumbered at the goal and there is time to gather."""
        if not self.attacking:
            return 1.0
        between = self.state.board.borders_between[next(iter(self.goals))]
        ours, theirs = (
            sum(len(stack) for p, stack in self.state.lines[side].stacks.items() if self.ground.at(p, between) <= near)
            for side, near in ((self.side, AT_HAND + 1), (self.side.enemy, AT_HAND))
        )
        ratio = min(1.5, (ours + 1) / (theirs + 1))
        return max(0.0, 1 + weights.PATIENCE * (ratio - 1) / self.haste)

    @cached_property
    def haste(self) -> float:
        """It is 1 with all the time in the world, and grows to the last hour."""
        return 1 + weights.HASTE * weights.LAST_HOURS / (weights.LAST_HOURS + self.hours_to_decision())

    @cached_property
    def thrift(self) -> float:
        """What our own losses count for. Blocks are no use to a side that loses on time."""
        hours = self.hours_to_decision()
        return weights.THRIFT * (hours + 1) / (hours + weights.LAST_HOURS) if self.attacking else weights.GUARDS_THRIFT

    @cached_property
    def to_go(self) -> list[int]:
        """For each position, the steps to the goal."""
        near = 0 if self.attacking else weights.GUARD_RADIUS
        steps = [OUT_OF_REACH] * len(self.state.board.areas)
        for area, against in self.goals.items():
            steps = list(map(min, steps, [against + (each - near if each > near else 0) for each in self.routes[area]]))
        return [min(steps[first], steps[second]) for first, second in self.state.board.areas_of]

    @cached_property
    def approaches(self) -> list[tuple[int, float]]:
        """Sets of areas around our objectives, with what each area of the set is worth. The sets overlap."""
        rings = []
        for area, stake in self.guarded:
            inner = 0
            stake *= weights.REARGUARD if self.attacking else 1 - weights.PRESSURE * (1 - self.pressure[area])
            for borders, share in enumerate(weights.APPROACHES):
                ring = self.ground.within(1 << area, borders) & ~inner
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

    def guards_of(self, area: int) -> list[int]:
        """The enemy positions that keep us from taking an objective (11.1)."""
        areas_of = self.state.board.areas_mask
        return [position for position, fire in self.enemy_fire.items() if (fire | areas_of[position]) >> area & 1]

    def prize(self, target: int) -> float:
        """What it is worth to drive the enemy from a position."""
        board = self.state.board
        prize = weights.FOOTHOLD * self.haste if self.attacking else 0.0
        for area, stake in self.wanted:
            borders = self.ground.at(target, board.borders_between[area])
            if borders < len(weights.BREACHES):
                prize += stake * weights.BREACHES[borders] * (1 if self.attacking else weights.SPARE)
            if target in (guards := self.guards_of(area)):
                prize += stake / len(guards) / (1 if len(guards) == 1 else 2)
        return self.boldness * prize + max(self.area_worth[area] for area in board.areas_of[target])
