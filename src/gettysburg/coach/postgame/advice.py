"""A better plan for a phase, and what it would have gained. All is worked out from the player's view."""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from math import fsum, sqrt
from statistics import fmean, stdev

from gettysburg.bots.evaluation.evaluator import Style
from gettysburg.bots.evaluation.win_chance import win_chance
from gettysburg.bots.planning.assaults import Assault
from gettysburg.bots.planning.context import Context
from gettysburg.bots.planning.determinization import determinize
from gettysburg.bots.planning.moves import Posts, best_posts
from gettysburg.bots.planning.placement import USUAL
from gettysburg.bots.planning.planner import Planner
from gettysburg.bots.planning.reach import Mover
from gettysburg.bots.search.candidates import STYLES
from gettysburg.coach import playing
from gettysburg.coach.plans import Plan, plan_of
from gettysburg.rules.actions import Action
from gettysburg.scenario.model import Scenario
from gettysburg.scenario.sides import Side
from gettysburg.views.schema import View

PHASES = 4
"""How many a plan is played on for, counting its own."""
HEATS = (7, 5, 4, 3, 2, 2)
"""For each guess at the hidden facts, how many of the best candidates so far are tried in it."""
TRIALS = 10
"""The further guesses in which the best meets the plan that was made. They had no say in choosing it."""
ROUNDS = 1 + len(HEATS) + TRIALS
CLEAR_GAIN, CLEAR_ERRORS = 0.03, 1.5
"""The chance of winning that clearly better advice gains, and by how many standard errors."""
REPLIES = (USUAL, USUAL, *STYLES)
"""The later phases are played in these styles. Against one style alone, a plan could win by that planner's quirk."""
OTHER_ORDER = {"order attack": "order hold", "order hold": "order attack"}


class Adviser(Planner):
    """The planner in one style of marching, with its attacks or with none."""

    def __init__(self, context: Context, style: Style, attacks: bool = True) -> None:
        super().__init__(context)
        self.style, self.attacks = style, attacks

    def plan_marches(self, movers: Sequence[Mover]) -> Posts:
        return best_posts(self.context, movers, self.style)

    def assault(self, options: list[Action]) -> Assault | None:
        return super().assault(options) if self.attacks else None


def candidates(view: View, scenario: Scenario) -> list[Plan]:
    """The planner's own first."""

    def plan(style: Style, attacks: bool = True) -> Plan:
        rng = random.Random(0)
        start = determinize(view, scenario, rng)
        state = start.copy()
        playing.play_phase(state, rng, partial(Adviser, style=style, attacks=attacks), playing.CAREFUL)
        return plan_of(state.events, Side(view["viewer"]), start)

    usual = plan(USUAL)
    plans = [usual, [[OTHER_ORDER.get(action, action) for action in move] for move in usual]]
    if any("declare" in move for move in usual):
        plans.append(plan(USUAL, attacks=False))
    plans += [plan(style) for style in STYLES[: HEATS[0] - 3]]
    return [plan for index, plan in enumerate(plans) if plan not in plans[:index]]


@dataclass
class Study:
    """One phase under review. `advance` does a round of the work, so that other work can go between."""

    view: View
    made: Plan
    rounds: int = 0
    plans: list[Plan] = field(default_factory=list)
    """The candidates still in the running, best first."""
    merits: list[float] = field(default_factory=list)
    gains: list[float] = field(default_factory=list)
    """In each trial, the advice's chance of winning less that of the plan that was made."""
    carried: Counter[int] = field(default_factory=Counter)
    """By target, in how many trials the attack that was made succeeded."""

    def advance(self, scenario: Scenario) -> None:
        if not self.rounds:
            self.plans = candidates(self.view, scenario)
            self.merits = [0.0] * len(self.plans)
        elif self.rounds <= len(HEATS):
            self._heat(scenario, HEATS[self.rounds - 1])
        else:
            made, carried = self._rollout(scenario, self.made)
            advised = made if self.advice == self.made else self._rollout(scenario, self.advice)[0]
            self.gains.append(advised - made)
            self.carried.update(carried)
        self.rounds += 1

    @property
    def advice(self) -> Plan:
        return self.plans[0]

    @property
    def gain(self) -> float:
        return fmean(self.gains)

    @property
    def is_clear(self) -> bool:
        """Whether the advice is better beyond doubt."""
        return self.gain >= max(CLEAR_GAIN, CLEAR_ERRORS * stdev(self.gains) / sqrt(len(self.gains)))

    def _heat(self, scenario: Scenario, count: int) -> None:
        running = zip(self.merits[:count], self.plans[:count], strict=True)
        scored = [(merit + self._rollout(scenario, plan)[0], plan) for merit, plan in running]
        scored.sort(key=lambda each: -each[0])
        self.merits, self.plans = [merit for merit, _ in scored], [plan for _, plan in scored]

    def _rollout(self, scenario: Scenario, plan: Plan) -> tuple[float, set[int]]:
        """The mean chance over the next phases, and the positions carried. A round's plans meet the same secrets."""
        rng, side = random.Random(self.rounds), Side(self.view["viewer"])
        state = determinize(self.view, scenario, rng)
        playing.carry_out(state, plan, rng)
        carried, chances = playing.carried(state.events), []
        for phase in range(1, PHASES):
            rng = random.Random(f"{self.rounds} {phase}")
            playing.play_phase(state, rng, partial(Adviser, style=rng.choice(REPLIES)))
            chances.append(win_chance(state, side))
        return fsum(chances) / len(chances), carried
