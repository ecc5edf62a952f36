"""Where a block can withdraw or retreat to (7.4 to 7.6)."""

from collections.abc import Iterator
from typing import NamedTuple

from gettysburg import referee
from gettysburg.rules.queries.fire import enemy_objectives, threat
from gettysburg.rules.queries.standing import barred, no_room
from gettysburg.rules.refusals import Why
from gettysburg.rules.state import Block, State
from gettysburg.scenario.sides import Order


class Path(NamedTuple):
    positions: tuple[int, ...]
    """From where the block stands to where it would end."""
    areas: tuple[int, ...]


LIMITS = (Why.TOWARD_ENEMY, Why.PASSES_ENEMY, Why.REAR_FIRST)


def must_withdraw(block: Block) -> bool:
    return block.stance in ("beaten", "repulsed")


def paths(state: State, block: Block, limits: tuple[Why, ...] = LIMITS) -> Iterator[Path]:
    """Every path of a withdrawal, shortest first, whether or not there is room at its end."""
    board, side, origin = state.board, block.side, block.position
    enemy = state.lines[side.enemy].held
    wary = Why.TOWARD_ENEMY in limits and not must_withdraw(block)
    closed_areas = threat(state, side).bordered if Why.PASSES_ENEMY in limits else 0
    closed = enemy | 1 << origin | (enemy_objectives(state, side) if wary else 0)
    first = [board.across(origin, block.front)] + ([] if Why.REAR_FIRST in limits else [block.front])
    open_paths = [Path((origin,), (area,)) for area in first]
    for _ in range(referee.withdrawal_steps(state.armies[side].order is Order.WITHDRAW)):
        longer = []
        for positions, areas in open_paths:
            distance = board.steps_to_nearest(positions[-1], enemy) if wary else 0
            for position, beyond in board.exits[areas[-1]]:
                if closed >> position & 1 or position in positions:
                    continue
                if wary and board.steps_to_nearest(position, enemy) < distance:
                    continue
                yield Path((*positions, position), areas)
                if beyond not in areas and not closed_areas >> beyond & 1:
                    longer.append(Path((*positions, position), (*areas, beyond)))
        open_paths = longer


def can_withdraw(state: State, block: Block) -> bool:
    bars = barred(no_room(state, block.side))
    return any(not bars >> path.positions[-1] & 1 for path in paths(state, block))


def why_out_of_reach(state: State, block: Block, position: int) -> Why:
    """Lift the limits of 7.6 one after another, and name the one that lets the block through."""
    for lifted, why in enumerate(LIMITS, start=1):
        if any(path.positions[-1] == position for path in paths(state, block, LIMITS[lifted:])):
            return why
    return Why.WITHDRAWAL_TOO_FAR


def is_adjacent_to_enemy(state: State, block: Block, position: int) -> bool:
    return bool(threat(state, block.side).adjacent >> position & 1)
