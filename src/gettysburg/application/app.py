"""What the routes share."""

import asyncio
import sys

from gettysburg.application.rate_limit import RateLimit
from gettysburg.application.requests import Route
from gettysburg.application.settings import Settings
from gettysburg.application.storage.open_games import OpenGames
from gettysburg.application.storage.store import Store
from gettysburg.application.work.computer import Computer
from gettysburg.application.work.queue import JobQueue
from gettysburg.application.work.sharing import Slots
from gettysburg.application.work.workers import InThread, Workers, at_once


class Application:
    def __init__(self, settings: Settings, store: Store, workers: Workers, in_thread: InThread = at_once) -> None:
        self.settings, self.limits, self.store = settings, settings.limits, store
        self.games = OpenGames(settings, store)
        self.jobs = JobQueue(settings, store, workers, in_thread)
        self.computer = Computer(self.games, self.jobs)
        self.new_games = RateLimit(self.limits.games_an_hour, 3600, "too-many-games")
        self.remarks = RateLimit(self.limits.chat_a_minute, 60, "too-many-remarks")
        self.trial_slices = RateLimit(self.limits.trial_slices_an_hour, 3600, "too-many-trials")
        self.host_routes: list[Route] = []
        """Those that need what only a server has."""
        self._turns = Slots(sys.maxsize, 1)

    async def take_turn(self, client: str) -> None:
        """One request of each client goes on at a time, so that a flood holds up others no longer than one does."""
        async with self._turns.hold(client):
            await asyncio.sleep(0)
            await self.store.ready()

    def start(self) -> None:
        """Call it in the running event loop."""
        self.computer.resume()
        self.games.uptime.start()

    def stop(self) -> None:
        self.computer.stop()
        self.games.uptime.stop()
