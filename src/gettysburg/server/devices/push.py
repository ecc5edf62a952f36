"""Tells a player by Web Push that it is his turn, or that his game is over: once, and only if he has not seen it.

It also brings a club's members its news.
"""

import asyncio
import logging
import sqlite3
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial

from gettysburg.application.app import Application
from gettysburg.application.games.metadata import Metadata
from gettysburg.application.payloads.hosting import ClubNotice, Notice
from gettysburg.application.refusals import Refusal
from gettysburg.scenario.model import Scenario
from gettysburg.scenario.sides import Side
from gettysburg.server.clubs.membership import Member
from gettysburg.server.clubs.service import News
from gettysburg.server.devices import push_sender, push_services
from gettysburg.server.devices.subscriptions import Recipient, Subscriptions
from gettysburg.text.catalogue import say
from gettysburg.text.scenarios import title

logger = logging.getLogger(__name__)

GRACE_SECONDS = 10.0
"""In which a page that is being looked at says so."""
RETRY_SECONDS: Sequence[float] = (60, 600, 3600)
END_IS_NEWS_SECONDS = 86_400
SPACING_SECONDS = 0.02
"""Between a club's members. To encrypt for them all at once would hold up every game."""


class Push:
    def __init__(self, app: Application, services: tuple[str, ...]) -> None:
        self.games, self.store, self.jobs, self.services = app.games, app.store, app.jobs, services
        self.subscriptions = Subscriptions(self.store)
        self._vapid = push_sender.vapid_key(self.store)
        self.public_key = push_sender.public_key(self._vapid)
        self.pending: dict[tuple[str, int], asyncio.Task[None]] = {}
        """By game, and by how many times it had been published when the turn began."""
        self.pending_news: set[asyncio.Task[None]] = set()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self._session = push_sender.open_session()
        async with self._session:
            self.games.listeners.append(self._follow)
            for game in self.subscriptions.unnotified_games():
                with suppress(Refusal):
                    self._follow(self.games.metadata(game))
            yield
            self.games.listeners.remove(self._follow)
            for task in (*self.pending.values(), *self.pending_news):
                task.cancel()

    def announce(self, news: News) -> None:
        for number, member in enumerate(news.to):
            task = asyncio.create_task(self._tell(news, member, GRACE_SECONDS + number * SPACING_SECONDS))
            self.pending_news.add(task)
            task.add_done_callback(self.pending_news.discard)

    async def _tell(self, news: News, member: Member, delay: float) -> None:
        def is_due(recipient: Recipient) -> bool:
            return news.stands(member) and recipient in self.subscriptions.of_key(member.hash)

        await asyncio.sleep(delay)
        try:
            await self.store.ready()
            await asyncio.gather(
                *(
                    self._deliver(each, news.notice(each.lang), member.club, partial(is_due, each))
                    for each in self.subscriptions.of_key(member.hash)
                )
            )
        except sqlite3.Error as error:
            logger.error("No push was sent for club %s: %s", member.club, error)

    def _follow(self, metadata: Metadata) -> None:
        seats, published = metadata.seats, metadata.published
        turn = metadata.id, published.count
        is_news = published.to_act or time.time() < published.updated + END_IS_NEWS_SECONDS
        is_due = metadata.kind == "online" and seats.are_taken and not seats.notified
        if is_due and is_news and turn not in self.pending:
            self.pending[turn] = asyncio.create_task(self._notify(*turn))

    async def _notify(self, game: str, published: int) -> None:
        def is_due(side: Side, recipient: Recipient) -> bool:
            stands = self.games.metadata(game).published.count == published
            return stands and recipient in self.subscriptions.of_seat(game, side)

        try:
            await asyncio.sleep(GRACE_SECONDS)
            await self.store.ready()
            recipients = [(side, each) for side in Side for each in self.subscriptions.of_seat(game, side)]
            unaware = await self._unaware(game) if recipients else []
            recipients, metadata = [each for each in recipients if each[0] in unaware], self.games.metadata(game)
            if not recipients or metadata.published.count != published or metadata.seats.notified:
                return
            # Stored first, so that a restart cannot send it again.
            with self.games.changing_metadata(metadata):
                metadata.seats.notified = True
            await self.store.committed()
            await self.store.ready()
            scenario = await self.jobs.in_thread("", self.store.scenario_reader(metadata.scenario))
            await asyncio.gather(
                *(
                    self._deliver(each, _notice(metadata, scenario, side, each.lang), game, partial(is_due, side, each))
                    for side, each in recipients
                )
            )
        except (Refusal, sqlite3.Error) as error:
            logger.error("No push was sent for game %s: %s", game, error)
        finally:
            del self.pending[game, published]

    async def _unaware(self, game: str) -> list[Side]:
        """Who is to act or, once it is over, who has not looked at its end."""
        if to_act := self.games.metadata(game).published.to_act:
            return [to_act]
        await self.games.load(game, "", self.jobs.in_thread)
        hosted = self.games.get(game)
        return [side for side in Side if hosted.metadata.seats.seen.get(side, 0) < hosted.game.log_length(side)]

    async def _deliver(
        self, recipient: Recipient, notice: Notice | ClubNotice, topic: str, is_due: Callable[[], bool]
    ) -> None:
        asked_wait = 0.0
        for delay in (0, *RETRY_SECONDS):
            await asyncio.sleep(max(delay, asked_wait))
            await self.store.ready()
            # Meanwhile he may have moved or turned them off, or the host may have shortened his list.
            if not (is_due() and push_services.allows(self.services, recipient.endpoint)):
                return
            delivery = await push_sender.send(self._session, self._vapid, recipient, notice, topic)
            if delivery.expired:
                await self.store.ready()
                self.subscriptions.expire(recipient.endpoint)
            if delivery.retry_after is None:
                return
            asked_wait = delivery.retry_after


def _notice(metadata: Metadata, scenario: Scenario, side: Side, lang: str) -> Notice:
    battle, opponent = title(scenario, lang), metadata.seats.players[side.enemy]["name"]
    return {
        "title": say(lang, "online.notify.over" if metadata.published.outcome else "online.your-turn"),
        "body": say(lang, "online.notify.against", title=battle, name=opponent) if opponent else battle,
        "game": metadata.id,
    }
