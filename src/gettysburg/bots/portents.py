"""A closer reading of who is winning than `fortunes` gives. `tools/fit_portents.py` fits its weights."""

import json
from collections.abc import Iterator
from functools import cache
from math import fsum
from pathlib import Path

from gettysburg.bots import fortunes, tray
from gettysburg.bots.aims import hours_to_decision, phases_lacking
from gettysburg.bots.ground import OUT_OF_REACH, ground_of
from gettysburg.rules.queries.attacking import LEADER_STRENGTH
from gettysburg.rules.queries.fire import fields_of_fire, threat
from gettysburg.rules.state import State
from gettysburg.rules.steps import Step
from gettysburg.scenario.sides import Order, Side

WEIGHTS = Path(__file__).with_suffix(".json")

Portents = Iterator[tuple[str, float]]
"""Each is scaled to about 1, so that the fit restrains all weights alike."""


@cache
def _weights() -> dict[str, list[float]]:
    weights: dict[str, list[float]] = json.loads(WEIGHTS.read_bytes())
    return weights


def confederate_odds(state: State) -> float:
    weights, now = _weights(), seasons(state)
    return fsum(size * w * s for name, size in portents(state) for w, s in zip(weights[name], now, strict=True))


def seasons(state: State) -> tuple[float, float, float]:
    """A portent has three weights: at any time, as the deciding dusk comes, and by who is ahead."""
    return 1.0, fortunes.lateness(state), 1.0 if fortunes.confederates_ahead(state) else -1.0


def portents(state: State) -> Portents:
    ahead, sides = fortunes.confederates_ahead(state), (Side.CONFEDERATE, Side.UNION)
    yield "even", 1
    yield "ahead", 1 if ahead else -1
    yield "phases lacking", phases_lacking(state) if ahead else 0
    yield "hours", hours_to_decision(state, ahead) / 40
    yield "strength", _lead(*(fortunes.strength(state, side) for side in sides))
    yield "leaders", _lead(*(_leaders(state, side) for side in sides))
    yield "blocks", sum(block.place == "map" for block in state.blocks.values()) / 30
    yield "first player", state.clock.next_first is Side.CONFEDERATE
    yield "next phase", _next_to_move(state) is Side.CONFEDERATE
    for side in sides:
        yield from ((f"{side} {name}", size) for name, size in _army(state, side))
    yield from _objectives(state)


def _lead(confederate: float, union: float) -> float:
    return (confederate - union) / (confederate + union + 4)


def _leaders(state: State, side: Side) -> int:
    blocks = state.armies[side].blocks
    return sum(block.strength == LEADER_STRENGTH and block.place in ("map", "waiting", "coming") for block in blocks)


def _next_to_move(state: State) -> Side:
    """Of a state just after an order is declared."""
    side, clock = state.phase.side, state.clock
    if state.step in (Step.PAY_HOLD, Step.PAY_WITHDRAW):
        return side.enemy if side is clock.first else clock.next_first
    return clock.next_first if state.step in (Step.DURATION, Step.OBJECTIVES) else side


def _army(state: State, side: Side) -> Portents:
    army, board, danger, stacks = state.armies[side], state.board, threat(state, side), state.lines[side].stacks
    posts = [(position, stack[0].front) for position, stack in stacks.items()]
    yield "tray", len(army.tray) / 8
    yield "battery", tray.battery(state, side) / 3
    yield "tokens left", (len(army.pool) + len(army.returned) + len(army.tray) + len(army.used)) / 30
    yield "attack", army.order is Order.ATTACK
    yield "withdraw", army.order is Order.WITHDRAW
    yield "turned", sum(len(stacks[p]) for p, front in posts if danger.bordered >> board.across(p, front) & 1) / 3
    yield "ridges", sum(board.face(p, front).ridge > 0 for p, front in posts if danger.engaged >> p & 1) / 3
    yield "field works", sum((works.position, works.front) in posts for works in state.works) / 3


def _objectives(state: State) -> Portents:
    """The one that tips the game, and those next easier and next harder for the Confederates."""
    board, ranked, tips = state.board, list(fortunes.ranked_grips(state).items()), state.scenario.victory.objectives - 1
    tipping = ranked[tips][0].area
    for name, rank in (("easier", tips - 1), ("tipping", tips), ("harder", tips + 1)):
        if 0 <= rank < len(ranked):
            objective, grip = ranked[rank]
            between = board.borders_between[objective.area]
            yield f"{name} grip", grip
            yield f"{name} taken", objective.control is Side.CONFEDERATE
            if rank != tips:
                yield f"{name} apart", between[tipping] / 6
            for side in Side:
                entries = [between[entry.area] for entry in board.entries.values() if entry.side is side]
                yield f"{name} from {side} entries", min(entries, default=0) / 8
    for side in Side:
        yield from ((f"{side} {name}", size) for name, size in _presence(state, side, tipping))


def _presence(state: State, side: Side, area: int) -> Portents:
    board, stacks = state.board, state.lines[side].stacks
    away = {position: ground_of(board).at(position, board.borders_between[area]) for position in stacks}
    guards = sum((fire | board.areas_mask[p]) >> area & 1 for p, fire in fields_of_fire(state, side).items())
    yield "nearest", 1 / (1 + min(away.values(), default=OUT_OF_REACH))
    yield "close", fsum(fortunes.worth(state, b) / (1 + away[p] * away[p]) for p in stacks for b in stacks[p]) / 4
    yield "guards", guards / (guards + 1)
