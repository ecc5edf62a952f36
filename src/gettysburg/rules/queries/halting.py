"""Where a move may end (1.2, 1.4, 5.2)."""

from gettysburg.rules.refusals import Why
from gettysburg.rules.state import State
from gettysburg.scenario.sides import Side

Bars = list[tuple[Why, int]]
"""Sets of positions on which a move may not end, each with its reason."""


def no_room(state: State, side: Side) -> Bars:
    return [(Why.ENEMY_HELD, state.lines[side.enemy].held), (Why.NO_ROOM, state.lines[side].full)]


def no_halt(state: State, side: Side) -> Bars:
    """For the set-up and for marches."""
    return [*no_room(state, side), (Why.ENEMY_ENTRY, state.board.entry_mask[side.enemy])]


def crowded(state: State, side: Side) -> int:
    """The positions of `no_room`, without the reasons."""
    return state.lines[side.enemy].held | state.lines[side].full


def haltless(state: State, side: Side) -> int:
    """The positions of `no_halt`, without the reasons."""
    return crowded(state, side) | state.board.entry_mask[side.enemy]


def barred(bars: Bars) -> int:
    positions = 0
    for _, each in bars:
        positions |= each
    return positions


def first_bar(bars: Bars, position: int) -> Why | None:
    return next((why for why, positions in bars if positions >> position & 1), None)
