"""What the planner knows and has worked out, from one barrier to the next."""

import random
from collections.abc import Iterable
from functools import cached_property

from gettysburg.bots.evaluation.deployment import Deployment
from gettysburg.bots.evaluation.evaluator import Evaluator
from gettysburg.bots.evaluation.goals import Goals
from gettysburg.bots.planning.determinization import determinize
from gettysburg.bots.profile import Profile
from gettysburg.rules import machine
from gettysburg.rules.actions import Action, Verb
from gettysburg.rules.state import Block, State
from gettysburg.views import redaction


class Context:
    """`state` is a determinization, and moves on as the planner's actions are played on it."""

    def __init__(
        self,
        state: State,
        profile: Profile,
        rng: random.Random,
        goals: type[Goals] = Goals,
        deployment: type[Deployment] = Deployment,
    ) -> None:
        self.state, self.profile, self.budget, self.rng = state, profile, profile.budget, rng
        side = machine.to_act(state)
        assert side
        self.side, self._goals, self._deployment = side, goals, deployment

    @cached_property
    def goals(self) -> Goals:
        return self._goals(self.state, self.side, self.profile)

    @cached_property
    def deployment(self) -> Deployment:
        return self._deployment(self.goals)

    @cached_property
    def evaluator(self) -> Evaluator:
        return Evaluator(self.deployment, self.budget)

    def determinizations(self, count: int) -> list[State]:
        """Other games that the side to act cannot tell from `state` as it now is."""
        if not count:
            return []
        view = redaction.view(self.state, self.side)
        return [determinize(view, self.state.scenario, self.rng) for _ in range(count)]

    def named(self, options: Iterable[Action], verb: Verb) -> list[Block]:
        return [self.state.blocks[action.name] for action in options if action.verb is verb]
