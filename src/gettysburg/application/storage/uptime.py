"""The time that players' clocks run on: how long servers have been up on this database, in all."""

import asyncio
import logging
import sqlite3
from time import monotonic

from gettysburg.application.storage.store import Store

logger = logging.getLogger(__name__)

SAVE_SECONDS = 15
"""At most this much before a crash is charged to no one either."""


class Uptime:
    def __init__(self, store: Store) -> None:
        self.store = store
        saved = store.scalar("SELECT value FROM host WHERE name = 'uptime'")
        self._offset: float = (saved or 0) - monotonic()
        self._in_use = saved is not None
        """Until a game has clocks, an idle server writes nothing."""
        self._saving: asyncio.Task[None] | None = None

    def now(self) -> float:
        return monotonic() + self._offset

    def write(self) -> None:
        """Call it in the transaction that stores a reading of `now`, so that a restart never goes back behind one."""
        self._in_use = True
        self.store.db.execute("INSERT OR REPLACE INTO host VALUES ('uptime', ?)", (self.now(),))

    def start(self) -> None:
        self._saving = asyncio.create_task(self._keep_saving())

    def stop(self) -> None:
        if self._saving:
            self._saving.cancel()
        self._save()

    async def _keep_saving(self) -> None:
        while True:
            await asyncio.sleep(SAVE_SECONDS)
            self._save()

    def _save(self) -> None:
        try:
            if self._in_use:
                with self.store.transaction():
                    self.write()
        except sqlite3.Error as error:
            logger.error("The clocks' time could not be stored: %s", error)
