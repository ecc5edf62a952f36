"""Joining a club, and leaving it."""

from gettysburg.application.games import keys
from gettysburg.application.payloads.clubs import ClubInfo, MemberChange, NewMember
from gettysburg.application.refusals import Refusal
from gettysburg.application.requests import Request, Router
from gettysburg.scenario.sides import Side
from gettysburg.server.clubs.leagues import withdraw
from gettysburg.server.clubs.membership import Club, as_read, checked_name, find_club, find_member, present_members
from gettysburg.server.clubs.pairings import catch_up
from gettysburg.server.clubs.service import Clubs, RowId

router = Router("/api/clubs/{club}")


@router.route("GET", "/invitation")
def invitation(clubs: Clubs, request: Request) -> ClubInfo:
    return clubs.info(_invited_to(clubs, request))


@router.route("POST", "/members")
def join(clubs: Clubs, request: Request) -> None:
    """A former member who comes back with his old secret gets his record back."""
    club, asked, store = _invited_to(clubs, request), request.body_as(NewMember), clubs.store
    key = keys.hashed(asked["secret"])
    if find_member(store, club.id, key):
        return
    is_passed_on = store.scalar("SELECT 1 FROM clubs WHERE ? IN (organiser, invitation)", key) or not all(
        isinstance(role, Side) for role in store.opened_by(key).values()
    )
    if is_passed_on or not keys.WELL_FORMED.fullmatch(asked["secret"]):
        raise Refusal(422, "weak-secret")
    if clubs.info(club)["size"] >= clubs.limits.club_members:
        raise Refusal(429, "club-full", limit=clubs.limits.club_members)
    name = _free_name(clubs, club, asked["name"], key)
    clubs.app.new_games.spend(request.client)
    with store.transaction():
        store.db.execute(
            "INSERT INTO members (club, hash, name) VALUES (?, ?, ?)"
            " ON CONFLICT (club, hash) DO UPDATE SET name = excluded.name, former = 0",
            (club.id, key, name),
        )


@router.route("PATCH", "/membership")
def change_membership(clubs: Clubs, request: Request) -> None:
    (club, member), change = clubs.member(request), request.body_as(MemberChange)
    name = _free_name(clubs, club, change["name"], member.hash) if "name" in change else member.name
    with clubs.store.transaction():
        clubs.store.db.execute(
            "UPDATE members SET name = ?, notify = ? WHERE id = ?",
            (name, change.get("notify", member.notify), member.id),
        )


@router.route("DELETE", "/members/{member}")
async def remove(clubs: Clubs, request: Request) -> None:
    """He keeps his seats, but gives up the games that he has left in leagues."""
    member, store = request.argument("member", RowId, 0), clubs.store
    club = clubs.organised(request, or_member=member)
    with store.transaction():
        store.db.execute("UPDATE members SET former = 1, notify = 0 WHERE club = ? AND id = ?", (club.id, member))
        store.db.execute("DELETE FROM open_seats WHERE club = ? AND member = ?", (club.id, member))
        leagues = withdraw(store, club.id, member)
    for league in leagues:
        await catch_up(clubs.app, request.client, club.id, league)


def _invited_to(clubs: Clubs, request: Request) -> Club:
    club = find_club(clubs.store, request.params["club"])
    if club and (keys.hashed(request.secret) == club.invitation or (club.open_to_all and clubs.is_front_page(club))):
        return club
    raise Refusal(404, "unknown-join-link")


def _free_name(clubs: Clubs, club: Club, text: str, key: bytes) -> str:
    name = checked_name(text, clubs.limits.name_length)
    others = (member.name for member in present_members(clubs.store, club.id).values() if member.hash != key)
    if as_read(name) in map(as_read, others):
        raise Refusal(409, "name-taken", name=name)
    return name
