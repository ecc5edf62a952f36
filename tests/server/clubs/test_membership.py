import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
from typer.testing import CliRunner

from gettysburg.application.games import keys
from gettysburg.cli.main import app
from gettysburg.server import database
from tests.server.hosted import SHORT, Guest, refused, succeeded
from tests.support.club import Holder, found

FIXTURES = Path(__file__).parents[1] / "fixtures"


def held(site, *holders):
    return succeeded(site.client.post("/api/clubs/list", json={"secrets": [each.secret for each in holders]}))["clubs"]


def names(holder):
    return [member["name"] for member in holder.get()["members"]]


def test_founding_and_joining_can_be_repeated_and_ratings_are_off(site):
    organiser, lee = found(site.client, ["Lee"], about=" We play\r\n on  Sundays. ")
    again = site.client.post("/api/clubs", json={"name": "Round Top"}, headers={"X-Secret": organiser.secret})
    organiser.admit("Lee", lee.secret)
    page = lee.get()
    assert (again.json()["id"], page["size"], page["you"]["name"]) == (lee.club, 1, "Lee")
    assert (page["about"], page["rated"], organiser.get()["you"]) == ("We play\non Sundays.", False, None)
    assert refused(lee.ask("GET", "ratings")) == (409, "not-rated")


def test_one_secret_brings_a_members_clubs_and_games_also_through_a_keyring(site):
    (_, meade, lee), (other,) = found(site.client, ["Meade", "Lee"]), found(site.client, [], name="Cemetery Hill")
    other.admit("Robert", lee.secret)
    ring = {"X-Secret": keys.new_secret()}
    succeeded(site.client.put("/api/keyring", json={"secrets": [lee.secret, other.secret, "f" * 32]}, headers=ring))
    assert set(site.client.get("/api/keyring", headers=ring).json()["secrets"]) == {lee.secret, other.secret}
    game = lee.take(meade.offer())
    assert [(each["member_name"], each["organiser"]) for each in held(site, lee, other)] == [
        ("Robert", 1),
        ("Lee", None),
    ]
    assert [(each["id"], each["side"]) for each in site.listing(lee)["games"]] == [(game, "confederate")]


def test_a_name_is_needed_and_cannot_pass_for_anothers(site):
    organiser, lee, meade = found(site.client, ["R E Lee", "Meade"])
    for name, code in (("r e lee", "name-taken"), ("ＲＥ\u200bLee", "name-taken"), (" \u200b", "needs-name")):
        assert refused(organiser.invited.ask("POST", "members", {"secret": "s" * 32, "name": name}))[1] == code
        assert refused(meade.ask("PATCH", "membership", {"name": name}))[1] == code
    lee.do("PATCH", "membership", {"name": "RE LEE"})
    assert names(meade) == ["RE LEE", "Meade"]


def test_a_secret_that_others_hold_never_becomes_a_members_nor_a_seats_an_organisers(site):
    (organiser, lee), maker = found(site.client, ["Lee"]), site.new("online")
    for secret in (organiser.secret, organiser.invited.secret, *maker.get("links").values(), "short"):
        assert refused(organiser.invited.ask("POST", "members", {"secret": secret, "name": "A"}))[1] == "weak-secret"
    for secret in (lee.secret, maker.secret, ""):
        reply = site.client.post("/api/clubs", json={"name": "A"}, headers={"X-Secret": secret})
        assert refused(reply) == (422, "weak-secret")


def test_the_link_to_join_by_is_replaced_once_however_often_that_is_sent(site):
    organiser, lee = found(site.client, ["Lee"])
    old = organiser.invited
    assert organiser.do("POST", "join-link", {"number": 0}) == organiser.do("POST", "join-link", {"number": 0})
    assert refused(old.ask("POST", "members", {"secret": "s" * 32, "name": "A"})) == (404, "unknown-join-link")
    organiser.admit("Meade")
    assert names(lee) == ["Lee", "Meade"]


def test_a_removed_member_loses_the_club_and_his_offers_but_not_his_seats(site):
    organiser, meade, lee, buford, _ = found(site.client)
    own, others, id = lee.take(meade.offer()), buford.take(meade.offer()), lee.id
    lee.offer()
    assert refused(meade.ask("DELETE", f"members/{id}")) == (403, "organiser-only")
    organiser.do("DELETE", f"members/{id}")
    assert (refused(lee.ask("GET")), held(site, lee), meade.get()["open_seats"]) == ((404, "unknown-club"), [], [])
    assert refused(lee.at(others).ask("GET", "state")) == (403, "no-seat")
    assert lee.at(own).state()["viewer"] == "confederate"
    assert organiser.admit("Lee", lee.secret).id == id


def test_an_organiser_has_no_power_in_another_club(site):
    (organiser,), (_, meade, lee) = found(site.client, []), found(site.client, ["Meade", "Lee"])
    organiser.do("DELETE", f"members/{lee.id}")
    assert refused(organiser.ask("DELETE", f"open-seats/{meade.offer()}")) == (409, "seat-gone")
    assert names(meade) == ["Meade", "Lee"]


