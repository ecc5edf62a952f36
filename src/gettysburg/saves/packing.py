"""Finished phases, compressed. As objects, they are most of a game's memory and of a garbage collection's time."""

import zlib
from bisect import bisect_right
from collections.abc import Iterable, Iterator, MutableSequence, Sequence
from functools import lru_cache, partial
from operator import attrgetter
from typing import Any, NamedTuple, overload

from pydantic_core import from_json, to_json

from gettysburg.rules.events import KINDS, Event
from gettysburg.rules.state import Snapshot
from gettysburg.saves import reading
from gettysburg.saves.history import Checkpoint, History, PackedCheckpoint
from gettysburg.saves.writing import VERSION, adapter, checkpoint_data, event_data


class PackedPhase(NamedTuple):
    """A checkpoint, and the events that led up to it."""

    data: bytes
    end: int
    """How many events came before the checkpoint, in all."""
    size: int
    """Bytes, when it is not compressed."""


class PackedLog(MutableSequence[Event]):
    """A game's events, of which only those after its packed phases are objects. It changes only at its end."""

    def __init__(self, phases: Iterable[PackedPhase] = (), recent: Iterable[Event] = ()) -> None:
        self.phases, self._recent = tuple(phases), list(recent)

    @property
    def _packed(self) -> int:
        return self.phases[-1].end if self.phases else 0

    def bytes_since(self, index: int) -> int:
        """How much must be unpacked to read the events from this one on."""
        return sum(phase.size for phase in self.phases[self._phase_of(index) if index > 0 else 0 :])

    def __len__(self) -> int:
        return self._packed + len(self._recent)

    @overload
    def __getitem__(self, index: int) -> Event: ...
    @overload
    def __getitem__(self, index: slice) -> list[Event]: ...
    def __getitem__(self, index: int | slice) -> Event | list[Event]:
        at = range(len(self))[index]
        if isinstance(at, range):
            return [self[each] for each in at]
        if at >= self._packed:
            return self._recent[at - self._packed]
        phase = self.phases[self._phase_of(at)]
        return _events(phase.data)[at - phase.end]

    def __iter__(self) -> Iterator[Event]:
        for phase in self.phases:
            yield from _events(phase.data)
        yield from self._recent

    def __delitem__(self, tail: Any) -> None:
        while tail.start < self._packed:
            self._recent[:0], self.phases = _events(self.phases[-1].data), self.phases[:-1]
        del self._recent[tail.start - self._packed :]

    def __setitem__(self, index: Any, value: Any) -> None:
        raise TypeError("a log changes only at its end")

    def insert(self, index: int, value: Event) -> None:
        if index < len(self):
            raise TypeError("a log changes only at its end")
        self._recent.append(value)

    def __copy__(self) -> "PackedLog":
        return PackedLog(self.phases, self._recent)

    def _phase_of(self, index: int) -> int:
        return bisect_right(self.phases, index, key=attrgetter("end"))


def pack_the_past(history: History) -> PackedLog:
    """In place. The last checkpoint is packed too, and also stays as it is, since undo starts from it."""
    log, checkpoints = history.events, history.checkpoints
    if isinstance(log, PackedLog) and len(log.phases) == len(checkpoints):
        return log
    phases = list(log.phases) if isinstance(log, PackedLog) else []
    for checkpoint in checkpoints[len(phases) :]:
        events = log[phases[-1].end if phases else 0 : checkpoint.events]
        text = to_json({"checkpoint": checkpoint_data(checkpoint), "log": list(map(event_data, events))})
        phases.append(PackedPhase(zlib.compress(text), checkpoint.events, len(text)))
    checkpoints[:-1] = map(_checkpoint, phases[:-1])
    history.events = packed = PackedLog(phases, log[phases[-1].end :])
    return packed


def whole_save(outline: dict[str, Any], phases: Iterable[bytes]) -> dict[str, Any]:
    parts = list(map(_unpacked, phases))
    log = [event for part in parts for event in part["log"]]
    return outline | {"checkpoints": [part["checkpoint"] for part in parts], "log": log}


def from_phases(outline: dict[str, Any], stored: Sequence[bytes]) -> History:
    """What passes its checksum is as we wrote it, so only the last checkpoint is validated and made into objects."""
    if outline["version"] != VERSION:
        history = reading.from_data(whole_save(outline, stored))
        pack_the_past(history)
        return history
    phases: list[PackedPhase] = []
    checkpoints = []
    for data in stored:
        part = from_json(text := zlib.decompress(data))
        phases.append(PackedPhase(data, (phases[-1].end if phases else 0) + len(part["log"]), len(text)))
        if part["checkpoint"]["events"] != phases[-1].end:
            raise reading.SaveError(f"checkpoint {len(phases) - 1} does not match the log")
        checkpoints = [part["checkpoint"] | {"events": 0}]
    history = reading.from_data(outline | {"checkpoints": checkpoints, "log": []})
    last = Checkpoint(history.checkpoints[0].snapshot, phases[-1].end)
    history.checkpoints, history.events = [*map(_checkpoint, phases[:-1]), last], PackedLog(phases)
    return history


def _checkpoint(phase: PackedPhase) -> PackedCheckpoint:
    return PackedCheckpoint(partial(_snapshot, phase.data), phase.end)


def _snapshot(data: bytes) -> Snapshot:
    snapshot: Snapshot = adapter(Snapshot).validate_python(_unpacked(data)["checkpoint"]["state"])
    return snapshot


@lru_cache(maxsize=16)
def _events(data: bytes) -> list[Event]:
    kinds: dict[str, type] = {**KINDS}
    return [adapter(kinds[entry["kind"]]).validate_python(entry) for entry in _unpacked(data)["log"]]


def _unpacked(data: bytes) -> Any:
    return from_json(zlib.decompress(data))
