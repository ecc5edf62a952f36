"""The general order for the next turn, and the length of this one."""

from math import fsum

from gettysburg import referee
from gettysburg.bots import moves, weights
from gettysburg.bots.aims import Aims, hours_to_the_end
from gettysburg.bots.deployment import Deployment, Mover
from gettysburg.bots.judgement import Judge
from gettysburg.rules import orders
from gettysburg.rules.queries.attacking import LEADER_STRENGTH
from gettysburg.rules.state import State
from gettysburg.scenario.bits import mask_of
from gettysburg.scenario.sides import Order

FEW_TOKENS = 3
DECISIVE = 4.0
"""An attack that promises this much is made with the last token."""
STRIKING_DISTANCE = 4
"""Steps from the enemy within which a block can march into range in one phase."""
CLOSING_HOURS = 3
"""What an attacker keeps in hand at the end of the game."""


def prospects(judge: Judge) -> list[float]:
    """The attacks that the blocks could make from where they stand, as far as the tray will pay for them."""
    stands = Deployment(judge).stands.values()
    attacks = judge.prospects(stands, mask_of(stand.post.front for stand in stands))
    return attacks[: referee.half_tray(len(judge.state.army.tray))]


def attack_gain(judge: Judge) -> float:
    """What Attack promises beyond Hold, which draws tokens and cannot be punished (7.2, 8.1)."""
    state, aims, attacks = judge.state, judge.aims, prospects(judge)
    promise = fsum(attacks) + weights.TOKEN * orders.cost(state, Order.HOLD)
    if not attacks:
        return -1.0
    if len(state.army.tray) < FEW_TOKENS and hours_to_the_end(state) > CLOSING_HOURS:
        return promise - DECISIVE
    return promise - weights.WORTH_ATTACKING * (1 if aims.attacking else 3)


def would_withdraw(state: State) -> list[Mover]:
    """The infantry that only Withdraw lets out of an engagement, with the reach that it would give them."""
    army = state.army
    engaged = [b for b in army.blocks if b.place == "map" and moves.is_engaged(state, b)]
    order, army.order = army.order, Order.WITHDRAW
    movers = [moves.withdrawer(state, block) for block in engaged if block.command not in state.scenario.cavalry]
    army.order = order
    return movers


def withdrawal_cost(state: State) -> float:
    extra = orders.cost(state, Order.WITHDRAW) - orders.cost(state, Order.HOLD)
    return weights.WORTH_WITHDRAWING + 2 * weights.TOKEN * extra


def hours(aims: Aims, longest: int) -> int:
    """Time is the defender's friend. An attacker in striking distance takes only what refills his tray (6.4)."""
    state = aims.state
    if not aims.attacking:
        return longest
    army, left = state.armies[aims.side], hours_to_the_end(state)
    leaders = [block for block in army.blocks if block.place == "map" and block.strength == LEADER_STRENGTH]
    distances = sorted(aims.to_go[block.position] for block in leaders)
    near = [b for b in leaders if aims.ground.at(b.position, aims.enemy_steps) <= STRIKING_DISTANCE]
    if not near and left > longest + CLOSING_HOURS:
        return longest
    to_refill = state.scenario.numbers.tray_limit - len(army.tray)
    to_close_up = (distances[len(distances) * 2 // 3] - distances[0]) // referee.BASIC_MARCH - 1 if distances else 0
    return max(1, min(longest, max(to_refill, to_close_up), left - CLOSING_HOURS))
