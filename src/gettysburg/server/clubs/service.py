"""What the clubs' routes share, and who may use them."""

import re
from collections.abc import Callable
from typing import Annotated, NamedTuple

from pydantic import Field

from gettysburg.application.app import Application
from gettysburg.application.games import keys
from gettysburg.application.payloads.clubs import ClubInfo
from gettysburg.application.payloads.hosting import ClubNotice
from gettysburg.application.rate_limit import RateLimit
from gettysburg.application.refusals import Refusal
from gettysburg.application.requests import Request
from gettysburg.server.clubs.membership import Club, Member, find_club, find_member
from gettysburg.server.clubs.ratings import Ratings

ID = re.compile(r"[0-9a-f]{12}")
RowId = Annotated[int, Field(ge=0, lt=2**63)]


class News(NamedTuple):
    to: list[Member]
    notice: Callable[[str], ClubNotice]
    """In a language."""
    stands: Callable[[Member], bool]
    """Whether he is still to be told, when a push is tried."""


class Clubs:
    """Each check reads the database afresh. Make it again after an await."""

    def __init__(self, app: Application) -> None:
        self.app, self.store, self.limits = app, app.store, app.limits
        self.ratings = Ratings(app)
        self.new_offers = RateLimit(self.limits.offers_an_hour, 3600, "too-many-offers")
        self.new_leagues = RateLimit(self.limits.leagues_an_hour, 3600, "too-many-leagues")
        self.listeners: list[Callable[[News], None]] = []

    def visit(self, request: Request) -> tuple[Club, Member | None]:
        """For members, the organiser and, on the front page, anyone. An outsider cannot tell that the club exists."""
        if club := find_club(self.store, request.params["club"]):
            key = keys.hashed(request.secret)
            member = find_member(self.store, club.id, key)
            if member or key == club.organiser or self.is_front_page(club):
                return club, member
        raise Refusal(404, "unknown-club")

    def member(self, request: Request) -> tuple[Club, Member]:
        club, member = self.visit(request)
        if not member:
            raise Refusal(403, "members-only")
        return club, member

    def organised(self, request: Request, *, or_member: int | None = None) -> Club:
        """`or_member` may also ask, since it is about himself."""
        club, member = self.visit(request)
        if keys.hashed(request.secret) != club.organiser and not (member and member.id == or_member):
            raise Refusal(403, "organiser-only")
        return club

    def is_front_page(self, club: Club) -> bool:
        return club.id == self.app.settings.front_page

    def info(self, club: Club) -> ClubInfo:
        return {
            "id": club.id,
            "name": club.name,
            "about": club.about,
            "rated": bool(club.rated),
            "open_to_all": bool(club.open_to_all),
            "front_page": self.is_front_page(club),
            "size": self.store.scalar("SELECT count(*) FROM members WHERE club = ? AND NOT former", club.id),
        }

    def check_room(self, club: Club, games: int) -> None:
        if self.store.scalar("SELECT count(*) FROM pairings WHERE club = ?", club.id) + games > self.limits.club_games:
            raise Refusal(429, "too-many-club-games", limit=self.limits.club_games)

    def tell(self, news: News) -> None:
        """Once the transaction that has just ended is on the disk."""

        def ended(stored: bool) -> None:
            for listener in self.listeners if stored else ():
                listener(news)

        self.store.when_committed(ended)


def checked_id(id: str) -> str:
    if not ID.fullmatch(id):
        raise Refusal(422, "bad-request", fault="id: give 12 hexadecimal digits")
    return id
