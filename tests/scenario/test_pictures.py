"""A board's own picture, and the other keys that the editor writes."""

import io
from base64 import b64encode, encodebytes

import pytest
from PIL import Image

from gettysburg import Game
from gettysburg.scenario import limits
from gettysburg.scenario.handicaps import handicapped
from gettysburg.scenario.loading import ScenarioError, load, parse

HEAD = 'format = 3\nname = "Mine"\nextends = "first-day"\n'


def image(size=(40, 30), kind="JPEG", padding=0, **options):
    file = io.BytesIO()
    Image.new("L", size).save(file, kind, **options)
    return file.getvalue() + bytes(padding)


def with_picture(content):
    return f"{HEAD}[board.picture]\nwidth = 8000\nheight = 6000\njpeg = '''\n{encodebytes(content).decode()}'''\n"


def test_the_largest_picture_goes_from_a_file_to_a_game_and_its_save(tmp_path):
    content = image(progressive=True).ljust(limits.PICTURE_BYTES, b"\0")
    (tmp_path / "mine.toml").write_text(with_picture(content), newline="\r\n")
    game = Game.new(1, scenario=handicapped(load(tmp_path / "mine.toml"), "union-guns"))
    board = Game.loads(game.dumps()).scenario.board
    assert (board.picture.jpeg, board.picture.width, board.artwork) == (b64encode(content).decode(), 8000, None)


def test_a_picture_is_inherited_until_it_is_taken_away(tmp_path):
    (tmp_path / "mine.toml").write_text(with_picture(image()))
    for more, kept in (("board.areas.0.name = 'Here'", True), ("board.picture = false", False)):
        (tmp_path / "child.toml").write_text(f'name = "Child"\nextends = "mine.toml"\n{more}')
        assert bool(load(tmp_path / "child.toml").board.picture) is kept


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (with_picture(image(kind="PNG")), "board.picture.jpeg: is not a JPEG"),
        (with_picture(image()[:20]), "is not a JPEG"),
        (with_picture(image((limits.PICTURE_PIXELS + 1, 8))), "4096 pixels on a side"),
        (with_picture(image(padding=limits.PICTURE_BYTES)), "a picture may have at most 1024 KB"),
        (with_picture(image(padding=2 * limits.PICTURE_BYTES)), "besides a picture of 1024 KB"),
        (with_picture(image()) + "# more\n" * 50_000, "at most 256 KB"),
        (HEAD + "board.loose_lines = [[0, 1]]", "these lines close no area"),
    ],
    ids=range(7),
)
def test_what_is_wrong_is_named(text, cause):
    with pytest.raises(ScenarioError, match=cause):
        parse(text)


def test_1_3_a_position_can_be_fully_obstructed_by_itself():
    scenario = parse(HEAD + 'board.positions."Cemetery Hill".obstructed = true')
    assert not load("first-day").board.fully_obstructed(188)
    assert Game.loads(Game.new(1, scenario=scenario).dumps()).scenario.board.fully_obstructed(188)
