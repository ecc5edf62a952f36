"""Which battle tokens are worth keeping."""

from gettysburg.rules.queries.attacking import is_qualified, matches
from gettysburg.rules.state import State
from gettysburg.scenario.model import MARCH
from gettysburg.scenario.sides import Side

MARCH_WORTH = 8
BATTERIES = (2, 6, 14)
"""The points of qualified artillery that a tray needs, to give a position 1, 2 and 3 of them whenever asked."""


def strength(state: State, token: str) -> int:
    return state.scenario.tokens[token].strength


def can_fire(state: State, side: Side, token: str) -> bool:
    return token != MARCH and is_qualified(state, side, token)


def worth(state: State, side: Side, token: str) -> int:
    """A rank: strong tokens first, and among them those that many blocks can fire, and can fire now."""
    if token == MARCH:
        return MARCH_WORTH
    crews = sum(block.place == "map" and matches(state, token, block) for block in state.armies[side].blocks)
    return strength(state, token) * (4 + min(crews, 6) if is_qualified(state, side, token) else 3)


def least_useful(state: State, side: Side) -> str:
    tray = state.armies[side].tray
    # A second march token is worth less than the first.
    spare = MARCH if tray.count(MARCH) > 1 else None
    return min(dict.fromkeys(tray), key=lambda token: worth(state, side, token) // (2 if token == spare else 1))


def battery(state: State, side: Side) -> int:
    """The points that a position can expect from this tray."""
    tray = state.armies[side].tray
    guns = [token for token in dict.fromkeys(tray) if can_fire(state, side, token)]
    points = sum(strength(state, token) * tray.count(token) for token in guns)
    return sum(points >= needed for needed in BATTERIES)


def keep_the_best(state: State, side: Side) -> None:
    """Mend an imagined hand: a player returns his worst tokens, not any."""
    army = state.armies[side]
    if army.returned:
        ranks = {token: worth(state, side, token) for token in dict.fromkeys(army.tray + army.returned)}
        hand = sorted(army.tray + army.returned, key=lambda token: -ranks[token])
        army.tray, army.returned = sorted(hand[: len(army.tray)]), hand[len(army.tray) :]
