"""Choosing among plans by playing each on for a few phases, with a quick planner on both sides."""

import random
from collections.abc import Callable, Sequence
from functools import partial
from math import fsum

from gettysburg.bots import tray, weights
from gettysburg.bots.budget import LEVELS
from gettysburg.bots.deployment import Mover
from gettysburg.bots.fortunes import chances
from gettysburg.bots.judgement import Temper
from gettysburg.bots.manoeuvres import Posts
from gettysburg.bots.orders import in_striking_distance
from gettysburg.bots.planner import Planner, Policy
from gettysburg.bots.situation import Situation
from gettysburg.knowledge.imagining import imagine
from gettysburg.rules import machine
from gettysburg.rules.actions import Action
from gettysburg.rules.state import State
from gettysburg.rules.steps import Step

STAND_IN = LEVELS["captain"]
TEMPERS = (Temper(caution=0.3, zeal=2.0), Temper(caution=2.0, zeal=0.5, hurry=0.5), Temper(hurry=2.5))

Opening = Callable[[Planner], object]
"""Sets a stand-in's planner on a plan."""


def planner_for(situation: Situation) -> Planner:
    planner = Planner(situation)
    if situation.budget.rehearsals and weights.DECIDED < chances(situation.state, situation.side) < 1 - weights.DECIDED:
        rehearsal = Rehearsal(planner)
        planner.manoeuvres.plan_marches = rehearsal.marches
        planner.policies[Step.ORDERS] = partial(rehearsal.answer, planner.policies[Step.ORDERS])
    return planner


class Rehearsal:
    def __init__(self, planner: Planner) -> None:
        self.planner, self.situation = planner, planner.situation

    def marches(self, movers: Sequence[Mover]) -> Posts:
        situation, plan = self.situation, self.planner.manoeuvres.plan
        plans = [plan(movers)]
        for temper in TEMPERS:
            if (posts := plan(movers, situation.judge.tempered(temper))) not in plans:
                plans.append(posts)

        def follow(posts: Posts, planner: Planner) -> None:
            blocks = planner.situation.state.blocks
            planner.manoeuvres.follow({blocks[block.id]: post for block, post in posts.items()})

        return plans[self._best([partial(follow, posts) for posts in plans])]

    def answer(self, usual: Policy, options: list[Action]) -> Action:
        if not in_striking_distance(self.situation.aims):
            return usual(options)
        answers = list(dict.fromkeys([usual(options), *(o for o in options if o.name != "withdraw")]))

        def give(action: Action, planner: Planner) -> None:
            planner.policies[Step(self.situation.state.step)] = lambda _: action

        return answers[self._best([partial(give, action) for action in answers])]

    def _best(self, openings: Sequence[Opening]) -> int:
        """The first is the usual plan, and has the benefit of the doubt. From the second game, the worst drops out."""
        count = self.situation.budget.rehearsals
        totals = {index: [0.0 if index else weights.DOUBT * count] for index in range(len(openings))}
        for played in range(count):
            if len(totals) == 1:
                break
            game, seed = self._imagined(), self.situation.rng.random()
            for index, results in totals.items():
                results.append(self._play_on(game.copy(), openings[index], random.Random(seed)))
            if played and len(totals) > 2:
                del totals[min(totals, key=lambda index: fsum(totals[index]))]
        return max(totals, key=lambda index: fsum(totals[index]))

    def _imagined(self) -> State:
        situation = self.situation
        game = imagine(situation.view, situation.state.scenario, situation.rng)
        tray.keep_the_best(game, situation.side.enemy)
        for action in situation.played:
            machine.play(game, action)
        return game

    def _play_on(self, game: State, opening: Opening, rng: random.Random) -> float:
        view, phases = self.situation.view, self.situation.budget.phases
        planner, options = Planner(Situation(view, game, STAND_IN, rng)), machine.legal_actions(game)
        opening(planner)
        while options and phases >= 0:
            if game.marks or machine.to_act(game) is not planner.situation.side:
                game.marks.clear()
                planner = Planner(Situation(view, game, STAND_IN, rng))
            phases -= game.step is Step.ORDERS
            options = machine.play(game, planner.choose(options))
        return chances(game, self.situation.side)
