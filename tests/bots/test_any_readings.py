"""Whole games under random mixes of readings, so that no short cut can assume a default."""

import random

import pytest

from gettysburg import Game, bots
from gettysburg.bots.evaluation.goals import Goals
from gettysburg.bots.evaluation.prospects import Prospects
from gettysburg.bots.planning import reach
from gettysburg.rules import machine
from gettysburg.rules.actions import DONE
from gettysburg.rules.queries import attacking, marching
from gettysburg.rules.state import Column, State
from gettysburg.rules.steps import Step
from gettysburg.scenario.ruleset import READINGS
from tests.bots.playing import self_play
from tests.rules.test_random_games import near_miss
from tests.scenario.samples import CROSSING
from tests.support.invariants import check
from tests.support.playing import brawl, random_play

MIXES = 4
"""As many as the reading with the most values has."""


def mix(number):
    """Each run of `MIXES` numbers has every value of every reading."""
    rng = random.Random(number // MIXES)
    return {
        name: rng.sample(each.values, len(each.values))[number % len(each.values)] for name, each in READINGS.items()
    }


def stand_and_fight(game, rng):
    return DONE if game.state.step is Step.WITHDRAWALS and DONE in game.legal_actions() else brawl(game, rng)


def test_the_mixes_have_every_value():
    assert all({mix(n)[name] for n in range(MIXES)} == set(each.values) for name, each in READINGS.items())


@pytest.mark.parametrize("number", range(2 * MIXES))
def test_the_rules_short_cuts_and_reasons_hold(number):
    game, rng = Game.new(number, scenario=CROSSING, readings=mix(number)), random.Random(number)
    for _ in random_play(game, rng, pick=brawl):
        state, legal = game.state, game.legal_actions()
        check(game)
        assert legal == machine.legal_actions(State(state.scenario, state.snapshot()))
        if state.step is Step.MARCH_TO:
            block = state.picked
            plain, far = (marching.spread(state.board, block.position, each) for each in marching.paces(state, block))
            assert marching.march_reach(state, block) == plain[-1] | far[-1]
            assert set(game.preview(block.side)["routes"]) == {str(action.numbers[0]) for action in legal}
        for action in [near_miss(game, rng) for _ in range(4)] if legal else []:
            assert (machine.why_not(state, action) is None) == (action in legal), (state.step, action)
    assert Game.loads(game.dumps()).outcome == game.outcome


@pytest.mark.parametrize("number", range(2 * MIXES))
def test_the_bots_tables_agree_with_the_rules(number):
    game, met = Game.new(number, scenario="culps-hill", readings=mix(number)), 0
    for _ in random_play(game, random.Random(number), pick=stand_and_fight):
        state = game.state
        if state.step is Step.MARCHES:
            for position, stack in state.lines[state.phase.side].stacks.items():
                if marching.pinned(state, state.phase.side) >> position & 1:
                    assert all(reach.stays_behind(state, block) for block in stack)
        elif state.step is Step.ATTACKS:
            prospects = Prospects(Goals(state, state.phase.side, bots.LEVELS["captain"]))
            for origin, target, *route in [action.numbers for action in game.legal_actions()[:-1]]:
                column, met = Column(origin, target, tuple(route)), met + 1
                assert prospects.in_range >> route[0] & 1
                _, threats = attacking.flank_threats(state, state.phase.side, column, [column])
                assert prospects.opening(target, column.route).way.attacker_flank_threats >= threats
    assert met


@pytest.mark.parametrize(
    ("name", "number"),
    [
        *((name, n) for name in ("lieutenant", "captain", "colonel") for n in range(MIXES)),
        ("general", 5),
        ("general", 6),
    ],
)
def test_every_bot_plays_to_the_end(name, number):
    game = Game.new(number, scenario="little-round-top" if name == "general" else CROSSING, readings=mix(number))
    assert len(list(self_play(game, name))) > 20 and game.outcome
