"""Where a block can get to in this phase, in the form that the search for a formation takes."""

from collections.abc import Iterable
from typing import NamedTuple

from gettysburg.rules import machine
from gettysburg.rules.actions import Action
from gettysburg.rules.destination import Destination
from gettysburg.rules.queries import entering, marching
from gettysburg.rules.queries.fire import threat
from gettysburg.rules.queries.halting import barred, no_halt, no_room
from gettysburg.rules.queries.withdrawing import must_withdraw
from gettysburg.rules.state import Block, State, Way
from gettysburg.rules.steps import Step
from gettysburg.scenario.bits import ids_of, mask_of


class Mover(NamedTuple):
    block: Block
    reach: tuple[int, int]
    """The positions on which it can end showing their first face, and their second."""
    costly: int = 0
    """Those on which it would take a reduction."""


def by_march(state: State, block: Block, hurried: bool = False) -> int:
    """Full positions count, as friends may make room. `hurried`: it is one of those that a march token helps."""
    slower = int(state.phase.march_bonus > 0) - hurried
    reach = marching.march_reach(state, block, slower)
    return reach & (~barred(no_halt(state, block.side)) | state.lines[block.side].full) | 1 << block.position


def stays_behind(state: State, block: Block) -> bool:
    """Where one block must stay, it is the strongest."""
    if not marching.pinning(state, block.side) >> block.position & 1:
        return False
    if state.ruleset.pinning != "last-block":
        return True
    return block is min(state.stack(block.side, block.position), key=lambda b: (b.move != "made", -b.strength, b.id))


def marcher(state: State, block: Block, hurried: bool = False) -> Mover:
    reach = 1 << block.position if stays_behind(state, block) else by_march(state, block, hurried)
    return Mover(block, (reach, reach))


def withdrawer(state: State, block: Block) -> Mover:
    """A block that need not withdraw can also stay, or march later in the phase."""
    step = machine.STEPS[Step.WITHDRAW_TO]
    assert isinstance(step, Destination)
    first, second = step.reach(state, block)
    ends, friends = (first | second) & ~barred(no_room(state, block.side)), state.lines[block.side].facing
    free = 0 if must_withdraw(block) else marcher(state, block).reach[0]
    reach = (ends & (first | friends[0]) | free, ends & (second | friends[1]) | free)
    return Mover(block, reach, threat(state, block.side).adjacent & ~free)


def entrances(state: State, block: Block, way: Way) -> list[int]:
    reach = entering.entry_reach(state, entering.entry_of(state, block), way)
    return ids_of(reach & ~barred(no_room(state, block.side)))


def onward(state: State, block: Block, way: Way, entrance: int) -> int:
    """Where a block that enters at a position can end the phase (7.3)."""
    hour = entering.entry_hour(state, block, way)
    assert hour is not None
    entered = block.copy()
    entered.hours_gone, entered.position = hour + 1, entrance
    return by_march(state, entered)


def picked(state: State, options: Iterable[Action]) -> Mover:
    """The block that a step asks about, with the places that it offers."""
    posts, fronts = [action.numbers for action in options], state.board.areas_of
    first, second = (mask_of(p for p, front in posts if front == fronts[p][face]) for face in (0, 1))
    costly = threat(state, state.picked.side).adjacent if state.step in (Step.WITHDRAW_TO, Step.RETREAT_TO) else 0
    return Mover(state.picked, (first, second), costly)
