"""Tells a player by Web Push that it is his turn: once, and only if he has not seen it begin."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from typing import NoReturn
from urllib.parse import urlsplit

import aiohttp
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid, b64urlencode
from pydantic_core import to_json
from pywebpush import WebPushException, webpush_async

from gettysburg.application.app import Application
from gettysburg.application.games.metadata import Metadata
from gettysburg.application.payloads.hosting import Notice
from gettysburg.application.refusals import Refusal
from gettysburg.scenario.model import Scenario
from gettysburg.server.devices import push_services
from gettysburg.server.devices.subscriptions import Recipient, Subscriptions
from gettysburg.text.catalogue import say
from gettysburg.text.scenarios import title

logger = logging.getLogger(__name__)

GRACE_SECONDS = 10.0
"""In which a page that is being looked at says so."""
RETRY_SECONDS: Sequence[float] = (60, 600, 3600)
TIMEOUT_SECONDS = 30
KEEP_SECONDS = 7 * 86_400
"""How long the service holds a push for a device that is off."""
EXPIRED = (404, 410)


class Push:
    def __init__(self, app: Application, services: tuple[str, ...]) -> None:
        self.games, self.store, self.jobs, self.services = app.games, app.store, app.jobs, services
        self.subscriptions = Subscriptions(self.store)
        self._vapid = self._own_key()
        self.public_key: str = b64urlencode(
            self._vapid.public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        )
        self.pending: dict[tuple[str, int], asyncio.Task[None]] = {}
        """By game, and by how many times it had been published when the turn began."""

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        tracing = aiohttp.TraceConfig()
        tracing.on_request_redirect.append(_refuse_redirect)
        self._session = aiohttp.ClientSession(trace_configs=[tracing], cookie_jar=aiohttp.DummyCookieJar())
        self.games.listeners.append(self._follow)
        for game in self.subscriptions.untold_games():
            with suppress(Refusal):
                self._follow(self.games.metadata(game))
        async with self._session:
            yield
            self.games.listeners.remove(self._follow)
            for task in self.pending.values():
                task.cancel()

    def _own_key(self) -> Vapid:
        """Every subscription is bound to it, so it is kept with them and goes into a backup."""
        if pem := self.store.scalar("SELECT value FROM host WHERE name = 'vapid'"):
            return Vapid.from_pem(pem)
        vapid = Vapid()
        vapid.generate_keys()
        with self.store.transaction():
            self.store.db.execute("INSERT INTO host VALUES ('vapid', ?)", (vapid.private_pem(),))
        return vapid

    def _follow(self, metadata: Metadata) -> None:
        turn = metadata.id, metadata.published.count
        waits = (
            metadata.kind == "online"
            and metadata.seats.are_taken
            and metadata.published.to_act
            and not metadata.seats.notified
        )
        if waits and turn not in self.pending:
            self.pending[turn] = asyncio.create_task(self._tell(*turn))

    async def _tell(self, game: str, published: int) -> None:
        try:
            await asyncio.sleep(GRACE_SECONDS)
            await self.store.ready()
            metadata = self.games.metadata(game)
            if metadata.published.count != published or metadata.seats.notified or not metadata.published.to_act:
                return
            if recipients := self.subscriptions.of_seat(game, metadata.published.to_act):
                opponent = metadata.seats.players[metadata.published.to_act.enemy]["name"]
                # Stored first, so that a restart cannot send it again.
                with self.games.changing_metadata(metadata):
                    metadata.seats.notified = True
                await self.store.committed()
                await self.store.ready()
                scenario = await self.jobs.in_thread("", self.store.scenario_reader(metadata.scenario))
                notices = {each: _notice_for(each.lang, game, scenario, opponent) for each in recipients}
                await asyncio.gather(*(self._deliver(each, notice, published) for each, notice in notices.items()))
        except (Refusal, sqlite3.Error) as error:
            logger.error("No push was sent for game %s: %s", game, error)
        finally:
            del self.pending[game, published]

    async def _deliver(self, recipient: Recipient, notice: Notice, published: int) -> None:
        game = notice["game"]
        for delay in (0, *RETRY_SECONDS):
            await asyncio.sleep(delay)
            await self.store.ready()
            metadata = self.games.metadata(game)
            if metadata.published.count != published or not metadata.published.to_act:
                return
            # The host may have shortened his list, or the player may have turned them off meanwhile.
            wanted = recipient in self.subscriptions.of_seat(game, metadata.published.to_act)
            if not wanted or not push_services.allows(self.services, recipient.endpoint):
                return
            if await self._post(recipient, notice):
                return

    async def _post(self, recipient: Recipient, notice: Notice) -> bool:
        """False if the service surely has not taken it, and may later."""
        # The rest of the address lets anyone push to that browser, so it stays out of the log.
        service = urlsplit(recipient.endpoint).netloc
        try:
            await webpush_async(
                {"endpoint": recipient.endpoint, "keys": {"p256dh": recipient.p256dh, "auth": recipient.auth}},
                to_json(notice),
                self._vapid,
                {"sub": f"https://{recipient.site}"},
                timeout=aiohttp.ClientTimeout(TIMEOUT_SECONDS),
                ttl=KEEP_SECONDS,
                aiohttp_session=self._session,
            )
        except WebPushException as error:
            status: int = error.response.status
            if status in EXPIRED:
                await self.store.ready()
                self.subscriptions.drop(recipient.endpoint)
            else:
                logger.warning("The push service %s answered %s.", service, status)
            return status != 429 and status < 500
        except (aiohttp.ClientError, TimeoutError) as error:
            logger.warning("A push to %s failed: %s.", service, type(error).__name__)
            return not isinstance(error, aiohttp.ClientConnectorError)
        return True


def _notice_for(lang: str, game: str, scenario: Scenario, opponent: str) -> Notice:
    battle = title(scenario, lang)
    body = say(lang, "online.notify.against", title=battle, name=opponent) if opponent else battle
    return {"title": say(lang, "online.your-turn"), "body": body, "game": game}


class RedirectRefused(aiohttp.ClientError):
    pass


async def _refuse_redirect(*_: object) -> NoReturn:
    """It could lead off the list of services."""
    raise RedirectRefused
