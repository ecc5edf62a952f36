"""Scenarios as the editor's drafts, and the checker's word on one."""

from contextlib import suppress
from copy import deepcopy
from typing import Any, cast

from pydantic import ValidationError
from pydantic_core import to_json

from gettysburg.application.payloads.editor import DraftCheck, DraftFault, ScenarioDraft
from gettysburg.saves.writing import adapter
from gettysburg.scenario import loading
from gettysburg.scenario.board import Board
from gettysburg.scenario.model import Scenario
from gettysburg.scenario.names import fold
from gettysburg.scenario.parsing.document import read_toml
from gettysburg.scenario.parsing.faults import FaultReport, Finding, ScenarioError
from gettysburg.scenario.parsing.nodes import Node
from gettysburg.scenario.sections.board import read_board, with_sightlines
from gettysburg.text.faults import FaultWording

FILE = "scenario"


def draft_of(scenario: Scenario) -> ScenarioDraft:
    """Extended fields of fire are left to be derived wherever that gives the same, so that they follow the layout."""
    draft: dict[str, Any] = deepcopy(dict(scenario.data))
    if scenario.id in (*loading.shipped(), "own", fold(scenario.name), f"own-{fold(scenario.name)}"):
        del draft["id"]
    board = draft["board"]
    del board["derive_extended"]
    positions = {}
    proposals = _extended(with_sightlines(scenario.board))
    for id, (seen, proposed) in enumerate(zip(_extended(scenario.board), proposals, strict=True)):
        position = board["positions"].get(str(id), {})
        position["extended"] = {str(front): areas for front, areas in seen.items() if areas != proposed[front]}
        if said := {key: value for key, value in position.items() if value}:
            positions[str(id)] = said
    board["positions"] = positions
    return cast(ScenarioDraft, draft)


def open_file(content: bytes) -> ScenarioDraft:
    """A file with faults opens only if it has a draft's shape, as the editor saves unfinished work."""
    try:
        return draft_of(loading.parse(content))
    except ScenarioError:
        values, _ = read_toml(content, FILE)
        if not _is_draft(values):
            raise
        return cast(ScenarioDraft, values)


def _is_draft(values: dict[str, Any]) -> bool:
    """Its faults are then all such as the editor can show and mend."""
    try:
        board = adapter(ScenarioDraft).validate_json(to_json(values), strict=True)["board"]
    except ValidationError:
        return False
    corners = [corner for area in board["areas"].values() for corner in area["ring"]]
    corners += [corner for line in board.get("loose_lines", []) for corner in line]
    return (
        "extends" not in values
        and sorted(values["board"]["areas"]) == sorted(map(str, range(len(board["areas"]))))
        and all(0 <= corner < len(board["vertices"]) for corner in corners)
        and all(each.code and each.code != "picture" for each in _findings(values))
    )


def check(content: bytes, lang: str) -> DraftCheck:
    values, _ = read_toml(content, FILE)
    layout = _layout(values)
    wording = FaultWording(values, layout, lang)
    faults: list[DraftFault] = []
    for finding in _findings(values):
        areas, positions, corners = wording.places(finding)
        fault: DraftFault = {
            "path": list(finding.path),
            "sentence": wording.sentence(finding),
            "areas": areas,
            "positions": positions,
            "corners": corners,
        }
        if fault not in faults:
            faults.append(fault)
    return {"faults": faults, "proposed": _extended(layout) if layout else None}


def _findings(values: dict[str, Any]) -> list[Finding]:
    report = FaultReport(FILE)
    try:
        loading.check(values, report)
    except ScenarioError as error:
        return report.findings or [Finding((), fault.cause, "", {}) for fault in error.faults]
    return []


def _layout(values: dict[str, Any]) -> Board | None:
    """The board without its terrain, whatever else is wrong with the scenario."""
    if isinstance(board := values.get("board"), dict):
        with suppress(ScenarioError):
            layout = {key: board.get(key) for key in ("vertices", "areas")}
            return read_board(Node(FaultReport(FILE), ("board",), layout), None)
    return None


def _extended(board: Board) -> list[dict[int, list[int]]]:
    return [{face.front: [line.area for line in face.extended] for face in each.faces} for each in board.positions]
