"""Start-up and the list with 2,000 stored games, beside the same with 50. Run: python benchmarks/stored_games.py"""

import statistics
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import httpx
from support.server import DISTINCT_GAMES, serving, store_games

from gettysburg import Side
from gettysburg.application.storage.listing import PAGE


def milliseconds(request: Callable[[], httpx.Response]) -> float:
    start = time.perf_counter()
    request().raise_for_status()
    return (time.perf_counter() - start) * 1000


def measure(data_dir: Path, count: int) -> None:
    tables = store_games(data_dir, count)
    megabytes = sum(path.stat().st_size for path in data_dir.iterdir()) / 1e6
    secrets = [table.secrets[Side.UNION] for table in tables]
    with httpx.Client(trust_env=False, timeout=60) as client:
        start = time.perf_counter()
        with serving(data_dir) as server:
            client.get(f"{server.url}api/health").raise_for_status()
            print(f"{count} games, {megabytes:.0f} MB on disk")
            print(f"  start-up: {time.perf_counter() - start:.2f} s ({server.cpu_seconds():.2f} s of CPU)")
            for held in sorted({PAGE, count}):
                listing = partial(client.post, f"{server.url}api/games/list", json={"secrets": secrets[:held]})
                median = statistics.median(milliseconds(listing) for _ in range(21))
                print(f"  the list, for a browser that holds {held} of them: median {median:.1f} ms")
            openings = [
                milliseconds(partial(client.get, f"{server.url}api/games/{table.id}/state", headers={"X-Secret": key}))
                for table, key in zip(tables[:DISTINCT_GAMES], secrets, strict=False)
            ]
            print(f"  opening a stored game, with its whole log: median {statistics.median(openings):.0f} ms")


if __name__ == "__main__":
    print("target: no slower with 2,000 games than with 50, but for reading the secrets that a browser presents")
    for size in (PAGE, 2000):
        with tempfile.TemporaryDirectory() as directory:
            measure(Path(directory), size)
