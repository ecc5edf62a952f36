"""Two games that differ only in what a viewer may not know must give him the same bytes on every route."""

import random
from itertools import count

import pytest

from gettysburg.application.games import hosted
from tests.server.hosted import after, marching, positions, undoable
from tests.support.scramble import scrambled

VIEWERS = ("union", "confederate", "spectator")


@pytest.fixture
def stopped_clock(monkeypatch):
    monkeypatch.setattr(hosted, "time", lambda: 1.0)


def everything(site, guest, probes):
    """All that this guest can get from the server without changing the game."""
    state = guest.state()
    other_seat = "confederate" if state["viewer"] == "union" else "union"
    replies = [
        guest.ask("GET", route, seat=other_seat)
        for route in ("state", "position", "download", "replay", "chat", "heartbeat")
    ]
    # Only the watcher of a game between two bots has a viewpoint to choose.
    replies.append(guest.ask("GET", "state", viewpoint="all"))
    for action in probes:
        replies.append(guest.ask("POST", "why-not", {"action": action}))
        if action not in state["legal"]:
            replies.append(guest.ask("POST", "act", {"sequence": state["sequence"], "action": action}))
    replies.append(guest.ask("POST", "undo", {"sequence": state["sequence"] + 1}))
    with guest.live() as socket:
        heartbeat = socket.receive_text()
    texts = [
        heartbeat,
        str(state),
        str(site.listing(guest)),
        *(f"{reply.status_code} {reply.text}" for reply in replies),
    ]
    return [text.replace(guest.id, "ID") for text in texts]


def probes_for(game, rng):
    """Actions that are legal for the side to act, and others about anyone's blocks and tokens."""
    unit, token = rng.choice(list(game.scenario.units)), rng.choice(list(game.scenario.tokens))
    legal = rng.choice(game.legal_actions())
    return [str(legal), str(legal._replace(name=unit)), str(legal._replace(name=token))]


def test_no_route_tells_a_viewer_anything_of_anothers_secrets(site, stopped_clock):
    rng, steps = random.Random(0), set()
    for game in (game for seed in range(4) for game in positions(seed)):
        if game.state.step in steps:
            continue
        steps.add(game.state.step)
        guests, probes = site.seat(game), probes_for(game, rng)
        for viewer in VIEWERS:
            twin = site.seat(scrambled(game, viewer, rng))[viewer]
            assert everything(site, guests[viewer], probes) == everything(site, twin, probes), (game.state.step, viewer)
    assert {"defensive-artillery", "attacking-artillery", "march-to", "orders"} <= steps


def test_the_comparison_notices_a_secret_that_is_shown(site, stopped_clock):
    game = marching()
    twin = scrambled(game, "confederate", random.Random(0))
    assert everything(site, site.seat(game)["union"], []) != everything(site, site.seat(twin)["union"], [])


@pytest.mark.parametrize("viewer", VIEWERS[1:])
def test_a_move_that_can_be_undone_reaches_no_one_else(site, monkeypatch, viewer):
    monkeypatch.setattr(hosted, "time", count(1.0).__next__)
    game = marching()
    guests = site.seat(game)
    union, other, probes = guests["union"], guests[viewer], [str(each) for each in game.legal_actions()[:3]]
    before = everything(site, other, probes), other.get("rewind", since=1_000_000)
    with other.live() as socket:
        socket.receive_json()
        march = next(action for action in undoable(game) if action.verb == "march")
        for action in (march, undoable(after(game, march))[0]):
            union.act(action)
            assert (everything(site, other, probes), other.get("rewind", since=1_000_000)) == before
        union.undo()
        union.post("resign")
        assert socket.receive_json()["to_act"] is None, "a heartbeat came before the one for the resignation"


def test_once_a_turn_is_published_nothing_shows_what_was_tried_in_it(site, stopped_clock):
    game = marching()
    hesitant, decided = site.seat(game), site.seat(game)
    for action in undoable(game)[:3]:
        hesitant["union"].act(action)
        hesitant["union"].undo()
    for guests in (hesitant, decided):
        while (state := guests["union"].state())["your_turn"]:
            guests["union"].act(state["legal"][-1])
    for viewer in VIEWERS[1:]:
        assert everything(site, hesitant[viewer], []) == everything(site, decided[viewer], [])
