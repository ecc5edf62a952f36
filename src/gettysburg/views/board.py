"""The map as a bot's author sees it: plain values and sets, where the rules keep tables of bits."""

import math
from dataclasses import dataclass
from operator import index
from os import PathLike
from typing import SupportsIndex

from gettysburg import arguments
from gettysburg.rules.queries.fire import fire_from
from gettysburg.rules.queries.marching import Pace, spread
from gettysburg.scenario import drawing
from gettysburg.scenario.bits import ids_of
from gettysburg.scenario.board import FAR, Entry
from gettysburg.scenario.geometry import Point, middle
from gettysburg.scenario.model import Scenario
from gettysburg.scenario.names import NameIndex


@dataclass(frozen=True, slots=True)
class Area:
    id: int
    name: str | None
    centre: Point
    outline: tuple[Point, ...]
    obstructed: bool
    rim: bool
    positions: frozenset[int]
    """Its borders."""
    neighbours: frozenset[int]


@dataclass(frozen=True, slots=True)
class Position:
    id: int
    name: str | None
    centre: Point
    ends: tuple[Point, ...]
    areas: tuple[int, int]
    fully_obstructed: bool
    neighbours: frozenset[int]
    """The other positions that are adjacent to it (1.5)."""


@dataclass(frozen=True, slots=True)
class Facing:
    """The ground as a block finds it that stands on a position and looks into `front`."""

    front: int
    rear: int
    ridge: int
    steep: bool
    """An attacker from `front` climbs."""
    field_of_fire: frozenset[int]
    """The areas that it covers when no block is in the way (2.1)."""


Place = SupportsIndex | str | Area | Position


class Board:
    """A scenario's map. A place is given by its id or name, or as itself. Points are metres east and north."""

    def __init__(self, scenario: str | PathLike[str] | Scenario = "gettysburg") -> None:
        self.scenario = arguments.scenario(scenario)
        board = self._board = self.scenario.board
        self.size: tuple[int, int] = board.size
        self.entries: tuple[Entry, ...] = tuple(board.entries.values())
        self.areas = tuple(
            Area(
                id=area.id,
                name=area.name,
                centre=middle(board.vertices, area.ring),
                outline=tuple(board.vertices[corner] for corner in area.ring),
                obstructed=area.obstructed,
                rim=area.rim,
                positions=frozenset(ids_of(board.border_mask[area.id])),
                neighbours=frozenset(ids_of(board.neighbour_mask[area.id])),
            )
            for area in board.areas
        )
        self.positions = tuple(
            Position(
                id=position.id,
                name=position.name,
                centre=middle(board.vertices, position.ends),
                ends=tuple(board.vertices[end] for end in position.ends),
                areas=board.areas_of[position.id],
                fully_obstructed=board.fully_obstructed(position.id),
                neighbours=frozenset(ids_of(board.adjacent_mask[position.id])) - {position.id},
            )
            for position in board.positions
        )
        self._area_names = NameIndex("area", ((each.name, each.id) for each in self.areas if each.name))
        self._position_names = NameIndex("position", ((each.name, each.id) for each in self.positions if each.name))
        self._marches: dict[int, dict[int, int]] = {}

    def area(self, area: Place) -> Area:
        return self.areas[_id(area, Area, self._area_names, len(self.areas))]

    def position(self, position: Place) -> Position:
        return self.positions[_id(position, Position, self._position_names, len(self.positions))]

    def positions_named(self, name: str) -> list[Position]:
        """A ridge gives its name to several."""
        if not (found := self._position_names.matches(name)):
            raise ValueError(self._position_names.unknown(name))
        return [self.positions[each] for each in found]

    def between(self, area: Place, other: Place) -> Position | None:
        """The border of two areas, if they have one."""
        beyond = self.area(other).id
        exits = self._board.exits[self.area(area).id]
        return next((self.positions[position] for position, each in exits if each == beyond), None)

    def facing(self, position: Place, front: Place) -> Facing:
        here, ahead = self.position(position), self.area(front).id
        if ahead not in here.areas:
            raise ValueError(f"position {here.id} faces area {here.areas[0]} or {here.areas[1]}, not {ahead}")
        face, fire = self._board.face(here.id, ahead), fire_from(self._board, here.id, ahead, 0)
        return Facing(ahead, self._board.across(here.id, ahead), face.ridge, face.steep, frozenset(ids_of(fire)))

    def steps(self, position: Place, other: Place) -> float:
        """The length of the shortest march on an empty board (1.4): a whole number, or infinity if there is none."""
        origin = self.position(position).id
        if origin not in self._marches:
            within = spread(self._board, origin, Pace(2 * len(self.areas), 0, 0))
            self._marches[origin] = {
                each: steps
                for steps, (nearer, reach) in enumerate(zip([0, *within], within, strict=False))
                for each in ids_of(reach & ~nearer)
            }
        return self._marches[origin].get(self.position(other).id, math.inf)

    def borders(self, area: Place, other: Place) -> float:
        """The fewest borders between two areas (11.3): a whole number, or infinity if nothing joins them."""
        borders = self._board.borders_between[self.area(area).id][self.area(other).id]
        return math.inf if borders == FAR else borders

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self.scenario is other.scenario

    def __hash__(self) -> int:
        return hash(self.scenario)

    def __reduce__(self) -> tuple[type["Board"], tuple[Scenario]]:
        return Board, (self.scenario,)

    def __repr__(self) -> str:
        return f"<Board of {self.scenario.id}: {len(self.areas)} areas, {len(self.positions)} positions>"

    def _repr_svg_(self) -> str:
        return drawing.draw(self.scenario)


def _id(place: Place, kind: type[Area | Position], names: NameIndex[int], count: int) -> int:
    if type(place) is int and 0 <= place < count:
        return place
    if isinstance(place, str):
        found = names.matches(place)
        if len(found) > 1:
            raise ValueError(f"more than one {names.kind} is named {place!r}: give one of the ids {found}")
        if not found:
            raise ValueError(names.unknown(place))
        return found[0]
    if isinstance(place, kind):
        return place.id
    if not isinstance(place, SupportsIndex) or not 0 <= index(place) < count:
        raise ValueError(f"{place!r:.60} is not one of the {names.kind}s: give a name, or an id from 0 to {count - 1}")
    return index(place)
