"""The figures of docs/short-games.md: `uv run benchmarks/short_games.py [--jobs N] [SCENARIO ...]`.

It writes them to the file from which the page shows them. A seed gives the same game on any machine.
"""

import argparse
import gzip
import json
from collections import Counter

from balance import FIRST_SEED, JOBS, share
from balance import GAMES as BATTLE_GAMES

from gettysburg import Side
from gettysburg.arena.running.one_game import GameSpec, Result
from gettysburg.arena.running.workers import results
from gettysburg.arena.statistics.rates import wilson
from gettysburg.rules.actions import Verb
from gettysburg.scenario import measured
from gettysburg.scenario.handicaps import handicapped, handicaps_for
from gettysburg.scenario.loading import SET_PIECES, load
from gettysburg.scenario.model import Scenario

GAMES = {**dict.fromkeys(SET_PIECES, 300), **BATTLE_GAMES}
"""Of the plain scenario."""
HANDICAP_GAMES = 200


def tally(wins: int, games: int) -> measured.SelfPlay:
    rate = wilson(wins, games)
    low, high = round(100 * rate["low"]), round(100 * rate["high"])
    return {"games": games, "confederate_wins": wins, "low": low, "high": high}


def self_play(scenario: Scenario, games: int, jobs: int) -> measured.SelfPlay:
    counted, seeds = scenario.id in SET_PIECES, range(FIRST_SEED, FIRST_SEED + games)
    specs = [GameSpec(seed, dict.fromkeys(Side, "colonel"), scenario.data, keep_trajectory=counted) for seed in seeds]
    played = list(results(specs, jobs))
    if forfeits := [(result.seed, result.forfeit) for result in played if result.forfeit]:
        raise SystemExit(f"forfeits: {forfeits}")
    wins = sum(result.winner is Side.CONFEDERATE for result in played)
    figures = tally(wins, games)
    if counted:
        total = sum(map(decisions, played), Counter[str]())
        figures["decisions"] = {side: round(total[side] / games) for side in Side}
    return figures


def decisions(result: Result) -> Counter[str]:
    rows = map(json.loads, gzip.decompress(result.trajectory or b"").splitlines())
    return Counter(row["side"] for row in rows if row["action"].split()[0] != Verb.TO)


def record(id: str, figures: measured.SelfPlay) -> None:
    known = json.loads(measured.FILE.read_bytes()) | {id: figures}
    lines = ",\n".join(f"  {json.dumps(each)}: {json.dumps(known[each])}" for each in sorted(known))
    measured.FILE.write_text(f"{{\n{lines}\n}}\n", encoding="utf-8")
    lengths = [
        f"; {side}: {count} decisions, {measured.minutes(count)} minutes"
        for side, count in figures.get("decisions", {}).items()
    ]
    wins = share(figures["confederate_wins"], figures["games"])
    print(f"{id}: the Confederates win {wins}{''.join(lengths)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ids", nargs="*", metavar="SCENARIO", help=f"any of {', '.join(GAMES)}; all if none is given")
    parser.add_argument("--jobs", type=int, default=JOBS)
    parser.add_argument("--only", choices=["plain", "handicaps"])
    asked = parser.parse_args()
    if unknown := [id for id in asked.ids if id not in GAMES]:
        parser.error(f"unknown scenario {unknown[0]!r}")
    for id in asked.ids or GAMES:
        scenario = load(id)
        if asked.only != "handicaps":
            record(id, self_play(scenario, GAMES[id], asked.jobs))
        for handicap in handicaps_for(scenario) if asked.only != "plain" else []:
            variant = handicapped(scenario, handicap)
            record(variant.id, self_play(variant, HANDICAP_GAMES, asked.jobs))


if __name__ == "__main__":
    main()
