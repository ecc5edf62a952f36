"""The planner: an answer to each step of a turn. One is made at each barrier, and lives until the next.

A variant is a subclass that overrides `duration`, `withdrawal`, `order`, `assault`, `plan_marches` or `marker_move`.
"""

from collections.abc import Callable, Sequence
from operator import attrgetter

from gettysburg.bots.evaluation import tray
from gettysburg.bots.planning import assaults, markers, night, orders
from gettysburg.bots.planning.assaults import Assault
from gettysburg.bots.planning.combat import Combat
from gettysburg.bots.planning.context import Context
from gettysburg.bots.planning.moves import Moves, Posts, best_posts
from gettysburg.bots.planning.reach import Mover
from gettysburg.rules.actions import DONE, Action, Verb
from gettysburg.rules.steps import Routine, Step

Policy = Callable[[list[Action]], Action]
"""Chooses among a step's legal actions."""

DESTINATIONS = (Step.SET_UP, Step.WITHDRAW_TO, Step.RETREAT_TO, Step.ROAD_TO, Step.FIELD_TO, Step.MARCH_TO)
PAYMENTS = (Step.NIGHT_WITHDRAW, Step.TRAY_LIMIT, Step.NO_ATTACK, Step.NIGHT_CUT, Step.PAY_WITHDRAW, Step.PAY_HOLD)

POLICIES: dict[Step | Routine, Callable[["Planner"], Policy]] = {
    step: attrgetter(name)
    for step, name in {
        **dict.fromkeys(DESTINATIONS, "moves.destination"),
        **dict.fromkeys(PAYMENTS, "payment"),
        Step.DURATION: "duration",
        Step.NIGHT_CHOICE: "night_choice",
        Step.REMOVE: "least_needed",
        Step.FORGO: "least_needed",
        Step.WITHDRAWALS: "withdrawal",
        Step.ATTACKS: "attack",
        Step.LEADER: "combat.attacking_leader",
        Step.COLUMN: "combat.column",
        Step.DEFENSIVE_ARTILLERY: "combat.defensive_artillery",
        Step.ATTACKING_ARTILLERY: "combat.attacking_artillery",
        Step.AIM: "combat.aim",
        Step.HITS: "combat.hit",
        Step.COMBAT_ORDER: "combat.combat_order",
        Step.DEFENDING_LEADER: "combat.defending_leader",
        Step.LOSS: "combat.loss",
        Step.RETREATS: "moves.withdrawals",
        Step.REINFORCEMENTS: "moves.reinforcements",
        Step.MARCHES: "marches",
        Step.FIELD_WORKS: "field_works",
        Step.ORDERS: "order",
        Step.OBJECTIVES: "marker_move",
    }.items()
}


class Planner:
    def __init__(self, context: Context) -> None:
        self.context, self.state, self.side = context, context.state, context.side
        self.moves, self.combat = Moves(context), Combat(context)

    def choose(self, options: list[Action]) -> Action:
        return options[0] if len(options) == 1 else POLICIES[self.state.step](self)(options)

    def duration(self, options: list[Action]) -> Action:
        return orders.duration(self.context, options)

    def withdrawal(self, options: list[Action]) -> Action:
        return self.moves.withdrawals(options)

    def attack(self, options: list[Action]) -> Action:
        return self.combat.launch(self.assault(options))

    def assault(self, options: list[Action]) -> Assault | None:
        return assaults.worth_making(self.context, assaults.ranked(self.context, options))

    def marches(self, options: list[Action]) -> Action:
        # Were `Moves` to keep this method, the cycle would leave each planner's caches to the garbage collector.
        return self.moves.marches(options, self.plan_marches)

    def plan_marches(self, movers: Sequence[Mover]) -> Posts:
        return best_posts(self.context, movers)

    def order(self, options: list[Action]) -> Action:
        return orders.general_order(self.context, options)

    def marker_move(self, options: list[Action]) -> Action:
        return markers.best_move(self.context)

    def payment(self, options: list[Action]) -> Action:
        """No more tokens than are due, and the worst."""
        return DONE if DONE in options else Action(Verb.RETURN, tray.least_useful(self.state, self.side))

    def night_choice(self, options: list[Action]) -> Action:
        return night.REMOVE_OR_FORGO

    def least_needed(self, options: list[Action]) -> Action:
        return night.least_needed(self.context, options)

    def field_works(self, options: list[Action]) -> Action:
        return night.field_works(self.context, options)
