import gzip
import json
import subprocess
import sys
import time
from xml.etree import ElementTree

import pytest
from distributed import LocalCluster
from typer.testing import CliRunner

from gettysburg import Game
from gettysburg.arena.statistics.rates import wilson
from gettysburg.cli.main import app
from gettysburg.envs import ActionSpace

RANDOM = ["--union", "random", "--confederate", "random", "--games", "4", "--seed", "5"]
OWN = "tests.arena.own_bots:"


def simulate(*arguments):
    return CliRunner().invoke(app, ["simulate", "--scenario", "first-day", *map(str, arguments)])


def summary(*arguments):
    result = simulate(*arguments, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def saves(folder):
    return {path.name: path.read_text("utf-8") for path in folder.iterdir()}


def test_the_summary_counts_what_the_saved_games_hold(tmp_path):
    shown = summary("--games", 2, "--save", tmp_path / "games", "--plots", tmp_path)
    games = [Game.loads(text) for text in saves(tmp_path / "games").values()]
    events = [event for game in games for event in game.log("spectator")]
    assert shown["games"] == len(games) == sum(shown["ended_on_day"].values()) == 2
    assert shown["wins"] == {side: sum(game.outcome.winner == side for game in games) for side in shown["wins"]}
    assert shown["attacks"] == sum(len(event["columns"]) for event in events if event["kind"] == "attack-declared") > 0
    assert shown["attacks_won"] == sum(event["kind"] == "attack-won" for event in events)
    discs = ElementTree.parse(tmp_path / "battlefield.svg").findall(".//{*}circle")
    assert len(discs) == len({c["target"] for e in events if e["kind"] == "attack-declared" for c in e["columns"]})
    sheet = ElementTree.parse(tmp_path / "game-2.svg").getroot()
    assert len(sheet.findall("{*}g[@class='map']")) == 12
    assert "When 2 games ended" in (tmp_path / "endings.svg").read_text("utf-8")


def test_cores_and_a_cluster_play_the_same_games_and_a_bot_that_ends_its_process_only_forfeits(tmp_path):
    alone = summary(*RANDOM, "--save", tmp_path / "alone")
    assert summary(*RANDOM, "--jobs", 2, "--save", tmp_path / "cores") == alone
    with LocalCluster(n_workers=1, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as cluster:
        assert summary(*RANDOM, "--scheduler", cluster.scheduler_address, "--save", tmp_path / "cluster") == alone
        dying = summary(*RANDOM, "--union", OWN + "Exits", "--games", 1, "--scheduler", cluster.scheduler_address)
    assert ["ended its process (exit code 7)" in each["cause"] for each in dying["forfeits"]] == [True]
    assert saves(tmp_path / "alone") == saves(tmp_path / "cores") == saves(tmp_path / "cluster")


@pytest.mark.parametrize("flag", ["--save", "--trajectories", "--plots"])
def test_an_earlier_run_is_overwritten_only_if_that_is_asked_for(flag, tmp_path):
    def files():
        return {path.name: path.read_bytes() for path in tmp_path.iterdir()}

    summary(*RANDOM, "--games", 1, flag, tmp_path)
    earlier, other = files(), [*RANDOM, "--union", OWN + "First", "--in-process", "--seed", 4, "--games", 2]
    refused = simulate(*other, flag, tmp_path)
    assert (refused.exit_code, refused.stdout, files()) == (1, "", earlier)
    assert "is already there" in refused.stderr and "--overwrite" in refused.stderr
    summary(*other, flag, tmp_path, "--overwrite")
    assert [files()[name] != content for name, content in earlier.items() if name.startswith("game-5")] == [True]


def test_the_games_that_finished_are_reported_when_the_scheduler_is_lost(tmp_path):
    with LocalCluster(
        n_workers=1, processes=False, protocol="tcp", host="127.0.0.1", dashboard_address=None
    ) as cluster:
        command = [sys.executable, "-m", "gettysburg", "simulate", *RANDOM, "--scenario", "first-day", "--json"]
        command += ["--games", "1000", "--save", tmp_path, "--scheduler", cluster.scheduler_address]
        run = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
        while run.poll() is None and not any(tmp_path.iterdir()):
            time.sleep(0.05)
    output, errors = run.communicate(timeout=90)
    assert (run.returncode, json.loads(output)["games"]) == (1, len(saves(tmp_path)))
    assert "was lost" in errors


def test_a_trajectory_replays_its_game_and_each_row_holds_only_what_its_player_saw(tmp_path):
    summary(*RANDOM, "--games", 1, "--trajectories", tmp_path, "--reading", "bombardment=pooled")
    game = Game.new(5, scenario="first-day", readings={"bombardment": "pooled"})
    space = ActionSpace(game.scenario)
    with gzip.open(tmp_path / "game-5.jsonl.gz") as file:
        rows = [json.loads(line) for line in file]
    for ply, row in enumerate(rows):
        assert (row["ply"], row["side"], json.loads(row["view"])) == (ply, game.to_act, game.view(game.to_act))
        assert set(map(space.decode, row["legal_ids"])) == set(game.legal_actions())
        assert str(space.decode(row["action_id"])) == row["action"]
        game.apply(row["action"])
    winner = game.outcome.winner
    assert {(row["side"], row["outcome"]) for row in rows} == {(winner, 1), (winner.enemy, -1)}


def test_a_users_bot_plays_and_what_it_prints_stays_out_of_the_report():
    assert summary(*RANDOM, "--union", OWN + "First", "--in-process", "--games", 1)["forfeits"] == []


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        ("Raises", "ZeroDivisionError: division by zero (own_bots.py:"),
        ("Illegal", "'hours 99'"),
        ("Quits", "SystemExit"),
        ("Junk", "'None' is refused"),
    ],
)
def test_a_faulty_bot_forfeits_each_game_and_the_run_goes_on(bot, cause):
    shown = summary(*RANDOM, "--union", OWN + bot, *(["--in-process"] if bot in ("Illegal", "Quits") else []))
    assert shown["wins"] == {"union": 0, "confederate": 4}
    assert [(each["seed"], cause in each["cause"]) for each in shown["forfeits"]] == [(n, True) for n in range(5, 9)]
    assert "Seed 5: Union" in simulate(*RANDOM, "--union", OWN + bot, "--in-process").stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--union", "marshal"], "unknown bot 'marshal'"),
        (["--union", "no_such_module:Bot"], "No module named"),
        (["--union", "json:loads"], "not a class"),
        (["--option", "fog"], "unknown option 'fog'"),
        (["--scenario", "waterloo"], "waterloo"),
        (["--reading", "bombardment=heavy"], "choose by-position or pooled"),
        (["--line", "Hougoumont"], 'no place "Hougoumont"'),
    ],
)
def test_bad_arguments_are_refused_with_their_cause(arguments, cause):
    result = simulate(*arguments)
    assert (result.exit_code, type(result.exception)) == (1, SystemExit) and cause in result.stderr


def test_intervals_are_wilsons():
    assert wilson(50, 100) == {"rate": 0.5, "low": 0.4038, "high": 0.5962}
    assert wilson(0, 10) == {"rate": 0.0, "low": 0.0, "high": 0.2775}
