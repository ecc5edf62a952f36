"""What holds for every bot, in whole games."""

import os
import pickle
import random
import subprocess
import sys

import pytest

from gettysburg import Game, bots
from gettysburg.bots import tricks
from gettysburg.bots.planning.context import Context
from gettysburg.bots.planning.planner import POLICIES, Planner
from gettysburg.rules import machine
from gettysburg.rules.steps import Step
from gettysburg.scenario.loading import load
from gettysburg.text.catalogue import catalogue
from gettysburg.text.languages import LANGUAGES
from tests.bots.playing import played, self_play
from tests.scenario.samples import CROSSING
from tests.support.playing import brawl, random_play
from tests.support.scramble import scrambled


def rough_positions(scenario, seeds, each):
    """A few positions of each step, from games between brawlers: places that the planner would never get into."""
    met = dict.fromkeys(Step, 0)
    for seed in seeds:
        game, rng = Game.new(seed, scenario=scenario), random.Random(seed)
        for _ in random_play(game, rng, pick=brawl):
            step = game.state.step
            if game.to_act and met[step] < each and rng.random() < 1 / (1 + 8 * met[step]):
                met[step] += 1
                yield game


def test_an_unknown_bot_is_named():
    with pytest.raises(
        ValueError, match="unknown bot 'major': choose from random, lieutenant, captain, colonel, general"
    ):
        bots.create("major", load("gettysburg"), 1)


def test_a_bot_refuses_the_view_of_a_side_that_is_not_to_act():
    game = Game.new(1)
    with pytest.raises(ValueError, match="confederate is not to act"):
        bots.think("captain", game.view("confederate"), game.scenario, 1)


def test_the_planner_has_a_policy_for_every_step():
    planner = Planner(Context(Game.new(1).state, bots.LEVELS["captain"], random.Random(1)))
    assert {step for step, policy in POLICIES.items() if callable(policy(planner))} == set(Step) - {Step.OVER}


@pytest.mark.parametrize("name", ["random", "colonel"])
def test_thinking_afresh_at_each_barrier_plays_the_same_game_as_deciding(name):
    decided, game = (
        [str(action) for action in self_play(Game.new(3, scenario="first-day"), name)],
        Game.new(3, scenario="first-day"),
    )
    thought = []
    while side := game.to_act:
        for action in bots.think(name, game.view(side), game.scenario, 5):
            game.apply(action)
            thought.append(action)
        assert not game.can_undo
    assert thought == decided


def test_scrambling_the_enemys_secrets_changes_no_decision():
    def peek(game):
        state = game.state.copy()
        return Planner(Context(state, bots.LEVELS["captain"], random.Random(1))).choose(machine.legal_actions(state))

    game, rng, steps, telling = Game.new(2, scenario="second-day"), random.Random(2), set(), 0
    for _ in self_play(game, "captain"):
        if game.state.step is Step.ATTACKS or (not game.can_undo and (game.state.attack or rng.random() < 0.2)):
            side = game.to_act
            twin = scrambled(game, side, rng)
            telling += peek(twin) != peek(game)
            steps.add(game.state.step)
            true, false = (bots.think("captain", each.view(side), each.scenario, 1) for each in (game, twin))
            assert true == false
    assert telling, "a planner that saw the secrets would have been found out"
    assert {Step.ATTACKS, Step.DEFENSIVE_ARTILLERY, Step.ATTACKING_ARTILLERY} <= steps


@pytest.mark.parametrize("name", ["random", "captain"])
def test_a_bot_that_is_overruled_answers_the_position_that_it_is_given(name):
    game, rng, overruled = Game.new(3, scenario="first-day"), random.Random(3), 0
    bot, fresh = bots.create(name, game.scenario, 5), False
    while side := game.to_act:
        view, legal = game.view(side), game.legal_actions()
        action = bot.decide(view, legal)
        if fresh:
            assert action == bots.create(name, game.scenario, 5).decide(view, legal)
        # A wrong facing often leaves the next question's answers as they would have been.
        others = [
            each for each in legal if each.verb == "to" and each != action and each.numbers[0] == action.numbers[0]
        ]
        fresh = bool(others) and rng.random() < 0.5
        overruled += fresh
        game.apply(others[0] if fresh else action)
    assert overruled > 10


@pytest.mark.parametrize(
    "readings",
    [{"matching_blocks": "nearby", "ridge_cap": "bonus"}, {"bombardment": "pooled", "replacements": "defender"}],
)
def test_it_plays_legally_under_other_readings(readings):
    game = Game.new(1, scenario="second-day", readings=readings, options=["full-obstruction"])
    assert "place" in {action.verb for action in self_play(game, "captain")}


def test_it_plays_a_game_of_the_first_revision():
    game = Game.new(1, scenario=load("first-day", 1))
    assert "objective" in {action.verb for action in self_play(game, "colonel")}


def test_a_seed_gives_the_same_game_whatever_the_hash_order():
    script = (
        "from gettysburg import Game, bots\n"
        "game = Game.new(4, scenario='first-day')\n"
        "while side := game.to_act:\n"
        "    for action in bots.think('colonel', game.view(side), game.scenario, 4):\n"
        "        game.apply(action)\n"
        "print(game.dumps())"
    )
    saves = [
        subprocess.run(
            [sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": order}, capture_output=True, check=True
        ).stdout
        for order in "12"
    ]
    assert saves[0] == saves[1]


@pytest.mark.parametrize("kind", [*bots.NAMES, *tricks.Trickster.__subclasses__()])
def test_a_bot_that_has_moved_can_be_pickled_and_plays_on_the_same(kind):
    game, in_mid_phase = Game.new(1, scenario="little-round-top"), 0
    bot = bots.create(kind, game.scenario, 1) if isinstance(kind, str) else kind(game.scenario, 1)
    twins = []
    for decision in range(16):
        view, legal = game.view(game.to_act), game.legal_actions()
        action = bot.decide(view, legal)
        assert all(twin.decide(view, legal) == action for twin in twins)
        game.apply(action)
        if game.can_undo and decision % 3 == 0:
            twins = [pickle.loads(pickle.dumps(bot))]
            in_mid_phase += 1
    assert in_mid_phase


@pytest.mark.parametrize("side", ["union", "confederate"])
def test_captain_beats_random(side):
    game = Game.new(1)
    players = {
        each: bots.create("captain" if each == side else "random", game.scenario, 1)
        for each in ("union", "confederate")
    }
    list(played(game, **players))
    assert game.outcome.winner == side


@pytest.mark.parametrize(("scenario", "seeds"), [("gettysburg", range(4)), (CROSSING, range(6))])
def test_a_hint_is_a_legal_whole_move_with_a_reason_at_any_step(scenario, seeds):
    reasons = set()
    for game in rough_positions(scenario, seeds, each=3):
        hint, twin = bots.hint(game.view(game.to_act), game.scenario), game.copy()
        for action in hint.actions:
            twin.apply(action)
        assert all(hint.reason in catalogue(lang) for lang in LANGUAGES)
        verbs = [action.split()[0] for action in hint.actions]
        if verbs[0] in ("march", "withdraw", "road", "field"):
            assert verbs[1:] == ["to"] or not twin.can_undo
        else:
            assert verbs[-1] == "declare" if verbs[0] == "column" else len(verbs) == 1
        reasons.add(hint.reason)
    assert len(reasons) > 12
