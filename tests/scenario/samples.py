"""Scenario files to start from."""

from pathlib import Path

import pytest

from gettysburg.scenario.loading import ScenarioError, parse

CROSSING = Path(__file__).parent / "fixtures" / "crossing.toml"


def crossing(*changes):
    """The small scenario's text, with each (old, new) replaced."""
    text = CROSSING.read_text(encoding="utf-8")
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    return text


def faults(text):
    with pytest.raises(ScenarioError) as caught:
        parse(text, "mine.toml")
    return caught.value.faults
