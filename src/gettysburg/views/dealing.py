"""The tokens of an imagined state: those that the view hides are dealt at random."""

import random
from collections import Counter

from gettysburg.rules.queries.attacking import bar_to_token
from gettysburg.rules.state import Gun, State
from gettysburg.scenario.model import MARCH
from gettysburg.scenario.sides import Side
from gettysburg.views.schema import ArmyView

FACE_DOWN = ""


def could_fire(state: State, gun: Gun, token: str) -> bool:
    return gun.position is None or not bar_to_token(state, gun.side, token, gun.position)


def guns_could_fire(state: State) -> bool:
    return not state.attack or all(could_fire(state, gun, gun.token) for gun in state.attack.guns)


def deal_tokens(state: State, side: Side, shown: ArmyView, rng: random.Random) -> None:
    army = state.armies[side]
    guns = [gun for gun in state.attack.guns if gun.side is side] if state.attack else []
    out = army.tray + army.returned + army.used + army.hit + army.spent + [gun.token for gun in guns]
    out += [MARCH for works in state.works if works.builder is side]
    unseen = _without(sorted([token.id for token in state.scenario.forces[side].pool]), out)
    if shown["tray"] is not None:
        army.pool = unseen
        return
    face_down = [gun for gun in guns if gun.token == FACE_DOWN]
    others = _without(unseen, army.seen)
    rng.shuffle(others)
    # Tokens that were seen are still somewhere in hand.
    pool, hand = others[: shown["pool_size"]], army.seen + others[shown["pool_size"] :]
    rng.shuffle(hand)
    for gun in sorted(face_down, key=lambda gun: gun.position is None):
        gun.token = _token_for(state, gun, hand, pool)
    tray = shown["tray_size"]
    army.tray, army.returned, army.pool = sorted(hand[:tray]), hand[tray:], sorted(pool)


def _without(tokens: list[str], taken: list[str]) -> list[str]:
    """It changes `tokens`."""
    for token in taken:
        if token in tokens:
            tokens.remove(token)
    return tokens


def _token_for(state: State, gun: Gun, hand: list[str], pool: list[str]) -> str:
    """Take a token that suits the gun from the hand, or else from the pool in exchange for one that was not seen."""
    spare = list((Counter(hand) - Counter(state.armies[gun.side].seen)).elements())
    token = min(hand + pool if spare else hand, key=lambda each: (not could_fire(state, gun, each), each == MARCH))
    if token in hand:
        hand.remove(token)
    else:
        hand.remove(spare[0])
        pool[pool.index(token)] = spare[0]
    return token
