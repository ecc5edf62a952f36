"""Games as rows. An action rewrites one small row; a finished phase adds one that never changes."""

import hashlib
import json
import sqlite3
import zlib
from collections.abc import Callable, Iterable, Mapping
from contextlib import AbstractContextManager
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

from pydantic import TypeAdapter
from pydantic_core import from_json, to_json

from gettysburg import saves
from gettysburg.application.games.hosted import HostedGame
from gettysburg.application.games.keys import Role
from gettysburg.application.games.metadata import Metadata
from gettysburg.application.payloads.lobby import Kind
from gettysburg.application.storage import schema
from gettysburg.application.storage.errors import ConflictError
from gettysburg.game import Game
from gettysburg.rules.actions import written
from gettysburg.saves import packing
from gettysburg.saves.writing import outline
from gettysburg.scenario import loading
from gettysburg.scenario.caching import scenario_cache
from gettysburg.scenario.model import Scenario
from gettysburg.scenario.sides import Side

METADATA = TypeAdapter(Metadata)
ROLES: dict[str, Role] = {
    **{side: side for side in Side},
    "both": "both",
    "spectator": "spectator",
    "invited": "invited",
}
DAMAGE = (ValueError, TypeError, KeyError, zlib.error, sqlite3.DatabaseError)
"""What reading a damaged game can raise."""


class Listed(NamedTuple):
    id: str
    kind: Kind
    updated: float
    metadata: bytes


def compress_json(data: object) -> bytes:
    """Compressed to a tenth, and with a checksum that shows up damage."""
    return zlib.compress(to_json(data))


def decompress_json(blob: bytes) -> Any:
    return from_json(zlib.decompress(blob))


@scenario_cache(maxsize=32)
def digest_of(scenario: Scenario) -> str:
    return hashlib.sha256(json.dumps(scenario.data, sort_keys=True).encode()).hexdigest()[:32]


class Rows(NamedTuple):
    """A game as it is stored. To fetch them is quick; to read them may be slow, and needs no database."""

    metadata: Metadata
    actions: bytes
    phases: list[bytes]
    scenario: Callable[[], Scenario]

    def read(self) -> tuple[HostedGame, bytes | None]:
        """With the compressed save that they stand for, if the game had to go back to its last checkpoint."""
        metadata = self.metadata
        if len(self.phases) != metadata.checkpoints.count:
            raise saves.SaveError(f"it has {len(self.phases)} of its {metadata.checkpoints.count} phases")
        rest = outline(self.scenario(), metadata.options, decompress_json(self.actions))
        rest["version"] = metadata.checkpoints.save_version
        game = Game(packing.from_phases(rest, self.phases))
        return HostedGame(metadata, game), compress_json(packing.whole_save(rest, self.phases)) if game.notice else None


