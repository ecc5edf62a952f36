"""The figures of docs/balance.md: `uv run benchmarks/balance.py [PART ...]`.

A seed gives the same game on any machine, so they can be checked exactly.
"""

import argparse
import os
import sys
from collections.abc import Callable, Sequence
from functools import partial
from math import sqrt
from pathlib import Path
from statistics import mean, stdev

from gettysburg import Side, bots
from gettysburg.arena import Comparison, compare
from gettysburg.arena.measures import total
from gettysburg.arena.reports import comparison_report, shape_report
from gettysburg.arena.running.one_game import GameSpec, Result
from gettysburg.arena.running.workers import results
from gettysburg.arena.statistics.rates import Z_95, wilson
from gettysburg.scenario.loading import load

FIRST_SEED = 1_000_000
"""Tuning and fitting use only seeds below this."""
JOBS = os.cpu_count() or 1
GAMES = {"gettysburg": 600, "first-day": 300, "second-day": 300}
GENERAL_GAMES, HISTORICAL_GAMES, TRICK_GAMES, RIVAL_GAMES = 1200, 300, 1000, 2000
RIVALS = Path(__file__).with_name("profiles")
LADDER = [("lieutenant", "random", 40), ("captain", "lieutenant", 400), ("colonel", "captain", 400)]
TOP = [("general", "colonel", 1000)]
TRICKS = {
    "MorningRush": [Side.CONFEDERATE],
    "FlankRun": [Side.CONFEDERATE],
    "Corner": [Side.UNION],
    "EntryCamper": list(Side),
    "NeverAttack": list(Side),
    "Swapper": list(Side),
    "LateAssault": [Side.CONFEDERATE],
    "Raiders": [Side.CONFEDERATE],
    "Feints": [Side.CONFEDERATE],
    "EntrySeal": [Side.UNION],
}


def play(union: str, confederate: str, games: int, scenario: str = "gettysburg", *options: str) -> list[Result]:
    players, seeds = {Side.UNION: union, Side.CONFEDERATE: confederate}, range(FIRST_SEED, FIRST_SEED + games)
    specs = [GameSpec(seed, dict(players), load(scenario).data, options) for seed in seeds]
    played = sorted(results(specs, JOBS), key=lambda result: result.seed)
    if forfeits := [(result.seed, result.forfeit) for result in played if result.forfeit]:
        raise SystemExit(f"forfeits: {forfeits}")
    return played


def share(count: int, of: int) -> str:
    rate = wilson(count, of)
    return f"{count}/{of} = {rate['rate']:.0%} ({rate['low']:.0%} to {rate['high']:.0%})"


def report_shape(title: str, played: Sequence[Result], scenario: str) -> None:
    wins = sum(result.winner is Side.CONFEDERATE for result in played)
    print(f"\n{title}: the Confederates win {share(wins, len(played))}")
    shape = total([result.measures for result in played if result.measures], load(scenario))
    print(*shape_report(shape), sep="\n", flush=True)


def historical() -> None:
    played = play("colonel", "colonel", HISTORICAL_GAMES, "gettysburg", "historical-reinforcements")
    report_shape("historical reinforcements", played, "gettysburg")


def generals() -> None:
    report_shape("general against itself", play("general", "general", GENERAL_GAMES), "gettysburg")


def report_scenario(scenario: str) -> None:
    report_shape(scenario, play("colonel", "colonel", GAMES[scenario], scenario), scenario)


def tricks() -> None:
    """Each against `colonel`, less what a plain `colonel` did in its place on the same seed."""
    baseline = play("colonel", "colonel", TRICK_GAMES)
    for trick, sides in TRICKS.items():
        for side in sides:
            players = {side: f"{bots.__name__}.tricks:{trick}", side.enemy: "colonel"}
            won = [each.winner is side for each in play(players[Side.UNION], players[Side.CONFEDERATE], TRICK_GAMES)]
            plain = [each.winner is side for each in baseline]
            gains = [ours - theirs for ours, theirs in zip(won, plain, strict=True)]
            margin = Z_95 * stdev(gains) / sqrt(len(gains))
            wins = f"{sum(won)} wins of {len(won)}, plain {sum(plain)}"
            print(f"{trick} as {side}: {wins}; gain {mean(gains):+.0%} ± {margin:.0%}", flush=True)


def rivals() -> None:
    """For each side, a profile whose sole purpose is to beat `general`."""
    for side in Side:
        players = {side: str(RIVALS / f"{side}.toml"), side.enemy: "general"}
        played = play(players[Side.UNION], players[Side.CONFEDERATE], RIVAL_GAMES)
        print(f"the {side} profile wins {share(sum(each.winner is side for each in played), RIVAL_GAMES)}", flush=True)


def show_progress(so_far: Comparison) -> None:
    print(f"{so_far.wins} of {so_far.games}", end="\r", file=sys.stderr, flush=True)


def ladder(rungs: Sequence[tuple[str, str, int]]) -> None:
    for stronger, weaker, games in rungs:
        comparison = compare(stronger, weaker, games=games, seed=FIRST_SEED, jobs=JOBS, progress=show_progress)
        print("", *comparison_report(comparison, (stronger, weaker)), sep="\n", flush=True)


PARTS: dict[str, Callable[[], None]] = {
    **{scenario: partial(report_scenario, scenario) for scenario in GAMES},
    "generals": generals,
    "historical": historical,
    "tricks": tricks,
    "rivals": rivals,
    "ladder": partial(ladder, LADDER),
    "general": partial(ladder, TOP),
    "accepting": partial(ladder, [("support.accepting_bot:AcceptingBot", "colonel", 100)]),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; all if none is given")
    parts = parser.parse_args().parts or list(PARTS)
    if unknown := [part for part in parts if part not in PARTS]:
        parser.error(f"unknown part {unknown[0]!r}")
    for part in parts:
        PARTS[part]()


if __name__ == "__main__":
    main()
