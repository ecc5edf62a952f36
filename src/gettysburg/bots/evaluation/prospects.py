"""The attacks that could be made across each area, roughly valued."""

from typing import NamedTuple

from gettysburg import referee
from gettysburg.bots.evaluation import odds, tray
from gettysburg.bots.evaluation.goals import Goals
from gettysburg.bots.evaluation.odds import Approach, Troops
from gettysburg.bots.evaluation.tables import Post
from gettysburg.rules.queries.attacking import LEADER_STRENGTH, bar_to_route, routes_across
from gettysburg.scenario.sides import Order, Side


class Opening(NamedTuple):
    """A target and a route to it, whoever takes it."""

    target: int
    area: int
    """The last that the route crosses."""
    way: Approach
    fire: int
    """The points of artillery that a column can expect to meet."""
    won: float
    """The prize, and what the defenders lose in their withdrawal, less what a counter-attack threatens."""
    repulse: float
    """What each attacking block loses in its retreat, if it fails."""


class Prospect(NamedTuple):
    value: float
    target: int
    behind: int
    """The area behind the target, as a bit set."""


class Prospects:
    def __init__(self, goals: Goals) -> None:
        self.goals, self.state, self.side, self.weights = goals, goals.state, goals.side, goals.weights
        state, tables, enemy = goals.state, goals.tables, goals.side.enemy
        self.enemy = state.lines[enemy].held
        self.posts = {position: tables.post(position, state.front(enemy, position)) for position in goals.enemy_fire}
        self.guns, self.enemy_guns = tray.battery(state, self.side), tray.battery(state, enemy)
        self.points, self.enemy_points = tray.points(state, self.guns), tray.points(state, self.enemy_guns)
        beside = tables.areas(self.enemy)
        self.in_range = beside | tables.neighbours(beside & tables.open) & tables.open
        """The areas across which an attack may start."""
        self._refuges = [self._clear_of(state.lines[side].held) for side in (enemy, self.side)]
        self._targets: dict[int, tuple[Troops, float]] = {}
        self._openings: dict[tuple[int, tuple[int, ...]], Opening] = {}
        self._by_area: dict[int, list[Opening]] = {}
        self._prospects: dict[tuple[int, Troops, bool], list[Prospect]] = {}

    def _clear_of(self, positions: int) -> int:
        """The areas over which a withdrawal's second step can end away from these positions."""
        tables = self.goals.tables
        clear = tables.everywhere & ~tables.areas(positions)
        return clear & tables.neighbours(clear)

    def flight(self, side: Side, position: int, area: int) -> float:
        """What a block loses when it must leave a position across an area: a reduction, if it is hemmed in (7.4)."""
        board, weights = self.state.board, self.weights
        clear = board.neighbour_mask[area] & self._refuges[side is not self.side] & ~board.areas_mask[position]
        return weights.flight + (0.0 if clear & clear - 1 else weights.hemmed_in / 3 if clear else weights.hemmed_in)

    def target(self, position: int) -> tuple[Troops, float]:
        """Who stands on an enemy position, and what it is worth to drive them off."""
        if position not in self._targets:
            defence = odds.troops_seen(self.state, self.state.stack(self.side.enemy, position))
            self._targets[position] = defence, self.goals.prize(position)
        return self._targets[position]

    def opening(self, target: int, route: tuple[int, ...]) -> Opening:
        if opening := self._openings.get((target, route)):
            return opening
        area, post = route[-1], self.posts[target]
        fire, flanking, crossed = 0, 0, 1 << route[0] | 1 << area
        for position, field in self.goals.enemy_fire.items():
            other = self.posts[position]
            flanking += other.threatens >> area & 1 and position != target
            if field & crossed and (position != target or post.front == area):
                fire += self.enemy_points[other.ridge][not other.front_bit & crossed]
        defence, prize = self.target(target)
        rout = defence.blocks * self.flight(self.side.enemy, target, post.rear if post.front == area else post.front)
        opening = self._openings[target, route] = Opening(
            target,
            area,
            odds.approach(self.state, self.side, target, post.front, area, 0, flanking),
            min(fire, referee.POINTS_A_HIT * self.enemy_guns),  # A tray runs out before the positions do.
            prize + rout - self._counter(target, area),
            self.flight(self.side, target, area),
        )
        return opening

    def _counter(self, target: int, behind: int) -> float:
        """A column cannot turn after its attack, so other enemy blocks may take it in the rear."""
        tables, state = self.goals.tables, self.state
        strikes = tables.strikes(tables.areas(self.goals.enemy_leaders & ~(1 << target)))
        if (
            not tables.post(target, state.board.across(target, behind)).ways_to_rear
            & strikes
            & ~(state.lines[self.side].held | 1 << target)
        ):
            return 0.0
        return self.weights.counter / (1 if state.armies[self.side.enemy].order is Order.ATTACK else 4)

    def value(self, opening: Opening, column: Troops, in_sight: bool) -> float:
        """`in_sight`: the column's own position can bombard the target."""
        target, _, way, fire, won, repulse = opening
        blocks, weights = column.blocks, self.weights
        guns = min(blocks * self.guns, max(referee.MOST_POINTS, 2 * blocks - 1)) // (1 if in_sight else 2)
        strengths = self.state.scenario.reduced_strengths_of[self.side]
        chance = odds.estimate(way, column, self.target(target)[0], strengths, guns, fire)
        cost = weights.token * blocks + self.goals.rashness(blocks)
        return chance.value(weights, won, repulse * (blocks - 0.5), weights.thrift) - cost

    def _next_turn(self, opening: Opening, column: Troops, in_sight: bool) -> float:
        """The defender has a phase in which to face about, and cavalry can ride off."""
        value = self.value(opening, column, in_sight)
        if opening.way.from_rear:
            fire = opening.fire + self.enemy_points[self.state.board.face(opening.target, opening.area).ridge][False]
            faced = opening._replace(way=opening.way._replace(from_rear=False), fire=fire)
            value += self.weights.facing_about * (self.value(faced, column, in_sight) - value)
        hope = self.weights.hope
        return (value + hope) * self.weights.elusive - hope if self.target(opening.target)[0].elusive else value

    def _across(self, area: int, column: Troops, facing: bool) -> list[Prospect]:
        if (found := self._prospects.get((area, column, facing))) is not None:
            return found
        board = self.state.board
        if area not in self._by_area:
            routes = routes_across(board, area, self.enemy)
            self._by_area[area] = [
                self.opening(*each) for each in routes if not bar_to_route(self.state, self.side.enemy, *each)
            ]
        valued = [(self._next_turn(each, column, facing), each.target, each.area) for each in self._by_area[area]]
        found = self._prospects[area, column, facing] = [
            Prospect(value, target, 1 << board.across(target, last))
            for value, target, last in sorted(valued, reverse=True)[:2]
        ]
        return found

    def of(self, post: Post, column: Troops) -> list[Prospect]:
        """The best two attacks next turn of blocks that would stand here, best first."""
        if not post.areas & self.in_range or LEADER_STRENGTH not in column.strengths:
            return []
        ahead = self._across(post.front, column, True) if post.front_bit & self.in_range else []
        if not self.in_range >> post.rear & 1:
            return ahead
        return sorted(ahead + self._across(post.rear, column, False), reverse=True)[:2]
