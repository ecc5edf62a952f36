"""Many games, on this process, on several cores, or on a Dask cluster. A game depends on its spec alone."""

import logging
import sys
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, CancelledError, Future, ThreadPoolExecutor, wait
from contextlib import closing
from itertools import islice
from multiprocessing.spawn import import_main_path
from queue import SimpleQueue
from traceback import extract_tb

from gettysburg.arena.running.one_game import GameSpec, Result, play
from gettysburg.arena.running.players import BotProcesses, is_in_main_module
from gettysburg.arena.running.subprocesses import POLL_SECONDS, ChildProcess, ProcessDied

CONNECT_SECONDS = 10
WORKER_DIED = "a worker process died, as when it runs out of memory"


class ArenaError(Exception):
    """The games cannot be played where they were sent."""


def results(specs: Sequence[GameSpec], jobs: int = 1, scheduler: str | None = None) -> Generator[Result, None, None]:
    """Each game's result, as it finishes. Closing it stops the games in progress."""
    with closing(numbered_results(specs, jobs, scheduler)) as played:
        for _, result in played:
            yield result


def numbered_results(
    specs: Sequence[GameSpec], jobs: int = 1, scheduler: str | None = None
) -> Generator[tuple[int, Result], None, None]:
    """The same, each with the index of its spec."""
    if jobs < 1:
        raise ValueError(f"jobs must be at least 1, not {jobs}")
    if scheduler:
        yield from _on_cluster(specs, scheduler)
    elif jobs == 1 or not specs:
        with closing(BotProcesses()) as processes:
            yield from enumerate(play(spec, processes) for spec in specs)
    else:
        yield from _on_cores(specs, min(jobs, len(specs)))


def _as_finished(
    specs: Sequence[GameSpec], submit: Callable[[GameSpec], Future[Result]], room: Callable[[], int]
) -> Iterator[tuple[int, Result]]:
    """Only as many are sent as there is room for, so that a run that stops early has wasted few."""
    waiting, sent = enumerate(specs), dict[Future[Result], int]()
    while True:
        for index, spec in islice(waiting, max(0, room() - len(sent))):
            sent[submit(spec)] = index
        if not sent:
            return
        # On Windows, Ctrl-C cannot break a wait without an end.
        while not (done := wait(sent, POLL_SECONDS, FIRST_COMPLETED).done):
            pass
        # A failure ends the run, so the games that did finish go first.
        for future in sorted(done, key=lambda future: future.cancelled() or bool(future.exception())):
            yield sent.pop(future), future.result()


def _on_cores(specs: Sequence[GameSpec], jobs: int) -> Iterator[tuple[int, Result]]:
    workers: list[ChildProcess] = []
    idle: SimpleQueue[ChildProcess] = SimpleQueue()

    def play_on_worker(spec: GameSpec) -> Result:
        worker = idle.get()
        try:
            script = getattr(sys.modules["__main__"], "__file__", None)
            return worker.call(
                None, _work, spec, script if any(map(is_in_main_module, spec.players.values())) else None
            )
        finally:
            idle.put(worker)

    with ThreadPoolExecutor(jobs) as threads:
        try:
            for _ in range(jobs):
                workers.append(ChildProcess())
                idle.put(workers[-1])
            yield from _as_finished(specs, lambda spec: threads.submit(play_on_worker, spec), lambda: jobs)
        except ProcessDied as error:
            raise ArenaError(f"{WORKER_DIED} ({error})") from None
        finally:
            for worker in workers:
                worker.dismiss()
            for worker in workers:
                worker.stop()


_workers_bots = BotProcesses()


def _work(spec: GameSpec, script: str | None) -> Result:
    if script:
        import_main_path(script)
    return play(spec, _workers_bots)


def _on_cluster(specs: Sequence[GameSpec], scheduler: str) -> Iterator[tuple[int, Result]]:
    try:
        from distributed import Client, KilledWorker, cfexecutor
    except ImportError:
        raise ArenaError('--scheduler needs Dask: install the extra, as in `pip install ".[cluster]"`') from None
    try:
        client = Client(scheduler, timeout=CONNECT_SECONDS)
    except (OSError, ValueError) as error:
        raise ArenaError(f"cannot reach a Dask scheduler at {scheduler}: {error}") from None
    with client:
        executor = client.get_executor(pure=False)
        try:
            yield from _as_finished(
                specs, lambda spec: executor.submit(play, spec), lambda: 2 + 2 * sum(client.nthreads().values())
            )
        except KilledWorker:
            raise ArenaError(WORKER_DIED) from None
        except Exception as error:
            # Dask reports the loss in many ways: a cancelled future, a closed connection, or a bare Exception.
            # Its executor even fails with a TypeError, if a result is lost just as it is fetched.
            in_executor = extract_tb(error.__traceback__)[-1].filename == cfexecutor.__file__
            if client.status == "running" and not (in_executor or isinstance(error, CancelledError | OSError)):
                raise
            # Closing the client would log a traceback for its attempt to reconnect.
            logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
            raise ArenaError(f"the Dask scheduler at {scheduler} was lost, or cancelled the games") from None
        finally:
            executor.shutdown(wait=False)
