"""A network with one hidden layer. Its weights are whole numbers, so every machine gets the same result."""

import json
import struct
from dataclasses import dataclass
from functools import cached_property
from math import exp
from operator import mul

from gettysburg.bots.chances.armies import Features

INPUT_SCALE, WEIGHT_SCALE = 1 << 8, 1 << 10
"""What 1 comes to, as a feature and as a weight."""
LANE = 32
"""Bits for each unit's sum. All the sums are made at once, side by side in one long integer."""
ZERO = 1 << LANE - 1
"""A lane starts here, so that a negative sum borrows nothing from the next."""


@dataclass(frozen=True)
class Network:
    weights: dict[str, list[int]]
    """From each feature to each hidden unit."""
    biases: list[int]
    outputs: list[int]
    """From each hidden unit to the log-odds."""
    output_bias: int

    @classmethod
    def loads(cls, text: str | bytes) -> "Network":
        return cls(**json.loads(text))

    def dumps(self) -> str:
        """A line for each feature."""
        rows = ",\n".join(f"{json.dumps(name)}: {_list(row)}" for name, row in self.weights.items())
        rest = f'"biases": {_list(self.biases)},\n"outputs": {_list(self.outputs)},\n"output_bias": {self.output_bias}'
        return f'{{"weights": {{\n{rows}\n}},\n{rest}}}\n'

    @cached_property
    def _packed(self) -> tuple[int, dict[str, int]]:
        start = _side_by_side([ZERO + INPUT_SCALE * bias for bias in self.biases])
        return start, {name: _side_by_side(row) for name, row in self.weights.items()}

    def log_odds(self, features: Features) -> float:
        """A feature that it was not trained with counts for nothing, so it can play the games for its successor."""
        (start, rows), units = self._packed, len(self.biases)
        packed = sum([round(size * INPUT_SCALE) * rows.get(name, 0) for name, size in features.items() if size], start)
        sums = struct.unpack(f"<{units}I", packed.to_bytes(units * LANE // 8, "little"))
        total: int = sum(map(mul, self.outputs, [each - ZERO if each > ZERO else 0 for each in sums]))
        return (total / (INPUT_SCALE * WEIGHT_SCALE) + self.output_bias) / WEIGHT_SCALE

    def chance(self, features: Features) -> float:
        # The last bit of `exp` differs between machines, and a seed must give one game on all.
        return round(1 / (1 + exp(-self.log_odds(features))), 6)


def _side_by_side(numbers: list[int]) -> int:
    return sum(number << LANE * lane for lane, number in enumerate(numbers))


def _list(numbers: list[int]) -> str:
    return json.dumps(numbers, separators=(",", ":"))
