"""Which names a map shows, since an owner may change the artwork's. web/board/layers/lettering.js agrees."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from gettysburg.scenario.board import Board
from gettysburg.scenario.geometry import Point, middle

DRIFT = 200
"""Metres that a place may have moved, and still be the one that the artwork names."""


class NamedPlace(NamedTuple):
    kind: Literal["area", "position"]
    id: int
    name: str
    at: Point


def named_places(board: Board) -> Iterator[NamedPlace]:
    for area in board.areas:
        if area.name:
            yield NamedPlace("area", area.id, area.name, middle(board.vertices, area.ring))
    for position in board.positions:
        if position.name:
            yield NamedPlace("position", position.id, position.name, middle(board.vertices, position.ends))


def lettering(board: Board, known: Sequence[Mapping[str, Any]] = ()) -> tuple[set[int], list[NamedPlace]]:
    """Given the places that the artwork knows: its names that no longer hold, and the places that it does not name.

    A position is lettered only if its name is not on the map already, since a ridge's is borne by many.
    """
    stale = {each["label"] for each in known} - {None}
    changed, own, written = [], [], set()
    for place in named_places(board):
        same = [
            each["label"]
            for each in known
            if (each["kind"], each["name"]) == (place.kind, place.name) and math.dist(each["at"], place.at) < DRIFT
        ]
        stale -= set(same)
        if same:
            written.add(place.name)
        else:
            changed.append(place)
    for place in changed:
        if place.kind == "area" or place.name not in written:
            own.append(place)
            written.add(place.name)
    return stale, own
