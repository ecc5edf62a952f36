"""One tab's application, on a copy of the database in memory.

No reply leaves before what it shows is stored. A write succeeds only if no other tab has written since the copy was
read. If one has, or the write fails, the copy is thrown away with its application, and a new one is read.
"""

import asyncio
import secrets
import sqlite3
from collections.abc import Callable
from contextlib import suppress

from gettysburg.application.app import Application
from gettysburg.application.dispatch import handle, refuse
from gettysburg.application.games.metadata import Metadata
from gettysburg.application.refusals import Refusal
from gettysburg.application.requests import Request, Response
from gettysburg.application.settings import Limits, Settings
from gettysburg.application.site.storage import NOTHING, Storage, StorageError, Stored, changed_chunks, chunk_count
from gettysburg.application.storage.schema import DataError, migrate
from gettysburg.application.storage.store import Store
from gettysburg.application.work.workers import Workers

SETTINGS = Settings("play", limits=Limits(workers=1, games_in_memory=8))


class Copy:
    def __init__(self, database: bytes, workers: Workers) -> None:
        self.connection = sqlite3.connect(":memory:")
        if database:
            self.connection.deserialize(database)
        else:
            # Deleting a game then gives its room back to the browser.
            self.connection.execute("PRAGMA auto_vacuum = FULL")
        migrate(self.connection)
        self.app = Application(SETTINGS, Store(self.connection), workers)
        self.stored_changes = self.app.store.changes


class Tab:
    def __init__(self, storage: Storage, workers: Workers, tell: Callable[[str], None]) -> None:
        """`tell` hears how each write went: "stored", "overtaken" by another tab's, "full" or "blocked".

        It also hears "computer" when a game against the computer changes, so that its worker can start in time.
        """
        self.storage, self.workers, self.tell = storage, workers, tell
        self._stored = NOTHING
        self._copy: Copy | None = None
        self._lock = asyncio.Lock()
        self._writes: set[asyncio.Task[None]] = set()

    async def answer(self, request: Request) -> Response:
        try:
            while True:
                copy = await self._current()
                response = await handle(copy.app, request)
                if await self._store(copy):
                    return response
        except Refusal as refusal:
            return refuse(refusal, request.query.get("lang", ""))

    async def _current(self) -> Copy:
        async with self._lock:
            # What is in memory can still be shown and downloaded.
            with suppress(StorageError):
                if newer := await self.storage.read(self._stored.stamp):
                    self._stored = newer
                    self._discard()
            if not self._copy:
                try:
                    self._copy = copy = Copy(self._stored.database, self.workers)
                except DataError:
                    raise Refusal(409, "site-outdated") from None
                copy.app.games.listeners.append(lambda metadata: self._notice(copy, metadata))
                copy.app.start()
            return self._copy

    async def _store(self, copy: Copy) -> bool:
        """False if the copy's changes were thrown away, so that the request must be made again."""
        changes = copy.app.store.changes
        async with self._lock:
            if changes <= copy.stored_changes:
                return True
            if copy is not self._copy:
                return False
            changes, old = copy.app.store.changes, self._stored
            new = Stored(secrets.token_hex(8), copy.connection.serialize())
            chunks = changed_chunks(old.database, new.database)
            try:
                written = await self.storage.write(old.stamp, new.stamp, chunks, chunk_count(new.database))
            except StorageError as error:
                self._discard()
                self.tell("full" if error.full else "blocked")
                raise Refusal(507, "site-unstored") from None
            if written:
                self._stored, copy.stored_changes = new, changes
            else:
                self._discard()
            self.tell("stored" if written else "overtaken")
            return written

    def _notice(self, copy: Copy, metadata: Metadata) -> None:
        if metadata.kind in ("computer", "watch"):
            self.tell("computer")
        # The computer's moves answer no request, and must be stored too.
        write = asyncio.create_task(self._store_unasked(copy))
        self._writes.add(write)
        write.add_done_callback(self._writes.discard)

    async def _store_unasked(self, copy: Copy) -> None:
        with suppress(Refusal):
            await self._store(copy)

    def _discard(self) -> None:
        if self._copy:
            self._copy.app.stop()
        self._copy = None
