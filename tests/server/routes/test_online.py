import pytest
from starlette.websockets import WebSocketDisconnect

from gettysburg.application.games import keys
from gettysburg.server import websocket
from tests.server.hosted import marching, refused, undoable


@pytest.fixture
def maker(site):
    return site.new("online", side="confederate", name="  Robert\n")


@pytest.fixture
def invited(maker):
    return maker.holding(maker.get("links")["invitation"])


def closing_code(socket):
    with pytest.raises(WebSocketDisconnect) as closed:
        socket.receive_json()
    return closed.value.code


def test_looking_at_an_invitation_does_not_claim_it(maker, invited):
    offered = {"title": "The First Day", "options": [], "side": "union", "host": "Robert", "claimed": False}
    offered |= {"readings": maker.state()["view"]["readings"], "over": False, "clock": None, "coaching_proposed": False}
    offered |= {"numbers": maker.get("scenario")["numbers"], "opening_secrets": None}
    assert invited.get("invitation") == invited.get("invitation") == offered
    assert not maker.state()["seated"]


def test_an_invitation_is_claimed_once_and_its_claimer_may_ask_again(site, maker, invited):
    claim = {"secret": keys.new_secret(), "name": "<b>George</b>"}
    seat = invited.post("claim", claim)
    site.restart(maker, invited)
    assert invited.post("claim", claim) == seat == {"id": maker.id, "secret": claim["secret"]}
    for secret in (keys.new_secret(), maker.secret):
        assert refused(invited.ask("POST", "claim", {"secret": secret})) == (409, "claimed")
    assert invited.holding(claim["secret"]).state()["viewer"] == "union"
    assert maker.state()["players"]["union"] == {"name": "<b>George</b>", "bot": None, "seated": True}
    assert maker.get("links")["invitation"] is None


def test_a_claim_needs_the_invitation_and_a_new_strong_secret(maker, invited):
    for secret in ("", "short", invited.secret, maker.secret):
        assert refused(invited.ask("POST", "claim", {"secret": secret})) == (422, "weak-secret")
    watcher = maker.holding(maker.get("links")["watch"])
    assert refused(watcher.ask("POST", "claim", {"secret": keys.new_secret()})) == (403, "no-seat")


def test_either_player_can_hand_out_a_link_that_only_watches(maker, invited):
    joined = invited.holding(invited.post("claim", {"secret": keys.new_secret()})["secret"])
    for player in (maker, joined):
        watcher = player.holding(player.get("links")["watch"])
        assert watcher.state()["viewer"] == "spectator"
        assert refused(watcher.ask("GET", "links")) == (403, "only-watching")


def test_no_secret_is_stored(site, maker, invited):
    seat = invited.post("claim", {"secret": keys.new_secret()})
    stored = b"".join(path.read_bytes() for path in site.settings.data_dir.glob("games.*"))
    assert keys.hashed(maker.secret) in stored
    for secret in (maker.secret, invited.secret, seat["secret"], maker.get("links")["watch"]):
        assert secret.encode() not in stored and bytes.fromhex(secret) not in stored


def test_chat_is_kept_as_text_for_the_players_alone(site):
    guests = site.seat(marching())
    union, confederate, spectator = guests.values()
    sequence = union.state()["sequence"]
    union.post("chat", {"text": "<script>{name}</script> è 🙂"})
    confederate.post("chat", {"text": "Second"})
    site.restart(*guests.values())
    lines = [(line["index"], line["side"], line["text"]) for line in confederate.get("chat")["lines"]]
    assert lines == [(0, "union", "<script>{name}</script> è 🙂"), (1, "confederate", "Second")]
    assert len(union.get("chat", since=1)["lines"]) == 1
    assert union.state()["sequence"] == sequence
    assert refused(spectator.ask("GET", "chat")) == (403, "only-watching")
    assert refused(spectator.ask("POST", "chat", {"text": "Look left"})) == (403, "only-watching")
    assert refused(union.ask("POST", "chat", {"text": " \n"})) == (422, "empty-remark")


def test_a_second_tab_hears_of_each_move_and_the_opponent_of_each_barrier(site):
    game = marching()
    union, confederate, _ = site.seat(game).values()
    with union.live() as own, confederate.live() as other:
        first, before = own.receive_json(), other.receive_json()
        assert (first["your_turn"], before["your_turn"]) == (True, False)
        assert union.act(undoable(game)[0])["sequence"] == own.receive_json()["sequence"]
        state = union.undo()
        while state["your_turn"]:
            state = union.act(state["legal"][-1])
        assert other.receive_json()["sequence"] == before["sequence"] + 1


def test_the_maker_hears_when_his_invitation_is_claimed_and_of_chat(maker, invited):
    with maker.live() as socket:
        assert not socket.receive_json()["seated"]
        joined = invited.holding(invited.post("claim", {"secret": keys.new_secret()})["secret"])
        assert socket.receive_json()["seated"]
        joined.post("chat", {"text": "Hello"})
        assert socket.receive_json()["chat_length"] == 1


def test_a_quiet_connection_has_a_heartbeat(maker, monkeypatch):
    monkeypatch.setattr(websocket, "HEARTBEAT_SECONDS", 0.01)
    with maker.live() as socket:
        assert socket.receive_json() == socket.receive_json()


def test_a_live_connection_checks_the_seat(site, maker, invited):
    for stranger in (invited, maker.holding(None), maker.holding(site.new().secret)):
        with stranger.live() as socket:
            assert closing_code(socket) == 4403
    maker.id = "none"
    with maker.live() as socket:
        assert closing_code(socket) == 4404


@pytest.mark.parametrize("hello", ["not json", b"\xff", None])
def test_a_connection_that_shows_no_secret_is_closed(site, maker, monkeypatch, hello):
    monkeypatch.setattr(websocket, "HELLO_SECONDS", 0.05)
    with site.client.websocket_connect(f"/api/games/{maker.id}/live") as socket:
        if hello:
            (socket.send_text if isinstance(hello, str) else socket.send_bytes)(hello)
        assert closing_code(socket) == 4400


def test_spectators_cannot_crowd_a_player_out(open_site):
    union, _, spectator = open_site(connections_a_role=1).seat(marching()).values()
    with spectator.live() as first:
        first.receive_json()
        with spectator.live() as second, union.live() as player:
            assert closing_code(second) == 4429
            assert player.receive_json()["your_turn"]


def test_connections_are_limited_and_a_closed_one_makes_room(open_site):
    union, confederate, _ = open_site(connections=1).seat(marching()).values()
    with union.live() as first:
        first.receive_json()
        with confederate.live() as second:
            assert closing_code(second) == 4429
    with confederate.live() as third:
        assert third.receive_json()["to_act"] == "union"
