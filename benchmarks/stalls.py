"""How long one visitor's costliest requests hold up another player. Run: python benchmarks/stalls.py [BOARDS]

The other player asks for his state a hundred times a second. Beside his longest wait stands the most CPU that the
server's event loop used during any one wait, which a busy machine inflates less.
"""

import json
import os
import random
import signal
import socket
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import httpx
from support import uploads
from support.server import Server, mid_battle, serving, store_games

from gettysburg import Game, Side
from gettysburg.application.settings import Limits
from gettysburg.scenario import loading

TARGET_MILLISECONDS = 250
STOPPING_SECONDS = 5


class Visitor:
    def __init__(self, server: Server, address: str) -> None:
        self.http = httpx.Client(
            base_url=server.url, headers={"X-Forwarded-For": address}, trust_env=False, timeout=300
        )

    def ask(self, method: str, path: str, secret: str = "", expected: int = 200, **request: Any) -> bytes:
        reply = self.http.request(method, f"api/{path}", headers={"X-Secret": secret}, **request)
        assert reply.status_code == expected, reply.text
        return reply.content

    def seat(self, path: str, **request: Any) -> Callable[..., bytes]:
        """Makes a game, and gives a way to ask about it."""
        seat = json.loads(self.ask("POST", path, **request))
        return lambda method, route, **more: self.ask(method, f"games/{seat['id']}/{route}", seat["secret"], **more)


@contextmanager
def watched(server: Server, look: Callable[[], object], name: str) -> Iterator[None]:
    waits: list[float] = []
    work, done = [], threading.Event()

    def keep_looking() -> None:
        while not done.wait(0.01) or not waits:
            start, cpu = time.perf_counter(), server.loop_seconds()
            look()
            waits.append(time.perf_counter() - start)
            work.append(server.loop_seconds() - cpu)

    with ThreadPoolExecutor() as threads:
        looking = threads.submit(keep_looking)
        try:
            yield
        finally:
            done.set()
        looking.result()
    print(f"{name}: {max(waits) * 1000:.0f} ms; loop {max(work) * 1000:.0f} ms; peak {server.peak_megabytes():.0f} MB")


def at_the_marches() -> Game:
    game, rng = Game.new(1, scenario=loading.parse(uploads.scenario())), random.Random(1)
    while game.state.step != "marches":
        game.apply("done" if not game.why_not("done") else rng.choice(game.legal_actions()))
    return game


def measure(server: Server, watch: Callable[[str], Any], boards: int) -> None:
    visitor, battle, crowded = Visitor(server, "192.0.2.2"), mid_battle(1), at_the_marches()
    with watch("a request with 60,000 faults, and a sum of 25,000 positions"):
        visitor.ask("POST", "games/list", expected=422, json={"secrets": [1] * 60_000})
        visitor.ask("POST", "table/sums/bombard", json={"positions": [[1]] * 25_000})
    too_long, longest = uploads.padded(battle), uploads.padded(battle, Limits().save_events)
    with watch("an 11.5 MB padded save, refused"):
        visitor.ask("POST", "saves", expected=422, content=too_long)
    with watch("the longest log that is accepted: upload"):
        ask = visitor.seat("saves", content=longest)
    for route in ("state", "rewind?since=20000", "download"):
        with watch(f"  {route}"):
            ask("GET", route)
    with watch("  resign and replay"):
        ask("POST", "resign?seat=union&since=1000000")
        ask("GET", "replay")
    save, seat = crowded.dumps(), f"seat={crowded.to_act}"
    with watch("the largest scenario: upload a save of it, and open it"):
        ask = visitor.seat("saves", content=save)
        ask("GET", "scenario?lang=it")
        sequence = json.loads(ask("GET", f"state?{seat}"))["sequence"]
    blocks, front = [block.id for block in crowded.state.army.blocks], crowded.scenario.board.areas_of[900][0]
    march = {"kind": "march", "blocks": blocks, "position": 900, "front": front, "until": 930}
    with watch("  plan, march and undo with 60 blocks"):
        ask("POST", f"plan?{seat}", json=march)
        state = json.loads(ask("POST", f"shortcut?{seat}", json={"sequence": sequence, "shortcut": march}))
        ask("POST", f"undo?{seat}", json={"sequence": state["sequence"]})
    with watch("  300 requests, 50 at a time"), ThreadPoolExecutor(50) as threads:
        list(threads.map(lambda _: ask("GET", f"state?{seat}"), range(300)))
    secrets = []
    with watch(f"{boards} such scenarios, each with a game"):
        for number in range(boards):
            name = json.loads(visitor.ask("POST", "scenarios", content=uploads.scenario(f"Board {number}")))["id"]
            made = json.loads(visitor.ask("POST", "games", json={"kind": "screen", "scenario": name}))
            visitor.ask("GET", f"games/{made['id']}/state?seat=union", made["secret"])
            secrets.append(made["secret"])
    with watch("  their list"):
        visitor.ask("POST", "games/list", json={"secrets": secrets})


def crowd_the_computer(server: Server) -> None:
    """Eight games on the largest scenario wait for `general`. Another player starts one, and then comes Ctrl+C."""
    crowded, visitor, player = at_the_marches(), Visitor(server, "192.0.2.2"), Visitor(server, "192.0.2.3")

    def against_the_computer(who: Visitor, game: Game, bot: str) -> Callable[..., bytes]:
        assert game.to_act
        return who.seat(f"saves?kind=computer&bot={bot}&side={game.to_act.enemy}", content=game.dumps())

    for _ in range(Limits().jobs_a_client):
        against_the_computer(visitor, crowded, "general")
    start, ask = time.perf_counter(), against_the_computer(player, Game.new(1), "captain")
    while json.loads(ask("GET", "state"))["thinking"]:
        time.sleep(0.1)
    print(f"another player's computer moved after {time.perf_counter() - start:.1f} s, with its process's start")
    address = httpx.URL(server.url)
    with socket.create_connection((address.host, address.port)) as half_sent:
        half_sent.sendall(b"POST /api/games HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n")
        ask("GET", "state")
        start = time.perf_counter()
        os.kill(server.pid, signal.SIGINT)
        os.waitid(os.P_PID, server.pid, os.WEXITED | os.WNOWAIT)
    print(
        f"Ctrl+C, with a request half sent too: {time.perf_counter() - start:.1f} s (target: under {STOPPING_SECONDS})"
    )


def main(boards: int = 60) -> None:
    print(f"The other player's longest wait (target: under {TARGET_MILLISECONDS} ms), and the server's memory")
    with tempfile.TemporaryDirectory() as directory:
        [table] = store_games(Path(directory), 1)
        with serving(Path(directory)) as server:
            player = Visitor(server, "192.0.2.1")

            def look() -> None:
                player.ask("GET", f"games/{table.id}/state?since=1000000", table.secrets[Side.UNION])

            look()
            measure(server, lambda name: watched(server, look, name), boards)
            crowd_the_computer(server)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
