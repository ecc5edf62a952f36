"""The end of a turn, and of the game (rule 13)."""

from gettysburg.rules import events
from gettysburg.rules.decision import Routines
from gettysburg.rules.duration import is_days_last_turn
from gettysburg.rules.state import Mark, Outcome, State
from gettysburg.rules.steps import Routine, Step
from gettysburg.scenario.sides import Side


def end_turn(state: State) -> None:
    clock, state.step = state.clock, Routine.START_TURN
    if clock.night:
        dawn = state.scenario.day(clock.day + 1)
        clock.day, clock.hour, clock.night = dawn.number, dawn.start, False
        return
    dusk = is_days_last_turn(state)
    clock.hour += clock.hours
    if outcome := verdict_at_dusk(state) if dusk else state.ruleset.victory_time == "any-turn" and _early_win(state):
        end_game(state, outcome)
    else:
        clock.night = dusk


def verdict_at_dusk(state: State) -> Outcome | None:
    """13.1"""
    if state.clock.day != state.scenario.days[-1].number:
        return _early_win(state)
    taken = sum(objective.control is Side.CONFEDERATE for objective in state.objectives)
    won = taken >= state.scenario.victory.objectives
    return Outcome(Side.CONFEDERATE, "objectives") if won else Outcome(Side.UNION, "held")


def _early_win(state: State) -> Outcome | None:
    victory = state.scenario.victory
    held = sum(each.control is Side.CONFEDERATE and each.held >= victory.held_phases for each in state.objectives)
    won = held >= victory.objectives and state.clock.day >= victory.from_day
    return Outcome(Side.CONFEDERATE, "objectives") if won else None


def end_if_destroyed(state: State) -> None:
    """13.2. If both armies go together, the Confederates have not won."""
    for side in (Side.CONFEDERATE, Side.UNION):
        army = state.armies[side]
        to_come = sum(block.place in ("coming", "waiting") for block in army.blocks) - army.to_forgo
        if not state.lines[side].stacks and to_come <= 0:
            end_game(state, Outcome(side.enemy, "destroyed"))
            return


def end_game(state: State, outcome: Outcome) -> None:
    state.outcome, state.step, state.due = outcome, Step.OVER, 0
    state.marks.add(Mark.CHECKPOINT)
    state.events.append(events.GameEnded(outcome.winner, outcome.reason, state.clock.day))


ROUTINES: Routines = {Routine.END_TURN: end_turn}
