"""Notes are their writer's until he shares them, and a link to a replay opens nothing else."""

import json

import pytest

from tests.coach.reports.samples import drawing, fought, note
from tests.server.hosted import marching, refused, rematch

NOTE = note(2, "Too far forward.\nAgain.", True, [drawing(3, 4), drawing(7, 7, "union", "position")])


def readable(guest):
    """All the ways in which a note could reach him."""
    reports = (guest.get("report", format=format)["text"] for format in ("html", "markdown", "bgg"))
    return json.dumps([guest.get("notes"), guest.get("download")["extras"], *reports])


def test_a_note_is_kept_replaced_and_removed(local):
    guest = local.upload(fought().dumps())
    guest.post("notes", note(2, "First thoughts"))
    guest.post("notes", NOTE)
    guest.post("notes", note(0, " A\r\nB\0\x1b "))
    local.restart(guest)
    assert guest.get("notes")["own"] == [note(0, "A\nB"), NOTE]
    guest.post("notes", note(0, " "))
    assert guest.get("notes")["own"] == [NOTE]
    guest.ask("DELETE", "")
    assert local.app.store.scalar("SELECT count(*) FROM notes") == 0


def test_notes_are_private_until_they_are_shared_and_again_afterwards(site):
    union, confederate, spectator = site.seat(fought()).values()
    union.post("notes", NOTE)
    assert readable(union).count("Too far forward") == 5
    assert "Too far" not in readable(confederate) + readable(spectator)
    union.post("sharing", {"shared": True})
    for reader in (confederate, spectator):
        assert reader.get("notes")["others"] == [{"author": "The Union player", "notes": [NOTE]}]
        assert reader.get("download")["extras"]["notes"] == []
    assert "Too far" in spectator.get("report")["text"]
    assert "Too far" not in confederate.get("report")["text"]
    union.post("sharing", {"shared": False})
    assert "Too far" not in readable(confederate) + readable(spectator)
    for route, body in (("notes", NOTE), ("sharing", {"shared": True}), ("replay-link", None)):
        assert refused(spectator.ask("POST", route, body)) == (403, "only-watching")


AGAINST_THE_COMPUTER = {"kind": "computer", "side": "confederate", "bot": "captain"}
WATCHED = {"kind": "watch", "union_bot": "captain", "confederate_bot": "captain"}


@pytest.mark.parametrize("seat", [{"kind": "screen"}, AGAINST_THE_COMPUTER, WATCHED])
def test_notes_travel_in_the_download_and_arrive_unshared(site, seat):
    union = site.seat(fought())["union"]
    union.post("notes", NOTE)
    union.post("sharing", {"shared": True})
    opened = site.upload(json.dumps(union.get("download")), **seat).get("notes")
    assert (opened["own"], opened["shared"]) == ([NOTE], False)


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (note(999, "Late"), "no phase 999"),
        (note(-1, "Early"), "no phase -1"),
        (note(1, "x" * 2001), "2000 characters"),
        (note(1, drawings=[drawing(1, 9999)]), "no area 9999"),
        (note(1, drawings=[drawing(1, 2, "pink")]), "colour"),
        (note(1, drawings=[drawing(1, 2)] * 31), "30 items"),
    ],
)
def test_a_bad_note_is_refused_by_its_cause_in_a_request_and_in_a_save(local, bad, cause):
    guest = local.upload(fought().dumps())
    save = json.dumps({**json.loads(fought().dumps()), "extras": {"notes": [bad]}})
    for reply in (guest.ask("POST", "notes", bad), local.client.post("/api/saves", content=save)):
        assert (reply.status_code, cause in reply.text) == (422, True)
    assert guest.get("notes")["own"] == []


def test_a_game_that_goes_on_has_no_notes_and_no_link(site):
    union = site.seat(marching())["union"]
    for method, route in (("GET", "notes"), ("POST", "notes"), ("POST", "sharing"), ("POST", "replay-link")):
        assert refused(union.ask(method, route, NOTE)) == (409, "not-over")


@pytest.mark.parametrize("seat", [AGAINST_THE_COMPUTER, WATCHED])
def test_a_link_reads_the_replay_and_the_shared_notes_and_changes_nothing(site, local, seat):
    owner = site.upload(fought().dumps(), **seat)
    owner.post("notes", NOTE)
    reader = owner.holding(owner.post("replay-link")["secret"])
    assert owner.post("replay-link")["secret"] == reader.secret
    assert reader.get("replay") == owner.get("replay")
    assert (reader.get("notes")["own"], reader.get("notes")["others"]) == (None, [])
    owner.post("sharing", {"shared": True})
    assert reader.get("notes")["others"][0]["notes"] == [NOTE]
    for method, route in (("DELETE", ""), ("POST", "rematch"), ("POST", "notes")):
        assert refused(reader.ask(method, route, NOTE)) == (403, "only-watching")
    assert site.listing(reader)["games"] == []
    assert refused(local.upload(fought().dumps()).ask("POST", "replay-link")) == (422, "needs-serve")


def test_a_link_opens_neither_the_chat_nor_the_rematch(site):
    union, confederate, _ = site.seat(fought()).values()
    secret = union.post("replay-link")["secret"]
    assert refused(union.holding(secret).ask("GET", "chat")) == (403, "only-watching")
    assert refused(rematch(union, confederate).holding(secret).ask("GET", "state")) == (403, "no-seat")
