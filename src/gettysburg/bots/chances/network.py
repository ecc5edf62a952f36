"""A small neural network. Its weights are whole numbers, so every machine gets the same result."""

import json
import struct
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from math import exp

from gettysburg.bots.chances.armies import Features

INPUT_SCALE, WEIGHT_SCALE = 1 << 8, 1 << 10
"""What 1 comes to, as an input of any layer and as a weight."""
LANE = 32
"""Bits for each unit's sum. All the sums are made at once, side by side in one long integer."""
ZERO = 1 << LANE - 1
"""A lane starts here, so that a negative sum borrows nothing from the next."""


@dataclass(frozen=True)
class Layer:
    weights: list[list[int]]
    """From each input to each unit."""
    biases: list[int]

    @cached_property
    def _packed(self) -> tuple[int, list[int]]:
        start = _side_by_side([ZERO + INPUT_SCALE * bias for bias in self.biases])
        return start, list(map(_side_by_side, self.weights))

    def sums(self, inputs: Sequence[int]) -> list[int]:
        (start, rows), units = self._packed, len(self.biases)
        packed = sum([size * row for size, row in zip(inputs, rows, strict=True) if size], start)
        return [each - ZERO for each in struct.unpack(f"<{units}I", packed.to_bytes(units * LANE // 8, "little"))]


@dataclass(frozen=True)
class Network:
    features: list[str]
    layers: list[Layer]
    """The last has one unit, which gives the log-odds."""

    @classmethod
    def loads(cls, text: str | bytes) -> "Network":
        stored = json.loads(text)
        return cls(stored["features"], [Layer(**each) for each in stored["layers"]])

    def dumps(self) -> str:
        return json.dumps(asdict(self), separators=(",", ":")).replace("],", "],\n") + "\n"

    def log_odds(self, features: Features) -> float:
        """A feature that it was not trained with counts for nothing, so it can play the games for its successor."""
        inputs = [round(features.get(name, 0) * INPUT_SCALE) for name in self.features]
        for layer in self.layers[:-1]:
            inputs = [each // WEIGHT_SCALE if each > 0 else 0 for each in layer.sums(inputs)]
        return self.layers[-1].sums(inputs)[0] / (INPUT_SCALE * WEIGHT_SCALE)

    def chance(self, features: Features) -> float:
        return chance_of(self.log_odds(features))


def chance_of(log_odds: float) -> float:
    # The last bit of `exp` differs between machines, and a seed must give one game on all.
    return round(1 / (1 + exp(-log_odds)), 6)


def _side_by_side(numbers: list[int]) -> int:
    return sum(number << LANE * lane for lane, number in enumerate(numbers))
