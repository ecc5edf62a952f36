"""The one way in: a request goes to its route, and every outcome comes back as a response."""

import asyncio
import logging
import re
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from inspect import iscoroutine
from itertools import chain
from typing import Any
from urllib.parse import quote

from pydantic import ValidationError
from pydantic_core import to_json

from gettysburg.application.app import Application
from gettysburg.application.refusals import Refusal, malformed
from gettysburg.application.requests import Deferred, Encoded, Handler, Request, Response
from gettysburg.application.routes import routes
from gettysburg.application.storage.errors import ConflictError, MovedError, is_locked

logger = logging.getLogger(__name__)

JSON = {"content-type": "application/json"}
LOCK_RETRY_SECONDS = (0.05, 0.25, 1.0)


async def handle(app: Application, request: Request, encode: Callable[[Any], bytes] = to_json) -> Response:
    try:
        payload = await _answer_once_unlocked(app, request)
        if payload is None:
            return Response(204, b"", {})
        if isinstance(payload, Deferred):
            return Response(
                200, await app.jobs.in_thread(request.client, lambda: encode({**payload.rest(), **payload})), JSON
            )
        if not isinstance(payload, Encoded):
            return Response(200, encode(payload), JSON)
        name = quote(payload.filename or "")
        download = {"content-disposition": f"attachment; filename*=UTF-8''{name}"} if name else {}
        return Response(200, payload.body, {"content-type": payload.media_type} | download)
    except Exception as error:
        return refuse(error, request.query.get("lang", ""))


async def _answer_once_unlocked(app: Application, request: Request) -> object:
    """Another program, such as `gettysburg seat`, may lock the database for a moment. Only who writes has to wait."""
    for delay in LOCK_RETRY_SECONDS:
        try:
            return await _answer(app, request)
        except sqlite3.Error as error:
            if not is_locked(error):
                raise
        await asyncio.sleep(delay)
    return await _answer(app, request)


async def _answer(app: Application, request: Request) -> object:
    handler = _route(app, request)
    if game := request.params.get("game"):
        await app.store.ready()
        # Whether a refusal here matters is for the handler to say.
        with suppress(Refusal):
            app.games.role(game, request.secret)
            await app.games.load(game, request.client, app.jobs.in_thread)
    await app.take_turn(request.client)
    try:
        payload = handler(app, request)
        return await payload if iscoroutine(payload) else payload
    finally:
        # Even a refusal or a look may rest on a change that is not yet on the disk.
        await app.store.committed()


def refuse(error: Exception, lang: str) -> Response:
    refusal = _as_refusal(error)
    return Response(refusal.status, to_json(refusal.problem(lang)), JSON)


def _as_refusal(error: Exception) -> Refusal:
    match error:
        case Refusal():
            return error
        case ValidationError():
            return malformed(error)
        case ConflictError():
            return Refusal(409, "stale")
        case sqlite3.Error():
            logger.error("The database refused a request: %s", error)
            if isinstance(error, MovedError):
                return Refusal(503, "database-moved")
            if is_locked(error):
                return Refusal(503, "database-locked")
            full = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
            return Refusal(507, "disk-full") if full else Refusal(503, "storage")
    logger.error("A request failed.", exc_info=error)
    return Refusal(500, "internal")


def _route(app: Application, request: Request) -> Handler:
    """Fills in the request's `params`."""
    status = 404
    for route in chain(routes(), app.host_routes):
        if found := _pattern(route.path).fullmatch(request.path):
            if route.method == request.method:
                request.params = found.groupdict()
                return route.handler
            status = 405
    raise Refusal(status, "no-route")


@cache
def _pattern(path: str) -> re.Pattern[str]:
    return re.compile(re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", path))
