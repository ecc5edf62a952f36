"""`gettysburg check` and `gettysburg scenario`."""

import json
from xml.etree import ElementTree

import pytest
from typer.testing import CliRunner

from gettysburg import Game
from gettysburg.cli.main import app
from tests.scenario.samples import CROSSING, crossing


def run(*arguments):
    return CliRunner().invoke(app, [str(each) for each in arguments], catch_exceptions=False)


def test_list_names_the_shipped_scenarios():
    assert "second-day The Second Day" in " ".join(run("scenario", "list").stdout.split())


def test_new_writes_a_sound_file_and_never_overwrites(tmp_path):
    path = tmp_path / "mine.toml"
    assert run("scenario", "new", path).exit_code == 0
    assert "Name: My Gettysburg" in run("check", path).stdout
    path.write_text("my work")
    again = run("scenario", "new", path)
    assert (again.exit_code, path.read_text()) == (1, "my work")
    assert "already exists" in again.stderr


def test_check_sums_up_a_scenario():
    result = run("check", CROSSING)
    assert result.exit_code == 0
    assert "Union: commands 4, blocks 7 (2 placed, 1 free, 4 arriving), tokens 15" in result.stdout


def test_check_lists_the_faults(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(crossing(("stack", "stak"), ("march = 4", "march = -4")), encoding="utf-8")
    result = run("check", path)
    assert result.exit_code == 1
    assert [line.split(": ")[1] for line in result.stderr.splitlines()] == [
        *("numbers.stak", "union.tokens.march", "confederate.tokens.march")
    ]


def test_the_drawing_has_every_id_and_names_stay_text(tmp_path):
    path, drawing = tmp_path / "mine.toml", tmp_path / "board.svg"
    path.write_text(crossing(("North Wood", "<b>&amp;"), ("Tanner's Crossing", "</title><i>")), encoding="utf-8")
    assert run("check", path, "--draw", drawing).exit_code == 0
    texts = {}
    for element in ElementTree.parse(drawing).iter("{http://www.w3.org/2000/svg}text"):
        texts.setdefault(element.get("class"), []).append(element.text)
    assert (texts["area"], texts["position"]) == ([*map(str, range(35))], [*map(str, range(58))])
    assert "<b>&amp;" in texts["name"]
    assert texts["legend"][0] == "</title><i>"


def test_a_drawing_replaces_an_earlier_one_and_no_other_file(tmp_path):
    drawing = tmp_path / "board.svg"
    assert "earlier" not in run("check", CROSSING, "--draw", drawing).stdout
    assert "in place of the earlier drawing" in run("check", CROSSING, "--draw", drawing).stdout
    drawing.write_text("<svg>My own map</svg>")
    assert "is already there" in run("check", CROSSING, "--draw", drawing).stderr
    assert drawing.read_text() == "<svg>My own map</svg>"


@pytest.mark.parametrize(("name", "cause"), [("mine.toml", "ends in .svg"), ("missing/board.svg", "No such file")])
def test_a_drawing_that_cannot_be_written_is_refused(tmp_path, name, cause):
    result = run("check", CROSSING, "--draw", tmp_path / name)
    assert (result.exit_code, list(tmp_path.iterdir())) == (1, [])
    assert cause in result.stderr


def test_a_save_under_another_name_is_told_what_it_lacks(tmp_path):
    (tmp_path / "game.txt").write_text(Game.new(1, scenario=CROSSING).dumps(), encoding="utf-8")
    assert "a save's name ends in .json" in run("check", tmp_path / "game.txt").stderr


@pytest.mark.parametrize("name", ["game.json", "GAME.JSON"])
def test_check_says_what_a_save_holds(tmp_path, name):
    game = Game.new(1, scenario=CROSSING, options=["full-obstruction"])
    path = tmp_path / name
    path.write_text(json.dumps(json.loads(game.dumps()), indent=1, sort_keys=True), "utf-8-sig", newline="\r\n")
    assert run("check", path).stdout.splitlines()[1:6] == [
        "  Scenario: Tanner's Crossing",
        "  Options: full-obstruction",
        "  Time: day 1, 9:00",
        "  Game: in play, with the Union side to act",
        "  Blocks on the map: Union 2, Confederate 0",
    ]
    game.resign("union")
    path.write_text(game.dumps(), encoding="utf-8")
    assert "won by the Confederate side (resigned)" in run("check", path).stdout


@pytest.mark.parametrize("name", ["game.json", "game"])
@pytest.mark.parametrize("content", ["", '{"version": 1, "sce', '{"a": 1}', "[" * 100_000], ids=lambda text: text[:9])
def test_check_refuses_what_is_no_save(tmp_path, name, content):
    path = tmp_path / name
    path.write_text(content)
    result = run("check", path)
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.startswith(f"{path}:")
