"""The real command in a process of its own, on loopback."""

import socket
from contextlib import contextmanager

import httpx

from gettysburg.application.games import keys
from tests.server.hosted import SHORT, Guest, succeeded


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def client_of(url, verify=False):
    with httpx.Client(base_url=url, verify=verify, trust_env=False, timeout=60) as client:
        yield client


def two_players(client, scenario=SHORT):
    """A new online game, with its invitation claimed: a Guest for each side."""
    union = Guest(client, **succeeded(client.post("/api/games", json={"kind": "online", "scenario": scenario})))
    seat = union.holding(union.get("links")["invitation"]).post("claim", {"secret": keys.new_secret()})
    return {"union": union, "confederate": union.holding(seat["secret"])}


def next_move(guests):
    """The guest who is to act, and a move for him."""
    guest = guests[guests["union"].state()["to_act"]]
    state = guest.state()
    return guest, {"sequence": state["sequence"], "action": state["legal"][-1]}
