"""Stretches of the front, and which whole command goes to each."""

from collections.abc import Iterator, Sequence
from math import fsum
from operator import itemgetter

from gettysburg.bots.evaluation.tables import OUT_OF_REACH, Tables, Toll
from gettysburg.rules.state import Block, State
from gettysburg.scenario.bits import ids_of


class Sector:
    def __init__(
        self,
        tables: Tables,
        areas: int,
        need: float,
        tolls: Sequence[Toll] = (),
        radius: int = 0,
        leash: int = OUT_OF_REACH,
    ) -> None:
        """A block has arrived within `radius` steps of the border of `areas`. `need` is in blocks.

        A block that is more than `leash` steps away seeks no attack: it marches on.
        """
        self.tables, self.areas, self.need, self.radius = tables, areas, need, radius
        self.leash = leash
        self._route = tables.steps_to_border(areas, *tolls)

    def to_go(self, position: int) -> int:
        """The steps from a position to the sector."""
        route, (first, second) = self._route, self.tables.board.areas_of[position]
        steps = (route[first] if route[first] < route[second] else route[second]) - self.radius
        return steps if steps > 0 else 0

    def nearest(self, positions: int, count: int) -> list[int]:
        """So many of these positions that are nearest to the sector."""
        # Most of a long march's positions are far off, and whole rings of them can be passed over at once.
        around = self.areas
        while (near := positions & self.tables.borders(around)).bit_count() < 2 * count and near != positions:
            if around == (around := self.tables.within(around, 1)):
                break
        return sorted(ids_of(near), key=self.to_go)[:count]


def assign(
    state: State, groups: Sequence[Sequence[Block]], sectors: Sequence[Sector], detour: float
) -> dict[str, Sector]:
    """By block id. Each group starts in its nearest sector, and moves only where the need outweighs the march.

    `detour` is the steps that a block would march from a full sector to an empty one. As a group sets off, its new
    sector comes nearer, so the choice is kept from phase to phase without being remembered.
    """
    places = [
        [block.position if block.place == "map" else _road_end(state, block) for block in each] for each in groups
    ]
    marches = [[sum(map(sector.to_go, positions)) for sector in sectors] for positions in places]
    chosen, manned = [steps.index(min(steps)) for steps in marches], [0] * len(sectors)
    for group, index in zip(groups, chosen, strict=True):
        manned[index] += len(group)
    scale = sum(manned) / fsum([sector.need for sector in sectors])

    def moves() -> Iterator[tuple[float, int, int]]:
        """Those that are worth a step: the gain, the group and its new sector."""
        for group, (old, steps) in enumerate(zip(chosen, marches, strict=True)):
            size = len(groups[group])
            crowding = (manned[old] - size / 2) / sectors[old].need
            for new, sector in enumerate(sectors):
                relief = crowding - (manned[new] + size / 2) / sector.need
                if (gain := detour * size * relief / scale + steps[old] - steps[new]) >= 1:
                    yield gain, group, new

    while best := max(moves(), key=itemgetter(0), default=None):
        _, moved, new = best
        manned[chosen[moved]] -= len(groups[moved])
        manned[new] += len(groups[moved])
        chosen[moved] = new
    return {block.id: sectors[index] for group, index in zip(groups, chosen, strict=True) for block in group}


def _road_end(state: State, block: Block) -> int:
    assert block.entry
    return state.board.entries[block.entry].road[-1]
