"""Six cheap tricks, to test the balance against. Each is `colonel`'s planner with one fixed habit, and no rehearsals.

Run one with `gettysburg simulate --confederate gettysburg.bots.tricks:MorningRush --union colonel`.
"""

from gettysburg.bots.aims import Aims
from gettysburg.bots.budget import LEVELS
from gettysburg.bots.markers import roads
from gettysburg.bots.planner import Planner
from gettysburg.bots.players import Commander
from gettysburg.bots.situation import Situation
from gettysburg.rules.actions import DONE, Action, Verb
from gettysburg.rules.queries.fire import threat
from gettysburg.rules.steps import Step
from gettysburg.scenario.model import Scenario

ATTACK, HOLD, WITHDRAW = (Action(Verb.ORDER, order) for order in ("attack", "hold", "withdraw"))
WIDE_BERTH = 6
"""The steps that a flank march would rather take than cross one area next to the enemy."""
RECKLESS = -2.0
"""The worst attack that a rush will make."""


class Trickster(Commander):
    """By itself it has no habit, and shows what the tricks add or cost."""

    def __init__(self, scenario: Scenario, seed: int) -> None:
        super().__init__(scenario, seed, LEVELS["colonel"])

    def planner(self, situation: Situation) -> Planner:
        return Planner(situation)


class MorningRush(Trickster):
    """On the first day: one-hour turns, always under Attack, and every attack that is not hopeless."""

    def planner(self, situation: Situation) -> Planner:
        planner, state = super().planner(situation), situation.state
        if state.clock.day == state.scenario.days[0].number and situation.aims.attacking:
            planner.prefer(Step.DURATION, Action(Verb.HOURS, "", (1,)))
            planner.prefer(Step.ORDERS, ATTACK)
            planner.combat.least_value = RECKLESS
        return planner


class FlankRun(Trickster):
    """Marches wide of the enemy, in the longest turns, on the objective that lies deepest in his rear."""

    def planner(self, situation: Situation) -> Planner:
        planner, aims = super().planner(situation), situation.aims
        if aims.attacking:
            from_home = aims.ground.steps_from(roads(aims, aims.side))
            deepest = max((stake.area for stake in aims.wanted), key=from_home.__getitem__)
            near_enemy = aims.ground.within(threat(aims.state, aims.side).bordered, 1)
            aims.routes[deepest] = aims.ground.steps_to_border(deepest, [(near_enemy, WIDE_BERTH)])
            aims.goals = {deepest: 0}
            planner.policies[Step.DURATION] = max
        return planner


class Corner(Trickster):
    """Moves the objectives toward the corner of the map that is furthest from the enemy's roads."""

    def planner(self, situation: Situation) -> Planner:
        planner = super().planner(situation)
        planner.policies[Step.OBJECTIVES] = lambda options: self._toward_corner(situation.aims, options)
        return planner

    def _toward_corner(self, aims: Aims, options: list[Action]) -> Action:
        board = aims.state.board
        width, height = board.size
        corners = [
            min(
                board.areas,
                key=lambda a: min(abs(board.vertices[v][0] - x) + abs(board.vertices[v][1] - y) for v in a.ring),
            ).id
            for x in (0, width)
            for y in (0, height)
        ]
        to_corner = board.borders_between[
            max(corners, key=aims.ground.steps_from(roads(aims, aims.side.enemy)).__getitem__)
        ]
        nearer = [move for move in options if move != DONE and to_corner[move.numbers[1]] < to_corner[move.numbers[0]]]
        return max(nearer, key=lambda move: to_corner[move.numbers[0]], default=DONE)


class EntryCamper(Trickster):
    """Marches on the entries by which the enemy has still to come."""

    def planner(self, situation: Situation) -> Planner:
        state, aims = situation.state, situation.aims
        enemy = state.armies[situation.side.enemy]
        waiting = {block.entry for block in enemy.blocks}
        areas = [
            entry.area for entry in state.board.entries.values() if enemy.queues.get(entry.id) or entry.id in waiting
        ]
        if areas:
            aims.routes |= {area: aims.ground.steps_to_border(area) for area in areas}
            aims.goals = dict.fromkeys(areas, 0)
        return super().planner(situation)


class NeverAttack(Trickster):
    """Never declares Attack, and takes the longest turns."""

    def planner(self, situation: Situation) -> Planner:
        planner = super().planner(situation)
        usual = planner.policies[Step.ORDERS]
        planner.policies[Step.ORDERS] = lambda options: usual([order for order in options if order != ATTACK])
        planner.policies[Step.DURATION] = max
        return planner


class Swapper(Trickster):
    """Declares Withdraw whenever it is second player, to have two phases in a row."""

    def planner(self, situation: Situation) -> Planner:
        planner = super().planner(situation)
        if situation.side is not situation.state.clock.first:
            planner.prefer(Step.ORDERS, WITHDRAW)
        return planner
