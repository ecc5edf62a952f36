"""Whether a game had a front: how the armies stood to each other, and to the markers, phase by phase.

Distances are in metres, between the middles of positions and areas.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise
from typing import NamedTuple

from gettysburg.rules import events
from gettysburg.rules.state import Snapshot
from gettysburg.saves.history import History
from gettysburg.scenario.board import Board
from gettysburg.scenario.geometry import Point, middle
from gettysburg.scenario.sides import Side

BLOCKS_A_SIDE = 6
"""A phase counts when each side has so many on the map."""
SWING, SWING_BLOCKS = 1500, 20
BROAD, IN_CONTACT = 2500, 1200
GUARDED, HEAD_START = 600, 500
FIGHT_NEAR, FIGHT_PHASES = 1200, 6
CAPTURES_FROM = (1, 14)
"""The day and the hour. Before it, the Union has too few blocks to fight for every marker."""


@dataclass(frozen=True)
class FrontMeasures:
    """Of one game. Each list has an answer for each case that counts."""

    reversed: list[bool]
    swung: bool | None
    """None if there were never enough blocks on the map."""
    broad: list[bool]
    marker_open: list[bool]
    unfought_captures: list[bool]


class Dispositions(NamedTuple):
    """Where things stand at the start of a phase."""

    day: int
    union: list[Point]
    confederate: list[Point]
    union_markers: list[Point]


def measure_front(history: History) -> FrontMeasures:
    board = history.scenario.board
    dispositions = [_dispositions(board, checkpoint.snapshot) for checkpoint in history.checkpoints]
    # The last checkpoint is the game's end, and starts no phase.
    phases = [each for each in dispositions[:-1] if min(len(each.union), len(each.confederate)) >= BLOCKS_A_SIDE]
    later = [phase for phase in phases if phase.day > 1]
    crowded = [step for step in pairwise(dispositions) if len(step[0].union + step[0].confederate) >= SWING_BLOCKS]
    axis = advance(board)
    return FrontMeasures(
        reversed=[is_reversed(phase, axis) for phase in phases] if axis else [],
        swung=any(swings(*step) for step in crowded) if crowded else None,
        broad=list(map(is_broad, later)),
        marker_open=list(map(has_open_marker, later)),
        unfought_captures=list(_unfought_captures(history)),
    )


def advance(board: Board) -> Point | None:
    """The line from the Confederates' entries to the Union's. None, if a side has no entry."""
    entries = {
        side: [area_middle(board, entry.area) for entry in board.entries.values() if entry.side is side]
        for side in Side
    }
    return _between(entries[Side.CONFEDERATE], entries[Side.UNION]) if all(entries.values()) else None


def is_reversed(phase: Dispositions, axis: Point) -> bool:
    return dot(_between(phase.confederate, phase.union), axis) < 0


def swings(before: Dispositions, after: Dispositions) -> bool:
    armies = [(before.union, after.union), (before.confederate, after.confederate)]
    return any(math.hypot(*_between(start, end)) >= SWING for start, end in armies if start and end)


def is_broad(phase: Dispositions) -> bool:
    engaged = {block for block in phase.confederate if _nearest(block, phase.union) <= IN_CONTACT}
    return any(math.dist(*pair) >= BROAD for pair in combinations(engaged, 2))


def has_open_marker(phase: Dispositions) -> bool:
    distances = ((_nearest(each, phase.union), _nearest(each, phase.confederate)) for each in phase.union_markers)
    return any(friend > GUARDED and enemy <= friend + HEAD_START for friend, enemy in distances)


def dot(first: Point, second: Point) -> float:
    return first[0] * second[0] + first[1] * second[1]


def position_middle(board: Board, position: int) -> Point:
    return middle(board.vertices, board.positions[position].ends)


def area_middle(board: Board, area: int) -> Point:
    return middle(board.vertices, board.areas[area].ring)


def _unfought_captures(history: History) -> Iterator[bool]:
    board, clock = history.scenario.board, history.checkpoints[0].snapshot.clock
    time = clock.day, clock.hour
    targets_by_phase: list[list[Point]] = [[]]
    for event in history.events:
        if isinstance(event, events.TurnBegan):
            time = event.day, event.hour
        elif isinstance(event, events.NightFell):
            time = event.day, history.scenario.day(event.day).end
        elif isinstance(event, events.PhaseBegan):
            targets_by_phase.append([])
        elif isinstance(event, events.AttackDeclared):
            targets_by_phase[-1] += [position_middle(board, column["target"]) for column in event.columns]
        elif isinstance(event, events.ObjectiveTaken) and event.side is Side.CONFEDERATE and time >= CAPTURES_FROM:
            recent = [target for targets in targets_by_phase[-FIGHT_PHASES:] for target in targets]
            yield _nearest(area_middle(board, event.area), recent) > FIGHT_NEAR


def _dispositions(board: Board, snapshot: Snapshot) -> Dispositions:
    union, confederate = (
        [position_middle(board, block.position) for block in snapshot.armies[side].blocks if block.place == "map"]
        for side in (Side.UNION, Side.CONFEDERATE)
    )
    markers = [area_middle(board, each.area) for each in snapshot.objectives if each.control is Side.UNION]
    return Dispositions(snapshot.clock.day, union, confederate, markers)


def _between(start: Sequence[Point], end: Sequence[Point]) -> Point:
    """The line from one group's centre to the other's."""
    (x0, y0), (x1, y1) = (middle(group, range(len(group))) for group in (start, end))
    return x1 - x0, y1 - y0


def _nearest(point: Point, others: Sequence[Point]) -> float:
    return min((math.dist(point, other) for other in others), default=math.inf)
