"""The server's store, whose commits are grouped and made off the event loop.

A commit waits for the disk. So each transaction is a savepoint, and one thread commits all that have gathered. While
it does, the connection is its own: requests wait in `ready`, and whoever did not is made to wait by `db`.
"""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from threading import get_ident

from gettysburg.application.storage.errors import MovedError
from gettysburg.application.storage.store import Store
from gettysburg.server import database

logger = logging.getLogger(__name__)

BUSY_SECONDS = 0.01
"""How long a group gathers when the last one kept several requests waiting. A lone player has no one to wait for."""


@dataclass
class Group:
    callbacks: list[Callable[[bool], None]] = field(default_factory=list)
    waiting: int = 0
    commit: Future[None] | None = None
    ended: asyncio.Event = field(default_factory=asyncio.Event)
    error: BaseException | None = None


class GroupedStore(Store):
    def __init__(self, data_dir: Path) -> None:
        self._group: Group | None = None
        super().__init__(database.connect(data_dir))
        self._data_dir, self._identity = data_dir, database.identity(data_dir)
        self._thread = ThreadPoolExecutor(1, "commit")
        self._gathering = 0.0
        self._loop_thread: int | None = None

    @contextmanager
    def serving(self) -> Iterator[None]:
        """Enter it in the event loop. Outside it, each transaction is committed as it ends."""
        self._loop_thread = get_ident()
        try:
            yield
        finally:
            self._commit_now()
            self._thread.shutdown()
            self._connection.close()

    @property
    def db(self) -> sqlite3.Connection:
        if self._group and self._group.commit:
            self._end(self._group, self._group.commit.exception())
        return self._connection

    @contextmanager
    def transaction(self) -> Iterator[None]:
        db = self.db
        self._notice_rollback()
        if not db.in_transaction:
            db.execute("BEGIN IMMEDIATE")
        if not self._group:
            self._group = Group()
            if self._in_loop():
                asyncio.get_running_loop().call_later(self._gathering, self._start_commit, self._group)
        group = self._group
        db.execute("SAVEPOINT change")
        try:
            yield
            db.execute("RELEASE change")
        except BaseException as error:
            if db.in_transaction:
                db.execute("ROLLBACK TO change")
                db.execute("RELEASE change")
            else:
                self._end(group, error)
            raise
        finally:
            if not self._in_loop():
                self._commit_now()
        if group.error:
            raise group.error

    def when_committed(self, callback: Callable[[bool], None]) -> None:
        if self._group:
            self._group.callbacks.append(callback)
        else:
            callback(True)

    async def ready(self) -> None:
        while self._group and self._group.commit:
            self._group.waiting += 1
            await self._group.ended.wait()

    async def committed(self) -> None:
        if group := self._group:
            group.waiting += 1
            await group.ended.wait()
            if group.error:
                raise group.error

    def _in_loop(self) -> bool:
        return self._loop_thread == get_ident()

    def _notice_rollback(self) -> None:
        """After some errors, even of a read, SQLite takes back the whole transaction by itself."""
        if self._group and not self._connection.in_transaction:
            self._end(self._group, sqlite3.OperationalError("an error took back the transaction"))

    def _start_commit(self, group: Group) -> None:
        if group is self._group and not group.commit:
            self._notice_rollback()
            if self._group:
                group.commit = self._thread.submit(self._commit)
                if self._in_loop():
                    waited = asyncio.wrap_future(group.commit)
                    waited.add_done_callback(lambda done: self._end(group, done.exception()))

    def _commit_now(self) -> None:
        if group := self._group:
            self._start_commit(group)
            if group.commit:
                self._end(group, group.commit.exception())

    def _commit(self) -> None:
        # A failed commit is taken back, never tried again: the kernel may have dropped its pages.
        with self._connection:
            if database.identity(self._data_dir) != self._identity:
                raise MovedError(
                    f"the files in {self._data_dir} were moved, deleted or replaced while the server ran. "
                    "Restart it, with the --data-dir that now holds them."
                )

    def _end(self, group: Group, error: BaseException | None) -> None:
        if group is not self._group:
            return
        self._group, group.error = None, error
        self._gathering = BUSY_SECONDS if group.waiting > 1 else 0
        group.ended.set()
        for callback in group.callbacks:
            try:
                callback(error is None)
            except Exception:
                logger.exception("A change was stored, but could not be announced.")
