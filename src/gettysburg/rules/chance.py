"""Chance: a key and a counter. Nothing is shuffled ahead, so a state holds no order of draws to leak."""

from dataclasses import dataclass
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")


@dataclass(slots=True)
class Chance:
    key: str
    counter: int = 0

    def at(self, label: str, size: int) -> int:
        """A number below `size` that depends on the label alone, however the game has gone."""
        return int.from_bytes(blake2b(f"{self.key} {label}".encode(), digest_size=8).digest()) % size

    def below(self, size: int) -> int:
        self.counter += 1
        return self.at(str(self.counter), size)

    def take(self, pool: list[T]) -> T:
        return pool.pop(self.below(len(pool)))
