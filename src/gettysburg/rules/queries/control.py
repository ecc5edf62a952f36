"""Who can take an objective (11.1, 11.4, 11.5)."""

from functools import reduce
from operator import or_

from gettysburg.rules.events import Hindrance
from gettysburg.rules.queries.fire import threat
from gettysburg.rules.state import State
from gettysburg.scenario.bits import ids_of, mask_of
from gettysburg.scenario.board import Board
from gettysburg.scenario.caching import scenario_cache
from gettysburg.scenario.sides import Order, Side

DETOUR = 1
"""The areas by which a road home may be longer than the shortest."""


def is_contested(state: State, side: Side, area: int) -> bool:
    """Whether the enemy of `side` holds a position of the area or, where that counts, covers it."""
    danger = threat(state, side)
    return bool((danger.areas if state.ruleset.contesting == "fire" else danger.bordered) >> area & 1)


def needs_road_home(state: State, side: Side) -> bool:
    return side is Side.CONFEDERATE and state.ruleset.road_home == "needed"


@scenario_cache(maxsize=1024)
def roads_home(board: Board, side: Side, area: int, detour: int = DETOUR) -> list[list[int]]:
    """For each of a side's entries, the areas that can be the first, the second ... of a road to it from `area`."""
    out, roads = board.borders_between[area], []
    for entry in board.entries.values():
        if entry.side is side and out[entry.area] < len(board.areas):
            home, longest = board.borders_between[entry.area], out[entry.area] + detour
            ways = [each for each in range(len(board.areas)) if 0 < out[each] <= longest - home[each]]
            roads.append([mask_of(a for a in ways if out[a] <= n <= longest - home[a]) for n in range(1, longest + 1)])
    return roads


def has_road_home(state: State, side: Side, area: int) -> bool:
    board, closed = state.board, threat(state, side).areas
    entries = mask_of(entry.area for entry in board.entries.values() if entry.side is side)
    for road in roads_home(board, side, area):
        reached = 1 << area
        for allowed in road:
            reached = reduce(or_, map(board.neighbour_mask.__getitem__, ids_of(reached))) & allowed & ~closed
            if reached & entries:
                return True
            if not reached:
                break
    return bool(entries >> area & 1) or not entries


def is_open_to(state: State, side: Side, area: int) -> bool:
    """Whether a block of `side` that claimed an objective now would take it."""
    return not _wherever_it_stands(state, side, area)


def claims(state: State, side: Side, area: int) -> bool:
    """Whether a side holds a position of an objective's area (11.1)."""
    return bool(state.lines[side].held & state.board.border_mask[area])


def hindrance(state: State, side: Side, area: int) -> Hindrance | None:
    """What keeps a side from taking an objective that it claims."""
    if state.ruleset.claiming == "facing":
        border = ids_of(state.lines[side].held & state.board.border_mask[area])
        if all(state.front(side, position) != area for position in border):
            return "facing-away"
    return _wherever_it_stands(state, side, area)


def _wherever_it_stands(state: State, side: Side, area: int) -> Hindrance | None:
    if is_contested(state, side, area):
        return "contested" if threat(state, side).bordered >> area & 1 else "covered"
    if needs_road_home(state, side) and not has_road_home(state, side, area):
        return "no-road-home"
    withdrawing = state.ruleset.capture == "own-phase" and state.armies[side].order is Order.WITHDRAW
    return "withdrawing" if withdrawing else None
