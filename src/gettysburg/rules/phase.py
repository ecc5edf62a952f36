"""The two ends of an action phase (5.6, 7.1, 7.2)."""

from gettysburg.rules import blocks, events, night, objectives, tokens
from gettysburg.rules.decision import Routines, Steps
from gettysburg.rules.state import Mark, Phase, State
from gettysburg.rules.steps import Routine, Step
from gettysburg.scenario.sides import Order


def start_phase(state: State) -> None:
    state.army.was_active = False
    state.marks.add(Mark.CHECKPOINT)
    state.events.append(events.PhaseBegan(state.phase.side, state.army.order))
    state.step = night.first_step(state) if state.clock.night else Routine.DRAW


def draw(state: State) -> None:
    """7.2"""
    if state.army.order is not Order.ATTACK:
        tokens.draw(state, state.phase.side, state.clock.hours)
    limit_tray(state)


def limit_tray(state: State) -> None:
    """4.3"""
    state.due = tokens.excess(state)
    state.step = Step.TRAY_LIMIT if state.due else Step.WITHDRAWALS


def end_phase(state: State) -> None:
    side = state.phase.side
    if state.ruleset.capture == "any-phase":  # 11.5
        objectives.update_control(state)
    for block in state.army.blocks:
        block.move, block.hours_gone = "none", 0
    blocks.shuffle_stacks(state)
    # The order has been declared aloud.
    state.marks.add(Mark.BARRIER)
    if side is state.clock.first:
        state.phase, state.step = Phase(side.enemy), Routine.START_PHASE
    else:
        state.phase = Phase(side)
        objectives.start(state)


STEPS: Steps = {Step.TRAY_LIMIT: tokens.Return(then=Step.WITHDRAWALS)}
ROUTINES: Routines = {Routine.START_PHASE: start_phase, Routine.DRAW: draw, Routine.END_PHASE: end_phase}
