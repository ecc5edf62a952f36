"""A member's offer of a game, as it is stored."""

from time import time
from typing import NamedTuple

from gettysburg.application.storage.store import Store
from gettysburg.views.schema import SideName

LIFETIME_SECONDS = 30 * 86_400
"""After that, whoever made it has probably stopped waiting."""


class OpenSeat(NamedTuple):
    club: str
    id: str
    member: int
    side: SideName | None
    """The offerer's."""
    note: str
    terms: bytes
    made: float


def open_seats(store: Store, club: str, only: str | None = None) -> list[OpenSeat]:
    """The latest first."""
    rows = store.db.execute(
        "SELECT * FROM open_seats WHERE club = ? AND id = coalesce(?, id) AND made > ? ORDER BY made DESC",
        (club, only, time() - LIFETIME_SECONDS),
    )
    return list(map(OpenSeat._make, rows))


def add_open_seat(store: Store, seat: OpenSeat) -> None:
    store.db.execute("DELETE FROM open_seats WHERE club = ? AND made <= ?", (seat.club, time() - LIFETIME_SECONDS))
    store.db.execute("INSERT INTO open_seats VALUES (?, ?, ?, ?, ?, ?, ?)", seat)


def drop_open_seat(store: Store, seat: OpenSeat) -> None:
    store.db.execute("DELETE FROM open_seats WHERE club = ? AND id = ?", (seat.club, seat.id))
