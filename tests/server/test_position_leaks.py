"""What is known of a game's secrets must not follow its position into a new game, unless all are told that it does."""

import json
import random
from functools import cache

import pytest

from gettysburg import Game
from gettysburg.application.games import hosted, keys
from gettysburg.coach.postgame import branching
from gettysburg.coach.postgame.reviewing import Draft
from tests.server.hosted import Guest, marching, positions, refused, succeeded
from tests.server.routes.test_watching import LEVELS
from tests.server.test_leaks import VIEWERS, everything
from tests.support.playing import brawl
from tests.support.scramble import scrambled


@pytest.fixture
def fixed_chance(monkeypatch):
    """So that two new games can differ only by what they took from the old ones."""

    class Fixed:
        randbits = staticmethod(lambda _: 7)
        token_hex = staticmethod(lambda _: "7")

    monkeypatch.setattr(branching, "secrets", Fixed)
    monkeypatch.setattr(hosted, "time", lambda: 1.0)


@cache
def at_each_step():
    return list({game.state.step: game.copy() for game in positions(0)}.values())


def seated(maker):
    """Each viewer's Guest, once the invitation of a Union maker is claimed, and the invitation."""
    links, secret = maker.get("links"), keys.new_secret()
    invitation = maker.holding(links["invitation"]).get("invitation")
    maker.holding(links["invitation"]).post("claim", {"secret": secret})
    return dict(zip(VIEWERS, (maker, maker.holding(secret), maker.holding(links["watch"])), strict=True)), invitation


def resigned(game):
    over = game.copy()
    over.resign(over.to_act)
    return over


def by_link(site, game, way, **more):
    """From a save, or from the last phase of a finished game."""
    if way == "save":
        return site.upload(game.dumps(), kind="online", **more)
    wish = {"kind": "online", "phase": len(game.history.checkpoints) - 1, **more}
    return Guest(site.client, **site.seat(resigned(game))["union"].post("branch", wish))


@pytest.mark.parametrize("side", VIEWERS[:2])
def test_a_watcher_who_looks_from_one_side_learns_nothing_of_the_other(site, side):
    def shown(game):
        watcher = site.upload(game.dumps(), kind="watch", **LEVELS)
        return json.dumps(watcher.state(viewpoint=side)).replace(watcher.id, "ID")

    game = marching()
    assert shown(game) == shown(scrambled(game, side, random.Random(0)))
    assert shown(game) != shown(scrambled(game, "spectator", random.Random(0)))


@pytest.mark.parametrize("afresh", [True, False])
def test_a_watcher_who_saw_all_and_takes_over_is_shown_no_more_than_a_player(site, fixed_chance, afresh):
    def taken_over(game):
        watcher = site.upload(game.dumps(), kind="watch", **LEVELS)
        assert watcher.state(viewpoint="all")["view"]["armies"]["confederate"]["tray"]
        wish = {"kind": "computer", "side": "union", "bot": "random", "afresh": afresh}
        return Guest(site.client, **watcher.post("branch", wish))

    game = marching()
    player, twin = taken_over(game), taken_over(scrambled(game, "union", random.Random(0)))
    assert player.state(viewpoint="all") | {"id": ""} == twin.state(viewpoint="all") | {"id": ""}
    assert player.state(viewpoint="all")["view"] == game.view("union")
    assert player.get("rewind", viewpoint="all")["view"]["armies"]["confederate"]["tray"] is None
    # After a fresh deal, nothing that he saw has any say in the new game.
    assert (site.dumps(player) == site.dumps(twin)) == afresh


@pytest.mark.parametrize("way", ["save", "branch"])
def test_by_link_the_default_is_a_deal_that_owes_nothing_to_the_old_secrets(site, fixed_chance, way):
    game, other = (scrambled(marching(), "spectator", random.Random(seed)) for seed in range(2))
    maker, twin = by_link(site, game, way), by_link(site, other, way)
    assert site.dumps(maker) == site.dumps(twin)
    guests, invitation = seated(maker)
    assert guests["spectator"].state()["view"] == game.view("spectator")
    assert {invitation["opening_secrets"], *(each.state()["opening_secrets"] for each in guests.values())} == {
        "dealt-afresh"
    }


@pytest.mark.parametrize("way", ["save", "branch"])
def test_by_link_without_a_fresh_deal_all_are_told_and_nothing_more_is_shown(site, fixed_chance, way):
    rng = random.Random(0)
    game = scrambled(marching(), "union", rng)
    guests, invitation = seated(by_link(site, game, way, afresh=False))
    assert {invitation["opening_secrets"], *(each.state()["opening_secrets"] for each in guests.values())} == {"seen"}
    assert Game.loads(site.dumps(guests["union"])).state.chance.key != game.state.chance.key
    for viewer in VIEWERS:
        assert guests[viewer].state()["view"] == game.view(viewer)
        twins, _ = seated(by_link(site, scrambled(game, viewer, rng), way, afresh=False))
        assert everything(site, guests[viewer], []) == everything(site, twins[viewer], [])


def test_a_game_that_was_not_made_from_a_position_says_nothing_of_one(site):
    guests, invitation = seated(site.new("online"))
    assert invitation["opening_secrets"] is guests["union"].state()["opening_secrets"] is None


@pytest.mark.parametrize(
    ("stated", "told"), [('tray = ["any-2"]', "seen"), ("strengths.Wadsworth = 1", "seen"), ("tray = 3", None)]
)
def test_by_link_all_are_told_if_the_scenarios_file_gives_a_secret_away(site, stated, told):
    file = f'extends = "second-day"\nname = "Mine"\n[union]\n{stated}'
    scenario = succeeded(site.client.post("/api/scenarios", content=file))
    assert succeeded(site.client.get(f"/api/scenarios/{scenario['id']}")) == scenario
    guests, invitation = seated(site.new("online", scenario["id"]))
    assert invitation["opening_secrets"] == guests["confederate"].state()["opening_secrets"] == told


def test_a_save_by_link_takes_its_terms_and_is_refused_when_there_is_nothing_to_play(site, local):
    terms = {"name": "Meade", "clock": '{"days": 3}', "coaching": True, "side": "confederate"}
    maker = site.upload(marching().dumps(), kind="online", **terms)
    invitation = maker.holding(maker.get("links")["invitation"]).get("invitation")
    told = [invitation[name] for name in ("host", "clock", "coaching_proposed", "side")]
    assert told == ["Meade", {"days": 3}, True, "union"]
    for host, game, code in ((site, resigned(marching()), "game-over"), (local, marching(), "needs-serve")):
        assert refused(host.client.post("/api/saves?kind=online", content=game.dumps()))[1] == code


@pytest.mark.parametrize("afresh", [True, False])
def test_a_game_can_go_on_from_any_step_and_be_saved_and_reviewed(afresh):
    rng = random.Random(0)
    for old in at_each_step():
        game = branching.dealt_afresh(old, "spectator") if afresh else branching.with_new_draws(old)
        for viewer in VIEWERS[2:] if afresh else VIEWERS:
            assert game.view(viewer) == old.view(viewer), old.state.step
        game, phases = Game.loads(game.dumps()), len(game.history.checkpoints)
        while not game.outcome and len(game.history.checkpoints) == phases:
            game.apply(brawl(game, rng))
        assert Draft.of(game if game.outcome else resigned(game)).chances
