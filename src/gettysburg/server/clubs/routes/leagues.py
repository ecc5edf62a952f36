"""Starting a league, showing it, and the organiser's settlements."""

import re
from typing import Literal

from gettysburg.application.payloads.clubs import LeagueView, NewLeague, SettlementRequest
from gettysburg.application.payloads.hosting import ClubNotice
from gettysburg.application.refusals import Refusal
from gettysburg.application.requests import Encoded, Request, Router
from gettysburg.server.clubs import spreadsheets
from gettysburg.server.clubs.leagues import add_league, league_infos, league_view, settle, withdraw
from gettysburg.server.clubs.membership import Club, Member, checked_name, find_member, present_members
from gettysburg.server.clubs.pairings import catch_up, select_pairings
from gettysburg.server.clubs.round_robin import schedule
from gettysburg.server.clubs.service import Clubs, News, RowId, checked_id
from gettysburg.server.clubs.terms import checked_terms
from gettysburg.text.catalogue import say

router = Router("/api/clubs/{club}/leagues")


@router.route("POST", "")
async def start(clubs: Clubs, request: Request) -> None:
    clubs.organised(request)
    asked, store, limits = request.body_as(NewLeague), clubs.store, clubs.limits
    id, name, players = checked_id(asked["id"]), checked_name(asked["name"], limits.name_length), set(asked["members"])
    if not 2 <= len(players) <= limits.league_players:
        raise Refusal(422, "league-size", limit=limits.league_players)
    terms, scenario = await checked_terms(clubs.app, request.client, asked)
    club = clubs.organised(request)
    if league_infos(store, club.id, request.lang, id):
        return await catch_up(clubs.app, request.client, club.id, id)
    members = present_members(store, club.id)
    if not players <= members.keys():
        raise Refusal(409, "not-a-member")
    if store.scalar("SELECT count(*) FROM leagues WHERE club = ?", club.id) >= limits.club_leagues:
        raise Refusal(429, "too-many-club-leagues", limit=limits.club_leagues)
    clubs.check_room(club, len(schedule(list(players), asked["both_sides"])))
    clubs.new_leagues.spend(request.client)
    with store.transaction():
        store.add_scenario(scenario)
        add_league(store, club.id, id, name, terms, list(players), asked["both_sides"])
    clubs.tell(_news_of(clubs, club, name, [members[player] for player in players]))
    return await catch_up(clubs.app, request.client, club.id, id)


@router.route("GET", "/{league}")
async def league(clubs: Clubs, request: Request) -> LeagueView:
    (club, _), id = clubs.visit(request), request.params["league"]
    await catch_up(clubs.app, request.client, club.id, id)
    return league_view(clubs.store, club.id, id, request.lang)


@router.route("GET", "/{league}/csv")
async def export(clubs: Clubs, request: Request) -> Encoded:
    shown, sheet = await league(clubs, request), request.argument("sheet", Literal["table", "games"], "table")
    name = "-".join(re.findall(r"\w+", f"{shown['name']} {sheet}".lower()))
    written = spreadsheets.games(shown) if sheet == "games" else spreadsheets.cross_table(shown)
    return Encoded(written, f"{name}.csv", "text/csv; charset=utf-8")


@router.route("PUT", "/{league}/pairings/{pairing}")
async def settle_game(clubs: Clubs, request: Request) -> LeagueView:
    """A settlement can be corrected, but a game that was played to its end cannot be overruled."""
    club, settlement = clubs.organised(request), request.body_as(SettlementRequest)["settlement"]
    where = club.id, request.params["league"], request.argument("pairing", RowId, 0)
    if not (found := select_pairings(clubs.store, "club = ? AND league = ? AND id = ?", *where)):
        raise Refusal(404, "unknown-game")
    if found[0].winner and not found[0].settlement:
        raise Refusal(409, "game-over")
    with clubs.store.transaction():
        settle(clubs.store, found[0].id, settlement)
    return await league(clubs, request)


@router.route("DELETE", "/{league}/players/{member}")
async def withdraw_player(clubs: Clubs, request: Request) -> LeagueView:
    member = request.argument("member", RowId, 0)
    club = clubs.organised(request, or_member=member)
    with clubs.store.transaction():
        withdraw(clubs.store, club.id, member, request.params["league"])
    return await league(clubs, request)


def _news_of(clubs: Clubs, club: Club, name: str, players: list[Member]) -> News:
    def notice(lang: str) -> ClubNotice:
        return {"title": club.name, "body": say(lang, "club.notify.league", name=name), "club": club.id}

    return News(players, notice, lambda member: bool(find_member(clubs.store, club.id, member.hash)))
