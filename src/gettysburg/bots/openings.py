"""The attacks that could be made from each position, roughly valued."""

from typing import NamedTuple

from gettysburg import referee
from gettysburg.bots import odds, tray, weights
from gettysburg.bots.aims import Aims
from gettysburg.bots.odds import Approach, Troops
from gettysburg.rules.queries.attacking import routes
from gettysburg.rules.queries.fire import fire_from
from gettysburg.scenario.bits import mask_of
from gettysburg.scenario.sides import Order, Side


class Opening(NamedTuple):
    target: int
    route: tuple[int, ...]
    way: Approach
    fire: int
    """The points of artillery that a column can expect to meet."""
    aftermath: float
    """If it wins: what the defenders lose in their withdrawal, less what it risks from a counter-attack."""
    repulse: float
    """What each attacking block loses in its retreat, if it fails."""


class Threat(NamedTuple):
    value: float
    flanked_value: float
    """With a friend who faces the area behind the target."""
    target: int
    behind: int
    """That area, as a bit set."""


class Openings:
    def __init__(self, aims: Aims) -> None:
        self.aims, self.state, self.side = aims, aims.state, aims.side
        state, ground, enemy = aims.state, aims.ground, aims.side.enemy
        self.enemy = state.lines[enemy].held
        self.fronts = {position: state.front(enemy, position) for position in aims.enemy_fire}
        self.defences = {position: odds.troops_seen(state, state.stack(enemy, position)) for position in self.fronts}
        self.prizes = {position: aims.prize(position) for position in self.fronts}
        self.guns, self.enemy_guns = tray.battery(state, self.side), tray.battery(state, enemy)
        beside = ground.areas(self.enemy)
        self.in_range = ground.borders(beside | ground.neighbours(beside & ground.open) & ground.open)
        """The positions from which there may be an attack."""
        self._refuges = {side: ground.refuges(state.lines[side.enemy].held) for side in Side}
        self._by_route: dict[tuple[int, tuple[int, ...]], Opening] = {}
        self._by_origin: dict[int, list[Opening]] = {}

    def flight(self, side: Side, position: int, area: int) -> float:
        """What a block loses when it must leave a position across an area: a reduction, if it is hemmed in."""
        board = self.state.board
        clear = board.neighbour_mask[area] & self._refuges[side] & ~board.areas_mask[position]
        return weights.FLIGHT + (0.0 if clear & clear - 1 else weights.HEMMED_IN / 3 if clear else weights.HEMMED_IN)

    def by_route(self, target: int, route: tuple[int, ...]) -> Opening:
        if (target, route) not in self._by_route:
            way = odds.approach(self.state, self.side, target, self.fronts[target], route[-1])
            flanking = sum(front == route[-1] for position, front in self.fronts.items() if position != target)
            fire, crossed = 0, mask_of(route)
            for position, field in self.aims.enemy_fire.items():
                if self.enemy_guns and field & crossed and not (position == target and way.from_rear):
                    front = self.fronts[position]
                    ridge = self.state.board.face(position, front).ridge
                    fire += referee.Battery([self.enemy_guns], ridge, extended_only=front not in route).points
            way = way._replace(attacker_flank_threats=flanking)
            behind = self.state.board.across(target, route[-1])
            rout = self.defences[target].blocks * self.flight(self.side.enemy, target, behind)
            # A tray runs out before the positions do.
            fire = min(fire, 3 * self.enemy_guns)
            repulse = self.flight(self.side, target, route[-1])
            self._by_route[target, route] = Opening(
                target, route, way, fire, rout - self._counter(target, route[-1]), repulse
            )
        return self._by_route[target, route]

    def _counter(self, target: int, behind: int) -> float:
        """A column cannot turn after its attack, so other enemy blocks may take it in the rear."""
        ground, state = self.aims.ground, self.state
        strikes = ground.strikes(ground.areas(self.aims.enemy_leaders & ~(1 << target)))
        if not ground.ways_into(behind) & strikes & ~(state.lines[self.side].held | 1 << target):
            return 0.0
        return weights.COUNTER / (1 if state.armies[self.side.enemy].order is Order.ATTACK else 4)

    def from_position(self, origin: int) -> list[Opening]:
        """For each target and each side of it, the route that meets the least fire."""
        if origin not in self._by_origin:
            best: dict[tuple[int, int], Opening] = {}
            for target, route in routes(self.state.board, origin, self.enemy) if self.in_range >> origin & 1 else ():
                opening = self.by_route(target, route)
                if opening.fire < best.setdefault((target, route[-1]), opening).fire:
                    best[target, route[-1]] = opening
            self._by_origin[origin] = list(best.values())
        return self._by_origin[origin]

    def value(self, opening: Opening, column: Troops, *, in_sight: bool, flanked: bool = False) -> float:
        way = opening.way._replace(defender_flank_threats=1) if flanked else opening.way
        guns = min(column.blocks * self.guns, max(referee.MOST_POINTS, 2 * column.blocks - 1)) // (1 if in_sight else 2)
        strengths = self.state.scenario.numbers.reduced_strengths
        chance = odds.estimate(way, column, self.defences[opening.target], strengths, guns=guns, fire=opening.fire)
        won, failed = self.prizes[opening.target] + opening.aftermath, opening.repulse * (column.blocks - 0.5)
        return chance.value(won, failed, self.aims.thrift) - weights.TOKEN

    def next_turn(self, opening: Opening, column: Troops, *, in_sight: bool, flanked: bool = False) -> float:
        """The defender has a phase in which to face about, and cavalry can ride off."""
        value = self.value(opening, column, in_sight=in_sight, flanked=flanked)
        if opening.way.from_rear:
            ridge = self.state.board.face(opening.target, opening.route[-1]).ridge
            fire = opening.fire + (referee.Battery([self.enemy_guns], ridge).points if self.enemy_guns else 0)
            faced = opening._replace(way=opening.way._replace(from_rear=False), fire=fire)
            value += weights.FACING_ABOUT * (self.value(faced, column, in_sight=in_sight, flanked=flanked) - value)
        return value / 2 if self.defences[opening.target].cavalry else value

    def threats(self, origin: int, front: int, column: Troops) -> list[Threat]:
        """The best two attacks of blocks that would stand here, best first."""
        openings = self.from_position(origin)
        if not openings or not column.can_attack:
            return []
        board = self.state.board
        fire = fire_from(board, origin, front, self.enemy)
        sights = [(opening, bool(board.areas_mask[opening.target] & fire)) for opening in openings]
        valued = sorted(
            ((self.next_turn(each, column, in_sight=seen), each, seen) for each, seen in sights), reverse=True
        )
        return [
            Threat(
                value,
                self.next_turn(opening, column, in_sight=seen, flanked=True),
                opening.target,
                1 << board.across(opening.target, opening.route[-1]) & ~(1 << front),
            )
            for value, opening, seen in valued[:2]
        ]
