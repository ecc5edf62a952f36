"""The clubs' routes. Each handler takes the `Clubs` in place of the `Application`."""

from functools import partial
from typing import Any

from gettysburg.application.app import Application
from gettysburg.application.requests import Handler, Request, Route
from gettysburg.server.clubs.routes import founding, leagues, members, open_seats, showing
from gettysburg.server.clubs.service import Clubs

ROUTES = [route for module in (showing, founding, members, open_seats, leagues) for route in module.router.routes]


def install(app: Application) -> Clubs:
    clubs = Clubs(app)

    def answer(handler: Handler, _: Application, request: Request) -> Any:
        return handler(clubs, request)

    app.host_routes += [Route(method, path, partial(answer, handler)) for method, path, handler in ROUTES]
    return clubs
