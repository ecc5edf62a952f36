"""Is one player stronger than another?"""

from collections.abc import Callable, Iterable
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from gettysburg.arena.running.pairs import Pair, Pairing, PlayerForfeit, pairs_in, play_pairs
from gettysburg.arena.running.players import PlayerSpec
from gettysburg.arena.running.seeds import first_seed
from gettysburg.arena.statistics.elo import PairCounts, Sprt, Verdict, elo_of
from gettysburg.scenario.model import Scenario
from gettysburg.scenario.sides import Side

TEST_GAMES = 2000
"""The most that a test plays, unless it is told otherwise."""


@dataclass
class Comparison:
    """As the first player had it. The score and the Elo need at least one pair."""

    seed: int
    sprt: Sprt | None
    pairs: PairCounts = field(default_factory=PairCounts)
    wins_as: dict[Side, int] = field(default_factory=lambda: dict.fromkeys(Side, 0))
    forfeits: list[PlayerForfeit] = field(default_factory=list)

    def add(self, pair: Pair) -> None:
        self.pairs = self.pairs.plus(pair.wins)
        self.forfeits += pair.forfeits
        for side, result in pair.results.items():
            self.wins_as[side] += result.winner is side

    @property
    def games(self) -> int:
        return self.pairs.games

    @property
    def wins(self) -> int:
        return self.pairs.wins

    @property
    def score(self) -> float:
        return self.pairs.score

    @property
    def score_interval(self) -> tuple[float, float]:
        return self.sprt.interval(self.pairs) if self.sprt else self.pairs.interval()

    @property
    def elo(self) -> float:
        """Infinite after a clean sweep."""
        return elo_of(self.score)

    @property
    def elo_interval(self) -> tuple[float, float]:
        low, high = self.score_interval
        return elo_of(low), elo_of(high)

    @property
    def verdict(self) -> Verdict | None:
        return self.sprt.verdict(self.pairs) if self.sprt else None


def compare(
    first: PlayerSpec,
    second: PlayerSpec,
    *,
    games: int | None = None,
    sprt: Sprt | None = None,
    seed: int | None = None,
    scenario: str | Path | Scenario = "gettysburg",
    options: Iterable[str] = (),
    clock: float | None = None,
    in_process: bool = False,
    jobs: int = 1,
    scheduler: str | None = None,
    progress: Callable[[Comparison], object] | None = None,
) -> Comparison:
    """With `games` alone, exactly so many are played. Otherwise a test decides, and `games` is its limit.

    `progress` is called after each pair.
    """
    players = (first, second)
    so_far = Comparison(first_seed(seed, players), Sprt() if games is None and not sprt else sprt)
    count = pairs_in(TEST_GAMES if games is None else games)
    pairings = [Pairing(so_far.seed + number, 0, 1) for number in range(count)]
    played = play_pairs(
        players, pairings, scenario=scenario, options=options, clock=clock, in_process=in_process, jobs=jobs,
        scheduler=scheduler,
    )  # fmt: skip
    with closing(played):
        for pair in played:
            so_far.add(pair)
            if progress:
                progress(so_far)
            if so_far.verdict:
                break
    return so_far
