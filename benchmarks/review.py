"""The review's time, its advice, and the forecast of attacks: `uv run benchmarks/review.py [time|advice|forecast]`."""

import random
import sys
import time
from collections import defaultdict
from itertools import pairwise
from math import sqrt
from statistics import fmean, stdev

from gettysburg import Game, Side, bots, coach
from gettysburg.bots.levels import ADVISER
from gettysburg.bots.search.plans import Plan, parse_move
from gettysburg.bots.search.rollouts import play_phase, quick
from gettysburg.coach.postgame.reviewing import Draft, TurningPoint
from gettysburg.rules.chance import Chance

FIRST_SEED = 900_000
TIMED = 3
GAMES = 24
PAIRS = 6
FORECAST_GAMES = 12
VERDICTS = ("attack-won", "attack-failed", "column-destroyed")
SCENARIOS = ("first-day", "gettysburg", "first-day", "second-day")
PLAYERS = (("lieutenant", "captain"), ("captain", "lieutenant"), ("colonel", "colonel"))


def play_out(game: Game, levels: tuple[str, str], seed: int) -> Game:
    while side := game.to_act:
        for action in bots.think(levels[side is Side.CONFEDERATE], game.view(side), game.scenario, seed):
            game.apply(action)
    return game


def timing() -> None:
    for seed in range(FIRST_SEED, FIRST_SEED + TIMED):
        game, rounds = play_out(Game.new(seed), ("colonel", "colonel"), seed), []
        start = time.process_time()
        draft = Draft.of(game)
        while draft.progress < 1:
            rounds.append(time.process_time())
            draft.advance(game.scenario)
            rounds[-1] = time.process_time() - rounds[-1]
        print(
            f"{len(draft.chances)} phases, {len(draft.cases)} turning points: {time.process_time() - start:.0f} s "
            f"(target: at most 60); the longest job, {max(rounds):.1f} s"
        )


def wins(game: Game, point: TurningPoint, moves: list[list[str]], seed: int) -> bool:
    """From the true position, which the advice never saw. A seed fixes all later draws and arrivals, and the bots."""
    state = game.history.state_at(game.history.checkpoints[point["decision"]])
    state.chance = Chance(f"pair {seed}")
    play_phase(state, Plan(list(map(parse_move, moves)), complete=True), quick(ADVISER), random.Random(seed))
    outcome = play_out(Game.from_state(state), ("captain", "captain"), seed).outcome
    return bool(outcome and outcome.winner == point["side"])


def advice() -> None:
    gains, promised, points = defaultdict[str, list[float]](list), defaultdict[str, list[float]](list), 0
    for index, seed in enumerate(range(FIRST_SEED, FIRST_SEED + GAMES)):
        game = Game.new(seed, scenario=SCENARIOS[index % len(SCENARIOS)])
        for point in coach.review(play_out(game, PLAYERS[index % len(PLAYERS)], seed))["points"]:
            points += 1
            if plan := point["advice"]:
                seeds = range(points * PAIRS, (points + 1) * PAIRS)
                gain = fmean(wins(game, point, plan, each) - wins(game, point, point["made"], each) for each in seeds)
                for group in ("all advice", point["judgement"]):
                    gains[group].append(gain)
                    promised[group].append(point["gain"])
    print(f"{points} turning points of {GAMES} games, {PAIRS} pairs of games from each")
    for group, each in gains.items():
        margin = 1.96 * stdev(each) / sqrt(len(each)) if len(each) > 1 else 1.0
        print(
            f"{group}, {len(each)} points: {100 * fmean(each):+.1f} ± {100 * margin:.1f} wins in 100 "
            f"(the review promised {100 * fmean(promised[group]):+.1f})"
        )


def forecasts() -> None:
    """Each attack is forecast as it is about to be declared, and then made by `colonel`."""
    results: list[tuple[float, bool]] = []
    for seed in range(FIRST_SEED, FIRST_SEED + FORECAST_GAMES):
        game, told = Game.new(seed, scenario=SCENARIOS[seed % len(SCENARIOS)]), []
        while side := game.to_act:
            for action in bots.think("colonel", game.view(side), game.scenario, seed):
                if action == "declare":
                    told += coach.forecast(game.view(side), game.scenario)["best"]["columns"]
                game.apply(action)
        ends = [each for each in game.log("spectator") if each["kind"] in VERDICTS]
        for column in told:
            end = next(each for each in ends if each.get("position", each.get("target")) == column["target"])
            ends.remove(end)
            results.append((column["chance"], end["kind"] == "attack-won"))
    for low, high in pairwise((0, 0.2, 0.5, 0.8, 1.01)):
        if band := [each for each in results if low <= each[0] < high]:
            chance, won = (fmean(each) for each in zip(*band, strict=True))
            print(f"{len(band)} columns that were given {chance:.0%} won {won:.0%}")


if __name__ == "__main__":
    for part in sys.argv[1:] or ("time", "advice", "forecast"):
        {"time": timing, "advice": advice, "forecast": forecasts}[part]()
