"""The plans for a whole phase that are worth comparing, made from a view."""

import random

from gettysburg.bots.evaluation.evaluator import Style
from gettysburg.bots.planning.determinization import determinize
from gettysburg.bots.profile import Profile
from gettysburg.bots.search.plans import Plan, plan_of
from gettysburg.bots.search.rollouts import play_phase
from gettysburg.rules.actions import Action, Verb
from gettysburg.scenario.model import Scenario
from gettysburg.scenario.sides import Side
from gettysburg.views.schema import View

STYLES = (
    Style(caution=0.3, zeal=2.0),
    Style(caution=2.0, zeal=0.5, hurry=0.5),
    Style(hurry=2.5),
    Style(caution=0.05, hurry=1.5),
    Style(hurry=0.2),
)
ATTACK, HOLD = Action(Verb.ORDER, "attack"), Action(Verb.ORDER, "hold")
OTHER_ORDER = {ATTACK: HOLD, HOLD: ATTACK}


def candidates(view: View, scenario: Scenario, profile: Profile) -> list[Plan]:
    """The planner's own plan first. Then the same with the other order, one with no attack, and other styles."""

    def worked_out(outline: Plan) -> Plan:
        rng = random.Random(0)
        start = determinize(view, scenario, rng)
        state = start.copy()
        play_phase(state, outline, profile, rng)
        return plan_of(state.events, Side(view["viewer"]), start)

    usual = worked_out(Plan())
    plans = [usual, usual._replace(moves=[[OTHER_ORDER.get(each, each) for each in move] for move in usual.moves])]
    if any(move[0].verb is Verb.COLUMN for move in usual.moves):
        plans.append(worked_out(Plan(attacks=False)))
    plans += [worked_out(Plan(style=style)) for style in STYLES[: profile.search.styles]]
    return [plan for index, plan in enumerate(plans) if plan not in plans[:index]]
