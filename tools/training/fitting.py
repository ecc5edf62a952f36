"""Fits the network by TD(λ): each phase's chance, to a blend of the chances that follow it and the game's result.

That is far less noisy than the result alone, and so it can tell what a single phase gained.
"""

from collections.abc import Iterator

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.neural_network import MLPClassifier

from gettysburg.bots.chances.network import WEIGHT_SCALE, Layer, Network
from training.linear import Array, Linear
from training.tables import SKILLS, Table, inputs

LAMBDA = 0.8
UNITS = (96, 16)
"""Of each hidden layer."""
BATCHES = (512, 512, 1024, 1024, 1024, 2048, 2048, 4096, 8192, 8192)
"""The phases in a step, for each pass over the games. Larger ones let the weights settle."""
RATE, RESTRAINT = 0.002, 0.03
"""Of learning, and the weight of the L2 penalty."""
PARTS = 16
"""In which a pass is made. The weights wander, and their mean over the last pass is better than the last of them."""
LINEAR_ROUNDS = 8


def targets(games: list[Table], chances: Array | None) -> tuple[Array, Array]:
    """For each row, the attacker's chance and its weight. `chances` are the attacker's, by the fit so far.

    A phase that strayed teaches nothing, and those before it learn only from the position in which it began.
    """
    wanted, row = [], sum(len(game.rows) for game in games)
    guesses = chances.tolist() if chances is not None else []
    for game in reversed(games):
        blend = float(game.confederates_won)
        for sign, strayed in zip(reversed(game.signs.tolist()), reversed(game.strayed), strict=True):
            row -= 1
            wanted.append(blend if sign > 0 else 1 - blend)
            if guesses:
                here = guesses[row] if sign > 0 else 1 - guesses[row]
                blend = here if strayed else here + LAMBDA * (blend - here)
    weights = [not strayed for game in games for strayed in game.strayed]
    return np.array(wanted[::-1], np.float32), np.array(weights, np.float32)


def as_classes(rows: Array, wanted: Array) -> tuple[Array, Array, Array]:
    """A chance between 0 and 1 is a win and a loss, side by side, with weights that add up to 1."""
    classes = np.tile(np.array([1, 0], np.float32), len(rows))
    return np.repeat(rows, 2, axis=0), classes, np.column_stack([wanted, 1 - wanted]).ravel()


def fit(games: list[Table]) -> Network:
    names = sorted({name for game in games for name in game.names})
    rows = inputs(games, names)
    # A rare feature is not blown up, or its few games would be learned by heart.
    mean, spread = rows.mean(axis=0, dtype=float), np.maximum(rows[::7].std(axis=0, dtype=float), 0.15)
    rows -= mean.astype(np.float32)
    rows /= spread.astype(np.float32)
    steps = list(_steps(games, rows))[-PARTS:]
    (into, biases), *later = [
        [np.mean(each, axis=0) for each in zip(*layer, strict=True)] for layer in zip(*steps, strict=True)
    ]
    # The first layer is made to take the features as they are.
    into = into / spread[:, None]
    kept = [index for index, name in enumerate(names) if name not in SKILLS]
    layers = [(into[kept], biases - mean @ into), *later]
    return Network([names[index] for index in kept], [Layer(list(map(_whole, w)), _whole(b)) for w, b in layers])


def _steps(games: list[Table], rows: Array) -> Iterator[list[tuple[Array, Array]]]:
    """Each layer's weights and biases, after each part of each pass."""
    model = MLPClassifier(UNITS, learning_rate_init=RATE, shuffle=False, random_state=0)
    rng, chances = np.random.default_rng(0), None
    for batch in BATCHES:
        wanted, weights = targets(games, chances)
        for part in np.array_split(rng.permutation(np.flatnonzero(weights)), PARTS):
            # scikit-learn divides its penalty by the size of a step.
            size = min(batch, len(part))
            model.set_params(batch_size=2 * size, alpha=RESTRAINT * size / BATCHES[0])
            model.partial_fit(*as_classes(rows[part], wanted[part]), classes=[0, 1])
            yield [(w.copy(), b.copy()) for w, b in zip(model.coefs_, model.intercepts_, strict=True)]
        chances = np.concatenate([model.predict_proba(each)[:, 1] for each in np.array_split(rows, PARTS)])


def _whole(weights: Array) -> list[int]:
    return [round(each * WEIGHT_SCALE) for each in weights.tolist()]


def fit_linear(games: list[Table]) -> Linear:
    """To the same targets as the network, which are the attacker's chances."""
    rows, chances = np.vstack([game.linear_rows * game.signs[:, None] for game in games]), None
    model = LogisticRegression(fit_intercept=False, solver="newton-cholesky", tol=1e-3, warm_start=True)
    for _ in range(LINEAR_ROUNDS):
        wanted, weights = targets(games, chances)
        model.fit(*as_classes(rows[weights > 0], wanted[weights > 0]))
        chances = model.predict_proba(rows)[:, 1]
    return Linear(model.coef_[0])
