import csv
import io
import sqlite3
from collections import Counter
from contextlib import closing
from itertools import combinations, permutations

import pytest

from gettysburg.server import database
from gettysburg.server.clubs import pairings, spreadsheets
from gettysburg.server.clubs.membership import Member
from gettysburg.server.clubs.round_robin import schedule, standings
from tests.server.hosted import refused
from tests.support.club import found, league_of, pairing_of
from tests.support.turns import pass_the_turn


def table(league):
    return [(row["member"]["name"], row["place"], row["points"], row["played"]) for row in league["standings"]]


@pytest.mark.parametrize("count", [2, 3, 8, 9, 32])
def test_each_two_meet_once_with_the_sides_shared_out_or_twice_with_both(count):
    single = schedule(range(count), both_sides=False)
    assert sorted(map(sorted, single)) == [list(two) for two in combinations(range(count), 2)]
    as_union = Counter(union for union, _ in single)
    assert {abs(2 * as_union[player] - (count - 1)) for player in range(count)} == {1 - count % 2}
    assert sorted(schedule(range(count), both_sides=True)) == list(permutations(range(count), 2))


@pytest.mark.parametrize(
    ("wins", "expected"),
    [
        # A's wins are worth more, but B beat him.
        ("BA BG AC AD CE CF CG DE", "1C 2B 3A 4D 5E 5F 5G"),
        # A and B have not met, and A beat a player who has a point.
        ("AC AD BD BE CE", "1A 2B 3C 4D 4E"),
        ("AB BC CA", "1A 1B 1C"),
    ],
)
def test_ties_are_broken_head_to_head_and_then_by_sonneborn_berger(wins, expected):
    members = {name: Member(ord(name), "", b"", name, False, False) for name in sorted(set(wins) - {" "})}
    games = [
        {
            "union": members[loser].named,
            "confederate": members[winner].named,
            "winner": "confederate",
            "settlement": None,
        }
        for winner, loser in wins.split()
    ]
    rows = standings(dict.fromkeys(members.values(), False), games)
    assert " ".join(f"{row['place']}{row['member']['name']}" for row in rows) == expected


def test_the_games_make_themselves_once_and_no_clock_runs_before_its_player_has_come(site):
    organiser, *members = found(site.client)
    body = league_of(members, both_sides=True, clock={"days": 3})
    for _ in range(2):
        organiser.do("POST", "leagues", body)
    assert site.app.store.scalar("SELECT count(*) FROM games") == 12
    mine = site.listing(members[0])["games"]
    assert Counter(each["side"] for each in mine) == {"union": 3, "confederate": 3}
    assert len({site.games.get(each["id"]).game.dumps() for each in mine}) == 6, "each has its own chance"
    game = next(each["id"] for each in mine if each["your_turn"])
    organiser.at(game).state()
    assert not any(each["clocks"]["running"] for each in site.listing(*members)["games"])
    members[0].at(game).ask("PUT", "seen", {"seen": 0, "sequence": 0})
    assert [each["id"] for each in site.listing(*members)["games"] if each["clocks"]["running"]] == [game]
    assert pass_the_turn(members[0].at(game))["clocks"]["running"] is None
    shown = next(each for each in organiser.get(f"leagues/{body['id']}")["pairings"] if each["game"] == game)
    assert shown["absent"] == [shown["to_act"]]


def test_games_that_a_failure_left_unmade_are_made_when_the_league_is_shown(site, monkeypatch):
    organiser, *members = found(site.client)
    body, seat_members, calls = league_of(members), pairings.seat_members, iter(range(3))

    def until_the_disk_fails(*arguments):
        if next(calls, None) is None:
            raise sqlite3.OperationalError("disk I/O error")
        return seat_members(*arguments)

    with monkeypatch.context() as patch:
        patch.setattr(pairings, "seat_members", until_the_disk_fails)
        assert refused(organiser.ask("POST", "leagues", body)) == (503, "storage")
    assert all(each["game"] for each in members[0].get(f"leagues/{body['id']}")["pairings"])
    assert site.app.store.scalar("SELECT count(*) FROM games") == 6


