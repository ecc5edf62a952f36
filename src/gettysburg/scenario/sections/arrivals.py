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
from gettysburg.scenario.sections.moment import HOURS
from gettysburg.scenario.sections.start import PLACES


def arriving(force: Force) -> list[str]:
    starting = {*force.free, *force.lost, *force.forgone, *(each.unit for each in force.placed)}
    starting |= {each.unit for each in force.waiting}
    return [command.id for command in force.commands if starting.isdisjoint(unit.id for unit in command.units)]


def entry_names(entries: list[Entry] | None) -> NameIndex[str] | None:
    spellings = ((spelling, entry.id) for entry in entries or () for spelling in (entry.id, entry.name))
    return None if entries is None else NameIndex("entry of this side", spellings)


def read_arrivals(
    fields: dict[str, Node],
    force: Force,
    entries: list[Entry] | None,
    days: tuple[Day, ...] | None,
    since: tuple[int, int] | None,
) -> Force:
    """`entries` and `days` are None if they have faults of their own, and then nothing is checked against them.

    `since` is the first day and hour at which a position's commands can arrive. Its file may give the arrivals of the
    whole battle, of which only what is still to come is kept.
    """
    coming = arriving(force) if all(fields[key].sound for key in ("commands", *PLACES)) else None
    if coming == []:
        # Nothing is left of the inherited arrivals.
        fields = {key: replace(node, base=None) for key, node in fields.items()}
    commands = _Commands(force, coming, underway=bool(since))
    queues, queued = _queues(fields["queues"], entry_names(entries), commands)
    bands = _bands(fields["bands"], days)
    schedule = _schedule(fields["schedule"], commands, entry_names(entries), days)
    if coming is None:
        return force
    force = replace(force, waves=_waves(fields["waves"], commands))
    if since and days:
        bands = _bands_left(bands, len(coming), since)
        schedule = _schedule_left(fields["schedule"], schedule, since, days)
        if sum(queues.values()) > len(coming):
            queues, queued = {}, {}
    _check_total(fields["bands"], sum(band.count for band in bands), coming)
    if entries is None:
        return force
    _check_total(fields["queues"], sum(queues.values()), coming)
    late = sorted(set(coming) - {line.command for line in schedule})
    if schedule and late and fields["schedule"].sound:
        cause = f"has no line for {', '.join(late)}; schedule = [] works one out from the bands"
        fields["schedule"].fault(cause, "not-scheduled", commands=late)
    if coming and not entries:
        cause = f"the board has no entry of this side, for {', '.join(coming)} to arrive by"
        fields["queues"].fault(cause, "no-entry-for", commands=coming)
    elif coming and not bands and not schedule and fields["bands"].sound and fields["schedule"].sound:
        cause = f"nothing brings {', '.join(coming)} on: give bands or a schedule, or start them placed"
        fields["bands"].fault(cause, "never-arrive", commands=coming)
    if not all(fields[key].sound for key in ("queues", "bands", "schedule")):
        return force
    by_entry = [line.entry for line in schedule] or islice(cycle(entry.id for entry in entries), len(coming))
    queues = queues or dict(sorted(Counter(by_entry).items()))
    bands = bands or [Band(line.day, line.hour, line.hour + 1, 1) for line in schedule]
    schedule = schedule or _spread(coming, queues, queued, bands)
    return replace(force, queues=queues, queued=queued, bands=tuple(bands), schedule=tuple(schedule))


class _Commands:
    """Reads the name of a command that is to arrive. `coming` is None if a fault leaves those unknown."""

    def __init__(self, force: Force, coming: list[str] | None, *, underway: bool) -> None:
        spellings = ((spelling, each.id) for each in force.commands for spelling in (each.id, each.name))
        self.names, self.coming, self.underway = NameIndex("command of this side", spellings), coming, underway

    def is_gone(self, node: Node) -> bool:
        """Whether to pass over what is said of a command, since it no longer arrives."""
        if node.inherited:
            return node.value not in (self.coming or ())
        named = self.names.matches(node.value) if self.underway and isinstance(node.value, str) else []
        return len(named) == 1 and named[0] not in (self.coming or ())

    def read(self, node: Node) -> str | None:
        command = None if self.is_gone(node) else node.choice(self.names)
        if command and self.coming is not None and command not in self.coming:
            cause = f"{command} starts in placed, free or lost, so it cannot also arrive"
            node.fault(cause, "starts-and-arrives", command=command)
            return None
        return command


def _check_total(node: Node, total: int, coming: list[str]) -> None:
    if node.sound and total and total != len(coming):
        listed = f" ({', '.join(coming)})" if coming else ""
        cause = f"the counts add up to {total}, and must match the {len(coming)} arriving commands{listed}"
        node.fault(cause, "arrival-total", total=total, arriving=len(coming))


