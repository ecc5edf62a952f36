"""How long a side has left to change the outcome (13.1)."""

from gettysburg import referee
from gettysburg.rules.duration import hours_left, is_days_last_turn
from gettysburg.rules.state import State
from gettysburg.rules.steps import Step
from gettysburg.rules.victory import verdict_at_dusk
from gettysburg.scenario.sides import Side


def confederates_ahead(state: State) -> bool:
    return sum(each.control is Side.CONFEDERATE for each in state.objectives) >= state.scenario.victory.objectives


def phases_lacking(state: State) -> int:
    """The Union phases through which the Confederates, who control enough objectives, have yet to hold them."""
    victory = state.scenario.victory
    held = sorted((each.held for each in state.objectives if each.control is Side.CONFEDERATE), reverse=True)
    return max(0, victory.held_phases - held[victory.objectives - 1])


def hours_to_decision(state: State) -> int:
    """From this turn's end to that of the game, if control stays as it is."""
    scenario, clock = state.scenario, state.clock
    last, today = scenario.days[-1].number, 0 if clock.night else hours_left(state) - clock.hours
    if confederates_ahead(state) and state.ruleset.victory_time == "any-turn":
        hours = [day.end - day.start for day in scenario.days if clock.day < day.number]
        days_to_wait = scenario.victory.from_day - clock.day
        wait = today + sum(hours[: days_to_wait - 1]) + 1 if days_to_wait > 0 else 0
        return min(today + sum(hours), max(wait, phases_lacking(state)))
    if confederates_ahead(state):
        union_to_play = not clock.hours or Side.UNION in (state.phase.side, clock.first.enemy)
        too_late = clock.night or today + union_to_play < phases_lacking(state)
        last = min(last, max(clock.day + too_late, scenario.victory.from_day))
    later = sum(day.end - day.start for day in scenario.days if clock.day < day.number <= last)
    return later + today


def hours_in_hand(state: State, side: Side) -> int:
    """Those that a side can count on. An enemy who chooses the turn's length can waste most of a turn (6.2)."""
    blocks = [sum(map(len, state.lines[each].stacks.values())) for each in Side]
    wasted = referee.max_duration(*blocks) - 1 if side is state.clock.next_first else 0
    return max(0, hours_to_decision(state) - wasted)


def is_last_turn(state: State) -> bool:
    """Of the game, if control stays as it is."""
    return not state.clock.night and is_days_last_turn(state) and verdict_at_dusk(state) is not None


def certain_winner(state: State) -> Side | None:
    """The side that has won, or that need only stand still because its enemy has made his last move."""
    if state.outcome:
        return state.outcome.winner
    if not is_last_turn(state) or not (verdict := verdict_at_dusk(state)):
        return None
    winner = verdict.winner
    if state.step is Step.OBJECTIVES:
        return winner
    if winner is not state.phase.side or winner is state.clock.first or not state.lines[winner].held:
        return None
    # Under the other reading of 11.5, he may yet lose an objective by a move that he makes or must make.
    stirred = state.attack or any(block.move != "none" or block.stance != "standing" for block in state.army.blocks)
    return None if stirred and state.ruleset.capture == "any-phase" else winner
