"""Pairs of games: one seed, played twice with the sides changed."""

from collections import defaultdict
from collections.abc import Generator, Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from gettysburg.arena.running.one_game import GameSpec, Result
from gettysburg.arena.running.players import PlayerSpec, checked_player
from gettysburg.arena.running.workers import ArenaError, numbered_results
from gettysburg.game import Game
from gettysburg.scenario.model import Scenario
from gettysburg.scenario.sides import Side

MOST_GAMES = 100_000


class Pairing(NamedTuple):
    """A seed, and two players by their numbers."""

    seed: int
    first: int
    second: int


@dataclass(frozen=True)
class PlayerForfeit:
    seed: int
    player: int
    side: Side
    cause: str


class Pair(NamedTuple):
    pairing: Pairing
    results: dict[Side, Result]
    """By the side that the first player had."""

    @property
    def wins(self) -> int:
        """The first player's."""
        return sum(result.winner is side for side, result in self.results.items())

    @property
    def forfeits(self) -> list[PlayerForfeit]:
        seed, first, second = self.pairing
        return [
            PlayerForfeit(seed, first if lost.side is side else second, lost.side, lost.cause)
            for side in Side
            if (lost := self.results[side].forfeit)
        ]


def pairs_in(games: int) -> int:
    if games % 2 or not 2 <= games <= MOST_GAMES:
        raise ValueError(f"each seed is played twice, so the games must be even, from 2 to {MOST_GAMES}, not {games}")
    return games // 2


def play_pairs(
    players: Sequence[PlayerSpec],
    pairings: Sequence[Pairing],
    *,
    scenario: str | Path | Scenario,
    options: Iterable[str],
    clock: float | None,
    in_process: bool,
    jobs: int,
    scheduler: str | None,
) -> Generator[Pair, None, None]:
    """In the pairings' order, so that where a test stops depends neither on the workers nor on the games' lengths."""
    game = Game.new(0, scenario=scenario, options=options)
    blank = GameSpec(0, {}, game.scenario.data, tuple(game.view("spectator")["options"]), False, clock, in_process)
    ready = [checked_player(player, clock, in_process) for player in players]
    specs = [
        replace(blank, seed=seed, players={side: ready[first], side.enemy: ready[second]})
        for seed, first, second in pairings
        for side in Side
    ]
    sides = list(Side)
    finished: defaultdict[int, dict[Side, Result]] = defaultdict(dict)
    try:
        with closing(numbered_results(specs, jobs, scheduler)) as played:
            for number, pairing in enumerate(pairings):
                while len(finished[number]) < len(sides):
                    index, result = next(played)
                    finished[index // 2][sides[index % 2]] = result
                yield Pair(pairing, finished.pop(number))
    except (KeyboardInterrupt, ArenaError):
        # Those that were waiting behind a slow game.
        yield from (Pair(pairings[number], both) for number, both in finished.items() if len(both) == len(sides))
        raise
