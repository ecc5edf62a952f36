"""The computer's turns. It thinks in a worker, which is sent a view and never the game."""

import asyncio
import logging
import secrets
import sqlite3

from gettysburg.application.games.hosted import HostedGame
from gettysburg.application.games.metadata import Metadata
from gettysburg.application.refusals import Refusal
from gettysburg.application.storage.open_games import OpenGames
from gettysburg.application.work import jobs
from gettysburg.application.work.queue import JobQueue
from gettysburg.rules.actions import DONE

logger = logging.getLogger(__name__)

RETRY_SECONDS = 2.0


class Computer:
    def __init__(self, games: OpenGames, queue: JobQueue) -> None:
        self.games, self.queue = games, queue
        self._turns: dict[str, asyncio.Task[None]] = {}
        games.listeners.append(self._notice)

    def resume(self) -> None:
        """Takes up the turns that a stopped server left."""
        for game in self.games.store.awaiting_the_computer():
            self._start_turn(game)

    def stop(self) -> None:
        for turn in self._turns.values():
            turn.cancel()

    async def step(self, game: str, client: str) -> None:
        """Plays a watched game up to its next barrier. Two who ask at once get the same step."""
        published = self.games.metadata(game).published.count
        while self.games.metadata(game).published.count == published:
            async with self.queue.slots.hold(client):
                hosted = await self._hosted(game, client)
                if hosted.metadata.published.count == published:
                    await self._think(hosted, client)

    def _notice(self, metadata: Metadata) -> None:
        if metadata.bot_to_act and metadata.id not in self._turns:
            self._start_turn(metadata.id)

    def _start_turn(self, game: str) -> None:
        self._turns[game] = asyncio.create_task(self._take_turn(game))

    async def _take_turn(self, game: str) -> None:
        try:
            while True:
                try:
                    await self.games.store.ready()
                    if not self.games.metadata(game).bot_to_act:
                        return
                    client = self.games.client(game)
                    async with self.queue.slots.hold(client):
                        await self._think(await self._hosted(game, client), client)
                    await self.games.store.committed()
                except sqlite3.Error as error:
                    logger.error("The computer's move in game %s could not be stored: %s", game, error)
                    await asyncio.sleep(RETRY_SECONDS)
        except Refusal:
            logger.info("The computer leaves game %s, which was deleted or is damaged.", game)
        finally:
            del self._turns[game]

    async def _think(self, hosted: HostedGame, client: str) -> None:
        metadata, scenario, side = hosted.metadata, hosted.game.scenario, hosted.game.to_act
        if not side or not (bot := metadata.seats.players[side]["bot"]):
            return
        game, sequence, view = metadata.id, metadata.sequence(side), hosted.game.view(side)
        # It takes stock once in each of its action phases, at the first question.
        takes_stock = metadata.kind == "computer" and view["phase"]["side"] == side and not hosted.game.history.actions
        hopeless = metadata.surrender.hopeless
        try:
            if takes_stock:
                hopeless = await self.queue.run_in_slot(jobs.is_hopeless, view, scenario.data)
            actions = await self.queue.run_in_slot(jobs.think, bot, view, scenario.data, secrets.randbits(32))
        except Exception:
            logger.exception("The bot %s failed in game %s.", bot, game)
            actions = []
        hosted = await self._hosted(game, client)
        if hosted.metadata.sequence(side) == sequence:
            with self.games.changing(hosted):
                hosted.metadata.surrender.hopeless = hopeless
                _play(hosted, actions)

    async def _hosted(self, game: str, client: str) -> HostedGame:
        await self.games.load(game, client, self.queue.in_thread)
        return self.games.get(game)


def _play(hosted: HostedGame, actions: list[str]) -> None:
    game = hosted.game
    if not actions or game.why_not(actions[0]):
        # A weak move is better than a game that can never go on.
        legal = game.legal_actions()
        actions = [str(DONE if DONE in legal else legal[0])]
        logger.warning("The computer had no legal plan in game %s, and made the plainest move.", hosted.metadata.id)
    for action in actions:
        if game.why_not(action):
            break
        hosted.apply(action)
        if not game.can_undo:
            break
