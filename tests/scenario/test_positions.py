"""A scenario that starts in the middle of a battle, whether a file states it or a game gives it."""

import random
from collections import Counter

import pytest

from gettysburg import Game
from gettysburg.rules.steps import Step
from gettysburg.saves import validation
from gettysburg.scenario.handicaps import handicapped
from gettysburg.scenario.loading import from_data, parse
from gettysburg.scenario.sides import Side
from gettysburg.text.names import names
from gettysburg.views import redaction
from gettysburg.views.positions import as_scenario
from tests.scenario.samples import crossing, faults
from tests.support.playing import brawl, finished, random_play
from tests.support.scramble import scrambled

GONE = ("eliminated", "removed")
NOON = """
[start]
day = 1
hour = 12
first = "confederate"
phase = "union"
hours = 2
taken = [{ objective = "Tanner's Ford", held = 1 }]
"""
UNION = """placed = [
    { blocks = ["abbot"], position = "Chapel Hill / Long Meadow", front = "Long Meadow" },
    { blocks = ["quill"], position = "8 / 9", front = 9 },
]
strengths.abbot-2 = 1
beaten = ["quill"]
face_up = ["abbot-1"]
waiting = [{ blocks = ["Marsh"], entry = "ENTRY" }]
lost = ["Okafor"]
tray = ["any 2", "march"]
returned = 2
spent = ["reserve-3"]
works = [{ position = "Chapel Hill / Long Meadow", front = "Long Meadow" }]
received = 1
"""
CONFEDERATE = """[confederate]
placed = [{ blocks = ["varner-1"], position = "8 / 9", front = 8 }]
lost = ["varner-2", "varner-3"]
order = "attack"
just_arrived = [13]
"""


def position(*changes):
    entry = next(id for id, each in parse(crossing()).board.entries.items() if each.side is Side.UNION)
    placed = 'placed = [{ blocks = ["abbot"], position = "Chapel Hill / Long Meadow", front = "Long Meadow" }]\n'
    return crossing(
        ("[calendar]", f"{NOON}\n[calendar]"),
        ('free = ["quill"]\n', ""),
        (placed, UNION.replace("ENTRY", entry)),
        ("[confederate]\n", CONFEDERATE),
        *changes,
    )


def test_a_file_states_the_clock_the_blocks_the_tokens_and_the_markers():
    game = Game.new(1, scenario=parse(position()))
    view, state = game.view("union"), game.state
    assert (view["clock"]["hour"], view["clock"]["hours"], view["clock"]["first"]) == (12, 2, "confederate")
    assert (game.to_act, state.phase.picked) == ("union", "quill-1"), "the beaten block must withdraw"
    assert [(each["control"], each["held"]) for each in view["objectives"]] == [("union", 0), ("confederate", 1)]
    blocks, army = state.blocks, state.armies[Side.UNION]
    assert (blocks["abbot-2"].strength, blocks["abbot-1"].face_up, blocks["de-witt-1"].place) == (1, True, "waiting")
    assert len(army.tray) == 4 and not Counter(["any-2", "march"]) - Counter(army.tray), "it has drawn for 2 hours"
    assert (len(army.returned), army.spent, len(state.works)) == (2, ["reserve-3"], 1)
    assert list(validation.faults(state.snapshot(), game.scenario)) == []
    assert from_data(game.scenario.data) is game.scenario


def test_the_arrivals_of_the_whole_battle_are_cut_to_what_is_still_to_come():
    union, confederate = parse(position()).forces.values()
    assert [(band.day, band.start, band.count) for band in union.bands] == [(2, 6, 1)]
    overdue = [(line.command, line.day, line.hour) for line in confederate.schedule]
    assert overdue == [("pruitt", 1, 14), ("thorne", 1, 15), ("yancey", 2, 6)]


@pytest.mark.parametrize("options", [[], ["historical-reinforcements"]])
def test_a_position_plays_to_its_end_and_is_saved(options):
    game = finished(1, scenario=parse(position()), options=options, pick=brawl)
    assert Game.loads(game.dumps()).outcome == game.outcome


