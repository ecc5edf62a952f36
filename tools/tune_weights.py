"""What each weight does: `uv run --group tools python tools/tune_weights.py attack.step=0.7,1.2 defence.picket=2,3`.

`colonel` plays itself. In every game each side takes one of the two values of each weight, at random, and a regression
then tells the effects apart. So all the games bear on every weight, and fifty weights need no more games than one.
"""

import argparse
import random
import tomllib
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gettysburg import Game, Side, bots
from gettysburg.arena.measures import Measures, measure
from gettysburg.bots.levels import overlaid

FIRST_SEED = 100_000
SHARES: dict[str, Callable[[Measures], tuple[int, int]]] = {
    "C. wins": lambda game: (game.winner is Side.CONFEDERATE, 1),
    "broad": lambda game: (sum(game.front.broad), len(game.front.broad)),
    "unfought": lambda game: (sum(game.front.unfought_captures), len(game.front.unfought_captures)),
    "one body": lambda game: (game.in_largest_body, game.blocks_at_noon),
    "lost": lambda game: (game.eliminated, game.blocks),
    "rear": lambda game: (sum(each.from_rear for each in game.combats), len(game.combats)),
    "lone": lambda game: (sum(each.blocks == 1 for each in game.attacks), len(game.attacks)),
}
"""Of docs/balance.md. Each gives one game's count, and what that is out of."""


class Factor(NamedTuple):
    table: str
    key: str
    values: tuple[object, object]


def factor(text: str) -> Factor:
    name, values = text.split("=")
    (table, key), (first, second) = name.split("."), tomllib.loads(f"values = [{values}]")["values"]
    return Factor(table, key, (first, second))


def profile_with(factors: Sequence[Factor], picks: Sequence[int]) -> bots.Profile:
    profile = bots.LEVELS["colonel"]
    for (table, key, values), pick in zip(factors, picks, strict=True):
        profile = overlaid(profile, {table: {key: values[pick]}})
    return profile


def trial(factors: Sequence[Factor], scenario: str, seed: int) -> tuple[list[int], Measures]:
    """Which value of each factor the Union and then the Confederates took, and how their game went."""
    rng, game = random.Random(seed), Game.new(seed, scenario=scenario)
    picks = {side: [rng.randrange(2) for _ in factors] for side in Side}
    players = {side: bots.create(profile_with(factors, picks[side]), game.scenario, seed) for side in Side}
    while side := game.to_act:
        for action in players[side].think(game.view(side)):
            game.apply(action)
    return [pick for side in Side for pick in picks[side]], measure(game)


def effects(picks: Sequence[Sequence[int]], shares: Sequence[tuple[int, int]]) -> tuple[NDArray[np.float64], float]:
    """What each column's second value adds to a share, and the standard error that they all have, near enough."""
    counts, wholes = np.array(shares, float).T
    if not wholes.any():
        return np.zeros(len(picks[0])), 0.0
    # A game weighs as much as its whole, as it does in the share of all the games.
    excess = (counts - wholes * counts.sum() / wholes.sum()) / wholes.mean()
    design = np.column_stack([picks, np.ones(len(picks))])
    fitted = np.linalg.lstsq(design, excess, rcond=None)[0]
    return fitted[:-1], float(2 * (excess - design @ fitted).std() / np.sqrt(len(picks) - len(fitted)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("factors", nargs="+", type=factor, metavar="TABLE.KEY=FIRST,SECOND")
    parser.add_argument("--scenario", default="gettysburg")
    parser.add_argument("--games", type=int, default=700)
    parser.add_argument("--seed", type=int, default=FIRST_SEED)
    parser.add_argument("--jobs", type=int)
    asked = parser.parse_args()
    if asked.games < (fewest := 4 * len(asked.factors) + 2):
        parser.error(f"so many weights need at least {fewest} games")
    try:
        for pick in (0, 1):
            profile_with(asked.factors, [pick] * len(asked.factors))
    except ValueError as error:
        parser.error(str(error))
    with ProcessPoolExecutor(asked.jobs) as pool:
        seeds = range(asked.seed, asked.seed + asked.games)
        picks, games = zip(*pool.map(partial(trial, asked.factors, asked.scenario), seeds), strict=True)
    columns, errors = zip(*(effects(picks, list(map(share, games))) for share in SHARES.values()), strict=True)
    names = [f"{side} {each.table}.{each.key}" for side in Side for each in asked.factors]
    print(f"{'points gained by the second value':40}", *(f"{name:>9}" for name in SHARES))
    for name, row in [*zip(names, zip(*columns, strict=True), strict=True), ("standard error", errors)]:
        print(f"{name:40}", *(f"{100 * each:9.1f}" for each in row))


if __name__ == "__main__":
    main()
