"""One round of training for `bots/chances/network.json`: `uv run --group tools python tools/train_network.py`.

It plays new games, fits a network to all the games in its folder, and ships that network if `general` plays better with
it, by the test of `gettysburg compare`. Run it again for as long as it does.
"""

import argparse
import os
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from itertools import count, islice
from pathlib import Path

from training import fitting, invented, self_play, tables

from gettysburg.arena.statistics.elo import PairCounts, Sprt
from gettysburg.bots.chances.network import Network
from gettysburg.bots.chances.win_chance import WEIGHTS, shipped
from gettysburg.scenario.loading import BATTLES

TRIAL_SEEDS = 500_000
"""Above those of the batches, and below those of the benchmarks."""
PAIRS_AT_ONCE = 10


@contextmanager
def workers(jobs: int, scheduler: str | None) -> Iterator[Executor]:
    if not scheduler:
        with ProcessPoolExecutor(jobs) as pool:
            yield pool
        return
    import cloudpickle
    from distributed import Client

    # The workers have the package, but not the tools.
    for module in (self_play, invented):
        cloudpickle.register_pickle_by_value(module)
    with Client(scheduler) as client:
        yield client.get_executor(pure=False)


def play(pool: Executor, folder: Path, batches: int) -> None:
    """The first batches that the folder lacks, so a run that is stopped loses little."""
    seeds = list(islice((seed for seed in count() if not (folder / f"{seed}.batch").exists()), batches))
    for seed, (scenario, episodes) in zip(seeds, pool.map(self_play.batch, seeds), strict=True):
        # A cluster sends back copies of the classes, which no file could name.
        own = self_play.Batch(scenario, [self_play.Episode(*each) for each in episodes])
        tables.store(own, folder / f"{seed}.batch")
        print(f"batch {seed}: {len(episodes)} games of {scenario.id}", flush=True)


def is_better(pool: Executor, network: Network, pairs: int, first_seed: int) -> bool:
    test, so_far, seeds = Sprt(), PairCounts(), range(first_seed, first_seed + pairs)
    duel = partial(self_play.duel, self_play.model_of(network), self_play.model_of(shipped()), BATTLES)
    for start in range(0, pairs, PAIRS_AT_ONCE):
        for wins in pool.map(duel, seeds[start : start + PAIRS_AT_ONCE]):
            so_far = so_far.plus(wins)
            if verdict := test.verdict(so_far):
                return verdict == "H1"
        print(f"the new network has won {so_far.wins} of {so_far.games}", flush=True)
    return False


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder", type=Path, default=tables.FOLDER, help="any saves in it are used too")
    parser.add_argument("--batches", type=int, default=48, help="of new games; twelve are about three minutes of CPU")
    parser.add_argument("--pairs", type=int, default=500, help="the most that the test plays")
    parser.add_argument("--untested", action="store_true", help="ship it with no test, as when the features change")
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--scheduler", help="the address of a Dask scheduler, whose workers then play the games")
    asked = parser.parse_args()
    asked.folder.mkdir(parents=True, exist_ok=True)
    with workers(asked.jobs, asked.scheduler) as pool:
        play(pool, asked.folder, asked.batches)
    if not (paths := tables.stored_in(asked.folder)):
        parser.error(f"{asked.folder} holds no games: ask for some --batches")
    with workers(asked.jobs, None) as pool:
        games = [game for some in pool.map(tables.tables, paths) for game in some]
    network = fitting.fit(games)
    print(f"fitted to {sum(len(game.rows) for game in games)} phases of {len(games)} games", flush=True)
    with workers(asked.jobs, asked.scheduler) as pool:
        if not (asked.untested or is_better(pool, network, asked.pairs, TRIAL_SEEDS + len(games))):
            raise SystemExit(f"it was not shown to be better, so {asked.out} is unchanged")
    asked.out.write_text(network.dumps(), encoding="utf-8")
    print(f"wrote {asked.out}: renew the signature in tests/bots/test_signature.py")


if __name__ == "__main__":
    main()
