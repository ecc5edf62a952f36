"""Where the database is kept between visits: as numbered chunks, so that an action rewrites only a few."""

from typing import NamedTuple, Protocol

CHUNK_BYTES = 4096
"""SQLite's page."""


class Stored(NamedTuple):
    stamp: str
    """Each write has a new one, by which a tab knows that another has written."""
    database: bytes


NOTHING = Stored("", b"")


class StorageError(Exception):
    def __init__(self, *, full: bool) -> None:
        super().__init__()
        self.full = full


class Storage(Protocol):
    """Both methods raise `StorageError`."""

    async def read(self, known_stamp: str) -> Stored | None:
        """None if it still has that stamp."""

    async def write(self, old_stamp: str, stamp: str, chunks: dict[int, bytes], count: int) -> bool:
        """Replaces these chunks and keeps the first `count`, all at once. False if it no longer has `old_stamp`."""


def chunk_count(database: bytes) -> int:
    return -(-len(database) // CHUNK_BYTES)


def changed_chunks(before: bytes, after: bytes) -> dict[int, bytes]:
    return {
        number: chunk
        for number, start in enumerate(range(0, len(after), CHUNK_BYTES))
        if not before.startswith(chunk := after[start : start + CHUNK_BYTES], start)
    }
