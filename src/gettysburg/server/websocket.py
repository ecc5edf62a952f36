"""The live connection. It says only that there is something new, so recovering is just connecting again."""

import asyncio
import random
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

import orjson
from pydantic import TypeAdapter, ValidationError
from starlette.websockets import WebSocket, WebSocketDisconnect

from gettysburg.application.caller import admitted
from gettysburg.application.games.keys import Role
from gettysburg.application.games.metadata import Metadata
from gettysburg.application.payloads.online import Hello
from gettysburg.application.payloads.playing import Heartbeat
from gettysburg.application.refusals import Refusal
from gettysburg.application.storage.open_games import OpenGames
from gettysburg.application.work.sharing import Quota
from gettysburg.server.clients import client_of

HELLO = TypeAdapter(Hello)
HELLO_SECONDS = 10
HEARTBEAT_SECONDS = 20


@dataclass(eq=False)
class Watcher:
    """It holds only the latest heartbeat, so a slow connection builds up no queue."""

    role: Role
    heartbeat: Heartbeat
    changed: asyncio.Event = field(default_factory=asyncio.Event)


class Watchers:
    def __init__(self, games: OpenGames) -> None:
        self.games, self.limits = games, games.settings.limits
        self._by_game: dict[str, list[Watcher]] = {}
        self.connections = Quota(self.limits.connections, self.limits.connections_a_client, "too-many-connections")
        """A connection counts from before it has shown a secret."""
        games.listeners.append(self._notice)

    @contextmanager
    def watching(self, game: str, role: Role) -> Iterator[Watcher]:
        if sum(other.role == role for other in self._by_game.get(game, [])) >= self.limits.connections_a_role:
            raise Refusal(429, "too-many-connections")
        watcher = Watcher(role, self.games.metadata(game).heartbeat(role))
        self._by_game.setdefault(game, []).append(watcher)
        try:
            yield watcher
        finally:
            self._by_game[game].remove(watcher)
            if not self._by_game[game]:
                del self._by_game[game]

    def _notice(self, metadata: Metadata) -> None:
        for watcher in self._by_game.get(metadata.id, []):
            # Even an unchanged heartbeat would tell a watcher, by its timing, that a move was tried.
            if (heartbeat := metadata.heartbeat(watcher.role)) != watcher.heartbeat:
                watcher.heartbeat = heartbeat
                watcher.changed.set()


async def live(watchers: Watchers, socket: WebSocket) -> None:
    game = socket.path_params["game"]
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            with watchers.connections.hold(client_of(socket)):
                secret = await _secret(socket)
                await watchers.games.store.ready()
                role = admitted(watchers.games, game, secret)
                with watchers.watching(game, role) as watcher:
                    heartbeats = asyncio.create_task(_send_heartbeats(socket, watcher))
                    try:
                        while (await socket.receive())["type"] != "websocket.disconnect":
                            pass
                    finally:
                        heartbeats.cancel()
        except Refusal as refusal:
            await socket.close(4000 + refusal.status, refusal.code)


async def _secret(socket: WebSocket) -> str | None:
    """It comes as a message, because a proxy would log it in a URL."""
    try:
        message = await asyncio.wait_for(socket.receive(), HELLO_SECONDS)
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        hello = HELLO.validate_json(message.get("text") or "")
    except (TimeoutError, ValidationError):
        raise Refusal(400, "unreadable-request") from None
    return hello["secret"]


async def _send_heartbeats(socket: WebSocket, watcher: Watcher) -> None:
    with suppress(WebSocketDisconnect):
        while True:
            watcher.changed.clear()
            await socket.send_text(orjson.dumps(watcher.heartbeat).decode())
            with suppress(TimeoutError):
                # Or all who came back together after a restart would be due together for ever.
                async with asyncio.timeout(HEARTBEAT_SECONDS * random.uniform(0.75, 1.25)):
                    await watcher.changed.wait()
