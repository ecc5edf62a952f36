"""What a player has read and seen, and the chat that runs on through rematches."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from gettysburg import Game
from gettysburg.server import database
from tests.server.hosted import SHORT, Guest, after, marching, refused, rematch, succeeded, undoable

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.fixture
def guests(site):
    return site.seat(Game.new(1, scenario=SHORT))


def play_again(guest, opponent):
    guest.post("resign")
    return rematch(guest, guest.holding(opponent.secret))


def said(guest):
    return [(line["side"], line["text"]) for line in guest.get("chat")["lines"]]


def test_a_remark_reaches_the_opponent_in_whichever_game_of_a_series_each_is(site, guests):
    meade, lee = guests["union"], guests["confederate"]
    meade.post("chat", {"text": "Well played"})
    second = play_again(lee, meade)
    third = play_again(second, meade)
    site.restart(meade, second, third)
    with third.live() as socket:
        assert socket.receive_json()["unread"] == 1
        meade.post("chat", {"text": "Tomorrow?"})
        assert socket.receive_json()["unread"] == 2
    assert [game["unread"] for game in site.listing(lee)["games"]] == [2, 0, 0]
    second.post("chat", {"text": "Now"})
    assert said(meade) == said(third) == [("union", "Well played"), ("union", "Tomorrow?"), ("confederate", "Now")]
    assert [side for side, _ in said(second)] == ["confederate", "confederate", "union"]
    assert (meade.state()["unread"], third.state()["unread"]) == (1, 0)


def test_a_series_past_its_limit_starts_a_new_chat(open_site):
    union, confederate, _ = open_site(series=2).seat(Game.new(1, scenario=SHORT)).values()
    union.post("chat", {"text": "Again"})
    third = play_again(second := play_again(union, confederate), confederate)
    third.post("chat", {"text": "Afresh"})
    assert [second.state()["chat_length"], said(third)] == [1, [("union", "Afresh")]]


def test_the_unread_count_is_the_seats_and_goes_back_with_a_restore(site, guests, open_site, tmp_path):
    union, confederate = guests["union"], guests["confederate"]
    for text in "abc":
        union.post("chat", {"text": text})
    for read, unread in ((2, 1), (1, 1), (-5, 1)):
        assert succeeded(confederate.ask("PUT", "chat/read", {"read": read}))["unread"] == unread
    database.back_up(site.settings.data_dir, tmp_path / "backup")
    union.post("chat", {"text": "d"})
    assert succeeded(confederate.ask("PUT", "chat/read", {"read": 99}))["unread"] == 0

    union.client = confederate.client = open_site(data_dir=tmp_path / "backup").client
    union.post("chat", {"text": "e"})
    assert [guest.get("heartbeat")["unread"] for guest in (union, confederate)] == [0, 2]


def test_in_a_database_of_format_1_each_has_read_up_to_his_own_last_line(open_site, tmp_path):
    seats = json.loads((FIXTURES / "database-1.json").read_text())
    with closing(sqlite3.connect(shutil.copy(FIXTURES / "database-1.sqlite3", tmp_path / database.FILE))) as db, db:
        db.execute("DELETE FROM chat")
        for number, side in enumerate(["confederate", "union", "confederate", "confederate"]):
            db.execute("INSERT INTO chat VALUES (?, ?, ?, 'Hello', 1)", (seats["union"]["id"], number, side))
        heading = "CAST(json_set(CAST(heading AS TEXT), '$.chat_length', 4) AS BLOB)"
        db.execute(f"UPDATE games SET heading = {heading} WHERE id = ?", (seats["union"]["id"],))
    client = open_site(data_dir=tmp_path).client
    chats = [Guest(client, **seats[side]).get("chat") for side in ("union", "confederate")]
    assert [(len(chat["lines"]), chat["unread"]) for chat in chats] == [(4, 2), (4, 0)]


def test_what_was_seen_only_grows_and_never_counts_what_can_be_undone(site):
    union = site.seat(game := marching())["union"]
    assert union.state()["seen"] is None
    march = next(action for action in undoable(game) if action.verb == "march")
    union.act(march)
    state = union.act(undoable(after(game, march))[0])
    assert state["log_length"] > len(game.log("union"))
    for seen in (state["log_length"], 3):
        succeeded(union.ask("PUT", "seen", {"seen": seen, "sequence": state["sequence"]}))
    site.restart(union)
    assert union.state()["seen"] == len(game.log("union"))


def test_no_one_else_learns_that_a_player_has_looked_or_read(site, guests):
    union, others = guests["union"], (guests["confederate"], guests["spectator"])
    others[0].post("chat", {"text": "Hello"})
    before = [(other.state(), other.get("heartbeat"), site.listing(other)) for other in others]
    with others[0].live() as socket:
        socket.receive_json()
        succeeded(union.ask("PUT", "seen", {"seen": 1, "sequence": 1}))
        succeeded(union.ask("PUT", "chat/read", {"read": 1}))
        assert [(other.state(), other.get("heartbeat"), site.listing(other)) for other in others] == before
        union.post("resign")
        assert socket.receive_json()["to_act"] is None, "a heartbeat came before the one for the resignation"
    assert refused(others[1].ask("PUT", "seen", {"seen": 1, "sequence": 1})) == (403, "only-watching")
