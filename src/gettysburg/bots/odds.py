"""What an attack on one position can be expected to do. Every sum is the referee's."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from gettysburg import referee
from gettysburg.bots import weights
from gettysburg.rules.queries.attacking import LEADER_STRENGTH
from gettysburg.rules.state import Block, State
from gettysburg.scenario.model import Option
from gettysburg.scenario.sides import Side

REMEMBERED = 1 << 15
POINTS_SILENCED = 2
"""What a hit on defending artillery usually takes from its fire."""


class Troops(NamedTuple):
    """A column or a stack, told by its leader."""

    blocks: int
    strengths: tuple[int, ...]
    """Those that the leader may have, all as likely."""
    frail: bool
    """One reduction eliminates him."""
    rare: bool
    """He is the Iron Brigade or, if frail, cavalry."""

    @property
    def can_attack(self) -> bool:
        return LEADER_STRENGTH in self.strengths

    @property
    def cavalry(self) -> bool:
        return self.frail and self.rare


FRESH = Troops(2, (LEADER_STRENGTH,), frail=False, rare=False)


def best_defender(blocks: Iterable[Block]) -> Block:
    return max(blocks, key=lambda block: (block.iron, block.strength, not block.reduced, block.reduced))


def best_attacker(blocks: Iterable[Block]) -> Block:
    """A full leader lives through a hit, and the Iron Brigade is worth more in defence."""
    return max(blocks, key=lambda block: (block.strength, not block.reduced, not block.iron))


def troops(state: State, leader: Block, blocks: int) -> Troops:
    cavalry = leader.command in state.scenario.cavalry
    return Troops(blocks, (leader.strength,), leader.reduced or cavalry, leader.iron or cavalry)


def troops_seen(state: State, stack: Sequence[Block]) -> Troops:
    """An enemy stack, without trust in the strengths that were imagined for its hidden blocks."""
    if all(block.reduced for block in stack) and not all(block.face_up for block in stack):
        return Troops(len(stack), state.scenario.numbers.reduced_strengths, frail=True, rare=False)
    leader = best_defender(stack)
    seen = troops(state, leader, len(stack))
    return seen._replace(rare=False) if leader.iron and not leader.face_up else seen


class Approach(NamedTuple):
    """What the ground and the blocks around add to a close combat (8.10)."""

    attacker: Side
    from_rear: bool
    steep: bool
    fully_obstructed: bool
    field_works: bool
    advanced_obstruction: bool
    defender_flank_threats: int = 0
    attacker_flank_threats: int = 0


def approach(state: State, attacker: Side, target: int, front: int, area: int) -> Approach:
    """Across `area`, against blocks on `target` that face `front`."""
    return Approach(
        attacker,
        front != area,
        state.board.face(target, area).steep,
        state.board.fully_obstructed(target),
        any(works.position == target and works.front == area for works in state.works),
        Option.FULL_OBSTRUCTION in state.options,
    )


class Odds(NamedTuple):
    win: float
    inflicted: float
    suffered: float
    """The worth of the attacker's reductions."""

    def value(self, won: float, failed: float, thrift: float = 1.0) -> float:
        """To the attacker, who counts his own losses at `thrift` times their worth."""
        return self.inflicted + self.win * won - thrift * (self.suffered + (1 - self.win) * failed)


def blend(chances: Iterable[tuple[float, Odds]]) -> Odds:
    win = inflicted = suffered = 0.0
    for chance, odds in chances:
        win += chance * odds.win
        inflicted += chance * odds.inflicted
        suffered += chance * odds.suffered
    return Odds(win, inflicted, suffered)


def _lives(force: Troops) -> int:
    """The reductions that would leave no block, if the rest are like the leader."""
    return force.blocks * (1 if force.frail else 2)


def _loss(force: Troops, reductions: int) -> float:
    return min(reductions, _lives(force)) + (weights.RARE_BLOCK - 1 if force.rare and reductions else 0)


@lru_cache(maxsize=REMEMBERED)
def assault(
    way: Approach,
    column: Troops,
    defence: Troops,
    reduced_strengths: tuple[int, ...],
    *,
    hits: int,
    artillery_hits: int,
    won_first: bool = False,
) -> Odds:
    """The column takes `hits` on its way in (8.8), and then fights (8.10, 8.11)."""
    if hits >= _lives(column):
        return Odds(0.0, 0.0, _loss(column, hits))
    leaders = (LEADER_STRENGTH,) if not hits else reduced_strengths if hits == 1 and not column.frail else (0,)

    def combats() -> Iterator[tuple[float, Odds]]:
        for attacking in leaders:
            for defending in defence.strengths:
                combat = referee.close_combat(
                    attacking_strength=attacking,
                    defending_strength=defending,
                    artillery_hits=artillery_hits,
                    won_first=won_first,
                    iron_brigade=defence.rare and not defence.frail,
                    **way._asdict(),
                )
                lost = hits + combat.attacker_losses
                won = lost < _lives(column) and (combat.attacker_wins or combat.defender_losses >= _lives(defence))
                outcome = Odds(won, _loss(defence, combat.defender_losses), _loss(column, lost))
                yield 1 / (len(leaders) * len(defence.strengths)), outcome

    return blend(combats())


def _hits(points: int) -> list[tuple[float, int]]:
    """Points that are only guessed at: a part of a hit is the chance of one."""
    hits, rest = divmod(points, referee.POINTS_A_HIT)
    chance = rest / referee.POINTS_A_HIT
    return [(1 - chance, hits), (chance, hits + 1)] if rest else [(1.0, hits)]


@lru_cache(maxsize=REMEMBERED)
def estimate(
    way: Approach, column: Troops, defence: Troops, reduced_strengths: tuple[int, ...], *, guns: int, fire: int
) -> Odds:
    """An assault before any token is chosen, from the points of the attacker's `guns` and the defender's `fire`."""

    def bombardments() -> Iterator[tuple[float, Odds]]:
        for chance, struck in _hits(guns):
            silenced = min(struck, -(-fire // POINTS_SILENCED))
            for share, hits in _hits(max(0, fire - POINTS_SILENCED * silenced)):
                odds = assault(way, column, defence, reduced_strengths, hits=hits, artillery_hits=struck - silenced)
                yield chance * share, odds

    return blend(bombardments())
