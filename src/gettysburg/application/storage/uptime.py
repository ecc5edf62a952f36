"""The time that players' clocks run on: how long servers have been awake on this database, in all."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable
from time import monotonic

from gettysburg.application.storage.store import Store

logger = logging.getLogger(__name__)

SAVE_SECONDS = 15
"""At most this much before a crash is charged to no one either."""
TICK_SECONDS = 1
LONGEST_GAP = 5
"""Between two readings. After a longer one, the machine was asleep or the process suspended, and nobody could move."""


class Uptime:
    def __init__(self, store: Store) -> None:
        self.store = store
        saved = store.scalar("SELECT value FROM host WHERE name = 'uptime'")
        self._seconds: float = saved or 0
        self._read_at = monotonic()
        self._in_use = saved is not None
        """Until a game has clocks, an idle server writes nothing."""
        self._tasks: list[asyncio.Task[None]] = []

    def now(self) -> float:
        before, self._read_at = self._read_at, monotonic()
        if (gap := self._read_at - before) <= LONGEST_GAP:
            self._seconds += gap
        return self._seconds

    def write(self) -> None:
        """Call it in the transaction that stores a reading of `now`, so that a restart never goes back behind one."""
        self._in_use = True
        self.store.db.execute("INSERT OR REPLACE INTO host VALUES ('uptime', ?)", (self.now(),))

    def start(self) -> None:
        self._tasks = [
            asyncio.create_task(_every(TICK_SECONDS, self.now)),
            asyncio.create_task(_every(SAVE_SECONDS, self._save)),
        ]

    def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        self._save()

    def _save(self) -> None:
        try:
            if self._in_use:
                with self.store.transaction():
                    self.write()
        except sqlite3.Error as error:
            logger.error("The clocks' time could not be stored: %s", error)


async def _every(seconds: float, work: Callable[[], object]) -> None:
    while True:
        await asyncio.sleep(seconds)
        work()
