"""A round robin of several players."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from itertools import combinations
from pathlib import Path

from gettysburg.arena.running.pairs import MOST_GAMES, Pair, Pairing, PlayerForfeit, pairs_in, play_pairs
from gettysburg.arena.running.players import PlayerSpec
from gettysburg.arena.running.seeds import first_seed
from gettysburg.arena.statistics.elo import PairCounts
from gettysburg.arena.statistics.ratings import Rating, ratings
from gettysburg.scenario.model import Scenario

MOST_PLAYERS = 32


@dataclass
class Tournament:
    """Players are known by their places in the list that was given."""

    seed: int
    players: int
    forfeits: list[PlayerForfeit] = field(default_factory=list)
    _pairs: dict[tuple[int, int], PairCounts] = field(default_factory=dict)

    def add(self, pair: Pair) -> None:
        _, first, second = pair.pairing
        self._pairs[first, second] = self.between(first, second).plus(pair.wins)
        self.forfeits += pair.forfeits

    def between(self, player: int, other: int) -> PairCounts:
        """As `player` had them."""
        return (
            PairCounts(*self.between(other, player)[::-1])
            if player > other
            else self._pairs.get((player, other), PairCounts())
        )

    @property
    def games(self) -> int:
        return sum(pairs.games for pairs in self._pairs.values())

    def ratings(self) -> list[Rating]:
        return ratings(self.players, {two: self.between(*two) for two in combinations(range(self.players), 2)})


def tournament(
    players: Sequence[PlayerSpec],
    *,
    games: int = 20,
    seed: int | None = None,
    scenario: str | Path | Scenario = "gettysburg",
    options: Iterable[str] = (),
    clock: float | None = None,
    in_process: bool = False,
    jobs: int = 1,
    scheduler: str | None = None,
    progress: Callable[[Tournament], object] | None = None,
) -> Tournament:
    """Each two players play `games` games. `progress` is called after each pair."""
    if not 2 <= len(players) <= MOST_PLAYERS:
        raise ValueError(f"a tournament has 2 to {MOST_PLAYERS} players, not {len(players)}")
    meetings, rounds = list(combinations(range(len(players)), 2)), pairs_in(games)
    if len(meetings) * games > MOST_GAMES:
        raise ValueError(f"that would be {len(meetings) * games} games, and the most is {MOST_GAMES}")
    so_far = Tournament(first_seed(seed, players), len(players))
    # Round by round, so that a run that is stopped is still fair. No seed comes twice, so none can be remembered.
    pairings = [Pairing(so_far.seed + number, *two) for number, two in enumerate(meetings * rounds)]
    played = play_pairs(
        players, pairings, scenario=scenario, options=options, clock=clock, in_process=in_process, jobs=jobs,
        scheduler=scheduler,
    )  # fmt: skip
    with closing(played):
        for pair in played:
            so_far.add(pair)
            if progress:
                progress(so_far)
    return so_far
