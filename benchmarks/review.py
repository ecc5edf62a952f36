"""The coach's figures: `uv run benchmarks/review.py [time|advice|forecast|blunders|hints]`."""

import random
import sys
import time
from collections import defaultdict
from itertools import count, islice
from math import sqrt
from statistics import fmean, stdev

from balance import FIRST_SEED, share

from gettysburg import Game, Side, bots, coach
from gettysburg.bots.advice.forecasting import ColumnOdds
from gettysburg.bots.advice.outlook import has_later_turn, nearest_objective
from gettysburg.bots.levels import ADVISER, MODEL
from gettysburg.bots.search.plans import Plan, parse_move
from gettysburg.bots.search.rollouts import play_phase, quick
from gettysburg.coach.postgame.reviewing import Draft, TurningPoint
from gettysburg.rules.actions import Verb
from gettysburg.rules.chance import Chance
from gettysburg.scenario.loading import SET_PIECES, SHIPPED

TIMED = 2
GAMES = 24
PAIRS = 6
FORECAST_GAMES = 210
BLUNDERS = 25
"""Of each kind."""
HINTED_GAMES = 32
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
            draft.advance(game)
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
    """Each attack of `colonel`'s is forecast as it is about to be declared, and then made with the forecast's guns."""
    results: list[tuple[float, bool]] = []
    for seed in range(FIRST_SEED, FIRST_SEED + FORECAST_GAMES):
        game, told, guns = Game.new(seed, scenario=SHIPPED[seed % len(SHIPPED)]), list[ColumnOdds](), list[str]()
        while side := game.to_act:
            for action in bots.think("colonel", game.view(side), game.scenario, seed):
                if action == "declare":
                    best = coach.forecast(game.view(side), game.scenario)["best"]
                    told, guns = (
                        [*told, *best["columns"]],
                        [f"place {g['token']} {g['position']}" for g in best["guns"]],
                    )
                elif game.state.step == "attacking-artillery" and guns:
                    game.apply(guns.pop(0))
                    break
                game.apply(action)
        ends = [each for each in game.log("spectator") if each["kind"] in VERDICTS]
        for column in told:
            end = next(each for each in ends if each.get("position", each.get("target")) == column["target"])
            ends.remove(end)
            results.append((column["chance"], end["kind"] == "attack-won"))
    for fifth in range(5):
        if band := [each for each in results if min(4, int(5 * each[0])) == fifth]:
            chances, won = zip(*band, strict=True)
            print(f"columns that were given {fmean(chances):.0%} won {share(sum(won), len(won))}")


def blunder(game: Game, kind: str) -> list[str]:
    """At the start of the marches: the guard that the enemy is nearest to leaves its marker, or a back is turned."""
    state, side, legal = game.state, game.state.phase.side, game.legal_actions()
    board, enemy = state.board, state.lines[side.enemy]
    if kind == "a back turned":
        leaders = [p for p, stack in enemy.stacks.items() if any(block.strength == 2 for block in stack)]
        before = {area for position in leaders for area in board.areas_of[position]}
        turns = [each for each in legal if each.verb is Verb.TURN and state.front(side, each.numbers[0]) in before]
        return list(map(str, turns[:1])) if state.armies[side.enemy].order == "attack" else []
    for objective in state.objectives:
        border = board.border_mask[objective.area]
        guards = [block for block in state.army.blocks if block.place == "map" and border >> block.position & 1]
        near = any(nearest_objective(state, position, [objective.area])[0] <= 2 for position in enemy.stacks)
        if objective.control is side and guards and near:
            trial, actions = game.copy(), []
            for guard in guards:
                if trial.why_not(march := f"march {guard.id}"):
                    return []
                trial.apply(march)
                away = max(
                    trial.legal_actions(), key=lambda to: nearest_objective(state, to.numbers[0], [objective.area])
                )
                if border >> away.numbers[0] & 1:
                    return []
                trial.apply(away)
                actions += [march, str(away)]
            return actions
    return []


def with_blunder(seed: int, kind: str) -> tuple[Game, int, Side] | None:
    """`colonel` plays itself. At the first chance while the game is open, one side blunders and marches no more."""
    game, planted = Game.new(seed, scenario=SHIPPED[seed % len(SHIPPED)]), None
    while side := game.to_act:
        for action in bots.think("colonel", game.view(side), game.scenario, seed):
            state = game.state
            if not planted and state.step == "marches" and has_later_turn(state) and not state.clock.night:
                fresh = all(block.move != "made" for block in state.army.blocks)
                if fresh and (actions := blunder(game, kind)) and 0.3 < MODEL(state, side) < 0.9:
                    planted = (game, len(game.history.checkpoints) - 1, side)
                    for each in actions:
                        game.apply(each)
                    if game.state.step == "marches":
                        game.apply("done")
                    break
            game.apply(action)
    return planted


def blunders() -> None:
    for kind in ("a marker left open", "a back turned"):
        named = blamed = 0
        for game, phase, side in islice(
            filter(None, (with_blunder(seed, kind) for seed in count(FIRST_SEED))), BLUNDERS
        ):
            draft = Draft.of(game)
            while not draft.is_charted:
                draft.advance(game)
            # The other cases cannot name this phase, and have no bearing on those that can.
            draft.cases = [case for case in draft.cases if phase in case.studies]
            while draft.progress < 1:
                draft.advance(game)
            found = [each for each in draft.so_far()["points"] if (each["decision"], each["side"]) == (phase, side)]
            named += bool(found)
            blamed += any(each["judgement"] == "poor-choice" for each in found)
        print(f"{kind}: named in {share(named, BLUNDERS)}, as a poor choice in {share(blamed, BLUNDERS)}", flush=True)


def hints() -> None:
    """Both sides play every move by its hint."""
    judgements = []
    for seed in range(FIRST_SEED, FIRST_SEED + HINTED_GAMES):
        game = Game.new(seed, scenario=SET_PIECES[seed % len(SET_PIECES)])
        while side := game.to_act:
            for action in bots.hint(game.view(side), game.scenario).actions:
                game.apply(action)
        judgements += [point["judgement"] for point in coach.review(game)["points"]]
    print(f"turning points that are called a poor choice: {share(judgements.count('poor-choice'), len(judgements))}")


if __name__ == "__main__":
    parts = {"time": timing, "advice": advice, "forecast": forecasts, "blunders": blunders, "hints": hints}
    for part in sys.argv[1:] or parts:
        parts[part]()
