"""Seeded random games. `tests/soak.py` plays many more."""

import random

import pytest

from gettysburg import Action, Game
from gettysburg.rules import machine
from gettysburg.rules.actions import SHAPES, Verb
from gettysburg.rules.queries import marching
from gettysburg.rules.state import State
from gettysburg.rules.steps import Routine, Step
from tests.support.invariants import checked_game
from tests.support.playing import brawl, random_play


@pytest.mark.parametrize("seed", range(8))
def test_invariants_hold_after_every_action_and_the_game_ends(seed):
    assert "game-ended" in checked_game(seed)


@pytest.mark.parametrize("seed", range(2))
def test_the_short_cuts_of_marching_give_what_the_long_way_does(seed):
    game, rng = Game.new(seed), random.Random(seed)
    for _ in random_play(game, rng, pick=brawl if seed else None):
        state = game.state
        if state.step is Step.MARCHES:
            assert game.legal_actions() == machine.legal_actions(State(state.scenario, state.snapshot()))
        elif state.step is Step.MARCH_TO:
            block = state.picked
            plain, qualified = (
                marching.spread(state.board, block.position, pace) for pace in marching.paces(state, block)
            )
            assert marching.march_reach(state, block) == plain[-1] | qualified[-1]


def test_every_step_and_routine_has_its_code():
    assert set(machine.STEPS) == set(Step) - {Step.OVER}
    assert set(machine.ROUTINES) == set(Routine)


def near_miss(game, rng):
    """A well-formed action that is close to a legal one."""
    scenario, legal = game.scenario, rng.choice(game.legal_actions())
    verb = rng.choice([legal.verb, *machine.pending(game.state).verbs, rng.choice(list(Verb))])
    named, counts = SHAPES[verb]
    name = rng.choice([legal.name or "hold", rng.choice([*scenario.units, *scenario.tokens, "attack", "forgo"])])
    numbers = [*legal.numbers, 1, 1, 1, 1][: rng.choice(counts)]
    if numbers and rng.random() < 0.8:
        index = rng.randrange(len(numbers))
        numbers[index] = rng.choice([rng.randrange(500), abs(numbers[index] + rng.randint(-30, 30))])
    if verb is Verb.TO and numbers[0] < len(scenario.board.positions):
        numbers[1] = rng.choice(scenario.board.areas_of[numbers[0]])
    return Action(verb, name if named else "", tuple(numbers))


@pytest.mark.parametrize("seed", range(2))
def test_an_action_has_a_reason_against_it_exactly_when_it_is_not_offered(seed):
    game, rng, reasons = Game.new(seed), random.Random(seed), set()
    for _ in random_play(game, rng, pick=brawl):
        for action in [near_miss(game, rng) for _ in range(8)] if game.to_act else []:
            why = machine.why_not(game.state, action)
            assert (why is None) == (action in game.legal_actions()), (game.state.step, action, why)
            reasons.add(why)
    assert len(reasons) > 25
