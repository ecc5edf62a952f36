"""A scenario as JSON-ready data, in the format of a scenario file that extends nothing and leaves nothing to derive."""

from dataclasses import asdict
from datetime import timedelta
from itertools import groupby
from typing import Any

from gettysburg.scenario import revisions
from gettysburg.scenario.board import Board, Position
from gettysburg.scenario.model import MARCH, Command, Force, Pile, Scenario, Start, Token
from gettysburg.scenario.ruleset import Ruleset

FORMAT = revisions.LATEST
"""Formats are numbered with the revisions, and a file that names only its format plays that revision."""

Data = dict[str, Any]


def scenario_data(scenario: Scenario) -> Data:
    first = scenario.days[0]
    return {
        **ruleset_data(scenario.ruleset),
        "id": scenario.id,
        "name": scenario.name,
        "objectives": list(scenario.objectives),
        **_said(battlefield=list(scenario.battlefield)),
        "calendar": {
            "date": (first.date - timedelta(first.number - 1)).isoformat(),
            "days": [{"day": day.number, "start": day.start, "end": day.end} for day in scenario.days],
        },
        "victory": asdict(scenario.stated_victory),
        **_said(start=scenario.start and _start(scenario.start)),
        "board": _board(scenario.board),
        **{side.value: _force(force) for side, force in scenario.forces.items()},
    }


def ruleset_data(ruleset: Ruleset) -> Data:
    numbers = {
        name: list(each) if isinstance(each, tuple) else each for name, each in ruleset.stored("numbers").items()
    }
    return {
        "format": max(2, ruleset.revision),  # The first with a key for the revision.
        "revision": ruleset.revision,
        "numbers": numbers,
        "readings": ruleset.stored("readings"),
        **_said(options=_said(**ruleset.values("options"))),
    }


def _said(**values: object) -> Data:
    """Without what is empty, zero or false: a file need not say that."""
    return {key: value for key, value in values.items() if value}


def _start(start: Start) -> Data:
    return {
        "day": start.day,
        "hour": start.hour,
        "first": start.first.value,
        **_said(
            phase=start.phase and start.phase.value,
            hours=start.hours,
            short=start.short,
            step=start.step,
            mandatory_withdrawal=start.mandatory_withdrawal,
            taken=[{"objective": area, "held": held} for area, held in start.taken.items()],
        ),
    }


def _board(board: Board) -> Data:
    return {
        **_said(artwork=board.artwork, picture=board.picture and asdict(board.picture)),
        "derive_extended": False,
        "vertices": [list(vertex) for vertex in board.vertices],
        "areas": {
            str(area.id): _said(ring=list(area.ring), name=area.name, obstructed=area.obstructed)
            for area in board.areas
        },
        "positions": _said(**{str(position.id): _position(position) for position in board.positions}),
        "entries": {
            entry.id: {
                "name": entry.name,
                "side": entry.side.value,
                "road": board.road_areas[entry.id][:],
            }
            for entry in board.entries.values()
        },
    }


def _position(position: Position) -> Data:
    faces = {str(face.front): face for face in position.faces}
    return _said(
        name=position.name,
        obstructed=position.obstructed,
        ridge={front: face.ridge for front, face in faces.items() if face.ridge},
        steep={front: True for front, face in faces.items() if face.steep},
        extended={front: [line.area for line in face.extended] for front, face in faces.items() if face.extended},
    )


def _force(force: Force) -> Data:
    tokens = {name: list(map(_token, kind)) for name, kind in groupby(force.pool, lambda token: token.name)}
    tray = {} if force.tray is None else {"tray": _pile(force.tray)}
    return tray | _said(
        corps=dict(force.corps),
        commands={command.id: _command(command) for command in force.commands},
        tokens={name: len(strengths) if name == MARCH else strengths for name, strengths in tokens.items()},
        placed=[
            {"blocks": [each.unit for each in together], "position": position, "front": front}
            for (position, front), together in groupby(force.placed, lambda each: (each.position, each.front))
        ],
        reduced=[each.unit for each in force.placed if each.reduced],
        strengths={each.unit: each.strength for each in force.placed if each.strength},
        beaten=[each.unit for each in force.placed if each.beaten],
        face_up=[each.unit for each in force.placed if each.face_up],
        waiting=[_said(blocks=[each.unit], entry=each.entry, hour=each.hour) for each in force.waiting],
        forgone=list(force.forgone),
        to_forgo=force.to_forgo,
        active=force.active,
        just_arrived=list(force.just_arrived),
        returned=_pile(force.returned),
        spent=list(force.spent),
        works=[{"position": position, "front": front} for position, front in force.works],
        free=list(force.free),
        lost=list(force.lost),
        order=force.order.value,
        received=force.received,
        queues={**force.queues, **{entry: list(queue) for entry, queue in force.queued.items()}},
        bands=[asdict(band) for band in force.bands],
        waves=[list(wave) for wave in force.waves],
        schedule=[asdict(line) for line in force.schedule],
    )


def _token(token: Token) -> int | Data:
    return {"strength": token.strength, "name": token.label} if token.label else token.strength


def _pile(pile: Pile) -> list[str] | int:
    return pile if isinstance(pile, int) else list(pile)


def _command(command: Command) -> Data:
    return _said(
        name=command.name,
        blocks=[unit.name for unit in command.units],
        corps=command.corps,
        cavalry=command.cavalry,
        reduced_strengths=list(command.reduced_strengths),
        iron=next((number for number, unit in enumerate(command.units, 1) if unit.iron), None),
    )
