"""The blocks of a side that do not arrive: placed, free, waiting or gone when the game starts (5.2)."""

from collections.abc import Callable
from dataclasses import replace

from gettysburg.scenario import limits
from gettysburg.scenario.model import Force, Placement, Unit, Waiting
from gettysburg.scenario.names import NameIndex
from gettysburg.scenario.parsing.nodes import Node
from gettysburg.scenario.parsing.places import PlaceReader
from gettysburg.scenario.ruleset import Ruleset

PLACES = ("placed", "free", "lost", "waiting", "forgone")
"""The keys that start a block."""


class BlockReader:
    """Reads lists of blocks. A command's name stands for all its blocks."""

    def __init__(self, force: Force) -> None:
        named = {command.id: command.units for command in force.commands}
        named |= {unit.id: (unit,) for command in force.commands for unit in command.units}
        self._ids = NameIndex("block or command of this side", named.items())
        self._names = NameIndex(
            self._ids.kind,
            [
                *named.items(),
                *((command.name, command.units) for command in force.commands),
                *((unit.name, (unit,)) for command in force.commands for unit in command.units),
            ],
        )
        self.starting: dict[str, Node] = {}
        """Where the file starts each block."""

    def named(self, node: Node) -> tuple[Unit, ...]:
        is_id = isinstance(node.value, str) and self._ids.matches(node.value)
        # An inherited block whose command was taken away goes with it.
        return (node.choice(self._ids if is_id else self._names) or ()) if is_id or not node.inherited else ()

    def units(self, node: Node) -> list[tuple[Unit, Node]]:
        return [(unit, item) for item in node.items(limits.BLOCKS) for unit in self.named(item)]

    def start(self, node: Node) -> list[str]:
        """The blocks of a list that are not started elsewhere. The file's own word outranks an inherited one."""
        found = []
        for unit, item in self.units(node):
            earlier = self.starting.setdefault(unit.id, item)
            if earlier is item:
                found.append(unit.id)
            elif earlier.inherited == item.inherited:
                item.fault(f"{unit.id} is already in {earlier.path[1]}", "block-twice", block=unit.id)
        return found


def read_start(
    fields: dict[str, Node],
    force: Force,
    places: PlaceReader | None,
    entries: NameIndex[str] | None,
    ruleset: Ruleset,
    hour_of: Callable[[Node], int],
) -> Force:
    """`hour_of` reads the hour of an arrival token."""
    reader = BlockReader(force)
    placed: list[Placement] = []
    waiting: list[Waiting] = []
    unplaced: dict[str, tuple[str, ...]] = {}
    for key in sorted(PLACES, key=lambda key: fields[key].inherited):
        if key == "placed":
            placed = _placed(fields[key], reader, places, ruleset.stack)
        elif key == "waiting":
            waiting = _waiting(fields[key], reader, entries, hour_of)
        else:
            unplaced[key] = tuple(sorted(reader.start(fields[key])))
    on_map = {each.unit for each in placed}
    reduced, beaten, face_up = (_among_placed(fields, key, reader, on_map) for key in ("reduced", "beaten", "face_up"))
    possible = {
        unit.id: command.reduced_strengths or ruleset.reduced_strengths
        for command in force.commands
        for unit in command.units
        if unit.id in reduced
    }
    strengths = _strengths(fields["strengths"], reader, possible, fields["placed"].sound and fields["reduced"].sound)
    if all(fields[key].sound for key in ("commands", *PLACES)):
        _check_whole(force, reader)
    placed = [
        Placement(id, each.position, each.front, id in reduced, strengths.get(id), id in beaten, id in face_up)
        for each in placed
        for id in [each.unit]
    ]
    return replace(
        force,
        placed=tuple(placed),
        waiting=tuple(waiting),
        free=unplaced["free"],
        lost=unplaced["lost"],
        forgone=unplaced["forgone"],
    )


def _placed(node: Node, reader: BlockReader, places: PlaceReader | None, stack: int) -> list[Placement]:
    placed: list[Placement] = []
    for item in node.items(limits.BLOCKS):
        fields = item.fields("blocks", "position", "front")
        units = _blocks(fields["blocks"], reader)
        if places is None:
            node.mark_faulty()
            continue
        position = places.position(fields["position"])
        front = places.front(fields["front"], position)
        if position is None or front is None:
            continue
        placed += [Placement(unit, position, front) for unit in units]
        together = [each for each in placed if each.position == position]
        label = places.position_label(position)
        if len(together) > stack:
            cause = f"position {label} would hold {len(together)} blocks, and the most is {stack} (1.2)"
            item.fault(cause, "stack", position=position, most=stack)
        if any(each.front != front for each in together):
            item.fault(f"the blocks on position {label} must all face one way (1.2)", "two-facings", position=position)
    return placed


def _blocks(node: Node, reader: BlockReader) -> list[str]:
    if not node.given:
        node.expected("a list of blocks or commands")
    return reader.start(node)


def _waiting(
    node: Node, reader: BlockReader, entries: NameIndex[str] | None, hour_of: Callable[[Node], int]
) -> list[Waiting]:
    waiting = []
    for item in node.items(limits.BLOCKS):
        fields = item.fields("blocks", "entry", "hour")
        units, hour = _blocks(fields["blocks"], reader), hour_of(fields["hour"]) if fields["hour"].given else None
        if entries is None:
            node.mark_faulty()
        elif entry := fields["entry"].choice(entries):
            waiting += [Waiting(unit, entry, hour) for unit in units]
    return waiting


def _among_placed(fields: dict[str, Node], key: str, reader: BlockReader, placed: set[str]) -> set[str]:
    found = set()
    for unit, item in reader.units(fields[key]):
        if unit.cavalry and key == "reduced":
            cause = f"{unit.id} is cavalry, which a reduction eliminates (3.3): list it in lost"
            item.fault(cause, "reduced-cavalry", command=unit.command)
        elif unit.id in placed:
            found.add(unit.id)
        elif fields["placed"].sound and not item.inherited:
            cause = f"{unit.id} is not in placed, and only a placed block can start {key.replace('_', ' ')}"
            item.fault(cause, "not-placed", block=unit.id)
    return found


def _strengths(node: Node, reader: BlockReader, possible: dict[str, tuple[int, ...]], sound: bool) -> dict[str, int]:
    """`possible` has the strengths of each reduced block, and is whole if it is `sound`."""
    strengths = {}
    for item in node.table(limits.BLOCKS).values():
        # An inherited strength goes when its block no longer starts reduced.
        if item.inherited and item.path[-1] not in possible:
            continue
        strength = item.integer(1, 2)
        for unit in reader.named(item.key):
            if strength in possible.get(unit.id, ()):
                strengths[unit.id] = strength
            elif unit.id in possible and item.sound:
                item.fault(f"a reduced {unit.id} never has this strength (3.3)", "strength", block=unit.id)
            elif sound and item.sound:
                item.fault(f"{unit.id} is not in reduced, so it has its full strength", "not-reduced", block=unit.id)
    return strengths


def _check_whole(force: Force, reader: BlockReader) -> None:
    for command in force.commands:
        starting = [reader.starting[unit.id] for unit in command.units if unit.id in reader.starting]
        rest = [unit.id for unit in command.units if unit.id not in reader.starting]
        if starting and rest:
            starting[0].fault(
                f"a command starts whole or arrives whole: {', '.join(rest)} must also be in placed, free or lost",
                "command-split",
                command=command.id,
                blocks=rest,
            )
