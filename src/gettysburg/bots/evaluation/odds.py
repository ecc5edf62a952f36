"""What an attack on one position can be expected to do. Every sum is the referee's."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from gettysburg import referee
from gettysburg.bots.profile import Weights
from gettysburg.rules.queries.attacking import LEADER_STRENGTH, works_serve
from gettysburg.rules.state import Block, State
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
    iron: bool = False
    elusive: bool = False
    """He may withdraw under any order (7.5)."""


FRESH = Troops(2, (LEADER_STRENGTH,), frail=False)
_troops = cache(Troops)
"""There are few kinds, and to look one up is quicker than to make it."""


def best_defender(blocks: Iterable[Block]) -> Block:
    return max(blocks, key=lambda block: (block.iron, block.strength, not block.reduced))


def best_attacker(blocks: Iterable[Block]) -> Block:
    """A full leader lives through a hit, and the Iron Brigade is worth more in defence."""
    return max(blocks, key=lambda block: (block.strength, not block.reduced, not block.iron))


def troops(state: State, leader: Block, blocks: int) -> Troops:
    cavalry, elusive = leader.command in state.scenario.cavalry, leader.command in state.scenario.elusive
    return _troops(blocks, (leader.strength,), leader.reduced or cavalry, leader.iron, elusive)


def troops_seen(state: State, stack: Sequence[Block]) -> Troops:
    """An enemy stack, without trust in the strengths that were imagined for its hidden blocks."""
    leader = stack[0] if len(stack) == 1 else best_defender(stack)
    if leader.reduced and all(block.reduced for block in stack) and not all(block.face_up for block in stack):
        commands = [command for block in stack for command in block.commands]
        elusive = leader.command in state.scenario.elusive
        return Troops(len(stack), state.scenario.reduced_strengths(commands), frail=True, elusive=elusive)
    seen = troops(state, leader, len(stack))
    return seen._replace(iron=False) if leader.iron and not leader.face_up else seen


class Approach(NamedTuple):
    """What the ground and the blocks around add to a close combat (8.10)."""

    confederate: bool
    from_rear: bool
    steep: bool
    fully_obstructed: bool
    field_works: bool
    advanced_obstruction: bool
    defender_flank_threats: int
    attacker_flank_threats: int


def approach(
    state: State, attacker: Side, target: int, front: int, area: int, on_defender: int = 0, on_attacker: int = 0
) -> Approach:
    """Across `area`, against blocks on `target` that face `front`, with so many threats to each side's flank."""
    board = state.board
    return Approach(
        attacker is Side.CONFEDERATE,
        front != area,
        board.face(target, area).steep,
        board.fully_obstructed(target),
        bool(state.works) and works_serve(state, target, front, area),
        state.ruleset.full_obstruction,
        on_defender,
        on_attacker,
    )


class Odds(NamedTuple):
    win: float
    inflicted: float
    """Reductions of the defenders, and the blocks that they eliminate."""
    destroyed: float
    suffered: float
    lost: float

    def value(self, weights: Weights, won: float, failed: float, thrift: float) -> float:
        """To the attacker, who counts his own losses at `thrift` times their worth."""
        win, inflicted, destroyed, suffered, lost = self
        gains = inflicted + weights.elimination * destroyed + win * won
        return gains - thrift * (suffered + weights.elimination * lost + (1 - win) * failed)


def blend(chances: Iterable[tuple[float, Odds]]) -> Odds:
    totals = [0.0] * len(Odds._fields)
    for chance, odds in chances:
        totals = [total + chance * each for total, each in zip(totals, odds, strict=True)]
    return Odds(*totals)


def _losses(force: Troops, reductions: int) -> tuple[int, int]:
    """The reductions that it takes and the blocks that they eliminate, if the rest are like the leader."""
    lives = 1 if force.frail else 2
    taken = min(reductions, force.blocks * lives)
    return taken, taken // lives


@lru_cache(maxsize=REMEMBERED)
def assault(
    way: Approach,
    column: Troops,
    defence: Troops,
    reduced_strengths: tuple[int, ...],
    hits: int,
    artillery_hits: int,
    won_first: bool = False,
) -> Odds:
    """The column takes `hits` on its way in (8.8), and then fights (8.10, 8.11)."""
    if (shot := _losses(column, hits))[1] == column.blocks:
        return Odds(0.0, 0.0, 0.0, *shot)
    leaders = (LEADER_STRENGTH,) if not hits else reduced_strengths if hits == 1 and not column.frail else (0,)
    modifiers = way._asdict()
    attacker = Side.CONFEDERATE if modifiers.pop("confederate") else Side.UNION

    def combats() -> Iterator[tuple[float, Odds]]:
        for attacking in leaders:
            for defending in defence.strengths:
                combat = referee.close_combat(
                    attacker,
                    attacking,
                    defending,
                    artillery_hits=artillery_hits,
                    won_first=won_first,
                    iron_brigade=defence.iron,
                    **modifiers,
                )
                inflicted, destroyed = _losses(defence, combat.defender_losses)
                suffered, lost = _losses(column, hits + combat.attacker_losses)
                won = lost < column.blocks and (combat.attacker_wins or destroyed == defence.blocks)
                yield 1 / (len(leaders) * len(defence.strengths)), Odds(won, inflicted, destroyed, suffered, lost)

    return blend(combats())


def _hits(points: int) -> list[tuple[float, int]]:
    """Points that are only guessed at: a part of a hit is the chance of one."""
    hits, rest = divmod(points, referee.POINTS_A_HIT)
    chance = rest / referee.POINTS_A_HIT
    return [(1 - chance, hits), (chance, hits + 1)] if rest else [(1.0, hits)]


@lru_cache(maxsize=REMEMBERED)
def estimate(
    way: Approach, column: Troops, defence: Troops, reduced_strengths: tuple[int, ...], guns: int, fire: int
) -> Odds:
    """An assault before any token is chosen, from the points of the attacker's `guns` and the defender's `fire`."""

    def bombardments() -> Iterator[tuple[float, Odds]]:
        for chance, struck in _hits(guns):
            silenced = min(struck, -(-fire // POINTS_SILENCED))
            for share, hits in _hits(max(0, fire - POINTS_SILENCED * silenced)):
                yield chance * share, assault(way, column, defence, reduced_strengths, hits, struck - silenced)

    return blend(bombardments())
