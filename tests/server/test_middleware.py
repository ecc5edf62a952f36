import pytest
from starlette.websockets import WebSocketDisconnect

from gettysburg import Game
from gettysburg.application import rate_limit
from gettysburg.application.refusals import Refusal
from gettysburg.application.routes import routes
from tests.server.hosted import marching, refused

NEW_GAME = {"kind": "screen", "scenario": "first-day"}


def test_the_page_is_compressed_revalidated_and_under_a_strict_policy(local):
    reply = local.client.get("/app.js")
    assert reply.headers["content-type"].startswith("text/javascript")
    assert (reply.headers["content-encoding"], reply.headers["cache-control"]) == ("gzip", "no-cache")
    assert local.client.get("/app.js", headers={"If-None-Match": reply.headers["etag"]}).status_code == 304
    policy = local.client.get("/").headers["content-security-policy"]
    assert "default-src 'self'" in policy and "frame-ancestors 'none'" in policy and "unsafe" not in policy


def test_a_view_is_never_cached(local):
    assert local.new().ask("GET", "state").headers["cache-control"] == "no-store"


def test_health_and_the_catalogues_need_no_secret(site):
    assert site.client.get("/api/health").json() == {"status": "ok"}
    assert site.client.get("/api/text/it").json()["server.not-your-turn"] == "Non tocca a te."
    assert refused(site.client.get("/api/text/fr")) == (422, "bad-request")


@pytest.mark.parametrize("path", ["/api/nothing", "/docs", "/%2e%2e/game.py", "/%00", "/" + "x" * 5000], ids=len)
def test_nothing_but_the_page_is_served(local, path):
    assert refused(local.client.get(path)) == (404, "no-route")


def test_every_route_of_a_game_checks_the_seat(site):
    maker = site.new("online")
    strangers = [maker.holding(secret) for secret in (None, "f" * 32, site.new().secret)]
    invited = maker.holding(maker.get("links")["invitation"])
    of_a_game = [(method, path.split("{game}")[1].lstrip("/")) for method, path, _ in routes() if "{game}" in path]
    for method, route in of_a_game:
        for stranger in strangers if route in ("invitation", "claim") else [*strangers, invited]:
            assert refused(stranger.ask(method, route, {"secret": "e" * 32})) == (403, "no-seat"), route


@pytest.mark.parametrize("host", ["example.test", "localhost.example.test", "127.0.0.1.example.test:1863"])
def test_play_refuses_a_foreign_host_and_serve_does_not(local, site, host):
    assert refused(local.client.get("/api/offer", headers={"Host": host})) == (403, "foreign-host")
    assert refused(local.client.get("/", headers={"Host": host})) == (403, "foreign-host")
    assert site.client.get("/api/offer", headers={"Host": host}).is_success


@pytest.mark.parametrize("mode", ["play", "serve"])
def test_a_write_or_a_connection_from_another_origin_is_refused(open_site, mode):
    site = open_site(mode)
    for origin in ("http://example.test", "http://localhost:81", "null"):
        reply = site.client.post("/api/games", json=NEW_GAME, headers={"Origin": origin})
        assert refused(reply) == (403, "foreign-origin")
        with pytest.raises(WebSocketDisconnect), site.new().live(headers={"Origin": origin}):
            pass
    assert site.client.post("/api/games", json=NEW_GAME, headers={"Origin": "http://localhost"}).is_success


@pytest.mark.parametrize(("path", "size"), [("games", 129_000), ("scenarios", 1_836_000), ("saves", 12_000_001)])
def test_a_large_request_is_refused_whether_or_not_it_states_its_length(site, path, size):
    assert refused(site.client.post(f"/api/{path}", content=b" " * size)) == (413, "too-large")
    assert refused(site.client.post(f"/api/{path}", content=iter([b" " * size]))) == (413, "too-large")


def test_ones_own_server_opens_a_save_that_is_too_large_for_a_shared_one(local):
    assert local.client.post("/api/saves", content=Game.new(1).dumps() + " " * 12_000_000).is_success


def test_new_games_are_limited(open_site):
    site = open_site(games_an_hour=2)
    site.new(), site.new()
    assert refused(site.client.post("/api/games", json=NEW_GAME)) == (429, "too-many-games")
    assert refused(site.client.post("/api/saves", content=marching().dumps())) == (429, "too-many-games")


def test_chat_is_limited_in_length_pace_and_lines(open_site):
    union, confederate, _ = open_site(chat_a_minute=2, chat_lines=3).seat(marching()).values()
    assert refused(union.ask("POST", "chat", {"text": "x" * 501})) == (422, "too-long")
    union.post("chat", {"text": "x" * 500}), union.post("chat", {"text": "Two"})
    assert refused(union.ask("POST", "chat", {"text": "Three"})) == (429, "too-many-remarks")
    confederate.post("chat", {"text": "Three"})
    assert refused(confederate.ask("POST", "chat", {"text": "Four"})) == (429, "too-many-lines")


def test_a_rate_limit_comes_back_with_time(monkeypatch):
    monkeypatch.setattr(rate_limit, "monotonic", iter([0, 30, 59, 61]).__next__)
    limit = rate_limit.RateLimit(1, 60, "too-many-games")
    limit.spend("one"), limit.spend("other")
    with pytest.raises(Refusal):
        limit.spend("one")
    limit.spend("one")
