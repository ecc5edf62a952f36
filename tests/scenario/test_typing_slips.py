"""Files as people type and save them get a message that says what to write."""

import pytest
from typer.testing import CliRunner

from gettysburg import Game
from gettysburg.cli.main import app
from gettysburg.scenario.loading import parse
from tests.scenario.samples import faults

DAY = "calendar.days = [{ day = 1, start = 8, end = 16 }]"
FIELDS = f"""name = "Four fields"
objectives = [0]
{DAY}
union = {{ commands.grant.blocks = 1, placed = [{{ blocks = ["grant"], position = 0, front = 1 }}] }}
confederate = {{ commands.bragg.blocks = 1, free = ["bragg"] }}
[board]
vertices = {[[x, y] for y in (0, 500) for x in range(0, 2500, 500)]}
positions.0.ridge.1 = 2
areas.0 = {{ ring = [0, 1, 6, 5], name = "3" }}
areas.1 = {{ ring = [1, 2, 7, 6] }}
areas.2 = {{ ring = [2, 3, 8, 7], name = "1" }}
areas.3 = {{ ring = [3, 4, 9, 8], name = "30" }}
"""


@pytest.mark.parametrize(
    ("line", "remedy"),
    [
        (DAY.replace("8", "08"), "write the number with no zero in front: 8"),
        (DAY.replace("8", "08:00"), "write the hour alone: 8"),
        (DAY.replace("16", "16:00"), "write the hour alone: 16"),
        (DAY.replace("8", "8:00"), "write the hour alone: 8"),
        (DAY.replace("16", "4pm"), "write the hour alone, from 0 to 24"),
        ("name = “Six fields”", 'write straight quotes (")'),
        ("objectives = [‘Knoll’]", 'write straight quotes (")'),
        ("name = Six fields", 'put text in quotes: "Six fields"'),
        ("name = first try", 'put text in quotes: "first try"'),
        ("objectives = [87, Culp's Hill]", """put text in quotes: "Culp's Hill" """.strip()),
        ("board.derive_extended = True", "write true"),
        ("board.derive_extended = no", "write false"),
        ('name: "Six fields"', "write = between"),
        (r'extends = "C:\games\base.toml"', "write a path with /"),
    ],
)
def test_a_slip_of_syntax_is_shown_with_its_remedy(line, remedy):
    (fault,) = faults(f"format = 2\r\n{line}\r\n")
    assert fault.line == 2 and f"{line}; {remedy}" in fault.cause


def test_of_a_long_line_the_part_with_the_slip_is_shown():
    (fault,) = faults("calendar.days = [" + "{ day = 1, start = 8, end = 16 }, " * 5 + "{ day = 6, start = 05 }]\n")
    assert "start = 05 }]; write the number with no zero in front: 5" in fault.cause


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (FIELDS.encode("utf-16-le"), "not UTF-8"),
        (b"PK\3\4\xff", "not UTF-8"),
    ],
    ids=["UTF-16", "zip"],
)
def test_what_is_not_plain_text_is_told_so(content, cause):
    (fault,) = faults(content)
    assert cause in fault.cause and "plain text" in fault.cause


def test_digits_that_are_one_areas_id_and_anothers_name_are_ambiguous():
    (fault,) = faults(FIELDS.replace("objectives = [0]", 'objectives = ["3"]'))
    assert '"3" is ambiguous: it is the id of area 3 and the name of area 0' in fault.cause


@pytest.mark.parametrize(("written", "area"), [("3", 3), ('"30"', 3), ('"2"', 2)])
def test_digits_that_can_mean_only_one_area_do(written, area):
    assert parse(FIELDS.replace("objectives = [0]", f"objectives = [{written}]")).objectives == (area,)


def test_a_game_on_areas_named_by_digits_is_saved_and_opened():
    scenario = parse(FIELDS)
    assert Game.loads(Game.new(1, scenario=scenario).dumps()).scenario.board.face(0, 1).ridge == 2


def test_a_word_processors_file_is_shown_as_it_is(tmp_path):
    (tmp_path / "mine.toml").write_bytes(rb'{\rtf1\ansi name = "x"}')
    shown = CliRunner().invoke(app, ["check", str(tmp_path / "mine.toml")]).output
    assert r"not valid TOML: Invalid statement, at column 1 of: {\rtf1" in shown
