"""When and where a side's other commands arrive: at random (5.4), or by the schedule (5.5).

Both ways are always playable, since a file that gives only one has the other worked out from it.
"""

from collections import Counter
from dataclasses import replace
from itertools import cycle, islice

from gettysburg.scenario import limits
from gettysburg.scenario.board import Entry
from gettysburg.scenario.model import Arrival, Band, Day, Force
from gettysburg.scenario.names import NameIndex
from gettysburg.scenario.parsing.nodes import Node

HOURS = 24


def arriving(force: Force) -> list[str]:
    starting = {*force.free, *force.lost, *(each.unit for each in force.placed)}
    return [command.id for command in force.commands if starting.isdisjoint(unit.id for unit in command.units)]


def read_arrivals(
    fields: dict[str, Node], force: Force, entries: list[Entry] | None, days: tuple[Day, ...] | None
) -> Force:
    """`entries` and `days` are None if they have faults of their own, and then nothing is checked against them."""
    entry_names = None
    if entries is not None:
        spellings = ((spelling, entry.id) for entry in entries for spelling in (entry.id, entry.name))
        entry_names = NameIndex("entry of this side", spellings)
    coming = arriving(force) if all(fields[key].sound for key in ("commands", "placed", "free", "lost")) else None
    if coming == []:
        # Nothing is left of the inherited arrivals.
        fields = {key: replace(node, base=None) for key, node in fields.items()}
    queues = _queues(fields["queues"], entry_names)
    bands = _bands(fields["bands"], days)
    schedule = _schedule(fields["schedule"], force, coming, entry_names, days)
    if coming is None:
        return force
    force = replace(force, waves=_waves(fields["waves"], force, coming))
    _check_total(fields["bands"], sum(band.count for band in bands), coming)
    if entries is None:
        return force
    _check_total(fields["queues"], sum(queues.values()), coming)
    late = sorted(set(coming) - {line.command for line in schedule})
    if schedule and late and fields["schedule"].sound:
        fields["schedule"].fault(f"has no line for {', '.join(late)}; schedule = [] works one out from the bands")
    if coming and not entries:
        fields["queues"].fault(f"the board has no entry of this side, for {', '.join(coming)} to arrive by")
    elif coming and not bands and not schedule and fields["bands"].sound and fields["schedule"].sound:
        fields["bands"].fault(f"nothing brings {', '.join(coming)} on: give bands or a schedule, or start them placed")
    if not all(fields[key].sound for key in ("queues", "bands", "schedule")):
        return force
    by_entry = [line.entry for line in schedule] or islice(cycle(entry.id for entry in entries), len(coming))
    queues = queues or dict(sorted(Counter(by_entry).items()))
    bands = bands or [Band(line.day, line.hour, line.hour + 1, 1) for line in schedule]
    schedule = schedule or _spread(coming, queues, bands)
    return replace(force, queues=queues, bands=tuple(bands), schedule=tuple(schedule))


def _check_total(node: Node, total: int, coming: list[str]) -> None:
    if node.sound and total and total != len(coming):
        listed = f" ({', '.join(coming)})" if coming else ""
        node.fault(f"the counts add up to {total}, and must match the {len(coming)} arriving commands{listed}")


def _queues(node: Node, entries: NameIndex[str] | None) -> dict[str, int]:
    queues: Counter[str] = Counter()
    for id, queue in node.by_id(limits.ENTRIES * 2).items():
        count = queue.integer(0, limits.COMMANDS)
        # The queue of an entry that was taken away goes with it.
        if entries and (entries.matches(id) or not queue.inherited) and (entry := queue.key.choice(entries)):
            queues[entry] += count
    return {entry: count for entry, count in sorted(queues.items()) if count}


def _day(node: Node, days: tuple[Day, ...] | None) -> tuple[int, int, int]:
    """A day's number, and the hours at which it starts and ends."""
    number = node.integer(1, limits.DAYS)
    if days and node.sound:
        for day in days:
            if day.number == number:
                return number, day.start, day.end
        node.fault(f"the calendar has no day {number}")
    return number, 0, HOURS


