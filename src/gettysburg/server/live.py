"""The live connection. It says only that there is something new, so recovering is just connecting again."""

import asyncio
import random
from contextlib import suppress

import orjson
from pydantic import TypeAdapter, ValidationError
from starlette.websockets import WebSocket, WebSocketDisconnect

from gettysburg.application.caller import admitted
from gettysburg.application.payloads.online import Hello
from gettysburg.application.refusals import Refusal
from gettysburg.server.clients import client_of
from gettysburg.server.watchers import Watcher, Watchers

HELLO = TypeAdapter(Hello)
HELLO_SECONDS = 10
HEARTBEAT_SECONDS = 20


async def live(socket: WebSocket) -> None:
    watchers: Watchers = socket.app.state.watchers
    game = socket.path_params["game"]
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            with watchers.connections.hold(client_of(socket)):
                secret = await _secret(socket)
                await watchers.games.store.ready()
                role = admitted(watchers.games, game, secret)
                with watchers.watching(game, role) as watcher:
                    pulses = asyncio.create_task(_send_pulses(socket, watcher))
                    try:
                        while (await socket.receive())["type"] != "websocket.disconnect":
                            pass
                    finally:
                        pulses.cancel()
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


async def _send_pulses(socket: WebSocket, watcher: Watcher) -> None:
    with suppress(WebSocketDisconnect):
        while True:
            watcher.changed.clear()
            await socket.send_text(orjson.dumps(watcher.pulse).decode())
            with suppress(TimeoutError):
                # Or all who came back together after a restart would be due together for ever.
                async with asyncio.timeout(HEARTBEAT_SECONDS * random.uniform(0.75, 1.25)):
                    await watcher.changed.wait()
