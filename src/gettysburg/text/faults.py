"""The checker's faults as the editor tells them: in any language, with names, and with their places on the map.

A fault's code picks the sentence `fault.CODE`, and its path the heading `fault.in.KEY`. The slots `area`, `other`,
`position`, `command`, `commands`, `block`, `blocks` and `entry` hold ids, which are said as names. `corners` is only
shown on the map.
"""

from collections.abc import Mapping
from typing import Any

from gettysburg.scenario.board import Board
from gettysburg.scenario.parsing.faults import Finding
from gettysburg.scenario.parsing.places import id_in
from gettysburg.scenario.sides import Side
from gettysburg.text.catalogue import catalogue, listed, say


class FaultWording:
    def __init__(self, draft: Mapping[str, Any], layout: Board | None, lang: str) -> None:
        """The draft may have any fault, so nothing is assumed of it."""
        self.draft, self.layout, self.lang = draft, layout, lang

    def sentence(self, finding: Finding) -> str:
        key = f"fault.{finding.code}"
        if key in catalogue(self.lang):
            said = say(self.lang, key, **{slot: self._said(slot, value) for slot, value in finding.slots.items()})
        else:
            said = say(self.lang, "fault.unworded", cause=finding.cause)
        heading = self._heading(finding)
        return f"{heading}: {said}" if heading else said

    def places(self, finding: Finding) -> tuple[list[int], list[int], list[int]]:
        """Its areas, positions and corners."""
        areas = [finding.slots.get(slot) for slot in ("area", "other")]
        positions, corners = [finding.slots.get("position")], list(finding.slots.get("corners", ()))
        match finding.path:
            case ("board", "areas", str(id), *_):
                areas.append(id_in(id))
            case ("board", "positions", str(id), *_):
                positions.append(id_in(id))
            case ("board", "vertices", corner, *_):
                corners.append(corner)
            case ("board", "entries", _, "road", _) | ("objectives", _):
                areas.append(self._value(*finding.path))
            case (side, key, int(index), *_):
                positions.append(self._value(side, key, index, "position"))
        return _ids(areas), _ids(positions), _ids(corners)

    def _heading(self, finding: Finding) -> str:
        match finding.path:
            case ("board", "areas", str(id), *_):
                return self._area(id)
            case ("board", "positions", str(id), *_):
                return self._position(id_in(id))
            case ("board", "entries", id, *_):
                return str(self._said("entry", id))
            case (side, "commands" | "tokens" as key, id, *_):
                return " · ".join([*self._titles(side, key), self._said("command", id)])
        return " · ".join(self._titles(*finding.path[:2]))

    def _titles(self, *keys: object) -> list[str]:
        return [say(self.lang, f"fault.in.{key}") for key in keys if f"fault.in.{key}" in catalogue(self.lang)]

    def _said(self, slot: str, value: Any) -> Any:
        match slot:
            case "area" | "other":
                return self._area(value)
            case "position":
                return self._position(value)
            case "entry":
                return self._name(value, ("board", "entries", value, "name"))
            case "command":
                return self._name(value, *((side.value, "commands", value, "name") for side in Side))
            case "block":
                command, _, number = str(value).rpartition("-")
                index = (id_in(number) or 0) - 1
                return self._name(value, *((side.value, "commands", command, "blocks", index) for side in Side))
            case "commands" | "blocks" if not isinstance(value, int):
                return listed(self.lang, [self._said(slot.removesuffix("s"), each) for each in value])
        return value

    def _area(self, id: object) -> str:
        return self._name(say(self.lang, "fault.area", id=id), ("board", "areas", str(id), "name"))

    def _position(self, id: int | None) -> str:
        areas = dict(enumerate(self.layout.areas_of if self.layout else ())).get(-1 if id is None else id, ())
        return self._name(" / ".join(map(self._area, areas)) or id, ("board", "positions", str(id), "name"))

    def _name(self, otherwise: object, *paths: tuple[str | int, ...]) -> str:
        names = (self._value(*path) for path in paths)
        return next((name for name in names if isinstance(name, str) and name.strip()), str(otherwise))

    def _value(self, *path: str | int) -> object:
        value: Any = self.draft
        try:
            for key in path:
                value = value[key]
        except (LookupError, TypeError):
            return None
        return value


def _ids(values: list[Any]) -> list[int]:
    return list(dict.fromkeys(each for each in values if type(each) is int and 0 <= each < 2**31))