def test_11_2_a_token_that_has_just_arrived_is_counted_at_the_turns_end():
    game = Game.new(1, scenario=parse(position()))
    while game.state.clock.hour == 12:
        game.apply(game.legal_actions()[-1])
    assert game.state.armies[Side.CONFEDERATE].received == 1


def test_a_handicap_brings_no_one_before_the_start():
    scenario = parse(position(('phase = "union"\nhours = 2\n', ""), ("just_arrived = [13]\n", "")))
    assert handicapped(scenario, "union-guns").start == scenario.start
    with pytest.raises(ValueError, match="no handicap"):
        handicapped(scenario, "confederate-early")


def test_a_queue_may_list_its_commands():
    queues = "[confederate]\nqueues = { east-turnpike = ['yancey', 'Varner'], mill-lane = 2 }\n"
    for seed in range(3):
        dealt = Game.new(seed, scenario=parse(crossing(("[confederate]\n", queues)))).view("union")
        queue = dealt["armies"]["confederate"]["queues"]
        assert (queue["east-turnpike"], sorted(queue["mill-lane"])) == (["yancey", "varner"], ["pruitt", "thorne"])


@pytest.mark.parametrize(
    ("old", "new", "key", "cause"),
    [
        ("day = 1\nhour = 12", "day = 2\nhour = 13", "start.hour", "from 6 to 12"),
        ("hour = 12\nfirst", "hour = 17\nfirst", "start.hours", "night's length"),
        ("hours = 2", "hours = 6", "start.hours", "from 1 to 5"),
        ("hours = 2", "hours = 5", "confederate.order", "no Attack order at night"),
        ("received = 1", "order = 'attack'", "union.order", "lasts 1 hour"),
        ("hours = 2", "hours = 2\nstep = 'reinforcements'", "union.beaten", "would have withdrawn"),
        ('objective = "Tanner\'s Ford"', "objective = 9", "start.taken[1].objective", "not in objectives"),
        ("strengths.abbot-2", "strengths.abbot-1", "union.strengths.abbot-1", "not in reduced"),
        ("iron = 1", "reduced_strengths = [2]", "union.strengths.abbot-2", "never has this strength"),
        ('beaten = ["quill"]', "", "confederate.placed", "both sides have"),
        ('face_up = ["abbot-1"]', 'face_up = ["Marsh"]', "union.face_up[1]", "only a placed block can start face up"),
        ('"any 2", "march"', '"reserve-3"', "union.tray[1]", "too few for its tray"),
        ('"any 2"', '"any 9"', "union.tray[1]", "there is no token"),
        ('["any 2", "march"]', "7", "union.tray", "holds only 6"),
        ("returned = 2", "returned = 12", "union.returned", "only 11 tokens are left"),
        ("received = 1", "just_arrived = [12]", "union.just_arrived[1]", "still face down"),
        ("just_arrived = [13]", "to_forgo = 1", "confederate.to_forgo", "only the Union"),
        ("received = 1", "to_forgo = 4", "union.to_forgo", "only 3 blocks"),
        ("just_arrived = [13]", "works = [{ position = 38, front = 23 }]", "confederate.works", "already has field"),
        ("day = 1\nhour = 12", "day = 2\nhour = 10", "confederate.schedule", "no hour is left for thorne, yancey"),
        ("cavalry = true }\nabbot", "cavalry = true, reduced_strengths = [1] }\nabbot", "union.commands.quill", "elim"),
    ],
)
def test_a_position_that_cannot_be_is_a_fault(old, new, key, cause):
    found = faults(position((old, new)))
    assert any(fault.key.startswith(key) and cause in fault.cause for fault in found), found


def what_matters(view):
    """All but what is only remembered: past arrivals, tokens that were seen, and how hidden and lost blocks look."""
    armies = {
        side: {key: value for key, value in army.items() if key not in ("arrivals", "seen", "blocks", "queues")}
        | {"queues": {entry: queue for entry, queue in army["queues"].items() if queue}}
        | {"blocks": [block | {"commands": None} for block in army["blocks"] if block["place"] not in GONE]}
        for side, army in view["armies"].items()
    }
    return view | {"scenario": None, "armies": armies}


