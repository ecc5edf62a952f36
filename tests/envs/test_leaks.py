"""Scramble what a viewer may not know, and nothing that the library gives a learner may change."""

from itertools import islice

import numpy as np
import pyspiel

import gettysburg.envs.openspiel  # noqa: F401
from gettysburg import Side
from gettysburg.envs import view_key
from gettysburg.envs.pettingzoo import raw_env
from tests.support.scramble import scrambled
from tests.views.test_secrets import positions


def test_observations_masks_keys_and_drawings_do_not_depend_on_the_enemys_secrets():
    zoo, spiel = raw_env(render_mode="ansi"), pyspiel.load_game("python_gettysburg")

    def given(game, side):
        state, player = spiel.new_initial_state(), list(Side).index(side)
        zoo.game = state.game = game
        return [
            {name: array.tobytes() for name, array in zoo.observe(side).items()},
            zoo.render(),
            np.array(state.observation_tensor(player)).tobytes(),
            state.observation_string(player),
            state.information_state_string(player),
            state.legal_actions(player),
            state.resample_from_infostate(player, lambda: 0.5).information_state_string(1 - player),
            view_key(game.view(side)),
            game.svg(side),
        ]

    differed = 0
    for game, _, rng in islice(positions(7, 0.04), 30):
        side = rng.choice(list(Side))
        other = scrambled(game, side, rng)
        assert given(other, side) == given(game, side)
        zoo.game = other
        theirs = zoo.observe(side.enemy)["observation"]
        zoo.game = game
        differed += (zoo.observe(side.enemy)["observation"] != theirs).any()
    assert differed > 20
