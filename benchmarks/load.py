"""200 online games at once, each acting about once a second. Run: python benchmarks/load.py [GAMES [SECONDS]]

Both seats of each game keep a live connection and fetch what is new, as the page does. The clients run on the same
machine, and their own delays are in the figures.
"""

import asyncio
import gc
import gzip
import random
import statistics
import sys
import tempfile
import time
from contextlib import AsyncExitStack
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from pydantic_core import from_json, to_json
from served import Served, Table, serving, stock, stolen_seconds
from websockets.asyncio.client import ClientConnection, connect

TARGET_MILLISECONDS = 100
TARGET_MEGABYTES = 500


class Seat:
    """It writes its HTTP by hand: httpx would cost as much as the server does, and hide the server's delays."""

    def __init__(self, game: str, secret: str, streams: tuple[asyncio.StreamReader, asyncio.StreamWriter]) -> None:
        self.path, self.secret = f"/api/games/{game}", secret
        self.reader, self.writer = streams
        self.state: dict[str, Any] = {"log_length": 0}
        self.busy = asyncio.Lock()

    async def ask(self, route: str, body: bytes = b"") -> float:
        """Takes the state that is sent back, and gives the milliseconds that it took."""
        start = time.perf_counter()
        request = (
            f"{'POST' if body else 'GET'} {self.path}/{route}?since={self.state['log_length']} HTTP/1.1\r\n"
            "Host: localhost\r\nAccept-Encoding: gzip\r\n"
            f"X-Secret: {self.secret}\r\nContent-Length: {len(body)}\r\n\r\n"
        )
        self.writer.write(request.encode() + body)
        head = await self.reader.readuntil(b"\r\n\r\n")
        content = await self.reader.readexactly(int(head.split(b"content-length:")[1].split()[0]))
        if not head.startswith(b"HTTP/1.1 200"):
            raise RuntimeError(f"{route} was refused: {content!r}")
        self.state = from_json(gzip.decompress(content))
        self.state["log"].clear()
        return (time.perf_counter() - start) * 1000

    async def follow(self, socket: ClientConnection) -> None:
        await socket.send(to_json({"secret": self.secret}).decode())
        async for pulse in socket:
            async with self.busy:
                if from_json(pulse)["revision"] > self.state["revision"]:
                    await self.ask("state")


async def sit_down(server: Served, game: str, secret: str, stack: AsyncExitStack) -> Seat:
    address = urlsplit(server.url)
    seat = Seat(game, secret, await asyncio.open_connection(address.hostname, address.port))
    stack.callback(seat.writer.close)
    await seat.ask("state")
    socket = await stack.enter_async_context(connect(f"ws://{address.netloc}{seat.path}/live", proxy=None))
    stack.callback(asyncio.create_task(seat.follow(socket)).cancel)
    return seat


async def play(seats: list[Seat], seconds: float, rng: random.Random) -> list[float]:
    due, timings = time.monotonic() + rng.random(), []
    end = time.monotonic() + seconds
    while due < end:
        await asyncio.sleep(due - time.monotonic())
        due += rng.uniform(0.5, 1.5)
        if seat := next((each for each in seats if each.state["legal"]), None):
            async with seat.busy:
                move = {"revision": seat.state["revision"], "action": rng.choice(seat.state["legal"])}
                timings.append(await seat.ask("act", to_json(move)))
    return timings


async def measure(server: Served, tables: list[Table], seconds: float) -> None:
    async with AsyncExitStack() as stack:
        games = []
        for table in tables:
            games.append([await sit_down(server, table.id, secret, stack) for secret in table.secrets.values()])
        # The clients' own collections would stall them all at once, and count as the server's delay.
        gc.disable()
        cpu, stolen, start = server.cpu_seconds(), stolen_seconds(), time.monotonic()
        played = await asyncio.gather(*(play(seats, seconds, random.Random(n)) for n, seats in enumerate(games)))
        cpu, stolen, seconds = server.cpu_seconds() - cpu, stolen_seconds() - stolen, time.monotonic() - start
    timings = [timing for each in played for timing in each]
    centiles = statistics.quantiles(timings, n=100)
    print(f"{len(games)} games, {len(timings) / seconds:.0f} actions a second for {seconds:.0f} s")
    print(f"an action: median {centiles[49]:.1f} ms, slowest {max(timings):.0f} ms")
    print(f"99th percentile: {centiles[98]:.1f} ms (target: under {TARGET_MILLISECONDS})")
    print(f"server CPU: {cpu / len(timings) * 1000:.2f} ms an action, with the opponent's updates")
    print(f"CPU withheld by a virtual machine's host: {stolen:.2f} s")
    print(f"server peak memory: {server.peak_megabytes():.0f} MB (target: under {TARGET_MEGABYTES})")


def main(games: int = 200, seconds: int = 30) -> None:
    with tempfile.TemporaryDirectory() as directory:
        tables = stock(Path(directory), games)
        with serving(Path(directory)) as server:
            asyncio.run(measure(server, tables, seconds))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
