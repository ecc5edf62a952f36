"""Where a block can withdraw or retreat to (7.4 to 7.6)."""

from collections.abc import Iterator

from gettysburg import referee
from gettysburg.rules.queries.fire import enemy_objectives, threat
from gettysburg.rules.queries.halting import crowded
from gettysburg.rules.refusals import Why
from gettysburg.rules.state import Block, State
from gettysburg.scenario.bits import ids_of
from gettysburg.scenario.board import FAR, Board
from gettysburg.scenario.sides import Order, Side

Path = tuple[tuple[int, ...], tuple[int, ...]]
"""The positions, from where the block stands to where it would end, and the areas that it crosses."""

LIMITS = (Why.TOWARD_ENEMY, Why.PASSES_ENEMY, Why.REAR_FIRST)


def must_withdraw(block: Block) -> bool:
    return block.stance in ("beaten", "repulsed")


def in_contact(state: State, side: Side) -> int:
    """The positions that are next to the enemy, for a voluntary withdrawal (7.5)."""
    danger = threat(state, side)
    return danger.engaged if state.ruleset.withdrawal_range == "engaged" else danger.adjacent


def paths(state: State, block: Block, limits: tuple[Why, ...] = LIMITS) -> Iterator[Path]:
    """Every path of a withdrawal, shortest first, whether or not there is room at its end."""
    board, side, origin = state.board, block.side, block.position
    enemy = state.lines[side.enemy].held
    wary = Why.TOWARD_ENEMY in limits and not must_withdraw(block)
    closed_areas = threat(state, side).bordered if Why.PASSES_ENEMY in limits else 0
    closed = enemy | 1 << origin | (enemy_objectives(state, side) if wary else 0)
    first = [board.across(origin, block.front)] + ([] if Why.REAR_FIRST in limits else [block.front])
    open_paths: list[Path] = [((origin,), (area,)) for area in first]
    nearer: dict[int, int] = {}
    for left in reversed(range(referee.withdrawal_steps(state.armies[side].order is Order.WITHDRAW))):
        longer: list[Path] = []
        for positions, areas in open_paths:
            here = positions[-1]
            if here not in nearer:
                nearer[here] = _nearer(board, here, enemy) if wary else 0
            shut = closed | nearer[here]
            for position, beyond in board.exits[areas[-1]]:
                if shut >> position & 1 or position in positions:
                    continue
                passed = (*positions, position)
                yield passed, areas
                if left and beyond not in areas and not closed_areas >> beyond & 1:
                    longer.append((passed, (*areas, beyond)))
        open_paths = longer


def _nearer(board: Board, position: int, enemy: int) -> int:
    """Among the positions one step on, those that lie nearer to the nearest enemy."""
    steps = board.steps_to_nearest(position, enemy)
    if steps in (0, FAR):
        return 0
    nearer = 0
    for each in ids_of(board.rings_from(position)[steps] & enemy):
        nearer |= board.rings_from(each)[steps - 1]
    return nearer


def can_withdraw(state: State, block: Block) -> bool:
    bars = crowded(state, block.side)
    return any(not bars >> positions[-1] & 1 for positions, _ in paths(state, block))


def why_out_of_reach(state: State, block: Block, position: int) -> Why:
    """Lift the limits of 7.6 one after another, and name the one that lets the block through."""
    for lifted, why in enumerate(LIMITS, start=1):
        if any(positions[-1] == position for positions, _ in paths(state, block, LIMITS[lifted:])):
            return why
    return Why.WITHDRAWAL_TOO_FAR


def is_adjacent_to_enemy(state: State, block: Block, position: int) -> bool:
    return bool(threat(state, block.side).adjacent >> position & 1)
