"""How a file names a place on the board: by id, by name, or a position by its two areas."""

from collections.abc import Container

from gettysburg.scenario.board import Board
from gettysburg.scenario.names import NameIndex
from gettysburg.scenario.parsing.nodes import Node


class PlaceReader:
    def __init__(self, board: Board) -> None:
        self.board = board
        self._areas = NameIndex("area", ((area.name, area.id) for area in board.areas if area.name))
        self._positions = NameIndex("position", ((each.name, each.id) for each in board.positions if each.name))

    def area(self, node: Node, among: Container[int] | None = None) -> int | None:
        """`among` settles whether digits are an id or a name, if only one of the two could be meant."""
        return self._find(node, self._areas, len(self.board.areas), among)

    def position(self, node: Node) -> int | None:
        """`"A / B"` is the position between two areas."""
        text = node.value
        if not isinstance(text, str) or text.count("/") != 1 or self._positions.matches(text):
            return self._find(node, self._positions, len(self.board.positions))
        first, second = (self.area(Node(node.report, node.path, half.strip())) for half in text.split("/"))
        return None if first is None or second is None else self.between(node, first, second)

    def between(self, node: Node, area: int, other: int) -> int | None:
        for position, beyond in self.board.exits[area]:
            if beyond == other:
                return position
        neighbours = ", ".join(self.label(beyond) for _, beyond in self.board.exits[area])
        cause = f"area {self.label(other)} does not border area {self.label(area)}, whose neighbours are {neighbours}"
        node.fault(cause, "not-neighbours", area=area, other=other)
        return None

    def front(self, node: Node, position: int | None) -> int | None:
        """One of the position's two areas."""
        area = self.area(node, None if position is None else self.board.areas_of[position])
        if area is None or position is None:
            return None
        if area not in self.board.areas_of[position]:
            choices = " or ".join(map(self.label, self.board.areas_of[position]))
            cause = f"position {self.position_label(position)} faces area {choices}, not {self.label(area)}"
            node.fault(cause, "wrong-front", position=position, area=area)
            return None
        return area

    def label(self, area: int) -> str:
        name = self.board.areas[area].name
        return f"{area} ({name})" if name else str(area)

    def position_label(self, position: int) -> str:
        """With its name, or else its two areas, since a file may have named it in either way."""
        areas = (self.board.areas[area].name or str(area) for area in self.board.areas_of[position])
        return f"{position} ({self.board.positions[position].name or ' / '.join(areas)})"

    @staticmethod
    def _find(node: Node, names: NameIndex[int], count: int, among: Container[int] | None = None) -> int | None:
        value = node.value
        number = id_in(value) if isinstance(value, str) else value
        named = names.matches(value) if isinstance(value, str) and not node.report.ids_only else []
        if type(number) is int and 0 <= number < count:
            others = [each for each in named if each != number and (among is None or each in among)]
            if not others:
                return number
            node.fault(
                f'"{number}" is ambiguous: it is the id of {names.kind} {number} and the name of {names.kind} '
                f"{others[0]}. Put a letter in that name, or write an id without quotes where it is not a key",
                "numeral-name",
                name=number,
            )
        elif isinstance(value, str) and (number is None or named):
            matches = names.matches(value)
            if len(matches) <= 1:
                return node.choice(names)
            node.fault(f"more than one {names.kind} has this name: give one of the ids {', '.join(map(str, matches))}")
        else:
            node.expected(f"the {names.kind}'s name, or its id from 0 to {count - 1}", "no-place")
        return None


def id_in(key: str) -> int | None:
    """The number that a key spells, since the keys of TOML and JSON are always text."""
    return int(key) if key.isdecimal() and len(key) < 10 else None
