"""Declaring an attack (8.1, 8.2)."""

from collections.abc import Iterator

from gettysburg.rules import events, tokens
from gettysburg.rules.actions import DONE, Action, Verb, shared
from gettysburg.rules.attack import aftermath
from gettysburg.rules.decision import FilteredDecision, Steps
from gettysburg.rules.queries.attacking import (
    LEADER_STRENGTH,
    bar_to_route,
    column_blocks,
    flank_threats,
    routes,
    second_targets,
)
from gettysburg.rules.refusals import Why
from gettysburg.rules.state import Attack, Block, Column, Mark, State
from gettysburg.rules.steps import Routine, Step
from gettysburg.scenario.bits import ids_of
from gettysburg.scenario.board import Board
from gettysburg.scenario.caching import scenario_cache

DECLARE = Action(Verb.DECLARE)
COLUMNS = 2


def free_blocks(state: State, position: int) -> list[Block]:
    return [b for b in state.army.blocks if b.position == position and b.move == "none" and b.column is None]


def blocks_sent(state: State) -> int:
    return len([block for block in state.army.blocks if block.column is not None])


def column_of(action: Action) -> Column:
    return Column(action.numbers[0], action.numbers[1], action.numbers[2:])


def columns_in_range(state: State) -> Iterator[Action]:
    board, side = state.board, state.phase.side
    enemy = state.lines[side.enemy].held
    for origin in ids_of(state.lines[side].held):
        if near := board.within_two_mask[origin] & enemy:
            yield from _columns_from(board, origin, near)


@scenario_cache(maxsize=1024)
def _columns_from(board: Board, origin: int, enemy: int) -> list[Action]:
    """Each step of a declaration asks again, and so does the check of each column."""
    return [Action(Verb.COLUMN, "", (origin, target, *route)) for target, route in routes(board, origin, enemy)]


def public_bar_to_column(state: State, column: Column) -> Why | None:
    side, others = state.phase.side, state.attack.columns if state.attack else []
    if len(others) == COLUMNS:
        return Why.TWO_COLUMNS
    if not state.holds(side, column.origin):
        return Why.NOT_YOUR_POSITION
    if not state.holds(side.enemy, column.target):
        return Why.NO_TARGET
    if column.target in state.phase.targets:
        return Why.ALREADY_ATTACKED
    if others and not second_targets(state, others[0].target) >> column.target & 1:
        return Why.TARGETS_APART
    near = state.board.within_two_mask[column.origin] & state.lines[side.enemy].held
    action = shared(Verb.COLUMN, "", (column.origin, column.target, *column.route))
    if action not in _columns_from(state.board, column.origin, near):
        return Why.NO_ROUTE
    if why := bar_to_route(state, side.enemy, column.target, column.route):
        return why
    sent = blocks_sent(state) if others else 0
    return Why.TOO_FEW_TOKENS if sent == len(state.army.tray) else None


def bar_to_column(state: State, column: Column) -> Why | None:
    if why := public_bar_to_column(state, column):
        return why
    led = LEADER_STRENGTH in [block.strength for block in free_blocks(state, column.origin)]
    return None if led else Why.NO_LEADER


def bar_to_joining(state: State, block: Block) -> Why | None:
    origin = state.fight.columns[-1].origin
    if block.position != origin:
        return Why.OTHER_POSITION
    return None if block in free_blocks(state, origin) else Why.ALREADY_MOVED


def might_lead(state: State, block: Block) -> bool:
    """As far as the enemy knows."""
    return block.strength == LEADER_STRENGTH if block.face_up else not state.scenario.cavalry.issuperset(block.commands)


def open_column(state: State, column: Column) -> None:
    state.attack = state.attack or Attack()
    state.attack.columns.append(column)
    state.step = Step.LEADER


