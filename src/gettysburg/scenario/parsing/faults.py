"""What is wrong with a scenario, and where."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from gettysburg.scenario import limits
from gettysburg.scenario.names import fold, shown

KeyPath = tuple[str | int, ...]


class Fault(NamedTuple):
    file: str
    line: int | None
    key: str
    cause: str

    def __str__(self) -> str:
        place = self.file if self.line is None else f"{self.file}:{self.line}"
        return ": ".join(part for part in (place, self.key, self.cause) if part)


class Finding(NamedTuple):
    """A fault as the editor needs it, to word it in any language and to show it on the map."""

    path: KeyPath
    cause: str
    code: str
    """Its sentence is the catalogue's `fault.CODE`. Empty for a slip that only a typed file can have."""
    slots: Mapping[str, Any]


class ScenarioError(ValueError):
    """A scenario cannot be played. `faults` holds every reason, and the message has a line for each."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = tuple(faults)
        super().__init__(self.faults)

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


def refusal(file: str, cause: str, line: int | None = None) -> ScenarioError:
    """The error for a file that cannot be read any further."""
    return ScenarioError([Fault(file, line, "", cause)])


@dataclass
class FaultReport:
    """Gathers the faults of one file."""

    file: str
    lines: Mapping[KeyPath, int] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    faulty_paths: set[KeyPath] = field(default_factory=set)
    """The paths that have a fault at or under them."""
    ids_only: bool = False
    """A game's own copy names every place by its id, whatever the places are called."""

    def add(self, path: KeyPath, cause: str, code: str = "", /, **slots: object) -> None:
        self.findings.append(Finding(path, cause, code, slots))
        outwards = [path[:length] for length in range(len(path), -1, -1)]
        self.faulty_paths.update(outwards)
        line = next((self.lines[each] for each in outwards if each in self.lines), None)
        key = "".join(f"[{part + 1}]" if isinstance(part, int) else f".{shown(part)}" for part in path)
        self.faults.append(Fault(self.file, line, key.removeprefix("."), cause))
        if len(self.faults) == limits.FAULTS:
            self.faults.append(Fault(self.file, None, "", f"stopped after {limits.FAULTS} faults"))
            raise self.error()

    def has_fault_in(self, *keys: str) -> bool:
        """Whether a table has a fault, however the file spells its keys."""
        return any(tuple(fold(str(part)) for part in path) == keys for path in self.faulty_paths)

    def error(self) -> ScenarioError:
        return ScenarioError(sorted(dict.fromkeys(self.faults), key=lambda fault: (fault.line is None, fault.line)))
