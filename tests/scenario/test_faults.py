import pickle

import pytest

from gettysburg.scenario import limits
from gettysburg.scenario.loading import ScenarioError, load
from gettysburg.scenario.revisions import LATEST
from tests.scenario.samples import crossing, faults

ABBOT = '{ blocks = ["abbot"], position = "Chapel Hill / Long Meadow", front = "Long Meadow" }'
UNION_BANDS = "bands = [{ day = 1, start = 10, end = 14, count = 1 }, { day = 2, start = 6, end = 9, count = 1 }]"
RING = "ring = [9, 10, 18, 17]"


@pytest.mark.parametrize(
    ("old", "new", "key", "cause"),
    [
        ('name = "Tanner\'s Crossing"', "", "name", "is missing"),
        ('name = "Tanner\'s Crossing"', 'nmae = "x"', "nmae", 'did you mean "name"?'),
        ('"Tanner\'s Crossing"', '"a\\u001b[31m"', "name", 'not "a\\x1b[31m"'),
        ('["Chapel Hill"', '["Chapple Hill"', "objectives[1]", 'did you mean "Chapel Hill"?'),
        ('["Chapel Hill"', "[35", "objectives[1]", "from 0 to 34, not 35"),
        ('["Chapel Hill"', "[12", "objectives", "areas 12 and 10 (Tanner's Ford) have 2"),
        ("objectives = [", f'id = "{"a" * 33}"\nobjectives = [', "id", "33 characters, and the limit is 32"),
        ("yancey = {", "y" * 33 + " = { blocks = 1 }\nyancey = {", "confederate.commands." + "y" * 33, "33 characters"),
        ("objectives = 1", "objectives = 3", "objectives", "asks the Confederates for 3"),
        ("from_day = 2", "from_day = 3", "victory.from_day", "from 1 to 2"),
        ("day = 2, start = 6, end = 13", "day = 3, start = 6, end = 13", "calendar.days[2].day", "must be day 2"),
        ("start = 9, end = 17", "start = 9, end = 9", "calendar.days[1].end", "from 10 to 24"),
        ("1862-09-12", '"12/9/1862"', "calendar.date", "a date such as"),
        ("stack = 2", "stack = true", "numbers.stack", "not true"),
        ("stack = 2", "stack = 0x" + "f" * 5000, "numbers.stack", "so long a number"),
        ("stack = 2", "stack = 2\nSTACK = 2", "numbers.STACK", 'also given as "stack"'),
        ("stack = 2", "replace = true", "numbers.replace", "has no effect"),
        ("tray_start = 4", "tray_start = 7", "numbers.tray_start", "holds only 6"),
        ("stack = 2", "stack = 1", "union.placed[1]", "position 38 (Chapel Ridge) would hold 2 blocks"),
        ('front = "Long Meadow"', "front = 22", "union.placed[1].front", "23 (Chapel Hill) or 24 (Long Meadow)"),
        ('["abbot"]', '["abott"]', "union.placed[1].blocks[1]", 'did you mean "abbot"?'),
        ('["abbot"]', '["abbot-2"]', "union.placed[1].blocks[1]", "abbot-1 must also be in"),
        (ABBOT, '{ blocks = ["abbot"], position = "26 / 27", front = 27 }', "union.placed", "enemy entry area"),
        (
            ABBOT,
            '{ blocks = ["abbot-1"], position = "8/9", front = 8 }, '
            '{ blocks = ["abbot-2"], position = "9/8", front = 9 }',
            "union.placed[2]",
            "face one way",
        ),
        ('free = ["quill"]', 'free = ["quill", "abbot-1"]', "union.free[2]", "already in placed"),
        ('["abbot-2"]', '["quill"]', "union.reduced[1]", "is cavalry"),
        ('["abbot-2"]', '["Marsh"]', "union.reduced[1]", "only a placed block"),
        ("iron = 1", "iron = 3", "union.commands.abbot.iron", "from 1 to 2"),
        ("quill", "march", "union.commands.march", "a kind of token"),
        ("yancey", "quill", "confederate.commands.quill", "a Union command"),
        ("yancey", "abbot-1", "confederate.commands.abbot-1", "a block of Abbot"),
        ("yancey", "left-wing", "confederate.commands.left-wing", "a Confederate corps"),
        ("yancey = {", "1st = { blocks = 1 }\nyancey = {", "confederate.commands.1st", "starts with a letter"),
        ('3, corps = "left-wing"', '3, corps = "lef-wing"', "confederate.commands.varner.corps", "did you mean"),
        ("thorne = [2, 2]", "reserve = [2]", "confederate.tokens.reserve", "no token name"),
        ("thorne = [2, 2]", "thorn = false", "confederate.tokens.thorn", "is not inherited"),
        ("reserve = [3]", "reserve = [4]", "union.tokens.reserve[1]", "from 1 to 3"),
        ("reserve = [3]", f"reserve = {[3] * limits.TOKENS}", "union.tokens", "the limit is 200"),
        (UNION_BANDS, "", "union.bands", "nothing brings de-witt, lindqvist on"),
        ("end = 14, count = 1", "end = 14, count = 2", "union.bands", "add up to 3"),
        ("end = 14, count = 1", "end = 11, count = 2", "union.bands[1].count", "at most one command"),
        ("day = 2, start = 6, end = 9", "day = 1, start = 13, end = 15", "union.bands[2]", "overlaps"),
        ("start = 10, end = 14", "start = 10, end = 18", "union.bands[1].end", "to 17"),
        (UNION_BANDS, f"{UNION_BANDS}\nqueues.west-turnpike = 1", "union.queues", "add up to 1"),
        (UNION_BANDS, f"{UNION_BANDS}\nqueues.mill-lane = 2", "union.queues.mill-lane", "no entry of this side"),
        ('west-turnpike = { side = "union"', "#", "union.queues", "the board has no entry"),
        ("hour = 10", "hour = 9", "confederate.schedule[2].hour", "another command arrives"),
        ('command = "pruitt"', 'command = "varner"', "confederate.schedule[2].command", "already has a line"),
        ("{ day = 2, hour = 6", "#", "confederate.schedule", "no line for yancey"),
        ("[27, 26, 25,", "[27, 25,", "board.entries.east-turnpike.road[2]", "does not border"),
        ("[27, 26, 25,", "[27, 26, 27, 26, 25,", "board.entries.east-turnpike.road[3]", "already been"),
        ('[14, "Millbrook", 16]', "[20, 19]", "board", "share a position"),
        ('side = "union"', 'side = "onion"', "board.entries.west-turnpike.side", 'did you mean "union"?'),
        (
            'ridge."Water Meadow" = 1',
            "ridge = 1",
            "board.positions.Tanner's Ford / Water Meadow.ridge",
            'or ridge."Water Meadow"',
        ),
        (
            "[board.positions]",
            '[board.positions]\n"8/9".extended.9 = [8]',
            "board.positions.8/9.extended.9[1]",
            "behind",
        ),
        ("[board.positions]", '[board.positions]\n"24/23".name = "x"', None, "a second key"),
        (RING, "ring = [9, 10, 17, 18]", "board.areas.8.ring", "crosses itself"),
        (RING, "ring = [9, 10, 18, 17, 9]", "board.areas.8.ring", "a vertex twice"),
        (RING, "ring = [9, 10, 18, 99]", "board.areas.8.ring[4]", "from 0 to 47"),
        (RING, "ring = [0, 1, 2]", "board.areas.8.ring", "one line"),
        (RING, "ring = [9, 10, 18]", None, "a gap in the board"),
        (RING, "ring = [0, 1, 9]", "board.areas.8.ring", "overlaps area 0"),
        (f"8 = {{ {RING}", f"35 = {{ {RING}", "board.areas", "there is no area 8"),
        ("[480, 0],", "[0, 0],", "board.vertices[2]", "same point as vertex 0"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_fault_is_named_and_placed(old, new, key, cause):
    first, *_ = found = faults(crossing((old, new)))
    assert cause in first.cause
    assert key in (None, first.key)
    assert {fault.key.split(".")[0].split("[")[0] for fault in found} == {first.key.split(".")[0].split("[")[0]}


def test_all_faults_come_at_once_in_the_order_of_their_lines():
    changes = [
        ('["Chapel Hill"', '["Chapple Hill"'),
        ("night_hours", "nite_hours"),
        ("end = 14, count = 1", "end = 14, count = 2"),
        ("hour = 12", "hour = 23"),
        ("thorne = [2, 2]", "thorne = [\n2,\n7]"),
        ("[6, 5, 12,", "[6, 12,"),
    ]
    text = crossing(*changes)
    lines = [text[: text.index(new) + len(new)].count("\n") + 1 for _, new in changes]
    assert [(fault.file, fault.line) for fault in faults(text)] == [("mine.toml", line) for line in lines]


def test_lines_are_followed_through_every_form_of_toml():
    text = '''extends = "gettysburg" # [not.a.table]
name = """Two
lines = [ {"""
[[confederate.bands]]
day = 1
[[confederate.bands]]
'day' = 9
'''
    assert {fault.key: fault.line for fault in faults(text) if fault.key.endswith(("day", "end"))} == {
        "confederate.bands[1].end": 4,
        "confederate.bands[2].end": 6,
        "confederate.bands[2].day": 7,
    }


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('confederate.free = ["varner"]\nconfederate.queues.replace = true', "must match the 3 arriving"),
        ('confederate.placed = [{ blocks = ["pruitt"], position = "Chapel Ridge", front = 23 }]', "both sides have"),
        ('confederate.lost = ["varner", "pruitt", "thorne", "yancey"]', "every block is lost"),
        ("union.commands.replace = true", "at least one command"),
        ('union.corps.first = "First"', "only the Confederates"),
        ("board.areas.0.ring = [0, 1, 9]", "only a whole new board"),
        ("board.entries.mill-lane = false", "uses an entry that is gone"),
        (
            "numbers.stack = 1\nunion.placed = []\n"
            f"union.free = {[f'c{n}' for n in range(10)]}\n"
            f"union.commands = {{ replace = true, {', '.join(f'c{n}.blocks = 6' for n in range(10))} }}",
            "room for only 53 of these 60",
        ),
    ],
    ids=lambda value: value[:24],
)
def test_a_change_that_could_not_be_played_is_refused(extend, text, cause):
    with pytest.raises(ScenarioError, match=cause):
        extend(text)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "the file is empty"),
        ("name = Antietam", "not valid TOML: Invalid value, at column 8 of: name = Antietam"),
        ("name = [", "not valid TOML"),
        ("name = " + "9" * 5000, "not valid TOML"),
        ('name = "Città"'.encode("cp1252"), "save it as UTF-8"),
        ('name = "x"'.encode("utf-16"), "save it as UTF-8"),
        ("#" * (limits.BYTES + 1), "at most 256 KB"),
        ("a = " + "[" * 100_000, "at most 12 deep"),
        ("a = " + "{a=" * 50_000, "at most 12 deep"),
        ("a." * 100_000 + "a = 1", "at most 12 deep"),
        ("[" + '"a".' * 50_000 + "a]", "at most 12 deep"),
        (f"format = {LATEST + 1}\nwhatever = 1", "newer version"),
        ('extends = "getysburg"', 'did you mean "gettysburg"?'),
        ("extends = 3", "must be a shipped scenario's id"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_a_file_that_cannot_be_read_gets_one_fault(content, cause):
    (fault,) = faults(content)
    assert cause in fault.cause


def test_the_list_of_faults_has_a_limit():
    found = faults(crossing(("reserve = [3]", f"reserve = {[9] * 150}")))
    assert (len(found), found[-1].cause) == (limits.FAULTS + 1, "stopped after 100 faults")


@pytest.mark.parametrize(
    ("name", "cause"),
    [("frist-day", 'mean "first-day"'), (".", "no such file"), ("x" * 999, "no such file")],
    ids=["misspelt", "folder", "long"],
)
def test_what_is_no_scenario_is_refused(name, cause):
    with pytest.raises(ScenarioError, match=cause):
        load(name)


def test_the_error_can_come_back_from_a_worker_process():
    error = ScenarioError(faults("name = 1"))
    assert str(pickle.loads(pickle.dumps(error))) == str(error)
