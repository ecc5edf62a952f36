"""What holds for every bot, in whole games."""

import os
import random
import subprocess
import sys

import pytest

from gettysburg import Game, bots
from gettysburg.bots import tricks
from gettysburg.bots.planner import Planner
from gettysburg.bots.situation import Situation
from gettysburg.rules.steps import Step
from gettysburg.scenario.loading import load
from gettysburg.text.catalogue import LANGUAGES, catalogue
from tests.scenario.samples import CROSSING
from tests.support.playing import brawl, random_play
from tests.support.scramble import scrambled


def played(game, **players):
    """Play to the end, yielding before each action is applied."""
    while side := game.to_act:
        action = players[side].decide(game.view(side), game.legal_actions())
        yield action
        game.apply(action)


def self_play(game, name):
    return played(game, **{side: bots.create(name, game.scenario, 5) for side in ("union", "confederate")})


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
    with pytest.raises(ValueError, match="unknown bot 'major': choose from random, captain, colonel, general"):
        bots.create("major", load("gettysburg"), 1)


def test_a_bot_refuses_the_view_of_a_side_that_is_not_to_act():
    game = Game.new(1)
    with pytest.raises(ValueError, match="confederate is not to act"):
        bots.think("captain", game.view("confederate"), game.scenario, 1)


def test_the_planner_has_a_policy_for_every_step():
    game = Game.new(1)
    planner = Planner(Situation(game.view("union"), game.state, bots.LEVELS["captain"], random.Random(1)))
    assert set(planner.policies) == set(Step) - {Step.OVER}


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
    game, rng, steps, changed = Game.new(2, scenario="second-day"), random.Random(2), set(), 0
    for _ in self_play(game, "captain"):
        if not game.can_undo and (game.state.attack or rng.random() < 0.3):
            side = game.to_act
            twin = scrambled(game, side, rng)
            changed += twin.view(side.enemy) != game.view(side.enemy)
            steps.add(game.state.step)
            true, false = (bots.think("colonel", each.view(side), each.scenario, 1) for each in (game, twin))
            assert true == false
    assert changed > 20
    assert {Step.ATTACKS, Step.DEFENSIVE_ARTILLERY, Step.ATTACKING_ARTILLERY} <= steps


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


@pytest.mark.parametrize("side", ["union", "confederate"])
def test_captain_beats_random(side):
    game = Game.new(1)
    players = {
        each: bots.create("captain" if each == side else "random", game.scenario, 1)
        for each in ("union", "confederate")
    }
    list(played(game, **players))
    assert game.outcome.winner == side


@pytest.mark.parametrize("trick", tricks.Trickster.__subclasses__())
def test_each_trick_plays_both_sides_of_another_board(trick):
    game = Game.new(1, scenario=CROSSING)
    actions = list(played(game, union=trick(game.scenario, 1), confederate=trick(game.scenario, 2)))
    assert game.outcome
    if trick is tricks.NeverAttack:
        assert "order attack" not in map(str, actions)
    if trick is tricks.Swapper:
        assert "order withdraw" in map(str, actions)


@pytest.mark.parametrize(("scenario", "seeds"), [("gettysburg", range(4)), (CROSSING, range(6))])
def test_a_hint_is_a_legal_whole_move_with_a_reason_at_any_step(scenario, seeds):
    reasons = set()
    for game in rough_positions(scenario, seeds, each=3):
        hint, twin = bots.hint(game.view(game.to_act), game.scenario), game.copy()
        for action in hint.actions:
            twin.apply(action)
        assert all(hint.reason in catalogue(lang) for lang in LANGUAGES)
        assert not twin.can_undo or twin.state.step not in (Step.MARCH_TO, Step.WITHDRAW_TO, Step.LEADER, Step.COLUMN)
        reasons.add(hint.reason)
    assert len(reasons) > 12


def test_no_objective_is_moved_toward_an_enemy_entry():
    board = load("first-day").board
    entries = [entry.area for entry in board.entries.values() if entry.side == "confederate"]
    depth = [min(between[area] for area in entries) for between in board.borders_between]
    games = [Game.new(seed, scenario="first-day") for seed in range(3)]
    moves = [action.numbers for game in games for action in self_play(game, "captain") if action.verb == "objective"]
    assert moves
    assert all(depth[area] >= depth[origin] for origin, area in moves)
