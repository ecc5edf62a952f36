"""The general order for the next turn, and the length of this one."""

from math import fsum

from gettysburg import referee
from gettysburg.bots.evaluation.goals import Goals
from gettysburg.bots.evaluation.timing import phases_lacking
from gettysburg.bots.planning import assaults, reach
from gettysburg.bots.planning.context import Context
from gettysburg.bots.planning.placement import Placement
from gettysburg.rules import machine
from gettysburg.rules.actions import Action, Verb
from gettysburg.rules.orders import cost
from gettysburg.rules.queries.attacking import LEADER_STRENGTH
from gettysburg.rules.queries.withdrawing import in_contact
from gettysburg.rules.state import Block, Phase
from gettysburg.rules.steps import Step
from gettysburg.scenario.sides import Order, Side

CLOSING_HOURS = 3
"""What an attacker keeps in hand before the dusk that decides the game."""
STRIKING_DISTANCE = 4
"""Steps from the enemy within which a block can march into range in one phase."""


def wants_first_move(context: Context) -> bool:
    """Objectives move at a turn's end (11.2), and only a Union that then plays first can follow them with guards."""
    return context.budget.confirms_orders and context.goals.coming_up and context.side is not context.state.clock.first


def general_order(context: Context, options: list[Action]) -> Action:
    """Each order is weighed against Hold."""
    if wants_first_move(context):
        return Action(Verb.ORDER, Order.WITHDRAW.value)
    placement = Placement(context.evaluator)

    def gain(action: Action) -> float:
        if action.name == Order.ATTACK:
            return attack_gain(context, placement)
        return withdrawal_gain(context, placement) if action.name == Order.WITHDRAW else 0.0

    return max(options, key=gain)


def leaders(goals: Goals) -> list[Block]:
    blocks = goals.state.armies[goals.side].blocks
    return [block for block in blocks if block.place == "map" and block.strength == LEADER_STRENGTH]


def in_striking_distance(goals: Goals) -> bool:
    return any(goals.tables.at(block.position, goals.enemy_steps) <= STRIKING_DISTANCE for block in leaders(goals))


def attack_gain(context: Context, placement: Placement) -> float:
    """Attack draws no tokens (7.2), and is punished if no attack follows (8.1)."""
    evaluator = placement.evaluator
    state, goals, weights = evaluator.state, evaluator.goals, evaluator.weights
    tray = len(state.armies[goals.side].tray)
    attacks = evaluator.attacks(placement.formation())[: referee.half_tray(tray)]
    promise = fsum(attacks) + weights.token * cost(state, Order.HOLD)
    # For a side that is running out of time, one-hour turns (6.3) give the most phases.
    if goals.attacking and goals.hours <= CLOSING_HOURS:
        return promise + weights.worth_attacking if attacks and next_attack(context) else -weights.worth_attacking
    if not attacks:
        return -weights.worth_attacking
    gain = promise - weights.worth_attacking - weights.empty_tray * (state.ruleset.tray_limit - tray)
    return gain if gain <= 0 or not context.budget.confirms_orders or next_attack(context) else -gain


def next_attack(context: Context) -> assaults.Assault | None:
    """The attack that would be made, with real tokens, if the enemy stood still."""
    state = context.state.copy()
    state.phase, state.step = Phase(context.side), Step.ATTACKS
    state.army.order = Order.ATTACK
    for block in state.army.blocks:
        block.move = "none"
    next_turn = Context(state, context.profile, context.rng)
    return assaults.worth_making(next_turn, assaults.ranked(next_turn, machine.legal_actions(state)))


def withdrawal_gain(context: Context, placement: Placement) -> float:
    """How much better engaged infantry could stand next turn under Withdraw than if it is pinned (10.4)."""
    state, side, weights = context.state, context.side, context.goals.weights
    price = weights.worth_withdrawing + 2 * weights.token * (cost(state, Order.WITHDRAW) - cost(state, Order.HOLD))
    if context.goals.attacking or not context.budget.confirms_orders or -placement.terms().safety < price:
        return -price
    next_turn = state.copy()
    next_turn.armies[side].order, next_turn.armies[side.enemy].order = Order.WITHDRAW, Order.ATTACK
    engaged = [b for b in placement.posts if in_contact(state, side) >> b.position & 1]
    on_foot = [block for block in engaged if block.command not in state.scenario.elusive]
    free, pinned = (
        Placement(context.evaluator, [mover(next_turn, next_turn.blocks[b.id])._replace(block=b) for b in on_foot])
        .improve(context.profile.search.rollout_policy, context.rng)
        .score()
        for mover in (reach.withdrawer, reach.marcher)
    )
    return free - pinned - price


def duration(context: Context, options: list[Action]) -> Action:
    """Time is the defender's friend. An attacker in striking distance takes only what he needs to be ready (6.4)."""
    state, goals, longest = context.state, context.goals, len(options)
    spare = goals.hours - CLOSING_HOURS
    if not goals.attacking and goals.side is Side.CONFEDERATE:
        # Each turn that they leave before dusk is another Union phase (13.1).
        in_time = goals.hours - phases_lacking(state) + 1
        if 0 < in_time < longest and state.clock.day < state.scenario.days[-1].number:
            return options[in_time - 1]
    if not goals.attacking or (spare > longest and not in_striking_distance(goals)):
        return options[-1]
    # A short turn binds him to Attack, so with time in hand he takes one only if he has an attack in view.
    if spare > 2 * longest and not context.evaluator.attacks(Placement(context.evaluator).formation()):
        return options[-1]
    distances = sorted(context.deployment.sector(block).to_go(block.position) for block in leaders(goals)) or [0]
    to_close_up = int(distances[len(distances) * 2 // 3] - distances[0]) // referee.BASIC_MARCH - 1
    to_refill = state.ruleset.tray_limit - len(state.armies[goals.side].tray)
    needed = max(1, to_refill, to_close_up)
    # An hour saved is not worth being bound to Attack.
    return options[max(1, min(longest if needed + 1 >= longest else needed, spare)) - 1]
