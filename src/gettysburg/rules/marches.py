"""Marches (rule 10)."""

from functools import lru_cache

from gettysburg.rules import blocks, events, tokens
from gettysburg.rules.actions import DONE, Action, Verb
from gettysburg.rules.decision import Decision, Steps
from gettysburg.rules.destination import Destination, pick
from gettysburg.rules.queries import marching
from gettysburg.rules.queries.halting import Bars, haltless, no_halt
from gettysburg.rules.refusals import Why
from gettysburg.rules.state import Block, State
from gettysburg.rules.steps import Step
from gettysburg.scenario.model import MARCH

SPEND = Action(Verb.SPEND)
BLOCKS_A_TOKEN_HURRIES = 3
# Two decisions in three pass through here, and Python 3.11 is slow to look up an enum's member.
MARCH_VERB, TURN_VERB, MARCHES, MARCH_TO = Verb.MARCH, Verb.TURN, Step.MARCHES, Step.MARCH_TO


def unmarched(state: State) -> list[Block]:
    return [block for block in state.army.blocks if block.move != "made" and block.place == "map"]


def turning(state: State) -> list[int]:
    """The positions whose blocks may turn about (10.5), in order."""
    positions = []
    for position, stack in state.lines[state.phase.side].stacks.items():
        for block in stack:
            if block.move == "made":
                break
        else:
            positions.append(position)
    positions.sort()
    return positions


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
    if not state.marchers and not unmarched(state):
        return Why.NO_ONE_TO_MARCH
    return None if state.army.tray else Why.NOT_IN_TRAY


def bar_to_spending(state: State) -> Why | None:
    return public_bar_to_spending(state) if MARCH in state.army.tray else Why.NOT_IN_TRAY


def has_marched(state: State, block: Block) -> None:
    block.move, block.face_up = "made", False
    if state.phase.march_bonus:
        state.phase.march_bonus -= 1


def strike(marchers: list[Action], gone: Action) -> None:
    if gone in marchers:
        marchers.remove(gone)


def turn_about(state: State, position: int) -> None:
    """10.5"""
    side = state.phase.side
    # While a token hurries them, the others' reach may change with any march.
    marchers, stack = None if state.phase.march_bonus else state.marchers, state.lines[side].stacks[position]
    front = blocks.turn_about(state, side, position)
    for block in stack:
        has_marched(state, block)
    state.events.append(events.TurnedAbout(side, position, front, len(stack)))
    if marchers:
        marchers.remove(turn(position))
        for block in stack:
            strike(marchers, march(block.id))
        state.marchers = marchers


class Marches(Decision):
    verbs = (Verb.MARCH, Verb.TURN, Verb.SPEND, Verb.DONE)

    def options(self, state: State) -> list[Action]:
        if state.marchers is None:
            free = marching.free_to_leave(state, state.phase.side, unmarched(state))
            state.marchers = [*[march(block.id) for block in free], *map(turn, turning(state))]
        may_spend = MARCH in state.armies[state.phase.side].tray and not public_bar_to_spending(state)
        return [*state.marchers, SPEND, DONE] if may_spend else [*state.marchers, DONE]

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
            if action.numbers[0] in turning(state):
                return None
            return Why.TURN_TOGETHER if len(stack) > 1 else Why.ALREADY_MOVED
        return bar_to_spending(state) if action == SPEND else None

    def forced(self, state: State, options: list[Action]) -> bool:
        return len(options) == 1 and public_bar_to_spending(state) is not None

    def apply(self, state: State, action: Action) -> None:
        if action.verb is MARCH_VERB:
            pick(state, state.blocks[action.name], MARCH_TO)
        elif action.verb is TURN_VERB:
            turn_about(state, action.numbers[0])
        elif action == SPEND:
            state.marchers = None
            state.army.tray.remove(MARCH)
            state.army.spent.append(MARCH)
            tokens.reveal(state, state.phase.side, MARCH)
            state.phase.march_bonus = BLOCKS_A_TOKEN_HURRIES
            state.events.append(events.MarchTokenSpent(state.phase.side))
        else:
            state.marchers = None
            state.step = Step.FIELD_WORKS if state.clock.night else Step.ORDERS


class MarchTo(Destination):
    def reach(self, state: State, block: Block) -> tuple[int, int]:
        reach = marching.march_reach(state, block)
        return reach, reach

    def bars(self, state: State, block: Block) -> Bars:
        return [(Why.ALREADY_THERE, 1 << block.position), *no_halt(state, block.side)]

    def closed(self, state: State, block: Block) -> int:
        return haltless(state, block.side) | 1 << block.position

    def why_out_of_reach(self, state: State, block: Block, position: int) -> Why:
        return marching.why_out_of_reach(state, block, position)

    def routes(self, state: State, block: Block) -> dict[int, list[int]]:
        return marching.march_routes(state, block)

    def arrive(self, state: State, block: Block, position: int, front: int) -> None:
        line, origin = state.lines[block.side], block.position
        marchers, full, danger = None if state.phase.march_bonus else state.marchers, line.full, line.threat
        blocks.move(state, block, position, front, events.Marched)
        has_marched(state, block)
        state.step = MARCHES
        # A march away from the enemy, which neither fills nor leaves a full position, changes no other block's freedom.
        if marchers and danger and line.full == full and not danger.engaged & (1 << origin | 1 << position):
            marchers.remove(march(block.id))
            if origin not in line.stacks:
                marchers.remove(turn(origin))
            if len(line.stacks[position]) > 1:
                strike(marchers, turn(position))
            state.marchers = marchers


STEPS: Steps = {Step.MARCHES: Marches(), Step.MARCH_TO: MarchTo()}
