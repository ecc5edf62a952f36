import asyncio
import json
from time import time

import pytest

from gettysburg.application import dispatch
from gettysburg.application.requests import Request
from gettysburg.server.clubs import open_seats
from gettysburg.server.clubs.routes import showing
from gettysburg.server.devices import push
from tests.server.hosted import SHORT, eventually, refused, rematch, succeeded
from tests.support.club import found, league_of, new_id
from tests.support.push_service import PushService


def test_a_game_is_played_on_the_terms_that_were_offered(site):
    _, meade, lee, *_ = found(site.client)
    option = site.client.get("/api/offer").json()["options"][0]
    terms = {"options": [option], "clock": {"days": 2}, "coaching": True}
    seat = meade.offer(side="union", note=" Any <b>evening</b> ", handicap="union-early", **terms)
    [shown] = lee.get()["open_seats"]
    assert (shown["note"], shown["terms"] | terms) == ("Any <b>evening</b>", shown["terms"])
    assert refused(lee.ask("POST", f"open-seats/{seat}/take", {"side": "union"}))[0] == 422
    assert refused(meade.ask("POST", f"open-seats/{seat}/take", {"side": "confederate"})) == (409, "own-offer")
    game = lee.at(lee.take(seat))
    state = game.state()
    assert (state["view"]["options"], state["coaching"]) == ([option], ["hints", "analysis"])
    assert (state["clocks"]["running"], state["clocks"]["awaited"]) == (None, ["union", "confederate"])
    assert (state["players"]["union"]["name"], state["club"]["id"]) == ("Meade", lee.club)
    assert game.get("scenario")["names"]["title"] == shown["terms"]["title"] != "The First Day"


def test_of_two_who_take_a_seat_at_once_one_gets_it(site):
    _, meade, *takers = found(site.client)
    path, body = f"/api/clubs/{meade.club}/open-seats/{meade.offer()}/take", b'{"side": "union"}'
    in_thread, together = site.app.jobs.in_thread, asyncio.Barrier(len(takers))

    async def once_all_have_seen_it_open(*job):
        await together.wait()
        return await in_thread(*job)

    async def race():
        requests = [Request("POST", path, {}, body, each.secret, each.secret) for each in takers]
        return await asyncio.gather(*(dispatch.handle(site.app, request) for request in requests))

    site.app.jobs.in_thread = once_all_have_seen_it_open
    codes = sorted(json.loads(reply.body).get("code", "") for reply in site.client.portal.call(race))
    assert (codes, site.app.store.scalar("SELECT count(*) FROM games")) == (["", "seat-gone", "seat-gone"], 1)


def test_an_offer_and_its_taking_count_once(site):
    _, meade, lee, *_ = found(site.client)
    body = {"id": new_id(), "scenario": SHORT}
    for _ in range(2):
        meade.do("POST", "open-seats", body)
    assert lee.take(body["id"]) == lee.take(body["id"])
    meade.do("POST", "open-seats", body)
    assert (lee.get()["open_seats"], lee.get()["playing"]["count"]) == ([], 1)


def test_an_offer_ends_by_its_maker_the_organiser_or_age(site, monkeypatch):
    organiser, meade, lee, *_ = found(site.client)
    first, second, third = (meade.offer() for _ in range(3))
    assert refused(lee.ask("DELETE", f"open-seats/{first}")) == (403, "organiser-only")
    meade.do("DELETE", f"open-seats/{first}")
    organiser.do("DELETE", f"open-seats/{second}")
    assert [seat["id"] for seat in lee.get()["open_seats"]] == [third]
    monkeypatch.setattr(open_seats, "time", lambda: time() + open_seats.LIFETIME_SECONDS)
    assert refused(lee.ask("POST", f"open-seats/{third}/take", {"side": "union"})) == (409, "seat-gone")


def test_games_are_listed_watched_and_replayed_and_a_rematch_stays_in_the_club(site, monkeypatch):
    organiser, meade, lee, buford, heth = found(site.client)
    first, second = lee.take(meade.offer()), heth.take(buford.offer())
    assert [each["game"] for each in organiser.get()["playing"]["games"]] == [second, first]
    assert [each["game"] for each in lee.get()["playing"]["games"]] == [first, second], "his own lead"
    meade.at(first).post("resign")
    again = rematch(meade.at(first), lee.at(first)).id
    assert buford.at(first).get("replay")["frames"]
    page = buford.get()
    assert [(each["game"], each["winner"]) for each in page["finished"]["games"]] == [(first, "confederate")]
    assert [(each["won"], each["lost"]) for each in page["members"]] == [(0, 1), (1, 0), (0, 0), (0, 0)]
    assert [(each["game"], each["union"]["name"]) for each in buford.get("games", member=lee.id)["games"]] == [
        (again, "Lee")
    ]
    monkeypatch.setattr(showing, "PAGE", 1)
    assert [buford.get("games", offset=offset)["games"][0]["game"] for offset in (0, 1)] == [again, second]


def test_ratings_follow_the_games_that_were_played(site):
    organiser, meade, lee, buford, _ = found(site.client, rated=True)
    assert lee.get("ratings") == {"ratings": [], "games": 0}
    route = organiser.start_league([meade, buford])
    organiser.do("DELETE", f"{route}/players/{buford.id}")
    for games in (1, 2):
        meade.at(lee.take(meade.offer())).post("resign")
        rated = buford.get("ratings")
        assert [(each["name"], each["games"]) for each in rated["ratings"]] == [("Lee", games), ("Meade", games)]
    best, worst = rated["ratings"]
    assert best["elo"] + worst["elo"] == 3000
    assert best["low"] < 1500 < best["elo"] < best["high"]


def test_a_new_offer_is_pushed_to_those_who_asked_and_a_league_once_to_its_players(open_site, monkeypatch):
    monkeypatch.setattr(push, "GRACE_SECONDS", 0)
    with PushService() as service:
        site = open_site(push_services=(service.origin,))
        organiser, meade, lee, buford, heth = found(site.client)
        devices, pushing = [service.device() for _ in range(4)], site.client.app.state.push
        for member, device in zip((meade, lee, buford, heth), devices, strict=True):
            body = {"subscription": device.subscription, "secrets": [member.secret], "site": "games.example.org"}
            succeeded(site.client.put("/api/push", json=body, params={"lang": "it"}))
            member.do("PATCH", "membership", {"notify": member is not buford})
        organiser.do("DELETE", f"members/{heth.id}")
        meade.offer()
        eventually(lambda: not pushing.pending_news)
        notice = {"title": "Round Top", "body": "Meade propone una partita: Il primo giorno", "club": lee.club}
        assert [device.notices for device in devices] == [[], [notice], [], []]
        organiser.start_league([meade, buford], both_sides=True)
        eventually(lambda: not (pushing.pending_news or pushing.pending))
        assert [len(device.posts) for device in devices] == [1, 1, 1, 0]


@pytest.mark.parametrize(
    ("limit", "offer_code", "league_code"),
    [
        ({"open_seats": 1}, "too-many-open-seats", None),
        ({"offers_an_hour": 1}, "too-many-offers", None),
        ({"club_games": 1}, "too-many-club-games", "too-many-club-games"),
        ({"club_leagues": 1}, None, "too-many-club-leagues"),
        ({"leagues_an_hour": 1}, None, "too-many-leagues"),
        ({"league_players": 2, "note_length": 3}, "too-long", "league-size"),
    ],
)
def test_each_limit_is_kept(open_site, limit, offer_code, league_code):
    organiser, *members = found(open_site(club_members=4, **limit).client)
    assert refused(organiser.invited.ask("POST", "members", {"secret": "s" * 32, "name": "A"})) == (429, "club-full")
    members[0].offer()
    organiser.start_league(members[:2])
    replies = (
        members[0].ask("POST", "open-seats", {"id": new_id(), "scenario": SHORT, "note": "Hello"}),
        organiser.ask("POST", "leagues", league_of(members[:3])),
    )
    assert [None if reply.is_success else refused(reply)[1] for reply in replies] == [offer_code, league_code]
