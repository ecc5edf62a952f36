"""Uvicorn with our deadlines, on loopback, in front of an application that answers anything."""

import asyncio
import socket
import threading
from contextlib import ExitStack, suppress

import pytest
import uvicorn
from starlette.applications import Starlette
from starlette.responses import Response
from starlette.routing import Route, WebSocketRoute
from websockets.sync.client import connect

from gettysburg.server import connections, running
from gettysburg.server.clients import client_at
from tests.server.hosted import eventually

GET = b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n"


async def answer(request):
    await request.body()
    await asyncio.sleep(float(request.query_params.get("work", 0)))
    return Response(request.client.host + " " * int(request.query_params.get("size", 0)))


async def echo(socket):
    await socket.accept()
    async for text in socket.iter_text():
        await socket.send_text(text)


class Listening:
    def __init__(self, stack, limit, host):
        listener, self.stack = running.listen(host, 0), stack
        self.port, protocol = listener.getsockname()[1], connections.timed_protocol(limit)
        self.everyone = protocol.everyone
        app = Starlette(routes=[Route("/", answer, methods=["GET", "POST"]), WebSocketRoute("/", echo)])
        config = uvicorn.Config(app, http=protocol, log_config=None, forwarded_allow_ips=running.proxies())
        server = uvicorn.Server(config)
        thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
        thread.start()
        stack.callback(thread.join)
        stack.callback(setattr, server, "should_exit", True)

    def open(self, sent=b"", source="127.0.0.1"):
        client = self.stack.enter_context(socket.create_connection(("127.0.0.1", self.port), 60, (source, 0)))
        with suppress(ConnectionError):
            client.sendall(sent)
        return client


@pytest.fixture
def listening(monkeypatch):
    monkeypatch.setattr(connections, "SWEEP_SECONDS", 0.02)
    with ExitStack() as stack:
        yield lambda limit=100, host="127.0.0.1": Listening(stack, limit, host)


def is_hung_up_on(client):
    with suppress(ConnectionError):
        while client.recv(1_000_000):
            pass
    return True


def reply_to(client, request=GET):
    client.sendall(request)
    reply = b""
    while not reply.partition(b"\r\n\r\n")[2]:
        more = client.recv(1000)
        assert more
        reply += more
    return reply.partition(b"\r\n\r\n")[2].decode()


def test_a_request_that_never_comes_or_never_ends_is_hung_up_on_and_the_patient_stay(listening, monkeypatch):
    server = listening()
    idle = server.open()
    reply_to(idle)
    with connect(f"ws://127.0.0.1:{server.port}/", proxy=None) as live:
        monkeypatch.setattr(connections, "REQUEST_SECONDS", 0.1)
        half_a_body = b"POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\nhalf"
        for sent in (b"", b"\r\n", GET[:-4], half_a_body, GET + GET[:9]):
            assert is_hung_up_on(server.open(sent))
        live.send("still here")
        assert live.recv() == "still here"
    assert reply_to(idle)
    idle.close()
    eventually(lambda: not server.everyone.count)


def test_a_request_that_is_being_worked_on_is_not_idle(listening, monkeypatch):
    monkeypatch.setattr(connections, "IDLE_SECONDS", 0.05)
    client = listening().open()
    assert reply_to(client, GET.replace(b"/ ", b"/?work=0.3 "))
    with suppress(ConnectionError):
        client.sendall(b"\r\n")
    assert is_hung_up_on(client)


def test_a_reply_that_is_held_for_its_body_still_comes_after_a_go_ahead_and_without_a_body(listening):
    client = listening().open(
        b"POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 1\r\nExpect: 100-continue\r\n\r\n"
    )
    assert client.recv(1000).startswith(b"HTTP/1.1 100 ")
    assert reply_to(client, b"x") == "127.0.0.1"
    client.sendall(GET.replace(b"GET", b"HEAD"))
    assert client.recv(1000).startswith(b"HTTP/1.1 200 ")
    assert reply_to(client) == "127.0.0.1"


def test_a_head_without_end_is_not_kept(listening, monkeypatch):
    monkeypatch.setattr(connections, "REQUEST_SECONDS", 600)
    assert is_hung_up_on(listening().open(GET[:-2] + b"Cookie: " + b"x" * 100_000))


def test_when_there_is_no_room_the_address_with_the_most_gives_way(listening, monkeypatch):
    monkeypatch.setattr(connections, "REQUEST_SECONDS", 600)
    server = listening(limit=10)
    early = server.open(source="127.0.0.2")
    silent = [server.open() for _ in range(30)]
    assert reply_to(server.open(source="127.0.0.3")) == "127.0.0.3"
    assert reply_to(early) == "127.0.0.2"
    assert is_hung_up_on(silent[0]) and server.everyone.count == 10


def test_replies_that_are_not_read_are_bounded(listening, monkeypatch):
    monkeypatch.setattr(connections, "UNREAD_BYTES", 1)
    server = listening()
    for client in [server.open(GET.replace(b"/ ", b"/?size=20000000 ")) for _ in range(3)]:
        with suppress(ConnectionError):
            client.recv(1)
    eventually(lambda: server.everyone.count == 1)


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="this machine has no IPv6")
def test_every_ipv6_address_takes_ipv4_too_and_still_believes_its_proxy(listening):
    client = listening(host="::").open()
    assert client_at(reply_to(client)) == "127.0.0.1"
    assert reply_to(client, GET[:-2] + b"X-Forwarded-For: 192.0.2.7\r\n\r\n") == "192.0.2.7"


def test_an_ipv6_household_is_one_client():
    assert client_at("2001:db8:0:1::5") == client_at("2001:db8:0:1:ffff::9") != client_at("2001:db8:0:2::5")
    assert client_at("::ffff:192.0.2.1") == client_at("192.0.2.1") != client_at("::ffff:192.0.2.2")
