"""Deadlines and a fair limit for connections. Uvicorn would wait for ever for a request, and keep all of it."""

import asyncio
import math
from collections import Counter
from dataclasses import dataclass
from time import monotonic
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from gettysburg.server.clients import client_at

REQUEST_SECONDS = 10.0
"""For a request's head, and for any pause in its body."""
BODY_BYTES_A_SECOND = 2_000
IDLE_SECONDS = 120
"""For the reply to be read, and for the next request."""
WORKING_SECONDS = 3_600
"""For the reply to be made, which may have to wait for a worker."""
HEAD_BYTES = 32_000
UNREAD_BYTES = 64_000_000
"""For all the replies that wait to be read. The largest alone may be more."""
SWEEP_SECONDS = 1.0


@dataclass(eq=False)
class Connection:
    transport: asyncio.Transport
    client: str
    due: float


class Connections:
    """When there is no more room, the client who holds the most gives up the one that is nearest its deadline."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._open: dict[str, set[Connection]] = {}
        self._counts: Counter[str] = Counter()
        self.count = 0
        self._sweeping = False

    def add(self, connection: Connection) -> None:
        if self.count >= self._limit:
            [(client, _)] = self._counts.most_common(1)
            self._abort(min(self._open[client], key=lambda each: each.due))
        self._open.setdefault(connection.client, set()).add(connection)
        self._counts[connection.client] += 1
        self.count += 1
        if not self._sweeping:
            self._sweep()

    def remove(self, connection: Connection) -> None:
        client = connection.client
        if connection in self._open.get(client, ()):
            self._open[client].remove(connection)
            self._counts[client] -= 1
            self.count -= 1
            if not self._open[client]:
                del self._open[client], self._counts[client]

    def _abort(self, connection: Connection) -> None:
        # To close it would wait until all that was written has been read.
        connection.transport.abort()
        self.remove(connection)

    def _sweep(self) -> None:
        now, unread = monotonic(), []
        for connection in [each for held in self._open.values() for each in held]:
            # A WebSocket has another protocol, so nothing else says that it has ended.
            if connection.due < now or (connection.due == math.inf and connection.transport.is_closing()):
                self._abort(connection)
            elif size := connection.transport.get_write_buffer_size():
                unread.append((size, connection))
        unread.sort(key=lambda each: each[0])
        total = sum(size for size, _ in unread)
        while total > UNREAD_BYTES and unread[1:]:
            size, connection = unread.pop()
            self._abort(connection)
            total -= size
        self._sweeping = bool(self.count)
        if self._sweeping:
            asyncio.get_running_loop().call_later(SWEEP_SECONDS, self._sweep)


def timed_protocol(limit: int) -> type[asyncio.Protocol]:
    """For one server, which keeps at most `limit` connections."""
    return type("TimedProtocol", (_TimedProtocol,), {"everyone": Connections(limit)})


class _TimedProtocol(HttpToolsProtocol):
    everyone: Connections

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        client = client_at(self.client[0] if self.client else "")
        self._connection = Connection(transport, client, monotonic() + REQUEST_SECONDS)
        self._unparsed = 0
        self.everyone.add(self._connection)

    def connection_lost(self, exc: Exception | None) -> None:
        self.everyone.remove(self._connection)
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._unparsed += len(data)
        super().data_received(data)
        if self._unparsed > HEAD_BYTES:
            self.transport.abort()

    def on_message_begin(self) -> None:
        self._allow(REQUEST_SECONDS)
        super().on_message_begin()

    def on_body(self, body: bytes) -> None:
        self._unparsed = 0
        self._allow(min(self._connection.due - monotonic() + len(body) / BODY_BYTES_A_SECOND, REQUEST_SECONDS))
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._unparsed = 0
        self._allow(IDLE_SECONDS if self.cycle and self.cycle.response_complete else WORKING_SECONDS)
        super().on_message_complete()

    def pause_writing(self) -> None:
        self._allow_at_most(IDLE_SECONDS)
        super().pause_writing()

    def on_response_complete(self) -> None:
        self._allow_at_most(IDLE_SECONDS)
        super().on_response_complete()

    def handle_websocket_upgrade(self) -> None:
        """From here on, pings and the wait for its secret bound its life."""
        self._allow(math.inf)
        super().handle_websocket_upgrade()

    def _allow(self, seconds: float) -> None:
        self._connection.due = monotonic() + seconds

    def _allow_at_most(self, seconds: float) -> None:
        self._connection.due = min(self._connection.due, monotonic() + seconds)
