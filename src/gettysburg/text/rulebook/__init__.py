"""The project's rules, from one file for each language."""

import tomllib
from functools import cache
from pathlib import Path
from typing import NotRequired, cast

from typing_extensions import TypedDict

from gettysburg.scenario import ruleset
from gettysburg.text.catalogue import catalogue, say
from gettysburg.text.languages import check_language


class Reading(TypedDict):
    """A line of the aid that can be read two ways. Its words are the catalogue's `reading.NAME`."""

    name: str
    rule: str
    choices: list[str]
    """The default first."""


READINGS: list[Reading] = [
    {"name": name, "rule": each.rule, "choices": list(map(ruleset.spelt, each.values))}
    for name, each in ruleset.READINGS.items()
]


class Rule(TypedDict):
    """In its texts, [A], [P] and [R] give the source of what follows, and *stars* mark a term."""

    number: str
    title: str
    text: str
    table: NotRequired[list[list[str]]]
    after: NotRequired[str]
    reading: NotRequired[Reading]
    why: NotRequired[str]
    """The reason for a ruling, for a default reading, or for a † number."""
    revision_1: NotRequired[str]
    """How the rule differs in a game of revision 1."""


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
    rules = {rule["number"]: rule for section in book["sections"] for rule in section["rules"]}
    for reading in READINGS:
        rules[reading["rule"]]["reading"] = reading
    for number, rule in rules.items():
        if (key := f"revision.rule.{number}") in catalogue(lang):
            rule["revision_1"] = say(lang, key)
    return book
