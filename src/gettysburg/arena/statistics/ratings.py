"""Elo ratings of several players, from the pairs of games between each two (the Bradley-Terry model)."""

import math
import random
from collections.abc import Mapping
from statistics import fmean, quantiles
from typing import NamedTuple

from gettysburg.arena.statistics.elo import PairCounts

PRIOR = 0.25
"""Each two players are given this much of a pair won, and of a pair lost, so that a clean sweep has a rating."""
SAMPLES = 400
TOLERANCE = 1e-4


class Rating(NamedTuple):
    elo: float
    low: float
    high: float


def ratings(players: int, results: Mapping[tuple[int, int], PairCounts]) -> list[Rating]:
    """Around a mean of 0, with 95% intervals by a Bayesian bootstrap of the pairs.

    `results` has each two players' numbers once, with the pairs as the first of them had them.
    """
    weights = {two: (pairs.lost + PRIOR, pairs.split, pairs.won + PRIOR) for two, pairs in results.items()}
    rng = random.Random(0)

    def resample(counts: tuple[float, ...]) -> tuple[float, ...]:
        # A draw for a small weight can underflow to 0, which would put a rating at infinity.
        return tuple(max(1e-6, rng.gammavariate(count, 1)) if count else 0 for count in counts)

    samples = [_fit(players, {two: resample(counts) for two, counts in weights.items()}) for _ in range(SAMPLES)]
    cuts = [quantiles(each, n=40) for each in zip(*samples, strict=True)]
    return [Rating(elo, cut[0], cut[-1]) for elo, cut in zip(_fit(players, weights), cuts, strict=True)]


def _fit(players: int, weights: Mapping[tuple[int, int], tuple[float, ...]]) -> list[float]:
    """Maximum likelihood, by Newman's iteration, which needs far fewer rounds than Zermelo's."""
    records: list[list[tuple[int, float, float]]] = [[] for _ in range(players)]
    for (first, second), (lost, split, won) in weights.items():
        records[first].append((second, 2 * won + split, 2 * lost + split))
        records[second].append((first, 2 * lost + split, 2 * won + split))
    strengths = [1.0] * players
    for _ in range(200):
        before = strengths[:]
        for player, record in enumerate(records):
            own = strengths[player]
            gained = sum(wins * strengths[other] / (own + strengths[other]) for other, wins, _ in record)
            given = sum(losses / (own + strengths[other]) for other, _, losses in record)
            strengths[player] = gained / given
        if all(abs(new / old - 1) < TOLERANCE for new, old in zip(strengths, before, strict=True)):
            break
    elos = [400 * math.log10(strength) for strength in strengths]
    return [elo - fmean(elos) for elo in elos]
