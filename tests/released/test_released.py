"""What users stored with revision 1 still opens, and plays as it did.

That release wrote the fixtures, and they are never made again. A game's holds a save from the middle of an attack, its
views, the actions that ended the game, the last view, and a digest of the whole log.
"""

import gzip
import hashlib
import json
from dataclasses import MISSING, fields
from pathlib import Path

import pytest

from gettysburg import Game, saves
from gettysburg.rules import state
from gettysburg.saves import migrations
from gettysburg.scenario import loading
from gettysburg.scenario.ruleset import Ruleset, preset

FIXTURES = Path(__file__).parent / "fixtures"
FILES = json.loads((FIXTURES / "scenarios" / "digests.json").read_text())
SHIPPED = ["gettysburg", "first-day", "second-day"]
ADDED = {"revision": 1, "readings": preset(1).stored("readings")}


def stored(id):
    return json.loads(gzip.decompress((FIXTURES / f"{id}.json.gz").read_bytes()))


def digest(data):
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()


def as_format_1(scenario):
    assert {key: scenario.data[key] for key in ADDED} == ADDED
    return {key: value for key, value in scenario.data.items() if key not in (*ADDED, "options")} | {"format": 1}


@pytest.mark.parametrize("id", SHIPPED)
def test_an_old_game_goes_on_to_the_end_that_it_would_have_had(id):
    old = stored(id)
    game = Game.loads(json.dumps(old["save"]))
    assert game.notice is None
    assert all(game.view(viewer) == view | ADDED for viewer, view in old["views"].items())
    game = Game.loads(game.dumps())
    for action in old["actions"]:
        game.apply(action)
    assert game.view("spectator") == old["last_view"] | ADDED
    assert digest(list(map(saves.event_data, game.history.events))) == old["log"]


@pytest.mark.parametrize("id", SHIPPED)
def test_an_old_games_views_are_imagined_on_its_own_board_and_terms(id):
    old = stored(id)
    game = Game.loads(json.dumps(old["save"]))
    for viewer, view in old["views"].items():
        for each in (view, game.view(viewer)):
            for scenario in (None, id, loading.load(id)):
                imagined = Game.imagine(each, 1, scenario=scenario)
                assert as_format_1(imagined.scenario) == old["save"]["scenario"]
                assert imagined.view(viewer) == view | ADDED


def test_a_view_of_a_later_revision_is_refused():
    with pytest.raises(ValueError, match="revision 99"):
        Game.imagine(Game.new(1).view("union") | {"revision": 99})


def test_the_migration_gives_every_field_so_that_no_default_has_a_say():
    save = stored("gettysburg")["save"]
    history = saves.from_data(save)
    assert save["version"] == saves.VERSION
    assert [saves.checkpoint_data(each) for each in history.checkpoints] == save["checkpoints"]


@pytest.mark.parametrize(
    ("path", "kind"), [("attack", state.Attack), ("attack.columns.*", state.Column), ("attack.guns.*", state.Gun)]
)
def test_the_migration_covers_a_checkpoint_in_the_middle_of_an_attack(path, kind):
    optional = {each.name for each in fields(kind) if (each.default, each.default_factory) != (MISSING, MISSING)}
    assert set(migrations.LEFT_OUT_OF_FORMAT_1[path]) == optional


@pytest.mark.parametrize("name", FILES)
def test_an_old_scenario_file_loads_under_the_readings_of_its_revision(name):
    path = FIXTURES / "scenarios" / f"{name}.toml"
    ruleset = Game.new(1, scenario=path).scenario.ruleset
    assert ruleset.values("readings") == preset(ruleset.revision).values("readings")
    assert digest(as_format_1(loading.load(path, revision=1))) == FILES[name]
    if "format = 1" in path.read_text(encoding="utf-8"):
        assert loading.load(path) is loading.load(path, revision=1)


def test_an_old_view_of_ones_own_scenario_gets_the_board_that_the_file_then_extended():
    path = FIXTURES / "scenarios" / "buford-on-the-ridge.toml"
    view = Game.new(1, scenario=loading.load(path, revision=1)).view("union")
    old = {key: value for key, value in view.items() if key not in ADDED}
    assert digest(as_format_1(Game.imagine(old, scenario=path).scenario)) == FILES[path.stem]


@pytest.mark.parametrize(
    ("lines", "ruleset"),
    [
        ("format = 2", preset(2)),
        ("format = 2\nrevision = 1", preset(1)),
        ("format = 1", preset(1)),
        ("", Ruleset()),
        ("readings.ridge_cap = 'total'", Ruleset()),
        ("readings.ridge_cap = 'bonus'", Ruleset(ridge_cap="bonus")),
    ],
)
def test_a_file_says_which_revision_it_extends(lines, ruleset):
    scenario = loading.parse(f"extends = 'second-day'\n{lines}")
    assert scenario.ruleset == ruleset
    assert scenario.board is loading.load("second-day", ruleset.revision).board


def test_a_file_with_no_format_that_fits_only_revision_1_extends_that(monkeypatch):
    shipped, text = loading._load_shipped, "extends = 'gettysburg'\nconfederate.tokens.pickett = [3]"
    without_pickett = loading.load("first-day")
    monkeypatch.setattr(loading, "_load_shipped", lambda id, number: shipped(id, 1) if number == 1 else without_pickett)
    assert loading.parse(text).ruleset.revision == 1
    with pytest.raises(loading.ScenarioError, match="pickett"):
        loading.parse(f"format = 2\n{text}")
