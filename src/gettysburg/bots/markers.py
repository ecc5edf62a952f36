"""Where the Union moves the objectives (11.3): away from the enemy, toward its own blocks and good ground."""

from functools import lru_cache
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
"""How many lines of moves are carried from one move to the next."""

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
        worth.append(4 * sum(face.ridge + face.steep for face in faces) / max(1, len(faces)))
    return worth


def roads(aims: Aims, side: Side) -> int:
    """The areas along the roads by which a side's strength comes."""
    entries = aims.state.board.entries.values()
    return aims.ground.areas(mask_of(p for entry in entries if entry.side is side for p in entry.road))


class Markers:
    def __init__(self, aims: Aims) -> None:
        state, board = aims.state, aims.state.board
        self.board, self.state = board, state
        danger = threat(state, aims.side)
        self.closed = danger.fire | danger.bordered
        self.lost = tuple(stake.area for stake in aims.wanted)
        self.needed = len(state.objectives) - state.scenario.victory.objectives + 1
        ours, theirs = (aims.ground.steps_from(roads(aims, side)) for side in (aims.side, aims.side.enemy))
        self.refuge = [
            weights.GOOD_GROUND * ground
            - weights.PERIL / (enemy + 2)
            - weights.ROADS_PERIL / (their_roads + 2)
            - weights.SUPPORT * our_roads
            for ground, enemy, their_roads, our_roads in zip(
                good_ground(board), aims.enemy_steps, theirs, ours, strict=True
            )
        ]

    def score(self, areas: Areas) -> float:
        """Those that must be kept count in full, and are best kept close together."""
        ranked = sorted(areas, key=lambda area: -self.refuge[area])
        kept, spare = ranked[: self.needed], ranked[self.needed :]
        apart = sum(self.board.borders_between[kept[0]][area] for area in kept)
        return fsum(
            [
                *(self.refuge[a] for a in kept),
                *(weights.SPARE_MARKER * self.refuge[a] for a in spare),
                -weights.TOGETHER * apart,
            ]
        )

    def _moves(self, areas: Areas) -> list[tuple[Action, Areas]]:
        board, moves = self.board, []
        for origin in areas:
            others = tuple(area for area in areas if area != origin)
            for area in ids_of(board.neighbour_mask[origin] & ~self.closed):
                spacing = min((board.borders_between[area][other] for other in others + self.lost), default=None)
                if not board.areas[area].rim and (spacing is None or spacing >= referee.OBJECTIVE_SPACING):
                    moves.append((Action(Verb.OBJECTIVE, "", (origin, area)), tuple(sorted((*others, area)))))
        return moves

    def first_move(self, depth: int) -> Action:
        """The first move of the best line. A line scores at each move, as no one knows how many there will be."""
        start = tuple(sorted(each.area for each in self.state.objectives if each.area not in self.lost))
        lines = [(0.0, DONE, start)]
        for move in range(depth):
            longer: dict[Areas, tuple[float, Action, Areas]] = {}
            for total, first, areas in lines:
                for action, after in [(DONE, areas), *self._moves(areas)]:
                    line = (total + self.score(after), first if move else action, after)
                    if line[0] > longer.setdefault(after, line)[0]:
                        longer[after] = line
            lines = sorted(longer.values(), key=lambda line: -line[0])[: LINES_KEPT * depth]
        return lines[0][1]


def best_move(situation: Situation, options: list[Action]) -> Action:
    return Markers(situation.aims).first_move(situation.budget.objective_moves)
