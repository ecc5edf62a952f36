"""The tools that make the network."""

import random

import numpy as np
import pytest
import tune_weights
from training import fitting, invented, self_play, tables

from gettysburg import Side
from gettysburg.scenario.loading import load


def table(signs, strayed, won, sizes=None):
    rows = np.array(sizes or [[0]] * len(signs), np.float32)
    return tables.Table("any", ["lead"], rows, np.array(signs), strayed, won, rows)


def test_a_phase_learns_from_those_after_it_but_not_past_a_slip(monkeypatch):
    monkeypatch.setattr(fitting, "LAMBDA", 0.5)
    game = table([1, 1, 1, -1], [False, True, False, False], won=True)
    wanted, weights = fitting.targets([game], np.array([0.5, 0.3, 0.5, 0.4]))
    assert weights.tolist() == [1, 0, 1, 1]
    assert wanted[weights > 0].tolist() == pytest.approx([0.3, 0.8, 0])


def test_the_whole_number_network_gives_the_odds_that_it_was_shown(monkeypatch):
    monkeypatch.setattr(fitting, "BATCHES", (32,) * 6)
    games = [table([1], [False], n % 10 < wins, [[lead]]) for lead, wins in ((0.2, 1), (0.9, 7)) for n in range(500)]
    network = fitting.fit(games)
    assert [network.chance({"lead": lead}) for lead in (0.2, 0.9)] == pytest.approx([0.1, 0.7], abs=0.06)


def test_a_stored_game_gives_a_row_for_each_phase_that_is_in_doubt(tmp_path):
    scenario, levels = load("culps-hill"), {Side.UNION: "captain", Side.CONFEDERATE: "lieutenant"}
    episode = self_play.episode(scenario, levels, random.Random(1))
    tables.store(self_play.Batch(scenario, [episode]), path := tmp_path / "1.batch")
    [found] = tables.tables(path)
    assert len(episode.positions) - 1 <= len(found.rows) == len(found.strayed) <= len(episode.positions)
    assert [found.rows[0, found.names.index(name)] for name in tables.SKILLS] == [-2, -1]


@pytest.mark.parametrize("seed", range(8))
def test_an_invented_scenario_can_be_played_to_its_end(seed):
    rng = random.Random(seed)
    episode = self_play.episode(invented.scenario(rng), dict.fromkeys(Side, "captain"), rng)
    assert len(episode.positions) > 3


def test_the_linear_model_learns_the_confederates_odds_whichever_side_attacks():
    games = [table([sign], [False], n % 10 < 8, [[1]]) for sign in (1, -1) for n in range(200)]
    assert fitting.fit_linear(games).coefficients.tolist() == pytest.approx([np.log(8 / 2)], abs=0.05)


def test_the_effects_of_weights_that_change_together_are_told_apart():
    rng = random.Random(1)
    picks = [[rng.randrange(2) for _ in range(3)] for _ in range(200)]
    found, error = tune_weights.effects(picks, [(4 + 3 * first - third, 10) for first, _, third in picks])
    assert (*found, error) == pytest.approx((0.3, 0, -0.1, 0), abs=1e-9)
