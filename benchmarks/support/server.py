"""For the server's benchmarks: a data directory of games in mid-battle, and `gettysburg serve` running on it."""

import os
import random
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from gettysburg import Game, Side
from gettysburg.application.games import keys
from gettysburg.application.payloads.lobby import Player
from gettysburg.application.settings import Settings
from gettysburg.application.storage.open_games import OpenGames
from gettysburg.application.storage.store import Store
from gettysburg.server import database

DISTINCT_GAMES = 20


class StoredGame(NamedTuple):
    id: str
    secrets: dict[Side, str]


class Server(NamedTuple):
    """Its figures come from /proc, so they need Linux."""

    url: str
    pid: int

    def cpu_seconds(self) -> float:
        user, system = Path(f"/proc/{self.pid}/stat").read_text().split()[13:15]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")

    def loop_seconds(self) -> float:
        """The CPU time of its event loop alone."""
        return int(Path(f"/proc/{self.pid}/task/{self.pid}/schedstat").read_text().split()[0]) / 1e9

    def peak_megabytes(self) -> float:
        return int(Path(f"/proc/{self.pid}/status").read_text().split("VmHWM:")[1].split()[0]) * 1024 / 1e6


def stolen_seconds() -> float:
    """How long a virtual machine's host has kept its cores waiting, which no server can make up for."""
    return int(Path("/proc/stat").read_text().split()[8]) / os.sysconf("SC_CLK_TCK")


def mid_battle(seed: int) -> Game:
    """The full battle, played at random to between a quarter and three quarters of its length."""
    game, rng, actions = Game.new(seed), random.Random(seed), []
    while not game.outcome:
        actions.append(rng.choice(game.legal_actions()))
        game.apply(actions[-1])
    game = Game.new(seed)
    for action in actions[: int(len(actions) * rng.uniform(0.25, 0.75))]:
        game.apply(action)
    return game


def store_games(data_dir: Path, count: int) -> list[StoredGame]:
    data_dir.mkdir(exist_ok=True)
    stored, tables = OpenGames(Settings("serve"), Store(database.connect(data_dir))), []
    games = [mid_battle(seed) for seed in range(min(count, DISTINCT_GAMES))]
    for number in range(count):
        secrets = {side: keys.new_secret() for side in Side}
        roles = {key: role for side in Side for key, role in keys.seat_keys(secrets[side], side).items()}
        players: dict[Side, Player] = {side: {"name": "", "bot": None, "seated": True} for side in Side}
        hosted = stored.open(games[number % len(games)], "online", Side.UNION, players, roles)
        tables.append(StoredGame(hosted.metadata.id, secrets))
    stored.store.db.close()
    return tables


@contextmanager
def serving(data_dir: Path) -> Iterator[Server]:
    command = [sys.executable, "-m", "gettysburg", "serve", "--host", "127.0.0.1", "--port", "0", "--data-dir"]
    with subprocess.Popen([*command, str(data_dir)], stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            yield Server(process.stdout.readline().split()[-1], process.pid)
        finally:
            process.terminate()
