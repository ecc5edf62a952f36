"""Nothing that a bot does by mistake spoils a run."""

import json
import os
import random
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from gettysburg import Game, Side
from gettysburg.arena.running.one_game import GameSpec, play
from gettysburg.arena.running.workers import results
from gettysburg.scenario.loading import load
from tests.support.scramble import scrambled

OWN = "tests.arena.own_bots:"
SIMULATE = [sys.executable, "-m", "gettysburg", "simulate", "--scenario", "first-day", "--confederate", "random"]
PIPES = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
ENVIRONMENT = {**os.environ, "PYTHONPATH": str(Path(__file__).parents[2])}


def against_random(bot, side=Side.UNION, seed=1, **settings):
    return GameSpec(seed, {side: bot, side.enemy: "random"}, load("first-day").data, **settings)


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_a_bot_that_hangs_forfeits_under_a_clock_and_the_run_goes_on():
    hung, prompt = results([against_random(OWN + "Hangs", side, clock=1.5) for side in reversed(Side)])
    assert (hung.winner, hung.forfeit.cause[:23]) == (Side.UNION, "it took more than 1.5 s")
    assert prompt.forfeit is None


def test_a_bot_plays_the_same_game_in_its_own_process_and_cannot_change_the_referees_scenario():
    trusted = play(against_random(OWN + "First", keep_save=True, in_process=True))
    assert trusted.forfeit is None
    assert play(against_random(OWN + "Vandal", keep_save=True)) == trusted


def test_a_bots_seed_depends_on_nothing_that_it_may_not_know(monkeypatch):
    def told(game):
        monkeypatch.setattr(Game, "new", lambda *_, **__: game)
        return play(against_random(OWN + "TellsItsSeed", seed=next(seeds), in_process=True)).forfeit.cause

    games, seeds = [Game.new(seed) for seed in (1, 2)], iter(range(3))
    assert told(scrambled(games[0], "union", random.Random(1))) == told(games[0]) != told(games[1])


def test_what_a_bot_writes_to_descriptor_1_stays_out_of_the_json(tmp_path):
    (tmp_path / "loud.py").write_text("import os\nos.write(1, b'hello')\nfrom tests.arena.own_bots import Noisy")
    command = [*SIMULATE, "--union", "loud:Noisy", "--games", "1", "--json"]
    done = subprocess.run(command, cwd=tmp_path, env=ENVIRONMENT, check=True, **PIPES)
    shown = json.loads(done.stdout)
    assert shown["forfeits"] == [] and shown["seed"] > 2**24
    assert "hello" in done.stderr and "noise" in done.stderr


@pytest.mark.parametrize("jobs", [1, 2])
def test_one_ctrl_c_stops_a_run_with_a_hanging_bot_and_the_finished_games_are_reported(jobs, tmp_path):
    command = [*SIMULATE, "--union", OWN + "HangsLater", "--jobs", str(jobs), "--json"]
    with subprocess.Popen(command, cwd=tmp_path, env=ENVIRONMENT, start_new_session=True, **PIPES) as run:
        try:
            wait_until(lambda: len(list(tmp_path.glob("*.hung"))) == jobs)
            family = psutil.Process(run.pid).children(recursive=True)
        finally:
            os.killpg(run.pid, signal.SIGINT)
        output, errors = run.communicate(timeout=60)
    assert (run.returncode, json.loads(output)["games"], errors) == (130, jobs, f"Stopped. Games finished: {jobs}\n")
    wait_until(lambda: all(map(is_gone, family)))


def test_a_script_can_play_a_bot_that_it_defines_itself(tmp_path):
    (tmp_path / "script.py").write_text(
        "from gettysburg.arena import compare\n"
        "from tests.arena.own_bots import Junk\n"
        "if __name__ == '__main__':\n"
        "    for jobs in (1, 2):\n"
        "        print(compare('__main__:Junk', 'random', games=2, scenario='first-day', jobs=jobs).forfeits)\n"
    )
    done = subprocess.run([sys.executable, "script.py"], cwd=tmp_path, env=ENVIRONMENT, check=True, **PIPES)
    assert done.stdout.count("'None' is refused") == 4
