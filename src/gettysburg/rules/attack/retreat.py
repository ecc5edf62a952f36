"""The attacker's retreat (8.13)."""

from collections.abc import Iterator

from gettysburg.rules import events
from gettysburg.rules.actions import Action, Verb
from gettysburg.rules.decision import FilteredDecision, Routines, Steps
from gettysburg.rules.destination import pick
from gettysburg.rules.queries.withdrawing import can_withdraw
from gettysburg.rules.refusals import Why
from gettysburg.rules.state import Block, State
from gettysburg.rules.steps import Routine, Step
from gettysburg.rules.withdrawals import WithdrawTo, abandon, bar_to_abandoning


def repulsed(state: State) -> list[Block]:
    return [block for block in state.army.blocks if block.stance == "repulsed"]


def next_retreat(state: State) -> None:
    if repulsed(state):
        state.step = Step.RETREATS
        return
    for block in state.army.blocks:
        block.column = None
    state.attack, state.step = None, Step.ATTACKS


class Retreats(FilteredDecision):
    verbs = (Verb.WITHDRAW, Verb.ABANDON)

    def candidates(self, state: State) -> Iterator[Action]:
        return (Action(verb, block.id) for block in repulsed(state) for verb in self.verbs)

    def bar(self, state: State, action: Action) -> Why | None:
        block = state.blocks[action.name]
        if block.stance != "repulsed":
            return Why.NOT_REPULSED
        if action.verb is Verb.ABANDON:
            return bar_to_abandoning(state, block)
        return None if can_withdraw(state, block) else Why.NOWHERE_TO_WITHDRAW

    def apply(self, state: State, action: Action) -> None:
        if state.ruleset.retreat == "mandatory":
            state.phase.mandatory_withdrawal = True  # 7.9
        if action.verb is Verb.ABANDON:
            abandon(state, state.blocks[action.name])
            state.step = Routine.NEXT_RETREAT
        else:
            pick(state, state.blocks[action.name], Step.RETREAT_TO)


STEPS: Steps = {Step.RETREATS: Retreats(), Step.RETREAT_TO: WithdrawTo(events.Retreated, Routine.NEXT_RETREAT)}
ROUTINES: Routines = {Routine.NEXT_RETREAT: next_retreat}