def test_a_closed_club_leaves_nothing_but_its_players_games(site):
    organiser, meade, lee = found(site.client, ["Meade", "Lee"])
    organiser.start_league([meade, lee])
    meade.offer()
    organiser.do("DELETE")
    [game] = site.listing(lee)["games"]
    assert lee.at(game["id"]).post("resign")["club"] is None
    tables = ("clubs", "members", "open_seats", "leagues", "entrants", "pairings")
    assert [site.app.store.scalar(f"SELECT count(*) FROM {table}") for table in tables] == [0] * 6


def test_the_front_page_is_shown_to_anyone_and_joined_only_if_the_organiser_says_so(site):
    (organiser, meade, lee), (other,) = found(site.client, ["Meade", "Lee"]), found(site.client, [], open_to_all=True)
    game, seat = lee.take(meade.offer()), meade.offer()
    site.settings = replace(site.settings, front_page=lee.club)
    site.restart(organiser, other)
    anyone, application = organiser.holding(None), {"secret": "s" * 32, "name": "Pickett"}
    assert ([each["id"] for each in held(site)], names(anyone)) == ([lee.club], ["Meade", "Lee"])
    assert anyone.at(game).state()["viewer"] == "spectator"
    assert refused(anyone.ask("POST", f"open-seats/{seat}/take", {"side": "union"})) == (403, "members-only")
    assert refused(anyone.ask("GET", "join-link")) == (403, "organiser-only")
    assert refused(organiser.ask("DELETE")) == (409, "front-page")
    for closed in (anyone, other.holding(None)):
        assert refused(closed.ask("POST", "members", application)) == (404, "unknown-join-link")
    organiser.do("PUT", "", {"name": "Round Top", "open_to_all": True})
    anyone.do("POST", "members", application)


def test_a_front_page_that_is_no_club_stops_the_server(tmp_path):
    where = ["--host", "127.0.0.1", "--port", "0", "--data-dir", str(tmp_path)]
    result = CliRunner().invoke(app, ["serve", *where, "--no-push", "--front-page", "nothing"])
    assert (result.exit_code, "There is no club 'nothing'" in result.output) == (1, True)


def test_the_host_replaces_a_lost_link_everywhere_that_it_opened(site):
    organiser, meade, lee = found(site.client, ["Meade", "Lee"])
    game, invited = lee.take(meade.offer()), organiser.invited

    def run(*words):
        return CliRunner().invoke(app, [*words, "--data-dir", str(site.settings.data_dir)])

    def reissued(*words):
        return lee.holding(run(*words, "--url", "https://games.test/").stdout.strip().rpartition("/")[2])

    assert run("clubs").stdout == f"{lee.club}  'Round Top'  members: 2\n"
    for words in (("club-link", lee.club, "--member", "lee"), ("seat", game, "confederate")):
        old, lee = lee, reissued(*words)
        assert (lee.get()["you"]["name"], lee.at(game).state()["viewer"]) == ("Lee", "confederate")
        assert lee.at(game).get("links") == {"invitation": None, "watch": None}
        assert [old.ask("GET").status_code, old.at(game).ask("GET", "state").status_code] == [404, 403]
    reissued("club-link", lee.club, "--organiser").admit("Buford")
    assert [organiser.ask("GET").status_code, invited.ask("GET", "invitation").status_code] == [404, 404]
    assert "no member named 'Hood'" in run("club-link", lee.club, "--member", "Hood", "--url", "http://a").output


@pytest.mark.parametrize("version", [1, 2])
def test_a_released_database_keeps_every_row_and_can_hold_a_club(open_site, tmp_path, version):
    known = json.loads((FIXTURES / f"database-{version}.json").read_text())
    shutil.copy(FIXTURES / f"database-{version}.sqlite3", tmp_path / database.FILE)
    with closing(sqlite3.connect(tmp_path / database.FILE)) as old:
        tables = [name for (name,) in old.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        counts = {table: old.execute(f"SELECT count(*) FROM {table}").fetchone()[0] for table in tables}
    site = open_site(data_dir=tmp_path)
    assert counts["games"] > 1
    assert {table: site.app.store.scalar(f"SELECT count(*) FROM {table}") for table in tables} == counts
    organiser, meade, lee = found(site.client, ["Meade", "Lee"])
    route = organiser.start_league([meade, lee], scenario=SHORT)
    site.restart()
    assert Holder(site.client, lee.club, lee.secret).get(route)["games"] == 1
    assert Guest(site.client, **known["union"]).state()["club"] is None


def test_play_has_no_clubs(local):
    assert refused(local.client.post("/api/clubs", json={"name": "A"}, headers={"X-Secret": "s" * 32}))[0] == 404
