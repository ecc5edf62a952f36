"""The web application: the page's files, and the routes behind it."""

import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, nullcontext
from pathlib import Path

from fastapi import FastAPI
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect
from starlette.routing import Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocketClose

from gettysburg.application.app import Application
from gettysburg.application.refusals import Refusal
from gettysburg.application.routes import routes
from gettysburg.application.work.workers import Workers
from gettysburg.server import database
from gettysburg.server.api import Api, refuse
from gettysburg.server.commits import GroupedStore
from gettysburg.server.devices import routes as devices
from gettysburg.server.guards import Guards
from gettysburg.server.live import live
from gettysburg.server.processes import Processes
from gettysburg.server.settings import Settings
from gettysburg.server.threads import in_thread
from gettysburg.server.watchers import Watchers

WEB = Path(__file__).parent.parent / "web"


class Page(StaticFiles):
    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await (super().__call__ if scope["type"] == "http" else WebSocketClose())(scope, receive, send)


def create_app(settings: Settings, workers: Workers | None = None) -> FastAPI:
    """Opens the data directory at once, and raises `DataError` if it cannot."""
    # Imported now, or the first request for each would hold up the others.
    list(routes())
    lock, store = database.lock(settings.data_dir), GroupedStore(settings.data_dir)
    workers = workers or Processes(
        settings.limits.workers, settings.limits.job_seconds if settings.mode == "serve" else None
    )
    application = Application(settings.application, store, workers, in_thread)
    push = devices.install(application, settings)

    @asynccontextmanager
    async def running(_: FastAPI) -> AsyncIterator[None]:
        with closing(lock), store.serving(), closing(workers):
            application.start()
            async with push.running() if push else nullcontext():
                yield
            application.stop()

    app = FastAPI(lifespan=running, openapi_url=None, redirect_slashes=False)
    app.state.application, app.state.watchers = application, Watchers(application.games)
    app.routes.extend([Route("/api/{route:path}", Api(application)), WebSocketRoute("/api/games/{game}/live", live)])
    app.state.push = push
    app.routes.append(Route("/#/{route:path}", devices.unescape_link))
    # Some systems call a module text/plain, which browsers refuse to run, and some do not know WebP.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("image/webp", ".webp")
    app.mount("/", Page(directory=WEB, html=True))
    for kind in (Refusal, HTTPException, ClientDisconnect):
        app.add_exception_handler(kind, refuse)
    app.add_middleware(GZipMiddleware, compresslevel=1)
    app.add_middleware(Guards, settings=settings)
    return app
