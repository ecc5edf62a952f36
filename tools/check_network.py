"""Is the chance of winning true? `uv run --group tools python tools/check_network.py`, after `train_network.py`.

`colonel` plays itself on seeds that training never uses, in each shipped scenario and on a board that it never saw.
"""

import argparse
import os
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import fsum, sqrt
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from training import fitting, self_play, tables
from training.linear import Linear

from gettysburg import Game, Side
from gettysburg.arena.running.one_game import GameSpec, play
from gettysburg.arena.statistics.rates import Z_95
from gettysburg.bots.advice.foresight import chance_in_depth
from gettysburg.bots.levels import MODEL
from gettysburg.scenario import loading

FIRST_SEED = 1_100_000
OTHER_BOARD = Path(__file__).parents[1] / "tests" / "scenario" / "fixtures" / "crossing.toml"
IDS = [*loading.SHIPPED, "crossing"]
GAMES = 5000
EVERY = 5
"""Of the phases, one in so many is judged: those of one game are much alike, and each takes a while."""
FIFTHS = 5
FEWEST_GAMES = 50
"""That a fifth needs, to be shown."""


class Forecast(NamedTuple):
    """The Confederates' chance: as the review shows it, by the network alone, and by the linear model."""

    game: int
    shown: float
    network: float
    linear: float
    won: bool


def played(folder: Path, id: str, seed: int) -> Game:
    """The game that `gettysburg simulate` plays. It is kept, since `colonel` does not change with the network."""
    if not (path := folder / id / f"game-{seed}.json").exists():
        scenario = loading.load(id if id in loading.SHIPPED else OTHER_BOARD)
        result = play(GameSpec(seed, dict.fromkeys(Side, "colonel"), scenario.data, keep_save=True))
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(result.save or "", encoding="utf-8")
    return Game.loads(path)


def forecasts(folder: Path, linear: Linear, id: str) -> list[Forecast]:
    found = []
    for number in range(GAMES):
        game = played(folder, id, FIRST_SEED + number)
        won = bool(game.outcome and game.outcome.winner is Side.CONFEDERATE)
        for state in map(game.history.state_at, game.history.checkpoints[number % EVERY : -1 : EVERY]):
            shown, network, plain = (
                judge(state, Side.CONFEDERATE) for judge in (chance_in_depth, MODEL, linear.chance)
            )
            found.append(Forecast(number, shown, network, plain, won))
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
    print(f"  the network's alone {fmean([(each.network - each.won) ** 2 for each in found]):.3f}")
    for fifth in range(FIFTHS):
        alike = [each for each in found if min(int(each.shown * FIFTHS), FIFTHS - 1) == fifth]
        if (count := len({each.game for each in alike})) >= FEWEST_GAMES:
            games, chances, *_, results = zip(*alike, strict=True)
            doubt = margin(games, [each.won - each.shown for each in alike])
            print(f"  given {fmean(chances):.0%}, won {fmean(results):.0%} ± {doubt:.0%}, in {count} games", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ids", nargs="*", metavar="SCENARIO", help=f"any of {', '.join(IDS)}; all if none is given")
    parser.add_argument("--folder", type=Path, default=tables.FOLDER, help="of the games that it was trained on")
    parser.add_argument("--games", type=Path, default=Path("build/unseen"), help="where the new games are kept")
    parser.add_argument("--pairs", type=int, default=0, help="of full battles for general, against the linear model's")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="of the first of those pairs")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    asked = parser.parse_args()
    if unknown := [id for id in asked.ids if id not in IDS]:
        parser.error(f"unknown scenario {unknown[0]!r}")
    if not (paths := tables.stored_in(asked.folder)):
        parser.error(f"{asked.folder} holds no games for the linear model: run tools/train_network.py first")
    with ProcessPoolExecutor(asked.jobs) as pool:
        linear = fitting.fit_linear([game for some in pool.map(tables.tables, paths) for game in some])
        ids = asked.ids or IDS
        for id, found in zip(ids, pool.map(partial(forecasts, asked.games, linear), ids), strict=True):
            report(id, found)
        if seeds := range(asked.seed, asked.seed + asked.pairs):
            wins = sum(pool.map(partial(self_play.duel, MODEL, linear.chance, ["gettysburg"]), seeds))
            print(f"general won {wins} of {2 * asked.pairs} games against himself with the linear model")


if __name__ == "__main__":
    main()