def _queues(
    node: Node, entries: NameIndex[str] | None, commands: _Commands
) -> tuple[dict[str, int], dict[str, tuple[str, ...]]]:
    """The size of each queue, and the commands of those that list them."""
    queues: Counter[str] = Counter()
    queued: dict[str, tuple[str, ...]] = {}
    seen: list[str] = []
    for id, queue in node.by_id(limits.ENTRIES * 2).items():
        listed = isinstance(queue.value, list)
        count, earlier = 0 if listed else queue.integer(0, limits.COMMANDS), len(seen)
        for item in queue.items(limits.COMMANDS) if listed else ():
            if (command := commands.read(item)) in seen:
                item.fault(f"{command} is already in a queue", "arrives-twice", command=command)
            elif command:
                seen.append(command)
        # The queue of an entry that was taken away goes with it.
        if entries and (entries.matches(id) or not queue.inherited) and (entry := queue.key.choice(entries)):
            queues[entry] += count + len(seen) - earlier
            if seen[earlier:]:
                queued[entry] = (*queued.get(entry, ()), *seen[earlier:])
    return {entry: count for entry, count in sorted(queues.items()) if count}, dict(sorted(queued.items()))


def _day(node: Node, days: tuple[Day, ...] | None) -> tuple[int, int, int]:
    """A day's number, and the hours at which it starts and ends."""
    number = node.integer(1, limits.DAYS)
    if days and node.sound:
        for day in days:
            if day.number == number:
                return number, day.start, day.end
        node.fault(f"the calendar has no day {number}", "no-such-day", day=number)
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
            cause = f"at most one command arrives in an hour (5.4), so at most {band.end - start} here"
            fields["count"].fault(cause, "band-too-full", most=band.end - start)
        for other in bands:
            if other.day == day and other.start < band.end and start < other.end:
                item.fault(
                    f"overlaps the band from {other.start} to {other.end} on day {day}", "bands-overlap", day=day
                )
        bands.append(band)
    return sorted((band for band in bands if band.count), key=lambda band: (band.day, band.start))


def _bands_left(bands: list[Band], count: int, since: tuple[int, int]) -> list[Band]:
    """The last `count` arrival tokens, in the hours that are left. None, if any is overdue."""
    used, left = max(0, sum(band.count for band in bands) - count), []
    for band in bands:
        tokens, used = band.count - used, max(0, used - band.count)
        if tokens > 0:
            day, start = max((band.day, band.start), since)
            if day != band.day or band.end - start < tokens:
                return []
            left.append(Band(day, start, band.end, tokens))
    return left


def _schedule_left(node: Node, lines: list[Arrival], since: tuple[int, int], days: tuple[Day, ...]) -> list[Arrival]:
    """A command that is overdue comes in the first free hour."""
    hours = ((day.number, hour) for day in days for hour in range(day.start, day.end))
    left = []
    for line in lines:
        if time := next((each for each in hours if each >= max(since, (line.day, line.hour))), None):
            left.append(replace(line, day=time[0], hour=time[1]))
    if late := [line.command for line in lines[len(left) :]]:
        cause = f"no hour is left for {', '.join(late)} to arrive in: start them placed, waiting or lost"
        node.fault(cause, "too-late", commands=late)
    return left


def _waves(node: Node, commands: _Commands) -> tuple[tuple[str, ...], ...]:
    waves = list[list[str]]()
    for wave in node.items(limits.COMMANDS):
        waves.append([])
        for item in wave.items(limits.COMMANDS, least=1):
            if command := commands.read(item):
                if any(command in each for each in waves):
                    item.fault(f"{command} is already in a wave", "arrives-twice", command=command)
                waves[-1].append(command)
    return tuple(tuple(sorted(wave)) for wave in waves if wave)


def _schedule(
    node: Node, commands: _Commands, entries: NameIndex[str] | None, days: tuple[Day, ...] | None
) -> list[Arrival]:
    lines: list[Arrival] = []
    for item in node.items(limits.COMMANDS):
        fields = item.fields("day", "hour", "command", "entry")
        if commands.is_gone(fields["command"]):
            continue
        if item.inherited and entries and not entries.matches(str(fields["entry"].value)):
            node.fault("uses an entry that is gone: give a schedule, or schedule = [] to have one worked out")
            break
        day, dawn, dusk = _day(fields["day"], days)
        hour = fields["hour"].integer(dawn, dusk - 1)
        command = commands.read(fields["command"])
        entry = fields["entry"].choice(entries) if entries else None
        if command is None or entry is None or not item.sound:
            continue
        if any(line.command == command for line in lines):
            fields["command"].fault(f"{command} already has a line", "arrives-twice", command=command)
        elif any((line.day, line.hour) == (day, hour) for line in lines):
            cause = "another command arrives in this hour, and an hour has one arrival token (5.4)"
            fields["hour"].fault(cause, "hour-taken", command=command)
        lines.append(Arrival(day, hour, command, entry))
    return sorted(lines, key=lambda line: (line.day, line.hour))


def _spread(
    coming: list[str], queues: dict[str, int], queued: dict[str, tuple[str, ...]], bands: list[Band]
) -> list[Arrival]:
    """A schedule that spaces each band's arrivals evenly, and takes the entries in turn."""
    times = [
        (band.day, band.start + index * (band.end - band.start) // band.count)
        for band in bands
        for index in range(band.count)
    ]
    turns = sorted((place, entry) for entry, count in queues.items() for place in range(count))
    listed = {(place, entry): command for entry, queue in queued.items() for place, command in enumerate(queue)}
    others = iter(command for command in coming if command not in listed.values())
    return [
        Arrival(day, hour, listed.get(turn) or next(others), turn[1])
        for (day, hour), turn in zip(times, turns, strict=True)
    ]
