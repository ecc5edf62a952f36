"""Is the chance of winning true? `uv run --group tools python tools/check_network.py`, after `train_network.py`.

`colonel` plays itself on seeds that training never uses, in each shipped scenario and on a board that it never saw.
"""

import argparse
import os
import random
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import fsum, sqrt
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from training import fitting, self_play, tables

from gettysburg import Side
from gettysburg.arena.statistics.rates import Z_95
from gettysburg.bots.advice.outlook import chance_in
from gettysburg.bots.chances.features import attacker_in, features
from gettysburg.bots.evaluation.timing import certain_winner
from gettysburg.rules.state import State
from gettysburg.scenario import loading

FIRST_SEED = 900_000
OTHER_BOARD = Path(__file__).parents[1] / "tests" / "scenario" / "fixtures" / "crossing.toml"
GAMES = {"gettysburg": 100, "first-day": 60, "second-day": 60, **dict.fromkeys((*loading.SET_PIECES, "crossing"), 80)}
EVERY = 3
"""Of the phases, one in so many is judged: those of one game are much alike, and a deciding dusk is slow."""
FIFTHS = 5
FEWEST_GAMES = 20
"""That a fifth needs, to be shown."""


class Forecast(NamedTuple):
    """The Confederates' chance, as a player is shown it and by the linear model."""

    game: int
    shown: float
    linear: float
    won: bool


def played(folder: Path, id: str) -> self_play.Batch:
    if not (path := folder / f"{id}.unseen").exists():
        scenario, levels = loading.load(id if id in loading.SHIPPED else OTHER_BOARD), dict.fromkeys(Side, "colonel")
        seeds = range(FIRST_SEED, FIRST_SEED + GAMES[id])
        episodes = [self_play.episode(scenario, levels, random.Random(seed), faults=False) for seed in seeds]
        tables.store(self_play.Batch(scenario, episodes), path)
    return tables.load(path)


def forecasts(folder: Path, linear: fitting.Linear, id: str) -> list[Forecast]:
    (scenario, episodes), found = played(folder, id), []
    for number, episode in enumerate(episodes):
        for position in episode.positions[number % EVERY :: EVERY]:
            state = State(scenario, position.snapshot)
            winner = certain_winner(state)
            attackers = float(winner is attacker_in(state)) if winner else linear.chance(features(state))
            by_linear = attackers if attacker_in(state) is Side.CONFEDERATE else 1 - attackers
            won = episode.winner is Side.CONFEDERATE
            found.append(Forecast(number, chance_in(state, Side.CONFEDERATE), by_linear, won))
    return found


def margin(games: Sequence[int], values: Sequence[float]) -> float:
    """Half the 95% interval of a mean, with the game as the unit."""
    mean, sums = fmean(values), defaultdict[int, float](float)
    for game, value in zip(games, values, strict=True):
        sums[game] += value - mean
    return Z_95 * sqrt(fsum(each * each for each in sums.values())) / len(values)


def report(id: str, found: list[Forecast]) -> None:
    shown, linear = [(each.shown - each.won) ** 2 for each in found], [(each.linear - each.won) ** 2 for each in found]
    doubt = margin([each.game for each in found], [ours - theirs for ours, theirs in zip(shown, linear, strict=True)])
    print(f"{id}: Brier score {fmean(shown):.3f}, the linear model's {fmean(linear):.3f}; the gap is ± {doubt:.3f}")
    for fifth in range(FIFTHS):
        alike = [each for each in found if min(int(each.shown * FIFTHS), FIFTHS - 1) == fifth]
        if (count := len({each.game for each in alike})) >= FEWEST_GAMES:
            games, chances, _, results = zip(*alike, strict=True)
            doubt = margin(games, [each.won - each.shown for each in alike])
            print(f"  given {fmean(chances):.0%}, won {fmean(results):.0%} ± {doubt:.0%}, in {count} games", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ids", nargs="*", metavar="SCENARIO", help=f"any of {', '.join(GAMES)}; all if none is given")
    parser.add_argument(
        "--folder", type=Path, default=tables.FOLDER, help="of training; these games are kept there too"
    )
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    asked = parser.parse_args()
    if unknown := [id for id in asked.ids if id not in GAMES]:
        parser.error(f"unknown scenario {unknown[0]!r}")
    if not (paths := tables.stored_in(asked.folder)):
        parser.error(f"{asked.folder} holds no games for the linear model: run tools/train_network.py first")
    with ProcessPoolExecutor(asked.jobs) as pool:
        linear = fitting.fit_linear([game for some in pool.map(tables.tables, paths) for game in some])
        ids = asked.ids or list(GAMES)
        for id, found in zip(ids, pool.map(partial(forecasts, asked.folder, linear), ids), strict=True):
            report(id, found)


if __name__ == "__main__":
    main()
