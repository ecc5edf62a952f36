"""A puzzle as far as some answers take it. The same answers always give the same game."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from gettysburg.coach.puzzles.moves import Move, after, outcomes
from gettysburg.coach.puzzles.puzzle import SUCCESSES, Puzzle, Verdict
from gettysburg.coach.puzzles.solver import Solver
from gettysburg.game import Game
from gettysburg.rules import events, machine
from gettysburg.rules.actions import DONE, Action, parse
from gettysburg.rules.attack.declaration import DECLARE
from gettysburg.rules.state import State
from gettysburg.rules.steps import Step

ASKED = {
    "flank": (Step.MARCHES, Step.MARCH_TO),
    "order": (Step.ORDERS, Step.PAY_HOLD, Step.PAY_WITHDRAW),
}
"""The steps that the player answers. An attack is his throughout, and his defence is played for him at its best."""


class OffThePuzzle(ValueError):
    """An answer that the puzzle does not offer at that point."""


@dataclass(frozen=True, eq=False)
class Attempt:
    puzzle: Puzzle
    settled: State
    """The state after the last answer that cannot be undone, with every event since the opening."""
    pending: tuple[Action, ...] = ()
    verdict: Verdict | None = None
    well_declared: bool = False
    """The player's attack was sure to win when he declared it, whatever he then made of it."""

    @cached_property
    def game(self) -> Game:
        state = self.settled.copy()
        state.events = self.settled.events[:]
        game = Game.from_state(state)
        for action in self.pending:
            game.apply(action)
        return game

    @property
    def state(self) -> State:
        return after(self.puzzle, self.settled, Move(self.pending))

    @property
    def solved(self) -> bool:
        return self.verdict in SUCCESSES

    @property
    def offered(self) -> list[str]:
        """All that is legal, but to make no attack where one is asked for."""
        legal = [] if self.verdict else self.game.legal_actions()
        return [str(action) for action in legal if action != DONE or self.game.state.step is not Step.ATTACKS]

    def given(self, answer: str) -> "Attempt":
        action = parse(answer) if answer in self.offered else None
        if not action:
            raise OffThePuzzle(answer)
        puzzle, trial = self.puzzle, self.game.copy()
        trial.apply(action)
        if trial.can_undo and is_asked(puzzle, trial.state):
            return replace(self, pending=(*self.pending, action))
        # The enemy's tokens are turned up by the last action, so only then does it matter what they are.
        solver = Solver(puzzle)
        state = solver.worst(outcomes(puzzle, self.state, Move((action,))))
        well_declared = solver.is_won(state) if action == DECLARE else self.well_declared
        return replace(played_on(solver, state), well_declared=well_declared)


def is_asked(puzzle: Puzzle, state: State) -> bool:
    if machine.to_act(state) is not puzzle.side:
        return False
    later = any(isinstance(event, events.PhaseBegan) for event in state.events)
    return puzzle.kind == "attack" or (state.step in ASKED[puzzle.kind] and not later)


def played_on(solver: Solver, state: State) -> Attempt:
    """Up to the player's next question, or the verdict. Whenever the enemy has a refutation, he plays it."""
    puzzle = solver.puzzle
    while not (verdict := puzzle.verdict(state)) and not is_asked(puzzle, state):
        if not (move := solver.best(state)):
            return Attempt(puzzle, state, verdict=puzzle.unopposed)
        state = solver.worst(outcomes(puzzle, state, move))
    return Attempt(puzzle, state, verdict=verdict)


def attempt(puzzle: Puzzle, answers: Iterable[str] = ()) -> Attempt:
    reached = _opening(puzzle)
    for answer in answers:
        reached = _given(reached, answer)
    return reached


# Each request brings all the answers so far, and should pay only for the last.
@lru_cache(maxsize=64)
def _opening(puzzle: Puzzle) -> Attempt:
    return Attempt(puzzle, puzzle.opening())


_given = lru_cache(maxsize=512)(Attempt.given)
