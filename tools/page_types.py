"""Write the page's types from Python's: `python tools/page_types.py`."""

import dataclasses
import json
from collections.abc import Collection
from enum import Enum
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from typing_extensions import is_typeddict

from gettysburg.application import payloads
from gettysburg.application.shortcuts import schema as shortcuts
from gettysburg.rules import blocks, events, first_night
from gettysburg.rules.attack.stages import STAGES
from gettysburg.scenario import limits, revisions
from gettysburg.scenario.ruleset import preset
from gettysburg.scenario.sections.army import STRONGEST_TOKEN
from gettysburg.scenario.sections.moment import HOURS
from gettysburg.text import rulebook
from gettysburg.views import schema

TARGET = Path(__file__).parent.parent / "src/gettysburg/web/client/types.d.ts"
CONSTANTS = TARGET.with_name("constants.js")
PAYLOADS = [import_module(each.name) for each in walk_packages(payloads.__path__, f"{payloads.__name__}.")]
MODULES = (events, schema, shortcuts, *PAYLOADS, rulebook)
EDITOR_LIMITS = ("NAME", "ID", "COMMANDS", "BLOCKS_IN_COMMAND", "TOKENS", "DAYS")
PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null", Any: "any"}


class Declarations:
    """TypeScript declarations by name. Spelling a type declares whatever it refers to."""

    def __init__(self) -> None:
        self.by_name: dict[str, str] = {}
        self._sources: dict[str, Any] = {}

    def spell(self, hint: Any) -> str:
        origin, arguments = get_origin(hint), get_args(hint)
        if origin is Literal:
            return " | ".join(json.dumps(value) for value in arguments)
        if origin in (Union, UnionType):
            return " | ".join(map(self.spell, arguments))
        if origin is list:
            return f"Array<{self.spell(arguments[0])}>"
        if origin is tuple:
            return f"[{', '.join(map(self.spell, arguments))}]"
        if origin is dict:
            return f"Record<string, {self.spell(arguments[1])}>"
        if is_typeddict(hint):
            return self._record(hint)
        if hint in PLAIN:
            return PLAIN[hint]
        if issubclass(hint, Enum):
            return " | ".join(json.dumps(member.value) for member in hint)
        raise TypeError(f"The page has no type for {hint!r}.")

    def alias(self, name: str, spelling: str) -> None:
        self.by_name[name] = f"export type {name} = {spelling};"

    def event(self, event: type[events.Event]) -> str:
        """An entry of `Game.log`, where a secret field is absent for all but its own side."""
        fields = {"kind": Literal[event.kind], **_fields(event)}
        base = events.Move if issubclass(event, events.Move) else events.Event
        own = {name: hint for name, hint in fields.items() if name not in _fields(base)}
        shared = {"index": int, "rule": str, **_fields(base)}
        parent = self._interface(f"Any{base.__name__}", shared, event.secret)
        return self._interface(f"{event.__name__}Event", own, event.secret, f" extends {parent}")

    def _record(self, record: Any) -> str:
        if self._sources.setdefault(record.__name__, record) is not record:
            raise TypeError(f"Two types are named {record.__name__}.")
        return self._interface(record.__name__, get_type_hints(record), record.__optional_keys__)

    def _interface(self, name: str, fields: dict[str, Any], optional: Collection[str], extends: str = "") -> str:
        lines = [f"  {key}{'?' if key in optional else ''}: {self.spell(hint)};\n" for key, hint in fields.items()]
        self.by_name[name] = f"export interface {name}{extends} {{\n{''.join(lines)}}}"
        return name


def _fields(event: type[events.Event]) -> dict[str, Any]:
    return {field.name: field.type for field in dataclasses.fields(event)}


def page_types() -> str:
    declarations = Declarations()
    for module in MODULES:
        for name, value in vars(module).items():
            if is_typeddict(value):
                declarations.spell(value)
            elif get_origin(value) is Literal:
                declarations.alias(name, declarations.spell(value))
    declarations.alias("Shortcut", declarations.spell(shortcuts.Shortcut))
    declarations.alias("GameEvent", " | ".join(map(declarations.event, events.KINDS.values())))
    heading = (
        "// Written by tools/page_types.py from the Python types, which explain each field. Do not edit.\n"
        "// biome-ignore-all format: generated\n"
        "// biome-ignore-all lint/suspicious/noExplicitAny: Python's Any"
    )
    return "\n\n".join([heading, *(text for _, text in sorted(declarations.by_name.items()))]) + "\n"


def _editor_constants() -> dict[str, object]:
    bounds = {name.lower(): getattr(limits, name) for name in EDITOR_LIMITS}
    return {
        "OUR_RULES": preset().values("readings") | preset().values("numbers"),
        "FULL_STRENGTH": {"infantry": blocks.FULL_INFANTRY, "cavalry": blocks.FULL_CAVALRY},
        "LIMITS": bounds | {"hours": HOURS, "token_strength": STRONGEST_TOKEN, "forgone": first_night.FORGONE},
    }


def page_constants() -> str:
    constants = {
        "LATEST_REVISION": revisions.LATEST,
        "PICTURE_BYTES": limits.PICTURE_BYTES,
        "STAGES": [stage._asdict() for stage in STAGES],
    }
    constants |= _editor_constants()
    heading = "// Written by tools/page_types.py from the Python constants. Do not edit.\n"
    lines = [f"export const {name} = {json.dumps(value, indent=2)};\n" for name, value in constants.items()]
    return "\n".join([f"{heading}// biome-ignore-all format: generated\n", *lines])


if __name__ == "__main__":
    CONSTANTS.write_text(page_constants(), encoding="utf-8")
    TARGET.write_text(page_types(), encoding="utf-8")
