"""A side's plan for one action phase: read from a log, and carried out in any game that it fits."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from typing_extensions import TypedDict

from gettysburg.bots.evaluation.evaluator import Style
from gettysburg.bots.planning.assaults import Assault
from gettysburg.bots.planning.context import Context
from gettysburg.bots.planning.moves import Posts, best_posts
from gettysburg.bots.planning.placement import USUAL
from gettysburg.bots.planning.planner import Planner
from gettysburg.bots.planning.reach import Mover
from gettysburg.rules import events
from gettysburg.rules.actions import DONE, Action, Verb, parse
from gettysburg.rules.marches import SPEND
from gettysburg.rules.state import State
from gettysburg.rules.steps import Step
from gettysburg.scenario.sides import Side

Move = list[Action]
"""The actions of one whole move, such as a block and where it goes, or an attack with its tokens."""


class Plan(NamedTuple):
    """What a side means to do in a phase. The planner decides whatever the plan leaves open."""

    moves: Sequence[Move] = ()
    """Each is made at the first step that allows it."""
    complete: bool = False
    """The moves are all that the side does, so the blocks that they do not name stay put."""
    attacks: bool = True
    """Whether the planner may make attacks of its own."""
    posts: Posts | None = None
    """Where the marches end."""
    style: Style = USUAL
    """In which the planner chooses those posts, if none are given."""


class Halt(TypedDict):
    block: str
    position: int
    front: int


PICKS: dict[type[events.Event], Verb] = {
    # Set-up picks its blocks by itself, so there the verb only names the block.
    events.Placed: Verb.MARCH,
    events.Withdrew: Verb.WITHDRAW,
    events.EnteredByRoad: Verb.ROAD,
    events.EnteredOffRoad: Verb.FIELD,
    events.Marched: Verb.MARCH,
}
OPENINGS = (
    Step.DURATION, Step.WITHDRAWALS, Step.ATTACKS, Step.REINFORCEMENTS, Step.MARCHES, Step.FIELD_WORKS, Step.ORDERS,
)  # fmt: skip
"""The steps at which a move begins."""


def parse_move(actions: Sequence[str]) -> Move:
    return [action for text in actions if (action := parse(text))]


def halts_of(move: Move, state: State, side: Side) -> list[Halt]:
    """Where a move leaves the blocks that it marches or turns. `state` is the position before it."""
    first, last = move[0], move[-1]
    if first.verb is Verb.TURN:
        (position,) = first.numbers
        stack = state.stack(side, position)
        return [{"block": b.id, "position": position, "front": state.board.across(position, b.front)} for b in stack]
    if last.verb is not Verb.TO:
        return []
    return [{"block": first.name or state.picked.id, "position": last.numbers[0], "front": last.numbers[1]}]


def carried(log: Sequence[events.Event]) -> set[int]:
    return {event.position for event in log if isinstance(event, events.AttackWon)}


def plan_of(log: Sequence[events.Event], side: Side, start: State) -> Plan:
    """What `side` chose in a phase that began at `start`. Blocks that had yet to arrive then are no part of it."""
    unknown = _coming(start)
    moves = (_move(event, log[index + 1 :]) for index, event in enumerate(log) if event.side is side)
    return Plan([move for move in moves if move and move[0].name not in unknown], complete=True)


def _coming(state: State) -> set[str]:
    return {block.id for block in state.blocks.values() if block.place == "coming"}


def _move(event: events.Event, later: Sequence[events.Event]) -> Move:
    match event:
        case events.Move() if type(event) in PICKS:
            return [Action(PICKS[type(event)], event.block), Action(Verb.TO, "", (event.position, event.front))]
        case events.TurnedAbout():
            return [Action(Verb.TURN, "", (event.position,))]
        case events.MarchTokenSpent():
            return [SPEND]
        case events.WorksBuilt():
            return [Action(Verb.WORKS, "", (event.position,))]
        case events.OrderDeclared():
            return [Action(Verb.ORDER, event.order)]
        case events.AttackDeclared():
            return list(_attack(event, [each for each in course_of(later) if each.side is event.side]))
    return []


def course_of(later: Sequence[events.Event]) -> list[events.Event]:
    """Of the events after a declaration, those of that attack."""
    return list(takewhile(lambda each: not isinstance(each, events.AttackDeclared | events.TokensSettled), later))


def _attack(declared: events.AttackDeclared, course: list[events.Event]) -> Iterator[Action]:
    for column in declared.columns:
        yield Action(Verb.COLUMN, "", (column["origin"], column["target"], *column["route"]))
        for rank, block in enumerate(blocks_sent(column, course)):
            yield Action(Verb.ADD if rank else Verb.LEAD, block)
    yield Action(Verb.DECLARE)
    for event in course:
        if isinstance(event, events.ArtilleryCommitted):
            idle = event.position is None
            yield Action(Verb.COMMIT if idle else Verb.PLACE, event.token, () if idle else (event.position or 0,))


def blocks_sent(column: events.ColumnPlan, course: Sequence[events.Event]) -> list[str]:
    """The leader first: he is the first to be hit, and is shown in the close combat if he lives."""
    hit, struck, shown, advanced = False, [], [], []
    for event in course:
        match event:
            case events.ColumnHit():
                hit = event.target == column["target"]
            case events.Reduced() | events.Eliminated() if hit:
                struck.append(event.block)
            case events.Advanced():
                hit = False
                advanced += event.blocks if event.position == column["target"] else []
            case events.LeaderRevealed() if event.position == column["target"] and event.block in advanced:
                shown.append(event.block)
    return list(dict.fromkeys([*struck[:1], *shown, *struck, *advanced]))


class Script:
    """What is left of a plan. It outlives the planners, which last from one barrier to the next."""

    def __init__(self, start: State, plan: Plan, begun: Sequence[Action] = ()) -> None:
        """`begun` is the rest of a move that is under way."""
        self.plan, self.moves, self.begun = plan, list(plan.moves), list(begun)
        self.newcomers = _coming(start)

    def next(self, state: State, options: list[Action]) -> Action | None:
        """The plan's answer to this step, if it has one that is legal."""
        if state.step in OPENINGS:
            self._begin(next((move for move in self.moves if move[0] in options), None))
        elif state.phase.picked and not self.begun:
            # The only block that can move is picked without asking.
            self._begin(next((move for move in self.moves if move[0].name == state.phase.picked), None))
        while self.begun:
            if (action := self.begun.pop(0)) in options:
                return action
        return None

    def _begin(self, move: Move | None) -> None:
        self.begun = list(move or ())
        if move:
            self.moves.remove(move)


class Follower(Planner):
    """It keeps to a plan. Even a complete one leaves it the losses, the retreats, and blocks that have just come."""

    def __init__(self, context: Context, script: Script) -> None:
        super().__init__(context)
        self.script, self.plan = script, script.plan

    def choose(self, options: list[Action]) -> Action:
        if action := self.script.next(self.state, options):
            return action
        if not self.plan.complete or self.state.step not in OPENINGS or DONE not in options:
            return super().choose(options)
        newcomers = [action for action in options if action.name in self.script.newcomers]
        return super().choose([*newcomers, DONE])

    def assault(self, options: list[Action]) -> Assault | None:
        return super().assault(options) if self.plan.attacks else None

    def plan_marches(self, movers: Sequence[Mover]) -> Posts:
        if self.plan.posts is not None:
            return self.plan.posts
        if self.plan.complete:
            movers = [mover for mover in movers if mover.block.id in self.script.newcomers]
        return best_posts(self.context, movers, self.plan.style)
