"""What the planner knows and has worked out, from one barrier to the next."""

import random
from collections.abc import Iterable, Sequence
from functools import cached_property

from gettysburg.bots import tray
from gettysburg.bots.aims import Aims
from gettysburg.bots.budget import Budget
from gettysburg.bots.deployment import Deployment, Mover
from gettysburg.bots.judgement import Judge
from gettysburg.knowledge.imagining import imagine
from gettysburg.knowledge.schema import View
from gettysburg.rules import machine
from gettysburg.rules.actions import Action, Verb
from gettysburg.rules.state import Block, State


class Situation:
    """`state` is imagined from the view, and moves on as the planner's actions are played on it."""

    def __init__(self, view: View, state: State, budget: Budget, rng: random.Random) -> None:
        self.view, self.state, self.budget, self.rng = view, state, budget, rng
        side = machine.to_act(state)
        assert side
        self.side = side
        self.played: list[Action] = []
        """Since the view."""

    @cached_property
    def aims(self) -> Aims:
        return Aims(self.state, self.side)

    @cached_property
    def judge(self) -> Judge:
        tray.keep_the_best(self.state, self.side.enemy)
        return Judge(self.aims, self.budget)

    def imagined_games(self) -> list[State]:
        games = [imagine(self.view, self.state.scenario, self.rng) for _ in range(self.budget.games - 1)]
        for game in games:
            tray.keep_the_best(game, self.side.enemy)
        return [self.state, *games]

    def deploy(self, movers: Sequence[Mover], judge: Judge | None = None, budget: Budget | None = None) -> Deployment:
        deployment = Deployment(judge or self.judge, movers)
        deployment.improve(budget or self.budget, self.rng)
        return deployment

    def named(self, options: Iterable[Action], verb: Verb) -> list[Block]:
        return [self.state.blocks[action.name] for action in options if action.verb is verb]
