"""One side's blocks at their posts, summed so that a stand can be added for the cost of that stand alone."""

from collections.abc import Sequence
from dataclasses import dataclass

from gettysburg.bots.evaluation.odds import Troops
from gettysburg.bots.evaluation.prospects import Prospect
from gettysburg.bots.evaluation.tables import Post
from gettysburg.rules.queries.fire import fire_from
from gettysburg.scenario.board import Board


@dataclass(slots=True, eq=False)
class Stand:
    """Troops at a post, with all about them that does not hang on where their friends are."""

    post: Post
    troops: Troops
    steps_to_go: float
    astray: bool
    """It is too far from its sector to seek an attack."""
    ground: float
    in_line: bool
    """It is at the front, and does not face away from the enemy."""
    dangers: list[tuple[float, float] | None]
    """For each kind of attack on it, the harm and the chance of being beaten."""
    prospects: list[Prospect] | None = None
    """Like the dangers, they are filled in when asked for."""


class Formation:
    __slots__ = (
        "board", "bodies", "contested", "crossfire", "enemy", "fields", "fire", "fronts", "ground", "held", "lefts",
        "rights", "shared_fronts", "sighted_through", "stands", "steps_to_go",
    )  # fmt: skip

    board: Board
    enemy: int
    """His positions that cut our sight."""
    stands: list[Stand]
    fields: list[int]
    """Each stand's field of fire."""
    bodies: list[int]
    """The positions of each chain of adjacent stands."""
    held: int
    sighted_through: int
    contested: int
    fire: int
    crossfire: int
    fronts: int
    """The areas whose flank one stand threatens (8.10), and then those that two do."""
    shared_fronts: int
    lefts: int
    rights: int
    steps_to_go: float
    ground: float

    def __init__(self, board: Board, enemy: int, stands: Sequence[Stand], base: "Formation | None" = None) -> None:
        """`stands` are added to `base`, and cut none of its lines of sight."""
        if base:
            fields, bodies = base.fields[:], base.bodies
            held, through, contested = base.held, base.sighted_through, base.contested
            fire, crossfire, fronts, shared = base.fire, base.crossfire, base.fronts, base.shared_fronts
            lefts, rights, steps, ground = base.lefts, base.rights, base.steps_to_go, base.ground
        else:
            fields, bodies, steps, ground = [], [], 0.0, 0.0
            held = through = contested = fire = crossfire = fronts = shared = lefts = rights = 0
        for stand in stands:
            held |= stand.post.bit
        blocks = held | enemy
        for stand in stands:
            post = stand.post
            field = fire_from(board, post.position, post.front, blocks) if post.sighted_through & blocks else post.fire
            fields.append(field)
            through |= post.sighted_through
            contested |= post.areas | field
            crossfire |= fire & field
            fire |= field
            shared |= fronts & post.threatens
            fronts |= post.threatens
            if stand.in_line:
                lefts |= post.left
                rights |= post.right
            steps += stand.steps_to_go
            ground += stand.ground
            body, apart = post.bit, []
            for other in bodies:
                if other & post.support:
                    body |= other
                else:
                    apart.append(other)
            apart.append(body)
            bodies = apart
        self.board, self.enemy, self.stands = board, enemy, [*base.stands, *stands] if base else list(stands)
        self.fields, self.bodies, self.held, self.sighted_through = fields, bodies, held, through
        self.contested, self.fire, self.crossfire, self.fronts = contested, fire, crossfire, fronts
        self.shared_fronts, self.lefts, self.rights = shared, lefts, rights
        self.steps_to_go, self.ground = steps, ground

    def detached(self) -> int:
        """The blocks outside the largest body."""
        if len(self.bodies) < 2:
            return 0
        main = max(self.bodies, key=int.bit_count)
        return sum([stand.troops.blocks for stand in self.stands if not stand.post.bit & main])

    def plus(self, stand: Stand) -> "Formation":
        """With this stand, in place of any other on its position."""
        bit = stand.post.bit
        if bit & (self.held | self.sighted_through):
            return Formation(self.board, self.enemy, [*[each for each in self.stands if each.post.bit != bit], stand])
        return Formation(self.board, self.enemy, (stand,), self)
