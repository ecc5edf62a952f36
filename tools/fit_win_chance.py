"""Fits `bots/evaluation/win_chance.json` to saved games: `uv run --group tools python tools/fit_win_chance.py`.

Each phase's chance is fitted to a blend of the chances that follow it and the game's result: TD(λ). That is far less
noisy than the result alone, and so it can tell what a single phase gained.

Equals seldom rout each other, and people do. So some of the games are also played on after a disaster to one side.
"""

import argparse
import json
import random
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression

from gettysburg import Game, Side, bots
from gettysburg.bots.evaluation.features import features, stages
from gettysburg.bots.evaluation.win_chance import COEFFICIENTS
from gettysburg.rules.blocks import eliminate
from gettysburg.rules.state import State
from gettysburg.rules.steps import Step

LAMBDA = 0.8
ROUNDS = 6
RESTRAINT = 3.0
"""The weight of the L2 penalty."""
DISASTER_EVERY = 2
CALM = (Step.DURATION, Step.ATTACKS, Step.MARCHES)
"""Steps in which no block is in hand, so that any can be taken away."""

Array = NDArray[np.float64]


class Record(NamedTuple):
    phases: Array
    confederates_won: bool


def records(save: Path, number: int) -> list[Record]:
    games, rng = [Game.loads(save.read_bytes())], random.Random(number)
    if not number % DISASTER_EVERY and (starts := [each for each in phases_of(games[0]) if each.step in CALM]):
        games.append(after_disaster(rng.choice(starts), rng))
    return [each for each in map(record, games) if len(each.phases)]


def after_disaster(state: State, rng: random.Random) -> Game:
    """One side loses a share of its blocks on the map, never all. Two colonels play on from there."""
    blocks = [block for block in state.armies[rng.choice(list(Side))].blocks if block.place == "map"]
    for block in rng.sample(blocks, int(rng.uniform(0.2, 1) * len(blocks))):
        eliminate(state, block)
    game = Game.from_state(State(state.scenario, state.snapshot()))
    players = {side: bots.create("colonel", game.scenario, rng.getrandbits(32)) for side in Side}
    while side := game.to_act:
        game.apply(players[side].decide(game.view(side), game.legal_actions()))
    return game


def phases_of(game: Game) -> list[State]:
    return [game.history.state_at(each) for each in game.history.checkpoints[1:-1]]


def record(game: Game) -> Record:
    assert game.outcome
    phases = [np.outer(list(features(state).values()), stages(state)).ravel() for state in phases_of(game)]
    return Record(np.array(phases), game.outcome.winner is Side.CONFEDERATE)


def targets(game: Record, model: LogisticRegression | None) -> list[float]:
    if not model:
        return [float(game.confederates_won)] * len(game.phases)
    blend = [float(game.confederates_won)]
    for chance in model.predict_proba(game.phases)[:0:-1, 1]:
        blend.append((1 - LAMBDA) * chance + LAMBDA * blend[-1])
    return blend[::-1]


def fit(games: Sequence[Record]) -> Array:
    """A target between 0 and 1 is a win and a loss, with weights that add up to 1."""
    phases, model = np.vstack([game.phases for game in games]), None
    for _ in range(ROUNDS):
        wanted = np.concatenate([targets(game, model) for game in games])
        model = LogisticRegression(C=1 / RESTRAINT, fit_intercept=False, solver="newton-cholesky")
        model.fit(np.vstack([phases, phases]), np.repeat([1, 0], len(phases)), np.concatenate([wanted, 1 - wanted]))
    assert model
    return np.asarray(model.coef_[0])


def write(coefficients: Array) -> None:
    names = list(features(Game.new(1).state))
    rows = zip(names, (coefficients.reshape(len(names), -1).round(3) + 0.0).tolist(), strict=True)
    COEFFICIENTS.write_text("{\n" + ",\n".join(f"  {json.dumps(name)}: {row}" for name, row in rows) + "\n}\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=Path("build/games"), help="of finished games' saves")
    folder = parser.parse_args().folder
    if not (saves := sorted(folder.glob("*.json"))):
        parser.error(f"{folder} holds no saves: run tools/tune_weights.py or `gettysburg simulate --save` first")
    with ProcessPoolExecutor() as pool:
        write(fit([each for some in pool.map(records, saves, range(len(saves)), chunksize=10) for each in some]))


if __name__ == "__main__":
    main()
