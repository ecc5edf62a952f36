"""What an army has: its blocks and its tokens."""

from math import fsum

from gettysburg.bots.evaluation import tray
from gettysburg.rules.queries.attacking import LEADER_STRENGTH
from gettysburg.rules.state import Block, State
from gettysburg.scenario.model import MARCH
from gettysburg.scenario.sides import Order, Side

Features = dict[str, float]

IN_PLAY = ("map", "waiting", "coming", "unplaced")
FULL = 20
"""What a full block of infantry is worth. Whole numbers add up alike in any order."""
SOON = 4
"""Hours within which an arrival counts."""


def worth(state: State, block: Block) -> int:
    if block.command in state.scenario.cavalry:
        return 8
    return 1 + 6 * block.strength if block.reduced else FULL


def strength(state: State, side: Side) -> float:
    """In full blocks, with those that are still to come."""
    army = state.armies[side]
    return max(0, sum([worth(state, block) for block in army.blocks if block.place in IN_PLAY]) / FULL - army.to_forgo)


def share(size: float, half: float) -> float:
    """Any size as a number from 0 to 1, so that no board takes the network far from what it knows."""
    return size / (size + half)


def lead(ours: float, theirs: float) -> float:
    return (ours - theirs) / (ours + theirs + 2)


def block_features(state: State, side: Side) -> Features:
    army, cavalry = state.armies[side], state.scenario.cavalry
    blocks = [block for block in army.blocks if block.place in IN_PLAY]
    places, leaders = [block.place for block in blocks], [b for b in blocks if b.strength == LEADER_STRENGTH]
    return {
        "full": share(sum([not block.reduced for block in leaders]), 8),
        "weak": share(len(blocks) - len(leaders), 4),
        "cavalry": share(sum([block.command in cavalry for block in blocks]), 2),
        "iron": any(block.iron for block in leaders),
        "beaten": share(sum([block.stance == "beaten" for block in blocks]), 2),
        "waiting": share(places.count("waiting"), 2),
        "coming": share(places.count("coming"), 8),
        "due soon": share(_due_soon(state, side), 1),
        "attack": army.order is Order.ATTACK,
        "withdraw": army.order is Order.WITHDRAW,
    }


def token_features(state: State, side: Side, firepower: int) -> Features:
    army, kinds, limit = state.armies[side], state.scenario.tokens, state.ruleset.tray_limit
    piles = (army.tray, army.pool, army.returned)
    in_tray, in_pool, returned = (sum([kinds[token].strength for token in pile]) for pile in piles)
    return {
        "tray": min(len(army.tray), limit) / limit,
        "tray's guns": share(in_tray, 10),
        "firepower": share(firepower, 12),
        "battery": tray.battery_of(firepower) / 3,
        "march token": MARCH in army.tray,
        "pool": share(len(army.pool), 8),
        "pool's guns": share(in_pool, 20),
        "returned": share(len(army.returned), 12),
        "tokens": share(sum(map(len, piles)), 24),
        "guns": share(in_tray + in_pool + returned, 40),
        "field works to come": share(sum([pile.count(MARCH) for pile in piles]), 6),
    }


def _due_soon(state: State, side: Side) -> float:
    """The commands that the bands lead one to expect."""
    clock, army, due = state.clock, state.armies[side], []
    for band in state.scenario.forces[side].bands:
        if band.day == clock.day and band.start < clock.hour + SOON and clock.hour < band.end:
            come = sum([each.day == band.day and band.start <= each.hour < band.end for each in army.arrivals])
            due.append(max(0, band.count - come) * min(1, (clock.hour + SOON - band.start) / (band.end - band.start)))
    return fsum(due)
