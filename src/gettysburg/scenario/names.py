"""Names as people type them: in any letter case, and sometimes misspelt."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from typing import Generic, TypeVar

from gettysburg.scenario import limits

T = TypeVar("T")

FEW = 12
"""So many choices can be listed in a message."""


def fold(name: str) -> str:
    """The form in which names are compared: `Culp’s HILL` and `culps_hill` are both `culps-hill`."""
    plain = re.sub(r"[^\w\s/-]", "", unicodedata.normalize("NFKD", name).casefold())
    return "-".join(plain.replace("_", " ").split())


def is_id(folded: str) -> bool:
    return len(folded) <= limits.ID and re.fullmatch(r"[a-z][a-z0-9]*(-[a-z0-9]+)*", folded) is not None


def title(id: str) -> str:
    return id.replace("-", " ").title()


def shown(text: str) -> str:
    """A user's text, made short and harmless enough for a message."""
    safe = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text[: limits.NAME])
    return safe + "…" * (len(text) > limits.NAME)


def hint(name: str, choices: Iterable[str]) -> str:
    """The end of a message about a name that is not known: the nearest choice, or else all of a few."""
    spellings = {fold(choice): choice for choice in sorted(choices)}
    if nearest := get_close_matches(fold(name[: limits.NAME]), spellings, n=1):
        return f'; did you mean "{spellings[nearest[0]]}"?'
    return f"; the choices are {', '.join(spellings.values())}" if 0 < len(spellings) <= FEW else ""


class Names(Generic[T]):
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
