"""The ways back to a seat."""

import sqlite3
from contextlib import closing

import pytest
from typer.testing import CliRunner

from gettysburg import Game
from gettysburg.application.games import keys
from gettysburg.cli.main import app
from gettysburg.server import database
from tests.server.hosted import SHORT, refused, rematch, succeeded

URL = "https://games.example.org/gettysburg"


@pytest.fixture
def guests(site):
    return site.seat(Game.new(1, scenario=SHORT))


def command(site, *words):
    return CliRunner().invoke(app, [*words, "--data-dir", str(site.settings.data_dir)], catch_exceptions=False)


def reissued(site, guest, side):
    [link] = command(site, "seat", guest.id, side, "--url", URL).stdout.split()
    assert link.startswith(f"{URL}/#/seat/{guest.id}/")
    return guest.holding(link.rsplit("/", 1)[1])


def test_the_hosts_new_link_replaces_the_old_at_once_in_the_game_and_its_rematch(site, guests):
    meade, lee = guests["union"], guests["confederate"]
    lee.post("resign")
    following = rematch(lee, meade)
    found = reissued(site, lee, "Confederate")
    assert [guest.state()["viewer"] for guest in (found, following.holding(found.secret))] == ["confederate", "union"]
    assert {refused(guest.ask("GET", "state")) for guest in (lee, following)} == {(403, "no-seat")}
    assert meade.state()["viewer"] == "union"
    assert found.holding(found.get("links")["watch"]).state()["viewer"] == "spectator"


def test_a_maker_with_a_new_link_can_still_invite_and_other_kinds_of_game_have_one_too(site):
    maker = reissued(site, site.new("online"), "union")
    assert maker.holding(maker.get("links")["invitation"]).post("claim", {"secret": keys.new_secret()})
    assert reissued(site, site.new("screen"), "confederate").state(seat="union")["viewer"] == "union"


def test_the_commands_say_what_is_wrong_and_list_the_games(site, local):
    offered = site.new("online", name="Meade\x1b[2J")
    for where, words, cause in (
        (site, [offered.id, "confederate", "--url", URL], "not yet claimed"),
        (site, ["nonsense", "union", "--url", URL], "There is no game 'nonsense'"),
        (site, [offered.id, "union", "--url", "games.example.org"], "must start with http"),
        (local, [local.new().id, "union", "--url", URL], "without a link"),
    ):
        result = command(where, "seat", *words)
        assert (result.exit_code, cause in result.output) == (1, True)
    assert offered.state()["viewer"] == "union"
    [line] = command(site, "games").output.splitlines()
    assert line.startswith(offered.id) and line.endswith(r"union: 'Meade\x1b[2J'  confederate: nobody yet")


def test_a_keyring_opens_only_with_its_secret_and_is_not_readable_in_the_database(site, guests):
    ring, secret = {"X-Secret": keys.new_secret()}, guests["union"].secret
    succeeded(site.client.put("/api/keyring", json={"secrets": [secret, keys.new_secret(), "a b"]}, headers=ring))
    site.restart()
    assert succeeded(site.client.get("/api/keyring", headers=ring)) == {"secrets": [secret]}
    for other in (secret, ""):
        assert refused(site.client.get("/api/keyring", headers={"X-Secret": other})) == (404, "unknown-keyring")
    assert refused(site.client.put("/api/keyring", json={"secrets": [secret]})) == (422, "weak-secret")
    with closing(sqlite3.connect(site.settings.data_dir / database.FILE)) as db:
        [stored] = db.execute("SELECT hash || sealed FROM (SELECT hex(hash) AS hash, sealed FROM keyrings)").fetchone()
    assert secret not in stored and ring["X-Secret"] not in stored


def keep_in_cookie(site, secret, *guests, **headers):
    body = {"secrets": [guest.secret for guest in guests]}
    return site.client.put("/api/cookie/seats", json=body, headers={"X-Secret": secret, **headers})


def from_cookie(site):
    return succeeded(site.client.post("/api/cookie/seats"))["secrets"]


def test_the_cookie_gives_back_the_latest_seats_to_its_own_site_and_opens_nothing_itself(site, guests):
    ring, meade, watcher = keys.new_secret(), guests["union"], guests["spectator"]
    assert from_cookie(site) == []
    cookie = keep_in_cookie(site, ring, meade).headers["set-cookie"]
    assert cookie == f"gettysburg={ring}; HttpOnly; Max-Age=34560000; SameSite=strict"
    assert from_cookie(site) == [meade.secret]
    assert refused(site.client.post("/api/cookie/seats", headers={"Origin": "http://x.test"})) == (
        403,
        "foreign-origin",
    )
    for route in ("cookie/seats", "keyring", f"games/{meade.id}/state"):
        assert site.client.get(f"/api/{route}", headers={"Cookie": cookie}).is_client_error
    keep_in_cookie(site, ring, watcher)
    assert from_cookie(site) == [watcher.secret]


def test_the_cookie_is_secure_over_https_and_each_port_has_its_own(site, guests):
    reply = keep_in_cookie(site, keys.new_secret(), guests["union"], Host="[::1]:8443", Origin="https://[::1]:8443")
    assert reply.headers["set-cookie"].startswith("gettysburg-8443=") and "Secure" in reply.headers["set-cookie"]


def test_no_seat_is_ever_kept_under_the_secret_of_a_cookie_that_came_with_the_request(site, guests):
    earlier = keys.new_secret()
    keep_in_cookie(site, earlier, guests["spectator"])
    reply = keep_in_cookie(site, "", guests["union"])
    assert refused(reply) == (422, "weak-secret") and "set-cookie" not in reply.headers
    keep_in_cookie(site, keys.new_secret(), guests["union"])
    assert site.client.get("/api/keyring", headers={"X-Secret": earlier}).json()["secrets"] == [
        guests["spectator"].secret
    ]


def test_a_game_that_several_secrets_open_is_listed_once_with_the_best(site, guests):
    meade, lee, watcher = guests["union"], guests["confederate"], guests["spectator"]
    lee.post("resign")
    following = rematch(lee, meade).id
    games = site.listing(watcher, lee)["games"]
    assert [(game["id"], game["side"], game["key"]) for game in games] == [
        (following, "union", 1),
        (lee.id, "confederate", 1),
    ]
    for held, side in enumerate(["union", "confederate"]):
        asked = {"secrets": [meade.secret, lee.secret], "held": {lee.id: held}}
        [game] = succeeded(site.client.post("/api/games/list", json=asked, params={"game": lee.id}))["games"]
        assert (game["side"], game["key"]) == (side, held)


def test_an_invitation_ends_with_its_game(site):
    maker = site.new("online")
    invited = maker.holding(maker.get("links")["invitation"])
    maker.post("resign")
    assert (invited.get("invitation")["over"], maker.get("links")["invitation"]) == (True, None)
    assert refused(invited.ask("POST", "claim", {"secret": keys.new_secret()})) == (409, "withdrawn")


def test_any_short_text_has_a_qr_code_and_a_long_one_is_refused(site):
    for text in ("", "\0", "é" * 200):
        assert succeeded(site.client.post("/api/qr", json={"text": text}))["image"].startswith("data:image/png")
    assert refused(site.client.post("/api/qr", json={"text": "é" * 201})) == (422, "too-long")


def test_a_link_whose_hash_sign_was_escaped_leads_back_to_the_page(site):
    reply = site.client.get("/%23/join/abc/def.", follow_redirects=False)
    assert (reply.status_code, reply.headers["location"]) == (307, "./../../../#/join/abc/def.")
