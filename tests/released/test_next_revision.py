"""Follows CONTRIBUTING.md's recipes on a copy of the package: three new switches, in a new revision."""

import gzip
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import gettysburg
from gettysburg import Game
from gettysburg.envs.observations import Observer
from gettysburg.scenario import loading
from gettysburg.scenario.revisions import LATEST
from gettysburg.scenario.ruleset import OPTIONS, preset
from gettysburg.table.turn import opening
from gettysburg.text.languages import LANGUAGES

NEXT = LATEST + 1
DECLARATIONS = f"""
    fog: bool = _declare("readings", "10.1", True, until={{{LATEST}: False}}, since={NEXT})
    mud: Literal["dry", "wet", "deep"] = _declare("readings", "10.1", "deep", until={{{LATEST}: "dry"}}, since={NEXT})
    rain: int = _declare("readings", "2.1", 2, range(3), until={{{LATEST}: 0}}, since={NEXT})
"""
VALUES = {"fog": ["false", "true"], "mud": ["dry", "wet", "deep"], "rain": ["0", "1", "2"]}
BEFORE = preset().values("readings") | {"fog": False, "mud": "dry", "rain": 0}
AFTER = BEFORE | {"fog": True, "mud": "deep", "rain": 2}
CHOSEN = AFTER | {"fog": False, "mud": "wet", "rain": 1}

REPORT = """
import json, sys
from gettysburg import Game
from gettysburg.cli import arena
from gettysburg.envs.observations import Observer
from gettysburg.scenario import loading
from gettysburg.table.record import TableRecord
from gettysburg.table.sheet import sheet
from gettysburg.table.turn import opening
from gettysburg.text.rulebook import rulebook

stored = json.load(sys.stdin)
old, new = Game.loads(stored["save"]), Game.new(1, scenario="first-day")
chosen = Game.new(1, scenario="first-day", readings={"fog": False, "mud": "wet", "rain": 1})
file = lambda lines: loading.parse(f"extends = 'first-day'\\n{lines}")
holders = {
    "old save": old.scenario,
    "old database": loading.from_data(stored["scenario"]),
    "old view": Game.imagine(stored["view"]).scenario,
    "old table record": TableRecord.model_validate(stored["record"]),
    "old file": file(f"format = {stored['view']['revision']}"),
    "new game": new.scenario,
    "new file": file(""),
    "new table record": opening(),
    "chosen in a file": file("readings = { fog = false, mud = 'wet', rain = 1 }"),
    "chosen by flags": arena.load("first-day", ["fog=false", "mud=wet", "rain=1"]),
    "chosen, and saved": Game.loads(chosen.dumps()).scenario,
    "chosen, and imagined": Game.imagine(chosen.view("union")).scenario,
}
parts = sheet(chosen.scenario.ruleset)
report = {
    "readings": {name: each.ruleset.values("readings") for name, each in holders.items()},
    "save": old.dumps(),
    "view": old.view("union"),
    "sizes": [Observer(game.scenario).size for game in (old, new)],
    "sheet": [line.key for part in parts for lines in (*part.steps.values(), part.figures) for line in lines],
    "rules": {rule["number"]: rule for section in rulebook("it")["sections"] for rule in section["rules"]},
}
print(json.dumps(report))
"""


def replace_in(path, pattern, new):
    path.write_text(re.sub(pattern, new, path.read_text(encoding="utf-8"), count=1), encoding="utf-8")


def make_next_release(package):
    shutil.copytree(Path(gettysburg.__file__).parent, package, ignore=shutil.ignore_patterns("web"))
    data, battle = package / "scenario" / "data", loading.load("first-day").data
    frozen = {"board": battle["board"], "scenarios": {"first-day": battle}}
    (data / f"revision-{LATEST}.json.gz").write_bytes(gzip.compress(json.dumps(frozen).encode()))
    for file in data.glob("*.toml"):
        replace_in(file, f"format = {LATEST}", f"format = {NEXT}")
    replace_in(package / "scenario" / "revisions.py", f"LATEST = {LATEST}", f"LATEST = {NEXT}")
    replace_in(package / "scenario" / "ruleset.py", r"(?=\n    stack: int)", DECLARATIONS)
    words = "".join(f'"reading.{name}.{value}.text": "{name} {value}",' for name in VALUES for value in VALUES[name])
    for lang in LANGUAGES:
        replace_in(package / "text" / "locales" / lang / "readings.json", "{", "{" + words)


@pytest.fixture(scope="module")
def game():
    return Game.new(1, scenario="first-day")


@pytest.fixture(scope="module")
def report(game, tmp_path_factory):
    folder = tmp_path_factory.mktemp("next")
    make_next_release(folder / "gettysburg")
    stored = {
        "save": game.dumps(),
        "scenario": game.scenario.data,
        "view": game.view("union"),
        "record": opening().model_dump(),
    }
    env = os.environ | {"PYTHONPATH": str(folder)}
    ran = subprocess.run(
        [sys.executable, "-c", REPORT], input=json.dumps(stored), env=env, capture_output=True, text=True
    )
    assert ran.returncode == 0, ran.stderr
    return json.loads(ran.stdout)


def test_what_was_stored_keeps_its_rules_and_what_is_new_has_the_new_ones(report):
    expected = {"old": BEFORE, "new": AFTER, "chosen": CHOSEN}
    assert report["readings"] == {name: expected[re.split(r"\W", name)[0]] for name in report["readings"]}


def test_an_old_game_is_saved_shown_and_observed_as_before(game, report):
    assert (json.loads(report["save"]), report["view"]) == (json.loads(game.dumps()), game.view("union"))
    old, new = report["sizes"]
    assert Observer(game.scenario).size == old <= new - len(VALUES)


def test_the_forms_the_rules_and_the_printed_aid_follow(report):
    rule = report["rules"]["10.1"]
    assert [each["choices"] for each in rule["readings"][-2:]] == [["true", "false"], ["deep", "dry", "wet"]]
    assert [(each["until"], each["text"].split(": ")[1]) for each in rule["changes"][-2:]] == [
        (LATEST, "fog false"),
        (LATEST, "mud dry"),
    ]
    assert {"reading.fog.false.text", "reading.mud.wet.text", "reading.rain.1.text"} <= set(report["sheet"])


@pytest.mark.parametrize(
    ("revision", "retreat", "bombardment"), [(1, "exempt", "pooled"), (2, "mandatory", "by-position")]
)
def test_a_released_revision_names_and_means_what_it_did(revision, retreat, bombardment):
    """If this fails, a switch lacks its `since`, or a changed default its `until`."""
    assert preset(revision).stored("readings") == {
        "retreat": retreat,
        "matching_blocks": "whole-map",
        "bombardment": bombardment,
        "ridge_cap": "total",
        "replacements": "both",
        "dusk_withdraw": "at-night",
    }
    assert preset(revision).stored("numbers") == {
        "stack": 3, "column": 3, "tray_start": 8, "tray_limit": 8, "night_hours": 4, "reduced_strengths": (2, 1),
    }  # fmt: skip


def test_every_option_is_off_by_default_since_only_those_that_are_on_are_stored():
    assert not any(switch.default or switch.until for switch in OPTIONS.values())


def test_no_rule_tests_the_revision():
    package = Path(gettysburg.__file__).parent
    files = [*package.glob("rules/**/*.py"), package / "referee.py"]
    assert [file.name for file in files if "revision" in file.read_text(encoding="utf-8")] == []
