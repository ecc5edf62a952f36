"""From a scenario to the editor's draft, and from that, by the page's own code, to a file that gives the same game."""

import pytest
from pydantic_core import to_jsonable_python

from gettysburg.application.work.drafts import check, draft_of, open_file
from gettysburg.scenario.loading import load, parse, shipped

TO_FILES = 'async (drafts) => drafts.map((await load("editor/draft/file.js")).tomlOf)'


@pytest.fixture(scope="module")
def files(evaluate):
    return dict(zip(shipped(), evaluate(TO_FILES, [draft_of(load(id)) for id in shipped()]), strict=True))


@pytest.mark.parametrize("id", shipped())
def test_a_shipped_scenario_that_is_opened_and_saved_is_the_same_game(files, id):
    assert {**parse(files[id]).data, "id": id} == load(id).data
    assert open_file(files[id].encode()) == draft_of(load(id))
    assert check(files[id].encode(), "en")["faults"] == []


@pytest.mark.parametrize("revision", [1, 2])
def test_an_older_file_stays_in_its_revision(evaluate, revision):
    old = parse(f'format = {revision}\nname = "Old"\nextends = "first-day"')
    [saved] = evaluate(TO_FILES, [draft_of(old)])
    assert parse(saved) is old


def test_names_stay_text(evaluate):
    name = "\"A\" \\ ''' = [b] # é 🐎"
    [saved] = evaluate(TO_FILES, [{**draft_of(load("first-day")), "name": name}])
    assert parse(saved).name == name


def test_the_page_numbers_the_positions_as_the_checker_does(evaluate):
    expected = to_jsonable_python(load().board)
    for face in (face for position in expected["positions"] for face in position["faces"]):
        face["extended"] = []
    made = 'async (board) => (await load("editor/draft/board-data.js")).boardData(board)'
    assert evaluate(made, draft_of(load())["board"]) == expected
