"""The map (rules 1 and 2), with the tables that the rules look things up in."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, reduce
from itertools import accumulate
from operator import or_
from typing import NamedTuple

from gettysburg.scenario.bits import ids_of, mask_of
from gettysburg.scenario.sides import Side

FAR = 10_000
"""The distance between places that nothing joins."""


@dataclass(frozen=True, slots=True)
class Area:
    id: int
    name: str | None
    ring: tuple[int, ...]
    obstructed: bool
    rim: bool


class Sightline(NamedTuple):
    through: int
    area: int


class Outlook(NamedTuple):
    """What a block commands from a position, with nothing in its way (2.1 to 2.3), as bit sets."""

    fire: int
    """Areas."""
    engages: int
    """Positions that are adjacent, or that border those areas."""
    through: int
    """Positions on which a block would cut its sight."""


@dataclass(frozen=True, slots=True)
class Face:
    """A position as a block that looks into `front` finds it."""

    front: int
    ridge: int
    steep: bool
    extended: tuple[Sightline, ...]


@dataclass(frozen=True, slots=True)
class Position:
    id: int
    name: str | None
    ends: tuple[int, int]
    faces: tuple[Face, Face]
    obstructed: bool = False
    """Marked as fully obstructed, whatever its areas are (1.3)."""


@dataclass(frozen=True, slots=True)
class Entry:
    id: str
    name: str
    side: Side
    area: int
    road: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Picture:
    """An owner's map, and the ground that it covers, in metres from its south-west corner."""

    x: int
    y: int
    width: int
    height: int
    jpeg: str = field(repr=False)
    """In base64."""


