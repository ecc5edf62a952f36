"""Checks across the parts of a scenario, so that any that passes can be played to its end."""

from collections.abc import Mapping
from itertools import combinations

from gettysburg.scenario import limits
from gettysburg.scenario.bits import mask_of
from gettysburg.scenario.board import distances
from gettysburg.scenario.model import ANY, MARCH, RESERVE, Force, Scenario
from gettysburg.scenario.parsing.nodes import Node
from gettysburg.scenario.parsing.places import PlaceReader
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
                    node.fault(f'the id "{id}" already belongs to {taken[id]}')
                taken[id] = f"a {side.title()} {kind}"


def check(fields: Fields, sides: Mapping[Side, Fields], scenario: Scenario) -> None:
    places = PlaceReader(scenario.board)
    _check_objectives(fields["objectives"], scenario, places)
    _check_entries(fields["board"], scenario)
    union, confederate = ({each.position for each in scenario.forces[side].placed} for side in Side)
    for position in sorted(union & confederate):
        sides[Side.CONFEDERATE]["placed"].fault(f"both sides have blocks on position {places.position_label(position)}")
    for side in Side:
        _check_start(sides[side], side, scenario, places)


def _check_objectives(node: Node, scenario: Scenario, places: PlaceReader) -> None:
    needed, count = scenario.victory.objectives, len(scenario.objectives)
    if node.sound and count < needed:
        node.fault(f"there are {count} objectives, but victory.objectives asks the Confederates for {needed}")
    for first, second in combinations(scenario.objectives, 2):
        borders = distances(scenario.board.neighbour_mask, 1 << first)[second]
        if borders < OBJECTIVE_SPACING:
            node.fault(
                f"at least {OBJECTIVE_SPACING} borders must lie between two objectives (11.3), "
                f"and areas {places.label(first)} and {places.label(second)} have {borders}"
            )


def _check_entries(node: Node, scenario: Scenario) -> None:
    board = scenario.board
    for first, second in combinations(board.entries.values(), 2):
        if first.side is not second.side and board.border_mask[first.area] & board.border_mask[second.area]:
            node.fault(f"the entries {first.id} and {second.id} of two enemies share a position (5.2)")


def _check_start(fields: Fields, side: Side, scenario: Scenario, places: PlaceReader) -> None:
    board, force, enemy = scenario.board, scenario.forces[side], scenario.forces[side.enemy]
    if force.commands and len(force.lost) == sum(len(command.units) for command in force.commands):
        fields["lost"].fault("every block is lost, so the side has lost before it starts (13.2)")
    for each in force.placed:
        if board.entry_mask[side.enemy] >> each.position & 1:
            label = places.position_label(each.position)
            fields["placed"].fault(f"position {label} borders an enemy entry area, where no block starts (5.2)")
    closed = board.entry_mask[side.enemy] | mask_of(each.position for each in enemy.placed)
    # At worst, each free block of the enemy takes a position of its own.
    positions = max(len(board.positions) - closed.bit_count() - len(enemy.free), 0)
    room = positions * scenario.ruleset.stack - len(force.placed)
    if force.free and room < len(force.free):
        fields["free"].fault(
            f"the board is sure to have room for only {max(room, 0)} of these {len(force.free)} blocks"
        )
