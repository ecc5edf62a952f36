"""Names as people type them: in any letter case, and sometimes misspelt."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from difflib import get_close_matches
from functools import lru_cache
from heapq import nlargest
from itertools import pairwise
from typing import Generic, TypeVar

from gettysburg.scenario import limits

T = TypeVar("T")

FEW = 12
"""So many choices can be listed in a message."""


def fold(name: str) -> str:
    """The form in which names are compared: `Culp’s HILL` and `culps_hill` are both `culps-hill`."""
    # Nearly all of a board's thousands of keys.
    if name.isascii() and name.isalnum():
        return name.lower()
    plain = re.sub(r"[^\w\s/-]", "", unicodedata.normalize("NFKD", name).casefold())
    return "-".join(plain.replace("_", " ").split())


def is_id(folded: str) -> bool:
    return len(folded) <= limits.ID and re.fullmatch(r"[a-z][a-z0-9]*(-[a-z0-9]+)*", folded) is not None


def why_not_id(folded: str) -> str:
    if len(folded) > limits.ID:
        return f"this id has {len(folded)} characters, and the limit is {limits.ID}"
    return "an id starts with a letter, and has only a–z, 0–9 and hyphens"


def title(id: str) -> str:
    return id.replace("-", " ").title()


def shown(text: str) -> str:
    """A user's text, made short and harmless enough for a message."""
    safe = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text[: limits.NAME])
    return safe + "…" * (len(text) > limits.NAME)


def nearest(name: str, choices: Iterable[str]) -> str | None:
    # difflib is too slow for a whole board's names, so shared pairs of letters make a short list for it.
    typed = name[: limits.NAME]
    likely = nlargest(
        FEW, sorted(choices), key=lambda choice: len(_pairs(choice) & _pairs(typed)) / len(_pairs(choice))
    )
    spellings = {fold(choice): choice for choice in likely}
    return next((spellings[each] for each in get_close_matches(fold(typed), spellings, n=1)), None)


@lru_cache(maxsize=2 * limits.POSITIONS)
def _pairs(name: str) -> frozenset[tuple[str, str]]:
    return frozenset(pairwise(f" {fold(name)} "))


def hint(name: str, choices: Collection[str]) -> str:
    """The end of a message about a name that is not known: the nearest choice, or else all of a few."""
    if meant := nearest(name, choices):
        return f'; did you mean "{meant}"?'
    return f"; the choices are {', '.join(sorted(choices))}" if 0 < len(choices) <= FEW else ""


class NameIndex(Generic[T]):
    """Things of one kind, each under one or more spellings."""

    def __init__(self, kind: str, named: Iterable[tuple[str, T]]) -> None:
        self.kind = kind
        self._spellings: dict[str, str] = {}
        self._things: dict[str, list[T]] = {}
        for name, thing in named:
            self._spellings.setdefault(fold(name), name)
            things = self._things.setdefault(fold(name), [])
            if thing not in things:
                things.append(thing)

    def matches(self, name: str) -> list[T]:
        return self._things.get(fold(name), [])

    def unknown(self, name: str) -> str:
        return f'there is no {self.kind} "{shown(name)}"{hint(name, self._spellings.values())}'
