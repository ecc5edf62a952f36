"""The blocks of a side that do not arrive: placed, free or lost when the game starts (5.2)."""

from dataclasses import replace

from gettysburg.scenario import limits
from gettysburg.scenario.model import Force, Placement, Unit
from gettysburg.scenario.names import NameIndex
from gettysburg.scenario.parsing.nodes import Node
from gettysburg.scenario.parsing.places import PlaceReader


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

    def units(self, node: Node) -> list[tuple[Unit, Node]]:
        found = []
        for item in node.items(limits.BLOCKS):
            is_id = isinstance(item.value, str) and self._ids.matches(item.value)
            # An inherited block whose command was taken away goes with it.
            if is_id or not item.inherited:
                found += [(unit, item) for unit in item.choice(self._ids if is_id else self._names) or ()]
        return found

    def start(self, node: Node) -> list[str]:
        """The blocks of a list that are not started elsewhere. The file's own word outranks an inherited one."""
        found = []
        for unit, item in self.units(node):
            earlier = self.starting.setdefault(unit.id, item)
            if earlier is item:
                found.append(unit.id)
            elif earlier.inherited == item.inherited:
                item.fault(f"{unit.id} is already in {earlier.path[1]}")
        return found


def read_start(fields: dict[str, Node], force: Force, places: PlaceReader | None, stack: int) -> Force:
    reader = BlockReader(force)
    placed: list[Placement] = []
    unplaced: dict[str, list[str]] = {}
    for key in sorted(("placed", "free", "lost"), key=lambda key: fields[key].inherited):
        if key == "placed":
            placed = _placed(fields[key], reader, places, stack)
        else:
            unplaced[key] = sorted(reader.start(fields[key]))
    reduced = _reduced(fields["reduced"], reader, {each.unit for each in placed}, fields["placed"].sound)
    if all(fields[key].sound for key in ("commands", "placed", "free", "lost")):
        _check_whole(force, reader)
    return replace(
        force,
        placed=tuple(replace(each, reduced=each.unit in reduced) for each in placed),
        free=tuple(unplaced["free"]),
        lost=tuple(unplaced["lost"]),
    )


def _placed(node: Node, reader: BlockReader, places: PlaceReader | None, stack: int) -> list[Placement]:
    placed: list[Placement] = []
    for item in node.items(limits.BLOCKS):
        fields = item.fields("blocks", "position", "front")
        if not fields["blocks"].given:
            fields["blocks"].expected("a list of blocks or commands")
        units = reader.start(fields["blocks"])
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
            item.fault(f"position {label} would hold {len(together)} blocks, and the most is {stack} (1.2)")
        if any(each.front != front for each in together):
            item.fault(f"the blocks on position {label} must all face one way (1.2)")
    return placed


def _reduced(node: Node, reader: BlockReader, placed: set[str], all_placed: bool) -> set[str]:
    reduced = set()
    for unit, item in reader.units(node):
        if unit.cavalry:
            item.fault(f"{unit.id} is cavalry, which a reduction eliminates (3.3): list it in lost")
        elif unit.id in placed:
            reduced.add(unit.id)
        elif all_placed and not item.inherited:
            item.fault(f"{unit.id} is not in placed, and only a placed block can start reduced")
    return reduced


def _check_whole(force: Force, reader: BlockReader) -> None:
    for command in force.commands:
        starting = [reader.starting[unit.id] for unit in command.units if unit.id in reader.starting]
        rest = [unit.id for unit in command.units if unit.id not in reader.starting]
        if starting and rest:
            starting[0].fault(
                f"a command starts whole or arrives whole: {', '.join(rest)} must also be in placed, free or lost"
            )
