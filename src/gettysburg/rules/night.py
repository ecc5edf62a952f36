"""The night's own steps (12.2, 12.3)."""

from collections.abc import Iterator

from gettysburg.rules import events, first_night, orders, tokens
from gettysburg.rules.actions import DONE, Action, Verb
from gettysburg.rules.decision import FilteredDecision, Routines, Steps
from gettysburg.rules.refusals import Why
from gettysburg.rules.state import State, Works
from gettysburg.rules.steps import Routine, Step
from gettysburg.scenario.bits import ids_of
from gettysburg.scenario.model import MARCH
from gettysburg.scenario.sides import Order


def first_step(state: State) -> Step | Routine:
    return Step.NIGHT_CHOICE if first_night.is_due(state) else Routine.NIGHT_TOKENS


def night_tokens(state: State) -> None:
    """12.2"""
    state.phase.old_stack = len(state.army.returned)
    if state.army.order is Order.WITHDRAW and state.ruleset.dusk_withdraw == "at-night":
        tokens.demand(state, Step.NIGHT_WITHDRAW, orders.cost(state, Order.WITHDRAW))
    else:
        recover_stack(state)


def recover_stack(state: State) -> None:
    army, old = state.army, state.phase.old_stack
    if old:
        army.tray, army.returned = sorted(army.tray + army.returned[:old]), army.returned[old:]
        state.events.append(events.StackRecovered(state.phase.side, old))
    state.phase.old_stack, state.step = 0, Step.WITHDRAWALS


def public_bar_to_works(state: State, position: int) -> Why | None:
    if not state.holds(state.phase.side, position):
        return Why.NOT_YOUR_POSITION
    return Why.WORKS_THERE if any(works.position == position for works in state.works) else None


class FieldWorks(FilteredDecision):
    """12.3"""

    verbs = (Verb.WORKS, Verb.DONE)

    def candidates(self, state: State) -> Iterator[Action]:
        yield from (Action(Verb.WORKS, "", (position,)) for position in ids_of(state.lines[state.phase.side].held))
        yield DONE

    def bar(self, state: State, action: Action) -> Why | None:
        if action == DONE:
            return None
        return public_bar_to_works(state, action.numbers[0]) if MARCH in state.army.tray else Why.NOT_IN_TRAY

    def forced(self, state: State, options: list[Action]) -> bool:
        held = ids_of(state.lines[state.phase.side].held)
        return not state.army.tray or all(public_bar_to_works(state, position) for position in held)

    def apply(self, state: State, action: Action) -> None:
        if action == DONE:
            tokens.demand(state, Step.NIGHT_CUT, tokens.excess(state))
            return
        side, position = state.phase.side, action.numbers[0]
        front = state.front(side, position)
        state.army.tray.remove(MARCH)
        tokens.reveal(state, side, MARCH)
        state.works.append(Works(position, front, side))
        state.events.append(events.WorksBuilt(side, position, front))


STEPS: Steps = {
    Step.NIGHT_WITHDRAW: tokens.Return(then=recover_stack, at_least=True),
    Step.FIELD_WORKS: FieldWorks(),
    Step.NIGHT_CUT: tokens.ReturnToPool(then=Step.ORDERS),
}
ROUTINES: Routines = {Routine.NIGHT_TOKENS: night_tokens}
