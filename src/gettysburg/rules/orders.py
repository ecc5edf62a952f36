"""General orders (7.7 to 7.9)."""

from gettysburg import referee
from gettysburg.rules import events, objectives, tokens
from gettysburg.rules.actions import Action, Verb
from gettysburg.rules.decision import FilteredDecision, Steps
from gettysburg.rules.duration import is_days_last_turn
from gettysburg.rules.refusals import Why
from gettysburg.rules.state import State
from gettysburg.rules.steps import Routine, Step
from gettysburg.scenario.sides import Order

ORDERS = [Action(Verb.ORDER, order.value) for order in Order]


def cost(state: State, order: Order) -> int:
    """The tokens that an order takes from the tray as it now is."""
    tray = len(state.army.tray)
    if order is Order.WITHDRAW:
        return referee.half_tray(tray)  # 7.8
    return min(tray, referee.HOLD_COST) if order is Order.HOLD and state.phase.mandatory_withdrawal else 0  # 7.9


def is_paid_at_night(state: State, order: Order) -> bool:
    """12.2"""
    return order is Order.WITHDRAW and is_days_last_turn(state) and state.ruleset.dusk_withdraw == "at-night"


class Orders(FilteredDecision):
    verbs = (Verb.ORDER,)

    def candidates(self, state: State) -> list[Action]:
        return ORDERS

    def bar(self, state: State, action: Action) -> Why | None:
        if action.name == Order.ATTACK:
            if is_days_last_turn(state):
                return Why.NO_ATTACK_AT_NIGHT
            return None if state.army.tray else Why.ATTACK_NEEDS_TOKEN
        if action.name == Order.HOLD:
            return Why.SHORT_TURN if state.clock.short and state.phase.side is not state.clock.first else None
        return None if action.name == Order.WITHDRAW else Why.MALFORMED

    def apply(self, state: State, action: Action) -> None:
        if state.ruleset.capture == "own-phase":  # 11.5
            objectives.update_control(state)
        order = state.army.order = Order(action.name)
        state.events.append(events.OrderDeclared(state.phase.side, order))
        if order is Order.WITHDRAW:
            state.clock.next_first = state.phase.side  # 6.1
        due = 0 if is_paid_at_night(state, order) else cost(state, order)
        if due:
            tokens.demand(state, Step.PAY_WITHDRAW if order is Order.WITHDRAW else Step.PAY_HOLD, due)
        else:
            state.step = Routine.END_PHASE


STEPS: Steps = {
    Step.ORDERS: Orders(),
    Step.PAY_WITHDRAW: tokens.Return(then=Routine.END_PHASE, at_least=True),
    Step.PAY_HOLD: tokens.Return(then=Routine.END_PHASE),
}
