"""JSON back to a history, or a refusal that names what is wrong."""

import json
from pathlib import Path
from typing import Annotated, Any, cast

from pydantic import BaseModel, Field, ValidationError

from gettysburg.rules.actions import Action, parse
from gettysburg.rules.events import KINDS, Event
from gettysburg.rules.state import Snapshot
from gettysburg.saves import migrations, validation
from gettysburg.saves.history import Checkpoint, History
from gettysburg.saves.writing import FORMAT, VERSION, adapter
from gettysburg.scenario import loading
from gettysburg.scenario.model import Scenario

SIZE_LIMIT = 100_000_000
"""Bytes. The largest game that a scenario's limits allow comes to about 80 MB, and the full battle to 2."""
ACTION_LIMIT = 2_000
BRACKET_LIMIT = 1_000_000
"""Lists and objects. The largest game has a quarter of this; millions of tiny ones take seconds to read."""
VALUE_LIMIT = 4_000_000
"""Counted by their commas. The largest game has two thirds of this."""


class SaveError(ValueError):
    """A save that cannot be opened."""


class SavedCheckpoint(BaseModel, defer_build=True):
    events: int = Field(ge=0)
    state: Snapshot


class Save(BaseModel, defer_build=True):
    scenario: dict[str, Any]
    options: Annotated[list[str], Field(fail_fast=True)]
    checkpoints: Annotated[list[SavedCheckpoint], Field(min_length=1, fail_fast=True)]
    log: Annotated[list[dict[str, Any]], Field(fail_fast=True)]
    actions: Annotated[list[str], Field(max_length=ACTION_LIMIT, fail_fast=True)]


def read_file(path: Path) -> bytes:
    """A file's bytes, without reading far past the limit."""
    try:
        with path.open("rb") as file:
            content = file.read(SIZE_LIMIT + 1)
    except OSError as error:
        raise SaveError(f"cannot read {path}: {error.strerror}") from None
    _check_size(content)
    return content


def loads(text: str | bytes) -> History:
    return from_data(read_json(text))


def read_json(text: str | bytes) -> Any:
    _check_size(text)
    content = text.encode(errors="surrogatepass") if isinstance(text, str) else text
    if content.count(b"[") + content.count(b"{") > BRACKET_LIMIT:
        raise SaveError(f"this is not a save: it has more than {BRACKET_LIMIT:,} lists and objects")
    if content.count(b",") > VALUE_LIMIT:
        raise SaveError(f"this is not a save: it has more than {VALUE_LIMIT:,} values")
    try:
        return json.loads(content)
    except (ValueError, RecursionError) as error:
        opening = content[:30].decode(errors="replace")
        raise SaveError(f"the save is cut short, or is not JSON: it starts with {opening!r} ({error})") from None


def from_data(data: object) -> History:
    """Data of an older format is migrated in place."""
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise SaveError("this is JSON, but not a gettysburg save")
    version = data.get("version")
    if type(version) is not int or version < 1:
        raise SaveError("the save has no valid format version")
    if version > VERSION:
        raise SaveError(
            f"the save comes from a newer version of gettysburg (format {version}; this one reads up to {VERSION}): "
            "upgrade to open it"
        )
    migrations.migrate(data)
    try:
        save = Save.model_validate(data)
        scenario = loading.from_data(save.scenario)
    except ValidationError as error:
        raise damaged("", error) from None
    except loading.ScenarioError as error:
        raise SaveError(f"the save's scenario is damaged: {error}") from None
    try:
        scenario = loading.variant(scenario, scenario.ruleset.with_options(save.options))
    except ValueError as error:
        raise damaged("options", str(error)) from None
    history = History(
        scenario,
        [Checkpoint(each.state, each.events) for each in save.checkpoints],
        [_event(entry, index, scenario) for index, entry in enumerate(save.log)],
        [_action(text, index) for index, text in enumerate(save.actions)],
    )
    _check_checkpoints(history)
    return history


def _check_size(text: str | bytes) -> None:
    if len(text) > SIZE_LIMIT:
        raise SaveError(f"the file is too large for a save: the limit is {SIZE_LIMIT // 1_000_000} MB")


def damaged(place: str, cause: str | ValidationError) -> SaveError:
    if isinstance(cause, ValidationError):
        first = cause.errors()[0]
        place, cause = ".".join(map(str, [place, *first["loc"]])).lstrip("."), first["msg"]
    return SaveError(f"the save is damaged at {place[:200]}: {cause[:200]}")


def _event(entry: dict[str, Any], index: int, scenario: Scenario) -> Event:
    kind = KINDS.get(str(entry.get("kind")))
    if not kind:
        raise damaged(f"log.{index}", "unknown kind of event")
    try:
        event: Event = adapter(cast(type, kind)).validate_python(entry)
    except ValidationError as error:
        raise damaged(f"log.{index}", error) from None
    if fault := next(validation.event_faults(event, scenario), None):
        raise damaged(f"log.{index}", fault)
    return event


def _action(text: str, index: int) -> Action:
    if action := parse(text):
        return action
    raise damaged(f"actions.{index}", f"{text!r} is not an action")


def _check_checkpoints(history: History) -> None:
    told = 0
    for index, checkpoint in enumerate(history.checkpoints):
        if not told <= checkpoint.events <= len(history.events):
            raise damaged(f"checkpoints.{index}", "it does not match the log")
        told = checkpoint.events
        if fault := next(validation.faults(checkpoint.snapshot, history.scenario), None):
            raise damaged(f"checkpoints.{index}", fault)
    if fault := validation.fault_in_question(history.state_at(history.checkpoints[-1])):
        raise damaged(f"checkpoints.{len(history.checkpoints) - 1}", fault)
