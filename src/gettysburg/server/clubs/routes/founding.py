"""Founding a club, its settings, its link to join by, and closing it."""

import secrets

from gettysburg.application.games import keys
from gettysburg.application.payloads.clubs import ClubInfo, ClubSettings, JoinLink, LinkReplacement
from gettysburg.application.refusals import Refusal
from gettysburg.application.requests import Request, Router, plain_text
from gettysburg.application.storage.club_games import is_club_key
from gettysburg.server.clubs.membership import Club, checked_name, find_club, invitation_secret
from gettysburg.server.clubs.service import Clubs

router = Router("/api/clubs")


@router.route("POST", "")
def found(clubs: Clubs, request: Request) -> ClubInfo:
    """The request's own secret becomes the organiser's, which makes it safe to repeat."""
    store, key, settings = clubs.store, keys.hashed(request.secret), _settings(clubs, request)
    if club := find_club(store, store.scalar("SELECT id FROM clubs WHERE organiser = ?", key)):
        return clubs.info(club)
    # An organiser's link must never open a seat.
    if not keys.WELL_FORMED.fullmatch(request.secret) or store.opened_by(key) or is_club_key(store, key):
        raise Refusal(422, "weak-secret")
    clubs.app.new_games.spend(request.client)
    club = Club(secrets.token_hex(6), *settings, key, keys.hashed(invitation_secret(request.secret, 0)), 0)
    with store.transaction():
        store.db.execute("INSERT INTO clubs VALUES (?, ?, ?, ?, ?, ?, ?, ?)", club)
    return clubs.info(club)


@router.route("PUT", "/{club}")
def change_settings(clubs: Clubs, request: Request) -> None:
    club, settings = clubs.organised(request), _settings(clubs, request)
    with clubs.store.transaction():
        clubs.store.db.execute(
            "UPDATE clubs SET name = ?, about = ?, rated = ?, open_to_all = ? WHERE id = ?", (*settings, club.id)
        )


@router.route("DELETE", "/{club}")
def close(clubs: Clubs, request: Request) -> None:
    """Its games stay with their players."""
    club = clubs.organised(request)
    if clubs.is_front_page(club):
        raise Refusal(409, "front-page")
    with clubs.store.transaction():
        clubs.store.db.execute("DELETE FROM clubs WHERE id = ?", (club.id,))


@router.route("GET", "/{club}/join-link")
def join_link(clubs: Clubs, request: Request) -> JoinLink:
    number = clubs.organised(request).invitation_number
    return {"secret": invitation_secret(request.secret, number), "number": number}


@router.route("POST", "/{club}/join-link")
def replace_join_link(clubs: Clubs, request: Request) -> JoinLink:
    club = clubs.organised(request)
    if request.body_as(LinkReplacement)["number"] == club.invitation_number:
        number = club.invitation_number + 1
        with clubs.store.transaction():
            clubs.store.db.execute(
                "UPDATE clubs SET invitation = ?, invitation_number = ? WHERE id = ?",
                (keys.hashed(invitation_secret(request.secret, number)), number, club.id),
            )
    return join_link(clubs, request)


def _settings(clubs: Clubs, request: Request) -> tuple[str, str, bool, bool]:
    asked, limits = request.body_as(ClubSettings), clubs.limits
    lines = (plain_text(line, limits.about_length) for line in asked.get("about", "").splitlines())
    if len(about := "\n".join(lines).strip()) > limits.about_length:
        raise Refusal(422, "too-long", limit=limits.about_length)
    name = checked_name(asked["name"], limits.name_length)
    return name, about, asked.get("rated", False), asked.get("open_to_all", False)
