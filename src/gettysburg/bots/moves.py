"""Withdrawals, entries and marches: who can go where, and in what order a deployment is carried out."""

from collections.abc import Iterable, Mapping

from gettysburg import referee
from gettysburg.bots.deployment import Mover
from gettysburg.bots.judgement import Post
from gettysburg.rules import machine
from gettysburg.rules.actions import Action, Verb
from gettysburg.rules.destination import Destination
from gettysburg.rules.queries import entering, marching
from gettysburg.rules.queries.fire import threat
from gettysburg.rules.queries.standing import barred, no_halt, no_room
from gettysburg.rules.queries.withdrawing import must_withdraw
from gettysburg.rules.state import Block, State, Way
from gettysburg.rules.steps import Step
from gettysburg.scenario.bits import ids_of, mask_of


def _halts(state: State, block: Block) -> int:
    """Where a march may end, once friends have made room."""
    return ~barred(no_halt(state, block.side)) | state.lines[block.side].full


def march_reach(state: State, block: Block, hurried: bool) -> int:
    """`hurried`: it is among those who get the step of a march token."""
    slower = int(state.phase.march_bonus > 0) - hurried
    reach = 0
    for pace in marching.paces(state, block):
        reach |= marching.spread(state.board, block.position, pace._replace(steps=pace.steps - slower))[-1]
    return reach & _halts(state, block)


def is_tied_down(state: State, block: Block) -> bool:
    """10.4. Of an engaged stack, the first block is the one to stay."""
    stack = state.stack(block.side, block.position)
    last = min(stack, key=lambda each: (each.move != "made", -each.strength, each.id))
    return block is last and state.armies[block.side.enemy].order == "attack" and is_engaged(state, block)


def is_engaged(state: State, block: Block) -> bool:
    return bool(threat(state, block.side).engaged >> block.position & 1)


def marcher(state: State, block: Block, hurried: bool = False) -> Mover:
    reach = 1 << block.position | (0 if is_tied_down(state, block) else march_reach(state, block, hurried))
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


def newcomer(state: State, block: Block, way: Way) -> dict[int, int]:
    """For each position at which a block can enter, where it can then march to (7.3)."""
    entries = entering.entry_reach(state, entering.entry_of(state, block), way) & ~barred(no_room(state, block.side))
    hour = entering.entry_hour(state, block, way)
    if hour is None or state.clock.hours == 1:
        return {position: 1 << position for position in ids_of(entries if hour is not None else 0)}
    entered = block.copy()
    entered.hours_gone, reach = hour + 1, {}
    for entered.position in ids_of(entries):
        reach[entered.position] = 1 << entered.position | march_reach(state, entered, hurried=False)
    return reach


def way_in(state: State, block: Block, to_go: list[int]) -> Way:
    """By road unless that is cut, or so slow that the blocks get on better across the fields (9.2)."""
    entry = entering.entry_of(state, block)
    if entry.id in state.phase.entry_ways:
        return state.phase.entry_ways[entry.id]
    road, field = (
        min((to_go[position] for position in newcomer_ends(state, block, way)), default=None)
        for way in ("road", "field")
    )
    waiting = sum(each.entry == entry.id for each in state.army.blocks)
    delay = referee.BASIC_MARCH * max(0, waiting - (state.clock.hours - block.hours_gone))
    return "road" if road is not None and (field is None or road + delay <= field) else "field"


def newcomer_ends(state: State, block: Block, way: Way) -> list[int]:
    return ids_of(
        entering.entry_reach(state, entering.entry_of(state, block), way) & ~barred(no_room(state, block.side))
    )


def picked(state: State, options: Iterable[Action]) -> Mover:
    """The block that a step asks about, with the places that it offers."""
    posts, fronts = [action.numbers for action in options], state.board.areas_of
    first, second = (mask_of(p for p, front in posts if front == fronts[p][face]) for face in (0, 1))
    costly = threat(state, state.picked.side).adjacent if state.step in (Step.WITHDRAW_TO, Step.RETREAT_TO) else 0
    return Mover(state.picked, (first, second), costly)


def has_room(state: State, block: Block, post: Post) -> bool:
    stack = state.stack(block.side, post.position)
    return len(stack) < state.scenario.numbers.stack and (not stack or stack[0].front == post.front)


def next_march(state: State, posts: Mapping[Block, Post], options: list[Action]) -> Action | None:
    """A march or a turn that brings a block to its post, and keeps no other from reaching its own."""
    astray = [block for block, post in posts.items() if block.move != "made" and post != (block.position, block.front)]
    # A block that leaves may open the enemy's field of fire (2.2), so such blocks go last.
    screening = threat(state, state.phase.side).sighted_through
    for block in sorted(astray, key=lambda block: screening >> block.position & 1):
        post = posts[block]
        if post.position == block.position:
            turn = Action(Verb.TURN, "", (post.position,))
            if turn in options and all(posts.get(each) == post for each in state.stack(block.side, block.position)):
                return turn
        elif (march := Action(Verb.MARCH, block.id)) in options and has_room(state, block, post):
            if marching.march_reach(state, block) >> post.position & 1:
                return march
    return None
