"""Hints. For a longer run than the tests': `uv run --group test python -m tests.coach.test_hints 40`."""

import gzip
import json
import re
import sys
from itertools import cycle
from pathlib import Path

import pytest

from gettysburg import Game, bots, coach
from gettysburg.application.shortcuts.runner import ShortcutRunner
from gettysburg.bots.advice import forecasting, threats
from gettysburg.bots.search import planner
from gettysburg.bots.search.analysis import RankedPlan
from gettysburg.coach.analysis_board import AnalysisGame
from gettysburg.rules import events
from gettysburg.rules.steps import Step
from gettysburg.text.wording import Wording
from tests.coach.games import one_of_each_step
from tests.support.battle import Battle

SET_PIECES = ("bufords-stand", "little-round-top")


@pytest.fixture(autouse=True)
def few_guesses(monkeypatch):
    monkeypatch.setattr(forecasting, "GUESSES", 1)
    monkeypatch.setattr(threats, "GUESSES", 1)


def hint_for(game, lang="en"):
    return coach.hint(game.view(game.to_act), game.scenario, lang)


def follow_hint(game, runner, lang):
    """As **Do it** does, checking the hint against what it then does to the game."""
    hint, side, before, words = hint_for(game, lang), game.to_act, game.copy(), Wording(game.scenario, lang)
    series, sentence = {"kind": "series", "actions": hint["actions"]}, hint["sentence"]
    barrier = runner.carry_out(game, series)

    plain = before.copy()
    for action in hint["actions"]:
        plain.apply(action)
    assert game.view(side) == plain.view(side), "it is legal, and is all that is played"

    log = game.history.events[len(before.history.events) :]
    halts = [
        {"block": block, "position": event.position, "front": event.front}
        for event in log
        if isinstance(event, events.Move | events.TurnedAbout)
        for block in ([event.block] if isinstance(event, events.Move) else ids(before, side, event.position))
    ]
    columns = [column for event in log if isinstance(event, events.AttackDeclared) for column in event.columns]
    arrows = [{key: column[key] for key in ("origin", "target", "route")} for column in columns]
    assert hint["sketch"]["halts"] == halts
    assert hint["sketch"]["arrows"] == arrows or hint["actions"] == ["declare"]
    for halt in halts:
        assert says(sentence, game.scenario.units[halt["block"]].name)
        assert says(sentence, words.position(halt["position"])) or says(sentence, words.at(halt["position"]))
        assert says(sentence, words.places.facing(halt["position"], halt["front"]))
    if hint["sketch"]["arrows"]:
        forming = before.copy()
        for action in hint["actions"][:-1]:
            forming.apply(action)
        assert all(
            says(sentence, game.scenario.units[b.id].name) for b in forming.state.army.blocks if b.column is not None
        )
        assert all(says(sentence, words.position(arrow[end])) for arrow in arrows for end in ("origin", "target"))

    if not barrier:
        runner.undo(game)
        assert game.view(side) == before.view(side), "one Undo takes it back"
        runner.carry_out(game, series)
    return hint


def ids(game, side, position):
    return [block.id for block in game.state.stack(side, position)]


def says(sentence, name):
    """Italian joins a name's article to the word before it, so the first word is left out."""
    return name.replace("’", " ").replace("'", " ").split(" ", 1)[-1] in sentence.replace("’", " ").replace("'", " ")


def play_by_hints(seed):
    game, runner = Game.new(seed, scenario=SET_PIECES[seed % 2]), ShortcutRunner()
    hints = []
    while game.to_act:
        hints.append(follow_hint(game, runner, ("en", "it")[len(hints) % 2]))
    return hints


@pytest.mark.parametrize("seed", range(len(SET_PIECES)))
def test_a_whole_game_can_be_played_by_hints_that_do_what_they_say(seed):
    verbs = {action.split()[0] for hint in play_by_hints(seed) for action in hint["actions"]}
    assert {"march", "to", "order"} <= verbs


def test_a_hint_does_what_it_says_at_every_step_of_a_battle():
    games = one_of_each_step()
    assert {"set-up", "attacks", "attacking-artillery", "marches", "orders"} <= {game.state.step for game in games}
    for game, lang in zip(games, cycle(("en", "it"))):
        follow_hint(game, ShortcutRunner(), lang)


def test_a_hint_names_the_block_the_place_and_the_gain():
    battle = Battle({"heth-1": "e6>e5", "hancock-1": "b1>b2"}, objectives=("e3",))
    assert hint_for(battle.game)["sentence"] == (
        "March Heth I to the north side of e3, facing south. "
        "No enemy guards the objective at e3, so a block on its border takes it."
    )


