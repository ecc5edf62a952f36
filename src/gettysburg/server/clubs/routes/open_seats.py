"""Offering a game to the club, and taking one."""

from time import time

from gettysburg.application.games.metadata import Metadata
from gettysburg.application.payloads.clubs import NewOpenSeat, SeatChoice
from gettysburg.application.payloads.hosting import ClubNotice
from gettysburg.application.payloads.lobby import Seat
from gettysburg.application.refusals import Refusal
from gettysburg.application.requests import Request, Router, plain_text
from gettysburg.scenario.sides import Side
from gettysburg.server.clubs.membership import Club, Member, find_member, present_members
from gettysburg.server.clubs.open_seats import OpenSeat, add_open_seat, drop_open_seat, open_seats
from gettysburg.server.clubs.pairings import new_games, seat_members, select_pairings
from gettysburg.server.clubs.service import Clubs, News, checked_id
from gettysburg.server.clubs.terms import Terms, checked_terms
from gettysburg.text.catalogue import say
from gettysburg.text.scenarios import title

router = Router("/api/clubs/{club}/open-seats")


@router.route("POST", "")
async def offer(clubs: Clubs, request: Request) -> None:
    clubs.member(request)
    asked, store, limits = request.body_as(NewOpenSeat), clubs.store, clubs.limits
    id, note = checked_id(asked["id"]), plain_text(asked.get("note", ""), limits.note_length)
    terms, scenario = await checked_terms(clubs.app, request.client, asked)
    club, member = clubs.member(request)
    if open_seats(store, club.id, id) or select_pairings(store, "club = ? AND open_seat = ?", club.id, id):
        return
    if sum(seat.member == member.id for seat in open_seats(store, club.id)) >= limits.open_seats:
        raise Refusal(429, "too-many-open-seats", limit=limits.open_seats)
    clubs.check_room(club, 1)
    clubs.new_offers.spend(member.id)
    seat = OpenSeat(club.id, id, member.id, asked.get("side"), note, terms.stored, time())
    with store.transaction():
        store.add_scenario(scenario)
        add_open_seat(store, seat)
    clubs.tell(_news_of(clubs, club, member, seat))


@router.route("DELETE", "/{seat}")
def withdraw_offer(clubs: Clubs, request: Request) -> None:
    club, _ = clubs.visit(request)
    seat = _still_open(clubs, club, request.params["seat"])
    clubs.organised(request, or_member=seat.member)
    with clubs.store.transaction():
        drop_open_seat(clubs.store, seat)


@router.route("POST", "/{seat}/take")
async def take(clubs: Clubs, request: Request) -> Seat:
    club, taker = clubs.member(request)
    side, id, store = Side(request.body_as(SeatChoice)["side"]), request.params["seat"], clubs.store
    if taken := _taken_already(clubs, request):
        return taken
    seat = _still_open(clubs, club, id)
    if seat.member == taker.id:
        raise Refusal(409, "own-offer")
    if seat.side == side:
        raise Refusal(422, "bad-request", fault=f"side: the {side} side is the offerer's")
    terms = Terms.read(seat.terms)
    [game] = await new_games(clubs.app, request.client, terms, 1)

    # Nothing awaits from here on, so of two who take it at once the second finds it gone.
    club, taker = clubs.member(request)
    if taken := _taken_already(clubs, request):
        return taken
    if _still_open(clubs, club, id) != seat:
        raise Refusal(409, "seat-gone")
    clubs.check_room(club, 1)
    clubs.app.new_games.spend(request.client)
    members = {side: taker, side.enemy: present_members(store, club.id)[seat.member]}

    def record(metadata: Metadata) -> None:
        drop_open_seat(store, seat)
        store.db.execute(
            "INSERT INTO pairings (club, open_seat, union_member, confederate_member, terms, game)"
            " VALUES (?, ?, ?, ?, ?, ?)",
            (club.id, id, members[Side.UNION].id, members[Side.CONFEDERATE].id, seat.terms, metadata.id),
        )

    return {"id": seat_members(clubs.app, game, terms, members, record), "secret": request.secret}


def _taken_already(clubs: Clubs, request: Request) -> Seat | None:
    """By the asker, whose reply was lost."""
    club, member = clubs.member(request)
    for pairing in select_pairings(clubs.store, "club = ? AND open_seat = ?", club.id, request.params["seat"]):
        if pairing.game and member.id in (pairing.union, pairing.confederate):
            return {"id": pairing.game, "secret": request.secret}
    return None


def _still_open(clubs: Clubs, club: Club, id: str) -> OpenSeat:
    for seat in open_seats(clubs.store, club.id, id):
        return seat
    raise Refusal(409, "seat-gone")


def _news_of(clubs: Clubs, club: Club, offerer: Member, seat: OpenSeat) -> News:
    def notice(lang: str) -> ClubNotice:
        body = say(lang, "club.notify.offer", name=offerer.name, title=title(Terms.read(seat.terms), lang))
        return {"title": club.name, "body": body, "club": club.id}

    def stands(member: Member) -> bool:
        present = find_member(clubs.store, club.id, member.hash)
        return bool(present and present.notify and open_seats(clubs.store, club.id, seat.id))

    members = present_members(clubs.store, club.id).values()
    return News([member for member in members if member.notify and member != offerer], notice, stands)
