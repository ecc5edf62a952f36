"""Battle tokens (rule 4): drawing, showing and returning them."""

from bisect import insort
from collections.abc import Callable
from functools import lru_cache

from gettysburg.rules import events
from gettysburg.rules.actions import DONE, Action, Verb
from gettysburg.rules.decision import Decision
from gettysburg.rules.refusals import Why
from gettysburg.rules.state import Mark, State
from gettysburg.rules.steps import Routine, Step
from gettysburg.scenario.sides import Side


@lru_cache(maxsize=1024)
def returning(token: str) -> Action:
    return Action(Verb.RETURN, token)


def draw(state: State, side: Side, count: int) -> None:
    army = state.armies[side]
    drawn = [state.chance.take(army.pool) for _ in range(min(count, len(army.pool)))]
    if drawn:
        army.tray = sorted(army.tray + drawn)
        state.marks.add(Mark.BARRIER)
        state.events.append(events.Drew(side, len(drawn), drawn))


def reveal(state: State, side: Side, token: str) -> None:
    """Show a token that has left the tray. The enemy must suppose that it is the one that he knew of."""
    seen = state.armies[side].seen
    if token in seen:
        seen.remove(token)
    state.marks.add(Mark.BARRIER)


def excess(state: State) -> int:
    """4.3"""
    return max(0, len(state.army.tray) - state.ruleset.tray_limit)


def demand(state: State, step: Step, count: int) -> None:
    """Who must return more than he holds returns what he holds (4.4)."""
    state.step, state.due = step, min(count, len(state.army.tray))


class Return(Decision):
    """Give up `due` tokens of one's choice, or more if `at_least`."""

    verbs = (Verb.RETURN, Verb.DONE)

    def __init__(self, then: Step | Routine | Callable[[State], None], *, at_least: bool = False) -> None:
        self.then, self.at_least = then, at_least

    def options(self, state: State) -> list[Action]:
        if not state.due and not self.at_least:
            return [DONE]
        returns = list(map(returning, dict.fromkeys(state.army.tray)))
        return returns if state.due else [*returns, DONE]

    def bar(self, state: State, action: Action) -> Why | None:
        if action == DONE:
            return Why.TOKENS_OWED if state.due else None
        return None if action.name in state.army.tray else Why.NOT_IN_TRAY

    def forced(self, state: State, options: list[Action]) -> bool:
        return options == [DONE] or state.due == len(state.army.tray)

    def apply(self, state: State, action: Action) -> None:
        if action != DONE:
            state.army.tray.remove(action.name)
            self.give_up(state, action.name)
            if state.due:
                state.due -= 1
            state.events.append(events.Returned(state.phase.side, action.name, str(state.step)))
        elif callable(self.then):
            self.then(state)
        else:
            state.step = self.then

    def give_up(self, state: State, token: str) -> None:
        state.army.returned.append(token)


class ReturnToPool(Return):
    def give_up(self, state: State, token: str) -> None:
        insort(state.army.pool, token)
        # Any token that the enemy saw may be the one that went.
        state.army.seen.clear()
