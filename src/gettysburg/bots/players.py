"""Bots as the arena and the server meet them. None remembers anything past a barrier, so any process can take over."""

import random
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol

from gettysburg.bots.planning.context import Context
from gettysburg.bots.planning.determinization import check_turn, determinize
from gettysburg.bots.planning.planner import Planner, Policy
from gettysburg.bots.profile import Profile
from gettysburg.bots.search.candidates import SearchPlanner
from gettysburg.rules import machine
from gettysburg.rules.actions import Action
from gettysburg.rules.state import State
from gettysburg.scenario.model import Scenario
from gettysburg.views import redaction
from gettysburg.views.schema import View


class Bot(Protocol):
    """What the arena asks of a bot. It makes one with `Class(scenario, seed)`."""

    def decide(self, view: View, actions: Sequence[Action]) -> Action | str: ...


class Answer(NamedTuple):
    options: list[Action]
    action: Action


class Plan:
    """Play on a determinization, which is as good as the true game until something is drawn or shown."""

    def __init__(self, state: State, viewer: str, policy: Policy) -> None:
        self.state, self.viewer, self.policy = state, viewer, policy
        self.options = machine.legal_actions(state)

    @property
    def is_over(self) -> bool:
        return bool(self.state.marks) or machine.to_act(self.state) != self.viewer

    def fits(self, view: View) -> bool:
        """Whether the game has gone as planned."""
        return not self.is_over and redaction.view(self.state, self.viewer) == view

    def advance(self) -> Answer:
        answer = Answer(self.options, self.policy(self.options))
        self.options = machine.play(self.state, answer.action)
        return answer


class Player(ABC):
    def __init__(self, scenario: Scenario, seed: int) -> None:
        self.scenario, self.seed = scenario, seed
        self._plan: Plan | None = None

    @abstractmethod
    def policy(self, state: State, rng: random.Random) -> Policy:
        """What chooses among the legal actions, as `state` goes on to the next barrier."""

    def plan(self, view: View) -> Plan:
        check_turn(view)
        clock = view["clock"]
        moment = (self.seed, view["viewer"], view["step"], clock["day"], clock["hour"], len(view["phase"]["targets"]))
        rng = random.Random(" ".join(map(str, moment)))
        state = determinize(view, self.scenario, rng)
        return Plan(state, view["viewer"], self.policy(state, rng))

    def think(self, view: View) -> Iterator[Answer]:
        plan = self.plan(view)
        while not plan.is_over:
            yield plan.advance()

    def decide(self, view: View, actions: Sequence[Action]) -> Action:
        if not self._plan or not self._plan.fits(view):
            self._plan = self.plan(view)
        return self._plan.advance().action


class RandomPlayer(Player):
    def policy(self, state: State, rng: random.Random) -> Policy:
        return rng.choice


class Commander(Player):
    def __init__(self, scenario: Scenario, seed: int, profile: Profile) -> None:
        super().__init__(scenario, seed)
        self.profile = profile

    def policy(self, state: State, rng: random.Random) -> Policy:
        return self.planner(state, rng).choose

    def planner(self, state: State, rng: random.Random) -> Planner:
        return SearchPlanner(Context(state, self.profile, rng))
