"""The two sides and their general orders."""

from enum import StrEnum
from functools import cached_property


class Side(StrEnum):
    UNION = "union"
    CONFEDERATE = "confederate"

    @cached_property
    def enemy(self) -> "Side":
        return Side.CONFEDERATE if self is Side.UNION else Side.UNION


class Order(StrEnum):
    ATTACK = "attack"
    HOLD = "hold"
    WITHDRAW = "withdraw"
