"""The shape of a step: who is asked, what he may answer, why not, and what an answer does."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from typing import ClassVar

from gettysburg.rules.actions import Action, Verb
from gettysburg.rules.refusals import Why
from gettysburg.rules.state import State
from gettysburg.rules.steps import Routine, Step
from gettysburg.scenario.sides import Side


class Decision(ABC):
    verbs: ClassVar[tuple[Verb, ...]]

    def actor(self, state: State) -> Side:
        return state.phase.side

    @abstractmethod
    def options(self, state: State) -> list[Action]:
        """The legal answers. Each can be completed, and there is at least one."""

    @abstractmethod
    def bar(self, state: State, action: Action) -> Why | None:
        """What forbids an action with one of this step's verbs, if anything. Its blocks and places exist."""

    @abstractmethod
    def apply(self, state: State, action: Action) -> None: ...

    def forced(self, state: State, options: list[Action]) -> bool:
        """Whether public facts force the first option, so that no one is asked.

        A step whose options hang on a secret overrides this, or not being asked would give the secret away.
        """
        return len(options) == 1


class FilteredDecision(Decision):
    """A step whose options are those of a few candidates that nothing bars."""

    @abstractmethod
    def candidates(self, state: State) -> Iterable[Action]: ...

    def options(self, state: State) -> list[Action]:
        return [action for action in self.candidates(state) if not self.bar(state, action)]


Steps = dict[Step, Decision]
Routines = dict[Routine, Callable[[State], None]]
