"""A better plan for a phase, and what it would have gained. All is worked out from the player's view."""

import random
from collections import Counter
from dataclasses import dataclass, field, replace
from math import sqrt
from statistics import fmean, stdev

from gettysburg.bots.levels import ADVISER
from gettysburg.bots.profile import Search
from gettysburg.bots.search.analysis import Tournament
from gettysburg.bots.search.candidates import candidates
from gettysburg.bots.search.plans import Plan
from gettysburg.bots.search.rollouts import WinModel
from gettysburg.scenario.model import Scenario
from gettysburg.views.schema import View

SEARCH = Search(rounds=6, survivors=0.8, work=100_000, doubt=0.0, varied_replies=True)
TRIALS = 10
"""The further guesses in which the top plan meets the plan that was made. They had no say in choosing it."""
CLEAR_GAIN, CLEAR_ERRORS = 0.03, 1.5
"""The chance of winning that clearly better advice gains, and by how many standard errors."""


@dataclass
class Study:
    """One phase under review. `advance` does a round of the work, so that other work can go between."""

    view: View
    made: Plan
    model: WinModel
    tournament: Tournament | None = None
    gains: list[float] = field(default_factory=list)
    """In each trial, the advice's chance of winning less that of the plan that was made."""
    carried: Counter[int] = field(default_factory=Counter)
    """By target, in how many trials the attack that was made succeeded."""

    def advance(self, scenario: Scenario) -> None:
        if not self.tournament:
            profile = replace(ADVISER, search=SEARCH)
            plans = candidates(self.view, scenario, profile)
            self.tournament = Tournament(self.view, plans, profile, self.model, random.Random(0))
        elif not self.tournament.is_over:
            self.tournament.advance(scenario)
        else:
            results = self.tournament.compare([self.made, self.advice][: 1 + (self.advice != self.made)], scenario)
            self.gains.append(results[-1].chance - results[0].chance)
            self.carried.update(results[0].carried)

    @property
    def progress(self) -> float:
        """From 0 to 1."""
        if not self.tournament:
            return 0.0
        rounds = SEARCH.rounds if self.tournament.is_over else self.tournament.rounds
        return (1 + rounds + len(self.gains)) / (1 + SEARCH.rounds + TRIALS)

    @property
    def advice(self) -> Plan:
        assert self.tournament
        return self.tournament.ranking[0].plan

    @property
    def gain(self) -> float:
        return fmean(self.gains)

    @property
    def is_clear(self) -> bool:
        """Whether the advice is better beyond doubt."""
        return self.gain >= max(CLEAR_GAIN, CLEAR_ERRORS * stdev(self.gains) / sqrt(len(self.gains)))
