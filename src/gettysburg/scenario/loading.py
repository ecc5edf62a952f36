"""Getting a scenario: shipped, from a file, from an upload, or from a save's copy."""

import json
import os
from collections.abc import Mapping
from dataclasses import replace
from functools import cache, lru_cache
from os import PathLike
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

from gettysburg.scenario import limits
from gettysburg.scenario.board import Board
from gettysburg.scenario.document import read_toml
from gettysburg.scenario.faults import Report, ScenarioError, refusal
from gettysburg.scenario.model import Scenario
from gettysburg.scenario.names import fold, hint, shown
from gettysburg.scenario.nodes import Node
from gettysburg.scenario.read_scenario import KEYS, check_format, read_scenario
from gettysburg.scenario.writing import scenario_data

__all__ = ["ScenarioError", "from_data", "load", "parse", "shipped"]

DATA = Path(__file__).parent / "data"
SAVED = "scenario"
NOT_DATA = "this is not the JSON data of a scenario"

# All that are in use, by their data, so that games share them and their tables. The cache below keeps a few more alive.
_scenarios: WeakValueDictionary[str, Scenario] = WeakValueDictionary()
_boards: WeakValueDictionary[str, Board] = WeakValueDictionary()


def shipped() -> list[str]:
    """The ids of the scenarios that come with the package, the full battle first."""
    return sorted((path.stem for path in DATA.glob("*.toml")), key=lambda id: (id != "gettysburg", id))


def load(name_or_path: str | PathLike[str] = "gettysburg") -> Scenario:
    """A shipped scenario by its id, or a file. It reads any path, so check a stranger's word against `shipped()`."""
    if isinstance(name_or_path, str) and (id := _shipped_id(name_or_path)):
        return _load_shipped(id)
    return _load_file(Path(name_or_path), ())


def parse(content: str | bytes, file: str = "scenario") -> Scenario:
    """An uploaded file. It can extend only a shipped scenario. `file` is its name in messages."""
    return _own(_read(*read_toml(content, shown(file)), chain=()))


def from_data(data: Mapping[str, Any]) -> Scenario:
    """The scenario whose `data` this is. Equal data gives the same object."""
    try:
        text = _as_text(data)
    except (TypeError, ValueError, RecursionError):
        raise refusal(SAVED, NOT_DATA) from None
    if len(text) > limits.DATA_BYTES:
        raise refusal(SAVED, f"a scenario's data may have at most {limits.DATA_BYTES // 1024} KB")
    return _scenarios.get(text) or _scenarios.setdefault(text, _from_text(text))


def _as_text(data: object) -> str:
    return json.dumps(data, sort_keys=True, separators=(",", ":"), ensure_ascii=False)


@lru_cache(maxsize=8)
def _from_text(text: str) -> Scenario:
    try:
        fields = _top(json.loads(text), Report(SAVED))
    except RecursionError:
        raise refusal(SAVED, NOT_DATA) from None
    if fields["extends"].given:
        fields["extends"].fault("a game's own copy of its scenario extends nothing")
    scenario = read_scenario(fields, None)
    data = scenario_data(scenario)
    return replace(scenario, data=data, board=_boards.setdefault(_as_text(data["board"]), scenario.board))


def _shipped_id(name: str) -> str | None:
    return fold(name) if "." not in name and fold(name) in shipped() else None


@cache
def _load_shipped(id: str) -> Scenario:
    path = DATA / f"{id}.toml"
    return from_data(scenario_data(replace(_read(*read_toml(path.read_bytes(), path.name), chain=()), id=id)))


def _load_file(path: Path, children: tuple[Path, ...]) -> Scenario:
    try:
        if not path.is_file():
            near = hint(str(path), shipped())
            raise refusal(str(path), f"there is no such file or shipped scenario{near}")
        with path.open("rb") as file:
            content = file.read(limits.BYTES + 1)
    except OSError as error:
        raise refusal(shown(str(path)), f"the file cannot be read: {error.strerror}") from None
    return _own(_read(*read_toml(content, str(path)), chain=(*children, path)))


def _own(scenario: Scenario) -> Scenario:
    """A view names its scenario by id, so a user's never takes the id of a shipped one."""
    id = f"own-{scenario.id}" if scenario.id in shipped() else scenario.id
    return from_data(scenario_data(replace(scenario, id=id)))


def _top(values: object, report: Report, parent: Scenario | None = None) -> dict[str, Node]:
    if not isinstance(values, dict):
        raise refusal(report.file, NOT_DATA)
    check_format(Node(report, ("format",), values.get("format")))
    return Node(report, (), values, parent and parent.data).fields(*KEYS)


def _read(values: dict[str, Any], report: Report, chain: tuple[Path, ...]) -> Scenario:
    """`chain` holds the files that led here, this one last. It is empty for what is not a user's file on disk."""
    extends = _top(values, report)["extends"]
    parent = _parent(extends, chain) if extends.given else None
    if not extends.sound:
        raise report.error()
    return read_scenario(_top(values, report, parent), parent)


def _parent(node: Node, chain: tuple[Path, ...]) -> Scenario | None:
    name = node.value
    if not isinstance(name, str) or not name.isprintable():
        node.expected("a shipped scenario's id, or a file's path, in quotes")
        return None
    if id := _shipped_id(name):
        return _load_shipped(id)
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
        return _load_file(path, chain)
    return None
