"""What a game needs to know of the club that it was played in. The clubs themselves are in `server/clubs/`."""

from gettysburg.application.games.metadata import Metadata
from gettysburg.application.payloads.clubs import ClubOfGame
from gettysburg.application.storage.store import Store


def club_of(store: Store, game: str) -> ClubOfGame | None:
    row = store.db.execute(
        "SELECT club, name, league, settlement FROM pairings JOIN clubs ON clubs.id = club WHERE game = ?", (game,)
    ).fetchone()
    return {"id": row[0], "name": row[1], "league": row[2], "settlement": row[3]} if row else None


def is_club_key(store: Store, key: bytes, club: str | None = None) -> bool:
    """Whether it is a member's or the organiser's, in that club or else in any."""
    return bool(
        store.scalar(
            "SELECT 1 FROM members WHERE hash = ?1 AND club = coalesce(?2, club) AND NOT former"
            " UNION ALL SELECT 1 FROM clubs WHERE organiser = ?1 AND id = coalesce(?2, id)",
            key,
            club,
        )
    )


def record_result(store: Store, metadata: Metadata) -> None:
    """Beside the pairing, so that a club's tables read no game."""
    if outcome := metadata.published.outcome:
        store.db.execute(
            "UPDATE pairings SET winner = ?, ended = coalesce(ended, ?) WHERE game = ?",
            (outcome["winner"], metadata.published.updated, metadata.id),
        )


def add_rematch(store: Store, earlier: str, rematch: str) -> None:
    """It stays in the club, but is no part of a league."""
    store.db.execute(
        "INSERT INTO pairings (club, union_member, confederate_member, terms, game)"
        " SELECT club, confederate_member, union_member, terms, ? FROM pairings WHERE game = ?",
        (rematch, earlier),
    )
