"""Listening, and running the server in this process until it is told to stop."""

import asyncio
import gc
import logging
import os
import socket
import sys
from contextlib import suppress
from ipaddress import IPv4Network

import uvicorn
from starlette.types import ASGIApp

from gettysburg.scenario import loading
from gettysburg.server.connections import IDLE_SECONDS, timed_protocol

CONNECTIONS = 10_000
SPARE_FILES = 200
"""For the database, the page's files and the workers."""
STOPPING_SECONDS = 2
PING_SECONDS = 60
"""Pings only find the connections that are dead. The heartbeats keep the others open."""


def listen(host: str, port: int) -> socket.socket:
    """At "::" it takes IPv4 too."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family, dualstack_ipv6=":" in host and not host.strip(":0"))
    # Connections inherit this. Without it, a reply's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def run(app: ASGIApp, listener: socket.socket) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    config = uvicorn.Config(
        app,
        http=timed_protocol(_room_for_connections()),
        forwarded_allow_ips=proxies(),
        log_level="warning",
        access_log=False,
        server_header=False,
        ws_max_size=1024,
        ws_ping_interval=PING_SECONDS,
        ws_per_message_deflate=False,
        timeout_keep_alive=IDLE_SECONDS,
        timeout_graceful_shutdown=STOPPING_SECONDS,
    )
    logging.getLogger("uvicorn.error").addFilter(_is_news)
    # Or the first request would hold up all others for a second.
    for name in loading.shipped():
        loading.load(name)
    # One reply makes thousands of objects that need no collecting. A full collection walks every game in memory,
    # which stalls all players, so it is made rare and spared the modules.
    gc.freeze()
    gc.set_threshold(10_000, 2, 200)
    # While a thread works, the event loop waits this long after each of its system calls.
    sys.setswitchinterval(0.0005)
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])


def _is_news(record: logging.LogRecord) -> bool:
    """A request that is cut short as the server stops is no error."""
    cancelled = record.exc_info and isinstance(record.exc_info[1], asyncio.CancelledError)
    return not cancelled and "graceful shutdown" not in str(record.msg)


def proxies() -> list[str]:
    """Uvicorn's own setting, with each IPv4 address also as a listener on "::" sees it."""
    named = [each.strip() for each in os.environ.get("FORWARDED_ALLOW_IPS", "127.0.0.1,::1").split(",")]
    mapped = []
    for each in named:
        with suppress(ValueError):
            network = IPv4Network(each)
            mapped.append(f"::ffff:{network.network_address}/{96 + network.prefixlen}")
    return named + mapped


def _room_for_connections() -> int:
    """Each is an open file, and a process is often started with room for only 256 or 1,024."""
    if sys.platform == "win32":
        return CONNECTIONS
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = CONNECTIONS + SPARE_FILES
    if 0 <= soft < wanted:
        wanted = min(wanted, hard) if hard >= 0 else wanted
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
    return max(wanted - SPARE_FILES, wanted // 2)
