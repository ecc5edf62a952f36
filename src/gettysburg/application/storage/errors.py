"""Why a write was not made, where the disk is not to blame."""

import sqlite3


class ConflictError(sqlite3.OperationalError):
    """The stored game is not the one that the change was made to."""


class MovedError(sqlite3.OperationalError):
    """The open files are no longer the data directory's, so a restart would not find what is written to them."""


def is_locked(error: Exception) -> bool:
    """By another program. The low byte is the primary result code."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY
