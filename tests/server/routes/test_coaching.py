"""The review, play from here, the analysis board, and who may have hints."""

import random

import pytest

from gettysburg import Game, coach
from gettysburg.application.games import keys
from gettysburg.application.work import coaching
from gettysburg.bots.advice import forecasting, threats
from tests.coach.games import finished, hurry, one_of_each_step
from tests.server.hosted import eventually, marching, refused, rematch
from tests.support.scramble import scrambled

OPENING = {"sequence": 1, "guess": 0, "actions": []}


def by_link(site, proposed, agreed):
    union = site.new("online", coaching=proposed)
    invited = union.holding(union.get("links")["invitation"])
    assert invited.get("invitation")["coaching_proposed"] == proposed
    assert union.state()["coaching"] == []
    rebel = union.holding(invited.post("claim", {"secret": keys.new_secret(), "coaching": agreed})["secret"])
    return union, rebel


def analysts(site, game):
    guests = site.seat(game)
    site.games.metadata(guests["union"].id).coaching.agreed = ["hints", "analysis"]
    return guests


def test_a_review_is_made_in_slices_and_kept_across_a_restart(site, monkeypatch):
    hurry(monkeypatch)
    monkeypatch.setattr(coaching, "SLICE_SECONDS", 0)
    monkeypatch.setattr("gettysburg.coach.postgame.reviewing.MOST", 1)
    guest = site.upload(finished().dumps())
    assert guest.get("review") == {"progress": 0, "chances": [], "points": []}
    replies = [guest.post("review")]
    while replies[-1]["progress"] < 1:
        replies.append(guest.post("review"))
    progress = [reply["progress"] for reply in replies]
    assert len(progress) > 2
    assert progress == sorted(set(progress))
    assert len(replies[0]["chances"]) == len(guest.get("replay")["frames"])
    site.restart(guest)
    monkeypatch.delattr(coaching, "advance")
    assert guest.post("review") == guest.get("review") == replies[-1]
    assert guest.get("review", lang="it")["points"][0]["happened"] != replies[-1]["points"][0]["happened"]


def test_a_game_in_play_has_no_review_and_no_branch(site):
    guest = site.seat(marching())["union"]
    for method, route in (("GET", "review"), ("POST", "review"), ("POST", "branch")):
        assert refused(guest.ask(method, route, {"phase": 0, "kind": "screen"})) == (409, "not-over")


def test_play_from_here_makes_a_game_of_its_own(site):
    game = finished()
    old = site.seat(game)["spectator"]
    frame = game.replay("union")[5]["view"]
    wish = {"phase": 5, "kind": "computer", "bot": "random", "side": "union", "secret": keys.new_secret()}
    seat = old.post("branch", wish, once=True)
    assert old.post("branch", wish, once=True) == seat
    new = type(old)(old.client, **seat)
    assert eventually(lambda: new.state()["your_turn"])
    assert new.state()["view"]["clock"]["hour"] >= frame["clock"]["hour"]
    assert site.games.metadata(new.id).origin == "branch"
    shared = type(old)(old.client, **old.post("branch", {"phase": 5, "kind": "screen"}))
    site.restart(old, shared)
    assert Game.loads(site.dumps(shared)).view("union") == frame
    assert site.dumps(old) == game.dumps()
    for phase in (-1, len(game.replay()) - 1):
        assert refused(old.ask("POST", "branch", {"phase": phase, "kind": "screen"})) == (422, "no-such-phase")


@pytest.mark.parametrize(("proposed", "agreed"), [(True, False), (False, True), (True, True)])
def test_by_link_the_coaching_tools_need_both_players_and_a_rematch_keeps_them(site, proposed, agreed):
    union, rebel = by_link(site, proposed, agreed)
    allowed = proposed and agreed
    variation = OPENING | {"sequence": union.state()["sequence"]}
    for route in ("hint", "threats", "analysis", "analysis/hint"):
        reply = union.ask("POST", route, variation)
        assert reply.is_success if allowed else refused(reply) == (403, "not-agreed")
    rebel.post("resign")
    union.id = rebel.id = rematch(union, rebel).id
    assert union.state()["coaching"] == rebel.state()["coaching"] == (["hints", "analysis"] if allowed else [])


def test_the_analysis_plays_both_sides_and_leaves_no_trace(site):
    game = marching()
    guests = analysts(site, game)
    rebel, before = guests["confederate"], {viewer: guest.state() for viewer, guest in guests.items()}
    changes, sides = site.app.store.changes, set()
    reached = rebel.post("analysis", OPENING)
    while len(sides) < 2 or len(reached["actions"]) < 8:
        sides.add(reached["view"]["viewer"])
        step = {"actions": reached["actions"], "shortcut": {"kind": "series", "actions": reached["legal"][-1:]}}
        reached = rebel.post("analysis", OPENING | step)
    assert rebel.post("analysis", OPENING | {"actions": reached["actions"]}) == reached
    assert 0 < reached["chance"] < 1
    assert {viewer: guest.state() for viewer, guest in guests.items()} == before
    assert (site.app.store.changes, site.dumps(rebel)) == (changes, game.dumps())
    assert rebel.post("analysis", OPENING | {"guess": 1})["view"] != rebel.post("analysis", OPENING)["view"]
    assert refused(rebel.ask("POST", "analysis", OPENING | {"action": "hours 9"})) == (422, "illegal")
    assert refused(rebel.ask("POST", "analysis", OPENING | {"actions": ["done"] * 2001})) == (422, "analysis-full")
    assert refused(rebel.ask("POST", "analysis", OPENING | {"sequence": 0})) == (409, "stale")
    assert refused(guests["spectator"].ask("POST", "analysis", OPENING)) == (403, "only-watching")


def test_a_full_analysis_board_refuses_the_next_step_in_plain_words_and_keeps_what_it_has(site, monkeypatch):
    monkeypatch.setattr("gettysburg.application.routes.coach.analysis.MOST_ACTIONS", 1)
    rebel = analysts(site, marching())["confederate"]
    full = rebel.post("analysis", OPENING | {"action": rebel.post("analysis", OPENING)["legal"][0]})
    reply = rebel.ask("POST", "analysis", OPENING | {"actions": full["actions"], "action": full["legal"][0]})
    assert reply.json()["message"].startswith("The analysis board has reached its limit of 1 ")
    assert rebel.post("analysis", OPENING | {"actions": full["actions"]}) == full


def test_at_one_screen_the_covered_side_cannot_be_analysed(site):
    guest = site.upload(marching().dumps())
    assert refused(guest.ask("POST", "analysis", OPENING, seat="confederate")) == (409, "not-your-turn")
    assert guest.post("analysis", OPENING, seat="union")["view"] == guest.state(seat="union")["view"]


def test_no_aid_tells_a_player_anything_of_the_enemys_secrets(site, monkeypatch):
    monkeypatch.setattr(forecasting, "GUESSES", 3)
    monkeypatch.setattr(threats, "GUESSES", 2)
    rng, answered = random.Random(0), set()
    for game in one_of_each_step():
        if game.state.step not in ("attacks", "column", "defensive-artillery", "attacking-artillery", "march-to"):
            continue
        guests = analysts(site, game)
        for side in ("union", "confederate"):
            twin = analysts(site, scrambled(game, side, rng))[side]
            for route in ("hint", "threats", "forecast", "analysis", "analysis/why-not", "analysis/forecast"):
                body = OPENING | ({"action": "lead heth-1"} if "why" in route else {})
                reply = guests[side].ask("POST", route, body)
                assert reply.text == twin.ask("POST", route, body).text, (game.state.step, side, route)
                answered |= {route} if reply.status_code == 200 else set()
    assert len(answered) == 6


def test_the_forecast_is_the_librarys_and_needs_no_agreement(site):
    [game] = [each for each in one_of_each_step() if each.state.step == "attacking-artillery"]
    guest = site.seat(game)[game.to_act]
    site.games.metadata(guest.id).coaching.agreed = []
    assert guest.post("forecast") == coach.forecast(game.view(game.to_act), game.scenario)
    assert [each.post("forecast") for each in site.seat(marching()).values()] == [None] * 3
