"""A new link for a seat, from the host's command line. It is safe while the server runs, and no route can do it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from gettysburg.application.games import keys
from gettysburg.application.games.metadata import Metadata
from gettysburg.application.storage import schema
from gettysburg.application.storage.schema import DataError
from gettysburg.application.storage.store import DAMAGE, Store
from gettysburg.scenario.sides import Side
from gettysburg.server.database import FILE


@contextmanager
def opened(data_dir: Path) -> Iterator[Store]:
    path = data_dir / FILE
    if not path.is_file():
        raise DataError(f"There are no games in {data_dir}.")
    try:
        with closing(sqlite3.connect(path, timeout=30)) as connection:
            # An upgrade is the server's to make: an older one may be using the file.
            if connection.execute("PRAGMA user_version").fetchone()[0] != schema.VERSION:
                raise DataError(f"{path} is of another version of gettysburg. Run this version's server on it first.")
            yield Store(connection)
    except sqlite3.Error as error:
        raise DataError(f"Cannot use {path}: {error}.") from None


def games(store: Store) -> Iterator[Metadata]:
    """The latest first, without damaged ones."""
    for (game,) in store.db.execute("SELECT id FROM games ORDER BY updated DESC").fetchall():
        with suppress(*DAMAGE):
            yield store.metadata(game)


def reissue(store: Store, game: str, side: Side) -> str:
    """The seat's new secret. The old one stops working, in the game's rematches too, and its pushes end."""
    secret = keys.new_secret()
    with store.transaction():
        store.db.execute("BEGIN IMMEDIATE")
        roles = store.keys(game)
        if not roles:
            raise DataError(f"There is no game {game!r}. `gettysburg games` lists them.")
        if keys.hashed(keys.NO_SECRET) in roles:
            raise DataError(f"Game {game} was made by `gettysburg play`, which opens it without a link.")
        old = [key for key, role in roles.items() if role in (side, "both")]
        if not old:
            raise DataError(f"Nobody holds the {side} seat of game {game}: it is the computer's, or not yet claimed.")
        for key in old:
            for each, role in store.opened_by(key).items():
                store.add_keys(each, _keys(store.metadata(each), secret, role))
            store.db.execute("DELETE FROM keys WHERE hash = ?", (key,))
            store.db.execute("DELETE FROM subscriptions WHERE hash = ?", (key,))
    return secret


def _keys(metadata: Metadata, secret: str, role: keys.Role) -> dict[bytes, keys.Role]:
    if metadata.kind != "online" or not isinstance(role, Side):
        return {keys.hashed(secret): role}
    return keys.maker_keys(secret, role) if role is metadata.seats.maker else keys.seat_keys(secret, role)
