"""A better plan for a phase, and what it would have gained. All is worked out from the player's view."""

import random
from collections import Counter
from dataclasses import dataclass, field, replace
from math import sqrt
from statistics import fmean, stdev

from gettysburg.bots import determinize
from gettysburg.bots.advice.hints import hinted_plan
from gettysburg.bots.levels import ADVISER
from gettysburg.bots.profile import Budget, Search
from gettysburg.bots.search.analysis import Knockout
from gettysburg.bots.search.candidates import candidates
from gettysburg.bots.search.plans import Plan
from gettysburg.bots.search.rollouts import WinModel
from gettysburg.coach.describing import substance
from gettysburg.scenario.model import Scenario
from gettysburg.scenario.sides import Side
from gettysburg.views.schema import View

POLICY = Budget(positions=10, marker_moves=1)
"""More careful than in `general`'s own rollouts, since a player is judged by these."""
SEARCH = Search(
    rounds=6, survivors=0.8, phases=3, varied_replies=True, work=100_000, styles=3, doubt=0.0, rollout_policy=POLICY
)
TRIALS = 10
"""The further guesses in which the top plan meets the plan that was made. They had no say in choosing it."""
CLEAR_GAIN, CLEAR_ERRORS = 0.04, 2.0
"""The chance of winning that clearly better advice gains, and by how many standard errors."""
PLAIN_GAIN = 0.03
"""What the hints' plan must gain too. Nobody is blamed for following them, or for what only a long search finds."""


@dataclass
class Study:
    """One phase under review. `advance` does a round of the work, so that other work can go between."""

    view: View
    made: Plan
    model: WinModel
    knockout: Knockout | None = None
    hinted: Plan | None = None
    """What the hints would have had him do, in one guess at the game."""
    followed: bool = False
    """Whether he did as they said in the real game, whose draws and attacks may not have gone as in a guess."""
    gains: list[float] = field(default_factory=list)
    """In each trial, the advice's chance of winning less that of the plan that was made."""
    hinted_gains: list[float] = field(default_factory=list)
    carried: Counter[int] = field(default_factory=Counter)
    """By target, in how many trials the attack that was made succeeded."""

    def advance(self, scenario: Scenario) -> None:
        if not self.knockout:
            self.knockout = self._knockout(scenario)
        elif not self.knockout.is_over:
            self.knockout.advance(scenario)
        else:
            rivals = [self.made, self.advice, self.hinted or self.made]
            plans = [plan for index, plan in enumerate(rivals) if plan not in rivals[:index]]
            results = self.knockout.compare(plans, scenario)
            made, advice, hinted = (results[plans.index(plan)] for plan in rivals)
            self.gains.append(advice.chance - made.chance)
            self.hinted_gains.append(hinted.chance - made.chance)
            self.carried.update(made.carried)

    def _knockout(self, scenario: Scenario) -> Knockout:
        """Of the plans that a player could tell from the one that was made."""
        profile, rng, side = replace(ADVISER, search=SEARCH), random.Random(0), Side(self.view["viewer"])
        start = determinize(self.view, scenario, rng)
        plans = [hinted := hinted_plan(start), *(p for p in candidates(self.view, scenario, profile) if p != hinted)]
        made = substance(self.made.moves, start, side)
        others = [plan for plan in plans if substance(plan.moves, start, side) != made]
        self.hinted = hinted if hinted in others else None
        return Knockout(self.view, others or [self.made], profile, self.model, rng)

    @property
    def progress(self) -> float:
        """From 0 to 1."""
        if not self.knockout:
            return 0.0
        rounds = SEARCH.rounds if self.knockout.is_over else self.knockout.rounds
        return (1 + rounds + len(self.gains)) / (1 + SEARCH.rounds + TRIALS)

    @property
    def advice(self) -> Plan:
        assert self.knockout
        return self.knockout.ranking[0].plan

    @property
    def gain(self) -> float:
        return fmean(self.gains)

    @property
    def is_clear(self) -> bool:
        """Whether the advice is better beyond doubt, and the plan that was made was worse than the hints'."""
        error = stdev(self.gains) / sqrt(len(self.gains))
        plain = not self.followed and fmean(self.hinted_gains) >= PLAIN_GAIN
        return plain and self.gain >= max(CLEAR_GAIN, CLEAR_ERRORS * error)
