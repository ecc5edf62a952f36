"""A club shows nothing to outsiders, and no secret of a game to anyone but its player."""

import json
import random
from collections import defaultdict
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gettysburg.application.games import hosted, keys
from gettysburg.application.routes import routes
from gettysburg.server.clubs import pairings
from gettysburg.server.clubs.routes import ROUTES
from tests.server.hosted import Site, marching, refused, undoable
from tests.server.test_any_request import anything, assert_clear
from tests.server.test_leaks import everything
from tests.support.club import found, league_of
from tests.support.scramble import scrambled

OF_A_CLUB = [route for route in ROUTES if "{club}" in route.path]


def league_at(site, monkeypatch, game):
    """A league of Meade and Lee whose games start from this position: the club's holders, its route, and a game."""
    organiser, meade, lee, buford, _ = found(site.client, rated=True)

    async def copies(_app, _client, _terms, count):
        return [game.copy() for _ in range(count)]

    with monkeypatch.context() as patch:
        patch.setattr(pairings, "new_games", copies)
        route = organiser.start_league([meade, lee], both_sides=True)
    pairing = next(each for each in lee.get(route)["pairings"] if each["union"]["name"] == "Meade")
    return {"organiser": organiser, "union": meade, "confederate": lee, "member": buford}, route, pairing["game"]


def pages(holder, route):
    paths = ("", "games", "ratings", route, f"{route}/csv")
    return [holder.ask("GET", path, sheet="games").text for path in paths]


@pytest.mark.parametrize("who", ["organiser", "member"])
def test_whoever_watches_gets_the_same_whatever_the_secrets_are(site, monkeypatch, who):
    monkeypatch.setattr(hosted, "time", lambda: 1.0)
    game, seen = marching(), []
    holders, route, id = league_at(site, monkeypatch, game)
    probes = [str(action) for action in game.legal_actions()[:2]]
    for seed in (None, 0, 1):
        site.games.get(id).game = game.copy() if seed is None else scrambled(game, "spectator", random.Random(seed))
        watched = everything(site, holders[who].at(id), probes), pages(holders[who], route)
        seen.append((watched, holders["union"].at(id).state()))
    assert seen[0][0] == seen[1][0] == seen[2][0]
    assert seen[0][1] != seen[1][1], "the secrets did differ"


def test_a_move_that_can_be_undone_shows_on_no_page_of_the_club(site, monkeypatch):
    monkeypatch.setattr(hosted, "time", count(1.0).__next__)
    holders, route, id = league_at(site, monkeypatch, game := marching())
    before = [pages(holder, route) for holder in holders.values()]
    holders["union"].at(id).act(undoable(game)[0])
    assert [pages(holder, route) for holder in holders.values()] == before


def test_the_organiser_can_take_no_seat_and_change_no_game_by_any_of_its_routes(site, monkeypatch):
    holders, _, id = league_at(site, monkeypatch, game := marching())
    organiser, before = holders["organiser"], site.games.store.keys(id)
    sequence = organiser.at(id).state()["sequence"]
    body = {"sequence": sequence, "action": str(game.legal_actions()[0]), "secret": "s" * 32, "text": "A", "phase": 0}
    for method, path, _ in routes():
        if method != "GET" and (route := path.partition("{game}")[2]):
            organiser.at(id).ask(method, route.strip("/").format_map(defaultdict(str)), body, seat="union")
    assert (site.dumps(organiser.at(id)), site.games.store.keys(id)) == (game.dumps(), before)
    assert site.listing(organiser)["games"] == []
    take = organiser.ask("POST", f"open-seats/{holders['union'].offer()}/take", {"side": "union"})
    assert refused(take) == (403, "members-only")


def test_to_an_outsider_every_route_answers_as_if_there_were_no_club(site):
    organiser, meade, lee, *_ = found(site.client, rated=True)
    route, seat, game = organiser.start_league([meade, lee]), meade.offer(), lee.take(meade.offer())
    parts = {"league": route.partition("/")[2], "seat": seat, "member": lee.id, "pairing": 1}
    outsiders = ["", *(each.secret for each in found(site.client, ["Hood"])), keys.derived(lee.secret, "spectator")]
    invited = organiser.invited.secret
    for secret in (*outsiders, invited):
        assert refused(lee.holding(secret).at(game).ask("GET", "state")) == (403, "no-seat")
        assert lee.club not in site.client.post("/api/clubs/list", json={"secrets": [secret]}).text
        for method, path, _ in OF_A_CLUB:
            if secret != invited or not path.endswith(("/invitation", "/members")):
                real, none = (
                    site.client.request(method, path.format(club=club, **parts), json={}, headers={"X-Secret": secret})
                    for club in (lee.club, "0" * 12)
                )
                assert (real.status_code, real.text) == (404, none.text), path


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("any"), leagues_an_hour=1000, offers_an_hour=1000)
    organiser, meade, lee, *_ = holders = found(site.client)
    parts = {"club": lee.club, "league": organiser.start_league([meade, lee]).partition("/")[2], "seat": meade.offer()}
    fields = league_of([meade, lee], side="union", settlement="void", number=0, secret="s" * 32, note="", clock=None)
    yield site, [*holders[:3], organiser.invited], parts, fields
    site.stop()


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(st.sampled_from([each for each in ROUTES if each[:2] != ("DELETE", "/api/clubs/{club}")]), st.data())
def test_any_request_gets_a_clear_answer(shared, route, data):
    site, holders, parts, fields = shared
    number = data.draw(st.sampled_from([4, -1, 2**63, "x"]))
    body = fields | data.draw(st.dictionaries(st.sampled_from([*fields, "about", "secrets"]), anything, max_size=1))
    path, headers = route.path.format(member=number, pairing=number, **parts), {}
    headers["X-Secret"] = data.draw(st.sampled_from(holders)).secret
    query = data.draw(st.dictionaries(st.sampled_from(["member", "offset", "state", "sheet"]), st.just(number)))
    assert_clear(site.client.request(route.method, path, content=json.dumps(body), params=query, headers=headers))
