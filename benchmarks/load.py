"""1,000 live games, with 200 actions a second in all. Run: python benchmarks/load.py [GAMES [SECONDS [ACTIONS]]]

Both seats of each game keep a live connection and fetch what is new, as the page does. The clients run on the same
machine, and their own delays are in the figures. Each game has an address of its own, as a proxy would report it.
"""

import asyncio
import gc
import gzip
import random
import resource
import statistics
import sys
import tempfile
import time
from contextlib import AsyncExitStack
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from pydantic_core import from_json, to_json
from support.server import Server, StoredGame, serving, stolen_seconds, store_games
from websockets.asyncio.client import ClientConnection, connect

from gettysburg.server.connections import IDLE_SECONDS

TARGET_MILLISECONDS = 100
TARGET_MEGABYTES = 500


class Seat:
    """It writes its HTTP by hand: httpx would cost as much as the server does, and hide the server's delays."""

    def __init__(self, server: Server, game: str, secret: str, address: str) -> None:
        self.server, self.path, self.secret, self.address = urlsplit(server.url), f"/api/games/{game}", secret, address
        self.streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
        self.state: dict[str, Any] = {"log_length": 1_000_000}
        self.last_used = 0.0
        self.busy = asyncio.Lock()

    async def ask(self, route: str, body: bytes = b"") -> float:
        """Takes the state that is sent back, and gives the milliseconds that it took."""
        start = time.perf_counter()
        if not self.streams or start - self.last_used > IDLE_SECONDS * 0.75:
            if self.streams:
                self.streams[1].close()
            self.streams = await asyncio.open_connection(self.server.hostname, self.server.port)
        (reader, writer), self.last_used = self.streams, start
        request = (
            f"{'POST' if body else 'GET'} {self.path}/{route}?since={self.state['log_length']} HTTP/1.1\r\n"
            f"Host: localhost\r\nX-Forwarded-For: {self.address}\r\nAccept-Encoding: gzip\r\n"
            f"X-Secret: {self.secret}\r\nContent-Length: {len(body)}\r\n\r\n"
        )
        writer.write(request.encode() + body)
        head = await reader.readuntil(b"\r\n\r\n")
        content = await reader.readexactly(int(head.split(b"content-length:")[1].split()[0]))
        if not head.startswith(b"HTTP/1.1 200"):
            raise RuntimeError(f"{route} was refused: {content!r}")
        self.state = from_json(gzip.decompress(content))
        self.state["log"].clear()
        return (time.perf_counter() - start) * 1000

    async def follow(self, socket: ClientConnection) -> None:
        await socket.send(to_json({"secret": self.secret}).decode())
        async for heartbeat in socket:
            async with self.busy:
                if from_json(heartbeat)["sequence"] > self.state["sequence"]:
                    await self.ask("state")


async def sit_down(seat: Seat, stack: AsyncExitStack) -> Seat:
    await seat.ask("state")
    url, forwarded = f"ws://{seat.server.netloc}{seat.path}/live", {"X-Forwarded-For": seat.address}
    # A browser sends no pings of its own.
    socket = await stack.enter_async_context(connect(url, additional_headers=forwarded, proxy=None, ping_interval=None))
    stack.callback(asyncio.create_task(seat.follow(socket)).cancel)
    return seat


async def play(seats: list[Seat], seconds: float, pause: float, rng: random.Random) -> list[float]:
    due, timings = time.monotonic() + pause * rng.random(), []
    end = time.monotonic() + seconds
    while due < end:
        await asyncio.sleep(due - time.monotonic())
        due += pause * rng.uniform(0.5, 1.5)
        if seat := next((each for each in seats if each.state["legal"]), None):
            async with seat.busy:
                move = {"sequence": seat.state["sequence"], "action": rng.choice(seat.state["legal"])}
                timings.append(await seat.ask("act", to_json(move)))
    return timings


async def measure(server: Server, tables: list[StoredGame], seconds: float, pause: float) -> None:
    async with AsyncExitStack() as stack:
        games = []
        for number, table in enumerate(tables):
            seats = [Seat(server, table.id, secret, f"2001:db8:{number}::1") for secret in table.secrets.values()]
            games.append([await sit_down(seat, stack) for seat in seats])
        # The clients' own collections would stall them all at once, and count as the server's delay.
        gc.disable()
        cpu, stolen, start = server.cpu_seconds(), stolen_seconds(), time.monotonic()
        played = await asyncio.gather(*(play(seats, seconds, pause, random.Random(n)) for n, seats in enumerate(games)))
        cpu, stolen, seconds = server.cpu_seconds() - cpu, stolen_seconds() - stolen, time.monotonic() - start
    timings = [timing for each in played for timing in each]
    centiles = statistics.quantiles(timings, n=100)
    print(f"{len(games)} games, {len(timings) / seconds:.0f} actions a second for {seconds:.0f} s")
    print(f"an action: median {centiles[49]:.1f} ms, slowest {max(timings):.0f} ms")
    print(f"99th percentile: {centiles[98]:.1f} ms (target: under {TARGET_MILLISECONDS})")
    print(f"server CPU: {cpu / len(timings) * 1000:.2f} ms an action, with the opponent's updates")
    print(f"CPU withheld by a virtual machine's host: {stolen:.2f} s")
    print(f"server peak memory: {server.peak_megabytes():.0f} MB (target: under {TARGET_MEGABYTES})")


def main(games: int = 1000, seconds: int = 60, actions: int = 200) -> None:
    resource.setrlimit(resource.RLIMIT_NOFILE, (4 * games + 200, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
    with tempfile.TemporaryDirectory() as directory:
        tables = store_games(Path(directory), games)
        with serving(Path(directory)) as server:
            asyncio.run(measure(server, tables, seconds, games / actions))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
