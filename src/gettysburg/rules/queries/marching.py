"""How far a block can march (10.1 to 10.4)."""

from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import NamedTuple

from gettysburg import referee
from gettysburg.rules.queries.fire import threat
from gettysburg.rules.queries.halting import haltless
from gettysburg.rules.refusals import Why
from gettysburg.rules.state import Block, State, Threat
from gettysburg.scenario.bits import ids_of, mask_of
from gettysburg.scenario.board import Board
from gettysburg.scenario.caching import scenario_cache
from gettysburg.scenario.sides import Order, Side

SHORT_MARCH = 4
"""Steps. Such marches are common, and seldom come near the enemy, so their reach on an empty board is kept."""


class Pace(NamedTuple):
    """A way to march: so many steps, across none of `closed_areas` and by none of `closed_positions`."""

    steps: int
    closed_areas: int
    closed_positions: int


@scenario_cache(maxsize=8)
def steps_across(board: Board) -> dict[int, int]:
    """The areas that take one step to cross, and two (1.4)."""
    return {1: (1 << len(board.areas)) - 1 ^ board.obstructed_mask, 2: board.obstructed_mask}


def flood(board: Board, joining: Iterable[int], closed: int, beyond: Callable[[int], int]) -> list[int]:
    """The areas that marches cross at each step, and never one of `closed` (10.1).

    `joining` gives, for each step, the areas in which a march starts then. `beyond` leads from areas to the next.
    """
    quick, slow = steps_across(board).values()
    crossings, entered, half_crossed = [], 0, 0
    for joined in joining:
        entered = (entered | joined | closed) ^ closed
        closed |= entered
        crossed, half_crossed = entered & quick | half_crossed, entered & slow
        crossings.append(crossed)
        entered = beyond(crossed)
    return crossings


def spread(board: Board, origin: int, pace: Pace) -> list[int]:
    """The positions within 0, 1, 2 ... steps of `origin`."""
    steps, closed_areas, closed = pace
    if closed >> origin & 1:
        return [0]
    border_of, neighbours_of, within = board.border_mask, board.neighbour_mask, [1 << origin]

    def cross(crossed: int) -> int:
        reach, beyond = within[-1], 0
        while crossed:
            area = crossed.bit_length() - 1
            crossed ^= 1 << area
            border = border_of[area]
            reach |= border
            if border & closed:
                for position, neighbour in board.exits[area]:
                    if not closed >> position & 1:
                        beyond |= 1 << neighbour
            else:
                beyond |= neighbours_of[area]
        within.append(reach & ~closed)
        return beyond

    flood(board, [board.areas_mask[origin], *[0] * steps][:steps], closed_areas, cross)
    return within


def _steps(state: State, block: Block) -> tuple[int, int]:
    """Of a plain march, and of a qualified one."""
    clock = state.clock
    hours, second, token = clock.hours - block.hours_gone, block.side is not clock.first, state.phase.march_bonus > 0
    return (
        referee.march_steps(hours=hours, second_player=second, qualified=False, token=token),
        referee.march_steps(hours=hours, second_player=second, qualified=True, token=token),
    )


def too_near(state: State, block: Block, danger: Threat) -> tuple[int, int]:
    """The areas and the positions that a qualified march keeps off (10.2)."""
    side, reading = block.side, state.ruleset.hurrying
    if reading == "at-start":
        return danger.fire, state.lines[side.enemy].held | danger.engaged & 1 << block.position
    if reading == "distant":
        areas, positions = danger.fire | danger.near, danger.engaged | danger.within_two
    else:
        areas, positions = danger.areas, danger.engaged
    for objective in state.objectives:
        if objective.control is not side:
            areas |= 1 << objective.area
            positions |= state.board.border_mask[objective.area]
    return areas, positions


def paces(state: State, block: Block) -> tuple[Pace, Pace]:
    """A plain march (10.1), and a qualified one (10.2)."""
    side, danger = block.side, threat(state, block.side)
    plain, qualified = _steps(state, block)
    return (
        Pace(plain, danger.fire, state.lines[side.enemy].held),
        Pace(qualified, danger.fire, too_near(state, block, danger)[1]),
    )


def march_reach(state: State, block: Block, slower: int = 0) -> int:
    """The positions that a march could get to, whether or not it may end there, were it so many steps `slower`."""
    # This is `spread` of both `paces`. Every position that is closed to a pace borders an area that is closed to it
    # here, so only the areas need be watched, and the closed positions are taken out at the end.
    board, side, origin, danger = state.board, block.side, block.position, threat(state, block.side)
    plain, qualified = _steps(state, block)
    enemy = state.lines[side.enemy].held
    if enemy >> origin & 1:
        return 0
    near_areas, near = too_near(state, block, danger)
    reach = _reach(board, origin, plain - slower, danger.fire)
    reach ^= reach & enemy
    if not near >> origin & 1:
        further = _reach(board, origin, qualified - slower, near_areas)
        reach |= further ^ further & near
    return reach


