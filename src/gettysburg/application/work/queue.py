"""The jobs that wait for a worker or a thread, each client's in turn."""

from collections.abc import Callable

from gettysburg.application.refusals import Refusal
from gettysburg.application.settings import Settings
from gettysburg.application.storage.store import Store
from gettysburg.application.work.sharing import Slots
from gettysburg.application.work.workers import InThread, Result, Workers

THREADS = 3
SMALL_BYTES = 1_000_000
"""A thread can be interrupted only between calls into C, and a call that parses this much is still short."""


class JobQueue:
    def __init__(self, settings: Settings, store: Store, workers: Workers, in_thread: InThread) -> None:
        self.limits, self._store, self._workers, self._in_thread = settings.limits, store, workers, in_thread
        shared, count = settings.mode == "serve", self.limits.workers
        self._share = self.limits.jobs_a_client if shared else self.limits.jobs
        # One worker is kept from any one client, whose jobs may each take a minute.
        self.slots = Slots(count, max(count - 1, 1) if shared else count)
        self._threads = Slots(THREADS, 1 if shared else THREADS)

    def check_room(self, client: str) -> None:
        """New work can be refused. Work that has begun, such as a game against the computer, only waits."""
        wanted = self.slots.wanted
        if wanted[client] >= self._share or sum(min(each, self._share) for each in wanted.values()) >= self.limits.jobs:
            raise Refusal(429, "too-many-jobs")

    async def run(self, client: str, job: Callable[..., Result], *arguments: object) -> Result:
        """In a worker. Long work is a series of short jobs, so that others get their turn."""
        async with self.slots.hold(client):
            return await self.run_in_slot(job, *arguments)

    async def run_in_slot(self, job: Callable[..., Result], *arguments: object) -> Result:
        """For one who holds one of the `slots`."""
        result = await self._workers.run(job, *arguments)
        await self._store.ready()
        return result

    async def in_thread(self, client: str, job: Callable[..., Result], *arguments: object) -> Result:
        """In this process, while other requests go on. It must use nothing that they can change: give it copies."""
        async with self._threads.hold(client):
            result = await self._in_thread(job, *arguments)
        await self._store.ready()
        return result

    async def run_by_size(self, client: str, size: int, job: Callable[..., Result], *arguments: object) -> Result:
        """For a job that reads or writes `size` bytes of JSON. A small one need not wait behind the computer."""
        if size <= SMALL_BYTES:
            return await self.in_thread(client, job, *arguments)
        self.check_room(client)
        return await self.run(client, job, *arguments)
