"""How often `compare`'s interval holds the truth after a sequential stop: `uv run benchmarks/intervals.py`.

No game is played: pairs are drawn from known chances, from the seed 1.
"""

import random
from itertools import product
from statistics import median

from gettysburg.arena.statistics.elo import PairCounts, Sprt, score_of

RUNS = 1000
TESTS = {Sprt(): (-100, 0, 25, 50, 200), Sprt(0, 200): (0, 100, 200)}
ONE_SIDED = (0, 0.4)
"""The share of seeds that one side wins whoever plays it."""


def stopped(sprt: Sprt, elo: float, one_sided: float, rng: random.Random) -> PairCounts:
    pairs, chance = PairCounts(), 0.5 + (score_of(elo) - 0.5) / (1 - one_sided)
    while not sprt.verdict(pairs):
        pairs = pairs.plus(1 if rng.random() < one_sided else (rng.random() < chance) + (rng.random() < chance))
    return pairs


def main() -> None:
    rng = random.Random(1)
    for sprt, leads in TESTS.items():
        for elo, one_sided in product(leads, ONE_SIDED):
            runs = [stopped(sprt, elo, one_sided, rng) for _ in range(RUNS)]
            print(f"Test of {sprt.elo0:g} against {sprt.elo1:g}, true lead {elo}, one-sided {one_sided:.0%}:", end="")
            for name, interval in (("sequential", sprt.interval), ("fixed", PairCounts.interval)):
                intervals = list(map(interval, runs))
                held = sum(low <= score_of(elo) <= high for low, high in intervals) / RUNS
                print(f"  {name} {held:.1%} (width {median(high - low for low, high in intervals):.2f})", end="")
            print(flush=True)


if __name__ == "__main__":
    main()
