"""Fields of fire (rule 2)."""

from gettysburg.rules.state import State, Threat
from gettysburg.scenario.bits import ids_of
from gettysburg.scenario.board import Board, Outlook
from gettysburg.scenario.caching import scenario_cache
from gettysburg.scenario.ruleset import Ruleset
from gettysburg.scenario.sides import Side


def screens(ruleset: Ruleset, friends: int, enemies: int) -> int:
    """Of the positions that the two sides hold, those that cut the sight of `friends` (2.2)."""
    return friends | enemies if ruleset.screening == "any-block" else friends if ruleset.screening == "friends" else 0


def _screens(state: State, side: Side) -> int:
    return screens(state.ruleset, state.lines[side].held, state.lines[side.enemy].held)


def fire_from(board: Board, position: int, front: int, blocks: int) -> int:
    """The areas that a block would cover (2.1), when `blocks` are the positions that cut its sight (2.2)."""
    fire, _, through = board.outlooks[position][front]
    return _screened(board, position, front, cut).fire if (cut := through & blocks) else fire


@scenario_cache(maxsize=4096)
def _screened(board: Board, position: int, front: int, blocks: int) -> Outlook:
    clear = [line for line in board.sightlines[position][front] if not blocks >> line.through & 1]
    return board.outlook(position, front, clear)


def field_of_fire(state: State, side: Side, position: int) -> int:
    """The areas covered by the blocks that hold a position."""
    return fire_from(state.board, position, state.front(side, position), _screens(state, side))


def fields_of_fire(state: State, side: Side) -> dict[int, int]:
    """Of each position that a side holds."""
    line, blocks = state.lines[side], _screens(state, side)
    return {p: fire_from(state.board, p, line.stacks[p][0].front, blocks) for p in ids_of(line.held)}


def threat(state: State, side: Side) -> Threat:
    """What `side` has to fear, as the blocks now stand."""
    line = state.lines[side]
    if line.threat is None:
        board, enemy = state.board, state.lines[side.enemy]
        held, blocks = enemy.held, screens(state.ruleset, enemy.held, line.held)
        outlooks, adjacent_to, areas_of = board.outlooks, board.adjacent_mask, board.areas_mask
        near_areas, near_positions = board.near_areas_mask, board.within_two_mask
        fire = adjacent = engaged = bordered = sighted_through = near = within_two = 0
        for position, stack in enemy.stacks.items():
            if held >> position & 1:
                front = stack[0].front
                covers, engages, through = outlooks[position][front]
                if cut := through & blocks:
                    covers, engages, _ = _screened(board, position, front, cut)
                fire |= covers
                engaged |= engages  # 2.3
                adjacent |= adjacent_to[position]
                bordered |= areas_of[position]
                sighted_through |= through
                near |= near_areas[position]
                within_two |= near_positions[position]
        line.threat = Threat(fire, adjacent, engaged, bordered, sighted_through, near, within_two)
    return line.threat


def enemy_objectives(state: State, side: Side) -> int:
    """The positions that border an objective that the enemy controls."""
    border = 0
    for objective in state.objectives:
        if objective.control is not side:
            border |= state.board.border_mask[objective.area]
    return border