def _bands(node: Node, days: tuple[Day, ...] | None) -> list[Band]:
    bands: list[Band] = []
    for item in node.items(limits.COMMANDS * 2):
        fields = item.fields("day", "start", "end", "count")
        day, dawn, dusk = _day(fields["day"], days)
        start = fields["start"].integer(dawn, dusk - 1)
        band = Band(day, start, fields["end"].integer(start + 1, dusk), fields["count"].integer(0, HOURS))
        if not item.sound:
            continue
        if band.count > band.end - band.start:
            fields["count"].fault(f"at most one command arrives in an hour (5.4), so at most {band.end - start} here")
        for other in bands:
            if other.day == day and other.start < band.end and start < other.end:
                item.fault(f"overlaps the band from {other.start} to {other.end} on day {day}")
        bands.append(band)
    return sorted((band for band in bands if band.count), key=lambda band: (band.day, band.start))


def _commands(force: Force) -> NameIndex[str]:
    spellings = ((spelling, each.id) for each in force.commands for spelling in (each.id, each.name))
    return NameIndex("command of this side", spellings)


def _waves(node: Node, force: Force, coming: list[str]) -> tuple[tuple[str, ...], ...]:
    commands, waves = _commands(force), list[list[str]]()
    for wave in node.items(limits.COMMANDS):
        waves.append([])
        for item in wave.items(limits.COMMANDS, least=1):
            # An inherited command leaves its wave when it no longer arrives.
            if (item.inherited and item.value not in coming) or not (command := item.choice(commands)):
                continue
            if command not in coming:
                item.fault(f"{command} starts in placed, free or lost, so it cannot also arrive")
            elif any(command in each for each in waves):
                item.fault(f"{command} is already in a wave")
            waves[-1].append(command)
    return tuple(tuple(sorted(wave)) for wave in waves if wave)


def _schedule(
    node: Node, force: Force, coming: list[str] | None, entries: NameIndex[str] | None, days: tuple[Day, ...] | None
) -> list[Arrival]:
    commands = _commands(force)
    lines: list[Arrival] = []
    for item in node.items(limits.COMMANDS):
        fields = item.fields("day", "hour", "command", "entry")
        # An inherited line goes when its command no longer arrives.
        if item.inherited and fields["command"].value not in (coming or ()):
            continue
        if item.inherited and entries and not entries.matches(str(fields["entry"].value)):
            node.fault("uses an entry that is gone: give a schedule, or schedule = [] to have one worked out")
            break
        day, dawn, dusk = _day(fields["day"], days)
        hour = fields["hour"].integer(dawn, dusk - 1)
        command = fields["command"].choice(commands)
        entry = fields["entry"].choice(entries) if entries else None
        if command is None or entry is None or not item.sound:
            continue
        if coming is not None and command not in coming:
            fields["command"].fault(f"{command} starts in placed, free or lost, so it cannot also arrive")
        elif any(line.command == command for line in lines):
            fields["command"].fault(f"{command} already has a line")
        elif any((line.day, line.hour) == (day, hour) for line in lines):
            fields["hour"].fault("another command arrives in this hour, and an hour has one arrival token (5.4)")
        lines.append(Arrival(day, hour, command, entry))
    return sorted(lines, key=lambda line: (line.day, line.hour))


def _spread(coming: list[str], queues: dict[str, int], bands: list[Band]) -> list[Arrival]:
    """A schedule that spaces each band's arrivals evenly, and takes the entries in turn."""
    times = [
        (band.day, band.start + index * (band.end - band.start) // band.count)
        for band in bands
        for index in range(band.count)
    ]
    turns = sorted((place, entry) for entry, count in queues.items() for place in range(count))
    return [
        Arrival(day, hour, command, entry)
        for (day, hour), command, (_, entry) in zip(times, coming, turns, strict=True)
    ]