@pytest.mark.parametrize("first", ["union", "confederate"])
def test_no_hint_in_the_last_turn_speaks_of_a_later_one(first):
    blocks = {"heth-1": "e7>e6", "hood-1": "c7>c6", "sykes-1": "e3>e4", "sykes-2": "g2>g3"}
    game = Battle(blocks, side=first, first=first, objectives=["e3"], day=3, hour=19, confederate=["any-2"]).game
    told = []
    while game.to_act:
        told.append(follow_hint(game, ShortcutRunner(), "en")["sentence"])
    assert any("March" in each for each in told) and "makes no difference" in told[-1]
    assert not [each for each in told if re.search("later turn|next turn|draws|Beware|prepares|few phases", each, re.I)]


BEATEN = {"sykes-1": "e5>e6", "sykes-2": "b5>b6", "heth-1": "e6>e5", "heth-2": "b6>b5"}


def test_a_hint_stops_before_the_next_block_that_must_withdraw():
    game = Battle(BEATEN, side="union", beaten=["sykes-1", "sykes-2"]).game
    assert [action.split()[0] for action in follow_hint(game, ShortcutRunner(), "en")["actions"]] == ["withdraw", "to"]
    assert game.state.step is Step.WITHDRAW_TO


def test_a_hint_to_return_a_token_stops_before_the_block_that_must_withdraw():
    game = Battle(BEATEN, side="union", beaten=["sykes-1"], union=["any-1", "any-2", "march"]).game
    game.state.phase.picked, game.state.step, game.state.due = None, Step.TRAY_LIMIT, 1
    game = Game.from_state(game.state)
    [action] = follow_hint(game, ShortcutRunner(), "en")["actions"]
    assert action.startswith("return") and game.state.step is Step.WITHDRAW_TO


@pytest.mark.parametrize(
    ("name", "verbs"), [("overfull-tray", ["return"]), ("two-beaten-blocks", ["withdraw", "to"]), ("no-penalty", None)]
)
def test_the_hints_in_positions_from_bufords_stand(name, verbs):
    views = json.loads(gzip.decompress(Path(__file__).with_name("hint-views.json.gz").read_bytes()))
    hint = follow_hint(Game.imagine(views[name], 0), ShortcutRunner(), "en")
    assert not verbs or [action.split()[0] for action in hint["actions"]] == verbs
    assert "tokens that you lose" not in hint["sentence"]


def test_a_hint_to_lead_a_column_does_not_declare_the_attack():
    battle = Battle({"heth-1": "e5>e4", "heth-2": "e5>e4", "sykes-1": "e3>e4"}, order="attack", confederate=["march"])
    hint = hint_for(battle.do("column e5>e4 e3>e4 e4").game)
    assert (hint["actions"], hint["sentence"].split(".")[0]) == (["lead heth-1"], "Lead with Heth I")


@pytest.mark.parametrize(("excused", "reason"), [(False, "hint.column.obliged"), (True, "hint.column.ordered")])
def test_8_1_a_poor_attack_is_put_down_to_the_penalty_only_if_one_is_owed(monkeypatch, excused, reason):
    monkeypatch.setattr(planner.SearchPlanner, "searching", False)
    monkeypatch.setattr(planner.assaults, "worth_making", lambda _, ranked: ranked[0]._replace(value=-0.1))
    game = Battle({"heth-1": "e5>e4", "sykes-1": "e3>e4"}, order="attack", confederate=["march", "any-1"]).game
    game.state.armies[game.to_act.enemy].was_active = excused
    assert bots.hint(game.view(game.to_act), game.scenario).reason == reason


def test_a_hint_is_the_searchs_top_plan_and_says_so_if_that_is_not_the_planners(monkeypatch):
    monkeypatch.setattr(planner.SearchPlanner, "searching", True)
    blocks = {"heth-1": "e6>e5", "heth-2": "e6>e5", "sykes-1": "e4>e5"}
    game = Battle(blocks, objectives=["e4"], confederate=["any-2", "any-2", "any-1"], step=Step.ORDERS).game
    hints = []
    for top in (0, 1):
        monkeypatch.setattr(planner, "analyse", lambda *given, top=top: [RankedPlan(given[-1][top], [])])
        hints.append(hint_for(game))
    assert hints[0]["actions"] != hints[1]["actions"]
    assert ["played on for a few phases" in hint["sentence"] for hint in hints] == [False, True]


def test_on_the_analysis_board_a_hint_is_one_step_even_past_a_barrier():
    real = Battle({"heth-1": "e6>e5", "sykes-1": "e5>e4"}, order="attack", confederate=["any-2", "any-1"]).game
    board = AnalysisGame.of(real.view(real.to_act), real.scenario, 0)
    actions = hint_for(board)["actions"]
    assert ShortcutRunner().carry_out(board, {"kind": "series", "actions": actions})
    assert list(board.played) == actions


if __name__ == "__main__":
    forecasting.GUESSES = threats.GUESSES = 2
    played = [play_by_hints(seed) for seed in range(int(sys.argv[1]))]
    print(f"{sum(map(len, played))} hints in {len(played)} games did what they said")
