"""Fields of fire (rule 2)."""

from gettysburg.rules.state import State, Threat
from gettysburg.scenario.bits import ids_of
from gettysburg.scenario.board import Board
from gettysburg.scenario.sides import Side


def occupied(state: State) -> int:
    return state.lines[Side.UNION].held | state.lines[Side.CONFEDERATE].held


def fire_from(board: Board, position: int, front: int, blocks: int) -> int:
    """The areas that a block would cover (2.1), when `blocks` are the positions that cut its sight (2.2)."""
    fire = 1 << front
    for through, area in board.sightlines[position][front]:
        if not blocks >> through & 1:
            fire |= 1 << area
    return fire


def field_of_fire(state: State, side: Side, position: int) -> int:
    """The areas covered by the blocks that hold a position."""
    return fire_from(state.board, position, state.front(side, position), occupied(state))


def fields_of_fire(state: State, side: Side) -> dict[int, int]:
    """Of each position that a side holds."""
    line, blocks = state.lines[side], occupied(state)
    return {p: fire_from(state.board, p, line.stacks[p][0].front, blocks) for p in ids_of(line.held)}


def threat(state: State, side: Side) -> Threat:
    """What `side` has to fear, as the blocks now stand."""
    line = state.lines[side]
    if line.threat is None:
        board, blocks = state.board, occupied(state)
        fire = adjacent = bordered = sighted_through = 0
        for position, stack in state.lines[side.enemy].stacks.items():
            if state.holds(side.enemy, position):
                fire |= fire_from(board, position, stack[0].front, blocks)
                adjacent |= board.adjacent_mask[position]
                bordered |= board.areas_mask[position]
                for through, _ in board.sightlines[position][stack[0].front]:
                    sighted_through |= 1 << through
        engaged = adjacent  # 2.3
        for area in ids_of(fire & ~bordered):
            engaged |= board.border_mask[area]
        line.threat = Threat(fire, adjacent, engaged, bordered, sighted_through)
    return line.threat


def is_engaged(state: State, side: Side, position: int) -> bool:
    return bool(threat(state, side).engaged >> position & 1)


def enemy_objectives(state: State, side: Side) -> int:
    """The positions that border an objective that the enemy controls."""
    border = 0
    for objective in state.objectives:
        if objective.control is not side:
            border |= state.board.border_mask[objective.area]
    return border
