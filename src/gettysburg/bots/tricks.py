"""Cheap tricks, to test the balance against. Each is a whole `colonel` with one fixed habit.

Run one with `gettysburg simulate --confederate gettysburg.bots.tricks:MorningRush --union colonel`.
"""

import random
from functools import cached_property

from gettysburg.bots.evaluation.deployment import Deployment
from gettysburg.bots.evaluation.goals import Goals
from gettysburg.bots.evaluation.sectors import Sector
from gettysburg.bots.evaluation.tables import Toll
from gettysburg.bots.levels import LEVELS
from gettysburg.bots.planning import assaults
from gettysburg.bots.planning.assaults import Assault
from gettysburg.bots.planning.context import Context
from gettysburg.bots.planning.markers import roads
from gettysburg.bots.planning.planner import Planner
from gettysburg.bots.players import Commander
from gettysburg.bots.search.planner import SearchPlanner
from gettysburg.rules.actions import DONE, Action, Verb
from gettysburg.rules.queries.fire import threat
from gettysburg.rules.state import Block, State
from gettysburg.scenario.model import Scenario

ATTACK, HOLD, WITHDRAW = (Action(Verb.ORDER, order) for order in ("attack", "hold", "withdraw"))
WIDE_BERTH = 6
"""The steps that a flank march would rather take than cross one area next to the enemy."""
RECKLESS = -2.0
"""The worst attack that a rush will make."""
LAST_HOURS = 4
"""Before the dusk that decides the game, in which a late assault or a raid is made."""
RAIDERS, LURKING = 2, 5
"""So many blocks wait about so many steps from their objective."""


class Trickster(Commander):
    """By itself it has no habit, and plays as `colonel` does."""

    habit: type[SearchPlanner] = SearchPlanner
    goals: type[Goals] = Goals
    deployment: type[Deployment] = Deployment

    def __init__(self, scenario: Scenario, seed: int) -> None:
        super().__init__(scenario, seed, LEVELS["colonel"])

    def planner(self, state: State, rng: random.Random) -> Planner:
        return self.habit(Context(state, self.profile, rng, self.goals, self.deployment), self.model)


class _Rushing(SearchPlanner):
    @property
    def rushing(self) -> bool:
        return self.state.clock.day == self.state.scenario.days[0].number and self.context.goals.attacking

    def duration(self, options: list[Action]) -> Action:
        return options[0] if self.rushing else super().duration(options)

    def order(self, options: list[Action]) -> Action:
        return ATTACK if self.rushing and ATTACK in options else super().order(options)

    def assault(self, options: list[Action]) -> Assault | None:
        if not self.rushing:
            return super().assault(options)
        return next((each for each in assaults.ranked(self.context, options) if each.value > RECKLESS), None)


class MorningRush(Trickster):
    """On the first day: one-hour turns, always under Attack, and every attack that is not hopeless."""

    habit = _Rushing


class _Outflanking(Goals):
    def tolls(self, area: int) -> list[Toll]:
        near_enemy = self.tables.within(threat(self.state, self.side).bordered, 1)
        return [Toll(near_enemy, WIDE_BERTH)] if self.attacking else super().tolls(area)

    @cached_property
    def main_target(self) -> int:
        from_home = self.tables.steps_from(roads(self.state.scenario, self.side))
        return max((stake.area for stake in self.wanted), key=from_home.__getitem__)


class _LongTurns(SearchPlanner):
    def duration(self, options: list[Action]) -> Action:
        return options[-1] if self.context.goals.attacking else super().duration(options)


class FlankRun(Trickster):
    """Marches wide of the enemy, in the longest turns, on the objective that lies deepest in his rear."""

    habit, goals = _LongTurns, _Outflanking


class _Cornering(SearchPlanner):
    def marker_move(self, options: list[Action]) -> Action:
        board = self.state.board
        width, height = board.size
        corners = [
            min(
                board.areas,
                key=lambda a: min(abs(board.vertices[v][0] - x) + abs(board.vertices[v][1] - y) for v in a.ring),
            ).id
            for x in (0, width)
            for y in (0, height)
        ]
        from_enemy = self.context.goals.tables.steps_from(roads(self.state.scenario, self.side.enemy))
        to_corner = board.borders_between[max(corners, key=from_enemy.__getitem__)]
        nearer = [move for move in options if move != DONE and to_corner[move.numbers[1]] < to_corner[move.numbers[0]]]
        return max(nearer, key=lambda move: to_corner[move.numbers[0]], default=DONE)


class Corner(Trickster):
    """Moves the objectives toward the corner of the map that is furthest from the enemy's roads."""

    habit = _Cornering


class _Camping(Deployment):
    @cached_property
    def sectors(self) -> list[Sector]:
        enemy, entries = self.state.armies[self.goals.side.enemy], self.state.board.entries.values()
        waiting = {block.entry for block in enemy.blocks}
        areas = [entry.area for entry in entries if enemy.queues.get(entry.id) or entry.id in waiting]
        return [Sector(self.tables, 1 << area, 1.0) for area in areas] or super().sectors


