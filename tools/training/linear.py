"""What the network is measured against: the logistic regression that judged positions in version 0.1.

Its features are told from the Confederates' side, and each is scaled to about 1.
"""

from math import fsum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gettysburg.bots.chances.armies import FULL, IN_PLAY, Features, strength, worth
from gettysburg.bots.chances.features import attacker_in
from gettysburg.bots.chances.network import chance_of
from gettysburg.bots.evaluation import tray
from gettysburg.bots.evaluation.tables import tables_of
from gettysburg.bots.evaluation.timing import certain_winner, confederates_ahead, hours_to_decision, phases_lacking
from gettysburg.rules.queries.attacking import LEADER_STRENGTH
from gettysburg.rules.queries.fire import fields_of_fire, threat
from gettysburg.rules.state import State
from gettysburg.scenario.sides import Order, Side

Array = NDArray[np.float32]

SIDES = (Side.CONFEDERATE, Side.UNION)
CONTROL = 0.4
"""What control adds to the grip on an objective, in ranking them."""
MARCH_SEEN = 6
"""Steps within which an open way to an objective counts."""


class Linear(NamedTuple):
    coefficients: Array

    def chance(self, state: State, side: Side) -> float:
        if winner := certain_winner(state):
            return float(winner is side)
        attacker, odds = attacker_in(state), round(float(row(state) @ self.coefficients.astype(float)), 4)
        chance = chance_of(odds if attacker is Side.CONFEDERATE else -odds)
        return chance if side is attacker else 1 - chance


def row(state: State) -> Array:
    """A feature has four columns: at any time, as the deciding dusk comes, and both by who is ahead."""
    late, ahead = 4 / (4 + hours_to_decision(state)), 1 if confederates_ahead(state) else -1
    return np.outer(list(_features(state).values()), [1, late, ahead, late * ahead]).astype(np.float32).ravel()


def _features(state: State) -> Features:
    clock, hours = state.clock, hours_to_decision(state)
    found = {
        "even": 1.0,
        "phases lacking": phases_lacking(state) if confederates_ahead(state) else 0,
        "hours": hours / 40,
        "last turn": not hours,
        "strength": _lead(*(strength(state, side) for side in SIDES)),
        "leaders": _lead(*(_leaders(state, side) for side in SIDES)),
        "on the map": _lead(*(sum(map(len, state.lines[side].stacks.values())) for side in SIDES)),
        "blocks": sum(block.place == "map" for block in state.blocks.values()) / 30,
        "first player": clock.next_first is Side.CONFEDERATE,
        "phasing": state.phase.side is Side.CONFEDERATE,
        "night": clock.night,
    }
    for side in SIDES:
        found |= {f"{side} {name}": size for name, size in _army(state, side).items()}
    return found | _objectives(state)


def _lead(confederate: float, union: float) -> float:
    return (confederate - union) / (confederate + union + 4)


def _leaders(state: State, side: Side) -> int:
    return sum(block.strength == LEADER_STRENGTH and block.place in IN_PLAY for block in state.armies[side].blocks)


def _army(state: State, side: Side) -> Features:
    army, stacks = state.armies[side], state.lines[side].stacks
    tables, danger, attacking = tables_of(state.scenario), threat(state, side), army.order is Order.ATTACK
    posts = [tables.post(position, stack[0].front) for position, stack in stacks.items()]
    return {
        "tray": min(len(army.tray), state.ruleset.tray_limit) / 8,
        "battery": tray.battery(state, side) / 3,
        "tokens left": (len(army.pool) + len(army.returned) + len(army.tray) + len(army.used)) / 30,
        "attack": attacking,
        "attack now": attacking and side is state.phase.side,
        "beaten": sum(block.stance == "beaten" for block in army.blocks) / 2,
        "turned": sum(len(stacks[post.position]) for post in posts if danger.bordered >> post.rear & 1) / 3,
        "ridges": sum(post.ridge + post.steep for post in posts if danger.engaged & post.bit) / 6,
        "field works": sum(tables.post(each.position, each.front) in posts for each in state.works) / 3,
    }


def _objectives(state: State) -> Features:
    """The one that tips the game, and those next easier and next harder for the Confederates."""
    tips = state.scenario.victory.objectives - 1
    near = {each: [_near(state, side, each.area, 4) for side in SIDES] for each in state.objectives}
    grips = {each: (ours - theirs) / (ours + theirs + 1) for each, (ours, theirs) in near.items()}
    ranked = sorted(grips, key=lambda each: -grips[each] - (CONTROL if each.control is SIDES[0] else -CONTROL))
    between = state.board.borders_between[ranked[tips].area]
    found: Features = {"spread": sum(between[each.area] for each in ranked) / 8}
    for name, rank in (("easier", tips - 1), ("tipping", tips), ("harder", tips + 1)):
        present = 0 <= rank < len(ranked)
        found[f"{name} grip"] = grips[ranked[rank]] if present else 0
        found[f"{name} taken"] = present and ranked[rank].control is Side.CONFEDERATE
    for side in SIDES:
        entries = [between[each.area] for each in state.board.entries.values() if each.side is side]
        found[f"{side} entries"] = min(entries, default=0) / 8
        found |= {f"{side} {name}": size for name, size in _presence(state, side, ranked[tips].area).items()}
    return found


def _near(state: State, side: Side, area: int, spread: int) -> float:
    """A side's strength, where a block counts less the further it is from an area."""
    tables, between, stacks = tables_of(state.scenario), state.board.borders_between[area], state.lines[side].stacks
    shares = {position: spread / (spread + tables.at(position, between) ** 2) for position in stacks}
    return fsum(worth(state, block) * shares[position] for position in stacks for block in stacks[position]) / FULL


def _presence(state: State, side: Side, tipping: int) -> Features:
    """At the objective that tips the game, and on the way to any that the enemy controls."""
    board, tables = state.board, tables_of(state.scenario)
    guards = sum((fire | board.areas_mask[p]) >> tipping & 1 for p, fire in fields_of_fire(state, side).items())
    danger, start = threat(state, side), tables.areas(state.lines[side].held)
    crossings = [start, *tables.crossings(start, MARCH_SEEN, danger.fire)]
    way, open_way = 0.0, 0.0
    for each in state.objectives:
        if each.control is not side:
            around = [1 << each.area] + [board.neighbour_mask[each.area]] * MARCH_SEEN
            nearness = max((2 / (2 + steps) for steps, c in enumerate(crossings) if c & around[steps]), default=0.0)
            way = max(way, nearness)
            open_way = open_way if danger.areas >> each.area & 1 else max(open_way, nearness)
    return {
        "close": _near(state, side, tipping, 1) / 4,
        "guards": guards / (guards + 1),
        "way": way,
        "open way": open_way,
        "open way now": open_way if side is state.phase.side else 0,
    }
