"""Whether the player is sure of his goal, whatever the enemy holds and does."""

from collections.abc import Iterable
from math import inf

from gettysburg.coach.puzzles.moves import Move, moves, outcomes
from gettysburg.coach.puzzles.puzzle import SUCCESSES, Puzzle
from gettysburg.rules import machine
from gettysburg.rules.state import State


class SearchLimitReached(Exception):
    """The search has used up its limit."""


class Solver:
    def __init__(self, puzzle: Puzzle, limit: float = inf) -> None:
        self.puzzle, self.limit = puzzle, limit
        self.visited = 0

    def is_won(self, state: State) -> bool:
        self.visited += 1
        if self.visited > self.limit:
            raise SearchLimitReached
        if verdict := self.puzzle.verdict(state):
            return verdict in SUCCESSES
        if state.attack and self.puzzle.goal == "cover":
            # The attack on the rear is the failure. It is fought out only to be shown.
            return False
        tried = (self.works(state, move) for move in moves(self.puzzle, state))
        return any(tried) if machine.to_act(state) is self.puzzle.side else all(tried)

    def works(self, state: State, move: Move) -> bool:
        return all(map(self.is_won, outcomes(self.puzzle, state, move)))

    def best(self, state: State) -> Move | None:
        """For the side to act: a move that gets its way or, if there is none, the most forceful."""
        wanted, every = machine.to_act(state) is self.puzzle.side, list(moves(self.puzzle, state))
        if len(every) < 2:
            return next(iter(every), None)
        return next((move for move in every if self.works(state, move) == wanted), every[0])

    def worst(self, states: Iterable[State]) -> State:
        """For the player."""
        *others, last = states
        return next((state for state in others if not self.is_won(state)), last)
