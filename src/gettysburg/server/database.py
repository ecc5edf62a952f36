"""The SQLite file: the one server that may use it, who may read it, and safe copies of it."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from gettysburg.application.storage import schema
from gettysburg.application.storage.errors import is_locked
from gettysburg.application.storage.schema import DataError

__all__ = ["FILE", "DataError", "back_up", "connect", "identity", "lock"]

FILE = "games.sqlite3"
OPEN_FILES = (FILE, f"{FILE}-wal", f"{FILE}-shm")


def lock(data_dir: Path) -> sqlite3.Connection:
    """Keeps a second server out until it is closed, or this process dies. Two would miss each other's news."""
    try:
        data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        held = sqlite3.connect(_private(data_dir / "server.lock"), timeout=0, check_same_thread=False)
        held.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    except OSError as error:
        raise DataError(f"Cannot keep games in {data_dir}: {error.strerror}.") from None
    except sqlite3.Error as error:
        cause = "another server is using it" if is_locked(error) else error
        raise DataError(f"Cannot keep games in {data_dir}: {cause}.") from None
    return held


def connect(data_dir: Path) -> sqlite3.Connection:
    path = data_dir / FILE
    try:
        # The event loop and the thread that commits use it in turn.
        connection = sqlite3.connect(_private(path), check_same_thread=False)
        schema.migrate(connection, str(path))
        # On macOS, only `fullfsync` reaches the disk itself.
        connection.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA temp_store = MEMORY"
        )
        # SQLite opens a file that it may not write without a word.
        connection.execute(schema.WRITE_NOTHING)
        # SQLite would wait for another program's lock on the event loop, and so hold up every request.
        connection.execute("PRAGMA busy_timeout = 0")
    except (OSError, sqlite3.Error) as error:
        cause = "another program has locked it" if is_locked(error) else error
        raise DataError(f"Cannot keep games in {path}: {cause}.") from None
    return connection


def identity(data_dir: Path) -> list[tuple[int, int]] | None:
    """Which files an open database's names lead to. A copy has the same names, but is not where writes would go."""
    with suppress(OSError):
        return [(status.st_dev, status.st_ino) for status in ((data_dir / name).stat() for name in OPEN_FILES)]
    return None


def _private(path: Path) -> Path:
    """Makes the file if need be, for its owner alone. SQLite gives the journals that it makes the same permissions."""
    with suppress(FileExistsError):
        path.touch(0o600, exist_ok=False)
    for file in path.parent.glob(f"{path.name}*"):
        # Only its owner can change that, and some disks have no permissions.
        with suppress(PermissionError, FileNotFoundError):
            file.chmod(file.stat().st_mode & 0o700)
    return path


def back_up(data_dir: Path, destination: Path) -> int:
    """Copies one moment of the games, even while a server writes, into a new data directory. Gives their number."""
    source, copy = data_dir / FILE, destination / FILE
    partial = copy.with_suffix(".partial")
    try:
        if not source.is_file():
            raise DataError(f"There are no games in {data_dir}.")
        if any(destination.glob(f"{FILE}*")):
            raise DataError(f"{destination} already holds games, and they are left as they are. Name a new directory.")
        destination.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            with closing(sqlite3.connect(source)) as reader, closing(sqlite3.connect(_private(partial))) as writer:
                reader.backup(writer)
                count: int = writer.execute("SELECT count(*) FROM games").fetchone()[0]
            partial.rename(copy)
        finally:
            partial.unlink(missing_ok=True)
    except (OSError, sqlite3.Error) as error:
        raise DataError(f"Cannot copy {source} to {destination}: {error}.") from None
    return count
