"""The general order for the next turn, and the length of this one."""

from math import fsum

from gettysburg import referee
from gettysburg.bots import reach, weights
from gettysburg.bots.aims import Aims, phases_lacking
from gettysburg.bots.deployment import Deployment
from gettysburg.bots.judgement import Judge
from gettysburg.bots.situation import Situation
from gettysburg.rules.actions import Action
from gettysburg.rules.orders import cost
from gettysburg.rules.queries.attacking import LEADER_STRENGTH
from gettysburg.rules.queries.fire import is_engaged
from gettysburg.rules.state import Block
from gettysburg.scenario.bits import mask_of
from gettysburg.scenario.sides import Order, Side

CLOSING_HOURS = 3
"""What an attacker keeps in hand before the dusk that decides the game."""


def general_order(situation: Situation, options: list[Action]) -> Action:
    """Each order is weighed against Hold."""

    def gain(action: Action) -> float:
        if action.name == Order.ATTACK:
            return attack_gain(situation.judge)
        return withdrawal_gain(situation) if action.name == Order.WITHDRAW else 0.0

    return max(options, key=gain)


def leaders(aims: Aims) -> list[Block]:
    blocks = aims.state.armies[aims.side].blocks
    return [block for block in blocks if block.place == "map" and block.strength == LEADER_STRENGTH]


def in_striking_distance(aims: Aims) -> bool:
    return any(aims.ground.at(b.position, aims.enemy_steps) <= weights.STRIKING_DISTANCE for b in leaders(aims))


def attack_gain(judge: Judge) -> float:
    """Attack draws no tokens (7.2), and is punished if no attack follows (8.1)."""
    state, aims, tray = judge.state, judge.aims, len(judge.state.army.tray)
    stands = Deployment(judge).stands.values()
    attacks = judge.prospects(stands, mask_of(stand.post.front for stand in stands))[: referee.half_tray(tray)]
    promise = fsum(attacks) + weights.TOKEN * cost(state, Order.HOLD)
    # For a side that is running out of time, one-hour turns (6.3) give the most phases.
    pressed = aims.attacking and aims.hours_to_decision() <= 2 * CLOSING_HOURS
    if pressed and (attacks or (aims.side is state.clock.next_first and in_striking_distance(aims))):
        return promise + weights.WORTH_ATTACKING
    if not attacks:
        return -weights.WORTH_ATTACKING
    if tray < weights.FEW_TOKENS:
        return promise - weights.DECISIVE
    risk = 0.0 if judge.foresight.under_attack else weights.IDLE_RISK * tray / len(attacks)
    return promise - risk - (weights.WORTH_ATTACKING if aims.attacking else weights.WORTH_COUNTERING)


def withdrawal_gain(situation: Situation) -> float:
    """How much better engaged infantry could stand next turn under Withdraw than if it is pinned (10.4)."""
    state, side = situation.state, situation.side
    price = weights.WORTH_WITHDRAWING + 2 * weights.TOKEN * (cost(state, Order.WITHDRAW) - cost(state, Order.HOLD))
    price += weights.SECOND_PLAYER if side is not state.clock.next_first else 0
    now = Deployment(situation.judge).verdict()
    if situation.aims.attacking or -now.safety - now.progress < price:
        return -price
    army, enemy = state.army, state.armies[side.enemy]
    on_foot = [block for block in army.blocks if block.place == "map" and block.command not in state.scenario.cavalry]
    engaged = [block for block in on_foot if is_engaged(state, side, block.position)]
    declared = army.order, enemy.order
    army.order, enemy.order = Order.WITHDRAW, Order.ATTACK
    pinned, free = [reach.marcher(state, b) for b in engaged], [reach.withdrawer(state, b) for b in engaged]
    army.order, enemy.order = declared
    return situation.deploy(free).score() - situation.deploy(pinned).score() - price


def duration(situation: Situation, options: list[Action]) -> Action:
    """Time is the defender's friend. An attacker in striking distance takes only what he needs to be ready (6.4)."""
    state, aims, longest = situation.state, situation.aims, len(options)
    spare = aims.hours_to_decision() - CLOSING_HOURS
    if not aims.attacking and aims.side is Side.CONFEDERATE:
        # Each turn that they leave before dusk is another Union phase (13.1).
        in_time = aims.hours_to_decision() - phases_lacking(state) + 1
        if 0 < in_time < longest and state.clock.day < state.scenario.days[-1].number:
            return options[in_time - 1]
    if not aims.attacking or (spare > longest and not in_striking_distance(aims)):
        return options[-1]
    distances = sorted(aims.to_go[block.position] for block in leaders(aims)) or [0]
    to_close_up = (distances[len(distances) * 2 // 3] - distances[0]) // referee.BASIC_MARCH - 1
    to_refill = state.scenario.numbers.tray_limit - len(state.armies[aims.side].tray)
    needed = max(weights.LEAST_HOURS, to_refill, to_close_up)
    # An hour saved is not worth being bound to Attack.
    return options[max(1, min(longest if needed + 1 >= longest else needed, spare)) - 1]
