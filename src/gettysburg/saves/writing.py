"""A history as JSON. Every field is written, so no default has a say in what a save means."""

import json
from collections.abc import Iterable
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from gettysburg.rules.actions import written
from gettysburg.rules.events import Event
from gettysburg.rules.state import Snapshot
from gettysburg.saves.history import AnyCheckpoint, History
from gettysburg.scenario.model import Scenario

FORMAT = "gettysburg-save"
VERSION = 2


@cache
def adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def checkpoint_data(checkpoint: AnyCheckpoint) -> dict[str, Any]:
    state = adapter(Snapshot).dump_python(checkpoint.snapshot, mode="json")
    return {"events": checkpoint.events, "state": state}


def event_data(event: Event) -> dict[str, Any]:
    return {"kind": event.kind, **vars(event)}


def outline(scenario: Scenario, options: Iterable[str], actions: list[str]) -> dict[str, Any]:
    """All of a save but its checkpoints and its log."""
    return {
        "format": FORMAT,
        "version": VERSION,
        "scenario": scenario.data,
        "options": sorted(options),
        "actions": actions,
    }


def to_data(history: History) -> dict[str, Any]:
    return outline(history.scenario, history.scenario.ruleset.options, list(map(written, history.actions))) | {
        "checkpoints": [checkpoint_data(checkpoint) for checkpoint in history.checkpoints],
        "log": [event_data(event) for event in history.events],
    }


def dumps(history: History, **more: object) -> str:
    """`more` are further keys, which `loads` passes over."""
    return json.dumps(to_data(history) | more, separators=(",", ":"), sort_keys=True)
