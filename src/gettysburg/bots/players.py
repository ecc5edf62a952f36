"""Bots as the arena and the server meet them. None remembers anything past a barrier, so any process can take over."""

import random
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import Any, Protocol

from gettysburg.bots.levels import MODEL
from gettysburg.bots.planning.context import Context
from gettysburg.bots.planning.determinization import check_turn, determinize
from gettysburg.bots.planning.planner import Planner, Policy
from gettysburg.bots.profile import Profile
from gettysburg.bots.search.planner import SearchPlanner
from gettysburg.bots.search.rollouts import WinModel
from gettysburg.rules import machine
from gettysburg.rules.actions import Action
from gettysburg.rules.state import State
from gettysburg.scenario.model import Scenario
from gettysburg.views import redaction
from gettysburg.views.schema import View


class Bot(Protocol):
    """What the arena asks of a bot. It makes one with `Class(scenario, seed)`."""

    def decide(self, view: View, actions: Sequence[Action]) -> Action | str: ...


class Continuation:
    """Play on a determinization, which is as good as the true game until something is drawn or shown."""

    def __init__(self, start: View, state: State, policy: Policy) -> None:
        self.start, self.state, self.viewer, self.policy = start, state, start["viewer"], policy
        self.options, self.played = machine.legal_actions(state), 0

    @property
    def is_over(self) -> bool:
        return bool(self.state.marks) or machine.to_act(self.state) != self.viewer

    def fits(self, view: View) -> bool:
        """Whether the game has gone as planned."""
        return not self.is_over and redaction.view(self.state, self.viewer) == view

    def advance(self) -> Action:
        action = self.policy(self.options)
        self.options = machine.play(self.state, action)
        self.played += 1
        return action


class Player(ABC):
    def __init__(self, scenario: Scenario, seed: int) -> None:
        self.scenario, self.seed = scenario, seed
        self._continuation: Continuation | None = None

    @abstractmethod
    def policy(self, state: State, rng: random.Random) -> Policy:
        """What chooses among the legal actions, as `state` goes on to the next barrier."""

    def _begin(self, view: View) -> Continuation:
        check_turn(view)
        clock = view["clock"]
        moment = (self.seed, view["viewer"], view["step"], clock["day"], clock["hour"], len(view["phase"]["targets"]))
        rng = random.Random(" ".join(map(str, moment)))
        state = determinize(view, self.scenario, rng)
        return Continuation(view, state, self.policy(state, rng))

    def think(self, view: View) -> Iterator[Action]:
        continuation = self._begin(view)
        while not continuation.is_over:
            yield continuation.advance()

    def decide(self, view: View, actions: Sequence[Action]) -> Action:
        if not self._continuation or not self._continuation.fits(view):
            self._continuation = self._begin(view)
        return self._continuation.advance()

    def __getstate__(self) -> tuple[dict[str, Any], View | None, int]:
        """A planner is mostly caches. The view that it began from, and its count of actions, make it again."""
        rest, ongoing = vars(self) | {"_continuation": None}, self._continuation
        return (rest, ongoing.start, ongoing.played) if ongoing and not ongoing.is_over else (rest, None, 0)

    def __setstate__(self, saved: tuple[dict[str, Any], View | None, int]) -> None:
        rest, start, played = saved
        vars(self).update(rest)
        if start:
            self._continuation = self._begin(start)
            for _ in range(played):
                self._continuation.advance()


class RandomPlayer(Player):
    def policy(self, state: State, rng: random.Random) -> Policy:
        return rng.choice


class Commander(Player):
    def __init__(self, scenario: Scenario, seed: int, profile: Profile, model: WinModel = MODEL) -> None:
        super().__init__(scenario, seed)
        self.profile, self.model = profile, model

    def policy(self, state: State, rng: random.Random) -> Policy:
        return self.planner(state, rng).choose

    def planner(self, state: State, rng: random.Random) -> Planner:
        return SearchPlanner(Context(state, self.profile, rng), self.model)