def test_the_organiser_settles_a_stalled_game_and_corrects_that_but_overrules_none_that_was_played(site):
    organiser, meade, lee, buford, _ = found(site.client)
    route = organiser.start_league([meade, lee, buford])
    played, stalled = (pairing_of(lee.get(route), "Lee", other) for other in ("Meade", "Buford"))
    lees = "union" if stalled["union"]["name"] == "Lee" else "confederate"
    meade.at(played["game"]).post("resign")

    def settle(pairing, settlement, by=organiser):
        return by.ask("PUT", f"{route}/pairings/{pairing['id']}", {"settlement": settlement})

    assert refused(settle(stalled, lees, by=lee)) == (403, "organiser-only")
    assert refused(settle(played, "void")) == (409, "game-over")
    assert table(settle(stalled, "void").json())[0] == ("Lee", 1, 1, 2)
    assert lee.at(stalled["game"]).state()["view"]["outcome"] is None
    assert table(settle(stalled, lees).json())[0] == ("Lee", 1, 2, 2)
    state = buford.at(stalled["game"]).state()
    assert (state["view"]["outcome"]["winner"], state["club"]["settlement"]) == (lees, lees)
    corrected = settle(stalled, "confederate" if lees == "union" else "union").json()
    assert table(corrected) == [("Buford", 1, 1, 1), ("Lee", 2, 1, 2), ("Meade", 3, 0, 1)]


@pytest.mark.parametrize("how", ["withdrawn", "withdraws", "removed"])
def test_a_player_who_goes_keeps_his_results_and_forfeits_the_rest(site, how):
    organiser, meade, lee, buford, heth = found(site.client)
    route, friendly = organiser.start_league([meade, lee, buford, heth]), lee.take(meade.offer())
    meade.at(pairing_of(lee.get(route), "Lee", "Meade")["game"]).post("resign")
    assert refused(meade.ask("DELETE", f"{route}/players/{lee.id}")) == (403, "organiser-only")
    asker, path = lee if how == "withdraws" else organiser, "members" if how == "removed" else f"{route}/players"
    asker.do("DELETE", f"{path}/{lee.id}")
    assert [each["id"] for each in site.listing(lee)["games"] if not each["outcome"]] == [friendly]
    league = meade.get(route)
    assert table(league) == [("Buford", 1, 1, 1), ("Heth", 1, 1, 1), ("Lee", 3, 1, 3), ("Meade", 4, 0, 1)]
    assert [row["withdrawn"] for row in league["standings"]] == [False, False, True, False]


def test_a_damaged_game_can_be_settled_and_stops_no_page(site):
    organiser, meade, lee = found(site.client, ["Meade", "Lee"])
    route = organiser.start_league([meade, lee])
    site.stop()
    with closing(sqlite3.connect(site.settings.data_dir / database.FILE)) as connection, connection:
        connection.execute("UPDATE games SET metadata = x'ff00'")
    site.start()
    organiser.client = site.client
    [game] = organiser.get()["playing"]["games"]
    assert organiser.do("PUT", f"{route}/pairings/{game['id']}", {"settlement": "union"})["decided"] == 1


def test_results_export_as_csv(site):
    organiser, *members = found(site.client, ["=1+1", 'Niccolò "Nick", Jr', "007"])
    route = organiser.start_league(members, name="Estate/’63")
    game = pairing_of(organiser.get(route), "=1+1", "007")
    members[2].at(game["game"]).post("resign")
    sheets = [members[1].ask("GET", f"{route}/csv", sheet=sheet) for sheet in ("table", "games")]
    assert sheets[0].headers["content-type"] == "text/csv; charset=utf-8"
    assert sheets[0].headers["content-disposition"].endswith("estate-63-table.csv")
    assert sheets[0].content.startswith(b"\xef\xbb\xbf")
    crossed, games = (list(csv.reader(io.StringIO(each.content.decode("utf-8-sig")))) for each in sheets)
    assert [row[:4] + row[7:] for row in crossed] == [
        ["place", "name", "played", "points", "'=1+1", "'007", 'Niccolò "Nick", Jr'],
        ["1", "'=1+1", "1", "1", "", "1", ""],
        ["2", "'007", "1", "0", "0", "", ""],
        ["2", 'Niccolò "Nick", Jr', "0", "0", "", "", ""],
    ]
    [decided] = [dict(zip(games[0], row, strict=True)) for row in games[1:] if row[2]]
    assert (len(games), decided[decided["winner"]], decided["decided_by"]) == (4, "'=1+1", "play")


def test_a_name_stays_text_in_a_spreadsheet():
    for name in ("=A1", "+1", "-1", "@SUM(1)", "＝A1", "1/2", "1e5", "(3)", "$5", "TRUE", "falso", "March 4", "gen-63"):
        assert spreadsheets.as_text(name) == f"'{name}"
    for name in ("Lee", "Mark", "Player 2", "Émile", "李", "Lee, R. E.", "True Blue"):
        assert spreadsheets.as_text(name) == name
    assert spreadsheets.as_text('Lee; "=A1') == "Lee;' \"=A1"
