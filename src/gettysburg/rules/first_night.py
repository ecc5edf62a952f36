"""The Union's choice on the night of 1 July (12.4)."""

from gettysburg.rules import blocks, events
from gettysburg.rules.actions import Action, Verb
from gettysburg.rules.decision import Decision, Routines, Steps
from gettysburg.rules.refusals import Why
from gettysburg.rules.state import Block, Mark, State
from gettysburg.rules.steps import Routine, Step
from gettysburg.scenario.sides import Side

REMOVED, FORGONE = 2, 3
REMOVE, FORGO = Action(Verb.CHOOSE, "remove"), Action(Verb.CHOOSE, "forgo")


def is_due(state: State) -> bool:
    return state.clock.day == 1 and state.phase.side is Side.UNION


def full_blocks(state: State) -> list[Block]:
    return [block for block in state.army.blocks if block.place == "map" and not block.reduced]


def still_to_come(state: State) -> int:
    return sum(block.place in ("coming", "waiting") for block in state.army.blocks)


def next_to_arrive(state: State) -> list[Block]:
    waiting = [block for block in state.army.blocks if block.place == "waiting"]
    return [block for block in waiting if block.hours_gone == min(each.hours_gone for each in waiting)]


class NightChoice(Decision):
    verbs = (Verb.CHOOSE,)

    def options(self, state: State) -> list[Action]:
        payable = {REMOVE: len(full_blocks(state)) >= REMOVED, FORGO: still_to_come(state) >= FORGONE}
        return [choice for choice in payable if payable[choice]] or [FORGO]

    def bar(self, state: State, action: Action) -> Why | None:
        if action not in (REMOVE, FORGO):
            return Why.MALFORMED
        return None if action in self.options(state) else Why.CANNOT_PAY

    def apply(self, state: State, action: Action) -> None:
        if action == REMOVE:
            state.events.append(events.NightChoiceMade(Side.UNION, "remove", REMOVED))
            state.step, state.due = Step.REMOVE, REMOVED
        else:
            state.army.to_forgo = min(FORGONE, still_to_come(state))
            state.events.append(events.NightChoiceMade(Side.UNION, "forgo", state.army.to_forgo))
            state.marks.add(Mark.CASUALTY)
            state.step = Routine.NEXT_TO_FORGO


class Remove(Decision):
    verbs = (Verb.REMOVE,)

    def options(self, state: State) -> list[Action]:
        return [Action(Verb.REMOVE, block.id) for block in full_blocks(state)]

    def bar(self, state: State, action: Action) -> Why | None:
        if action in self.options(state):
            return None
        return Why.NOT_FULL if state.blocks[action.name].place == "map" else Why.NOT_ON_MAP

    def forced(self, state: State, options: list[Action]) -> bool:
        return len(options) == state.due

    def apply(self, state: State, action: Action) -> None:
        block = state.blocks[action.name]
        state.events.append(events.Removed(block.side, block.position, block.id, block.face))
        blocks.take_away(state, block, "removed")
        state.due -= 1
        if not state.due:
            state.step = Routine.NIGHT_TOKENS


def next_to_forgo(state: State) -> None:
    """Blocks are forgone tonight if they are waiting, and otherwise as they arrive."""
    if state.army.to_forgo and next_to_arrive(state):
        state.step = Step.FORGO
    else:
        state.step = Routine.NIGHT_TOKENS if state.clock.night else Step.REINFORCEMENTS


class Forgo(Decision):
    verbs = (Verb.FORGO,)

    def options(self, state: State) -> list[Action]:
        return [Action(Verb.FORGO, block.id) for block in next_to_arrive(state)]

    def bar(self, state: State, action: Action) -> Why | None:
        return None if action in self.options(state) else Why.NOT_NEXT

    def forced(self, state: State, options: list[Action]) -> bool:
        return len(options) <= state.army.to_forgo

    def apply(self, state: State, action: Action) -> None:
        block = state.blocks[action.name]
        state.events.append(events.Forgone(block.side, block.id, block.face))
        blocks.take_away(state, block, "forgone")
        state.army.to_forgo -= 1
        state.step = Routine.NEXT_TO_FORGO


STEPS: Steps = {Step.NIGHT_CHOICE: NightChoice(), Step.REMOVE: Remove(), Step.FORGO: Forgo()}
ROUTINES: Routines = {Routine.NEXT_TO_FORGO: next_to_forgo}
