"""Getting a scenario: shipped, from a file, from an upload, or from a save's copy."""

import copyreg
import dataclasses
import json
import os
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

from gettysburg.scenario import limits, revisions
from gettysburg.scenario.board import Board
from gettysburg.scenario.caching import scenario_cache
from gettysburg.scenario.model import Scenario
from gettysburg.scenario.names import fold, hint, shown
from gettysburg.scenario.parsing.document import read_toml, read_toml_file
from gettysburg.scenario.parsing.faults import FaultReport, ScenarioError, refusal
from gettysburg.scenario.parsing.nodes import Node
from gettysburg.scenario.ruleset import KINDS, Ruleset
from gettysburg.scenario.sections.scenario import KEYS, check_format, read_scenario
from gettysburg.scenario.writing import FORMAT, ruleset_data, scenario_data

__all__ = ["ScenarioError", "from_data", "load", "parse", "shipped", "variant"]

DATA = Path(__file__).parent / "data"
BATTLES = ("gettysburg", "first-day", "second-day")
SET_PIECES = ("bufords-stand", "little-round-top", "culps-hill", "picketts-charge")
SHIPPED = [*BATTLES, *SET_PIECES]
PATH_SHOWN = 200
SAVED = "scenario"
NOT_DATA = "this is not the JSON data of a scenario"

# All that are in use, by their data, so that games share them and their tables. The cache below keeps a few more alive.
_scenarios: WeakValueDictionary[str, Scenario] = WeakValueDictionary()
_boards: WeakValueDictionary[str, Board] = WeakValueDictionary()


def shipped() -> list[str]:
    """The ids of the scenarios that come with the package, the full battle first."""
    return list(SHIPPED)


def in_memory() -> int:
    """How many scenarios this process holds, whether a game or only a cache keeps them."""
    return len(_scenarios)


def load(name_or_path: str | PathLike[str] = "gettysburg", revision: int = revisions.LATEST) -> Scenario:
    """A shipped scenario by its id, or a file. It reads any path, so check a stranger's word against `shipped()`.

    `revision` is that of the shipped scenario, and of a file that does not state its own.
    """
    if not isinstance(name_or_path, str | PathLike):
        raise TypeError(f"a scenario is a shipped one's name or a file's path, not a {type(name_or_path).__name__}")
    if isinstance(name_or_path, str) and (id := _shipped_id(name_or_path)):
        return _load_shipped(id, revision)
    return _load_file(Path(name_or_path), (), revision)


def parse(content: str | bytes, file: str = "scenario") -> Scenario:
    """An uploaded file. It can extend only a shipped scenario. `file` is its name in messages."""
    return _own(_read(*read_toml(content, shown(file)), (), revisions.LATEST))


def check(values: dict[str, Any], report: FaultReport) -> None:
    """Raises as `parse` would for a file with these values, and keeps nothing."""
    _read(values, report, (), revisions.LATEST)


def picture_length(data: Mapping[str, Any]) -> int:
    """How many characters of a scenario's data are its picture."""
    match data:
        case {"board": {"picture": {"jpeg": str(text)}}}:
            return len(text)
    return 0


def from_data(data: Mapping[str, Any]) -> Scenario:
    """The scenario whose `data` this is. Equal data gives the same object."""
    try:
        if len(text := _as_text(data)) - picture_length(data) > limits.DATA_BYTES:
            raise refusal(SAVED, f"a scenario's data may have at most {limits.DATA_BYTES // 1024} KB")
        return _shared(text)
    except RecursionError:
        raise refusal(SAVED, NOT_DATA) from None


@scenario_cache(maxsize=64)
def variant(scenario: Scenario, ruleset: Ruleset) -> Scenario:
    """The same board and armies under other rules."""
    if ruleset == scenario.ruleset:
        return scenario
    data = {key: value for key, value in scenario.data.items() if key not in KINDS} | ruleset_data(ruleset)
    changed = replace(scenario, ruleset=ruleset, data=data)
    return _scenarios.setdefault(_as_text(data), changed) if _text_of(scenario) else changed


@scenario_cache(maxsize=8)
def _text_of(scenario: Scenario) -> str | None:
    """None for one that a program has put together or changed, so that its data does not describe it."""
    text = _as_text(scenario.data)
    return text if _scenarios.get(text) is scenario else None


def _pickled(scenario: Scenario) -> tuple[Any, ...]:
    """As its data, which is small and comes back as the object that this process's games already share."""
    if text := _text_of(scenario):
        return _shared, (text,)
    return Scenario, tuple(getattr(scenario, field.name) for field in dataclasses.fields(scenario))


copyreg.pickle(Scenario, _pickled)


def _shared(text: str) -> Scenario:
    return _scenarios.get(text) or _scenarios.setdefault(text, _from_text(text))


def _as_text(data: object) -> str:
    return json.dumps(data, sort_keys=True, separators=(",", ":"), ensure_ascii=False)


