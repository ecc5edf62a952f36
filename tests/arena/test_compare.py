import json

import pytest
from typer.testing import CliRunner

from gettysburg import bots
from gettysburg.arena import Sprt, compare
from gettysburg.cli.arena import BOT
from gettysburg.cli.main import app
from tests.arena.own_bots import Illegal
from tests.scenario.samples import CROSSING

ILLEGAL = "tests.arena.own_bots:Illegal"


def run(*arguments):
    return CliRunner().invoke(app, [*map(str, arguments), "--scenario", "first-day"])


def data(*arguments):
    result = run(*arguments, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout, parse_constant=pytest.fail)


def test_each_seed_is_played_with_both_sides():
    shown = data("compare", "random", ILLEGAL, "--games", 4, "--seed", 8, "--in-process")
    assert (shown["wins_as"], shown["pairs"]["won"], shown["sprt"]) == ({"union": 2, "confederate": 2}, 2, None)
    assert (shown["score"], shown["elo"], shown["elo_interval"][1]) == (1, None, None)
    forfeits = [(each["seed"], each["player"], each["side"]) for each in shown["forfeits"]]
    assert forfeits == [(seed, 1, side) for seed in (8, 9) for side in ("confederate", "union")]


def test_a_test_stops_at_the_same_pair_on_any_number_of_cores():
    test = {"sprt": Sprt(0, 200), "scenario": "first-day"}
    seen = []
    alone = compare("random", "random", **test, progress=lambda now: seen.append(now.verdict))
    assert seen == [None, None, None, None, "H0"] and alone.pairs == (0, 5, 0)
    assert compare("random", "random", **test, jobs=2) == alone


def test_the_report_gives_the_verdict_or_says_that_there_is_none():
    test = ["compare", "random", ILLEGAL, "--elo1", 300, "--in-process"]
    assert "H1 is accepted: random's lead is more than 0 Elo" in run(*test).stdout
    assert "has not decided" in run(*test, "--max-games", 2).stdout


@pytest.mark.parametrize("command", [["compare"], ["tournament"], ["simulate", "--confederate"]])
def test_the_seed_is_a_secret_when_a_users_bot_plays(command, monkeypatch):
    monkeypatch.setattr("__main__.Illegal", Illegal, raising=False)

    def seed(player):
        other = ["--union", "random"] if "simulate" in command else ["random"]
        return data(*command, player, *other, "--games", 2, "--in-process")["seed"]

    seeds = {seed(ILLEGAL), seed("__main__:Illegal")}
    assert len(seeds) == 2 and min(seeds) > 2**24
    assert seed("random") == 1


def test_a_profile_plays_from_its_file_or_as_a_value(tmp_path):
    def games(player):
        arguments = ["simulate", "--scenario", CROSSING, "--union", player, "--confederate", "lieutenant", "--games", 1]
        assert CliRunner().invoke(app, [*map(str, arguments), "--save", str(tmp_path), "--overwrite"]).exit_code == 0
        return (tmp_path / "game-1.json").read_text("utf-8")

    (tmp_path / "same.toml").write_text('extends = "lieutenant"')
    (tmp_path / "keen.TOML").write_text('extends = "lieutenant"\nbudget.posts = 6')
    assert games(tmp_path / "same.toml") == games("lieutenant") != games(tmp_path / "keen.TOML")
    twins = compare(bots.LEVELS["lieutenant"], tmp_path / "same.toml", games=2, scenario=CROSSING, jobs=2)
    assert (twins.seed, twins.pairs, twins.forfeits) == (1, (0, 1, 0), [])
    with pytest.raises(ValueError, match="is no player"):
        compare(dict, "random")


def test_the_help_names_every_level():
    assert BOT.startswith(", ".join(bots.NAMES))


def test_a_tournament_ranks_its_players():
    arguments = ["tournament", ILLEGAL, "random", "tests.arena.own_bots:First", "--games", 4, "--in-process"]
    shown = data(*arguments)
    last = shown["standings"][-1]
    assert (shown["games"], last["name"], last["wins"], last["games"]) == (12, ILLEGAL, 0, 8)
    assert [each["wins_against"][0] for each in shown["standings"]] == [4, 4, 0]
    assert last["elo_interval"][0] < last["elo"] < min(0, last["elo_interval"][1])
    assert len({each["seed"] for each in shown["forfeits"]}) == 4
    assert run(*arguments).stdout.splitlines()[4].split()[:2] == ["3", ILLEGAL]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["compare", "random", "marshal"], "unknown bot 'marshal'"),
        (["compare", "random", "C:/no/such.toml"], "such.toml: the file cannot be read"),
        (["compare", "random", "random", "--games", 3], "must be even"),
        (["compare", "random", "random", "--games", 4, "--elo1", 20], "--max-games"),
        (["compare", "random", "random", "--elo0", 60], "elo0 must be below elo1"),
        (["compare", "random", "random", "--alpha", 5], "between 0 and 0.5"),
        (["compare", "random", "random", "--clock", 0], "more than 0 seconds"),
        (["compare", "random", "random", "--clock", 1, "--in-process"], "cannot stop"),
        (["tournament", "random"], "2 to 32 players"),
        (["tournament", "random", "random", "random", "--games", 50_000], "the most is 100000"),
    ],
)
def test_bad_arguments_are_refused_with_their_cause(arguments, cause):
    result = run(*arguments)
    assert result.exit_code and type(result.exception) is SystemExit and cause in result.stderr