def _reach(board: Board, origin: int, steps: int, closed: int) -> int:
    """The positions within so many steps, across none of the areas `closed`."""
    if steps <= SHORT_MARCH:
        crossed, reach = _short_march(board, origin, steps)
        if not crossed & closed:
            return reach
    return _march(board, origin, steps, closed)[1]


@scenario_cache(maxsize=8192)
def _short_march(board: Board, origin: int, steps: int) -> tuple[int, int]:
    return _march(board, origin, steps, 0)


@scenario_cache(maxsize=256)
def _march(board: Board, origin: int, steps: int, closed: int) -> tuple[int, int]:
    """The areas that a march can cross, and the positions that it can reach. It is asked to plan it, and to make it."""
    crossing, areas, bit = board.crossing_mask, len(board.areas), board.area_bit
    every_area, gathered = (1 << areas) - 1, 0

    def cross(crossed: int) -> int:
        nonlocal gathered
        while crossed:
            area = crossed.bit_length() - 1
            crossed ^= bit[area]
            gathered |= crossing[area]
        return gathered & every_area

    crossings = flood(board, [board.areas_mask[origin], *[0] * steps][:steps], closed, cross)
    return sum(crossings), gathered >> areas | 1 << origin


def pinning(state: State, side: Side, enemy_order: Order | None = None) -> int:
    """The positions that hold back a side's last block, or all (10.4), were the enemy's order `enemy_order`."""
    order = enemy_order or state.armies[side.enemy].order
    return threat(state, side).engaged if state.ruleset.pins(order) else 0


def pinned(state: State, side: Side) -> int:
    """The positions whose blocks cannot march off (10.4)."""
    if not (pins := pinning(state, side)) or state.ruleset.pinning != "last-block":
        return pins
    stacks, (first, second) = state.lines[side].stacks, state.lines[side].facing
    return mask_of([p for p in ids_of(pins & (first | second)) if len(stacks[p]) == 1])


def free_to_leave(state: State, side: Side, blocks: list[Block]) -> list[Block]:
    """Those of a side's blocks that are not pinned, and have somewhere to march to."""
    board, fire, stuck = state.board, threat(state, side).fire, pinned(state, side)
    bars = haltless(state, side)
    halts, areas_of, border_of = (1 << len(board.positions)) - 1 ^ bars, board.areas_of, board.border_mask
    free = []
    for block in blocks:
        position = block.position
        if stuck and stuck >> position & 1:
            continue
        # Nearly every block can cross one of its own two areas, which spares the search.
        for area in areas_of[position]:
            if not fire >> area & 1 and (border_of[area] ^ 1 << position) & halts:
                free.append(block)
                break
        else:
            if board.areas_mask[position] & ~fire and march_reach(state, block) & halts & ~(1 << position):
                free.append(block)
    return free


def why_out_of_reach(state: State, block: Block, position: int) -> Why:
    """Lift the march's limits one by one, and name the first whose lifting would let it through."""
    plain, qualified = paces(state, block)
    lifted = (
        (Why.CROSSES_FIRE, plain._replace(closed_areas=0)),
        (Why.TOO_CLOSE_TO_HURRY, plain._replace(steps=qualified.steps)),
        (Why.CROSSES_FIRE, Pace(qualified.steps, 0, plain.closed_positions)),
        (Why.ENEMY_IN_THE_WAY, Pace(qualified.steps, 0, 0)),
    )
    for why, pace in lifted:
        if spread(state.board, block.position, pace)[-1] >> position & 1:
            return why
    return Why.MARCH_TOO_FAR


def march_routes(state: State, block: Block) -> dict[int, list[int]]:
    """For each position in reach, a shortest lawful route to it."""
    routes: dict[int, list[int]] = {}
    for pace in paces(state, block):
        routes = _routes(state.board, block.position, pace) | routes
    return routes


def _routes(board: Board, origin: int, pace: Pace) -> dict[int, list[int]]:
    within = spread(board, origin, pace)
    unrouted = [0, *(reach & ~nearer for nearer, reach in pairwise(within))]
    routes, by_steps = {origin: [origin]}, [[origin], *([] for _ in within[1:])]
    # The first to cross an area routes all of its border, so no area is crossed twice.
    crossed = set(ids_of(pace.closed_areas))
    for steps, starts in enumerate(by_steps[:-1]):
        for start in starts:
            for area in board.areas_of[start]:
                if area not in crossed and (total := steps + 1 + board.areas[area].obstructed) < len(within):
                    crossed.add(area)
                    for position in ids_of(unrouted[total] & board.border_mask[area]):
                        routes[position] = [*routes[start], position]
                        by_steps[total].append(position)
                    unrouted[total] &= ~board.border_mask[area]
    return routes
