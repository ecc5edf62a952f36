"""Tunes `bots/weights.toml` by self-play: `uv run --group tools python tools/tune_weights.py`.

The method is SPSA. All weights are nudged at once, at random, one way for one player and the other way for his
opponent. They play a seed from both sides, and the weights move toward the player who did better.
"""

import argparse
import math
import random
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from typing import get_type_hints

from gettysburg import Game, Side, bots
from gettysburg.arena.measures import largest_body
from gettysburg.bots import levels, profile
from gettysburg.bots.chances.armies import strength
from gettysburg.bots.profile import Budget, Profile

FIRST_SEED, PAIRS, BATCH = 100_000, 400, 20
SETTINGS = (
    *[("gettysburg", ())] * 6,
    ("gettysburg", ("historical-reinforcements",)),
    *[("first-day", ())] * 2,
    ("second-day", ()),
)
"""A seed's last digit picks its scenario and options."""
BUDGET = Budget(posts=3, passes=1, horizon=4, breaches=True, attacks=3, marker_moves=7)
"""Between `captain`'s and `colonel`'s."""
NUDGE, RATE = 0.4, 0.006
"""Both are in logarithms of a weight, or log-odds of a share."""

MARGIN = 0.5
"""A win counts 1, and a lead in strength this much for each share of both armies. It steadies the result."""
STYLE = {"no-attack": 0.03, "faced-attack": 0.04, "eliminated": 0.01, "attack-won": -0.01}
"""What a side pays for each unused Attack order, attack on its rear and lost block, so that it plays like a general."""
SCATTER = 0.5
"""And for the share of its blocks outside its largest body."""

CHOSEN = (
    *("line", "on_line", "pairing", "detachment", "together"),
    *("detour", "match", "held_back", "vanguard", "wing", "pressure", "woods"),
    *("rear", "resolve", "elimination", "alone", "eagerness", "urgency", "elusive", "skittish"),
)
"""These set the look of a battle more than its result, and keep the values of profile.py."""

Key = tuple[str, str]
Point = dict[Key, float]


def tunable(start: Profile) -> Iterator[tuple[Key, float, bool]]:
    """Each weight that is not a whole number, and whether it is a share."""
    for table in ("attack", "defence", "markers"):
        weights = getattr(start, table)
        for name, kind in get_type_hints(type(weights), include_extras=True).items():
            if kind in (profile.Weight, profile.Share) and name not in CHOSEN:
                yield (table, name), getattr(weights, name), kind == profile.Share


SHARES = {key for key, _, share in tunable(Profile()) if share}


def point_of(start: Profile) -> Point:
    return {key: math.log(value / (1 - value) if share else value) for key, value, share in tunable(start)}


def profile_at(point: Point) -> Profile:
    tables: dict[str, dict[str, float]] = {}
    for key, x in point.items():
        value = 1 / (1 + math.exp(-x)) if key in SHARES else min(100, math.exp(x))
        tables.setdefault(key[0], {})[key[1]] = float(f"{value:.3g}")
    return replace(levels.overlaid(Profile(), tables), budget=BUDGET)


def reward(game: Game, side: Side) -> float:
    assert game.outcome
    ours, theirs = strength(game.state, side), strength(game.state, side.enemy)
    faults = sum(STYLE.get(event.kind, 0) for event in game.history.events if event.side is side)
    armies = [checkpoint.snapshot.armies[side].blocks for checkpoint in game.history.checkpoints[::4]]
    stacks = [Counter(block.position for block in army if block.place == "map") for army in armies]
    together = sum(largest_body(game.scenario.board, each) for each in stacks) / sum(each.total() for each in stacks)
    return (game.outcome.winner is side) + MARGIN * (ours - theirs) / (ours + theirs) - faults + SCATTER * together


def play(seed: int, profiles: dict[Side, Profile]) -> Game:
    scenario, options = SETTINGS[seed % len(SETTINGS)]
    game = Game.new(seed, scenario=scenario, options=options)
    while side := game.to_act:
        for action in bots.think(profiles[side], game.view(side), game.scenario, seed):
            game.apply(action)
    return game


def trial(point: Point, folder: Path, seed: int) -> tuple[Point, int]:
    """The step that one pair of games suggests, and how many of them the Confederates won."""
    rng = random.Random(seed)
    nudge = {key: rng.choice((-1, 1)) for key in point}
    up, down = (profile_at({key: x + way * NUDGE * nudge[key] for key, x in point.items()}) for way in (1, -1))
    games = {side: play(seed, {side: up, side.enemy: down}) for side in Side}
    for side, game in games.items():
        (folder / f"tuning-{seed}-{side}.json").write_text(game.dumps(), encoding="utf-8")
    lead = sum(reward(game, side) - reward(game, side.enemy) for side, game in games.items())
    wins = sum(bool(game.outcome and game.outcome.winner is Side.CONFEDERATE) for game in games.values())
    return {key: lead * sign for key, sign in nudge.items()}, wins


def write(point: Point, path: Path) -> None:
    tuned, lines = asdict(profile_at(point)), ["# Written by tools/tune_weights.py. profile.py says what each means."]
    for table in dict.fromkeys(table for table, _ in point):
        lines += ["", f"[{table}]", *(f"{name} = {tuned[table][name]}" for of, name in point if of == table)]
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--start", type=Path, help="a profile to go on from, instead of profile.py's defaults")
    parser.add_argument("--out", type=Path, default=levels.WEIGHTS)
    parser.add_argument("--save", type=Path, default=Path("build/games"), help="where the games are kept")
    parser.add_argument("--pairs", type=int, default=PAIRS)
    parser.add_argument("--seed", type=int, default=FIRST_SEED)
    parser.add_argument("--jobs", type=int)
    arguments = parser.parse_args()
    arguments.save.mkdir(parents=True, exist_ok=True)
    point = point_of(bots.read_profile(arguments.start) if arguments.start else Profile())
    with ProcessPoolExecutor(arguments.jobs) as pool:
        for done in range(0, arguments.pairs, BATCH):
            seeds = range(arguments.seed + done, arguments.seed + done + BATCH)
            steps, wins = zip(*pool.map(partial(trial, point, arguments.save), seeds), strict=True)
            rate = RATE * (1 - 0.3 * done / arguments.pairs)
            point = {key: x + rate * math.fsum(step[key] for step in steps) for key, x in point.items()}
            write(point, arguments.out)
            print(f"{done + BATCH} pairs; the Confederates won {sum(wins)} of the last {2 * BATCH} games", flush=True)


if __name__ == "__main__":
    main()
