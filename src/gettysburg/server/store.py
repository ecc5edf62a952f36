"""Matches as rows. An action rewrites one small row; a finished phase adds one that never changes."""

import hashlib
import json
import sqlite3
import zlib
from collections.abc import Iterable, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import TypeAdapter
from pydantic_core import from_json, to_json

from gettysburg import saves
from gettysburg.game import Game
from gettysburg.rules.actions import written
from gettysburg.saves.writing import FORMAT
from gettysburg.scenario import loading
from gettysburg.scenario.model import Scenario
from gettysburg.scenario.sides import Side
from gettysburg.server import database
from gettysburg.server.keys import Role
from gettysburg.server.match import Heading, Match
from gettysburg.server.payloads import ChatLine, Kind

HEADING = TypeAdapter(Heading)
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
    heading: bytes
    hash: bytes
    role: Role


def packed(data: object) -> bytes:
    """Compressed to a tenth, and with a checksum that shows up damage."""
    return zlib.compress(to_json(data))


def unpacked(blob: bytes) -> Any:
    return from_json(zlib.decompress(blob))


@lru_cache(maxsize=32)
def digest_of(scenario: Scenario) -> str:
    return hashlib.sha256(json.dumps(scenario.data, sort_keys=True).encode()).hexdigest()[:32]


class Store:
    """Writes outlive this process once the `with store.transaction:` round them ends, and a power cut after `sync`."""

    def __init__(self, data_dir: Path) -> None:
        self._data_dir = data_dir
        self._lock = database.lock(data_dir)
        self.transaction = self._db = database.connect(data_dir)
        self.scenario = lru_cache(maxsize=32)(self._read_scenario)

    def close(self) -> None:
        self._db.close()
        self._lock.close()

    @property
    def changes(self) -> int:
        """It grows with every write."""
        return self._db.total_changes

    def sync(self) -> None:
        """Any thread may call it."""
        database.sync(self._data_dir)

    def check(self) -> None:
        self._one("SELECT 1 FROM games LIMIT 1")

    def _one(self, query: str, *values: object) -> Any:
        row = self._db.execute(query, values).fetchone()
        return row[0] if row else None

    def add_scenario(self, scenario: Scenario) -> None:
        if not self.has_scenario(digest_of(scenario)):
            self._db.execute("INSERT INTO scenarios VALUES (?, ?)", (digest_of(scenario), packed(scenario.data)))

    def has_scenario(self, digest: str) -> bool:
        return bool(self._one("SELECT 1 FROM scenarios WHERE digest = ?", digest))

    def _read_scenario(self, digest: str) -> Scenario:
        return loading.from_data(unpacked(self._one("SELECT data FROM scenarios WHERE digest = ?", digest)))

    def write(self, match: Match) -> None:
        heading, history = match.heading, match.game.history
        # Checkpoints of an older format were migrated as they were read, and are replaced now.
        stored = heading.phases if heading.save_version == saves.VERSION else 0
        heading.save_version, heading.phases = saves.VERSION, len(history.checkpoints)
        self._db.execute(
            "INSERT INTO games VALUES (?1, ?2, ?3, ?4, ?5, ?6)"
            " ON CONFLICT (id) DO UPDATE SET updated = ?3, thinking = ?4, heading = ?5, actions = ?6",
            (
                heading.id,
                heading.kind,
                heading.updated,
                bool(heading.bot_to_act),
                HEADING.dump_json(heading),
                # Too small to gain from compression, but it needs the checksum. The least window is the quickest.
                zlib.compress(to_json(list(map(written, history.actions))), zlib.Z_NO_COMPRESSION, wbits=9),
            ),
        )
        for number in range(stored, heading.phases):
            checkpoint = history.checkpoints[number]
            events = history.events[history.checkpoints[number - 1].events if number else 0 : checkpoint.events]
            phase = {
                "checkpoint": saves.checkpoint_data(checkpoint),
                "log": [saves.event_data(each) for each in events],
            }
            self._db.execute("INSERT OR REPLACE INTO phases VALUES (?, ?, ?)", (heading.id, number, packed(phase)))
        if stored < heading.phases:
            saves.shelve_the_past(history)

    def heading(self, game: str) -> Heading:
        return HEADING.validate_json(self._one("SELECT heading FROM games WHERE id = ?", game))

    def save_data(self, heading: Heading) -> dict[str, Any]:
        """A game's rows, put together as the save that they stand for."""
        rows = self._db.execute("SELECT data FROM phases WHERE game = ? ORDER BY number", (heading.id,))
        phases = [unpacked(data) for (data,) in rows]
        if len(phases) != heading.phases:
            raise saves.SaveError(f"it has {len(phases)} of its {heading.phases} phases")
        return {
            "format": FORMAT,
            "version": heading.save_version,
            "scenario": self.scenario(heading.scenario).data,
            "options": heading.options,
            "checkpoints": [phase["checkpoint"] for phase in phases],
            "log": [event for phase in phases for event in phase["log"]],
            "actions": unpacked(self._one("SELECT actions FROM games WHERE id = ?", heading.id)),
        }

    def read(self, game: str) -> Match:
        heading = self.heading(game)
        return Match(heading, Game(saves.from_data(self.save_data(heading), checksummed=True)))

    def kind(self, game: str) -> Kind | None:
        kind: Kind | None = self._one("SELECT kind FROM games WHERE id = ?", game)
        return kind

    def delete(self, game: str) -> None:
        self._db.execute("DELETE FROM games WHERE id = ?", (game,))

    def awaiting_the_computer(self) -> list[str]:
        return [game for (game,) in self._db.execute("SELECT id FROM games WHERE thinking")]

    def add_keys(self, game: str, keys: Mapping[bytes, Role]) -> None:
        self._db.executemany("INSERT INTO keys VALUES (?, ?, ?)", [(key, game, role) for key, role in keys.items()])

    def keys(self, game: str) -> dict[bytes, Role]:
        rows = self._db.execute("SELECT hash, role FROM keys WHERE game = ?", (game,))
        return {key: ROLES[role] for key, role in rows}

    def listed(self, hashes: Iterable[bytes], offset: int, count: int) -> list[Listed]:
        """The games that these keys open, the latest first."""
        keys = list(hashes)
        rows = self._db.execute(
            "SELECT id, kind, updated, CAST(heading AS BLOB), hash, role FROM keys JOIN games ON id = game"
            f" WHERE hash IN ({','.join('?' * len(keys))}) AND role != 'invited'"
            " ORDER BY updated DESC, id LIMIT ? OFFSET ?",
            (*keys, count, offset),
        )
        return [Listed._make([*row[:-1], ROLES[row[-1]]]) for row in rows]

    def add_chat(self, game: str, line: ChatLine) -> None:
        self._db.execute("INSERT INTO chat VALUES (:game, :index, :side, :text, :time)", {"game": game, **line})

    def chat(self, game: str, since: int) -> list[ChatLine]:
        rows = self._db.execute(
            "SELECT number, side, text, time FROM chat WHERE game = ? AND number >= ? ORDER BY number", (game, since)
        )
        return [{"index": index, "side": side, "text": text, "time": time} for index, side, text, time in rows]

    def add_original(self, game: str, save: bytes) -> None:
        self._db.execute("INSERT INTO originals VALUES (?, ?)", (game, zlib.compress(save)))

    def original(self, game: str) -> bytes | None:
        """The game as it was before it last had to go back to a checkpoint."""
        save = self._one("SELECT save FROM originals WHERE game = ? ORDER BY rowid DESC", game)
        return zlib.decompress(save) if save else None
