"""The web application: the page's files, and the routes behind it."""

import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, nullcontext
from functools import partial
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocketClose

from gettysburg.application.app import Application
from gettysburg.application.refusals import Refusal
from gettysburg.application.routes import routes
from gettysburg.application.work.workers import Workers
from gettysburg.server import database
from gettysburg.server.api import Api, refuse
from gettysburg.server.clubs import routes as club_routes
from gettysburg.server.clubs.membership import find_club
from gettysburg.server.commits import GroupedStore
from gettysburg.server.devices import cookie
from gettysburg.server.devices import routes as devices
from gettysburg.server.middleware import GuardMiddleware
from gettysburg.server.processes import Processes
from gettysburg.server.settings import Settings
from gettysburg.server.threads import in_thread
from gettysburg.server.websocket import Watchers, live

WEB = Path(__file__).parent.parent / "web"


class Page(StaticFiles):
    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await (super().__call__ if scope["type"] == "http" else WebSocketClose())(scope, receive, send)


def create_app(settings: Settings, workers: Workers | None = None) -> Starlette:
    """Opens the data directory at once, and raises `DataError` if it cannot."""
    # Imported now, or the first request for each would hold up the others.
    list(routes())
    lock, store = database.lock(settings.data_dir), GroupedStore(settings.data_dir)
    if settings.front_page and not find_club(store, settings.front_page):
        with closing(lock), closing(store.db):
            raise database.DataError(
                f"There is no club {settings.front_page!r} in {settings.data_dir}. `gettysburg clubs` lists them."
            )
    workers = workers or Processes(
        settings.limits.workers, settings.limits.job_seconds if settings.mode == "serve" else None
    )
    application = Application(settings.application, store, workers, in_thread)
    api, push = Api(application), devices.install(application, settings)
    if settings.mode == "serve":
        club_routes.install(application).listeners += [push.announce] if push else []

    @asynccontextmanager
    async def running(_: Starlette) -> AsyncIterator[None]:
        with closing(lock), store.serving(), closing(workers):
            application.start()
            async with push.running() if push else nullcontext():
                yield
            application.stop()

    # Some systems call a module text/plain, which browsers refuse to run, and some do not know WebP.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("image/webp", ".webp")
    app = Starlette(
        routes=[
            Route(cookie.PATH, partial(cookie.seats, api), methods=["POST", "PUT"]),
            Route("/api/{route:path}", api),
            WebSocketRoute("/api/games/{game}/live", partial(live, Watchers(application.games))),
            Route("/#/{route:path}", devices.unescape_link),
            Mount("/", Page(directory=WEB, html=True)),
        ],
        middleware=[Middleware(GuardMiddleware, settings=settings), Middleware(GZipMiddleware, compresslevel=1)],
        exception_handlers=dict.fromkeys((Refusal, HTTPException, ClientDisconnect), refuse),
        lifespan=running,
    )
    app.state.application, app.state.push = application, push
    return app
