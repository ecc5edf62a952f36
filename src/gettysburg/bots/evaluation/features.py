"""The facts of a position from which the chance of winning is read. Each is scaled to about 1."""

from math import fsum

from gettysburg.bots.evaluation import tray
from gettysburg.bots.evaluation.tables import tables_of
from gettysburg.bots.evaluation.timing import confederates_ahead, hours_to_decision, phases_lacking
from gettysburg.rules.queries.attacking import LEADER_STRENGTH
from gettysburg.rules.queries.fire import fields_of_fire, threat
from gettysburg.rules.queries.marching import flood
from gettysburg.rules.state import Block, Objective, State
from gettysburg.scenario.sides import Order, Side

Features = dict[str, float]

ATTACKER_FIRST = (Side.CONFEDERATE, Side.UNION)
IN_PLAY = ("map", "waiting", "coming", "unplaced")
CONTROL = 0.4
"""What control adds to the grip on an objective, in ranking them."""
MARCH_SEEN = 6
"""Steps within which an open way to an objective counts."""


def stages(state: State) -> tuple[float, float, float, float]:
    """A feature has four coefficients: at any time, as the deciding dusk comes, and both by who is ahead."""
    late, ahead = 4 / (4 + hours_to_decision(state)), 1.0 if confederates_ahead(state) else -1.0
    return 1.0, late, ahead, late * ahead


def features(state: State) -> Features:
    ahead, clock, hours = confederates_ahead(state), state.clock, hours_to_decision(state)
    found = {
        "even": 1.0,
        "phases lacking": phases_lacking(state) if ahead else 0,
        "hours": hours / 40,
        "last turn": not hours,
        "strength": _lead(*(strength(state, side) for side in ATTACKER_FIRST)),
        "leaders": _lead(*(_leaders(state, side) for side in ATTACKER_FIRST)),
        "on the map": _lead(*(sum(map(len, state.lines[side].stacks.values())) for side in ATTACKER_FIRST)),
        "blocks": sum(block.place == "map" for block in state.blocks.values()) / 30,
        "first player": clock.next_first is Side.CONFEDERATE,
        "phasing": state.phase.side is Side.CONFEDERATE,
        "night": clock.night,
    }
    for side in ATTACKER_FIRST:
        found |= {f"{side} {name}": size for name, size in _army(state, side).items()}
    return found | _objectives(state)


def worth(state: State, block: Block) -> float:
    if block.command in state.scenario.cavalry:
        return 0.4
    return 0.05 + 0.3 * block.strength if block.reduced else 1.0


def strength(state: State, side: Side) -> float:
    army = state.armies[side]
    return fsum([worth(state, block) for block in army.blocks if block.place in IN_PLAY]) - army.to_forgo


def _lead(confederate: float, union: float) -> float:
    return (confederate - union) / (max(0, confederate + union) + 4)


def _leaders(state: State, side: Side) -> int:
    return sum(block.strength == LEADER_STRENGTH and block.place in IN_PLAY for block in state.armies[side].blocks)


def _army(state: State, side: Side) -> Features:
    army, tables, danger, stacks = (
        state.armies[side],
        tables_of(state.scenario),
        threat(state, side),
        state.lines[side].stacks,
    )
    posts = [tables.post(position, stack[0].front) for position, stack in stacks.items()]
    attacking = army.order is Order.ATTACK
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
    board, tips = state.board, state.scenario.victory.objectives - 1
    near = {each: [_near(state, side, each.area) for side in ATTACKER_FIRST] for each in state.objectives}
    grips = {each: (ours - theirs) / (ours + theirs + 1) for each, (ours, theirs) in near.items()}
    ranked = sorted(grips, key=lambda each: -grips[each] - (CONTROL if each.control is ATTACKER_FIRST[0] else -CONTROL))
    tipping = ranked[tips]
    found: Features = {"spread": fsum(board.borders_between[tipping.area][each.area] for each in ranked) / 8}
    for name, rank in (("easier", tips - 1), ("tipping", tips), ("harder", tips + 1)):
        present = 0 <= rank < len(ranked)
        found[f"{name} grip"] = grips[ranked[rank]] if present else 0
        found[f"{name} taken"] = present and ranked[rank].control is Side.CONFEDERATE
    for side in ATTACKER_FIRST:
        entries = [
            board.borders_between[tipping.area][each.area] for each in board.entries.values() if each.side is side
        ]
        found[f"{side} entries"] = min(entries, default=0) / 8
        found |= {f"{side} {name}": size for name, size in _presence(state, side, tipping).items()}
    return found


def _near(state: State, side: Side, area: int) -> float:
    tables, between, total = tables_of(state.scenario), state.board.borders_between[area], 0.0
    for position, stack in state.lines[side].stacks.items():
        away = tables.at(position, between)
        for block in stack:
            total += worth(state, block) * 4 / (4 + away * away)
    return total


def _presence(state: State, side: Side, tipping: Objective) -> Features:
    """At the objective that tips the game, and on the way to any that the enemy controls."""
    board, tables, stacks, area = state.board, tables_of(state.scenario), state.lines[side].stacks, tipping.area
    away = {position: tables.at(position, board.borders_between[area]) for position in stacks}
    guards = sum((fire | board.areas_mask[p]) >> area & 1 for p, fire in fields_of_fire(state, side).items())
    danger, start = threat(state, side), tables.areas(state.lines[side].held)
    crossings = [start, *flood(board, [start, *[0] * (MARCH_SEEN - 1)], danger.fire, tables.neighbours)]
    way, open_way = 0.0, 0.0
    for each in state.objectives:
        if each.control is not side:
            around = [1 << each.area] + [board.neighbour_mask[each.area]] * MARCH_SEEN
            nearness = max((2 / (2 + steps) for steps, c in enumerate(crossings) if c & around[steps]), default=0.0)
            way = max(way, nearness)
            open_way = open_way if (danger.fire | danger.bordered) >> each.area & 1 else max(open_way, nearness)
    return {
        "close": fsum([worth(state, b) / (1 + away[p] * away[p]) for p in stacks for b in stacks[p]]) / 4,
        "guards": guards / (guards + 1),
        "way": way,
        "open way": open_way,
        "open way now": open_way if side is state.phase.side else 0,
    }
