"""The application: the page's files, and the routes behind it."""

import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import APIRouter, FastAPI, Request, Response
from starlette.middleware.gzip import GZipMiddleware
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocketClose

from gettysburg.server.asking import Lang, Services, services_of
from gettysburg.server.guards import Guards
from gettysburg.server.problems import answer_failures, reply
from gettysburg.server.routes import live, lobby, online, playing, rules, table, tutorial
from gettysburg.server.settings import Settings
from gettysburg.server.syncing import Syncing
from gettysburg.text.catalogue import catalogue

WEB = Path(__file__).parent.parent / "web"

router = APIRouter(prefix="/api")


@router.get("/text/{lang}")
async def text(lang: Lang) -> Response:
    return reply(catalogue(lang))


@router.api_route("/health", methods=["GET", "HEAD"])
async def health(request: Request) -> Response:
    services_of(request).hall.store.check()
    return reply({"status": "ok"})


class Page(StaticFiles):
    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await (super().__call__ if scope["type"] == "http" else WebSocketClose())(scope, receive, send)


def create_app(settings: Settings) -> FastAPI:
    """Opens the data directory at once, and raises `DataError` if it cannot."""
    services = Services(settings)

    @asynccontextmanager
    async def running(_: FastAPI) -> AsyncIterator[None]:
        services.computer.resume()
        yield
        services.computer.close()
        services.hall.store.close()

    app = FastAPI(lifespan=running, openapi_url=None, redirect_slashes=False)
    app.state.services = services
    app.routes.extend(playing.BUSIEST)
    for each in (
        playing.router,
        live.router,
        online.router,
        lobby.router,
        rules.router,
        table.router,
        tutorial.router,
        router,
    ):
        app.include_router(each)
    # Some systems call a module text/plain, which browsers refuse to run, and some do not know WebP.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("image/webp", ".webp")
    app.mount("/", Page(directory=WEB, html=True))
    answer_failures(app)
    app.add_middleware(Syncing, store=services.hall.store)
    app.add_middleware(GZipMiddleware, compresslevel=1)
    app.add_middleware(Guards, settings=settings)
    return app
