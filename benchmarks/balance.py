"""The balance of the shipped scenarios, the cheap tricks and the ladder: `uv run benchmarks/balance.py [PART ...]`.

A seed gives the same game on any machine, so the figures of docs/balance.md can be checked exactly.
"""

import argparse
import os
from collections.abc import Callable, Sequence

from gettysburg import Game
from gettysburg.arena.bout import Bout, Result
from gettysburg.arena.running import results
from gettysburg.arena.statistics import wilson
from gettysburg.scenario.loading import load
from gettysburg.scenario.sides import Side

FIRST_SEED = 900_000
"""Tuning used only seeds below this."""
OPEN = 2 / 3
"""A result is open while the weaker army has this share of the stronger's strength."""
BOTH = (Side.UNION, Side.CONFEDERATE)
LADDER = [
    ("captain", "random", 30, 95),
    ("colonel", "captain", 25, 60),
    ("general", "colonel", 50, 60),
    ("general", "captain", 15, 75),
]
"""The stronger bot, the weaker, the pairs of games, and the target."""
TRICKS = {
    "MorningRush": (Side.CONFEDERATE,),
    "FlankRun": (Side.CONFEDERATE,),
    "Corner": (Side.UNION,),
    "EntryCamper": BOTH,
    "NeverAttack": BOTH,
    "Swapper": BOTH,
}
TRICK_GAMES = 40


def play(players: dict[Side, str], games: int, scenario: str = "gettysburg", saves: bool = False) -> list[Result]:
    seeds = range(FIRST_SEED, FIRST_SEED + games)
    played = list(results([Bout(seed, players, load(scenario).data, (), saves) for seed in seeds], os.cpu_count() or 1))
    if forfeits := [(result.seed, result.forfeit) for result in played if result.forfeit]:
        raise SystemExit(f"forfeits: {forfeits}")
    return played


def wins(bot: str, side: Side, opponent: str, games: int) -> int:
    return sum(result.winner is side for result in play({side: bot, side.enemy: opponent}, games))


def report(what: str, count: int, of: int, target: str = "") -> None:
    rate = wilson(count, of)
    figure = f"{count}/{of} = {rate['rate']:.0%} ({rate['low']:.0%} to {rate['high']:.0%})"
    print(f"{what}: {figure}" + (f"; target {target}" if target else ""), flush=True)


def is_open_on_last_day(result: Result) -> bool:
    assert result.save
    game = Game.loads(result.save)
    last = game.scenario.days[-1].number
    for frame in game.replay():
        if frame["view"]["clock"]["day"] == last:
            weaker, stronger = sorted(
                sum(block["face"]["strength"] for block in army["blocks"] if block["face"] and block["place"] == "map")
                for army in frame["view"]["armies"].values()
            )
            return weaker >= OPEN * stronger
    return False


def report_self_play(bot: str, games: int) -> None:
    played = play(dict.fromkeys(Side, bot), games, saves=True)
    still_open = [result for result in played if is_open_on_last_day(result)]
    attacks = sum(len(result.attacks) for result in played)
    report(f"{bot}: Confederate wins", confederate_wins(played), games, "40 to 60%")
    report(f"{bot}: reach 2 July", sum(result.day >= 2 for result in played), games, "75%")
    report(f"{bot}: reach 3 July", sum(result.day == 3 for result in played), games)
    report(f"{bot}: reach 3 July, still open", len(still_open), games, "30%")
    if still_open:
        report(f"{bot}: Confederate wins among those", confederate_wins(still_open), len(still_open))
    print(f"{bot}: attacks a game: {attacks / games:.1f}; target 10")
    report(f"{bot}: games with 10 attacks or more", sum(len(result.attacks) >= 10 for result in played), games)
    report(f"{bot}: attacks that win", sum(result.attacks_won for result in played), attacks, "30 to 70%")


def confederate_wins(played: Sequence[Result]) -> int:
    return sum(result.winner is Side.CONFEDERATE for result in played)


def report_short_games() -> None:
    for scenario in ("first-day", "second-day"):
        played = play(dict.fromkeys(Side, "colonel"), 60, scenario)
        report(f"{scenario}: Confederate wins", confederate_wins(played), len(played), "35 to 65%")
        print(f"{scenario}: attacks a game: {sum(len(result.attacks) for result in played) / len(played):.1f}")


def report_trick(bot: str, sides: Sequence[Side], target: str = "") -> None:
    for side in sides:
        report(f"{bot} as {side}", wins(bot, side, "colonel", TRICK_GAMES), TRICK_GAMES, target)


def report_tricks() -> None:
    for trick, sides in TRICKS.items():
        report_trick(f"gettysburg.bots.tricks:{trick}", sides, "at most 35%")
        report_trick(f"rehearsing:{trick}", sides)
    report_trick("gettysburg.bots.tricks:Trickster", BOTH)


def report_ladder() -> None:
    for stronger, weaker, pairs, target in LADDER:
        union, confederate = (wins(stronger, side, weaker, pairs) for side in BOTH)
        what = f"{stronger} beats {weaker} ({union} as Union, {confederate} as Confederate)"
        report(what, union + confederate, 2 * pairs, f"{target}%")


PARTS: dict[str, Callable[[], None]] = {
    "colonel": lambda: report_self_play("colonel", 200),
    "short": report_short_games,
    "ladder": report_ladder,
    "tricks": report_tricks,
    "general": lambda: report_self_play("general", 50),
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
