"""Which block takes a reduction in an attack: the leader while he lives, then the owner's choice (8.8, 8.11)."""

from gettysburg.rules import blocks
from gettysburg.rules.actions import Action, Verb
from gettysburg.rules.decision import Decision, Steps
from gettysburg.rules.queries.attacking import column_blocks
from gettysburg.rules.refusals import Why
from gettysburg.rules.state import Block, State
from gettysburg.rules.steps import Routine, Step
from gettysburg.scenario.sides import Side


def fighters(state: State, side: Side) -> list[Block]:
    """The current column, or the blocks on its target."""
    attack = state.fight
    if side is state.phase.side:
        return column_blocks(state, attack.current)
    return [block for block in state.armies[side].blocks if block.position == attack.columns[attack.current].target]


def leader(state: State, side: Side) -> Block | None:
    return next((block for block in fighters(state, side) if block.leader), None)


def inflict(state: State, side: Side, reductions: int) -> None:
    """The leader takes what he can. The rest is owed."""
    attack = state.fight
    while reductions and (block := leader(state, side)):
        blocks.reduce(state, block)
        reductions -= 1
    if side is state.phase.side and not leader(state, side):
        attack.columns[attack.current].leader_lost = True
    attack.losses[side] = reductions if fighters(state, side) else 0


def owing(state: State) -> Side | None:
    """The side that has a reduction still to place; the attacker first."""
    return next((side for side in (state.phase.side, state.phase.side.enemy) if state.fight.losses[side]), None)


class Loss(Decision):
    verbs = (Verb.REDUCE,)

    def actor(self, state: State) -> Side:
        side = owing(state)
        assert side
        return side

    def options(self, state: State) -> list[Action]:
        return [Action(Verb.REDUCE, block.id) for block in fighters(state, self.actor(state))]

    def bar(self, state: State, action: Action) -> Why | None:
        return None if action in self.options(state) else Why.NOT_IN_THIS_FIGHT

    def apply(self, state: State, action: Action) -> None:
        side, attack = self.actor(state), state.fight
        blocks.reduce(state, state.blocks[action.name])
        attack.losses[side] = attack.losses[side] - 1 if fighters(state, side) else 0
        if not owing(state):
            state.step = Routine.NEXT_HIT if attack.columns[attack.current].result is None else Routine.VERDICT


STEPS: Steps = {Step.LOSS: Loss()}
