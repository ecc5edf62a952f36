"""Ranking plans: a knockout of rollouts, in which the worse plans drop out after each round."""

import random
from collections.abc import Sequence
from math import fsum
from typing import NamedTuple

from gettysburg.bots.planning.determinization import check_turn, determinize
from gettysburg.bots.planning.placement import USUAL
from gettysburg.bots.profile import Profile
from gettysburg.bots.search.candidates import STYLES, candidates
from gettysburg.bots.search.plans import Plan
from gettysburg.bots.search.rollouts import Rollout, WinModel, rollout
from gettysburg.scenario.model import Scenario
from gettysburg.views.schema import View

VARIED_REPLIES = (USUAL, USUAL, *STYLES)
FINALISTS = 2


class RankedPlan(NamedTuple):
    plan: Plan
    chances: list[float]
    """Its chance of winning, in each round that it has played."""


def analyse(
    view: View,
    scenario: Scenario,
    profile: Profile,
    model: WinModel,
    rng: random.Random,
    plans: Sequence[Plan] = (),
) -> list[RankedPlan]:
    """The viewer's plans, best first, within the budget of `profile.search`. By default, those for his whole phase."""
    check_turn(view)
    knockout = Knockout(view, plans or candidates(view, scenario, profile), profile, model, rng)
    while not knockout.is_over:
        knockout.advance(scenario)
    return knockout.ranking


class Knockout:
    """`analyse`, a round at a time. It holds no game and can be pickled, so any process can take it further."""

    def __init__(
        self, view: View, plans: Sequence[Plan], profile: Profile, model: WinModel, rng: random.Random
    ) -> None:
        """The first plan is the planner's own, and has the benefit of the doubt."""
        self.view, self.profile, self.model, self.rng = view, profile, model, rng
        self.ranking = [RankedPlan(plan, []) for plan in plans]
        self.rounds = 0
        self._usual, self._running = self.ranking[0], len(plans)

    @property
    def is_over(self) -> bool:
        search = self.profile.search
        blocks = sum(block["place"] == "map" for army in self.view["armies"].values() for block in army["blocks"])
        work = blocks * (self._running + sum(len(each.chances) for each in self.ranking))
        return len(self.ranking) == 1 or self.rounds >= search.rounds or (self.rounds > 0 and work > search.work)

    def advance(self, scenario: Scenario) -> None:
        running = self.ranking[: self._running]
        for each, result in zip(running, self.compare([each.plan for each in running], scenario), strict=True):
            each.chances.append(result.chance)
        self.ranking[: self._running] = sorted(running, key=self._merit, reverse=True)
        self._running = max(FINALISTS, int(len(running) * self.profile.search.survivors))
        self.rounds += 1

    def compare(self, plans: Sequence[Plan], scenario: Scenario) -> list[Rollout]:
        """In one new guess: all the plans meet the same secrets, the same draws and the same replies."""
        search, game, seed = self.profile.search, determinize(self.view, scenario, self.rng), self.rng.getrandbits(32)
        replies = [self.rng.choice(VARIED_REPLIES) if search.varied_replies else USUAL for _ in range(search.phases)]
        return [rollout(game.copy(), plan, replies, self.profile, self.model, random.Random(seed)) for plan in plans]

    def _merit(self, ranked: RankedPlan) -> float:
        doubt = self.profile.search.doubt if ranked is self._usual else 0.0
        return fsum([doubt * len(ranked.chances), *ranked.chances])
