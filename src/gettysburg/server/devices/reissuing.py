"""A new link for a seat or a club, from the command line. It is safe while the server runs. No route can do it."""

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
from gettysburg.server.clubs.membership import Club, as_read, find_club, invitation_secret, present_members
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
            _replace_key(store, key, secret)
    return secret


def reissue_member(store: Store, club: str, name: str) -> str:
    """His new secret, for all his clubs and their games."""
    secret = keys.new_secret()
    with store.transaction():
        store.db.execute("BEGIN IMMEDIATE")
        members = {as_read(member.name): member for member in present_members(store, _club(store, club).id).values()}
        if as_read(name) not in members:
            raise DataError(f"Club {club} has no member named {name!r}.")
        _replace_key(store, members[as_read(name)].hash, secret)
    return secret


def reissue_organiser(store: Store, club: str) -> str:
    """His new secret. The link to join by follows from it, and so changes too."""
    secret = keys.new_secret()
    with store.transaction():
        store.db.execute(
            "UPDATE clubs SET organiser = ?, invitation = ?, invitation_number = 0 WHERE id = ?",
            (keys.hashed(secret), keys.hashed(invitation_secret(secret, 0)), _club(store, club).id),
        )
    return secret


def _club(store: Store, id: str) -> Club:
    if club := find_club(store, id):
        return club
    raise DataError(f"There is no club {id!r}. `gettysburg clubs` lists them.")


def _replace_key(store: Store, key: bytes, secret: str) -> None:
    for game, role in store.opened_by(key).items():
        # A club's game has no link for spectators, since one would open every game of that member.
        passes_on = "spectator" in store.keys(game).values()
        store.add_keys(game, _keys(store.metadata(game), secret, role) if passes_on else {keys.hashed(secret): role})
    store.db.execute("DELETE FROM keys WHERE hash = ?", (key,))
    store.db.execute("DELETE FROM subscriptions WHERE hash = ?", (key,))
    store.db.execute("UPDATE members SET hash = ? WHERE hash = ?", (keys.hashed(secret), key))


def _keys(metadata: Metadata, secret: str, role: keys.Role) -> dict[bytes, keys.Role]:
    if metadata.kind != "online" or not isinstance(role, Side):
        return {keys.hashed(secret): role}
    return keys.maker_keys(secret, role) if role is metadata.seats.maker else keys.seat_keys(secret, role)
