"""Help for one side, given when a game is made. The result is a scenario like any other, so a save keeps it."""

from dataclasses import replace
from enum import StrEnum
from math import ceil

from gettysburg.scenario import limits
from gettysburg.scenario.loading import from_data
from gettysburg.scenario.model import ANY, Arrival, Band, Force, Scenario, Token
from gettysburg.scenario.sides import Side
from gettysburg.scenario.writing import scenario_data

HOURS_SOONER = 2
EXTRA_GUN = Token("any-3", ANY, 3)
TOKENS_FOR_A_GUN = 3
"""One gun is added for so many tokens of the pool."""
ONE_BLOCK_IN = 4
"""Of the enemy's infantry, stays away."""


class Handicap(StrEnum):
    UNION_EARLY = "union-early"
    UNION_GUNS = "union-guns"
    UNION_ODDS = "union-odds"
    CONFEDERATE_EARLY = "confederate-early"
    CONFEDERATE_GUNS = "confederate-guns"
    CONFEDERATE_ODDS = "confederate-odds"

    @property
    def side(self) -> Side:
        """The side that it helps."""
        return Side(self.partition("-")[0])

    @property
    def kind(self) -> str:
        return self.partition("-")[2]

    @property
    def suffix(self) -> str:
        """Ends the scenario's id, so that a view is never taken for one of the plain scenario."""
        return f"-plus-{'usa' if self.side is Side.UNION else 'csa'}-{self.kind}"


def handicapped(scenario: Scenario, handicap: str) -> Scenario:
    """Raises ValueError if there is no such handicap, or it would change nothing in this scenario."""
    if handicap not in (offered := handicaps_for(scenario)):
        known = f"choose from {', '.join(offered)}" if offered else "it can take none"
        raise ValueError(f"the scenario {scenario.id} has no handicap {handicap!r}: {known}")
    chosen = Handicap(handicap)
    id = scenario.id[: limits.ID - len(chosen.suffix)].rstrip("-") + chosen.suffix
    return from_data(scenario_data(replace(scenario, id=id, forces=_forces(scenario, chosen))))


def handicaps_for(scenario: Scenario) -> list[Handicap]:
    """Those that would change it. A scenario takes only one."""
    if split_id(scenario.id)[1]:
        return []
    return [each for each in Handicap if _forces(scenario, each) != scenario.forces]


def split_id(id: str) -> tuple[str, Handicap | None]:
    """The plain scenario's id, and the handicap."""
    return next(((id.removesuffix(each.suffix), each) for each in Handicap if id.endswith(each.suffix)), (id, None))


def _forces(scenario: Scenario, handicap: Handicap) -> dict[Side, Force]:
    side, force = handicap.side, scenario.forces[handicap.side]
    if handicap.kind == "early":
        free = {day.number: day.start for day in scenario.days}
        free.update([scenario.start.next_token(handicap.side)] if scenario.start else [])
        force = replace(force, bands=_sooner_bands(free, force), schedule=_sooner_schedule(free, force))
    elif handicap.kind == "guns":
        force = _with_more_guns(force)
    else:
        side, force = side.enemy, _thinned(scenario.forces[side.enemy])
    return {**scenario.forces, side: force}


def _thinned(force: Force) -> Force:
    """The largest commands give up their last blocks. None gives up its only one, or the Iron Brigade."""
    commands = {command.id: command for command in force.commands}
    absent = {*force.lost, *force.forgone}
    infantry = [unit for each in force.commands for unit in each.units if not (unit.cavalry or unit.id in absent)]
    gone = set()
    for _ in range(ceil(len(infantry) / ONE_BLOCK_IN)):
        able = [c for c in commands.values() if len(c.units) > 1 and c.units[-1] in infantry and not c.units[-1].iron]
        if able:
            command = max(able, key=lambda each: len(each.units))
            commands[command.id] = replace(command, units=command.units[:-1])
            gone.add(command.units[-1].id)
    return replace(
        force,
        commands=tuple(commands.values()),
        placed=tuple(each for each in force.placed if each.unit not in gone),
        free=tuple(each for each in force.free if each not in gone),
        waiting=tuple(each for each in force.waiting if each.unit not in gone),
    )


def _with_more_guns(force: Force) -> Force:
    extra = min(len(force.pool) // TOKENS_FOR_A_GUN, limits.TOKENS - len(force.pool))
    if not extra:
        return force
    # The written form lists the tokens of one name together.
    return replace(force, pool=tuple(sorted((*force.pool, *[EXTRA_GUN] * extra), key=lambda token: token.id)))


def _sooner_bands(first_hours: dict[int, int], force: Force) -> tuple[Band, ...]:
    """No band starts before its day's first hour, or overlaps the one before it."""
    free, bands = dict(first_hours), []
    for band in force.bands:
        start = max(free[band.day], band.start - HOURS_SOONER)
        free[band.day] = max(start + band.count, band.end - HOURS_SOONER)
        bands.append(replace(band, start=start, end=free[band.day]))
    return tuple(bands)


def _sooner_schedule(first_hours: dict[int, int], force: Force) -> tuple[Arrival, ...]:
    free, schedule = dict(first_hours), []
    for line in force.schedule:
        hour = max(free[line.day], line.hour - HOURS_SOONER)
        free[line.day] = hour + 1
        schedule.append(replace(line, hour=hour))
    return tuple(schedule)
