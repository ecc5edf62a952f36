"""The phases that a report tells, when the player has marked none."""

from collections.abc import Collection
from itertools import groupby

from gettysburg.coach.reports.phases import MOVES, Phase

MOMENTS = 9
"""Beside the nights."""
WEIGHTS = {
    "objective-taken": 5,
    "eliminated": 3,
    "attack-won": 2,
    "objective-not-taken": 2,
    "reduced": 1,
    "attack-declared": 1,
}
FEWEST = 3


def picked(phases: list[Phase], turning_points: Collection[int]) -> list[int]:
    """The turning points, the first clash, each day's hardest fighting, and then the next hardest."""
    played = phases[:-1]
    eventful = sorted(filter(_weight, played), key=_weight, reverse=True)
    first_clash = [phase for phase in played if phase.assaults][:1]
    best_of_day = list({phase.view["clock"]["day"]: phase for phase in reversed(eventful)}.values())
    chosen = dict.fromkeys([*turning_points, *(phase.number for phase in (*first_clash, *best_of_day, *eventful))])
    # A game with little fighting is told by its marches.
    for phase in sorted(played, key=lambda each: -len(each.of_kind(*MOVES))):
        if len(chosen) < FEWEST and phase.of_kind(*MOVES):
            chosen[phase.number] = None
    by_night = groupby(played, key=lambda phase: phase.view["clock"]["night"])
    nights = [next(run).number for night, run in by_night if night]
    return sorted({*list(chosen)[:MOMENTS], *nights})


def _weight(phase: Phase) -> int:
    return sum(WEIGHTS.get(event["kind"], 0) for event in phase.events)