@dataclass(frozen=True, eq=False, repr=False)
class Board:
    """Ids are indices. Vertices are metres, x east and y north. Tables that end in `_mask` hold bit sets."""

    size: tuple[int, int]
    vertices: tuple[tuple[int, int], ...]
    areas: tuple[Area, ...]
    positions: tuple[Position, ...]
    entries: dict[str, Entry]
    artwork: str | None = None
    """The name of a shipped drawing that lies under this geometry."""
    picture: Picture | None = None

    def __repr__(self) -> str:
        return f"<Board of {len(self.areas)} areas and {len(self.positions)} positions>"

    def __deepcopy__(self, memo: object) -> "Board":
        return self

    def face(self, position: int, front: int) -> Face:
        first, second = self.positions[position].faces
        return first if first.front == front else second

    def across(self, position: int, area: int) -> int:
        """The position's other area."""
        first, second = self.areas_of[position]
        return second if first == area else first

    def fully_obstructed(self, position: int) -> bool:
        return self.positions[position].obstructed or not self.areas_mask[position] & ~self.obstructed_mask

    def share_an_end(self, position: int, other: int) -> bool:
        return bool(self.touching_mask[position] >> other & 1)

    def rings_from(self, position: int) -> list[int]:
        """The sets of positions that lie 0, 1, 2 ... areas from this one."""
        if position not in self._rings:
            found = [seen := 1 << position]
            for areas in rings(self.neighbour_mask, self.areas_mask[position]):
                if ring := reduce(or_, map(self.border_mask.__getitem__, ids_of(areas))) & ~seen:
                    found.append(ring)
                    seen |= ring
            self._rings[position] = found
        return self._rings[position]

    def steps_to_nearest(self, position: int, others: int) -> int:
        """The fewest areas to cross from a position to any of the set `others`."""
        for steps, ring in enumerate(self.rings_from(position)):
            if ring & others:
                return steps
        return FAR

    @cached_property
    def _rings(self) -> dict[int, list[int]]:
        return {}

    @cached_property
    def areas_of(self) -> list[tuple[int, int]]:
        return [(position.faces[0].front, position.faces[1].front) for position in self.positions]

    @cached_property
    def exits(self) -> list[list[tuple[int, int]]]:
        """For each area, its positions, each with the area beyond."""
        exits: list[list[tuple[int, int]]] = [[] for _ in self.areas]
        for position, (first, second) in enumerate(self.areas_of):
            exits[first].append((position, second))
            exits[second].append((position, first))
        return exits

    @cached_property
    def border_mask(self) -> list[int]:
        """For each area, its positions."""
        return [mask_of(position for position, _ in exits) for exits in self.exits]

    @cached_property
    def neighbour_mask(self) -> list[int]:
        """For each area, the areas next to it."""
        return [mask_of(area for _, area in exits) for exits in self.exits]

    @cached_property
    def areas_mask(self) -> list[int]:
        """For each position, its two areas."""
        return [mask_of(areas) for areas in self.areas_of]

    @cached_property
    def adjacent_mask(self) -> list[int]:
        """For each position, itself and those that border a common area (1.5)."""
        return [self.border_mask[first] | self.border_mask[second] for first, second in self.areas_of]

    @cached_property
    def touching_mask(self) -> list[int]:
        """For each position, the others that share an end with it."""
        at = [0] * len(self.vertices)
        for position in self.positions:
            for end in position.ends:
                at[end] |= 1 << position.id
        return [(at[each.ends[0]] | at[each.ends[1]]) ^ 1 << each.id for each in self.positions]

    @cached_property
    def within_two_mask(self) -> list[int]:
        """For each position, those that lie no more than two areas away."""
        return [reduce(or_, (self.adjacent_mask[each] for each in ids_of(near))) for near in self.adjacent_mask]

    @cached_property
    def near_areas_mask(self) -> list[int]:
        """For each position, its two areas and their neighbours."""
        return [self.neighbour_mask[first] | self.neighbour_mask[second] for first, second in self.areas_of]

    @cached_property
    def obstructed_mask(self) -> int:
        return mask_of(area.id for area in self.areas if area.obstructed)

    @cached_property
    def road_areas(self) -> dict[str, list[int]]:
        """For each entry, the areas of its road, from the entry area on."""
        return {
            id: list(accumulate(entry.road, lambda area, position: self.across(position, area), initial=entry.area))
            for id, entry in self.entries.items()
        }

    @cached_property
    def entry_mask(self) -> dict[Side, int]:
        """For each side, the positions of its entry areas."""
        return {
            side: mask_of(
                position
                for entry in self.entries.values()
                if entry.side is side
                for position, _ in self.exits[entry.area]
            )
            for side in Side
        }

    @cached_property
    def sightlines(self) -> list[dict[int, tuple[Sightline, ...]]]:
        """By position and front: the extended areas that obstruction leaves (2.2)."""
        return [
            {
                face.front: tuple(
                    line
                    for line in face.extended
                    if not self.areas[face.front].obstructed and not self.areas[line.area].obstructed
                )
                for face in position.faces
            }
            for position in self.positions
        ]

    @cached_property
    def outlooks(self) -> list[dict[int, Outlook]]:
        """By position and front."""
        return [
            {front: self.outlook(position, front, lines) for front, lines in by_front.items()}
            for position, by_front in enumerate(self.sightlines)
        ]

    def outlook(self, position: int, front: int, lines: Sequence[Sightline]) -> Outlook:
        """With only these of its sightlines."""
        fire, engages, through = 1 << front, self.adjacent_mask[position], 0
        for line in lines:
            fire |= 1 << line.area
            engages |= self.border_mask[line.area]
            through |= 1 << line.through
        return Outlook(fire, engages, through)

    @cached_property
    def sighted_from_mask(self) -> list[int]:
        """For each area, the positions whose field of fire could hold it."""
        sighted = [0] * len(self.areas)
        for position, outlooks in enumerate(self.outlooks):
            for area in ids_of(reduce(or_, (outlook.fire for outlook in outlooks.values()))):
                sighted[area] |= 1 << position
        return sighted

    @cached_property
    def area_bit(self) -> list[int]:
        return [1 << area.id for area in self.areas]

    @cached_property
    def crossing_mask(self) -> list[int]:
        """For each area, its neighbours in the low bits and its positions above them, so that one `|` gathers both."""
        return [
            near | border << len(self.areas) for near, border in zip(self.neighbour_mask, self.border_mask, strict=True)
        ]

    @cached_property
    def borders_between(self) -> list[list[int]]:
        """For each two areas, the fewest borders that lie between them (11.3)."""
        return [distances(self.neighbour_mask, 1 << area.id) for area in self.areas]


def rings(links: Sequence[int], sources: int) -> list[int]:
    """The sets of ids that are 0, 1, 2 ... links from the nearest of `sources`."""
    found = []
    seen = ring = sources
    while ring:
        found.append(ring)
        beyond = 0
        for each in ids_of(ring):
            beyond |= links[each]
        ring = beyond & ~seen
        seen |= ring
    return found


def distances(links: Sequence[int], sources: int) -> list[int]:
    """For each id, the fewest links from any of `sources`."""
    found = [FAR] * len(links)
    for distance, ring in enumerate(rings(links, sources)):
        for each in ids_of(ring):
            found[each] = distance
    return found
