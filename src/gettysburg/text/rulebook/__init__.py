"""The project's rules, from one file for each language."""

import tomllib
from functools import cache
from pathlib import Path
from typing import NotRequired, cast

from typing_extensions import TypedDict

from gettysburg.text.catalogue import check_language


class Rule(TypedDict):
    """In its texts, [A], [P] and [R] give the source of what follows, and *stars* mark a term."""

    number: str
    title: str
    text: str
    table: NotRequired[list[list[str]]]
    after: NotRequired[str]
    why: NotRequired[str]
    """The reason for a ruling, or for a † number."""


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
        return cast(Rulebook, tomllib.load(file))
