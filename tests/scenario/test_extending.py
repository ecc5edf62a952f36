import pytest

from gettysburg import Game
from gettysburg.scenario import limits
from gettysburg.scenario.loading import ScenarioError, load, parse
from gettysburg.scenario.sides import Side
from tests.scenario.samples import CROSSING, crossing, faults


def test_only_what_differs_changes(extend):
    base, changed = load(CROSSING), extend("victory.held_phases = 5")
    assert changed.data == {**base.data, "victory": {**base.data["victory"], "held_phases": 5}}


def test_one_terrain_value_changes_alone(extend):
    base = load(CROSSING).board
    board = extend(
        'board.positions."chapel ridge".ridge."Chapel Hill" = 1\nboard.areas.Millbrook.obstructed = false'
    ).board
    (position,) = [new for new, old in zip(board.positions, base.positions, strict=True) if new != old]
    assert [(face.front, face.ridge, face.steep) for face in position.faces] == [(23, 1, False), (24, 2, True)]
    assert base.obstructed_mask ^ board.obstructed_mask == 1 << 15
    assert (board.areas[15].name, board.entries) == ("Millbrook", base.entries)


def test_a_command_keeps_what_is_not_changed(extend):
    varner = extend("confederate.commands.VARNER.blocks = 1").commands["varner"]
    assert (varner.corps, len(varner.units)) == ("left-wing", 1)


def test_a_command_taken_away_takes_its_tokens_and_places(extend):
    scenario = extend("union.commands.abbot = false")
    assert "abbot" not in {token.name for token in scenario.tokens.values()}
    assert scenario.forces[Side.UNION].placed == ()


def test_placing_a_block_outranks_an_inherited_start(extend):
    union = extend(
        'union.placed = [{ blocks = ["quill", "abbot-2"], position = "8 / 9", front = 9 }]\nunion.lost = ["abbot-1"]'
    )
    force = union.forces[Side.UNION]
    assert (force.free, [(each.unit, each.reduced) for each in force.placed]) == (
        (),
        [("quill-1", False), ("abbot-2", True)],
    )


def test_nothing_arrives_once_every_command_starts(extend):
    union = extend('union.free = ["quill", "de-witt", "lindqvist"]').forces[Side.UNION]
    assert (union.queues, union.bands, union.schedule) == ({}, (), ())


def test_replace_drops_the_inherited_keys(extend):
    pool = extend("union.tokens = { replace = true, any = [3] }").forces[Side.UNION].pool
    assert [token.id for token in pool] == ["any-3"]


def test_an_entry_can_be_moved_or_taken_away(extend):
    scenario = extend(
        "board.entries = { mill-lane = false, east-turnpike.road = [34, 33] }\n"
        "confederate = { queues.east-turnpike = 4, schedule = [] }"
    )
    assert [(id, entry.area) for id, entry in scenario.board.entries.items()] == [
        ("east-turnpike", 34),
        ("west-turnpike", 14),
    ]
    assert {line.entry for line in scenario.forces[Side.CONFEDERATE].schedule} == {"east-turnpike"}


def test_a_new_board_does_not_inherit_the_old_ones_places():
    board = crossing()[crossing().index("[board]") :]
    found = {fault.key: fault.cause for fault in faults(f'extends = "second-day"\n{board}')}
    assert all("places of the old board" in found[key] for key in ("objectives", "union.placed", "confederate.placed"))


def test_the_shipped_armies_can_fight_on_a_new_board():
    head = 'extends = "gettysburg"\nobjectives = [23]\nvictory.objectives = 1\n'
    scenario = parse(
        f"{head}union.schedule = []\nconfederate.schedule = []\n{crossing()[crossing().index('[board]') :]}"
    )
    assert (len(scenario.board.areas), scenario.board.artwork) == (35, None)
    assert scenario.forces[Side.CONFEDERATE].queues == {"east-turnpike": 5, "mill-lane": 4}


def test_an_inherited_value_that_no_longer_fits_says_so(extend):
    with pytest.raises(ScenarioError, match=r"union.bands\[2\].day: \(inherited\) the calendar has no day 2"):
        extend("calendar.days = [{ day = 1, start = 9, end = 17 }]")


def test_a_parents_fault_is_placed_in_the_parent(extend, tmp_path):
    (tmp_path / "crossing.toml").write_text(crossing(("stack = 2", "stack = 0")), encoding="utf-8")
    with pytest.raises(ScenarioError, match=r"crossing.toml:\d+: numbers.stack"):
        extend("")


def test_an_upload_cannot_extend_a_file_or_learn_that_it_exists(monkeypatch):
    monkeypatch.chdir(CROSSING.parent)
    for name in (CROSSING.as_posix(), CROSSING.name, "missing.toml", "../data/gettysburg"):
        (fault,) = faults(f'extends = "{name}"')
        assert "an upload cannot extend a file" in fault.cause


def test_a_circle_is_refused(tmp_path):
    (tmp_path / "a.toml").write_text('extends = "b.toml"')
    (tmp_path / "b.toml").write_text('extends = "./a.toml"')
    with pytest.raises(ScenarioError, match=r"a.toml → b.toml → a.toml"):
        load(tmp_path / "a.toml")


def test_a_chain_has_a_limit(tmp_path):
    (tmp_path / "1.toml").write_text(crossing(), encoding="utf-8")
    for length in range(2, limits.EXTENSIONS + 2):
        (tmp_path / f"{length}.toml").write_text(f'extends = "{length - 1}.toml"')
    assert load(tmp_path / f"{limits.EXTENSIONS}.toml").name == "Tanner's Crossing"
    with pytest.raises(ScenarioError, match=f"at most {limits.EXTENSIONS} files"):
        load(tmp_path / f"{limits.EXTENSIONS + 1}.toml")


def test_a_game_outlives_an_edit_of_its_file(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(crossing(), encoding="utf-8")
    game = Game.new(1, scenario=path)
    path.write_text(crossing(("Tanner's Crossing", "Edited")), encoding="utf-8")
    assert Game.loads(game.dumps()).scenario.name == "Tanner's Crossing"
    assert load(path).name == "Edited"