class Store:
    """Every write belongs in a `transaction`. This store commits each as it ends; the server's groups them."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        """The database must have been through `schema.migrate`."""
        self._connection = connection
        self._scenarios: WeakValueDictionary[str, Scenario] = WeakValueDictionary()
        connection.execute("PRAGMA foreign_keys = ON")

    @property
    def db(self) -> sqlite3.Connection:
        return self._connection

    def transaction(self) -> AbstractContextManager[object]:
        """Stores all that is written inside, or none of it. Never await inside it."""
        return self.db

    def when_committed(self, callback: Callable[[bool], None]) -> None:
        """Tells it whether the transaction that has just ended is on the disk, or was taken back."""
        callback(True)

    async def ready(self) -> None:
        """Waits until `db` can be used without holding up the event loop."""

    async def committed(self) -> None:
        """Waits until all that was just written is on the disk, and raises if it was taken back."""

    @property
    def changes(self) -> int:
        """It grows with every write."""
        return self.db.total_changes

    def check(self) -> None:
        with self.transaction():
            self.db.execute(schema.WRITE_NOTHING)

    def scalar(self, query: str, *values: object) -> Any:
        row = self.db.execute(query, values).fetchone()
        return row[0] if row else None

    def add_scenario(self, scenario: Scenario) -> None:
        if not self.has_scenario(digest_of(scenario)):
            self.db.execute("INSERT INTO scenarios VALUES (?, ?)", (digest_of(scenario), compress_json(scenario.data)))

    def has_scenario(self, digest: str) -> bool:
        return bool(self.scalar("SELECT 1 FROM scenarios WHERE digest = ?", digest))

    def scenario_reader(self, digest: str) -> Callable[[], Scenario]:
        """What it gives needs no database, and can take half a second."""
        if known := self._scenarios.get(digest):
            return lambda: known
        data = self.scalar("SELECT data FROM scenarios WHERE digest = ?", digest)
        return lambda: (
            self._scenarios.get(digest) or self._scenarios.setdefault(digest, loading.from_data(decompress_json(data)))
        )

    def write(self, hosted: HostedGame) -> None:
        metadata, checkpoints, history = hosted.metadata, hosted.metadata.checkpoints, hosted.game.history
        # Checkpoints of an older format were migrated as they were read, and are replaced now.
        stored = checkpoints.count if checkpoints.save_version == saves.VERSION else 0
        checkpoints.save_version, checkpoints.count = saves.VERSION, len(history.checkpoints)
        # Too small to gain from compression, but it needs the checksum. The least window is the quickest.
        actions = zlib.compress(to_json(list(map(written, history.actions))), zlib.Z_NO_COMPRESSION, wbits=9)
        if metadata.stored is None:
            self.db.execute("INSERT INTO games VALUES (?, ?, 0, 0, x'', x'')", (metadata.id, metadata.kind))
            metadata.stored = b""
        self.write_metadata(metadata, actions)
        for number, phase in enumerate(saves.pack_the_past(history).phases[stored:], stored):
            self.db.execute("INSERT OR REPLACE INTO phases VALUES (?, ?, ?)", (metadata.id, number, phase.data))

    def write_metadata(self, metadata: Metadata, actions: bytes | None = None) -> None:
        """Only over what it was made from. Every change to a game changes its metadata, so none is written over."""
        new, updated, thinking = METADATA.dump_json(metadata), metadata.published.updated, bool(metadata.bot_to_act)
        changed = self.db.execute(
            "UPDATE games SET updated = ?, thinking = ?, metadata = ?, actions = coalesce(?, actions)"
            " WHERE id = ? AND CAST(metadata AS BLOB) = ?",
            (updated, thinking, new, actions, metadata.id, metadata.stored),
        )
        if not changed.rowcount:
            raise ConflictError(f"game {metadata.id} is not stored as it was read")
        metadata.stored = new

    def is_current(self, metadata: Metadata) -> bool:
        return bool(metadata.stored == self._stored_metadata(metadata.id))

    def metadata(self, game: str) -> Metadata:
        stored = self._stored_metadata(game)
        metadata = METADATA.validate_json(stored)
        metadata.stored = stored
        return metadata

    def _stored_metadata(self, game: str) -> Any:
        return self.scalar("SELECT CAST(metadata AS BLOB) FROM games WHERE id = ?", game)

    def rows(self, game: str) -> Rows:
        metadata, actions = self.metadata(game), self.scalar("SELECT actions FROM games WHERE id = ?", game)
        phases = [
            data for (data,) in self.db.execute("SELECT data FROM phases WHERE game = ? ORDER BY number", (game,))
        ]
        return Rows(metadata, actions, phases, self.scenario_reader(metadata.scenario))

    def read(self, game: str) -> HostedGame:
        return self.rows(game).read()[0]

    def kind(self, game: str) -> Kind | None:
        kind: Kind | None = self.scalar("SELECT kind FROM games WHERE id = ?", game)
        return kind

    def delete(self, game: str) -> None:
        self.db.execute("DELETE FROM games WHERE id = ?", (game,))

    def awaiting_the_computer(self) -> list[str]:
        return [game for (game,) in self.db.execute("SELECT id FROM games WHERE thinking")]

    def add_keys(self, game: str, keys: Mapping[bytes, Role]) -> None:
        self.db.executemany("INSERT INTO keys VALUES (?, ?, ?)", [(key, game, role) for key, role in keys.items()])

    def keys(self, game: str) -> dict[bytes, Role]:
        rows = self.db.execute("SELECT hash, role FROM keys WHERE game = ?", (game,))
        return {key: ROLES[role] for key, role in rows}

    def has_replay_link(self, game: str, key: bytes) -> bool:
        return bool(self.scalar("SELECT 1 FROM replay_links WHERE game = ? AND hash = ?", game, key))

    def opened_by(self, key: bytes) -> dict[str, Role]:
        """By game."""
        return {
            game: ROLES[role] for game, role in self.db.execute("SELECT game, role FROM keys WHERE hash = ?", (key,))
        }

    def listed(self, hashes: Iterable[bytes], only: str | None, offset: int, count: int) -> list[Listed]:
        """The games that these keys open. Those that wait for their holder lead, by link first; then the latest."""
        keys, text = list(hashes), "CAST(metadata AS TEXT)"
        to_act = f"CASE WHEN json_valid({text}) THEN json_extract({text}, '$.published.to_act') END"
        waits = (
            f"CASE WHEN {to_act} = role OR (role = 'both' AND {to_act} NOTNULL) THEN 1 + (kind = 'online') ELSE 0 END"
        )
        rows = self.db.execute(
            "SELECT id, kind, updated, CAST(metadata AS BLOB) FROM games JOIN keys ON game = id"
            f" WHERE hash IN ({','.join('?' * len(keys))}) AND role != 'invited' AND id = coalesce(?, id)"
            f" GROUP BY id ORDER BY max({waits}) DESC, updated DESC, id LIMIT ? OFFSET ?",
            (*keys, only, count, offset),
        )
        return list(map(Listed._make, rows))

    def add_original(self, game: str, compressed: bytes) -> None:
        self.db.execute("INSERT INTO originals VALUES (?, ?)", (game, compressed))

    def original(self, game: str) -> bytes | None:
        """The game's save, compressed, as it was before it last had to go back to a checkpoint."""
        save: bytes | None = self.scalar("SELECT save FROM originals WHERE game = ? ORDER BY rowid DESC", game)
        return save
