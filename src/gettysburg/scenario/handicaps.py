"""Help for one side, given when a game is made. The result is a scenario like any other, so a save keeps it."""

from dataclasses import replace
from enum import StrEnum

from gettysburg.scenario import limits
from gettysburg.scenario.loading import from_data
from gettysburg.scenario.model import ANY, Arrival, Band, Force, Scenario, Token
from gettysburg.scenario.sides import Side
from gettysburg.scenario.writing import scenario_data

HOURS_SOONER = 2
EXTRA_GUN = Token("any-3", ANY, 3)
TOKENS_FOR_A_GUN = 3
"""One gun is added for so many tokens of the pool."""


class Handicap(StrEnum):
    UNION_EARLY = "union-early"
    UNION_GUNS = "union-guns"
    CONFEDERATE_EARLY = "confederate-early"
    CONFEDERATE_GUNS = "confederate-guns"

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
    forces = {**scenario.forces, chosen.side: _helped(scenario, chosen)}
    return from_data(scenario_data(replace(scenario, id=id, forces=forces)))


def handicaps_for(scenario: Scenario) -> list[Handicap]:
    """Those that would change it. A scenario takes only one."""
    if split_id(scenario.id)[1]:
        return []
    return [each for each in Handicap if _helped(scenario, each) != scenario.forces[each.side]]


def split_id(id: str) -> tuple[str, Handicap | None]:
    """The plain scenario's id, and the handicap."""
    return next(((id.removesuffix(each.suffix), each) for each in Handicap if id.endswith(each.suffix)), (id, None))


def _helped(scenario: Scenario, handicap: Handicap) -> Force:
    force = scenario.forces[handicap.side]
    if handicap.kind == "early":
        free = {day.number: day.start for day in scenario.days}
        free.update([scenario.start.next_token(handicap.side)] if scenario.start else [])
        return replace(force, bands=_sooner_bands(free, force), schedule=_sooner_schedule(free, force))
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
