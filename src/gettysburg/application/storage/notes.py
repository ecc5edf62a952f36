"""The players' notes, and who else may read them. An author is a seat's role. Each write belongs in a transaction."""

from collections.abc import Iterable

from pydantic_core import from_json, to_json

from gettysburg.application.games.keys import Role
from gettysburg.application.storage.store import ROLES, Store
from gettysburg.coach.reports.notes import Note, is_blank


def read(store: Store, game: str, author: Role) -> list[Note]:
    rows = store.db.execute("SELECT data FROM notes WHERE game = ? AND author = ? ORDER BY phase", (game, author))
    return [from_json(data) for (data,) in rows]


def write(store: Store, game: str, author: Role, notes: Iterable[Note]) -> None:
    """Each takes the place of its phase's note. A blank one removes it."""
    for note in notes:
        key = (game, author, note["phase"])
        store.db.execute("DELETE FROM notes WHERE game = ? AND author = ? AND phase = ?", key)
        if not is_blank(note):
            store.db.execute("INSERT INTO notes VALUES (?, ?, ?, ?)", (*key, to_json(note)))


def sharers(store: Store, game: str) -> list[Role]:
    rows = store.db.execute("SELECT author FROM shared_notes WHERE game = ? ORDER BY author DESC", (game,))
    return [ROLES[author] for (author,) in rows]


def set_shared(store: Store, game: str, author: Role, shared: bool) -> None:
    store.db.execute("DELETE FROM shared_notes WHERE game = ? AND author = ?", (game, author))
    if shared:
        store.db.execute("INSERT INTO shared_notes VALUES (?, ?)", (game, author))


def add_link(store: Store, game: str, key: bytes) -> None:
    """It is not among the game's `keys`, which a rematch inherits and the list of games is made from."""
    store.db.execute("INSERT OR IGNORE INTO replay_links VALUES (?, ?)", (game, key))
