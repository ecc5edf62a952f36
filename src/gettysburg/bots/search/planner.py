"""The planner that searches: at each weighty choice it offers a few plans to `analyse`, and plays the top one."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TypeVar

from gettysburg.bots.planning import assaults
from gettysburg.bots.planning.assaults import Assault
from gettysburg.bots.planning.context import Context
from gettysburg.bots.planning.moves import Posts, best_posts, go_to
from gettysburg.bots.planning.orders import in_striking_distance, next_attack, wants_first_move
from gettysburg.bots.planning.placement import Placement
from gettysburg.bots.planning.planner import Planner
from gettysburg.bots.planning.reach import Mover
from gettysburg.bots.search.analysis import analyse
from gettysburg.bots.search.candidates import STYLES
from gettysburg.bots.search.plans import Plan
from gettysburg.bots.search.refinement import refined
from gettysburg.bots.search.rollouts import WinModel
from gettysburg.rules.actions import DONE, Action
from gettysburg.scenario.sides import Order
from gettysburg.views import redaction

Choice = TypeVar("Choice")

STRAGGLERS = 2
"""How many more blocks another style may detach than the planner's own marches do."""


class SearchPlanner(Planner):
    def __init__(self, context: Context, model: WinModel) -> None:
        super().__init__(context)
        self.model, self.search = model, context.profile.search
        self.overruled = False
        """Whether the latest search went against the planner's own choice."""
        self.first_thoughts: Posts = {}
        """Where the marches would have ended, had the model not been asked."""

    @cached_property
    def searching(self) -> bool:
        decided = self.search.decided
        return bool(self.search.rounds) and decided < self.model(self.state, self.side) < 1 - decided

    def plan_marches(self, movers: Sequence[Mover]) -> Posts:
        usual = super().plan_marches(movers)
        if not self.searching:
            return usual
        self.first_thoughts, usual = usual, self._refined(movers, usual)
        if not self.search.styles or self.context.goals.attacking:
            return usual
        sketches = (best_posts(self.context, movers, each, self.search.sketch) for each in STYLES[: self.search.styles])
        others = [self._refined(movers, posts) for posts in sketches if posts != usual]
        # What a scattered army risks lies further ahead than a rollout sees.
        scattered = self._detached(usual) + STRAGGLERS
        together = [posts for posts in others if self._detached(posts) <= scattered]
        return self._best([usual, *together], lambda posts: Plan(posts=posts))

    def _refined(self, movers: Sequence[Mover], posts: Posts) -> Posts:
        return refined(self.context, movers, posts, self.model) if self.search.second_thoughts else posts

    def _detached(self, posts: Posts) -> int:
        placement = Placement(self.context.evaluator)
        placement.move({self.state.blocks[id]: post for id, post in posts.items()})
        return placement.formation().detached()

    def order(self, options: list[Action]) -> Action:
        """Attack is declared to be used, so it is weighed only where there is an attack to make."""
        usual = super().order(options)
        if wants_first_move(self.context) or not (self.searching and in_striking_distance(self.context.goals)):
            return usual
        others = [Order.HOLD, *([Order.ATTACK] if self._has_attack_in_view() else [])]
        return self._best([usual, *(each for each in options if each.name in others)], _answering)

    def duration(self, options: list[Action]) -> Action:
        """A short turn binds him to Attack (6.4), so it too needs an attack in view."""
        usual = super().duration(options)
        if not (self.searching and self._has_attack_in_view()):
            return usual
        return self._best([usual, options[0], options[len(options) // 2], options[-1]], _answering)

    def withdrawal(self, options: list[Action]) -> Action:
        """The planner counts an objective as lost once its guard can be beaten, so standing fast is weighed too."""
        usual = super().withdrawal(options)
        if usual == DONE or DONE not in options or not self.searching:
            return usual
        leaving = Plan(moves=[[usual, go_to(self.moves.posts[usual.name])]])
        return self._best([usual, DONE], lambda action: leaving if action == usual else _answering(action))

    def assault(self, options: list[Action]) -> Assault | None:
        """To stop is weighed once the order has been used."""
        ranked = assaults.ranked(self.context, options)
        usual = assaults.worth_making(self.context, ranked)
        others = [*([None] if self.state.phase.targets else []), *ranked[: self.search.assaults]]
        return self._best([usual, *others], _attacking) if self.searching else usual

    def _has_attack_in_view(self) -> bool:
        assault = next_attack(self.context) if self.context.goals.attacking else None
        return assault is not None and assault.value > self.search.worth_weighing

    def _best(self, choices: Sequence[Choice], plan_for: Callable[[Choice], Plan]) -> Choice:
        """The first choice is the planner's own."""
        choices = [each for index, each in enumerate(choices) if each not in choices[:index]]
        plans, context = list(map(plan_for, choices)), self.context
        view = redaction.view(self.state, self.side)
        top = analyse(view, self.state.scenario, context.profile, self.model, context.rng, plans)[0].plan
        self.overruled = top is not plans[0]
        return choices[plans.index(top)]


def _answering(action: Action) -> Plan:
    return Plan(moves=[[action]])


def _attacking(assault: Assault | None) -> Plan:
    return Plan(moves=[assault.actions]) if assault else Plan(attacks=False)
