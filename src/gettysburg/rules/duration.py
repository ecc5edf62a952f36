"""The start of a turn, and its duration (rule 6)."""

from gettysburg import referee
from gettysburg.rules import events
from gettysburg.rules.actions import Action, Verb, shared
from gettysburg.rules.decision import Decision, Routines, Steps
from gettysburg.rules.refusals import Why
from gettysburg.rules.state import Phase, State
from gettysburg.rules.steps import Routine, Step
from gettysburg.scenario.sides import SIDES, Order, Side


def start_turn(state: State) -> None:
    clock = state.clock
    clock.first, clock.short, clock.hours = clock.next_first, False, 0  # 6.1
    state.phase = Phase(clock.first)
    if clock.night:
        clock.hours = state.ruleset.night_hours  # 12.1
        state.events.append(events.NightFell(clock.first, clock.day))
        state.step = Routine.START_PHASE
    else:
        state.step = Step.DURATION


def hours_left(state: State) -> int:
    """From the start of this turn to the day's end."""
    return state.scenario.day(state.clock.day).end - state.clock.hour


def is_days_last_turn(state: State) -> bool:
    return state.clock.hours == hours_left(state)


def longest(state: State) -> int:
    """6.2, 6.3"""
    union, confederate = [sum(map(len, state.lines[side].stacks.values())) for side in SIDES]
    attack = Order.ATTACK in [army.order for army in state.armies.values()]
    return referee.max_duration(union, confederate, hours_left=hours_left(state), attack=attack)


class Duration(Decision):
    verbs = (Verb.HOURS,)

    def actor(self, state: State) -> Side:
        return state.clock.first.enemy

    def options(self, state: State) -> list[Action]:
        return [shared(Verb.HOURS, "", (hours,)) for hours in range(1, longest(state) + 1)]

    def bar(self, state: State, action: Action) -> Why | None:
        return None if action in self.options(state) else Why.DURATION

    def apply(self, state: State, action: Action) -> None:
        clock, most = state.clock, longest(state)
        clock.hours = action.numbers[0]
        clock.short = clock.hours < most  # 6.4
        state.events.append(events.TurnBegan(self.actor(state), clock.day, clock.hour, clock.hours, most))
        state.step = Routine.START_PHASE


STEPS: Steps = {Step.DURATION: Duration()}
ROUTINES: Routines = {Routine.START_TURN: start_turn}
