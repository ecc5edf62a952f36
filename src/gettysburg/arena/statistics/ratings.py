"""Elo ratings of several players, from the games between them (the Bradley-Terry model)."""

import math
import random
from collections import Counter
from collections.abc import Mapping, Sequence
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
    return _bootstrap(players, weights, players)


def ratings_from_games(results: Sequence[tuple[int, int]]) -> dict[int, Rating]:
    """The same from single games, each given as its winner and its loser, where not every two have met.

    Each player is given one win and one loss against the same imaginary opponent, which ties them all together.
    """
    numbers = {player: number for number, player in enumerate(sorted({each for two in results for each in two}))}
    wins, imaginary = Counter((numbers[winner], numbers[loser]) for winner, loser in results), len(numbers)
    weights = {(a, b): (wins[b, a], 0, wins[a, b]) for a, b in sorted({(min(two), max(two)) for two in wins})}
    weights |= {(number, imaginary): (1, 0, 1) for number in numbers.values()}
    return dict(zip(numbers, _bootstrap(imaginary + 1, weights, imaginary), strict=True)) if results else {}


def _bootstrap(players: int, weights: Mapping[tuple[int, int], tuple[float, ...]], rated: int) -> list[Rating]:
    """Of the first `rated` players."""
    rng = random.Random(0)

    def fit(weights: Mapping[tuple[int, int], tuple[float, ...]]) -> list[float]:
        elos = _fit(players, weights)[:rated]
        mean = fmean(elos)
        return [elo - mean for elo in elos]

    def resample(counts: tuple[float, ...]) -> tuple[float, ...]:
        # A draw for a small weight can underflow to 0, which would put a rating at infinity.
        return tuple(max(1e-6, rng.gammavariate(count, 1)) if count else 0 for count in counts)

    samples = [fit({two: resample(counts) for two, counts in weights.items()}) for _ in range(SAMPLES)]
    cuts = [quantiles(each, n=40) for each in zip(*samples, strict=True)]
    return [Rating(elo, cut[0], cut[-1]) for elo, cut in zip(fit(weights), cuts, strict=True)]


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
    return [400 * math.log10(strength) for strength in strengths]
