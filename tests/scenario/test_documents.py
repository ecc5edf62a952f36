"""The manual and the starter file are true."""

import re
from importlib.resources import files
from pathlib import Path

import pytest

from gettysburg.scenario import limits
from gettysburg.scenario.loading import load, parse
from gettysburg.scenario.sections.scenario import FORCE_KEYS, KEYS
from tests.scenario.samples import faults
from tests.support.playing import finished

MANUAL = (Path(__file__).parents[2] / "docs" / "scenarios.md").read_text(encoding="utf-8")
*EXAMPLES, FAULTY = re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL)
STARTER = files("gettysburg.scenario").joinpath("starter.toml").read_text(encoding="utf-8")


@pytest.mark.parametrize("text", EXAMPLES, ids=lambda text: text.split('"')[1])
def test_an_example_plays(text):
    assert finished(1, scenario=parse(text)).scenario.name == text.split('"')[1]


def test_the_faulty_example_prints_what_is_shown():
    shown = "".join(f"{fault}\n" for fault in faults(FAULTY))
    assert f"```text\n{shown}```" in MANUAL


def test_every_key_is_documented():
    assert [key for key in (*KEYS, *FORCE_KEYS) if not re.search(rf"`\[?{key}\b", MANUAL)] == []


def test_the_stated_limits_are_the_real_ones():
    stated = [int(each) for each in re.findall(r"\| (\d+) \|$", MANUAL.split("## Limits")[1], re.MULTILINE)]
    names = (
        "PICTURE_PIXELS NESTING EXTENSIONS FAULTS NAME ID VERTICES METRES AREAS CORNERS POSITIONS EXTENDED ENTRIES "
        "ROAD COMMANDS BLOCKS_IN_COMMAND BLOCKS TOKENS DAYS OBJECTIVES"
    )
    kilobytes = limits.BYTES // 1024, limits.PICTURE_BYTES // 1024
    assert stated == [*kilobytes, *(getattr(limits, name) for name in names.split())]


def test_the_starter_changes_nothing_but_the_name():
    assert parse(STARTER).data == {**load("gettysburg").data, "id": "my-gettysburg", "name": "My Gettysburg"}


def test_the_starters_examples_work():
    scenario = parse(re.sub(r"(?m)^#(?=\S)", "", STARTER))
    assert ("gregg" in scenario.commands, "pickett" in scenario.commands) == (True, False)
    assert scenario.board.face(188, 86).steep