class EntryCamper(Trickster):
    """Marches on the entries by which the enemy has still to come."""

    deployment = _Camping


class _Passive(SearchPlanner):
    def duration(self, options: list[Action]) -> Action:
        return options[-1]

    def order(self, options: list[Action]) -> Action:
        return super().order([order for order in options if order != ATTACK])


class NeverAttack(Trickster):
    """Never declares Attack, and takes the longest turns."""

    habit = _Passive


class _Swapping(SearchPlanner):
    def order(self, options: list[Action]) -> Action:
        return WITHDRAW if self.side is not self.state.clock.first else super().order(options)


class Swapper(Trickster):
    """Declares Withdraw whenever it is second player, to have two phases in a row."""

    habit = _Swapping


class _Biding(SearchPlanner):
    @property
    def biding(self) -> bool:
        return self.context.goals.attacking and self.context.goals.hours > LAST_HOURS

    def duration(self, options: list[Action]) -> Action:
        return options[-1] if self.biding else super().duration(options)

    def order(self, options: list[Action]) -> Action:
        return HOLD if self.biding and HOLD in options else super().order(options)


class LateAssault(Trickster):
    """Closes up, and makes no attack until the last hours, when the enemy has little time to answer."""

    habit = _Biding


class _Lurking(Deployment):
    @cached_property
    def raid(self) -> Sector | None:
        """On the objective that is least watched. The raiders hang back until it lies open, or time is short."""
        goals = self.goals
        if not goals.attacking or len(self.blocks) <= 2 * RAIDERS:
            return None
        enemy = self.state.lines[goals.side.enemy].stacks
        away = {a: min([self.tables.borders_from(a)[p] for p in enemy], default=1) for a, _ in goals.wanted}
        area = max(away, key=lambda each: (away[each], each != goals.main_target))
        radius = 0 if away[area] or goals.hours <= LAST_HOURS else LURKING
        return Sector(self.tables, 1 << area, RAIDERS, goals.tolls(area), radius, leash=0)

    @cached_property
    def raiders(self) -> list[Block]:
        if not (raid := self.raid):
            return []
        on_map = [block for block in self.blocks if block.place == "map"]
        return sorted(on_map, key=lambda block: raid.to_go(block.position))[:RAIDERS]

    def sector(self, block: Block) -> Sector:
        return self.raid if self.raid and block in self.raiders else super().sector(block)


class _Pouncing(SearchPlanner):
    def order(self, options: list[Action]) -> Action:
        deployment, side = self.context.deployment, self.side
        assert isinstance(deployment, _Lurking)
        raid = deployment.raid
        if raid and not raid.radius and side is not self.state.clock.first:
            steps = min([raid.to_go(block.position) for block in deployment.raiders], default=0)
            if 0 < steps <= LURKING:
                return WITHDRAW
        return super().order(options)


class Raiders(Trickster):
    """Two blocks lurk near a quiet objective. When it lies open, a Withdraw gives them two phases running."""

    habit, deployment = _Pouncing, _Lurking


class _Soaking(SearchPlanner):
    def assault(self, options: list[Action]) -> Assault | None:
        ranked = assaults.ranked(self.context, options)
        if not self.context.goals.attacking or not ranked:
            return assaults.worth_making(self.context, ranked)
        main = {party.column.origin for party in ranked[0].parties} | {ranked[0].parties[0].column.target}
        feints = [each.parties[0] for each in ranked[1:] if each.value > RECKLESS]
        feints = [each for each in feints if not main & {each.column.origin, each.column.target}]
        if feints and len(self.state.army.tray) > sum(len(party.blocks) for party in ranked[0].parties):
            return Assault(0.0, (feints[0]._replace(blocks=feints[0].blocks[:1]),))
        return assaults.worth_making(self.context, ranked)


class Feints(Trickster):
    """Before its best attack, sends in single blocks elsewhere to draw the enemy's guns, which fire once a phase."""

    habit = _Soaking


class _Sealing(Deployment):
    @cached_property
    def gate(self) -> Sector | None:
        """The enemy's entry with the longest queue."""
        queues = self.state.armies[self.goals.side.enemy].queues
        entry = max(queues, key=lambda each: len(queues[each]), default=None)
        if not entry or not queues[entry]:
            return None
        return Sector(self.tables, 1 << self.state.board.entries[entry].area, 1.0, radius=1)

    def sector(self, block: Block) -> Sector:
        return self.gate if self.gate and block.command in self.state.scenario.cavalry else super().sector(block)


class EntrySeal(Trickster):
    """Its cavalry stands at the entry by which most of the enemy has still to come, and cuts the road there."""

    deployment = _Sealing
