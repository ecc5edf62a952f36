"""What can happen to a block (rule 3): it moves, is revealed, is reduced, or leaves the game."""

from collections import Counter

from gettysburg.rules import events
from gettysburg.rules.state import NOWHERE, Block, Mark, Place, Stance, State
from gettysburg.scenario.sides import Side

FULL_INFANTRY, FULL_CAVALRY = 2, 1


def lift(state: State, block: Block) -> None:
    if block.place == "map":
        state.lines[block.side].stacks[block.position].remove(block)
        state.reindex(block.side, block.position)


def put(state: State, block: Block, position: int, front: int, stance: Stance = "standing") -> None:
    lift(state, block)
    block.position, block.front = position, front
    block.place, block.stance, block.entry = "map", stance, None
    state.lines[block.side].stacks.setdefault(position, []).append(block)
    state.reindex(block.side, position)


def move(state: State, block: Block, position: int, front: int, event: type[events.Move]) -> None:
    """Any move but an attack's. It turns the block face down again (3.4)."""
    origin = block.position if block.place == "map" else None
    put(state, block, position, front)
    block.face_up = False
    state.events.append(event(block.side, block.id, list(block.commands), block.reduced, origin, position, front))


def set_stance(state: State, side: Side, position: int, stance: Stance) -> None:
    for block in state.stack(side, position):
        block.stance = stance
    state.reindex(side, position)


def turn_about(state: State, side: Side, position: int) -> int:
    """Turn a position's blocks, and give their new front."""
    stack = state.lines[side].stacks[position]
    front = state.board.across(position, stack[0].front)
    for block in stack:
        block.front = front
    state.turned(side, position)
    return front


def reveal(state: State, block: Block) -> None:
    block.face_up = True
    block.commands = (block.command,)
    _rule_out(state, block.side)
    state.marks.add(Mark.BARRIER)


def reduce(state: State, block: Block) -> None:
    """3.3"""
    if block.reduced or block.command in state.scenario.cavalry:
        eliminate(state, block)
        return
    strengths = state.scenario.reduced_strengths([block.command])
    block.strength = strengths[state.chance.below(len(strengths))]
    block.reduced, block.iron, block.face_up = True, False, False
    show_arm(state, block)
    state.marks.add(Mark.BARRIER)
    state.events.append(events.Reduced(block.side, block.position, block.id, block.strength))


def eliminate(state: State, block: Block) -> None:
    state.events.append(events.Eliminated(block.side, block.position, block.id, block.face, block.reduced))
    take_away(state, block, "eliminated")


def take_away(state: State, block: Block, place: Place) -> None:
    """A block leaves the game, and is shown (3.4)."""
    lift(state, block)
    block.place, block.position, block.front, block.entry = place, NOWHERE, NOWHERE, None
    block.stance, block.move, block.hours_gone, block.column, block.leader = "standing", "none", 0, None, False
    reveal(state, block)
    state.marks.add(Mark.CASUALTY)


def show_arm(state: State, block: Block) -> None:
    """The block did what only cavalry can do, or only infantry, and the enemy will remember it."""
    cavalry = state.scenario.cavalry
    block.commands = tuple(each for each in block.commands if (each in cavalry) == (block.command in cavalry))


def shuffle_stacks(state: State) -> None:
    """Between phases, blocks that stand together and look alike can no longer be told apart."""
    for line in state.lines.values():
        for stack in line.stacks.values():
            if len(stack) > 1 and len({block.commands for block in stack}) > 1:
                known = [_commands_like(block, stack) for block in stack]
                for block, commands in zip(stack, known, strict=True):
                    block.commands = commands


def _commands_like(block: Block, stack: list[Block]) -> tuple[str, ...]:
    if block.face_up:
        return block.commands
    alike = [
        each for each in stack if not each.face_up and (each.reduced, each.stance) == (block.reduced, block.stance)
    ]
    return tuple(sorted({command for each in alike for command in each.commands}))


def _rule_out(state: State, side: Side) -> None:
    """No other block can belong to a command whose blocks are all accounted for."""
    blocks = state.armies[side].blocks
    if doubtful := [block for block in blocks if len(block.commands) > 1]:
        known = Counter(block.command for block in blocks if len(block.commands) == 1)
        for block in doubtful:
            block.commands = tuple(
                each for each in block.commands if known[each] < len(state.scenario.commands[each].units)
            )
