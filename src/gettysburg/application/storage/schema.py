"""The database's tables, as the steps that lead to each format. A released step never changes."""

import sqlite3

from gettysburg.application.storage.metadata_migrations import split_into_parts

FORMAT_1 = """
CREATE TABLE scenarios (digest TEXT PRIMARY KEY, data BLOB NOT NULL);
CREATE TABLE games (
    id TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    updated REAL NOT NULL,
    thinking INTEGER NOT NULL,
    heading BLOB NOT NULL,
    actions BLOB NOT NULL
);
CREATE TABLE phases (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    data BLOB NOT NULL,
    PRIMARY KEY (game, number)
);
CREATE TABLE keys (
    hash BLOB NOT NULL,
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    role TEXT NOT NULL,
    PRIMARY KEY (hash, game)
) WITHOUT ROWID;
CREATE INDEX keys_by_game ON keys (game);
CREATE TABLE chat (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    side TEXT NOT NULL,
    text TEXT NOT NULL,
    time REAL NOT NULL,
    PRIMARY KEY (game, number)
) WITHOUT ROWID;
CREATE TABLE originals (game TEXT NOT NULL REFERENCES games ON DELETE CASCADE, save BLOB NOT NULL);
"""

FORMAT_2 = """
ALTER TABLE games RENAME COLUMN heading TO metadata;
ALTER TABLE chat ADD COLUMN token TEXT;
-- Each player has read the chat up to his own last line.
UPDATE games SET metadata = CAST(json_set(CAST(metadata AS TEXT), '$.read', json((
    SELECT json_group_object(side, read)
    FROM (SELECT side, max(number) + 1 AS read FROM chat WHERE game = id GROUP BY side)
))) AS BLOB) WHERE id IN (SELECT game FROM chat) AND json_valid(CAST(metadata AS TEXT));
CREATE TABLE reviews (game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE, data BLOB NOT NULL);
CREATE TABLE host (name TEXT PRIMARY KEY, value NOT NULL) WITHOUT ROWID;
CREATE TABLE keyrings (hash BLOB PRIMARY KEY, sealed BLOB NOT NULL);
CREATE TABLE subscriptions (
    hash BLOB NOT NULL,
    endpoint TEXT NOT NULL,
    p256dh TEXT NOT NULL,
    auth TEXT NOT NULL,
    lang TEXT NOT NULL,
    site TEXT NOT NULL,
    UNIQUE (hash, endpoint)
);
CREATE INDEX subscriptions_by_endpoint ON subscriptions (endpoint);
"""

FORMAT_3 = """
CREATE TABLE notes (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    author TEXT NOT NULL,
    phase INTEGER NOT NULL,
    data BLOB NOT NULL,
    PRIMARY KEY (game, author, phase)
);
CREATE TABLE shared_notes (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    author TEXT NOT NULL,
    PRIMARY KEY (game, author)
) WITHOUT ROWID;
CREATE TABLE replay_links (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    hash BLOB NOT NULL,
    PRIMARY KEY (game, hash)
) WITHOUT ROWID;
UPDATE games SET metadata = split_into_parts(metadata);
CREATE TABLE expired_endpoints (hash BLOB NOT NULL UNIQUE);
CREATE TABLE clubs (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    about TEXT NOT NULL,
    rated INTEGER NOT NULL,
    open_to_all INTEGER NOT NULL,
    organiser BLOB NOT NULL UNIQUE,
    invitation BLOB NOT NULL UNIQUE,
    invitation_number INTEGER NOT NULL
) WITHOUT ROWID;
CREATE TABLE members (
    id INTEGER PRIMARY KEY,
    club TEXT NOT NULL REFERENCES clubs ON DELETE CASCADE,
    hash BLOB NOT NULL,
    name TEXT NOT NULL,
    notify INTEGER NOT NULL DEFAULT 0,
    former INTEGER NOT NULL DEFAULT 0,
    UNIQUE (club, hash)
);
CREATE INDEX members_by_hash ON members (hash);
CREATE TABLE open_seats (
    club TEXT NOT NULL REFERENCES clubs ON DELETE CASCADE,
    id TEXT NOT NULL,
    member INTEGER NOT NULL,
    side TEXT,
    note TEXT NOT NULL,
    terms BLOB NOT NULL,
    made REAL NOT NULL,
    PRIMARY KEY (club, id)
) WITHOUT ROWID;
CREATE TABLE leagues (
    club TEXT NOT NULL REFERENCES clubs ON DELETE CASCADE,
    id TEXT NOT NULL,
    name TEXT NOT NULL,
    both_sides INTEGER NOT NULL,
    terms BLOB NOT NULL,
    made REAL NOT NULL,
    PRIMARY KEY (club, id)
) WITHOUT ROWID;
CREATE TABLE entrants (
    club TEXT NOT NULL REFERENCES clubs ON DELETE CASCADE,
    league TEXT NOT NULL,
    member INTEGER NOT NULL,
    withdrawn INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (club, league, member)
) WITHOUT ROWID;
CREATE TABLE pairings (
    id INTEGER PRIMARY KEY,
    club TEXT NOT NULL REFERENCES clubs ON DELETE CASCADE,
    league TEXT,
    open_seat TEXT,
    union_member INTEGER NOT NULL,
    confederate_member INTEGER NOT NULL,
    terms BLOB NOT NULL,
    game TEXT UNIQUE REFERENCES games ON DELETE CASCADE,
    winner TEXT,
    settlement TEXT,
    ended REAL
);
CREATE INDEX pairings_by_league ON pairings (club, league);
CREATE INDEX pairings_by_end ON pairings (club, ended);
"""

STEPS = [FORMAT_1, FORMAT_2, FORMAT_3]
VERSION = len(STEPS)
WRITE_NOTHING = f"PRAGMA user_version = {VERSION}"
"""A real write that changes nothing, to find out whether one can be made."""


class DataError(Exception):
    """Stored games that cannot be used. The message is for whoever runs the command."""


def migrate(connection: sqlite3.Connection, name: str = "The database") -> None:
    """Brings an empty or older database to the present format, wholly or not at all."""
    [version] = connection.execute("PRAGMA user_version").fetchone()
    if version > VERSION:
        raise DataError(
            f"{name} comes from a newer version of gettysburg (format {version}; this one reads up to {VERSION}): "
            "upgrade to open it."
        )
    if version < VERSION:
        connection.create_function("split_into_parts", 1, split_into_parts)
        with connection:
            connection.executescript(f"BEGIN; {''.join(STEPS[version:])} PRAGMA user_version = {VERSION};")
