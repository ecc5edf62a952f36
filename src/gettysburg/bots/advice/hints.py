"""What the computer would do in a player's place, and why."""

import random
from pathlib import Path
from typing import NamedTuple

from gettysburg import arguments
from gettysburg.bots.advice.outlook import has_later_turn, may_attack_again
from gettysburg.bots.evaluation.evaluator import Terms
from gettysburg.bots.evaluation.timing import certain_winner
from gettysburg.bots.levels import ADVISER, MODEL
from gettysburg.bots.planning.context import Context
from gettysburg.bots.planning.determinization import check_turn, determinize
from gettysburg.bots.planning.orders import wants_first_move
from gettysburg.bots.planning.placement import Placement
from gettysburg.bots.planning.planner import PAYMENTS
from gettysburg.bots.search.planner import SearchPlanner
from gettysburg.bots.search.plans import Plan, parse_move, plan_of
from gettysburg.rules import machine
from gettysburg.rules.actions import Action, Verb
from gettysburg.rules.attack.aftermath import no_attack_penalty
from gettysburg.rules.duration import hours_left
from gettysburg.rules.queries.withdrawing import must_withdraw
from gettysburg.rules.state import Block, Mark, State
from gettysburg.rules.steps import Step
from gettysburg.scenario.model import Scenario
from gettysburg.scenario.sides import Side
from gettysburg.views import redaction
from gettysburg.views.schema import View

OPENING_VERBS = (Verb.MARCH, Verb.WITHDRAW, Verb.ROAD, Verb.FIELD, Verb.COLUMN)
"""A move that begins with one of these runs on to its block's destination, or to its declaration."""
CLOSING_VERBS = (Verb.TO, Verb.DECLARE)
BETWEEN_PHASES = (Step.OBJECTIVES, Step.DURATION)


class Hint(NamedTuple):
    actions: list[str]
    """The next whole move, such as a block and where it goes."""
    reason: str
    """A key of the catalogue."""


def hint(view: View, scenario: str | Path | Scenario) -> Hint:
    check_turn(view)
    rng = random.Random(0)
    state = determinize(view, arguments.scenario(scenario), rng)
    planner, options = SearchPlanner(Context(state, ADVISER, rng), MODEL), machine.legal_actions(state)
    actions = [planner.choose(options)]
    reason = _in_time(state, planner.side, actions[0], _reason(planner, actions[0], options))
    while actions[0].verb in OPENING_VERBS and actions[-1].verb not in CLOSING_VERBS:
        options = machine.play(state, actions[-1])
        if state.marks:
            break
        actions.append(planner.choose(options))
    return Hint(list(map(str, actions)), f"hint.{reason}")


def hinted_plan(start: State) -> Plan:
    """The phase of the side to act, had both sides followed every hint."""
    state, side = start.copy(), start.phase.side
    while Mark.CHECKPOINT not in state.marks and state.step not in BETWEEN_PHASES and (actor := machine.to_act(state)):
        for action in parse_move(hint(redaction.view(state, actor), state.scenario).actions):
            machine.play(state, action)
    return plan_of(state.events, side, start)


def _in_time(state: State, side: Side, action: Action, reason: str) -> str:
    """The planner always looks to the next turn. In the last one, a reason that rests on it would be false."""
    if action.verb is Verb.HOURS:
        ends = state.clock.day == state.scenario.days[-1].number and action.numbers[0] == hours_left(state)
        return "last.hours" if ends else reason
    if has_later_turn(state):
        return reason
    if action.verb is Verb.ORDER:
        return "last.order"
    if reason.endswith("searched"):
        return "last.searched"
    if not reason.startswith("move.") or reason == "move.beaten":
        return reason
    if certain_winner(state) is side:
        return "last.won"
    holding = ["move.guard", "move.cover"] if side is state.clock.first else []
    sheltering = ["move.safety"] if may_attack_again(state, side.enemy) else []
    return reason if reason in ("move.capture", *holding, *sheltering) else "last.move"


def _reason(planner: SearchPlanner, action: Action, options: list[Action]) -> str:
    state, side = planner.state, planner.side
    if len(options) == 1 and action.verb is not Verb.DONE:
        return "only"
    match action.verb:
        case Verb.TO:
            return _move(planner, [state.picked])
        case Verb.MARCH | Verb.WITHDRAW:
            return _move(planner, [state.blocks[action.name]])
        case Verb.TURN:
            return _move(planner, state.stack(side, action.numbers[0])[:])
        case Verb.COLUMN if planner.overruled:
            return "column.searched"
        case Verb.DONE | Verb.ORDER | Verb.HOURS if planner.overruled and state.step is not Step.MARCHES:
            return "searched"
        case Verb.DONE:
            return "done.tokens" if state.step in PAYMENTS else f"done.{state.step}"
        case Verb.ORDER if wants_first_move(planner.context):
            return "order.first"
        case Verb.ORDER:
            return f"order.{action.name}"
        case Verb.HOURS:
            return "hours.longest" if action == options[-1] else "hours.short"
        case Verb.COLUMN if planner.combat.assault.value <= 0:
            return "column.obliged" if no_attack_penalty(state) else "column.ordered"
        case Verb.PLACE | Verb.LEAD:
            return f"{action.verb}.{'attack' if side is state.phase.side else 'defence'}"
    return action.verb


def _move(planner: SearchPlanner, blocks: list[Block]) -> str:
    """The part of the score that the move does most for, with the rest of the plan carried out."""
    if must_withdraw(blocks[0]):
        return "move.beaten"
    placement = Placement(planner.context.evaluator)
    posts = {planner.state.blocks[id]: post for id, post in planner.moves.posts.items()}
    placement.move({block: post for block, post in posts.items() if block not in blocks})
    before = placement.terms()
    placement.move({block: posts[block] for block in blocks if block in posts})
    gains = [after - was for after, was in zip(placement.terms(), before, strict=True)]
    if max(gains) <= 0:
        first = planner.first_thoughts.get(blocks[0].id)
        return "move.judged" if first and first is not posts.get(blocks[0]) else "move.least-bad"
    return f"move.{Terms._fields[gains.index(max(gains))]}"
