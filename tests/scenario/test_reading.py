"""What a file means: derived values, other spellings, and the saved copy."""

import json
from pathlib import Path

import pytest

from gettysburg.scenario.loading import ScenarioError, from_data, load, parse
from gettysburg.scenario.model import Arrival, Band, Placement
from gettysburg.scenario.revisions import LATEST
from gettysburg.scenario.ruleset import preset
from gettysburg.scenario.sides import Side
from tests.scenario.samples import CROSSING, crossing


def test_positions_rim_and_size_follow_from_the_rings():
    board = load(CROSSING).board
    assert (len(board.areas), len(board.positions), board.size) == (35, 6 * 5 + 7 * 4, (3500, 2500))
    assert [area.id for area in board.areas if not area.rim] == [*range(8, 13), *range(15, 20), *range(22, 27)]
    assert board.artwork is None


def test_a_facing_sees_the_area_straight_beyond_its_front():
    board = load(CROSSING).board
    position = board.areas_of.index((23, 24))
    assert board.face(position, 24).extended == ((board.areas_of.index((24, 25)), 25),)
    assert board.face(position, 23).extended == ((board.areas_of.index((22, 23)), 22),)
    assert [(face.ridge, face.steep) for face in board.positions[position].faces] == [(0, False), (2, True)]


def test_a_road_of_areas_becomes_its_positions():
    board = load(CROSSING).board
    entry = board.entries["west-turnpike"]
    assert (entry.name, entry.area) == ("West Turnpike", 14)
    assert [board.areas_of[position] for position in entry.road] == [(14, 15), (15, 16)]


def test_blocks_are_named_and_placed():
    scenario = load(CROSSING)
    assert [unit.name for unit in scenario.units.values() if unit.side is Side.UNION] == [
        *("Abbot I", "Abbot II", "Marsh", "Okafor", "Lindqvist I", "Lindqvist II", "Quill")
    ]
    position = scenario.board.areas_of.index((23, 24))
    placed = Placement("abbot-1", position, 24), Placement("abbot-2", position, 24, reduced=True)
    assert scenario.forces[Side.UNION].placed == placed


def test_queues_and_a_schedule_follow_from_bands():
    union = load(CROSSING).forces[Side.UNION]
    assert union.queues == {"west-turnpike": 2}
    assert union.schedule == (Arrival(1, 10, "de-witt", "west-turnpike"), Arrival(2, 6, "lindqvist", "west-turnpike"))


def test_queues_and_bands_follow_from_a_schedule():
    confederates = load(CROSSING).forces[Side.CONFEDERATE]
    assert confederates.queues == {"east-turnpike": 2, "mill-lane": 2}
    assert confederates.bands == (Band(1, 9, 10, 1), Band(1, 10, 11, 1), Band(1, 12, 13, 1), Band(2, 6, 7, 1))


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + crossing(),
        crossing().replace("\n", "\r\n"),
        crossing().replace("\n", "\n\n"),
        crossing(("[union", "[UNION"), ("tray_start", "Tray-Start"), ('"union"', '"Union"'), ("abbot", "ABBOT")),
        crossing(('["Chapel Hill", "Tanner\'s Ford"]', '[" chapel  hill", "TANNER’S FORD"]')),
        crossing(("de-witt", '"De Witt"'), ('entry = "mill-lane"', 'entry = "Mill Lane"')),
        crossing(("ring = [0, 1, 9, 8]", "ring = [8, 9, 1, 0]")),
        crossing(("1862-09-12", '"1862-09-12"')),
    ],
    ids=["bom", "crlf", "blank-lines", "key-case", "name-case", "spaces", "clockwise", "quoted-date"],
)
def test_a_file_as_people_type_it_reads_as_the_clean_one(text):
    assert parse(text).data == parse(text.encode()).data == load(CROSSING).data


def test_a_name_is_kept_as_it_is_written():
    name = "Città’s <b>👩\u200d🔬"
    assert parse(crossing(("Tanner's Crossing", name))).name == name


def test_a_users_scenario_never_takes_a_shipped_id():
    assert parse(crossing(("Tanner's Crossing", "Gettysburg"))).id == "own-gettysburg"
    assert parse(crossing(("Tanner's Crossing", "葛底斯堡"))).id == "own"


def test_format_1_data_still_reads_as_it_was_written():
    data = json.loads((Path(__file__).parent / "fixtures" / "format-1.json").read_text(encoding="utf-8"))
    scenario = from_data(data)
    assert scenario.data == data | {"format": 2, "revision": 1, "readings": preset(1).stored("readings")}
    assert scenario.board.areas_of[scenario.forces[Side.UNION].placed[0].position] == (23, 24)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ([1], "not the JSON data"),
        ({"format": LATEST + 1}, "newer version"),
        ({"name": "x" * 2_000_000}, "at most 1024 KB"),
        ({**load(CROSSING).data, "extends": str(CROSSING)}, "extends nothing"),
    ],
    ids=["list", "newer", "huge", "extends"],
)
def test_bad_data_is_refused(data, cause):
    with pytest.raises(ScenarioError, match=cause):
        from_data(data)
