"""Withdrawals (7.4 to 7.6)."""

from gettysburg import referee
from gettysburg.rules import blocks, events
from gettysburg.rules.actions import DONE, Action, Verb, shared
from gettysburg.rules.decision import Decision, Steps
from gettysburg.rules.destination import Destination, has_moved, pick
from gettysburg.rules.queries import withdrawing
from gettysburg.rules.queries.withdrawing import can_withdraw, in_contact, must_withdraw
from gettysburg.rules.refusals import Why
from gettysburg.rules.state import Block, State
from gettysburg.rules.steps import Routine, Step
from gettysburg.scenario.sides import Order


def bar_to_withdrawing(state: State, block: Block, *, elusive: bool) -> Why | None:
    """7.5. An `elusive` block needs no Withdraw order."""
    if block.place != "map":
        return Why.NOT_ON_MAP
    if block.move != "none":
        return Why.ALREADY_MOVED
    if not must_withdraw(block):
        if not in_contact(state, block.side) >> block.position & 1:
            return Why.NOT_ENGAGED
        if not elusive and state.army.order is not Order.WITHDRAW:
            return Why.NEEDS_WITHDRAW_ORDER
    return None if can_withdraw(state, block) else Why.NOWHERE_TO_WITHDRAW


def bar_to_abandoning(state: State, block: Block) -> Why | None:
    return None if must_withdraw(block) and not can_withdraw(state, block) else Why.CAN_WITHDRAW


def abandon(state: State, block: Block) -> None:
    """7.6"""
    state.events.append(events.Trapped(block.side, block.position))
    blocks.eliminate(state, block)


class Withdrawals(Decision):
    verbs = (Verb.WITHDRAW, Verb.ABANDON, Verb.DONE)

    def options(self, state: State) -> list[Action]:
        army, elusive = state.army, state.scenario.elusive
        near, anyone = in_contact(state, state.phase.side), army.order is Order.WITHDRAW
        options, must = [], False
        for block in army.blocks:
            if block.place != "map":
                continue
            if block.stance != "standing" and must_withdraw(block):
                options.append(shared(Verb.WITHDRAW if can_withdraw(state, block) else Verb.ABANDON, block.id))
                must = True
            elif (
                (anyone or block.command in elusive)
                and near >> block.position & 1
                and not bar_to_withdrawing(state, block, elusive=block.command in elusive)
            ):
                options.append(shared(Verb.WITHDRAW, block.id))
        return options if must else [*options, DONE]

    def bar(self, state: State, action: Action) -> Why | None:
        if action == DONE:
            return Why.MUST_WITHDRAW if any(map(must_withdraw, state.army.blocks)) else None
        block = state.blocks[action.name]
        if action.verb is Verb.ABANDON:
            return bar_to_abandoning(state, block)
        return bar_to_withdrawing(state, block, elusive=block.command in state.scenario.elusive)

    def forced(self, state: State, options: list[Action]) -> bool:
        elusive = state.scenario.elusive
        return len(options) == 1 and all(
            must_withdraw(block) or bar_to_withdrawing(state, block, elusive=True)
            for block in state.army.blocks
            if block.place == "map" and not elusive.isdisjoint(block.commands)
        )

    def apply(self, state: State, action: Action) -> None:
        if action == DONE:
            state.step = Step.ATTACKS if state.army.order is Order.ATTACK else Routine.ARRIVALS  # 8.1
            return
        block = state.blocks[action.name]
        state.army.was_active = True  # 8.1
        if must_withdraw(block):
            state.phase.mandatory_withdrawal = True  # 7.9
        elif state.army.order is not Order.WITHDRAW and state.ruleset.withdrawing == "cavalry":
            blocks.show_arm(state, block)
        if action.verb is Verb.ABANDON:
            abandon(state, block)
        else:
            pick(state, block, Step.WITHDRAW_TO)


class WithdrawTo(Destination):
    def __init__(self, event: type[events.Move], then: Step | Routine) -> None:
        self.event, self.then = event, then

    def reach(self, state: State, block: Block) -> tuple[int, int]:
        reach = [0, 0]
        # 7.6: it ends facing the last area that it crossed.
        for end, front in {(positions[-1], areas[-1]) for positions, areas in withdrawing.paths(state, block)}:
            reach[state.board.areas_of[end].index(front)] |= 1 << end
        return reach[0], reach[1]

    def why_out_of_reach(self, state: State, block: Block, position: int) -> Why:
        return withdrawing.why_out_of_reach(state, block, position)

    def routes(self, state: State, block: Block) -> dict[int, list[int]]:
        longest_first = reversed(list(withdrawing.paths(state, block)))
        return {positions[-1]: list(positions) for positions, _ in longest_first}

    def arrive(self, state: State, block: Block, position: int, front: int) -> None:
        blocks.move(state, block, position, front, self.event)
        has_moved(state, block, hours_gone=referee.WITHDRAWAL_HOURS)
        block.column = None
        if withdrawing.is_adjacent_to_enemy(state, block, position):  # 7.4
            state.events.append(events.StillAdjacent(block.side, position))
            blocks.reduce(state, block)
        state.step = self.then


STEPS: Steps = {Step.WITHDRAWALS: Withdrawals(), Step.WITHDRAW_TO: WithdrawTo(events.Withdrew, Step.WITHDRAWALS)}
