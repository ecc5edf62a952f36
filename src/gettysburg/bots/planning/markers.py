"""Where the Union moves the objectives (11.3): away from the enemy, behind its own blocks and toward good ground."""

from functools import cache, lru_cache
from itertools import combinations
from math import fsum

from gettysburg.bots.evaluation.tables import Toll, tables_of
from gettysburg.bots.planning.context import Context
from gettysburg.referee import BASIC_MARCH
from gettysburg.rules.actions import DONE, Action, Verb
from gettysburg.rules.objectives import bar_to_area
from gettysburg.rules.queries.fire import threat
from gettysburg.scenario.bits import ids_of, mask_of
from gettysburg.scenario.board import Board
from gettysburg.scenario.model import Scenario
from gettysburg.scenario.sides import Side

BEAM = 3
"""For each move that is looked ahead, how many lines of moves are carried on to the next."""

Areas = tuple[int, ...]


@lru_cache(maxsize=4)
def good_ground(board: Board) -> list[float]:
    """For each area, the mean strength of the faces that look outward from it and from its neighbours."""
    worth = []
    for area, between in enumerate(board.borders_between):
        faces = [
            board.face(position, beyond)
            for inner in (area, *ids_of(board.neighbour_mask[area]))
            for position, beyond in board.exits[inner]
            if between[beyond] > between[inner]
        ]
        worth.append(sum(face.ridge + face.steep for face in faces) / max(1, len(faces)))
    return worth


def roads(scenario: Scenario, side: Side) -> int:
    """The areas along the roads by which a side's strength comes."""
    entries = scenario.board.entries.values()
    return tables_of(scenario).areas(mask_of(p for entry in entries if entry.side is side for p in entry.road))


class Markers:
    def __init__(self, context: Context) -> None:
        self.state, self.board, self.weights = context.state, context.state.board, context.profile.markers
        state, board, side, tables = self.state, self.board, context.side, tables_of(self.state.scenario)
        # Woods slow both sides, so they count for nothing.
        level, screen = Toll(board.obstructed_mask, -1), Toll(threat(state, side.enemy).fire, 1)
        self.their_roads = tables.steps_from(roads(state.scenario, side.enemy), level)
        self.our_roads = tables.steps_from(roads(state.scenario, side), level)
        self.enemy = tables.steps_from(tables.areas(mask_of(state.lines[side.enemy].stacks)), level, screen)
        self.tables, self.stacks, self._refuges = tables, state.lines[side].stacks, dict[int, float]()
        self.ours = tuple(sorted(each.area for each in state.objectives if each.control is side))
        self.lost = tuple(each.area for each in state.objectives if each.control is not side)
        self.needed = len(state.objectives) - state.scenario.victory.objectives + 1
        self.exposed = self._unguarded_in_reach(side) if state.clock.next_first is not side else 0

    def _unguarded_in_reach(self, side: Side) -> int:
        """The areas on whose border we have no block, and the enemy could have one after a march."""
        state, tables = self.state, self.tables
        start = tables.areas(mask_of(state.lines[side.enemy].stacks))
        crossed = sum(tables.crossings(start, BASIC_MARCH, threat(state, side.enemy).fire))
        return (start | tables.within(crossed, 1)) & ~tables.areas(state.lines[side].held)

    def refuge(self, area: int) -> float:
        """How well an objective could be kept in an area."""
        if area not in self._refuges:
            weights, between = self.weights, self.board.borders_between[area]
            peril = weights.peril / (self.enemy[area] + 2) + weights.roads_peril / (self.their_roads[area] + 2)
            near = fsum([2 * len(stack) / (2 + self.tables.at(p, between) ** 2) for p, stack in self.stacks.items()])
            backing = weights.escort * near / (1 + near) - weights.support * self.our_roads[area]
            self._refuges[area] = weights.good_ground * good_ground(self.board)[area] + backing - peril
        return self._refuges[area]

    def score(self, areas: Areas) -> float:
        """Those that must be kept are best close together, and are only as safe as the least safe of them."""
        weights, ranked = self.weights, sorted(((self.refuge(area), area) for area in areas), reverse=True)
        kept, spare = ranked[: self.needed], ranked[self.needed :]
        apart = sum(self.board.borders_between[one][other] for (_, one), (_, other) in combinations(kept, 2))
        worth = [each for each, _ in kept] + [weights.spare * each for each, _ in spare]
        return fsum(worth) + weights.weakest * kept[-1][0] - weights.together * apart

    def _moves(self, areas: Areas) -> list[tuple[Action, Areas]]:
        moves = [(DONE, areas)]
        for origin in areas:
            others = tuple(area for area in areas if area != origin)
            for _, area in self.board.exits[origin]:
                if not bar_to_area(self.state, area, others + self.lost):
                    moves.append((Action(Verb.OBJECTIVE, "", (origin, area)), tuple(sorted((*others, area)))))
        return moves

    def _risk(self, move: int, action: Action, areas: Areas) -> float:
        """If this turn's moves end here, an enemy who plays next (6.1) is there before any guard can follow."""
        left = self.state.due - move
        ends = left == 1 or (left > 1 and action == DONE)
        return self.weights.exposed * (self.exposed & mask_of(areas)).bit_count() if ends and self.exposed else 0.0

    def first_move(self, depth: int) -> Action:
        """A beam search. A line scores after each move, as no one knows how many moves there will be."""
        lines, moves, score = [(0.0, DONE, self.ours)], cache(self._moves), cache(self.score)
        for move in range(depth):
            longer: dict[Areas, tuple[float, Action, Areas]] = {}
            for total, first, areas in lines:
                for action, after in moves(areas):
                    line = (total + score(after) - self._risk(move, action, after), first if move else action, after)
                    if line[0] > longer.setdefault(after, line)[0]:
                        longer[after] = line
            lines = sorted(longer.values(), key=lambda line: -line[0])[: BEAM * depth]
        return lines[0][1]


def best_move(context: Context) -> Action:
    return Markers(context).first_move(context.budget.marker_moves)
