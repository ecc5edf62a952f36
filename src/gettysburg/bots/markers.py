"""Where the Union moves the objectives (11.3): away from the enemy, behind its own blocks and toward good ground."""

from functools import lru_cache
from itertools import combinations
from math import fsum

from gettysburg import referee
from gettysburg.bots import weights
from gettysburg.bots.aims import Aims
from gettysburg.bots.situation import Situation
from gettysburg.rules.actions import DONE, Action, Verb
from gettysburg.rules.queries.fire import threat
from gettysburg.scenario.bits import ids_of, mask_of
from gettysburg.scenario.board import Board
from gettysburg.scenario.sides import Side

LINES_KEPT = 4
"""For each move that is looked ahead, how many lines of moves are carried on to the next."""

Areas = tuple[int, ...]


@lru_cache(maxsize=8)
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


def roads(aims: Aims, side: Side) -> int:
    """The areas along the roads by which a side's strength comes."""
    entries = aims.state.board.entries.values()
    return aims.ground.areas(mask_of(p for entry in entries if entry.side is side for p in entry.road))


def refuges(aims: Aims) -> list[float]:
    """For each area, how well an objective could be kept there. Woods slow both sides, so they count for nothing."""
    state, ground, side = aims.state, aims.ground, aims.side
    level = (state.board.obstructed_mask, -1)
    screen = (threat(state, side.enemy).fire, 1)
    their_roads = ground.steps_from(roads(aims, side.enemy), [level])
    our_roads = ground.steps_from(roads(aims, side), [level])
    enemy = ground.steps_from(ground.areas(mask_of(state.lines[side.enemy].stacks)), [level, screen])
    return [
        weights.GOOD_GROUND * ridges
        - weights.PERIL / (enemy[area] + 2)
        - weights.ROADS_PERIL / (their_roads[area] + 2)
        - weights.SUPPORT * our_roads[area]
        for area, ridges in enumerate(good_ground(state.board))
    ]


class Markers:
    def __init__(self, aims: Aims) -> None:
        state, danger = aims.state, threat(aims.state, aims.side)
        self.board, self.refuges = state.board, refuges(aims)
        self.closed = danger.fire | danger.bordered | mask_of(area.id for area in state.board.areas if area.rim)
        self.ours = tuple(sorted(stake.area for stake in aims.guarded))
        self.lost = tuple(stake.area for stake in aims.wanted)
        entries = [entry.area for entry in state.board.entries.values() if entry.side is aims.side.enemy]
        self.depth = [min((between[area] for area in entries), default=0) for between in state.board.borders_between]
        """Borders from the enemy's nearest entry. No marker goes nearer: more of him will come that way."""
        self.needed = len(state.objectives) - state.scenario.victory.objectives + 1

    def score(self, areas: Areas) -> float:
        """Those that must be kept are best close together, and are only as safe as the least safe of them."""
        ranked = sorted(areas, key=self.refuges.__getitem__, reverse=True)
        kept, spare = ranked[: self.needed], ranked[self.needed :]
        apart = sum(self.board.borders_between[one][other] for one, other in combinations(kept, 2))
        worth = [self.refuges[area] for area in kept] + [weights.SPARE_MARKER * self.refuges[area] for area in spare]
        return fsum(worth) + weights.WEAKEST * self.refuges[kept[-1]] - weights.TOGETHER * apart

    def _moves(self, areas: Areas) -> list[tuple[Action, Areas]]:
        between, moves = self.board.borders_between, [(DONE, areas)]
        for origin in areas:
            others = tuple(area for area in areas if area != origin)
            for area in ids_of(self.board.neighbour_mask[origin] & ~self.closed):
                spaced = all(between[area][other] >= referee.OBJECTIVE_SPACING for other in others + self.lost)
                if spaced and self.depth[area] >= self.depth[origin]:
                    moves.append((Action(Verb.OBJECTIVE, "", (origin, area)), tuple(sorted((*others, area)))))
        return moves

    def first_move(self, depth: int) -> Action:
        """Of the best line. A line scores after each move, as no one knows how many moves there will be."""
        lines = [(0.0, DONE, self.ours)]
        for move in range(depth):
            longer: dict[Areas, tuple[float, Action, Areas]] = {}
            for total, first, areas in lines:
                for action, after in self._moves(areas):
                    line = (total + self.score(after), first if move else action, after)
                    if line[0] > longer.setdefault(after, line)[0]:
                        longer[after] = line
            lines = sorted(longer.values(), key=lambda line: -line[0])[: LINES_KEPT * depth]
        return lines[0][1]


def best_move(situation: Situation, options: list[Action]) -> Action:
    return Markers(Aims(situation.state, situation.side)).first_move(situation.budget.objective_moves)
