"""Many games, on this process, on several cores, or on a Dask cluster. A game depends on its bout alone."""

from collections.abc import Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor, as_completed
from multiprocessing import get_context

from gettysburg.arena.bout import Bout, Result, play

CONNECT_SECONDS = 10


class ArenaError(Exception):
    """The games cannot be played where they were sent."""


def results(bouts: Sequence[Bout], jobs: int = 1, scheduler: str | None = None) -> Iterator[Result]:
    """Each game's result, as it finishes."""
    if scheduler:
        yield from _on_cluster(bouts, scheduler)
    elif jobs == 1:
        yield from map(play, bouts)
    else:
        yield from _on(ProcessPoolExecutor(min(jobs, len(bouts)), mp_context=get_context("spawn")), bouts)


def _on(executor: Executor, bouts: Sequence[Bout]) -> Iterator[Result]:
    futures = [executor.submit(play, bout) for bout in bouts]
    try:
        for future in as_completed(futures):
            yield future.result()
    except BrokenExecutor:
        raise ArenaError("a worker process died, as when a bot ends its own process or runs out of memory") from None
    finally:
        for future in futures:
            future.cancel()
        executor.shutdown()


def _on_cluster(bouts: Sequence[Bout], scheduler: str) -> Iterator[Result]:
    try:
        from distributed import Client
    except ImportError:
        raise ArenaError('--scheduler needs Dask: install the extra, as in `pip install ".[cluster]"`') from None
    try:
        client = Client(scheduler, timeout=CONNECT_SECONDS)
    except (OSError, ValueError) as error:
        raise ArenaError(f"cannot reach a Dask scheduler at {scheduler}: {error}") from None
    with client:
        yield from _on(client.get_executor(pure=False), bouts)
