"""Bots as the arena and the server meet them. None remembers anything past a barrier, so any process can take over."""

import random
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol

from gettysburg.bots.alternatives import planner_for
from gettysburg.bots.budget import Budget
from gettysburg.bots.planner import Planner, Policy
from gettysburg.bots.situation import Situation
from gettysburg.knowledge.imagining import imagine
from gettysburg.knowledge.schema import View
from gettysburg.rules import machine
from gettysburg.rules.actions import Action
from gettysburg.rules.state import State
from gettysburg.scenario.model import Scenario


class Bot(Protocol):
    """What the arena asks of a bot. It makes one with `Class(scenario, seed)`."""

    def decide(self, view: View, actions: Sequence[Action]) -> Action | str: ...


class Answer(NamedTuple):
    options: list[Action]
    action: Action


def picture(view: View, scenario: Scenario, rng: random.Random) -> State:
    """A state that the side to act could be in."""
    if view["to_act"] != view["viewer"]:
        raise ValueError(f"a bot needs the view of the side to act, and {view['viewer']} is not to act")
    return imagine(view, scenario, rng)


class Player(ABC):
    """Plays on a game imagined from the view, which is as good as the true one until something is drawn or shown."""

    def __init__(self, scenario: Scenario, seed: int) -> None:
        self.scenario, self.seed = scenario, seed
        self._answers: Iterator[Answer] = iter(())

    @abstractmethod
    def policy(self, view: View, state: State, rng: random.Random) -> Policy:
        """What chooses among the legal actions, as `state` goes on from `view` to the next barrier."""

    def think(self, view: View) -> Iterator[Answer]:
        clock = view["clock"]
        moment = (self.seed, view["viewer"], view["step"], clock["day"], clock["hour"], len(view["phase"]["targets"]))
        rng = random.Random(" ".join(map(str, moment)))
        state = picture(view, self.scenario, rng)
        choose, options = self.policy(view, state, rng), machine.legal_actions(state)
        while not state.marks and machine.to_act(state) == view["viewer"]:
            action = choose(options)
            yield Answer(options, action)
            options = machine.play(state, action)

    def decide(self, view: View, actions: Sequence[Action]) -> Action:
        answer = next(self._answers, None)
        if not answer or answer.options != list(actions):
            self._answers = self.think(view)
            answer = next(self._answers)
        return answer.action


class RandomPlayer(Player):
    def policy(self, view: View, state: State, rng: random.Random) -> Policy:
        return rng.choice


class Commander(Player):
    def __init__(self, scenario: Scenario, seed: int, budget: Budget) -> None:
        super().__init__(scenario, seed)
        self.budget = budget

    def policy(self, view: View, state: State, rng: random.Random) -> Policy:
        return self.planner(Situation(view, state, self.budget, rng)).choose

    def planner(self, situation: Situation) -> Planner:
        return planner_for(situation)
