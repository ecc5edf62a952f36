"""The routes that a server adds to the application's."""

from typing import TYPE_CHECKING

import segno
from starlette.requests import HTTPConnection
from starlette.responses import RedirectResponse

from gettysburg.application.app import Application
from gettysburg.application.games import keys
from gettysburg.application.payloads.hosting import Endpoint, PushOffer, QrCode, QrText, Subscribe
from gettysburg.application.payloads.lobby import Keyring
from gettysburg.application.refusals import Refusal
from gettysburg.application.requests import Request, Route
from gettysburg.application.storage.club_games import is_club_key
from gettysburg.server.devices import cookie, keyrings, push_services
from gettysburg.server.devices.subscriptions import Subscriptions
from gettysburg.server.settings import Settings

if TYPE_CHECKING:
    from gettysburg.server.devices.push import Push

QR_BYTES = 400


def install(application: Application, settings: Settings) -> "Push | None":
    push = None
    if settings.push_services:
        # Its libraries are slow to import, and `play` has no use for them.
        from gettysburg.server.devices.push import Push

        push = Push(application, settings.push_services)
    application.host_routes += _routes(push)
    return push


def unescape_link(request: HTTPConnection) -> RedirectResponse:
    """Some programs write a link's # as %23. The way back is relative, since the page may be under a sub-path."""
    route = request.path_params["route"]
    return RedirectResponse(f"./{'../' * (route.count('/') + 1)}#/{route}")


def _routes(push: "Push | None") -> list[Route]:
    def offer(app: Application, request: Request) -> PushOffer:
        return {"key": push.public_key if push else None}

    def subscribe(app: Application, request: Request) -> None:
        asked = request.body_as(Subscribe)
        if not (push and push_services.allows(push.services, asked["subscription"]["endpoint"])):
            raise Refusal(422, "unknown-push-service")
        push.subscriptions.replace(asked, request.lang)

    return [
        Route("GET", "/api/push", offer),
        Route("PUT", "/api/push", subscribe),
        Route("DELETE", "/api/push", unsubscribe),
        Route("GET", "/api/keyring", keyring),
        Route("PUT", "/api/keyring", keep_keyring),
        Route("POST", cookie.PATH, keyring_if_any),
        Route("POST", "/api/qr", qr_code),
    ]


def unsubscribe(app: Application, request: Request) -> None:
    Subscriptions(app.store).drop(request.body_as(Endpoint)["endpoint"])


def keyring(app: Application, request: Request) -> Keyring:
    secrets = keyrings.read(app.store, request.secret)
    if secrets is None:
        raise Refusal(404, "unknown-keyring")
    return {"secrets": secrets}


def keyring_if_any(app: Application, request: Request) -> Keyring:
    return {"secrets": keyrings.read(app.store, request.secret) or []}


def keep_keyring(app: Application, request: Request) -> None:
    """Only secrets that open a game or a club are kept, so it is no place to store anything else."""
    offered = set(filter(keys.WELL_FORMED.fullmatch, request.body_as(Keyring)["secrets"]))
    if not keys.WELL_FORMED.fullmatch(request.secret):
        raise Refusal(422, "weak-secret")
    held = {keys.hashed(secret): secret for secret in offered}
    secrets = sorted(secret for key, secret in held.items() if app.store.opened_by(key) or is_club_key(app.store, key))
    kept = keyrings.read(app.store, request.secret)
    if kept is None:
        app.new_games.spend(request.client)
    if secrets != kept:
        keyrings.write(app.store, request.secret, secrets)


async def qr_code(app: Application, request: Request) -> QrCode:
    """The link comes in the body, which no log holds."""
    text = request.body_as(QrText)["text"]
    if len(text.encode()) > QR_BYTES:
        raise Refusal(422, "too-long", limit=QR_BYTES)
    return {"image": await app.jobs.in_thread(request.client, _drawn, text)}


def _drawn(text: str) -> str:
    return segno.make_qr(text, error="m").png_data_uri(scale=8)
