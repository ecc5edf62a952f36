"""The plans that are rehearsed beside the planner's usual one."""

from collections.abc import Sequence
from functools import partial

from gettysburg.bots import weights
from gettysburg.bots.assaults import Assault
from gettysburg.bots.budget import LEVELS
from gettysburg.bots.deployment import Mover
from gettysburg.bots.fortunes import chances
from gettysburg.bots.judgement import Temper
from gettysburg.bots.manoeuvres import Posts
from gettysburg.bots.orders import in_striking_distance
from gettysburg.bots.planner import Planner
from gettysburg.bots.rehearsal import best_of
from gettysburg.bots.situation import Situation
from gettysburg.rules.actions import Action
from gettysburg.rules.steps import Step
from gettysburg.scenario.sides import Order

SKETCH = LEVELS["colonel"]
"""The search for a march in another temper, whatever the level."""
TEMPERS = (
    Temper(caution=0.3, zeal=2.0),
    Temper(caution=2.0, zeal=0.5, hurry=0.5),
    Temper(hurry=2.5),
    Temper(caution=0.05, hurry=1.5),
    Temper(hurry=0.2),
)


def planner_for(situation: Situation) -> Planner:
    planner, budget = Planner(situation), situation.budget
    if budget.rehearsals and weights.DECIDED < chances(situation.state, situation.side) < 1 - weights.DECIDED:
        alternatives = Alternatives(planner)
        planner.manoeuvres.plan_marches = alternatives.marches
        planner.policies[Step.ORDERS] = alternatives.order
        if budget.every_choice:
            planner.policies[Step.DURATION] = alternatives.duration
            planner.combat.is_made = alternatives.is_made
    return planner


class Alternatives:
    def __init__(self, planner: Planner) -> None:
        self.situation, self.plan = planner.situation, planner.manoeuvres.plan
        self.usual, self.usually_made = dict(planner.policies), planner.combat.is_made

    def marches(self, movers: Sequence[Mover]) -> Posts:
        situation = self.situation
        plans = [self.plan(movers)]
        for temper in TEMPERS[: situation.budget.tempers]:
            if (posts := self.plan(movers, situation.judge.tempered(temper), SKETCH)) not in plans:
                plans.append(posts)

        def follow(posts: Posts, planner: Planner) -> None:
            blocks = planner.situation.state.blocks
            planner.manoeuvres.follow({blocks[block.id]: post for block, post in posts.items()})

        return plans[best_of(situation, [partial(follow, posts) for posts in plans])]

    def order(self, options: list[Action]) -> Action:
        usual, others = self.usual[Step.ORDERS](options), options
        if not self.situation.budget.every_choice:
            near = in_striking_distance(self.situation.aims)
            others = [each for each in options if near and each.name != Order.WITHDRAW]
        elif usual.name == Order.ATTACK and self._is_last_chance():
            return usual
        return self._answer(Step.ORDERS, usual, *others)

    def duration(self, options: list[Action]) -> Action:
        usual = self.usual[Step.DURATION](options)
        return self._answer(Step.DURATION, usual, options[0], options[len(options) // 2], options[-1])

    def _answer(self, step: Step, *actions: Action) -> Action:
        answers = list(dict.fromkeys(actions))
        return answers[best_of(self.situation, [partial(Planner.prefer, step=step, action=each) for each in answers])]

    def is_made(self, assault: Assault) -> bool:
        """A phase's first attack is weighed against making none."""
        usual = self.usually_made(assault)
        if self.situation.state.phase.targets or (usual and self._is_last_chance()):
            return usual
        choices = [assault, None] if usual else [None, assault]

        def settle(choice: Assault | None, planner: Planner) -> None:
            planner.prefer(Step.ATTACKS, planner.combat.launch(choice))

        return choices[best_of(self.situation, [partial(settle, choice) for choice in choices])] is assault

    def _is_last_chance(self) -> bool:
        aims, state = self.situation.aims, self.situation.state
        last_day = state.clock.day == state.scenario.days[-1].number
        return aims.attacking and last_day and aims.hours_to_decision() <= weights.LAST_CHANCE
