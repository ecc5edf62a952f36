"""The editor's trial games, and a finished game's phase as a draft."""

import random
from collections import Counter

import pytest

from gettysburg import Game
from gettysburg.application.work import trials
from gettysburg.application.work.drafts import draft_of
from gettysburg.scenario.loading import parse
from tests.server.hosted import marching, refused, succeeded
from tests.support.playing import brawl, finished

FILE = 'format = 3\nname = "Mine"\nextends = "picketts-charge"'
GAME = {"file": FILE, "bot": "random", "seed": 5, "actions": []}


def slice_of(site, **changes):
    return site.client.post("/api/editor/trial", json=GAME | changes)


def test_a_game_is_played_in_slices_and_its_result_is_that_of_its_actions(local, monkeypatch):
    monkeypatch.setattr(trials, "SLICE_SECONDS", 0)
    first = succeeded(slice_of(local))
    assert first["actions"]
    assert (first["result"], first["progress"] < 1) == (None, True)
    monkeypatch.setattr(trials, "SLICE_SECONDS", 600)
    rest = succeeded(slice_of(local, actions=first["actions"]))
    game = Game.new(5, scenario=parse(FILE))
    for action in first["actions"] + rest["actions"]:
        game.apply(action)
    assert (rest["progress"], rest["result"]["outcome"]["winner"]) == (1, game.outcome.winner)


def test_the_result_counts_the_columns_and_the_losses(local):
    game, actions = Game.new(5, scenario=parse(FILE)), []
    rng = random.Random(0)
    while game.to_act:
        actions.append(str(brawl(game, rng)))
        game.apply(actions[-1])
    result, log = succeeded(slice_of(local, actions=actions))["result"], game.log("spectator")
    targets = [column["target"] for event in log if event["kind"] == "attack-declared" for column in event["columns"]]
    assert targets
    assert {fight["position"]: fight["columns"] for fight in result["fights"]} == Counter(targets)
    gone = [block.side for block in game.state.blocks.values() if block.place == "eliminated"]
    assert result["lost"] == {side: gone.count(side) - len(force.lost) for side, force in game.scenario.forces.items()}


@pytest.mark.parametrize(
    ("change", "code", "cause"),
    [
        ({"file": FILE + "\nvictory.objectives = 0"}, "cannot-start", "victory.objectives"),
        ({"actions": ["dance"]}, "cannot-start", "dance"),
        ({"bot": "napoleon"}, "unknown-bot", "napoleon"),
    ],
)
def test_bad_input_is_named(local, change, code, cause):
    reply = slice_of(local, **change)
    assert refused(reply) == (422, code)
    assert cause in reply.text


def test_a_host_plays_only_so_much_for_one_client(open_site, monkeypatch):
    monkeypatch.setattr(trials, "SLICE_SECONDS", 0)
    host, own = (open_site(mode, trial_slices_an_hour=1) for mode in ("serve", "play"))
    for site in (host, own, own):
        succeeded(slice_of(site))
    assert refused(slice_of(host)) == (429, "too-many-trials")


def test_only_a_finished_game_gives_its_positions(site):
    game = finished(1, pick=brawl, scenario="picketts-charge")
    guest = site.upload(game.dumps())
    assert guest.get("position", phase=2) == draft_of(game.position(2))
    assert refused(guest.ask("GET", "position", phase=999)) == (422, "no-such-phase")
    assert refused(site.seat(marching())["union"].ask("GET", "position")) == (409, "not-over")
