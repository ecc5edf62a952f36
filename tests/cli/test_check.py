import pytest
from typer.testing import CliRunner

from gettysburg import Game
from gettysburg.cli.main import app


def test_check_names_the_revision_and_the_readings_of_a_save(tmp_path):
    game = Game.new(1, scenario="first-day", readings={"bombardment": "pooled"})
    (tmp_path / "game.json").write_text(game.dumps(), encoding="utf-8")
    shown = CliRunner().invoke(app, ["check", str(tmp_path / "game.json")]).stdout
    assert f"Revision: {game.scenario.ruleset.revision}\n" in shown and "bombardment=pooled" in shown


@pytest.mark.parametrize(("head", "told"), [("format = 1", True), ("", False)])
@pytest.mark.parametrize("command", ["check", "simulate --games 1 --union random --confederate random --scenario"])
def test_a_command_says_when_a_file_plays_an_earlier_revision(tmp_path, command, head, told):
    file = tmp_path / "mine.toml"
    file.write_text(f"{head}\nextends = 'first-day'", encoding="utf-8")
    result = CliRunner().invoke(app, [*command.split(), str(file)])
    assert (result.exit_code, "played under revision 1 of the rules" in result.stderr) == (0, told)
