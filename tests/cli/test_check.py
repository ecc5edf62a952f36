from typer.testing import CliRunner

from gettysburg import Game
from gettysburg.cli.main import app


def test_check_names_the_revision_and_the_readings_of_a_save(tmp_path):
    game = Game.new(1, scenario="first-day", readings={"bombardment": "pooled"})
    (tmp_path / "game.json").write_text(game.dumps(), encoding="utf-8")
    shown = CliRunner().invoke(app, ["check", str(tmp_path / "game.json")]).stdout
    assert f"Revision: {game.scenario.ruleset.revision}\n" in shown and "bombardment=pooled" in shown
