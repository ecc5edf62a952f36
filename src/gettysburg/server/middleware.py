"""What every request passes before it reaches a route, and the headers that every reply carries."""

import re
from contextlib import ExitStack

from starlette.datastructures import Headers
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from gettysburg.application.refusals import Refusal
from gettysburg.application.work.sharing import Quota
from gettysburg.scenario import limits
from gettysburg.server.api import refuse
from gettysburg.server.clients import client_of
from gettysburg.server.settings import Settings

LOOPBACK = re.compile(r"(localhost|127\.0\.0\.1|\[::1\])(:\d+)?")
HEADERS = {
    "content-security-policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        "form-action 'none'; frame-ancestors 'none'"
    ),
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
}
RAW_HEADERS = Headers(HEADERS).raw
REQUEST_BYTES = 50_000
"""What a request is taken to hold while it waits, besides its body."""
ASSURED_BYTES = 500_000
"""What a client's requests may hold, however much the others' do."""


class GuardMiddleware:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self.app, self.settings = app, settings
        self.upload_limits = {
            "/api/scenarios": limits.FILE_BYTES,
            "/api/editor/open": limits.FILE_BYTES,
            "/api/editor/check": limits.BYTES,
            "/api/editor/trial": 2 * limits.BYTES,
            "/api/saves": settings.application.save_bytes,
        }
        share = 2 * settings.application.save_bytes + ASSURED_BYTES
        self.memory = Quota(3 * share, share, "too-many-requests", ASSURED_BYTES)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.app(scope, receive, send)
        request = HTTPConnection(scope)
        limit = self.upload_limits.get(scope["path"], self.settings.limits.request_bytes)
        too_large = Refusal(413, "too-large", kilobytes=limit // 1000)
        received = 0

        async def counted() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > limit:
                raise too_large
            return message

        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                # The page's files are revalidated, so that an upgrade never leaves old modules beside new ones.
                caching = b"no-store" if scope["path"].startswith("/api/") else b"no-cache"
                message["headers"] = [*message["headers"], *RAW_HEADERS, (b"cache-control", caching)]
            await send(message)

        stated = int(request.headers.get("content-length", 0))
        refusal = too_large if stated > limit else self._foreign(request)
        with ExitStack() as held:
            if not refusal and scope["type"] == "http" and scope["path"].startswith("/api/"):
                body = limit if "transfer-encoding" in request.headers else stated
                try:
                    held.enter_context(self.memory.hold(client_of(request), REQUEST_BYTES + body))
                except Refusal as no_room:
                    refusal = no_room
            if not refusal:
                return await self.app(scope, counted, with_headers)
        if scope["type"] == "websocket":
            return await send({"type": "websocket.close"})
        return await (await refuse(request, refusal))(scope, receive, with_headers)

    def _foreign(self, request: HTTPConnection) -> Refusal | None:
        host, origin = request.headers.get("host", "").lower(), request.headers.get("origin")
        # A page elsewhere could point its own name at loopback, and `play` asks for no secret.
        if self.settings.mode == "play" and not LOOPBACK.fullmatch(host):
            return Refusal(403, "foreign-host")
        reads = request.scope.get("method") in ("GET", "HEAD")
        if not reads and origin not in (None, f"http://{host}", f"https://{host}"):
            return Refusal(403, "foreign-origin")
        return None
