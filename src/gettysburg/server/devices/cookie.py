"""A cookie that leads back to a browser's seats when its other storage is gone.

Safari deletes what a page's scripts have stored after seven days without use, but not a cookie that the server set.
The cookie holds the secret of a keyring. It opens no game by itself: it is sent to one address, where the page can ask
for its seats' secrets again. It is set only to a secret that the page has just shown, never to one from a cookie,
so a cookie that someone else planted never comes to hold this browser's seats.
"""

import re
from dataclasses import replace

from starlette.requests import Request
from starlette.responses import Response

from gettysburg.server.api import Api, plain_request

PATH = "/api/cookie/seats"
SECONDS = 400 * 86_400
"""The most that browsers allow. Each visit starts it again."""


async def seats(api: Api, http: Request) -> Response:
    """A PUT keeps the seats and sets the cookie. A POST gives them back: unlike a GET, its origin is checked."""
    # Browsers send a cookie to every port, and two servers on one machine must not replace each other's.
    port = re.search(r":([0-9]{1,5})$", http.headers.get("host", ""))
    name = f"gettysburg-{port[1]}" if port else "gettysburg"
    request = await plain_request(http, PATH)
    if http.method == "POST":
        return await api.respond(replace(request, secret=http.cookies.get(name, "")))
    response = await api.respond(replace(request, path="/api/keyring"))
    if response.status_code == 204:
        # The origin says HTTPS behind any proxy. With no path, a browser takes this address's folder.
        secure = http.headers.get("origin", "").startswith("https:")
        response.set_cookie(name, request.secret, SECONDS, path=None, secure=secure, httponly=True, samesite="strict")
    return response
