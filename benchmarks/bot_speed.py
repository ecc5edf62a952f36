"""The computer's time and memory, on one core: `uv run benchmarks/bot_speed.py`."""

import random
import resource
import sys
import time
from collections import defaultdict
from statistics import mean, median

from review import play_out

from gettysburg import Game, bots
from gettysburg.bots.levels import MODEL
from gettysburg.bots.planning.placement import USUAL
from gettysburg.bots.search.plans import Plan
from gettysburg.bots.search.rollouts import rollout

SEEDS = range(900_000, 900_002)


def phase_times(name: str, seed: int) -> list[float]:
    """The seconds that a bot thinks in each action phase of a game against itself, as the page asks it to."""
    game, phases = Game.new(seed), defaultdict[tuple[int, str], float](float)
    while side := game.to_act:
        view, start = game.view(side), time.process_time()
        actions = bots.think(name, view, game.scenario, seed)
        phases[len(game.history.checkpoints), game.state.phase.side] += time.process_time() - start
        for action in actions:
            game.apply(action)
    return list(phases.values())


def rollouts_a_second(seed: int) -> float:
    """`general`'s, from the start of each phase of one of `colonel`'s games."""
    game, general = play_out(Game.new(seed), ("colonel", "colonel"), seed), bots.LEVELS["general"]
    states, start = list(map(game.history.state_at, game.history.checkpoints[1:-1])), time.process_time()
    for state in states:
        rollout(state, Plan(), [USUAL] * general.search.phases, general, MODEL, random.Random(seed))
    return len(states) / (time.process_time() - start)


def main() -> None:
    phases = [seconds for seed in SEEDS for seconds in phase_times("general", seed)]
    print(f"general, {len(phases)} action phases: median {median(phases):.2f} s (target: at most 1)")
    print(f"general, worst action phase: {max(phases):.2f} s (target: at most 4)")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    print(f"general, peak memory of the process: {peak / 1e6:.0f} MB (target: under 150)")
    print(f"general, rollouts a second: {mean(map(rollouts_a_second, SEEDS)):.0f}")
    games = [sum(phase_times("colonel", seed)) for seed in SEEDS]
    print(f"colonel, a whole game against itself: {mean(games):.1f} s")


if __name__ == "__main__":
    main()
