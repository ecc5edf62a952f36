"""The project's rules, from one file for each language."""

import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NotRequired, cast

from typing_extensions import TypedDict

from gettysburg.scenario.revisions import FIRST, LATEST
from gettysburg.scenario.ruleset import KINDS, OPTIONS, Switch, spelt
from gettysburg.text.catalogue import catalogue, say
from gettysburg.text.languages import check_language


class Reading(TypedDict):
    """A rule that can be played in more than one way. Its words are the catalogue's `reading.NAME`."""

    name: str
    rule: str
    choices: list[str]
    """The default first."""
    defaults: list[str]
    """That of each revision, from the first."""


def _reading(switch: Switch) -> Reading:
    choices = sorted(switch.values, key=lambda value: value != switch.default)
    defaults = [spelt(switch.default_in(revision)) for revision in range(FIRST, LATEST + 1)]
    return {"name": switch.name, "rule": switch.rule, "choices": list(map(spelt, choices)), "defaults": defaults}


READINGS = [_reading(switch) for switch in KINDS["readings"]]


class RuleNumber(TypedDict):
    """A number that a scenario may set. Its label is the catalogue's `number.NAME`."""

    name: str
    least: int
    most: int
    defaults: list[int | list[int]]
    """That of each revision, from the first. A list is drawn from."""


def _number(switch: Switch) -> RuleNumber:
    defaults = [switch.default_in(revision) for revision in range(FIRST, LATEST + 1)]
    return {
        "name": switch.name,
        "least": int(switch.values[0]),
        "most": int(switch.values[-1]),
        "defaults": [list(each) if isinstance(each, tuple) else each for each in defaults],
    }


class Change(TypedDict):
    """How a rule differed up to a revision. Unless a reading tells it, its words are `revision.UNTIL.rule.NUMBER`."""

    until: int
    text: str
    of_reading: bool


class Rule(TypedDict):
    """In its texts, [A], [P] and [R] give the source of what follows, and *stars* mark a term."""

    number: str
    title: str
    ruling: NotRequired[str]
    """In one line, what is ours in it under the default readings. A rule with no [R] and no reading has none."""
    text: str
    table: NotRequired[list[list[str]]]
    after: NotRequired[str]
    readings: list[Reading]
    numbers: list[RuleNumber]
    options: list[str]
    why: NotRequired[str]
    """The reason for a ruling, for a default reading, or for a † number."""
    changes: list[Change]
    """The oldest first."""


class Section(TypedDict):
    number: str
    title: str
    rules: list[Rule]


class Account(TypedDict):
    """A public account of the published game, and the rules that rest on it."""

    rules: list[str]
    shows: str
    where: str


class Rulebook(TypedDict):
    introduction: str
    conventions: str
    sections: list[Section]
    accounts: list[Account]
    caveat: str


@cache
def rulebook(lang: str) -> Rulebook:
    check_language(lang)
    with Path(__file__).with_name(f"{lang}.toml").open("rb") as file:
        book = cast(Rulebook, tomllib.load(file))
    for rule in (rule for section in book["sections"] for rule in section["rules"]):
        rule["readings"] = [reading for reading in READINGS if reading["rule"] == rule["number"]]
        rule["numbers"] = [_number(switch) for switch in KINDS["numbers"] if switch.rule == rule["number"]]
        rule["options"] = [id for id, switch in OPTIONS.items() if switch.rule == rule["number"]]
        rule["changes"] = list(_changes(rule, lang))
    return book


def _changes(rule: Rule, lang: str) -> Iterator[Change]:
    for until in range(FIRST, LATEST):
        if (key := f"revision.{until}.rule.{rule['number']}") in catalogue(lang):
            yield {"until": until, "text": say(lang, key), "of_reading": False}
        for reading in rule["readings"]:
            was, became = reading["defaults"][until - FIRST :][:2]
            if was != became:
                text = say(lang, "revision.by-default", text=say(lang, f"reading.{reading['name']}.{was}.text"))
                yield {"until": until, "text": text, "of_reading": True}
