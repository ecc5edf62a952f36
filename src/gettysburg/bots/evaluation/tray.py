"""Which battle tokens are worth keeping."""

from bisect import bisect
from collections import Counter
from collections.abc import Iterable

from gettysburg import referee
from gettysburg.rules.queries.attacking import defensive_points, is_qualified, serves
from gettysburg.rules.state import State
from gettysburg.scenario.model import MARCH
from gettysburg.scenario.sides import Side

MARCH_WORTH = 8
BATTERIES = (2, 6, 14)
"""The points of qualified artillery that a tray needs, to give a position 1, 2 and 3 of them whenever asked."""

_POINTS: dict[object, list[list[int]]] = {}


def strength(state: State, token: str) -> int:
    return state.scenario.tokens[token].strength


def _by_name(state: State, tokens: Iterable[str]) -> dict[str, str]:
    """One artillery token of each name: whether a token can fire does not hang on its strength."""
    return {state.scenario.tokens[token].name: token for token in tokens if token != MARCH}


def ranks(state: State, side: Side, tokens: list[str]) -> dict[str, int]:
    """Strong tokens rank first, and among them those that many blocks can fire, and can fire now."""
    commands = Counter([block.command for block in state.armies[side].blocks if block.place == "map"])
    uses = {
        name: 4 + min(6, sum([blocks for command, blocks in commands.items() if serves(state, token, command)]))
        for name, token in _by_name(state, tokens).items()
        if is_qualified(state, side, token)
    }
    kinds = state.scenario.tokens
    return {t: MARCH_WORTH if t == MARCH else kinds[t].strength * uses.get(kinds[t].name, 3) for t in tokens}


def least_useful(state: State, side: Side) -> str:
    tray = state.armies[side].tray
    ranked = ranks(state, side, tray)
    if tray.count(MARCH) > 1:
        ranked[MARCH] //= 2
    return min(ranked, key=ranked.__getitem__)


def firepower(state: State, side: Side) -> int:
    """The strength of a tray's qualified artillery."""
    tray, kinds = state.armies[side].tray, state.scenario.tokens
    firing = [name for name, token in _by_name(state, tray).items() if is_qualified(state, side, token)]
    return sum([kinds[token].strength for token in tray if kinds[token].name in firing])


def battery_of(firepower: int) -> int:
    return bisect(BATTERIES, firepower)


def battery(state: State, side: Side) -> int:
    """The points that a position can expect from this tray."""
    return battery_of(firepower(state, side))


def points(state: State, guns: int) -> list[list[int]]:
    """What a defending position makes of so many points of tokens (8.8): by ridge, at close and at long range."""
    key = (state.ruleset, guns)
    if key not in _POINTS:
        tokens = (guns,) if guns else ()
        _POINTS[key] = [
            [defensive_points(state, [referee.Battery(tokens, ridge, far)]) for far in (False, True)]
            for ridge in referee.RIDGES
        ]
    return _POINTS[key]


def keep_the_best(state: State, side: Side) -> None:
    """Mend an imagined hand: a player returns his worst tokens, not any."""
    army = state.armies[side]
    if army.returned:
        ranked = ranks(state, side, army.tray + army.returned)
        hand = sorted(army.tray + army.returned, key=lambda token: -ranked[token])
        army.tray, army.returned = sorted(hand[: len(army.tray)]), hand[len(army.tray) :]
