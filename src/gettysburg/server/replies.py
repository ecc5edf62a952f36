"""Sending a reply in one piece. Uvicorn writes its head and body apart, and each costs a system call and a packet."""

import asyncio

CONTINUE = b"HTTP/1.1 100 "


class WholeReply:
    """Stands in for the transport during one request that is not HEAD. A body, if only an empty one, must follow."""

    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport, self.close, self.is_closing = transport, transport.close, transport.is_closing
        self._head: bytes | None = None

    def write(self, data: bytes) -> None:
        if self._head is not None:
            self._transport.write(self._head + data)
            self._head = b""
        elif data.startswith(CONTINUE):
            self._transport.write(data)
        else:
            self._head = data
