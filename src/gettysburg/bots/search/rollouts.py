"""Playing on in an imagined game: one attack, one phase, or a plan and the phases after it."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from math import fsum
from typing import NamedTuple

from gettysburg.bots.evaluation.evaluator import Style
from gettysburg.bots.evaluation.timing import is_last_turn
from gettysburg.bots.planning.context import Context
from gettysburg.bots.planning.planner import Planner
from gettysburg.bots.profile import Profile
from gettysburg.bots.search.plans import Follower, Plan, Script, carried
from gettysburg.rules import machine
from gettysburg.rules.actions import Action
from gettysburg.rules.state import Mark, State
from gettysburg.rules.steps import Step
from gettysburg.scenario.sides import Side

WinModel = Callable[[State, Side], float]
"""A side's chance of winning. The search is handed one, and knows nothing of how it works."""

FIGHTING = (
    Step.LEADER, Step.COLUMN, Step.DEFENSIVE_ARTILLERY, Step.ATTACKING_ARTILLERY, Step.AIM, Step.HITS, Step.LOSS,
    Step.COMBAT_ORDER, Step.DEFENDING_LEADER,
)  # fmt: skip


class Rollout(NamedTuple):
    chance: float
    """The mean of the side's chances after each later phase, which steadies a long guess."""
    carried: set[int]
    """The positions that the plan's own attacks carried."""


def rollout(
    game: State, plan: Plan, replies: Sequence[Style], profile: Profile, model: WinModel, rng: random.Random
) -> Rollout:
    """Plays the plan of the side to act, and then one phase in each style of `replies`, all by the rollout policy.

    If that brings it to a turn that decides the game, it plays on to the result.
    """
    side, profile, chances = machine.to_act(game), quick(profile), []
    assert side
    play_phase(game, plan, profile, rng)
    won = carried(game.events)
    for style in replies:
        play_phase(game, Plan(style=style), profile, rng)
        chances.append(model(game, side))
    while not game.outcome and is_last_turn(game):
        play_phase(game, Plan(), profile, rng)
        chances.append(model(game, side))
    return Rollout(fsum(chances) / len(chances), won)


def quick(profile: Profile) -> Profile:
    return replace(profile, budget=profile.search.rollout_policy)


def play_phase(state: State, plan: Plan, profile: Profile, rng: random.Random) -> None:
    """To the next checkpoint, by the plan as far as it is legal."""
    any(_play(state, Script(state, plan), profile, rng))


def fight(state: State, actions: Sequence[Action], profile: Profile, rng: random.Random) -> set[int]:
    """Plays the attacker's `actions`, and the attack to its verdict. Gives the positions that it carries."""
    state.events.clear()
    for _ in _play(state, Script(state, Plan(), begun=actions), quick(profile), rng):
        if state.step not in FIGHTING:
            break
    return carried(state.events)


def _play(state: State, script: Script, profile: Profile, rng: random.Random) -> Iterator[bool]:
    """The side to act follows the script, and a quick planner answers it. After each action: has the phase ended?"""
    side, options = machine.to_act(state), machine.legal_actions(state)
    planner: Planner | None = None
    while options:
        actor = machine.to_act(state)
        if not planner or planner.side is not actor:
            if actor is side:
                planner = Follower(Context(state, profile, rng), script)
            else:
                planner = Planner(Context(state, quick(profile), rng))
        options = machine.play(state, planner.choose(options))
        ended = Mark.CHECKPOINT in state.marks
        if state.marks:
            planner = None
            state.marks.clear()
        yield ended