class Attacks(FilteredDecision):
    verbs = (Verb.COLUMN, Verb.DONE)

    def candidates(self, state: State) -> Iterator[Action]:
        if state.army.tray:
            yield from columns_in_range(state)
        yield DONE

    def bar(self, state: State, action: Action) -> Why | None:
        return None if action == DONE else bar_to_column(state, column_of(action))

    def forced(self, state: State, options: list[Action]) -> bool:
        return options == [DONE] and not any(
            might_lead(state, block)
            for column in map(column_of, columns_in_range(state))
            if not public_bar_to_column(state, column)
            for block in free_blocks(state, column.origin)
        )

    def apply(self, state: State, action: Action) -> None:
        if action == DONE:
            aftermath.end_attacks(state)
        else:
            open_column(state, column_of(action))


class Leader(FilteredDecision):
    verbs = (Verb.LEAD,)

    def candidates(self, state: State) -> list[Action]:
        return [Action(Verb.LEAD, block.id) for block in free_blocks(state, state.fight.columns[-1].origin)]

    def bar(self, state: State, action: Action) -> Why | None:
        block = state.blocks[action.name]
        return bar_to_joining(state, block) or (None if block.strength == LEADER_STRENGTH else Why.WEAK_LEADER)

    def forced(self, state: State, options: list[Action]) -> bool:
        return sum(might_lead(state, block) for block in free_blocks(state, state.fight.columns[-1].origin)) == 1

    def apply(self, state: State, action: Action) -> None:
        block = state.blocks[action.name]
        block.column, block.leader = len(state.fight.columns) - 1, True
        state.step = Step.COLUMN


class FormColumn(FilteredDecision):
    verbs = (Verb.ADD, Verb.COLUMN, Verb.DECLARE)

    def candidates(self, state: State) -> Iterator[Action]:
        yield from (Action(Verb.ADD, block.id) for block in free_blocks(state, state.fight.columns[-1].origin))
        beside = second_targets(state, state.fight.columns[0].target)
        yield from (action for action in columns_in_range(state) if beside >> action.numbers[1] & 1)
        yield DECLARE

    def bar(self, state: State, action: Action) -> Why | None:
        if action == DECLARE:
            return None
        if action.verb is Verb.COLUMN:
            return bar_to_column(state, column_of(action))
        if why := bar_to_joining(state, state.blocks[action.name]):
            return why
        if len(column_blocks(state, len(state.fight.columns) - 1)) == state.ruleset.column:
            return Why.COLUMN_FULL
        return Why.TOO_FEW_TOKENS if blocks_sent(state) == len(state.army.tray) else None

    def forced(self, state: State, options: list[Action]) -> bool:
        # A declaration cannot be undone, so the player always has the last word on it.
        return False

    def apply(self, state: State, action: Action) -> None:
        if action == DECLARE:
            declare(state)
        elif action.verb is Verb.COLUMN:
            open_column(state, column_of(action))
        else:
            state.blocks[action.name].column = len(state.fight.columns) - 1


def declare(state: State) -> None:
    side, attack = state.phase.side, state.fight
    plans: list[events.ColumnPlan] = []
    for index, column in enumerate(attack.columns):
        column.defender_flank_threats, column.attacker_flank_threats = flank_threats(
            state, side, column, attack.columns
        )
        state.phase.targets += (column.target,)
        blocks = column_blocks(state, index)
        for block in blocks:
            block.move = "made"
        plans.append(
            {"origin": column.origin, "target": column.target, "route": list(column.route), "blocks": len(blocks)}
        )
    attack.declared = state.army.was_active = True
    state.marks.add(Mark.BARRIER)
    state.events.append(events.AttackDeclared(side, plans))
    state.step = Step.DEFENSIVE_ARTILLERY


STEPS: Steps = {
    Step.ATTACKS: Attacks(),
    Step.LEADER: Leader(),
    Step.COLUMN: FormColumn(),
    Step.NO_ATTACK: tokens.Return(then=Routine.ARRIVALS),
}
