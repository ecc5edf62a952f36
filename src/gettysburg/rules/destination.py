"""The step that every move shares: where the picked block ends, and which way it faces (1.4)."""

from abc import abstractmethod
from itertools import compress

from gettysburg import referee
from gettysburg.rules.actions import Action, Verb
from gettysburg.rules.decision import Decision
from gettysburg.rules.queries.halting import Bars, barred, first_bar, no_room
from gettysburg.rules.refusals import Why
from gettysburg.rules.state import Block, State
from gettysburg.rules.steps import Step
from gettysburg.scenario.board import Board
from gettysburg.scenario.caching import scenario_cache

BITS = bytes.maketrans(b"01", b"\0\1")


def pick(state: State, block: Block, step: Step) -> None:
    state.phase.picked, state.step = block.id, step


def has_moved(state: State, block: Block, hours_gone: int) -> None:
    """After a withdrawal or an entry, a block may still march in a turn of several hours (7.3)."""
    block.move = "may-march" if referee.may_march_after_moving(state.clock.hours) else "made"
    block.hours_gone = hours_gone


@scenario_cache(maxsize=8)
def _every_end(board: Board) -> list[list[Action]]:
    """A long march has hundreds of ends, so their actions are made once for a board."""
    return [[Action(Verb.TO, "", (p, fronts[face])) for p, fronts in enumerate(board.areas_of)] for face in (0, 1)]


class Destination(Decision):
    verbs = (Verb.TO,)

    @abstractmethod
    def reach(self, state: State, block: Block) -> tuple[int, int]:
        """The positions that the block can get to showing their first face, and showing their second."""

    @abstractmethod
    def why_out_of_reach(self, state: State, block: Block, position: int) -> Why: ...

    @abstractmethod
    def arrive(self, state: State, block: Block, position: int, front: int) -> None: ...

    def bars(self, state: State, block: Block) -> Bars:
        return no_room(state, block.side)

    def closed(self, state: State, block: Block) -> int:
        """The positions of `bars`."""
        return barred(self.bars(state, block))

    def routes(self, state: State, block: Block) -> dict[int, list[int]]:
        """By destination, the positions on the way, to be shown to the player."""
        return {}

    def options(self, state: State) -> list[Action]:
        block = state.picked
        first, second = self.reach(state, block)
        closed = self.closed(state, block)
        ends = (first | second | closed) ^ closed
        # A block that joins friends faces as they do.
        first_friends, second_friends = state.lines[block.side].facing
        first, second = ends & (first | first_friends), ends & (second | second_friends)
        faces = (first ^ first & second_friends, second ^ second & first_friends)
        # Ends lie close together, so the ids below the lowest are passed over.
        low, high = (ends ^ ends - 1).bit_length() - 1, ends.bit_length()
        options: list[Action] = []
        for actions, positions in zip(_every_end(state.board), faces):  # noqa: B905
            options += compress(actions[low:high], bin(positions >> low).encode()[:1:-1].translate(BITS))
        return options

    def bar(self, state: State, action: Action) -> Why | None:
        block, (position, front) = state.picked, action.numbers
        fronts = state.board.areas_of[position]
        if front not in fronts:
            return Why.NOT_A_FRONT
        if why := first_bar(self.bars(state, block), position):
            return why
        reach = self.reach(state, block)
        if not (reach[0] | reach[1]) >> position & 1:
            return self.why_out_of_reach(state, block, position)
        if state.stack(block.side, position):
            return None if front == state.front(block.side, position) else Why.FACING_OF_FRIENDS
        return None if reach[fronts.index(front)] >> position & 1 else Why.FACING_OF_WITHDRAWAL

    def forced(self, state: State, options: list[Action]) -> bool:
        # Picking a block is only a look at where it could go, so it must never move the block.
        return False

    def apply(self, state: State, action: Action) -> None:
        block, state.phase.picked = state.picked, None
        self.arrive(state, block, *action.numbers)
