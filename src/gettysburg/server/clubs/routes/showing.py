"""What a club shows: its page, its games and its ratings. No game is loaded for any of them."""

from collections import Counter
from collections.abc import Mapping
from typing import Literal

from gettysburg.application.games import keys
from gettysburg.application.payloads.clubs import ClubList, ClubRatings, ClubView, HeldClub, MemberRecord, PairingPage
from gettysburg.application.payloads.lobby import Keyring
from gettysburg.application.refusals import Refusal
from gettysburg.application.requests import Index, Request, Router
from gettysburg.application.storage.store import Store
from gettysburg.server.clubs.leagues import league_infos
from gettysburg.server.clubs.membership import Member, all_members, find_club
from gettysburg.server.clubs.open_seats import open_seats
from gettysburg.server.clubs.pairings import pairing_view, select_pairings
from gettysburg.server.clubs.service import Clubs, RowId
from gettysburg.server.clubs.terms import Terms

router = Router("/api/clubs")

PAGE = 50


@router.route("POST", "/list")
def list_clubs(clubs: Clubs, request: Request) -> ClubList:
    store, limits, front_page = clubs.store, clubs.limits, clubs.app.settings.front_page
    members: dict[str, tuple[int, str]] = {}
    organisers: dict[str, int] = {}
    for index, secret in enumerate(request.body_as(Keyring)["secrets"]):
        if keys.WELL_FORMED.fullmatch(secret):
            key = (keys.hashed(secret),)
            for id, name in store.db.execute("SELECT club, name FROM members WHERE hash = ? AND NOT former", key):
                members.setdefault(id, (index, name))
            organisers |= {id: index for (id,) in store.db.execute("SELECT id FROM clubs WHERE organiser = ?", key)}
    held: list[HeldClub] = [
        {
            **clubs.info(club),
            "member": members[id][0] if id in members else None,
            "member_name": members[id][1] if id in members else None,
            "organiser": organisers.get(id),
            "open_seats": len(open_seats(store, id)),
        }
        for id in {*members, *organisers, front_page}
        if id and (club := find_club(store, id))
    ]
    return {
        "clubs": sorted(held, key=lambda club: (club["name"].casefold(), club["id"])),
        "about_length": limits.about_length,
        "note_length": limits.note_length,
        "league_players": limits.league_players,
    }


@router.route("GET", "/{club}")
def club_page(clubs: Clubs, request: Request) -> ClubView:
    (club, you), store, lang = clubs.visit(request), clubs.store, request.lang
    members, own = all_members(store, club.id), you.id if you else 0
    return {
        **clubs.info(club),
        "you": {**you.named, "notify": bool(you.notify)} if you else None,
        "members": _records(store, club.id, members),
        "open_seats": [
            {
                "id": seat.id,
                "member": members[seat.member].named,
                "side": seat.side,
                "note": seat.note,
                "terms": Terms.read(seat.terms).view(lang),
                "made": seat.made,
            }
            for seat in open_seats(store, club.id)
        ],
        "leagues": league_infos(store, club.id, lang),
        "playing": _page(store, club.id, members, lang, finished=False, first=own),
        "finished": _page(store, club.id, members, lang, finished=True),
    }


@router.route("GET", "/{club}/games")
def games(clubs: Clubs, request: Request) -> PairingPage:
    club, _ = clubs.visit(request)
    finished = request.argument("state", Literal["playing", "finished"], "playing") == "finished"
    only, offset = request.argument("member", RowId, 0), request.argument("offset", Index, 0)
    members = all_members(clubs.store, club.id)
    return _page(clubs.store, club.id, members, request.lang, finished=finished, only=only, offset=offset)


@router.route("GET", "/{club}/ratings")
async def ratings(clubs: Clubs, request: Request) -> ClubRatings:
    club, _ = clubs.visit(request)
    if not club.rated:
        raise Refusal(409, "not-rated")
    return await clubs.ratings.of(club.id, request.client)


def _records(store: Store, club: str, members: Mapping[int, Member]) -> list[MemberRecord]:
    """Of the games that were played to their end."""
    won, lost = Counter[int](), Counter[int]()
    for winner, union, confederate, count in store.db.execute(
        "SELECT winner, union_member, confederate_member, count(*) FROM pairings"
        " WHERE club = ? AND winner NOTNULL AND settlement IS NULL GROUP BY 1, 2, 3",
        (club,),
    ):
        won[union if winner == "union" else confederate] += count
        lost[confederate if winner == "union" else union] += count
    return [{**each.named, "won": won[id], "lost": lost[id]} for id, each in members.items() if not each.former]


def _page(
    store: Store,
    club: str,
    members: Mapping[int, Member],
    lang: str,
    *,
    finished: bool,
    only: int = 0,
    first: int = 0,
    offset: int = 0,
) -> PairingPage:
    """The latest to be played first. `only` is a member whose games alone are wanted, and `first` one whose lead."""
    state = "ended NOTNULL" if finished else "ended IS NULL"
    wanted = f"club = ? AND {state} AND game NOTNULL AND ? IN (0, union_member, confederate_member)"
    played = "ended" if finished else "(SELECT updated FROM games WHERE games.id = game)"
    order = f"ORDER BY ? IN (union_member, confederate_member) DESC, {played} DESC, id LIMIT ? OFFSET ?"
    pairings = select_pairings(store, f"{wanted} {order}", club, only, first, PAGE, offset)
    return {
        "games": [pairing_view(store, pairing, members, lang) for pairing in pairings],
        "count": store.scalar(f"SELECT count(*) FROM pairings WHERE {wanted}", club, only),
    }
