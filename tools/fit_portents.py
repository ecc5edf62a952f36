"""Fits `bots/portents.json` to self-play games: `uv run --group tools tools/fit_portents.py`.

Each phase's chance is fitted to a blend of the chances that follow it and the game's result: TD(λ). That is far less
noisy than the result alone, and so it can tell what a single phase gained. The games take about an hour of CPU.
"""

import json
import random
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gettysburg import Game, Side
from gettysburg.bots import portents
from gettysburg.bots.budget import LEVELS
from gettysburg.bots.players import Commander
from gettysburg.rules.state import State
from gettysburg.rules.steps import Step

SEEDS = (*range(10_000, 10_500), *range(20_000, 20_500))
QUICK = LEVELS["colonel"]._replace(posts=3, passes=1, attacks=3, games=1, rehearsals=0)
WILD_ORDERS, WILD_DURATIONS = 0.08, 0.15
"""The shares that are chosen at random, or else the fit would mistake a habit of the winning side for a cause."""
LAMBDA = 0.75
RESTRAINT = 2.0
ROUNDS = 12

Array = NDArray[np.float64]


class Record(NamedTuple):
    names: list[str]
    phases: Array
    confederates_won: bool


def phase_ends(game: Game, seed: int) -> Iterator[State]:
    rng, player = random.Random(seed), Commander(game.scenario, seed, QUICK)
    while side := game.to_act:
        for options, planned in player.think(game.view(side)):
            step, action = game.state.step, planned
            if step is Step.ORDERS and rng.random() < WILD_ORDERS:
                action = rng.choice([each for each in options for _ in range(1 if each.name == "withdraw" else 3)])
            if step is Step.DURATION and rng.random() < WILD_DURATIONS:
                action = rng.choice(options)
            game.apply(action)
            if step is Step.ORDERS and not game.outcome:
                yield game.state
            if action != planned:
                break


def read(states: Iterable[State]) -> tuple[list[str], Array]:
    rows = []
    for state in states:
        sizes = dict(portents.portents(state))
        rows.append(np.outer(list(sizes.values()), portents.seasons(state)).ravel())
    return list(sizes), np.array(rows)


def record(seed: int) -> Record:
    game = Game.new(seed)
    names, phases = read(phase_ends(game, seed))
    assert game.outcome
    return Record(names, phases, game.outcome.winner is Side.CONFEDERATE)


def targets(game: Record, weights: Array, share: float) -> list[float]:
    """`share` is λ: at 1, each phase's target is the result."""
    blend = [float(game.confederates_won)]
    for chance in 1 / (1 + np.exp(-game.phases[:0:-1] @ weights)):
        blend.append((1 - share) * chance + share * blend[-1])
    return blend[::-1]


def fit(games: Sequence[Record]) -> Array:
    """Newton's method on a logistic regression, whose targets move with it after the first rounds."""
    phases = np.vstack([game.phases for game in games])
    weights = np.zeros(phases.shape[1])
    for done in range(ROUNDS):
        wanted = np.concatenate([targets(game, weights, 1 if done < ROUNDS // 3 else LAMBDA) for game in games])
        chances = 1 / (1 + np.exp(-phases @ weights))
        curvature = (phases.T * chances * (1 - chances)) @ phases + RESTRAINT * np.eye(len(weights))
        weights += np.linalg.solve(curvature, phases.T @ (wanted - chances) - RESTRAINT * weights)
    return weights


def write(games: Sequence[Record]) -> None:
    names = games[0].names
    rows = zip(names, (fit(games).reshape(len(names), -1).round(2) + 0.0).tolist(), strict=True)
    portents.WEIGHTS.write_text("{\n" + ",\n".join(f"  {json.dumps(name)}: {row}" for name, row in rows) + "\n}\n")


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        write(list(pool.map(record, SEEDS)))
