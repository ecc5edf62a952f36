"""Kill the server in mid-move, and count what is lost. Run: python benchmarks/crashes.py [KILLS]

Two players act as fast as they can, and each keeps his own copy of his game. After each kill he sends the move in doubt
again, as the page does, and the server's game must then be his own: nothing lost, and nothing applied twice.
"""

import gc
import json
import multiprocessing
import os
import random
import signal
import socket
import sys
import tempfile
import threading
import time
import warnings
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection, HTTPException
from importlib import import_module
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

import typer
import uvicorn

from gettysburg import Game
from gettysburg.application.games import save_extras
from gettysburg.cli.main import app
from gettysburg.server.app import create_app
from gettysburg.server.settings import Settings

SCENARIO = "first-day"


class Player:
    def __init__(self, port: int, seed: int) -> None:
        self.port, self.rng = port, random.Random(seed)
        self.answered = self.stored_unanswered = self.not_stored = self.wrong = 0
        self.game: Game | None = None
        self.move: dict[str, Any] | None = None
        self.path, self.sequence = "", 0

    def ask(self, method: str, path: str, body: str | None = None) -> Any:
        seat = f"&seat={self.game.to_act}" if self.game and self.game.to_act else ""
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=60)) as connection:
            connection.request(method, f"{path}?since=1000000{seat}", body)
            return json.loads(connection.getresponse().read())

    def play_until_cut_off(self, answered: threading.Event) -> None:
        assert self.game
        try:
            while not self.game.outcome:
                self.move = {"sequence": self.sequence, "action": str(self.rng.choice(self.game.legal_actions()))}
                self.sequence = self.ask("POST", f"{self.path}/act", json.dumps(self.move))["sequence"]
                self.game.apply(self.move["action"])
                self.answered, self.move = self.answered + 1, None
                answered.set()
        except (OSError, HTTPException):
            pass

    def stored_game(self) -> dict[str, Any]:
        return {key: part for key, part in self.ask("GET", f"{self.path}/download").items() if key != save_extras.KEY}

    def recover(self) -> None:
        if self.game and self.move:
            stale = self.ask("POST", f"{self.path}/act", json.dumps(self.move)).get("code") == "stale"
            self.stored_unanswered, self.not_stored = self.stored_unanswered + stale, self.not_stored + (not stale)
            self.game.apply(self.move["action"])
        if self.game and self.stored_game() != json.loads(self.game.dumps()):
            self.wrong, self.game = self.wrong + 1, None
        if not self.game or self.game.outcome:
            self.game = Game.new(self.rng.getrandbits(32), scenario=SCENARIO)
            self.path = f"/api/games/{self.ask('POST', '/api/saves', self.game.dumps())['id']}"
        self.sequence, self.move = self.ask("GET", f"{self.path}/state")["sequence"], None


def fork_servers(orders: Connection, words: list[str]) -> None:
    """Imports and first uses are most of a start's time, so they are done once, before the forks."""
    with warnings.catch_warnings(action="ignore"):
        from starlette.testclient import TestClient
    with tempfile.TemporaryDirectory() as directory:
        server = create_app(Settings("play", Path(directory)))
        uvicorn.Config(server, log_level="warning").load()
        with TestClient(server, "http://localhost") as client:
            client.get("/api/offer")
            game, rng = Game.new(0, scenario=SCENARIO), random.Random(0)
            while not game.outcome:
                game.apply(rng.choice(game.legal_actions()))
            path = f"/api/games/{client.post('/api/saves', content=game.dumps()).json()['id']}"
            client.get(f"{path}/state"), client.post(f"{path}/act", json={})
    for module in ("gettysburg.server.running", "uvloop"):
        import_module(module)
    command = typer.main.get_command(app)
    gc.freeze()
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    while orders.recv():
        if not (pid := os.fork()):
            command(words)
        try:
            orders.recv()
        finally:
            os.kill(pid, signal.SIGKILL)
        orders.send(os.waitpid(pid, 0))


@contextmanager
def running_until_killed(orders: Connection, port: int) -> Iterator[None]:
    orders.send(True)
    try:
        deadline = time.monotonic() + 120
        while not is_listening(port):
            assert time.monotonic() < deadline, "the server did not start"
            time.sleep(0.01)
        yield
    finally:
        orders.send("kill")
        orders.recv()


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def play_through(kills: int, data_dir: Path) -> list[Player]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    context, rng = multiprocessing.get_context("spawn"), random.Random(0)
    orders, taken = context.Pipe()
    words = ["play", "--no-browser", "--port", str(port), "--data-dir", str(data_dir)]
    forker = context.Process(target=fork_servers, args=(taken, words), daemon=True)
    forker.start()
    players = [Player(port, seed) for seed in range(2)]
    with ThreadPoolExecutor() as threads:
        for left in range(kills, -1, -1):
            with running_until_killed(orders, port):
                for player in players:
                    player.recover()
                answered = threading.Event()
                playing = [threads.submit(player.play_until_cut_off, answered) for player in players if left]
                # However slow the machine, there is an answered action to lose.
                if playing and answered.wait(60):
                    time.sleep(rng.uniform(0, 0.02))
            for each in playing:
                each.result()
            if left % 100 == 0:
                print(f"{left} kills to go, {sum(each.wrong for each in players)} games wrong", file=sys.stderr)
    orders.send(False)
    forker.join()
    return players


def main(kills: int = 1000) -> None:
    with tempfile.TemporaryDirectory() as directory:
        players = play_through(kills, Path(directory))
    print(f"{kills} kills, {sum(each.answered for each in players)} answered actions")
    print(f"cut off after they were stored: {sum(each.stored_unanswered for each in players)}")
    print(f"cut off before: {sum(each.not_stored for each in players)}")
    print(f"games that came back wrong: {sum(each.wrong for each in players)} (target: 0)")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
