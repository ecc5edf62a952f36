"""Fits the network by TD(λ): each phase's chance, to a blend of the chances that follow it and the game's result.

That is far less noisy than the result alone, and so it can tell what a single phase gained.
"""

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.neural_network import MLPClassifier

from gettysburg.bots.chances.network import WEIGHT_SCALE, Network
from training.linear import Array, Linear
from training.tables import SKILLS, Table, inputs

LAMBDA = 0.9
MEMBERS, UNITS = 4, 16
"""So many small networks are trained from different starts. Their mean is one network, and steadier than each."""
EPOCHS, BATCH, RATE = 20, 512, 0.003
RESTRAINT = 0.03
"""The weight of the L2 penalty."""
LINEAR_ROUNDS = 6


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
    names = list(dict.fromkeys(name for game in games for name in game.names))
    rows = inputs(games, names)
    # A rare feature is not blown up, or its few games would be learned by heart.
    mean, spread = rows.mean(axis=0), np.maximum(rows.std(axis=0), 0.2)
    rows, rng, chances = (rows - mean) / spread, np.random.default_rng(0), None
    members = [
        MLPClassifier(
            (UNITS,), alpha=RESTRAINT, batch_size=BATCH, learning_rate_init=RATE, shuffle=False, random_state=n
        )
        for n in range(MEMBERS)
    ]
    layers = []
    for _ in range(EPOCHS):
        wanted, weights = targets(games, chances)
        for member in members:
            order = rng.permutation(np.flatnonzero(weights))
            sizes, classes, shares = as_classes(rows[order], wanted[order])
            member.partial_fit(sizes, classes, shares, classes=[0, 1])
        chances = np.mean([member.predict_proba(rows)[:, 1] for member in members], axis=0)
        layers.append(_merged(members, mean, spread))
    # The weights wander from one epoch to the next, and their mean is better than the last.
    into, biases, outputs, output_bias = (np.mean(each, axis=0) for each in zip(*layers[EPOCHS // 2 :], strict=True))
    by_name = {name: _whole(row) for name, row in zip(names, into, strict=True) if name not in SKILLS}
    return Network(by_name, _whole(biases), _whole(outputs), _whole(output_bias)[0])


def _merged(members: list[MLPClassifier], mean: Array, spread: Array) -> tuple[Array, ...]:
    """The weights of one network that gives the mean of their log-odds, and takes the features as they are."""
    weights = np.hstack([member.coefs_[0] for member in members]) / spread[:, None]
    biases = np.concatenate([member.intercepts_[0] for member in members]) - mean @ weights
    outputs = np.concatenate([member.coefs_[1].ravel() for member in members]) / len(members)
    output_bias = np.mean([member.intercepts_[1] for member in members], axis=0)
    return weights, biases, outputs, output_bias


def _whole(weights: Array) -> list[int]:
    return [round(each * WEIGHT_SCALE) for each in weights.tolist()]


def fit_linear(games: list[Table]) -> Linear:
    """To the same targets as the network, which are the attacker's chances."""
    rows, chances = np.vstack([game.linear_rows * game.signs[:, None] for game in games]), None
    model = LogisticRegression(fit_intercept=False, solver="newton-cholesky", tol=1e-3)
    for _ in range(LINEAR_ROUNDS):
        wanted, weights = targets(games, chances)
        model.fit(*as_classes(rows[weights > 0], wanted[weights > 0]))
        chances = model.predict_proba(rows)[:, 1]
    return Linear(model.coef_[0])
