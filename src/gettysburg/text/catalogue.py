"""The catalogues: for each language, the merged JSON files of locales/LANG/."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import cast

from gettysburg.text.languages import LANGUAGES, check_language

LOCALES = Path(__file__).parent / "locales"

Entry = str | dict[str, str]
"""A sentence with `{name}` slots, or its forms by plural category, which the slot `count` chooses between."""


@cache
def catalogue(lang: str) -> dict[str, Entry]:
    check_language(lang)
    entries: dict[str, Entry] = {}
    for path in sorted((LOCALES / lang).glob("*.json")):
        entries |= json.loads(path.read_bytes())
    return entries


def say(lang: str, key: str, /, **slots: object) -> str:
    entry = catalogue(lang)[key]
    if isinstance(entry, dict):
        entry = entry.get(LANGUAGES[lang].plural(cast(int, slots["count"])), entry["other"])
    return entry.format_map(slots)


def listed(lang: str, items: Sequence[str]) -> str:
    """The items as a sentence lists them: "A, B and C"."""
    if len(items) < 2:
        return "".join(items)
    return say(lang, "list.and", first=", ".join(items[:-1]), last=items[-1])
