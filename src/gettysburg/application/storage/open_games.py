"""The games in play. No change awaits, so each is whole before another request runs."""

import logging
import secrets
from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from itertools import product
from typing import Any

from gettysburg.application.games import keys
from gettysburg.application.games.hosted import HostedGame
from gettysburg.application.games.keys import Role
from gettysburg.application.games.metadata import Metadata, Seats
from gettysburg.application.payloads.lobby import Kind, Player
from gettysburg.application.refusals import Refusal
from gettysburg.application.settings import Settings
from gettysburg.application.storage import club_games
from gettysburg.application.storage.cache import GameCache
from gettysburg.application.storage.errors import is_locked
from gettysburg.application.storage.store import DAMAGE, Store, digest_of
from gettysburg.application.storage.uptime import Uptime
from gettysburg.game import Game
from gettysburg.scenario.sides import Side

logger = logging.getLogger(__name__)


class OpenGames:
    def __init__(self, settings: Settings, store: Store) -> None:
        self.settings, self.store = settings, store
        self.listeners: list[Callable[[Metadata], None]] = []
        """Told of each change, once it is on the disk."""
        self.uptime = Uptime(store)
        self.damaged: set[str] = set()
        self.cache = GameCache(settings.limits)

    def hashes(self, secret: str | None) -> list[bytes]:
        """The keys that a request holds."""
        held = [secret] if secret else []
        return [keys.hashed(each) for each in ([*held, keys.NO_SECRET] if self.settings.mode == "play" else held)]

    def role(self, game: str, secret: str | None) -> Role:
        """Keys are read afresh, since `gettysburg seat` replaces them from another process."""
        held, roles = self.hashes(secret), self.store.keys(game)
        if not roles:
            raise Refusal(404, "unknown-game")
        for key in held:
            if key in roles:
                return roles[key]
        if secret and self.store.has_replay_link(game, keys.hashed(secret)):
            return "spectator"
        if (club := club_games.club_of(self.store, game)) and (
            club["id"] == self.settings.front_page
            or any(club_games.is_club_key(self.store, key, club["id"]) for key in held)
        ):
            return "spectator"
        raise Refusal(403, "no-seat")

    def holds_key(self, game: str, secret: str | None) -> bool:
        """Not all who may watch a game do: a link to its replay is no key to it."""
        return not self.store.keys(game).keys().isdisjoint(self.hashes(secret))

    def metadata(self, game: str) -> Metadata:
        if hosted := self.cache.get(game):
            return hosted.metadata
        with self._reading(game):
            return self.store.metadata(game)

    def get(self, game: str) -> HostedGame:
        """Do not keep it across an await: it may have left memory by then, and been read again."""
        if hosted := self.cache.get(game):
            return hosted
        with self._reading(game):
            read = self.store.rows(game).read()
        return self._admit(*read)

    async def load(self, game: str, client: str, in_thread: Callable[..., Awaitable[Any]]) -> None:
        """Brings a game into memory without holding up others. `in_thread` is the job queue's."""
        await self.store.ready()
        # Another program may have changed it, such as a second server that found no lock.
        if (hosted := self.cache.get(game)) and not self.store.is_current(hosted.metadata):
            self.cache.drop(game)
        if not self.cache.get(game):
            with self._reading(game):
                rows = self.store.rows(game)
                read = await in_thread(client, rows.read)
            # Another request may have changed or deleted it meanwhile.
            if self.store.is_current(rows.metadata) and not self.cache.get(game):
                self._admit(*read)
        if hosted := self.cache.get(game):
            hosted.client = client
            self.cache.keep(hosted)

    def client(self, game: str) -> str:
        """Who last asked about it, and so whose share its computer player thinks in."""
        return hosted.client if (hosted := self.cache.get(game)) else ""

    @contextmanager
    def changing(self, hosted: HostedGame) -> Iterator[None]:
        """Stores what is done inside. If that fails, the game is forgotten, and so is read back as it was."""
        with self._storing([hosted.metadata]):
            yield
            hosted.publish()
            if hosted.set_clocks(self.uptime.now()):
                self.uptime.write()
            self.store.write(hosted)
            club_games.record_result(self.store, hosted.metadata)
            self.cache.keep(hosted)

    @contextmanager
    def changing_metadata(self, *games: Metadata) -> Iterator[None]:
        """Like `changing`, for what leaves the games themselves alone, so that they need not be in memory."""
        with self._storing(games):
            yield
            for metadata in games:
                self.store.write_metadata(metadata)

    def series(self, metadata: Metadata) -> list[Metadata]:
        """A game, and all that share its chat but for damaged ones."""
        found = [metadata]
        with suppress(Refusal):
            while following := found[-1].rematches.following:
                if metadata.id not in (rematch := self.metadata(following)).series:
                    break
                found.append(rematch)
        for earlier in metadata.rematches.earlier:
            with suppress(Refusal):
                found.append(self.metadata(earlier))
        return found

    def open(
        self,
        game: Game,
        kind: Kind,
        maker: Side,
        players: dict[Side, Player],
        roles: Mapping[bytes, Role],
        original: bytes | None = None,
        client: str = "",
        also: Callable[[Metadata], None] | None = None,
        **more: Any,
    ) -> HostedGame:
        """Seats a game. `more` are fields of its `Metadata`.

        `original` is the compressed save that it came from, if it had to go back to that save's last checkpoint.
        `also` writes what must be stored with the game or not at all.
        """
        options = game.scenario.ruleset.options
        hosted = HostedGame(
            Metadata(secrets.token_hex(6), kind, digest_of(game.scenario), options, Seats(maker, players), **more),
            game,
            client,
        )
        with self.changing(hosted):
            self.store.add_scenario(game.scenario)
            self.store.write(hosted)
            self.store.add_keys(hosted.metadata.id, roles)
            if original:
                self.store.add_original(hosted.metadata.id, original)
                hosted.note_resumption()
            if also:
                hosted.publish()
                also(hosted.metadata)
        return hosted

    def delete(self, game: str) -> None:
        with self.store.transaction():
            self.store.delete(game)
        self.cache.drop(game)

    def _admit(self, hosted: HostedGame, original: bytes | None) -> HostedGame:
        self.damaged.discard(hosted.metadata.id)
        self.cache.keep(hosted)
        if original:
            with self.changing(hosted):
                self.store.add_original(hosted.metadata.id, original)
                hosted.note_resumption()
        return hosted

    @contextmanager
    def _storing(self, games: Sequence[Metadata]) -> Iterator[None]:
        def ended(stored: bool) -> None:
            if stored:
                for metadata, listener in product(games, self.listeners):
                    listener(metadata)
            else:
                for metadata in games:
                    self.cache.drop(metadata.id)
                    # Whoever still holds it cannot write it.
                    metadata.stored = b"rolled back"

        try:
            with self.store.transaction():
                yield
        except BaseException:
            ended(False)
            raise
        self.store.when_committed(ended)

    @contextmanager
    def _reading(self, game: str) -> Iterator[None]:
        if not self.store.kind(game):
            raise Refusal(404, "unknown-game")
        try:
            yield
        except DAMAGE as error:
            if is_locked(error):
                raise
            # The cause can name a hidden block, so it is for the host alone.
            if game not in self.damaged:
                logger.error("Game %s is damaged: %s", game, error)
            self.damaged.add(game)
            raise Refusal(409, "damaged") from None
