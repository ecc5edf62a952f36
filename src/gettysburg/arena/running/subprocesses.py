"""A Python process that runs calls for its parent, and can be stopped whatever it is doing.

`multiprocessing` would not do: Dask's workers may not use it, its children are given the parent's command line with
the seed, and Ctrl-C reaches them too.
"""

import os
import pickle
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import IO, Any, ParamSpec, TypeVar
from weakref import WeakSet

P = ParamSpec("P")
T = TypeVar("T")

POLL_SECONDS = 0.2
BUSY_SECONDS, IDLE_SECONDS = 0.5, 5
"""How long a process has to end before it is killed. An idle one may be running a bot's exit handlers."""

_children: WeakSet["ChildProcess"] = WeakSet()


class ProcessDied(Exception):
    """The process ended before it answered."""


class ProcessTimeout(Exception):
    """The process did not answer in time, and was stopped."""


class ChildProcess:
    def __init__(self) -> None:
        command = [sys.executable, "-P", "-u", "-c", f"from {__name__} import serve; serve()"]
        environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
        # In a group of its own, so that Ctrl-C goes to the parent alone.
        self._process = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=environment,
            process_group=0,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        assert self._process.stdin and self._process.stdout
        self._requests = self._process.stdin
        self._replies = _read_in_background(self._process.stdout, at_end=lambda: None)
        self.stopped = self._busy = False
        _children.add(self)

    def call(self, seconds: float | None, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """What the function returns or raises there, within `seconds` if they are given."""
        request = pickle.dumps((function, args, kwargs))
        self._busy = True
        with suppress(OSError, ValueError):  # It has died, which the wait below reports.
            pickle.dump(request, self._requests)
            self._requests.flush()
        raised, value = self._reply(None if seconds is None else time.monotonic() + seconds)
        self._busy = False
        if raised:
            raise value
        result: T = value
        return result

    def _reply(self, deadline: float | None) -> tuple[bool, Any]:
        while True:
            wait = POLL_SECONDS if deadline is None else min(POLL_SECONDS, deadline - time.monotonic())
            if wait <= 0:
                self.stop()
                raise ProcessTimeout
            try:
                reply = self._replies.get(timeout=wait)
            except Empty:
                # A process that it forked can keep the pipe open after its death.
                if self._process.poll() is None:
                    continue
                reply = None
            if reply is None:
                self.stop()
                raise ProcessDied(f"exit code {self._process.returncode}")
            answer: tuple[bool, Any] = pickle.loads(reply)
            return answer

    def dismiss(self) -> None:
        """Ask it to end. It then stops its own children."""
        with suppress(OSError):
            self._requests.close()

    def stop(self, at_once: bool = False) -> None:
        if self.stopped:
            return
        self.stopped = True
        if not at_once:
            self.dismiss()
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(BUSY_SECONDS if self._busy else IDLE_SECONDS)
        with suppress(OSError):
            if sys.platform == "win32":
                self._process.kill()
            else:
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()
        self.dismiss()


def _read_in_background(stream: IO[bytes], at_end: Callable[[], None]) -> SimpleQueue[bytes | None]:
    """The stream's messages, and then None."""
    messages: SimpleQueue[bytes | None] = SimpleQueue()

    def read() -> None:
        with stream, suppress(EOFError, OSError, pickle.UnpicklingError):
            while True:
                messages.put(pickle.load(stream))
        at_end()
        messages.put(None)

    threading.Thread(target=read, daemon=True).start()
    return messages


def serve() -> None:
    """The child's side. It lives until its parent closes the pipe, or dies."""
    incoming, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # Whatever runs here reads nothing, and what it writes, even to descriptor 1, goes to standard error.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    busy = threading.Lock()

    def leave() -> None:
        for child in list(_children):
            child.stop(at_once=busy.locked())
        # Between calls it can end in order, so that exit handlers run and files are flushed.
        if not busy.acquire(blocking=False):
            os._exit(0)

    requests = _read_in_background(incoming, at_end=leave)
    while (request := requests.get()) and busy.acquire(blocking=False):
        try:
            function, args, kwargs = pickle.loads(request)
            reply = (False, function(*args, **kwargs))
        except Exception as error:
            reply = (True, error)
        busy.release()
        with suppress(OSError):
            pickle.dump(pickle.dumps(reply), replies)
            replies.flush()
