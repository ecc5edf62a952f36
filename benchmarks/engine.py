"""Random play beside python-chess, and a finished game's memory: `uv run --group benchmarks benchmarks/engine.py`."""

import gc
import random
import time
import tracemalloc
from collections.abc import Callable

import chess

from gettysburg import Game

ROUNDS, SECONDS = 5, 2.0


def battle(seed: int) -> tuple[int, Game]:
    game, rng, decisions = Game.new(seed), random.Random(seed), 0
    while actions := game.legal_actions():
        game.apply(rng.choice(actions))
        decisions += 1
    return decisions, game


def chess_game(seed: int) -> tuple[int, chess.Board]:
    """Cut off by a count, since asking `is_game_over` at each move would slow chess and flatter us."""
    board, rng = chess.Board(), random.Random(seed)
    while len(board.move_stack) < 200 and (moves := list(board.legal_moves)):
        board.push(rng.choice(moves))
    return len(board.move_stack), board


def rate(play: Callable[[int], tuple[int, object]], seed: int) -> float:
    decisions, start = 0, time.process_time()
    while (spent := time.process_time() - start) < SECONDS:
        decisions += play(seed := seed + 1)[0]
    return decisions / spent


def memory(seed: int) -> int:
    """Bytes that a finished game holds, beyond the scenario that all games share."""
    tracemalloc.start()
    game = battle(seed)
    gc.collect()
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    del game
    return held


def main() -> None:
    battle(0)
    rounds = [(rate(battle, 1000 * each), rate(chess_game, 1000 * each)) for each in range(ROUNDS)]
    ours, theirs = sorted(rounds, key=lambda pair: pair[0] / pair[1])[ROUNDS // 2]
    print(f"gettysburg {ours:,.0f} decisions a second; python-chess {theirs:,.0f} (the median of {ROUNDS} rounds)")
    print(f"ratio {ours / theirs:.2f} (target: at least 0.5, toward 1)")
    print(f"largest of 5 finished games: {max(map(memory, range(5))) / 1e6:.2f} MB (target: under 5)")


if __name__ == "__main__":
    main()
