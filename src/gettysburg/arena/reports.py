"""The arena's results as text, and as JSON-ready data."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from typing import Any

from gettysburg.arena import front
from gettysburg.arena.comparison import Comparison
from gettysburg.arena.measures import FORWARD, NEAR_LINE, Shape, Share
from gettysburg.arena.running.pairs import PlayerForfeit
from gettysburg.arena.summary import RunSummary
from gettysburg.arena.tournaments import Tournament
from gettysburg.scenario.sides import Side

PLACES_LISTED = 8


def summary_report(summary: RunSummary, players: Mapping[str, str], seed: int) -> list[str]:
    games, attacks = summary["games"], summary["attacks"]
    lines = [f"Games: {games}, from the seed {seed}"]
    for side, rate in summary["win_rates"].items():
        interval = f"95% interval {rate['low']:.0%} to {rate['high']:.0%}"
        lines.append(f"{side.title()} ({players[side]}) won {summary['wins'][side]}: {rate['rate']:.0%} ({interval})")
    won = f", of which {summary['attacks_won'] / attacks:.0%} won" if attacks else ""
    return [
        *lines,
        "Ended on: " + ", ".join(f"day {day}: {count}" for day, count in summary["ended_on_day"].items()),
        f"Attacks: {attacks / games:.1f} a game{won}, counting each column",
        *shape_report(summary["shape"]),
        *(_forfeit(each["seed"], each["side"], players[each["side"]], each["cause"]) for each in summary["forfeits"]),
    ]


def comparison_report(comparison: Comparison, names: Sequence[str]) -> list[str]:
    first, second = names
    (low, high), (least, most) = comparison.score_interval, comparison.elo_interval
    lost, split, won = comparison.pairs
    union, confederate = (comparison.wins_as[side] for side in Side)
    lines = [
        f"{first} against {second}: {comparison.games} games, from the seed {comparison.seed}",
        f"Score: {comparison.score:.1%} (95% interval {low:.1%} to {high:.1%})",
        f"Elo: {_signed(comparison.elo)} (95% interval {_signed(least)} to {_signed(most)})",
        f"Wins: {union} as Union and {confederate} as Confederate",
        f"Pairs: {won} won, {split} split, {lost} lost",
    ]
    if sprt := comparison.sprt:
        lower, upper = sprt.bounds
        verdict = {
            "H1": f"H1 is accepted: {first}'s lead is more than {sprt.elo0:g} Elo",
            "H0": f"H0 is accepted: {first}'s lead is less than {sprt.elo1:g} Elo",
            None: "The test has not decided",
        }[comparison.verdict]
        lines += [
            f"SPRT of H0 {sprt.elo0:g} against H1 {sprt.elo1:g} Elo: "
            f"LLR {sprt.llr(comparison.pairs):.2f} (bounds {lower:.2f} and {upper:.2f})",
            verdict,
        ]
    return lines + _forfeits(comparison.forfeits, names)


def comparison_data(comparison: Comparison, names: Sequence[str]) -> dict[str, Any]:
    sprt, test = comparison.sprt, None
    if sprt:
        llr, bounds = round(sprt.llr(comparison.pairs), 4), _rounded(sprt.bounds)
        test = {**asdict(sprt), "llr": llr, "bounds": bounds, "verdict": comparison.verdict}
    score, elo = _rounded([comparison.score, comparison.elo])
    return {
        "players": list(names),
        "seed": comparison.seed,
        "games": comparison.games,
        "wins": comparison.wins,
        "wins_as": comparison.wins_as,
        "pairs": comparison.pairs._asdict(),
        "score": score,
        "score_interval": _rounded(comparison.score_interval),
        "elo": elo,
        "elo_interval": _rounded(comparison.elo_interval),
        "sprt": test,
        "forfeits": [asdict(forfeit) for forfeit in comparison.forfeits],
    }


def tournament_data(tournament: Tournament, names: Sequence[str]) -> dict[str, Any]:
    players, standings = range(len(names)), []
    for player, rating in sorted(enumerate(tournament.ratings()), key=lambda each: -each[1].elo):
        met = [tournament.between(player, other) for other in players]
        standings.append(
            {
                "player": player,
                "name": names[player],
                "elo": round(rating.elo, 1),
                "elo_interval": [round(rating.low, 1), round(rating.high, 1)],
                "games": sum(pairs.games for pairs in met),
                "wins": sum(pairs.wins for pairs in met),
                "wins_against": [pairs.wins for pairs in met],
            }
        )
    forfeits = [asdict(forfeit) for forfeit in tournament.forfeits]
    head = {"players": list(names), "seed": tournament.seed, "games": tournament.games}
    return {**head, "standings": standings, "forfeits": forfeits}


def tournament_report(tournament: Tournament, names: Sequence[str]) -> list[str]:
    standings = tournament_data(tournament, names)["standings"]
    rows = [["", "Player", "Elo", "95% interval", "Won", *(f"v {rank}" for rank in range(1, len(names) + 1))]]
    for rank, each in enumerate(standings, start=1):
        interval = " to ".join(map(_signed, each["elo_interval"]))
        against = ["-" if other is each else str(each["wins_against"][other["player"]]) for other in standings]
        won = f"{each['wins']} of {each['games']}"
        rows.append([str(rank), each["name"], _signed(each["elo"]), interval, won, *against])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    table = [
        "  ".join(cell.ljust(widths[at]) if at == 1 else cell.rjust(widths[at]) for at, cell in enumerate(row))
        for row in rows
    ]
    heading = f"{tournament.games} games, from the seed {tournament.seed}"
    return [heading, *table, *_forfeits(tournament.forfeits, names)]


def shape_report(shape: Shape) -> list[str]:
    day = shape["noon_of_day"]
    lines = [
        f"Attacks declared: {shape['attacks_a_game']:.1f} a game",
        f"  by the Confederates: {_share(shape['attacks_by_confederates'])}",
        f"  by one lone block: {_share(shape['attacks_by_lone_block'])}",
        f"  with an artillery hit: {_share(shape['attacks_with_artillery_hit'])}",
    ]
    if shape["line"]:
        line = f"within {NEAR_LINE} m of the line {', '.join(shape['line'])}"
        lines.append(f"  from day {day} on, {line}: {_share(shape['attacks_near_line'])}")
    lines += [
        f"Attack orders paid for and not used: {shape['unused_attack_orders_a_game']:.1f} a game",
        f"  at the cost of half a tray too: {shape['penalised_attack_orders_a_game']:.1f}",
        f"Close combats: {shape['combats_from_rear']['of']}",
        f"  from the defender's rear: {_share(shape['combats_from_rear'])}",
        f"  changed by the attacker's guns: {_share(shape['combats_changed_by_guns'])}",
        f"  up a steep slope: {_share(shape['combats_up_steep_slope'])}",
    ]
    if shape["steep_places"]:
        lines.append(f"    at {_places(shape['steep_places'])}")
    return [
        *lines,
        *(f"Games that reached day {number}: {_share(share)}" for number, share in shape["reached_day"].items()),
        f"Blocks in their army's largest body at noon of day {day}: {_share(shape['in_largest_body'])}",
        f"Blocks eliminated: {_share(shape['blocks_eliminated'])}",
        f"Games that ended with a marker within one area of the rim: {_share(shape['marker_near_rim'])}",
        f"Markers ended at {_places(shape['marker_places'])}",
        *_front_report(shape),
    ]


def _front_report(shape: Shape) -> list[str]:
    """A measure that had nothing to count is left out."""
    beyond = f"{FORWARD} m or more {shape['forward']} of {shape['landmark']}"
    shares = {
        f"Games whose first attack was on day 1, {beyond}": shape["first_attack_forward"],
        f"Games in which an army's centre moved {front.SWING} m in one phase": shape["army_swung"],
        "Phases with the fronts reversed": shape["fronts_reversed"],
        "Phases after day 1 with a broad front": shape["broad_front"],
        "Phases after day 1 with a Union marker left open": shape["marker_left_open"],
        "Confederate captures without a fight": shape["captures_without_a_fight"],
    }
    return [f"{words}: {_share(share)}" for words, share in shares.items() if share["of"]]


def _forfeits(forfeits: Iterable[PlayerForfeit], names: Sequence[str]) -> list[str]:
    return [_forfeit(each.seed, each.side, names[each.player], each.cause) for each in forfeits]


def _forfeit(seed: int, side: str, name: str, cause: str) -> str:
    return f"Seed {seed}: {side.title()} ({name}) forfeits, because {cause}"


def _signed(elo: float) -> str:
    return f"{elo:+z.0f}"


def _rounded(numbers: Iterable[float]) -> list[float | None]:
    """JSON has no infinity."""
    return [round(number, 4) if math.isfinite(number) else None for number in numbers]


def _share(share: Share) -> str:
    return "none to count" if share["rate"] is None else f"{share['rate']:.0%} ({share['count']} of {share['of']})"


def _places(tally: dict[str, int]) -> str:
    listed = [f"{name}: {count}" for name, count in tally.items()][:PLACES_LISTED]
    rest = list(tally.values())[PLACES_LISTED:]
    return "; ".join(listed) + (f"; {len(rest)} more: {sum(rest)}" if rest else "")
