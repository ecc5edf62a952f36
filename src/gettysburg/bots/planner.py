"""The planner: an answer to each step of a turn. One is made at each barrier, and lives until the next."""

from collections.abc import Callable
from functools import partial

from gettysburg.bots import markers, night, orders, tray
from gettysburg.bots.combat import Combat
from gettysburg.bots.manoeuvres import Manoeuvres
from gettysburg.bots.situation import Situation
from gettysburg.rules.actions import DONE, Action, Verb
from gettysburg.rules.steps import Step

Policy = Callable[[list[Action]], Action]
"""Chooses among a step's legal actions."""

DESTINATIONS = (Step.SET_UP, Step.WITHDRAW_TO, Step.RETREAT_TO, Step.ROAD_TO, Step.FIELD_TO, Step.MARCH_TO)
PAYMENTS = (Step.NIGHT_WITHDRAW, Step.TRAY_LIMIT, Step.NO_ATTACK, Step.NIGHT_CUT, Step.PAY_WITHDRAW, Step.PAY_HOLD)


class Planner:
    def __init__(self, situation: Situation) -> None:
        self.situation = situation
        self.manoeuvres, self.combat = manoeuvres, combat = Manoeuvres(situation), Combat(situation)
        self.policies: dict[Step, Policy] = {
            **dict.fromkeys(DESTINATIONS, manoeuvres.destination),
            **dict.fromkeys(PAYMENTS, self.pay),
            Step.DURATION: partial(orders.duration, situation),
            Step.NIGHT_CHOICE: night.remove_or_forgo,
            Step.REMOVE: partial(night.least_needed, situation),
            Step.FORGO: partial(night.least_needed, situation),
            Step.WITHDRAWALS: manoeuvres.withdrawals,
            Step.ATTACKS: combat.attacks,
            Step.LEADER: combat.attacking_leader,
            Step.COLUMN: combat.column,
            Step.DEFENSIVE_ARTILLERY: combat.defensive_artillery,
            Step.ATTACKING_ARTILLERY: combat.attacking_artillery,
            Step.AIM: combat.aim,
            Step.HITS: combat.hit,
            Step.COMBAT_ORDER: combat.combat_order,
            Step.DEFENDING_LEADER: combat.defending_leader,
            Step.LOSS: combat.loss,
            Step.RETREATS: manoeuvres.withdrawals,
            Step.REINFORCEMENTS: manoeuvres.reinforcements,
            Step.MARCHES: manoeuvres.marches,
            Step.FIELD_WORKS: partial(night.field_works, situation),
            Step.ORDERS: partial(orders.general_order, situation),
            Step.OBJECTIVES: partial(markers.best_move, situation),
        }

    def choose(self, options: list[Action]) -> Action:
        action = options[0] if len(options) == 1 else self.policies[Step(self.situation.state.step)](options)
        self.situation.played.append(action)
        return action

    def prefer(self, step: Step, action: Action) -> None:
        usual = self.policies[step]
        self.policies[step] = lambda options: action if action in options else usual(options)

    def pay(self, options: list[Action]) -> Action:
        """No more tokens than are due, and the worst."""
        state, side = self.situation.state, self.situation.side
        return DONE if DONE in options else Action(Verb.RETURN, tray.least_useful(state, side))
