import copy
import pickle
import random
import shutil
import unittest
from itertools import islice

import numpy as np
import pyspiel
import pytest
from open_spiel.integration_tests import api_test
from open_spiel.python import rl_environment
from open_spiel.python.algorithms import generate_playthrough, ismcts, mcts
from open_spiel.python.tests import games_sim_test

import gettysburg.envs.openspiel  # noqa: F401
from tests.scenario.samples import CROSSING


@pytest.fixture(scope="module")
def game():
    return pyspiel.load_game("python_gettysburg", {"scenario": str(CROSSING)})


def played(game, seed):
    state, rng = game.new_initial_state(), random.Random(seed)
    while not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()))
        yield state


def test_it_passes_openspiels_random_sim_test(game):
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)


def test_it_passes_openspiels_simulation_test(game):
    np.random.seed(1)
    games_sim_test.GamesSimTest().sim_game(game)


def test_it_passes_openspiels_api_test(game):
    random.seed(1)
    case = type("Case", (api_test.EnforceAPIOnPartialTreeBase,), {"game": game, "game_name": "python_gettysburg"})
    result = unittest.defaultTestLoader.loadTestsFromTestCase(case).run(unittest.TestResult())
    assert result.testsRun and result.errors + result.failures == []


def test_openspiels_playthrough_of_it_replays(short, tmp_path):
    file = tmp_path / "playthrough.txt"
    file.write_text(generate_playthrough.playthrough(str(short), None, seed=1), "utf-8")
    written, replayed = generate_playthrough.replay(str(file))
    assert written == replayed and "IsTerminal() = True" in written


def test_openspiels_learning_environment_plays_it(short):
    environment, rng = rl_environment.Environment(short), random.Random(1)
    environment.seed(1)
    step = environment.reset()
    while not step.last():
        step = environment.step([rng.choice(step.observations["legal_actions"][step.current_player()])])
    assert sorted(step.rewards) == [-1, 1]


@pytest.mark.parametrize("folder", ["lr=0.1", "a, b (2)", "100%3D #é"])
def test_a_state_is_copied_and_pickled_wherever_its_scenario_lies(folder, tmp_path, monkeypatch):
    (tmp_path / folder).mkdir()
    shutil.copy(CROSSING, tmp_path / folder / "mine.toml")
    monkeypatch.chdir(tmp_path)
    *_, state = islice(played(pyspiel.load_game("python_gettysburg", {"scenario": f"{folder}/mine.toml"}), 1), 20)
    monkeypatch.chdir(tmp_path / folder)
    for twin in (copy.copy(state), copy.deepcopy(state), pickle.loads(pickle.dumps(state)), state.clone()):
        assert (twin.history(), twin.information_state_string()) == (state.history(), state.information_state_string())
        twin.apply_action(twin.legal_actions()[0])
        assert twin.game.dumps() == state.child(state.legal_actions()[0]).game.dumps() != state.game.dumps()


@pytest.fixture
def short(tmp_path):
    short = tmp_path / "short.toml"
    short.write_text(
        CROSSING.read_text("utf-8")
        .replace(", { day = 2, start = 6, end = 13 }", "")
        .replace("from_day = 2", "from_day = 1")
        .replace("{ day = 2, start = 6, end = 9", "{ day = 1, start = 14, end = 16")
        .replace("{ day = 2, hour = 6", "{ day = 1, hour = 14")
    )
    return pyspiel.load_game("python_gettysburg", {"scenario": str(short)})


def test_openspiels_ismcts_bot_plays_a_whole_game(short):
    game, rng = short, np.random.RandomState(1)
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, rng), 2, max_simulations=3, random_state=rng)
    sampler = pyspiel.UniformProbabilitySampler(1, 0.0, 1.0)
    bot.set_resampler(lambda state, player: state.resample_from_infostate(player, sampler))
    state = game.new_initial_state()
    while not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()) if state.is_chance_node() else bot.step(state))
    assert sorted(state.returns()) == [-1, 1] and len(state.history()) > 30


def test_a_resampled_state_is_the_same_to_its_player_and_not_to_the_other(game):
    rng, differed = random.Random(1), 0
    for state in played(game, 1):
        if not state.is_chance_node() and rng.random() < 0.3:
            player = rng.randrange(2)
            other = state.resample_from_infostate(player, rng.random)
            assert other.information_state_string(player) == state.information_state_string(player)
            assert other.legal_actions(player) == state.legal_actions(player)
            differed += other.observation_string(1 - player) != state.observation_string(1 - player)
    assert differed > 10


def test_a_players_information_state_never_repeats_and_does_not_hang_on_when_it_is_asked(game):
    asked = [
        state.information_state_string(state.current_player()) for state in played(game, 2) if state.is_player_node()
    ]
    assert len(set(asked)) == len(asked)
    *_, eager = ([state.information_state_string(player) for player in (0, 1)] for state in played(game, 2))
    *_, last = played(game, 2)
    assert [last.information_state_string(player) for player in (0, 1)] == eager


def test_parameters_choose_the_scenario_its_options_and_its_readings():
    game = pyspiel.load_game("python_gettysburg(scenario=first-day,full_obstruction=True,bombardment=pooled)")
    game = pickle.loads(pickle.dumps(game))
    view = next(state for state in played(game, 1) if state.game).game.view("union")
    assert (view["scenario"], view["options"]) == ("first-day", ["full-obstruction"])
    assert view["readings"]["bombardment"] == "pooled"
