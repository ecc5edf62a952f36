"""Checks across the parts of a scenario, so that any that passes can be played to its end."""

from collections.abc import Mapping
from itertools import combinations

from gettysburg.scenario import limits
from gettysburg.scenario.bits import mask_of
from gettysburg.scenario.board import distances
from gettysburg.scenario.model import ANY, MARCH, RESERVE, Force, Scenario
from gettysburg.scenario.parsing.nodes import Node
from gettysburg.scenario.parsing.places import PlaceReader
from gettysburg.scenario.sections.moment import check_turn
from gettysburg.scenario.sides import Side

Fields = Mapping[str, Node]

OBJECTIVE_SPACING = 3


def check_ids(sides: Mapping[Side, Fields], forces: Mapping[Side, Force]) -> None:
    """Actions and tokens name commands, corps and blocks by id alone, so no two may share one."""
    taken = dict.fromkeys((MARCH, ANY, RESERVE), "a kind of token")
    taken |= {
        unit.id: f"a block of {command.name}"
        for force in forces.values()
        for command in force.commands
        for unit in command.units
    }
    for side, fields in sides.items():
        for key, kind in (("corps", "corps"), ("commands", "command")):
            for id, node in fields[key].by_id(limits.COMMANDS).items():
                if id in taken:
                    node.fault(f'the id "{id}" already belongs to {taken[id]}', "id-taken", id=id)
                taken[id] = f"a {side.title()} {kind}"


def check(fields: Fields, sides: Mapping[Side, Fields], scenario: Scenario) -> None:
    places = PlaceReader(scenario.board)
    _check_objectives(fields["objectives"], scenario, places)
    _check_entries(fields["board"], scenario)
    union, confederate = ({each.position for each in scenario.forces[side].placed if not each.beaten} for side in Side)
    for position in sorted(union & confederate):
        cause = f"both sides have blocks on position {places.position_label(position)}"
        sides[Side.CONFEDERATE]["placed"].fault(cause, "both-sides", position=position)
    start, dug = scenario.start, set()
    dusk = scenario.day(start.day).end if start else 0
    for side, force in scenario.forces.items():
        _check_start(sides[side], side, scenario, places)
        check_turn(sides[side], force, side, start, dusk, scenario.ruleset.tray_limit)
        for position, _ in force.works:
            if position in dug:
                cause = f"position {places.position_label(position)} already has field works (12.3)"
                sides[side]["works"].fault(cause, "works-twice", position=position)
            dug.add(position)


def _check_objectives(node: Node, scenario: Scenario, places: PlaceReader) -> None:
    needed, count = scenario.stated_victory.objectives, len(scenario.objectives)
    if node.sound and count < needed:
        cause = f"there are {count} objectives, but victory.objectives asks the Confederates for {needed}"
        node.fault(cause, "too-few-markers", needed=needed)
    for first, second in combinations(scenario.objectives, 2):
        borders = distances(scenario.board.neighbour_mask, 1 << first)[second]
        if borders < OBJECTIVE_SPACING:
            node.fault(
                f"at least {OBJECTIVE_SPACING} borders must lie between two objectives (11.3), "
                f"and areas {places.label(first)} and {places.label(second)} have {borders}",
                "markers-too-close",
                area=first,
                other=second,
                least=OBJECTIVE_SPACING,
            )


def _check_entries(node: Node, scenario: Scenario) -> None:
    board = scenario.board
    for first, second in combinations(board.entries.values(), 2):
        if first.side is not second.side and board.border_mask[first.area] & board.border_mask[second.area]:
            cause = f"the entries {first.id} and {second.id} of two enemies share a position (5.2)"
            node.fault(cause, "entries-touch", area=first.area, other=second.area)


def _check_start(fields: Fields, side: Side, scenario: Scenario, places: PlaceReader) -> None:
    board, force, enemy = scenario.board, scenario.forces[side], scenario.forces[side.enemy]
    to_come = sum(len(command.units) for command in force.commands) - sum(
        map(len, (force.placed, force.free, force.lost, force.forgone))
    )
    if force.to_forgo > max(to_come, 0):
        fields["to_forgo"].fault(f"only {to_come} blocks are still to enter (12.4)", "forgo-too-many", most=to_come)
    elif force.commands and not (force.placed or force.free) and to_come <= force.to_forgo and fields["placed"].sound:
        fields["lost"].fault("every block is lost, so the side has lost before it starts (13.2)", "all-lost")
    # In the middle of a battle, an attack or a withdrawal may have brought a block there.
    for each in () if scenario.start else force.placed:
        if board.entry_mask[side.enemy] >> each.position & 1:
            label = places.position_label(each.position)
            cause = f"position {label} borders an enemy entry area, where no block starts (5.2)"
            fields["placed"].fault(cause, "at-enemy-entry", position=each.position)
    closed = board.entry_mask[side.enemy] | mask_of(each.position for each in enemy.placed)
    # At worst, each free block of the enemy takes a position of its own.
    positions = max(len(board.positions) - closed.bit_count() - len(enemy.free), 0)
    room = positions * scenario.ruleset.stack - len(force.placed)
    if force.free and room < len(force.free):
        fields["free"].fault(
            f"the board is sure to have room for only {max(room, 0)} of these {len(force.free)} blocks",
            "no-room-to-set-up",
        )
