"""The public interface."""

import json
import pickle
import random

import pytest

from gettysburg import Action, Game, IllegalAction, MalformedAction, ScenarioError
from gettysburg.rules.actions import Verb
from tests.support.battle import Battle
from tests.support.playing import brawl, finished, random_play

APART = {"heth-1": "e9>e8", "hood-1": "c9>c8", "sykes-1": "e1>e2"}


def test_a_seed_gives_the_same_game_and_no_seed_a_new_one():
    assert Game.new(seed=7).dumps() == Game.new(seed=7).dumps() != Game.new(seed=8).dumps()
    assert len({Game.new().state.chance.key for _ in range(3)}) == 3


def test_views_and_logs_are_plain_json_that_shares_nothing_with_the_game():
    game = finished(3, pick=brawl)
    before = game.dumps()
    for viewer in ("union", "confederate", "spectator"):
        told = [game.view(viewer), game.log(viewer)]
        assert json.loads(json.dumps(told)) == told
        for event in told[1]:
            for value in event.values():
                if isinstance(value, list):
                    value.clear()
    assert game.dumps() == before
    assert game.log("union", since=10) == game.log("union")[10:]


@pytest.mark.parametrize(
    "action",
    ["", "fly", "to", "to 1", "to 1 2 3", "to -1 2", "march", "DONE", " done", "to ٣ 4", "x" * 10_000, None, 7],
)
def test_a_malformed_action_is_refused_and_changes_nothing(action):
    game = Game.new(1)
    before = game.dumps()
    with pytest.raises(MalformedAction, match="not an action") as caught:
        game.apply(action)
    assert game.dumps() == before and len(str(caught.value)) < 150


def test_an_illegal_action_names_its_cause_and_rule():
    game = Battle(APART).do("march heth-1").game
    with pytest.raises(IllegalAction, match=r"too far for a march \(rule 10.1\)") as caught:
        game.apply(Battle.written("to e2>e3"))
    assert not isinstance(caught.value, MalformedAction)
    assert pickle.loads(pickle.dumps(caught.value)).block == "heth-1"
    with pytest.raises(IllegalAction):
        game.apply(tuple(game.legal_actions()[0]))


def test_nothing_is_legal_once_the_game_is_over():
    game = Game.new(1)
    game.resign("union")
    for attempt in (lambda: game.apply(Action(Verb.DONE)), lambda: game.resign("confederate"), game.undo):
        with pytest.raises(IllegalAction):
            attempt()
    assert Game.loads(game.dumps()).outcome == game.outcome


def test_unknown_names_are_refused_with_the_choices():
    game = Game.new(1)
    with pytest.raises(ValueError, match=r"unknown option 'fog'.*full-obstruction"):
        Game.new(options={"fog"})
    with pytest.raises(ScenarioError, match="waterloo"):
        Game.new(scenario="waterloo")
    for call in (game.view, game.log, game.resign):
        with pytest.raises(ValueError, match=r"'all'.*union"):
            call("all")


def test_undo_goes_back_one_action_at_a_time_to_the_last_barrier():
    game, rng = Game.new(5), random.Random(5)
    undone = 0
    while game.state.clock.hour < 16:
        before, action = game.dumps() if rng.random() < 0.1 else None, brawl(game, rng)
        actor, chance, since = game.to_act, game.state.chance.counter, len(game.history.events)
        game.apply(action)
        kinds = {event.kind for event in game.history.events[since:]}
        if game.to_act != actor or game.state.chance.counter != chance or kinds & {"leader-revealed", "eliminated"}:
            assert not game.can_undo
        if before and game.can_undo:
            game.undo()
            assert game.dumps() == before
            game.apply(action)
            undone += 1
    assert undone > 3


def test_a_copy_is_independent():
    game = Game.new(2)
    before = game.dumps()
    for _ in random_play(game.copy(), random.Random(2)):
        pass
    assert game.dumps() == before


def test_a_resignation_does_not_publish_the_winners_undoable_moves():
    game = Battle(APART).do("march heth-1", "to e8>e7").game
    game.resign("union")
    assert [event["kind"] for event in game.log("union")] == ["game-ended"]


def test_a_replay_covers_the_log_and_keeps_each_viewers_secrets():
    with pytest.raises(ValueError, match="finished"):
        Game.new(1).replay()
    game = finished(1, pick=brawl)
    frames = game.replay("union")
    events = [event for frame in frames for event in frame["events"]]
    assert events == game.log("union", since=events[0]["index"]) and frames[-1]["view"] == game.view("union")
    assert all(frame["view"]["armies"]["confederate"]["tray"] is None for frame in frames)
    assert all(army["tray"] is not None for frame in game.replay() for army in frame["view"]["armies"].values())


def test_a_view_of_another_scenario_or_version_is_refused():
    view = Battle(APART).game.view("union")
    with pytest.raises(ValueError, match="'grid'"):
        Game.imagine(view)
    with pytest.raises(ValueError, match="version 99"):
        Game.imagine(Game.new(1).view("union") | {"version": 99})


def test_a_rewind_starts_at_a_checkpoint_and_stops_where_the_viewers_log_does():
    game = Battle(APART).do("done", "order hold", "march sykes-1", "to e2>e3").game
    assert [event["kind"] for event in game.rewind("union", 99)["events"]] == ["marched"]
    assert game.rewind("confederate", 99) == {"view": game.view("confederate"), "events": []}
    assert game.rewind("union", 1)["events"] == game.log("union")[:1]


def test_an_action_made_by_hand_plays_as_the_one_that_it_equals():
    game = Battle(APART).game
    game.apply(Action("march", "heth-1"))
    assert game.view("confederate")["step"] == "march-to"
    with pytest.raises(MalformedAction):
        game.apply(Action(None))
