"""Victory, objectives and bands are tuned for balance, so only the last test pins them."""

import json
from dataclasses import fields

import pytest

from gettysburg import referee
from gettysburg.application.storage.store import digest_of
from gettysburg.scenario import revisions
from gettysburg.scenario.loading import from_data, load, shipped
from gettysburg.scenario.sections import army, playable
from gettysburg.scenario.sections.arrivals import arriving
from gettysburg.scenario.sections.board import MOST_RIDGE
from gettysburg.scenario.sides import Side


def test_the_full_battle_is_listed_first():
    assert shipped()[:3] == ["gettysburg", "first-day", "second-day"]
    assert [load(id).id for id in shipped()] == shipped()


def test_the_armies_are_the_historical_ones():
    scenario = load("gettysburg")
    union = {command.id: len(command.units) for command in scenario.forces[Side.UNION].commands}
    assert union == {
        **dict.fromkeys(("reynolds", "hancock", "sykes", "sedgwick", "howard"), 3),
        **dict.fromkeys(("buford", "sickles", "slocum"), 2),
    }
    confederates = scenario.forces[Side.CONFEDERATE].commands
    assert [each.id for each in confederates if each.corps == "ewell"] == ["early", "johnson", "rodes"]
    assert [len(each.units) for each in confederates] == [2] * 9
    assert [unit.id for unit in scenario.units.values() if unit.iron] == ["reynolds-1"]
    assert scenario.cavalry == {"buford"}
    assert scenario.commands["mclaws"].name == "McLaws"


def test_the_ids_that_saves_hold_are_fixed():
    board = load("gettysburg").board
    assert (len(board.areas), len(board.positions)) == (186, 399)
    assert (board.positions[338].name, board.areas_of[338]) == ("Little Round Top", (153, 154))
    assert board.entries["carlisle-road"].road == (12, 45, 74, 103, 104, 127)


def test_the_first_day_has_only_the_commands_of_1_july():
    scenario = load("first-day")
    assert [str(day.date) for day in scenario.days] == ["1863-07-01"]
    assert "pickett" not in scenario.commands
    assert not any(token.name in ("pickett", "longstreet") for token in scenario.tokens.values())


def test_the_second_day_starts_from_the_lines():
    scenario = load("second-day")
    assert (scenario.days[0].number, str(scenario.days[0].date)) == (2, "1863-07-02")
    assert [arriving(force) for force in scenario.forces.values()] == [["sedgwick"], ["pickett"]]
    assert all(any(each.reduced for each in force.placed) for force in scenario.forces.values())


@pytest.mark.parametrize("id", shipped())
def test_data_gives_the_same_object_in_any_order_of_keys(id):
    scenario = load(id)
    backwards = json.loads(json.dumps(scenario.data), object_pairs_hook=lambda pairs: dict(reversed(pairs)))
    assert list(backwards) != list(scenario.data)
    assert from_data(backwards) is scenario


def test_scenarios_on_the_same_ground_share_a_board():
    renamed = from_data({**load("gettysburg").data, "name": "Another"})
    assert renamed.board is load("gettysburg").board
    assert [field.name for field in fields(renamed) if getattr(renamed, field.name) != getattr(load(), field.name)] == [
        "name",
        "data",
    ]


def test_a_scenario_keeps_within_what_the_referee_accepts():
    assert playable.OBJECTIVE_SPACING == referee.OBJECTIVE_SPACING
    assert referee.TOKEN_STRENGTHS[-1] == army.STRONGEST_TOKEN
    assert referee.RIDGES[-1] == MOST_RIDGE


@pytest.mark.parametrize("hill", ["Culp's Hill", "Cemetery Hill", "Little Round Top", "Big Round Top"])
def test_the_real_hills_are_steep_and_high(hill):
    (position,) = [each for each in load("gettysburg").board.positions if each.name == hill]
    assert all(face.steep and face.ridge == 3 for face in position.faces)


def test_a_shipped_scenario_changes_only_with_the_revision():
    """If this fails, freeze the old data and raise the revision, as scenario/revisions.py says."""
    digests = {name: digest_of(load(name))[:8] for name in shipped()}
    assert (revisions.LATEST, digests) == (
        3,
        {
            "gettysburg": "5ad9422b",
            "first-day": "b9b3063b",
            "second-day": "2e277885",
            "bufords-stand": "7dff92e7",
            "little-round-top": "14beb356",
            "culps-hill": "0f74342d",
            "picketts-charge": "0427201b",
        },
    )
