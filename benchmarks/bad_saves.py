"""How fast `gettysburg check` refuses a bad save, under a 1 GB memory cap: `uv run benchmarks/bad_saves.py`."""

import resource
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from gettysburg import Game

MEMORY = 10**9


def files() -> dict[str, bytes]:
    save = Game.new(1).dumps().encode()
    return {
        "empty": b"",
        "cut short": save[: len(save) // 2],
        "other JSON": b'{"name": "a shopping list"}',
        "deeply nested": b"[" * 10**6 + b"]" * 10**6,
        "11 MB of empty lists": b'{"a": [' + b"[]," * 3_700_000 + b"[]]}",
        "11 MB of small objects": b'{"a": [' + b'{"b": 1.5}, ' * 950_000 + b"0]}",
        "99 MB of numbers": b'{"a": [' + b"1," * 49_000_000 + b"1]}",
        "99 MB of one string": b'{"a": "' + b"x" * 99_000_000 + b'"}',
        "300 MB": save + b" " * 300_000_000,
    }


def cap_memory() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))


def main() -> None:
    with TemporaryDirectory() as folder:
        for name, content in files().items():
            Path(folder, "save.json").write_bytes(content)
            check = [sys.executable, "-m", "gettysburg", "check", "save.json"]
            start = time.perf_counter()
            run = subprocess.run(check, cwd=folder, preexec_fn=cap_memory, capture_output=True, text=True, check=False)
            seconds = time.perf_counter() - start
            print(f"{name}: {seconds:.2f} s (target: under 2), exit {run.returncode}: {run.stderr.strip()}")


if __name__ == "__main__":
    main()
