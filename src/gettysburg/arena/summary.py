"""What a run of games comes to."""

from collections import Counter
from collections.abc import Sequence

from typing_extensions import TypedDict

from gettysburg.arena.measures import Shape, total
from gettysburg.arena.running.one_game import Result
from gettysburg.arena.statistics.rates import Rate, wilson
from gettysburg.scenario.model import Scenario
from gettysburg.scenario.sides import Side


class ForfeitReport(TypedDict):
    seed: int
    side: str
    cause: str


class RunSummary(TypedDict):
    games: int
    wins: dict[str, int]
    win_rates: dict[str, Rate]
    reasons: dict[str, int]
    ended_on_day: dict[str, int]
    attacks: int
    attacks_won: int
    fewest_attacks: int
    forfeits: list[ForfeitReport]
    shape: Shape


def summarise(
    results: Sequence[Result], scenario: Scenario, line: Sequence[str] | None = None, landmark: str | None = None
) -> RunSummary:
    wins = {side.value: sum(result.winner is side for result in results) for side in Side}
    days = sorted({1, 2, 3, *(day.number for day in scenario.days)})
    return {
        "games": len(results),
        "wins": wins,
        "win_rates": {side: wilson(count, len(results)) for side, count in wins.items()},
        "reasons": dict(sorted(Counter(result.reason for result in results).items())),
        "ended_on_day": {str(day): sum(result.day == day for result in results) for day in days},
        "attacks": sum(len(result.attacks) for result in results),
        "attacks_won": sum(result.attacks_won for result in results),
        "fewest_attacks": min(len(result.attacks) for result in results),
        "forfeits": [
            {"seed": result.seed, "side": result.forfeit.side.value, "cause": result.forfeit.cause}
            for result in sorted(results, key=lambda result: result.seed)
            if result.forfeit
        ],
        "shape": total([result.measures for result in results if result.measures], scenario, line, landmark),
    }
