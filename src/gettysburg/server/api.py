"""The application's routes, over HTTP."""

from functools import partial

import orjson
from pydantic_core import to_jsonable_python
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from gettysburg.application import dispatch, requests
from gettysburg.application.app import Application
from gettysburg.application.refusals import Refusal
from gettysburg.server.clients import client_of

# Several times quicker than the application's own encoder.
encode = partial(orjson.dumps, default=to_jsonable_python, option=orjson.OPT_NON_STR_KEYS)


class Api:
    def __init__(self, application: Application) -> None:
        self.application = application

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        http = Request(scope, receive)
        response = await self.respond(await plain_request(http, f"/api/{http.path_params['route']}"))
        await response(scope, receive, send)

    async def respond(self, request: requests.Request) -> Response:
        return _over_http(await dispatch.handle(self.application, request, encode))


async def plain_request(http: Request, path: str) -> requests.Request:
    method, secret = "GET" if http.method == "HEAD" else http.method, http.headers.get("x-secret", "")
    return requests.Request(method, path, http.query_params, await http.body(), secret, client_of(http))


async def refuse(connection: HTTPConnection, error: Exception) -> Response:
    """For a failure outside the application, in the same form as its own."""
    if isinstance(error, HTTPException):
        error = Refusal(error.status_code, "no-route" if error.status_code in (404, 405) else "unreadable-request")
    elif isinstance(error, ClientDisconnect):
        error = Refusal(400, "unreadable-request")
    return _over_http(dispatch.refuse(error, connection.query_params.get("lang", "")))


def _over_http(response: requests.Response) -> Response:
    return Response(response.body, response.status, response.headers)
