"""Values of a scenario file that know their place, and what they inherit.

A reading never raises at a fault. It reports it and goes on with a stand-in, so that one pass finds all faults.
"""

import contextlib
import unicodedata
from dataclasses import dataclass, replace
from datetime import date
from typing import TypeVar

from gettysburg.scenario import limits
from gettysburg.scenario.names import NameIndex, fold, hint, is_id, nearest, shown, why_not_id
from gettysburg.scenario.parsing.faults import FaultReport, KeyPath

T = TypeVar("T")

REPLACE = "replace"
JOINERS = dict.fromkeys((0x200C, 0x200D))
"""Unprintable alone, but part of some scripts and emoji."""


@dataclass(frozen=True, slots=True)
class Node:
    report: FaultReport
    path: KeyPath
    own: object
    """What the file says here, or None."""
    base: object = None
    """What the scenario that it extends says here, or None."""

    @property
    def value(self) -> object:
        return self.base if self.own is None else self.own

    @property
    def given(self) -> bool:
        return self.value is not None

    @property
    def inherited(self) -> bool:
        return self.own is None and self.base is not None

    @property
    def sound(self) -> bool:
        """No fault has been found here or within, so other checks may rely on it."""
        return self.path not in self.report.faulty_paths

    @property
    def key(self) -> "Node":
        """This value's key, to be read as a value."""
        return Node(self.report, self.path, self.path[-1])

    def fault(self, cause: str, code: str = "", /, **slots: object) -> None:
        """`cause` is for the author of a file. The code and its slots are for the editor: see text/faults.py."""
        self.report.add(self.path, f"(inherited) {cause}" if self.inherited else cause, code, **slots)

    def mark_faulty(self) -> None:
        """Keeps other checks off a value that a fault elsewhere has left unread."""
        self.report.faulty_paths.add(self.path)

    def expected(self, what: str, code: str = "unfit", /, **slots: object) -> None:
        if self.given:
            self.fault(f"must be {what}, not {_described(self.value)}", code, **slots)
        elif self.sound:
            self.fault(f"is missing: give {what}", "missing")

    def table(self, most: int) -> dict[str, "Node"]:
        """The file's keys laid over the inherited ones, by folded key and in its order."""
        own = {} if self.own is None else self.own
        if not isinstance(own, dict):
            self.expected("a table")
            return {}
        base = self.base if isinstance(self.base, dict) else {}
        found = {fold(key): Node(self.report, (*self.path, key), None, value) for key, value in base.items()}
        written: dict[str, Node] = {}
        for key, value in own.items():
            node = Node(self.report, (*self.path, key), value)
            if (first := written.setdefault(fold(key), node)) is not node:
                node.fault(f'is also given as "{shown(str(first.path[-1]))}": keep one spelling')
        if (afresh := written.pop(REPLACE, None)) and afresh.flag():
            if self.base is None:
                afresh.fault("has no effect in this table: take it out")
            found = {}
        found |= {key: replace(node, base=found[key].base) if key in found else node for key, node in written.items()}
        if len(found) > most:
            self.fault(f"has {len(found)} keys, and the limit is {most}", "too-many", most=most)
            return {}
        return dict(sorted(found.items()))

    def fields(self, *keys: str) -> dict[str, "Node"]:
        """A table with fixed keys. Each is in the result, given or not."""
        was_sound = self.sound
        found = self.table(limits.KEYS)
        unreadable = was_sound and not self.sound and not found
        fields = {key: found.pop(fold(key), Node(self.report, (*self.path, key), None)) for key in keys}
        for key, node in found.items():
            node.fault(f"is not a key here{hint(key, keys)}")
            if meant := nearest(key, keys):
                # The key that was meant is not also reported as missing.
                fields[meant].mark_faulty()
        if unreadable:
            for node in fields.values():
                node.mark_faulty()
        return fields

    def by_id(self, most: int) -> dict[str, "Node"]:
        """A table whose keys are ids. `false` takes an inherited one away."""
        found = {}
        table = self.table(most)
        for key, node in table.items():
            if node.own is False:
                if node.base is None:
                    inherited = [each for each, other in table.items() if other.base is not None]
                    node.fault(f"is not inherited, so it cannot be taken away{hint(key, inherited)}")
            elif is_id(key):
                found[key] = node
            else:
                node.fault(why_not_id(key), "id", most=limits.ID)
        return found

    def items(self, most: int, least: int = 0) -> list["Node"]:
        """A list. The file's replaces the inherited one whole."""
        value = [] if not self.given and not least else self.value
        if not isinstance(value, list):
            self.expected("a list in [ ]")
            return []
        if not least <= len(value) <= most:
            cause = f"has {len(value)} items, and must have {_between(least, most)}"
            self.fault(cause, "too-few" if len(value) < least else "too-many", least=least, most=most)
            return []
        return [
            Node(self.report, (*self.path, index), *((None, item) if self.inherited else (item, None)))
            for index, item in enumerate(value)
        ]

    def integer(self, least: int, most: int, default: int | None = None) -> int:
        value = self.value if self.given else default
        if type(value) is int and least <= value <= most:
            return value
        self.expected(f"a whole number, {_between(least, most)}", "number", least=least, most=most)
        return least if default is None else default

    def flag(self, default: bool = False) -> bool:
        if isinstance(self.value, bool):
            return self.value
        if self.given:
            self.expected("true or false")
        return default

    def name(self, default: str | None = None) -> str:
        value = self.value if self.given else default
        if isinstance(value, str):
            name = " ".join(unicodedata.normalize("NFC", value).split())
            if 0 < len(name) <= limits.NAME and name.translate(JOINERS).isprintable():
                return name
        self.expected(f"a name in quotes, of 1 to {limits.NAME} printable characters", "name", most=limits.NAME)
        return default or "?"

    def calendar_date(self, default: date) -> date:
        if isinstance(self.value, str | date):
            with contextlib.suppress(ValueError):
                found = date.fromisoformat(str(self.value))
                if found.year < date.max.year:
                    return found
        if self.given:
            self.expected("a date such as 1863-07-01", "date")
        return default

    def choice(self, names: NameIndex[T]) -> T | None:
        if not isinstance(self.value, str):
            self.expected(f"the name of the {names.kind}, in quotes")
            return None
        matches = names.matches(self.value)
        if len(matches) == 1:
            return matches[0]
        if matches:
            cause = f'"{shown(self.value)}" is the name of more than one {names.kind}: give its id'
            self.fault(cause, "ambiguous", name=shown(self.value))
        else:
            self.fault(names.unknown(self.value), "unknown", name=shown(self.value))
        return None


def _between(least: int, most: int) -> str:
    return f"exactly {least}" if least == most else f"from {least} to {most}"


def _described(value: object) -> str:
    match value:
        case str():
            return f'"{shown(value)}"'
        case list():
            return "a list"
        case dict():
            return "a table"
        case int() if value.bit_length() > 64:
            return "so long a number"
        case _:
            return str(value).lower()
