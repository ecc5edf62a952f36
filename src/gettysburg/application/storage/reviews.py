"""Finished reviews. Each can be worked out again, so one that cannot be read counts as missing."""

from contextlib import suppress

from pydantic import ValidationError
from pydantic_core import to_json

from gettysburg.application.storage.store import Store
from gettysburg.coach.postgame.reviewing import Review
from gettysburg.saves.writing import adapter


def read(store: Store, game: str) -> Review | None:
    with suppress(ValidationError):
        if data := store.scalar("SELECT data FROM reviews WHERE game = ?", game):
            review: Review = adapter(Review).validate_json(data)
            return review
    return None


def write(store: Store, game: str, review: Review) -> None:
    with store.transaction():
        store.db.execute("INSERT OR REPLACE INTO reviews VALUES (?, ?)", (game, to_json(review)))
