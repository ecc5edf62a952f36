"""Who is winning, as a chance. The weights come from a logistic regression on the results of self-play games."""

from collections.abc import Callable
from math import fsum

from gettysburg.bots.aims import hours_to_decision
from gettysburg.bots.ground import ground_of
from gettysburg.rules.state import Block, Objective, State
from gettysburg.scenario.sides import Side

EVEN = 1.0
STRENGTH = 10.0
LEAD = 2.6
"""Controlling enough objectives, or too few, as the deciding dusk comes."""
GRIP = (0.6, 3.4)
"""The weight of blocks round the objective that tips the game: at any time, and more as that dusk comes."""
GRIP_ON_EASIER = 1.1
GRIP_ON_HARDER = 1.1
TOKENS = {Side.CONFEDERATE: 0.08, Side.UNION: -0.17}
CONTROL = 0.4
"""What control adds to the grip on an objective, in ranking them."""


def confederate_odds(state: State) -> float:
    needed = state.scenario.victory.objectives
    confederate, union = strength(state, Side.CONFEDERATE), strength(state, Side.UNION)
    ahead, late, grips = confederates_ahead(state), lateness(state), list(ranked_grips(state).values())
    return fsum(
        (
            EVEN,
            STRENGTH * (confederate - union) / (confederate + union + 4),
            LEAD * late * (1 if ahead else -1),
            (GRIP[0] + GRIP[1] * late) * grips[needed - 1],
            GRIP_ON_EASIER * fsum(grips[: needed - 1][-1:]),
            GRIP_ON_HARDER * fsum(grips[needed:][:1]),
            *(each * len(state.armies[side].tray) for side, each in TOKENS.items()),
        )
    )


def chances(state: State, side: Side, reading: Callable[[State], float] = confederate_odds) -> float:
    if state.outcome:
        return float(state.outcome.winner is side)
    odds = reading(state) * (1 if side is Side.CONFEDERATE else -1)
    # A logistic curve would need `exp`, whose last bit differs between machines.
    return 0.5 + odds / (4 + 2 * abs(odds))


def confederates_ahead(state: State) -> bool:
    return sum(each.control is Side.CONFEDERATE for each in state.objectives) >= state.scenario.victory.objectives


def lateness(state: State) -> float:
    """It grows to 1 as the deciding dusk comes."""
    return 4 / (4 + hours_to_decision(state, confederates_ahead(state)))


def ranked_grips(state: State) -> dict[Objective, float]:
    """The objectives that the Confederates are surest of come first."""
    grips = [(each, _grip(state, each)) for each in state.objectives]
    grips.sort(key=lambda each: -each[1] - (CONTROL if each[0].control is Side.CONFEDERATE else -CONTROL))
    return dict(grips)


def worth(state: State, block: Block) -> float:
    if block.command in state.scenario.cavalry:
        return 0.4
    return 0.05 + 0.3 * block.strength if block.reduced else 1.0


def strength(state: State, side: Side) -> float:
    army = state.armies[side]
    return fsum(worth(state, b) for b in army.blocks if b.place in ("map", "waiting", "coming")) - army.to_forgo


def _grip(state: State, objective: Objective) -> float:
    """From −1, if only Union blocks are near, to 1."""
    ground, between = ground_of(state.board), state.board.borders_between[objective.area]
    near = dict.fromkeys(Side, 0.0)
    for side in Side:
        stacks = state.lines[side].stacks
        away = {position: ground.at(position, between) for position in stacks}
        near[side] = fsum(worth(state, b) * 4 / (4 + away[p] * away[p]) for p in stacks for b in stacks[p])
    return (near[Side.CONFEDERATE] - near[Side.UNION]) / (near[Side.CONFEDERATE] + near[Side.UNION] + 1)
