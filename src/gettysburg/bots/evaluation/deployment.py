"""The level above single blocks: the sectors of a side's front, and the commands that are sent to each."""

from collections import defaultdict
from functools import cached_property, reduce
from math import fsum
from operator import or_

from gettysburg.bots.evaluation.goals import Goals
from gettysburg.bots.evaluation.line import DEPTH, Line, line_of
from gettysburg.bots.evaluation.sectors import Sector, assign
from gettysburg.rules.queries import control
from gettysburg.rules.state import Block
from gettysburg.scenario.bits import ids_of, mask_of

LINE = 6
"""With fewer blocks, a side cannot man a line: it stands on its objectives."""
ARMY = 10
"""With fewer, it keeps no reserve, and leaves a distant objective unguarded."""
SPLIT = 14
"""With fewer, it may split a command to guard them."""
RAID = 10
"""Steps within which the enemy may dash for an objective, so that even a small force must leave a guard on it."""
SPACING = 2
"""The fewest borders between two stations of a wing."""
STAND_OFF = 2
"""The steps that a screen keeps between itself and the enemy."""


class Deployment:
    def __init__(self, goals: Goals) -> None:
        self.goals, self.state, self.tables, self.weights = goals, goals.state, goals.tables, goals.weights
        self.between = goals.state.board.borders_between
        self.blocks = [block for block in self.state.armies[goals.side].blocks if block.place in ("map", "waiting")]
        self.strength = max(1, len(self.blocks))

    @cached_property
    def line(self) -> Line:
        kept = self.goals.kept
        return line_of(self.tables, self.goals.side, mask_of(kept)) if kept else Line(0, 0)

    @cached_property
    def sectors(self) -> list[Sector]:
        return [*self._stretches(), *self._main_effort(), *self._wings(), *self._reserve()]

    def sector(self, block: Block) -> Sector:
        return self._assignment.get(block.id) or self._neediest

    @cached_property
    def _neediest(self) -> Sector:
        return max(self.sectors, key=lambda sector: sector.need)

    @cached_property
    def manned(self) -> list[Sector]:
        return list(dict.fromkeys(self._assignment.values())) or self.sectors

    @cached_property
    def _assignment(self) -> dict[str, Sector]:
        screen, groups = self._screen(), defaultdict[str, list[Block]](list)
        blocks = [block for block in self.blocks if block.id not in screen]
        for block in blocks:
            groups[block.id if self.goals.kept and len(blocks) < SPLIT else block.command].append(block)
        return screen | assign(self.state, list(groups.values()), self.sectors, self.weights.detour)

    def _stretches(self) -> list[Sector]:
        """Each objective that we keep has the part of the line that is nearest to it, once a guard stands on it."""
        goals, weights, between, sectors = self.goals, self.weights, self.between, []
        posts = ids_of(self.line.inside & self.tables.neighbours(self.line.front)) if self.strength >= LINE else []
        for area in goals.kept:
            at_risk = self.strength >= ARMY or goals.enemy_steps[area] <= RAID
            need = weights.picket * (1 if at_risk else 0.1) + weights.match * self._facing[area]
            nearest = (a for a in posts if between[a][area] == min([between[a][each] for each in goals.kept]))
            stretch = mask_of(nearest) if control.claims(self.state, goals.side, area) else 0
            sectors.append(Sector(self.tables, stretch | 1 << area, need, goals.fire_tolls))
        return sectors

    @cached_property
    def _facing(self) -> dict[int, float]:
        """For each objective, the enemy blocks that are before it, or will soon come."""
        goals, state, focus = self.goals, self.state, self.weights.focus
        groups = [(position, len(stack)) for position, stack in state.lines[goals.side.enemy].stacks.items()]
        groups += [(entry.road[-1], 1) for entry in goals.enemy_entries]
        facing = dict.fromkeys([each.area for each in state.objectives], 0.0)
        for position, blocks in groups:
            nearness = {area: 1 / (1 + self.tables.borders_from(area)[position]) ** focus for area in facing}
            total = fsum(nearness.values())
            for area, each in nearness.items():
                facing[area] += blocks * each / total
        return facing

    def _main_effort(self) -> list[Sector]:
        goals, weights = self.goals, self.weights
        if not goals.attacking:
            return []
        target, need = goals.main_target, weights.main_effort * self.strength
        return [Sector(self.tables, 1 << target, need, goals.tolls(target), weights.radius)]

    def _wings(self) -> list[Sector]:
        """Evenly spaced stations before his line, outward from our main body, to threaten his other objectives."""
        goals, weights, tables, between = self.goals, self.weights, self.tables, self.between
        count, theirs = int(weights.wing * max(0, self.strength - weights.vanguard)), [area for area, _ in goals.wanted]
        if not (count and theirs):
            return []
        homeward = reduce(or_, [tables.ways_home(goals.side, area, control.DETOUR) for area in theirs])
        front = ids_of(line_of(tables, goals.side.enemy, mask_of(theirs)).front & homeward)
        taken = list(goals.kept)
        if goals.attacking:
            before = [area for area in front if between[area][goals.main_target] <= DEPTH]
            taken = [min(before, key=goals.mean_march, default=goals.main_target)]
        wings: list[Sector] = []
        while len(wings) < count:
            gaps = {area: min([between[area][each] for each in taken]) for area in front}
            if not (free := [area for area, gap in gaps.items() if SPACING <= gap <= weights.span]):
                break
            area = min(free, key=lambda each: (-gaps[each], between[each][taken[0]]))
            taken.append(area)
            tolls = goals.tolls(min(theirs, key=between[area].__getitem__))
            wings.append(Sector(tables, 1 << area, weights.station, tolls, weights.stand_off, weights.leash))
        return wings

    def _reserve(self) -> list[Sector]:
        """Behind the line, as near to all of the objectives as can be."""
        goals, need = self.goals, self.weights.held_back * self.strength
        if goals.attacking or len(goals.kept) < 2 or self.strength < ARMY or not need:
            return []
        centre = min(ids_of(self.line.inside), key=lambda area: sum(self.between[area][k] ** 2 for k in goals.kept))
        return [Sector(self.tables, 1 << centre, need, goals.fire_tolls)]

    def _screen(self) -> dict[str, Sector]:
        """Until the army is up, cavalry stands out toward the enemy, from the objective that he is nearest to."""
        goals, state, tables = self.goals, self.state, self.tables
        riders = [block.id for block in state.armies[goals.side].blocks if block.command in state.scenario.cavalry]
        enemy = list(state.lines[goals.side.enemy].stacks) or [entry.road[0] for entry in goals.enemy_entries]
        if goals.attacking or len(self.blocks) > self.weights.vanguard or not (riders and enemy):
            return {}
        _, area, nearest = min((tables.borders_from(a)[p], a, p) for a in goals.kept for p in enemy)
        steps = tables.steps_from(state.board.areas_mask[nearest])
        for _ in range(self.weights.screen):
            _, ahead = min(state.board.exits[area], key=lambda way: (steps[way[1]], tables.apart(way[0], nearest)))
            if steps[ahead] > STAND_OFF:
                area = ahead
        return dict.fromkeys(riders, Sector(tables, 1 << area, 0.0, goals.fire_tolls))
