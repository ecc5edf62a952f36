"""A move as an order to the player, in words, and as marks on the map."""

from collections.abc import Sequence

from typing_extensions import TypedDict

from gettysburg.bots.search.plans import Halt, Move, halts_of
from gettysburg.rules.actions import Action, Verb
from gettysburg.rules.state import State
from gettysburg.rules.steps import Step
from gettysburg.scenario.sides import Side
from gettysburg.text.wording import Wording

ENDED = (Step.WITHDRAWALS, Step.ATTACKS, Step.DEFENSIVE_ARTILLERY, Step.MARCHES)
"""The steps whose `done` has words of its own."""
FINEST = 5
"""Chances are told to the nearest so many in a hundred: they come from a few dozen guesses."""


class Arrow(TypedDict):
    origin: int
    target: int
    route: list[int]


class Sketch(TypedDict):
    """Where blocks end, and the columns that attack."""

    halts: list[Halt]
    arrows: list[Arrow]


def percent(chance: float) -> int:
    return round(100 * chance / FINEST) * FINEST


def sketch(moves: Sequence[Move], state: State, side: Side) -> Sketch:
    last_halts = {halt["block"]: halt for move in moves for halt in halts_of(move, state, side)}
    columns = [action.numbers for move in moves for action in move if action.verb is Verb.COLUMN]
    arrows: list[Arrow] = [{"origin": origin, "target": target, "route": route} for origin, target, *route in columns]
    return {"halts": list(last_halts.values()), "arrows": arrows}


def as_drawn(marks: Sketch, state: State, side: Side) -> tuple[dict[str, tuple[int, int]], set[tuple[int, int]]]:
    """Where each block stands, and the ends of the attacks."""
    posts = {block.id: (block.position, block.front) for block in state.armies[side].blocks if block.place == "map"}
    posts |= {halt["block"]: (halt["position"], halt["front"]) for halt in marks["halts"]}
    return posts, {(arrow["origin"], arrow["target"]) for arrow in marks["arrows"]}


def essence(move: Move) -> frozenset[Action]:
    """Which tokens only pay for an attack is not worth a word."""
    return frozenset(action for action in move if action.verb is not Verb.COMMIT)


def substance(moves: Sequence[Move], state: State, side: Side) -> object:
    """It is equal for two plans that do the same, whichever block goes where."""
    posts, attacks = as_drawn(sketch(moves, state, side), state, side)
    told = {essence(move) for move in moves if move[0].verb in (Verb.COLUMN, Verb.WORKS, Verb.ORDER)}
    return sorted(posts.values()), attacks, told


def in_words(move: Move, state: State, side: Side, words: Wording) -> str:
    """Such as "March Wadsworth to Cemetery Hill, facing north." `state` is the position before it."""
    first = move[0]
    if first.verb is Verb.COLUMN:
        starts = [index for index, action in enumerate(move) if action.verb is Verb.COLUMN]
        return " ".join(
            _column(move[a:b], state, side, words) for a, b in zip(starts, [*starts[1:], None], strict=True)
        )
    if halts := halts_of(move, state, side):
        return _halt(first.verb, halts, state, words)
    slots: dict[str, object] = {}
    if first.verb in (Verb.PLACE, Verb.COMMIT, Verb.RETURN):
        slots["token"] = words.token(first.name)
    elif first.name in state.blocks:
        slots["block"] = words.block(first.name)
    match first.verb:
        case Verb.ORDER:
            slots["order"] = words.say(f"order.{first.name}")
        case Verb.CHOOSE:
            return words.sentence(f"coach.do.choose.{first.name}")
        case Verb.DONE if state.step in ENDED:
            return words.sentence(f"coach.do.done.{state.step}")
        case Verb.HOURS:
            slots["count"] = first.numbers[0]
        case Verb.OBJECTIVE:
            slots["origin"], slots["area"] = (words.area(area) for area in first.numbers)
        case _ if first.numbers:
            slots |= {"place": words.position(first.numbers[-1]), "at": words.at(first.numbers[-1])}
    return words.sentence(f"coach.do.{first.verb}", **slots)


def _halt(verb: Verb, halts: list[Halt], state: State, words: Wording) -> str:
    position = halts[0]["position"]
    return words.sentence(
        f"coach.go.{'set-up' if state.step is Step.SET_UP else verb}",
        block=words.listed(words.block(halt["block"]) for halt in halts),
        place=words.position(position),
        at=words.at(position),
        front=words.places.facing(position, halts[0]["front"]),
    )


def _column(move: Move, state: State, side: Side, words: Wording) -> str:
    ends = move[0].numbers[:2]
    named = [action.name for action in move if action.verb in (Verb.LEAD, Verb.ADD)]
    # A leader who is the only choice is not asked for.
    if all(action.verb is not Verb.LEAD for action in move):
        others = [block for block in state.stack(side, ends[0]) if block.move == "none" and block.id not in named]
        named[:0] = [block.id for block in sorted(others, key=lambda block: -block.strength)[:1]]
    origin, target = (words.position(end) for end in ends)
    return words.sentence("coach.do.column", blocks=words.listed(map(words.block, named)), origin=origin, target=target)
