"""What the checker tells the editor of a draft with faults, and that such a draft can be saved and opened again."""

import re

import pytest

from gettysburg.application.work.drafts import check, draft_of, open_file
from gettysburg.scenario.loading import ScenarioError, load
from tests.support.english import english_in
from tests.web.editor.test_files import TO_FILES

BOARD = load().board
BEND = """async (document, ends) => {
  const { Draft } = await load("editor/draft/draft.js");
  const { reshape, withEmptyBoard } = await load("editor/board/reshape.js");
  const draft = new Draft(document);
  const middle = [0, 1].map((axis) => Math.round((ends[0][axis] + ends[1][axis]) / 2));
  reshape(draft, (mesh) => mesh.join(mesh.cornerAt(middle), mesh.cornerAt([middle[0] + 40, middle[1] + 40])));
  const moved = new Draft(document);
  reshape(moved, () => {});
  return [draft.document, withEmptyBoard(document), moved.document];
}"""


@pytest.fixture(scope="module")
def drafts(evaluate):
    ends = [BOARD.vertices[end] for end in BOARD.positions[188].ends]
    bent, emptied, untouched = evaluate(BEND, draft_of(load("second-day")), ends)
    close = {**draft_of(load()), "objectives": list(BOARD.areas_of[188]), "name": ""}
    named = {"bent": bent, "emptied": emptied, "close": close, "untouched": untouched}
    return {
        name: (draft, file.encode())
        for (name, draft), file in zip(named.items(), evaluate(TO_FILES, [*named.values()]), strict=True)
    }


def test_a_fault_has_its_places_and_their_names(drafts):
    loose, bend = check(drafts["bent"][1], "en")["faults"]
    assert loose["sentence"] == "One line closes no area. Finish it, or erase it."
    assert bend["sentence"].startswith("Cemetery Hill: It shares more than one side with ")
    assert (sorted(bend["areas"]), bend["corners"]) == ([86, 87], [len(BOARD.vertices)])
    name, close = check(drafts["close"][1], "en")["faults"]
    assert (name["path"], close["areas"]) == (["name"], [86, 87])


@pytest.mark.parametrize("name", ["bent", "emptied", "close"])
def test_faults_are_told_in_italian_and_the_unfinished_file_opens_again(drafts, name):
    draft, file = drafts[name]
    sentences = [fault["sentence"] for fault in check(file, "it")["faults"]]
    assert sentences
    assert english_in(" ".join(sentences)) == []
    assert open_file(file) == draft


def test_our_map_stays_only_under_a_board_of_its_size(drafts):
    assert [drafts[name][0]["board"].get("artwork") for name in ("bent", "emptied")] == ["gettysburg", None]


def test_working_the_areas_out_again_from_the_lines_changes_no_terrain_or_piece(drafts):
    def without_rings(draft):
        areas = {id: {**area, "ring": set(area["ring"])} for id, area in draft["board"]["areas"].items()}
        return {**draft, "board": {**draft["board"], "areas": areas}}

    assert without_rings(open_file(drafts["untouched"][1])) == without_rings(draft_of(load("second-day")))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b"[victory]", b"[victroy]"),
        (b"ring = [", b"ring = [999, "),
        (b"stack", b"stak"),
        (b"format = 3", b'format = "3"'),
    ],
)
def test_a_slip_that_the_editor_could_not_mend_is_refused_with_its_line(drafts, old, new):
    with pytest.raises(ScenarioError) as refusal:
        open_file(drafts["untouched"][1].replace(old, new, 1))
    assert re.match(r"scenario:\d+: ", str(refusal.value))
