"""Elo differences from pairs of games, and the sequential test that decides between two of them."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from statistics import fmean
from typing import Literal, NamedTuple

from gettysburg.arena.statistics.rates import Z_95

Verdict = Literal["H0", "H1"]

STAKES = (6, 12, 24)
"""Times the gap between a test's two scores. Any would be valid; these make its interval narrow where it stops."""


class PairCounts(NamedTuple):
    """How many seeds a player lost with both sides, split, and won with both. A seed's two games are not
    independent, since it may favour one side, so the pair is the unit of every statistic."""

    lost: int = 0
    split: int = 0
    won: int = 0

    def plus(self, wins: int) -> "PairCounts":
        """With one more pair, of whose games it won so many."""
        return PairCounts(*(count + (index == wins) for index, count in enumerate(self)))

    @property
    def games(self) -> int:
        return 2 * sum(self)

    @property
    def wins(self) -> int:
        return self.split + 2 * self.won

    @property
    def score(self) -> float:
        return self.wins / self.games

    def log_likelihood(self, score: float) -> float:
        """Under the likeliest chances of a loss, a split and a win that give this expected score."""
        lead, pairs = 2 * score - 1, sum(self)
        # The chance of a win is the chance of a loss plus `lead`, so the maximum is a root of a quadratic.
        b = self.lost * (1 - 3 * lead) - 2 * self.split * lead + self.won * (1 - lead)
        loss = (b + math.sqrt(max(0, b * b + 8 * pairs * self.lost * lead * (1 - lead)))) / (4 * pairs)
        chances = (loss, 1 - 2 * loss - lead, loss + lead)
        return sum(count * math.log(max(chance, 1e-300)) for count, chance in zip(self, chances, strict=True) if count)

    def interval(self) -> tuple[float, float]:
        """The 95% likelihood-ratio interval of the score, for a number of pairs that was fixed beforehand."""
        # Without Bartlett's correction it is too narrow for a few dozen games.
        floor = self.log_likelihood(self.score) - Z_95**2 / 2 * (1 + 1.5 / sum(self))
        return _around(self.score, lambda score: self.log_likelihood(score) >= floor)


def _around(estimate: float, is_plausible: Callable[[float], bool]) -> tuple[float, float]:
    """The plausible scores, by bisection."""

    def edge(outside: float) -> float:
        inside = estimate
        for _ in range(30 * (inside != outside)):
            half = (inside + outside) / 2
            inside, outside = (half, outside) if is_plausible(half) else (inside, half)
        return inside

    return edge(0), edge(1)


def score_of(elo: float) -> float:
    return 1 / (1 + math.pow(10, -elo / 400))


def elo_of(score: float) -> float:
    return 400 * math.log10(score / (1 - score)) if 0 < score < 1 else math.copysign(math.inf, score - 0.5)


@dataclass(frozen=True)
class Sprt:
    """A generalised sequential probability ratio test of H0, a lead of `elo0`, against H1, a lead of `elo1`.

    `alpha` is the chance of accepting H1 when H0 is true, and `beta` of accepting H0 when H1 is.
    """

    elo0: float = 0
    elo1: float = 50
    alpha: float = 0.05
    beta: float = 0.05

    def __post_init__(self) -> None:
        if not -1000 <= self.elo0 < self.elo1 <= 1000:
            raise ValueError(f"elo0 must be below elo1, and both within ±1000, not {self.elo0:g} and {self.elo1:g}")
        if not (0 < self.alpha < 0.5 and 0 < self.beta < 0.5):
            raise ValueError(f"alpha and beta must lie between 0 and 0.5, not {self.alpha:g} and {self.beta:g}")

    @property
    def bounds(self) -> tuple[float, float]:
        return math.log(self.beta / (1 - self.alpha)), math.log((1 - self.beta) / self.alpha)

    def llr(self, pairs: PairCounts) -> float:
        """The log-likelihood ratio of H1 to H0."""
        if not pairs.games:
            return 0
        return pairs.log_likelihood(score_of(self.elo1)) - pairs.log_likelihood(score_of(self.elo0))

    def verdict(self, pairs: PairCounts) -> Verdict | None:
        llr, (lower, upper) = self.llr(pairs), self.bounds
        return "H1" if llr >= upper else "H0" if llr <= lower else None

    def interval(self, pairs: PairCounts) -> tuple[float, float]:
        """A 95% interval of the score that holds wherever the games stop: a confidence sequence, by betting.

        Bet on each pair that it will beat a given score. If that is the true score the bets are fair, so they multiply
        the purse by 40, at any time, in at most one run in 40 (Ville's inequality). The same goes for the other way.
        """
        gap = score_of(self.elo1) - score_of(self.elo0)

        def is_plausible(score: float) -> bool:
            sign, worst_loss = (1, score) if score < pairs.score else (-1, 1 - score)
            stakes = [sign * min(each * gap, 0.95 / worst_loss) for each in STAKES]
            growths = [
                sum(count * math.log1p(stake * (wins / 2 - score)) for wins, count in enumerate(pairs))
                for stake in stakes
            ]
            # The cap only prevents an overflow.
            return fmean(math.exp(min(growth, 100)) for growth in growths) < 40

        return _around(pairs.score, is_plausible)
