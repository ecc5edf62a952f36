"""The two sides and their general orders."""

from enum import StrEnum


class Side(StrEnum):
    UNION = "union"
    CONFEDERATE = "confederate"

    @property
    def enemy(self) -> "Side":
        return ENEMY[self]


ENEMY = {Side.UNION: Side.CONFEDERATE, Side.CONFEDERATE: Side.UNION}


class Order(StrEnum):
    ATTACK = "attack"
    HOLD = "hold"
    WITHDRAW = "withdraw"
