"""A club and its members, as they are stored."""

import unicodedata
from typing import NamedTuple

from gettysburg.application.games import keys
from gettysburg.application.payloads.clubs import MemberName
from gettysburg.application.refusals import Refusal
from gettysburg.application.requests import plain_text
from gettysburg.application.storage.store import Store


class Club(NamedTuple):
    id: str
    name: str
    about: str
    rated: bool
    open_to_all: bool
    organiser: bytes
    """This and the next are the hashes of the two links."""
    invitation: bytes
    invitation_number: int


class Member(NamedTuple):
    id: int
    club: str
    hash: bytes
    name: str
    notify: bool
    former: bool
    """He has left or was removed, and is kept for his games' sake."""

    @property
    def named(self) -> MemberName:
        return {"id": self.id, "name": self.name}


def find_club(store: Store, id: str) -> Club | None:
    row = store.db.execute("SELECT * FROM clubs WHERE id = ?", (id,)).fetchone()
    return Club._make(row) if row else None


def all_members(store: Store, club: str) -> dict[int, Member]:
    """By id, with the former ones."""
    rows = store.db.execute("SELECT * FROM members WHERE club = ? ORDER BY id", (club,))
    return {row[0]: Member._make(row) for row in rows}


def present_members(store: Store, club: str) -> dict[int, Member]:
    return {id: member for id, member in all_members(store, club).items() if not member.former}


def find_member(store: Store, club: str, key: bytes) -> Member | None:
    row = store.db.execute("SELECT * FROM members WHERE club = ? AND hash = ? AND NOT former", (club, key)).fetchone()
    return Member._make(row) if row else None


def invitation_secret(organiser: str, number: int) -> str:
    """It follows from the organiser's, so he can ask for it again on any device."""
    return keys.derived(organiser, f"join {number}")


def checked_name(text: str, length: int) -> str:
    name = plain_text(text, length)
    if not as_read(name):
        raise Refusal(422, "needs-name")
    return name


def as_read(name: str) -> str:
    """The same for two names that differ only in case, in spaces, or in what cannot be seen."""
    letters = unicodedata.normalize("NFKC", name).casefold()
    return "".join(letter for letter in letters if unicodedata.category(letter) not in ("Cc", "Cf", "Zs"))
