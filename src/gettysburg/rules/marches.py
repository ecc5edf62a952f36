"""Marches (rule 10)."""

from functools import lru_cache

from gettysburg.rules import blocks, events, tokens
from gettysburg.rules.actions import DONE, Action, Verb
from gettysburg.rules.decision import Decision, Steps
from gettysburg.rules.destination import Destination, pick
from gettysburg.rules.queries import marching
from gettysburg.rules.queries.standing import Bars, no_halt
from gettysburg.rules.refusals import Why
from gettysburg.rules.state import Block, State
from gettysburg.rules.steps import Step
from gettysburg.scenario.model import MARCH

SPEND = Action(Verb.SPEND)
BLOCKS_A_TOKEN_HURRIES = 3


def unmarched(state: State) -> list[Block]:
    return [block for block in state.army.blocks if block.place == "map" and block.move != "made"]


def can_turn(stack: list[Block], unmarched: list[Block]) -> bool:
    """10.5"""
    return all(map(unmarched.__contains__, stack))


@lru_cache(maxsize=4096)
def march(block: str) -> Action:
    """Marches are most of a game's decisions, so their actions are made once."""
    return Action(Verb.MARCH, block)


@lru_cache(maxsize=4096)
def turn(position: int) -> Action:
    return Action(Verb.TURN, "", (position,))


def public_bar_to_spending(state: State) -> Why | None:
    """10.3"""
    if state.phase.march_bonus:
        return Why.TOKEN_STILL_WORKING
    if not unmarched(state):
        return Why.NO_ONE_TO_MARCH
    return None if state.army.tray else Why.NOT_IN_TRAY


def bar_to_spending(state: State) -> Why | None:
    return public_bar_to_spending(state) if MARCH in state.army.tray else Why.NOT_IN_TRAY


def has_marched(state: State, block: Block) -> None:
    block.move, block.face_up = "made", False
    state.phase.march_bonus = max(0, state.phase.march_bonus - 1)


class Marches(Decision):
    verbs = (Verb.MARCH, Verb.TURN, Verb.SPEND, Verb.DONE)

    def options(self, state: State) -> list[Action]:
        ready, stacks = unmarched(state), state.lines[state.phase.side].stacks
        options = [march(block.id) for block in marching.free_to_leave(state, state.phase.side, ready)]
        positions = sorted({block.position for block in ready})
        options += [turn(position) for position in positions if can_turn(stacks[position], ready)]
        return [*options, DONE] if bar_to_spending(state) else [*options, SPEND, DONE]

    def bar(self, state: State, action: Action) -> Why | None:
        side, ready = state.phase.side, unmarched(state)
        if action.verb is Verb.MARCH:
            block = state.blocks[action.name]
            if block not in ready:
                return Why.ALREADY_MOVED if block.place == "map" else Why.NOT_ON_MAP
            if marching.free_to_leave(state, side, [block]):
                return None
            return Why.PINNED if marching.pinned(state, side) >> block.position & 1 else Why.NOWHERE_TO_MARCH
        if action.verb is Verb.TURN:
            if not (stack := state.stack(side, action.numbers[0])):
                return Why.NOT_YOUR_POSITION
            return None if can_turn(stack, ready) else Why.TURN_TOGETHER if len(stack) > 1 else Why.ALREADY_MOVED
        return bar_to_spending(state) if action == SPEND else None

    def forced(self, state: State, options: list[Action]) -> bool:
        return len(options) == 1 and public_bar_to_spending(state) is not None

    def apply(self, state: State, action: Action) -> None:
        side = state.phase.side
        if action.verb is Verb.MARCH:
            pick(state, state.blocks[action.name], Step.MARCH_TO)
        elif action.verb is Verb.TURN:
            position = action.numbers[0]
            stack, front = state.stack(side, position), blocks.turn_about(state, side, position)
            for block in stack:
                has_marched(state, block)
            state.events.append(events.TurnedAbout(side, position, front, len(stack)))
        elif action == SPEND:
            state.army.tray.remove(MARCH)
            state.army.spent.append(MARCH)
            tokens.reveal(state, side, MARCH)
            state.phase.march_bonus = BLOCKS_A_TOKEN_HURRIES
            state.events.append(events.MarchTokenSpent(side))
        else:
            state.step = Step.FIELD_WORKS if state.clock.night else Step.ORDERS


class MarchTo(Destination):
    def reach(self, state: State, block: Block) -> tuple[int, int]:
        reach = marching.march_reach(state, block)
        return reach, reach

    def bars(self, state: State, block: Block) -> Bars:
        return [(Why.ALREADY_THERE, 1 << block.position), *no_halt(state, block.side)]

    def why_out_of_reach(self, state: State, block: Block, position: int) -> Why:
        return marching.why_out_of_reach(state, block, position)

    def routes(self, state: State, block: Block) -> dict[int, list[int]]:
        return marching.march_routes(state, block)

    def arrive(self, state: State, block: Block, position: int, front: int) -> None:
        blocks.move(state, block, position, front, events.Marched)
        has_marched(state, block)
        state.step = Step.MARCHES


STEPS: Steps = {Step.MARCHES: Marches(), Step.MARCH_TO: MarchTo()}