@scenario_cache(maxsize=8)
def _from_text(text: str) -> Scenario:
    fields = _top(json.loads(text), FaultReport(SAVED, ids_only=True))
    if fields["extends"].given:
        fields["extends"].fault("a game's own copy of its scenario extends nothing")
    scenario = read_scenario(fields, None, _revision(fields) or revisions.LATEST)
    data = scenario_data(scenario)
    scenario = replace(scenario, data=data, board=_boards.setdefault(_as_text(data["board"]), scenario.board))
    return _scenarios.setdefault(_as_text(data), scenario)


def _shipped_id(name: str) -> str | None:
    return fold(name) if "." not in name and fold(name) in shipped() else None


def _is_in(id: str, revision: int) -> bool:
    return revision != revisions.FIRST or id not in SET_PIECES


@cache
def _load_shipped(id: str, revision: int) -> Scenario:
    if revision != revisions.LATEST:
        if not _is_in(id, revision):
            raise refusal(id, f"this scenario is newer than revision {revision}")
        return from_data(revisions.frozen_data(id, revision))
    path = DATA / f"{id}.toml"
    return from_data(scenario_data(replace(_read(*read_toml(path.read_bytes(), path.name), (), revision), id=id)))


def _load_file(path: Path, children: tuple[Path, ...], revision: int) -> Scenario:
    if not os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises on a name that is too long
        raise refusal(str(path)[:PATH_SHOWN], f"there is no such file or shipped scenario{hint(str(path), shipped())}")
    return _own(_read(*read_toml_file(path), (*children, path), revision))


def _own(scenario: Scenario) -> Scenario:
    """A view names its scenario by id, so a user's never takes the id of a shipped one."""
    id = f"own-{scenario.id}" if scenario.id in shipped() else scenario.id
    return from_data(scenario_data(replace(scenario, id=id)))


def _top(values: object, report: FaultReport, parent: Scenario | None = None) -> dict[str, Node]:
    if not isinstance(values, dict):
        raise refusal(report.file, NOT_DATA)
    check_format(Node(report, ("format",), values.get("format")))
    return Node(report, (), values, parent and parent.data).fields(*KEYS)


def _read(values: dict[str, Any], report: FaultReport, chain: tuple[Path, ...], revision: int) -> Scenario:
    """`chain` holds the files that led here, this one last. It is empty for what is not a user's file on disk."""
    fields = _top(values, report)
    try:
        return _read_as(values, report, chain, revision)
    except ScenarioError:
        # A file that does not date itself may have been written for an earlier revision, and fit only that.
        if fields["extends"].given and not (fields["format"].given or fields["revision"].given):
            for earlier in reversed(range(revisions.FIRST, revision)):
                with suppress(ScenarioError):
                    return _read_as(values, FaultReport(report.file, report.lines), chain, earlier)
        raise


def _read_as(values: dict[str, Any], report: FaultReport, chain: tuple[Path, ...], revision: int) -> Scenario:
    fields = _top(values, report)
    stated, extends = _revision(fields), fields["extends"]
    revision = min(revision, fields["format"].integer(1, FORMAT, default=FORMAT))
    parent = _parent(extends, chain, stated or revision) if extends.given else None
    if not extends.sound:
        raise report.error()
    revision = stated or (parent.ruleset.revision if parent else revision)
    return read_scenario(_top(values, report, parent), parent, revision)


def _revision(fields: dict[str, Node]) -> int | None:
    """The one that a file states. Format 1 had no key for it."""
    if fields["revision"].given:
        return fields["revision"].integer(revisions.FIRST, revisions.LATEST, revisions.LATEST)
    return revisions.FIRST if fields["format"].value == 1 else None


def _parent(node: Node, chain: tuple[Path, ...], revision: int) -> Scenario | None:
    name = node.value
    if not isinstance(name, str) or not name.isprintable():
        node.expected("a shipped scenario's id, or a file's path, in quotes")
        return None
    if id := _shipped_id(name):
        if _is_in(id, revision):
            return _load_shipped(id, revision)
        node.fault(f'"{id}" is newer than revision {revision}: write format = {FORMAT}, and no revision')
        return None
    unknown = f'there is no shipped scenario "{shown(name)}"'
    if not chain:
        node.fault(f"{unknown}, and an upload cannot extend a file{hint(name, shipped())}")
        return None
    path = chain[-1].parent / name.replace("\\", "/")
    if not os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises on a name that is too long
        node.fault(f"{unknown}, and no such file beside this one{hint(name, shipped())}")
    elif any(path.samefile(each) for each in chain):
        node.fault(f"files extend one another in a circle: {' → '.join(each.name for each in (*chain, path))}")
    elif len(chain) >= limits.EXTENSIONS:
        node.fault(f"at most {limits.EXTENSIONS} files may extend one another")
    else:
        return _load_file(path, chain, revision)
    return None
