"""Six cheap tricks, to test the balance against. Each is a whole `colonel` with one fixed habit.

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
from gettysburg.rules.state import State
from gettysburg.scenario.model import Scenario

ATTACK, HOLD, WITHDRAW = (Action(Verb.ORDER, order) for order in ("attack", "hold", "withdraw"))
WIDE_BERTH = 6
"""The steps that a flank march would rather take than cross one area next to the enemy."""
RECKLESS = -2.0
"""The worst attack that a rush will make."""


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