@pytest.mark.parametrize("seed", range(6))
def test_every_phase_of_a_game_is_a_scenario_that_starts_with_the_same_question(seed):
    options = ["historical-reinforcements"] * (seed % 3 == 2)
    game = finished(seed, scenario=parse(crossing()), options=options, pick=brawl if seed % 2 else None)
    for phase, frame in enumerate(game.replay()[:-1]):
        again = Game.new(1, scenario=game.position(phase))
        assert again.legal_actions() == Game.imagine(frame["view"], scenario=game.scenario).legal_actions()
        whole = what_matters(redaction.view(again.state, "all"))
        assert whole == what_matters(frame["view"])
        assert list(validation.faults(again.state.snapshot(), again.scenario)) == []


def test_a_late_phase_of_the_full_battle_plays_on_and_is_named_for_its_hour():
    game = finished(3, pick=brawl)
    phase, frame = next((n, each) for n, each in enumerate(game.replay()) if each["view"]["clock"]["day"] == 2)
    scenario = game.position(phase)
    assert scenario.name == "The Battle of Gettysburg, day 2, 5:00" and scenario.board is game.scenario.board
    assert what_matters(redaction.view(Game.new(1, scenario=scenario).state, "all")) == what_matters(frame["view"])
    assert finished(1, scenario=scenario, pick=brawl).position(0).name == scenario.name


def test_an_unfinished_game_gives_only_what_its_viewer_knows():
    game = Game.new(2, scenario="second-day")
    with pytest.raises(ValueError, match="only a finished game"):
        game.position(0)
    mine = game.position(-1, "union")
    assert mine.forces[Side.UNION].tray == tuple(game.state.armies[Side.UNION].tray)
    assert isinstance(mine.forces[Side.CONFEDERATE].tray, int)
    assert not any(each.strength for each in mine.forces[Side.CONFEDERATE].placed)
    other = scrambled(game, "union", random.Random(1))
    assert other.view("confederate") != game.view("confederate")
    assert other.position(-1, "union") is mine


def test_only_the_start_of_a_phase_is_a_position():
    game = Game.new(1, scenario=parse(crossing()))
    with pytest.raises(ValueError, match="no phase 5"):
        game.position(5, "union")
    next(action for action in random_play(game, random.Random(1)) if game.state.step is Step.MARCH_TO)
    with pytest.raises(ValueError, match="start of a phase"):
        as_scenario(game.state, list(Side))


def test_3_3_a_command_may_have_its_own_reduced_strengths():
    own = [("iron = 1", "iron = 1, reduced_strengths = [1]"), ("varner = { b", "varner = { reduced_strengths = [2], b")]
    scenario, seen = parse(crossing(*own)), set()
    for seed in range(4):
        game = finished(seed, scenario=scenario, pick=brawl)
        seen |= {(event.block[:-2], event.strength) for event in game.history.events if event.kind == "reduced"}
        guessed = Game.imagine(game.replay("confederate")[0]["view"], seed, scenario=scenario).state.blocks.values()
        assert [block.strength for block in guessed if block.reduced] == [1]
        assert Game.loads(game.dumps()).outcome
    assert {each for each in seen if each[0] in ("abbot", "varner")} == {("abbot", 1), ("varner", 2)}


def test_4_1_an_artillery_token_may_have_a_name_of_its_own():
    named = 'abbot = [1, { strength = 2, name = "Cushing’s <b>" }, 2]'
    scenario = parse(crossing(("abbot = [1, 2]", named), ("[union]\n", "[union]\ntray = ['cushings b']\n")))
    assert Game.new(1, scenario=scenario).state.armies[Side.UNION].tray == ["abbot-2-n1"]
    told = names(scenario, "en")["tokens"]
    assert (told["abbot-2-n1"], told["abbot-2"]) == ("Cushing’s <b> (Abbot 2)", "Abbot 2")
    assert scenario.served["abbot-2-n1"] == {"abbot"}
