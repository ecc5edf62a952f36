"""Who is connected to which game, and the pulse that each was last due."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from gettysburg.server.hall import Hall
from gettysburg.server.keys import Role
from gettysburg.server.match import Heading
from gettysburg.server.payloads import Pulse
from gettysburg.server.problems import Refusal


@dataclass(eq=False)
class Watcher:
    """It holds only the latest pulse, so a slow connection builds up no queue."""

    role: Role
    pulse: Pulse
    changed: asyncio.Event = field(default_factory=asyncio.Event)


class Watchers:
    def __init__(self, hall: Hall) -> None:
        self.hall, self.limits = hall, hall.settings.limits
        self._by_game: dict[str, list[Watcher]] = {}
        self._connections = 0
        hall.listeners.append(self._notice)

    @contextmanager
    def connection(self) -> Iterator[None]:
        """Counts a connection from before it has shown a secret."""
        if self._connections >= self.limits.connections:
            raise Refusal(429, "too-many-connections")
        self._connections += 1
        try:
            yield
        finally:
            self._connections -= 1

    @contextmanager
    def watching(self, game: str, role: Role) -> Iterator[Watcher]:
        if sum(other.role == role for other in self._by_game.get(game, [])) >= self.limits.connections_a_role:
            raise Refusal(429, "too-many-connections")
        watcher = Watcher(role, self.hall.heading(game).pulse(role))
        self._by_game.setdefault(game, []).append(watcher)
        try:
            yield watcher
        finally:
            self._by_game[game].remove(watcher)
            if not self._by_game[game]:
                del self._by_game[game]

    def _notice(self, heading: Heading) -> None:
        for watcher in self._by_game.get(heading.id, []):
            # Even an unchanged pulse would tell a watcher, by its timing, that a move was tried.
            if (pulse := heading.pulse(watcher.role)) != watcher.pulse:
                watcher.pulse = pulse
                watcher.changed.set()
