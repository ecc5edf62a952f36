"""One push to one browser, as RFC 8030 and RFC 8292 have it."""

import logging
import time
from contextlib import suppress
from email.utils import parsedate_to_datetime
from functools import lru_cache
from typing import NamedTuple, NoReturn
from urllib.parse import urlsplit

import aiohttp
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid, b64urlencode
from pydantic_core import to_json
from pywebpush import WebPushException, webpush_async

from gettysburg.application.payloads.hosting import ClubNotice, Notice
from gettysburg.application.storage.store import Store
from gettysburg.server.devices.subscriptions import Recipient

logger = logging.getLogger(__name__)

TIMEOUT_SECONDS = 30
KEEP_SECONDS = 7 * 86_400
"""How long the service holds a push for a device that is off."""
TOKEN_SECONDS = 6 * 3600
"""A token is used for this long, and is valid for twice that. Apple asks for no more than one an hour."""


class Delivery(NamedTuple):
    expired: bool = False
    retry_after: float | None = None
    """If the service surely has not taken it, and may later: the least that it asks us to wait."""


class RedirectRefused(aiohttp.ClientError):
    pass


def open_session() -> aiohttp.ClientSession:
    tracing = aiohttp.TraceConfig()
    tracing.on_request_redirect.append(_refuse_redirect)
    return aiohttp.ClientSession(trace_configs=[tracing], cookie_jar=aiohttp.DummyCookieJar())


async def _refuse_redirect(*_: object) -> NoReturn:
    """It could lead off the list of services."""
    raise RedirectRefused


def vapid_key(store: Store) -> Vapid:
    """Every subscription is bound to it, so it is kept with them and goes into a backup."""
    if pem := store.scalar("SELECT value FROM host WHERE name = 'vapid'"):
        return Vapid.from_pem(pem)
    vapid = Vapid()
    vapid.generate_keys()
    with store.transaction():
        store.db.execute("INSERT INTO host VALUES ('vapid', ?)", (vapid.private_pem(),))
    return vapid


def public_key(vapid: Vapid) -> str:
    return str(b64urlencode(vapid.public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)))


async def send(
    session: aiohttp.ClientSession, vapid: Vapid, recipient: Recipient, notice: Notice | ClubNotice, topic: str
) -> Delivery:
    # The rest of the address lets anyone push to that browser, so it stays out of the log.
    scheme, service, *_ = urlsplit(recipient.endpoint)
    signed = _signed(vapid, f"{scheme}://{service}", recipient.site, int(time.time() // TOKEN_SECONDS))
    try:
        await webpush_async(
            {"endpoint": recipient.endpoint, "keys": {"p256dh": recipient.p256dh, "auth": recipient.auth}},
            to_json(notice),
            # A device that was off gets only a topic's latest push. Apple wants true base64, as 12 hex digits are.
            headers={**signed, "Urgency": "high", "Topic": topic},
            timeout=aiohttp.ClientTimeout(TIMEOUT_SECONDS),
            ttl=KEEP_SECONDS,
            aiohttp_session=session,
        )
    except WebPushException as error:
        status: int = error.response.status
        if status in (404, 410):
            return Delivery(expired=True)
        logger.warning("The push service %s answered %s.", service, status)
        if status == 429 or status >= 500:
            return Delivery(retry_after=_seconds(error.response.headers.get("Retry-After", "")))
    except (aiohttp.ClientError, TimeoutError) as error:
        logger.warning("A push to %s failed: %s.", service, type(error).__name__)
        if isinstance(error, aiohttp.ClientConnectorError):
            return Delivery(retry_after=0)
    return Delivery()


@lru_cache(maxsize=256)
def _signed(vapid: Vapid, service: str, site: str, period: int) -> dict[str, str]:
    return dict(vapid.sign({"aud": service, "sub": f"https://{site}", "exp": (period + 2) * TOKEN_SECONDS}))


def _seconds(header: str) -> float:
    """`Retry-After` holds a number of seconds, or a date."""
    with suppress(ValueError):
        wait = int(header) if header.isdigit() else parsedate_to_datetime(header).timestamp() - time.time()
        return min(wait, KEEP_SECONDS)
    return 0
