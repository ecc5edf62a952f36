import json

import pytest
from PIL import Image
from typer.testing import CliRunner

from gettysburg.cli.main import app
from tests.coach.games import hurry
from tests.coach.reports.samples import fought, note
from tests.server.hosted import marching


@pytest.fixture
def report(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(game, *arguments, **extras):
        (tmp_path / "game.json").write_text(json.dumps({**json.loads(game.dumps()), "extras": extras}))
        return CliRunner().invoke(app, ["report", "game.json", *arguments])

    return run


def test_a_page_has_the_notes_the_players_and_the_review(report, tmp_path, monkeypatch):
    hurry(monkeypatch)
    extras = {"side": "union", "bot": "colonel", "names": {"union": "Zoë"}, "notes": [note(1, "Perché qui?")]}
    assert report(fought(scenario="bufords-stand"), "--output", "r.html", **extras).exit_code == 0
    page = (tmp_path / "r.html").read_text("utf-8")
    assert [each for each in ("Zoë", "Computer (Colonel)", "Perché qui?", "Who was winning") if each not in page] == []


@pytest.mark.parametrize("name", ["r.md", "R.TXT"])
def test_markup_comes_with_its_pictures_as_pngs(report, tmp_path, name):
    result = report(fought(), "-o", name, "--no-review", "--lang", "it", notes=[note(2, marked=True)])
    pictures, text = sorted(tmp_path.glob("*.png")), (tmp_path / name).read_text("utf-8")
    assert (result.exit_code, len(pictures), "La fine" in text) == (0, 2, True)
    for picture in pictures:
        assert picture.name in text
        assert (0x27, 0x50, 0x8F) in {colour for _, colour in Image.open(picture).convert("RGB").getcolors(10**6)}


@pytest.mark.parametrize(("extras", "words"), [({"side": "union"}, "only what the Union"), ({}, "neither side’s")])
def test_a_game_that_goes_on_is_shown_as_its_downloader_saw_it(report, tmp_path, extras, words):
    assert report(marching(), "-o", "r.html", **extras).exit_code == 0
    assert words in (tmp_path / "r.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["-o", "r.pdf"], "ends in .html"),
        (["-o", "nowhere/r.html"], "no such folder"),
        (["-o", "r.html", "--lang", "fr"], "choose from en, it"),
        (["-o", "r.html", "--viewer", "all"], "the game is not over"),
        (["-o", "kept.html"], "kept.html is already there"),
        (["-o", "kept.md"], "kept-01.png is already there"),
    ],
)
def test_a_refusal_names_its_cause_and_writes_nothing(report, tmp_path, arguments, message):
    for name in ("kept.html", "kept-01.png"):
        (tmp_path / name).write_text("mine")
    result = report(marching(), *arguments)
    assert (result.exit_code, message in result.output) == (1, True)
    assert [file.read_text() for file in tmp_path.iterdir() if file.suffix != ".json"] == ["mine", "mine"]


@pytest.mark.parametrize("content", [None, "{", "[]"])
def test_a_missing_or_damaged_save_is_named(tmp_path, content):
    if content:
        (tmp_path / "game.json").write_text(content)
    result = CliRunner().invoke(app, ["report", str(tmp_path / "game.json"), "-o", str(tmp_path / "r.html")])
    assert (result.exit_code, "game.json: " in result.output) == (1, True)
