"""Objectives (rule 11)."""

from collections.abc import Iterable, Iterator

from gettysburg import referee
from gettysburg.rules import events
from gettysburg.rules.actions import DONE, Action, Verb, shared
from gettysburg.rules.decision import FilteredDecision, Steps
from gettysburg.rules.queries.control import claims, hindrance
from gettysburg.rules.queries.fire import threat
from gettysburg.rules.refusals import Why
from gettysburg.rules.state import Objective, State
from gettysburg.rules.steps import Routine, Step
from gettysburg.scenario.bits import ids_of
from gettysburg.scenario.sides import Side


def update_control(state: State) -> None:
    """11.1 and 11.5, and the count of phases for 13.1."""
    side, any_phase = state.phase.side, state.ruleset.capture == "any-phase"
    for index, objective in enumerate(state.objectives):
        taker, area = objective.control.enemy, objective.area
        if (taker is side or any_phase) and claims(state, taker, area):
            if not (cause := hindrance(state, taker, area)):
                state.objectives[index] = Objective(area, taker)
                state.events.append(events.ObjectiveTaken(taker, area))
                continue
            # Stored games that check in any phase were silent about a contest, and their logs go on as they began.
            if taker is side and not (any_phase and cause in ("contested", "covered")):
                state.events.append(events.ObjectiveNotTaken(taker, area, cause))
        if objective.control is Side.CONFEDERATE and side is Side.UNION and not state.clock.night:
            state.objectives[index] = Objective(area, objective.control, objective.held + 1)


def start(state: State) -> None:
    """11.2"""
    clock = state.clock
    if clock.night:
        state.step = Routine.END_TURN
        return
    counts: dict[Side, list[int]] = {side: [] for side in state.armies}
    for side, army in state.armies.items():
        today = state.arrival_hours(side)
        for hour in range(clock.hour, clock.hour + clock.hours):
            army.received += today.count(hour)
            counts[side].append(army.received)
    union, confederate = counts[Side.UNION], counts[Side.CONFEDERATE]
    state.due = referee.objective_moves(union, confederate) if union[0] < referee.OBJECTIVE_CUTOFF else 0
    state.step = Step.OBJECTIVES if state.due else Routine.END_TURN


def bar_to_moving(state: State, origin: int, area: int) -> Why | None:
    """11.3"""
    if origin not in [objective.area for objective in state.objectives if objective.control is Side.UNION]:
        return Why.NO_OBJECTIVE
    if not state.board.neighbour_mask[origin] >> area & 1:
        return Why.NOT_A_NEIGHBOUR
    return bar_to_area(state, area, [objective.area for objective in state.objectives if objective.area != origin])


def bar_to_area(state: State, area: int, others: Iterable[int]) -> Why | None:
    """What keeps an objective from moving into an area, with the other objectives in the areas `others` (11.3)."""
    board, battlefield = state.board, state.scenario.marker_ground
    # No enemy march ends beside an entry (5.2), so a marker there could never be taken.
    anywhere = state.ruleset.marker_ground == "anywhere"
    if any(entry.area == area for entry in board.entries.values()) if anywhere else board.areas[area].rim:
        return Why.ON_THE_RIM
    if battlefield and area not in battlefield:
        return Why.OFF_THE_BATTLEFIELD
    if state.ruleset.marker_safety == "clear" and threat(state, Side.UNION).areas >> area & 1:
        return Why.AREA_THREATENED
    if any(board.borders_between[area][other] < referee.OBJECTIVE_SPACING for other in others):
        return Why.OBJECTIVES_TOO_CLOSE
    return None


class Objectives(FilteredDecision):
    verbs = (Verb.OBJECTIVE, Verb.DONE)

    def actor(self, state: State) -> Side:
        return Side.UNION

    def candidates(self, state: State) -> Iterator[Action]:
        for objective in state.objectives:
            for area in ids_of(state.board.neighbour_mask[objective.area]):
                yield shared(Verb.OBJECTIVE, "", (objective.area, area))
        yield DONE

    def bar(self, state: State, action: Action) -> Why | None:
        return None if action == DONE else bar_to_moving(state, *action.numbers)

    def apply(self, state: State, action: Action) -> None:
        if action == DONE:
            state.due = 0
        else:
            origin, area = action.numbers
            state.objectives[state.objectives.index(Objective(origin))] = Objective(area)
            state.events.append(events.ObjectiveMoved(Side.UNION, origin, area))
            state.due -= 1
        if not state.due:
            state.step = Routine.END_TURN


STEPS: Steps = {Step.OBJECTIVES: Objectives()}
