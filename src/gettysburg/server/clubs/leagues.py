"""A league as it is stored: starting one, settling its games, and showing it."""

import random
from collections.abc import Sequence
from time import time

from gettysburg.application.payloads.clubs import LeagueInfo, LeagueView, Settlement
from gettysburg.application.refusals import Refusal
from gettysburg.application.storage.store import Store
from gettysburg.server.clubs.membership import all_members
from gettysburg.server.clubs.pairings import pairing_view, select_pairings
from gettysburg.server.clubs.round_robin import schedule, standings
from gettysburg.server.clubs.terms import Terms


def add_league(
    store: Store, club: str, id: str, name: str, terms: Terms, players: Sequence[int], both_sides: bool
) -> None:
    """Its pairings have no games yet. Who has which side is drawn by lot."""
    db, stored = store.db, terms.stored
    db.execute("INSERT INTO leagues VALUES (?, ?, ?, ?, ?, ?)", (club, id, name, both_sides, stored, time()))
    db.executemany("INSERT INTO entrants VALUES (?, ?, ?, 0)", [(club, id, player) for player in players])
    db.executemany(
        "INSERT INTO pairings (club, league, union_member, confederate_member, terms) VALUES (?, ?, ?, ?, ?)",
        [(club, id, *two, stored) for two in schedule(random.sample(players, len(players)), both_sides)],
    )


def settle(store: Store, pairing: int, settlement: Settlement) -> None:
    store.db.execute(
        "UPDATE pairings SET settlement = ?, ended = coalesce(ended, ?) WHERE id = ?", (settlement, time(), pairing)
    )


def withdraw(store: Store, club: str, member: int, league: str | None = None) -> set[str]:
    """From one league, or from all in which he has games left. Those go to his opponents. Gives the leagues."""
    left = select_pairings(
        store,
        "club = ? AND league = coalesce(?, league) AND ended IS NULL AND ? IN (union_member, confederate_member)",
        *(club, league, member),
    )
    for pairing in left:
        settle(store, pairing.id, "confederate" if pairing.union == member else "union")
    leagues = {str(pairing.league) for pairing in left}
    store.db.executemany(
        "UPDATE entrants SET withdrawn = 1 WHERE club = ? AND league = ? AND member = ?",
        [(club, each, member) for each in leagues],
    )
    return leagues


def league_infos(store: Store, club: str, lang: str, only: str | None = None) -> list[LeagueInfo]:
    """The latest first."""
    rows = store.db.execute(
        "SELECT leagues.id, name, both_sides, leagues.terms, count(*), count(ended),"
        " (SELECT count(*) FROM entrants WHERE entrants.club = leagues.club AND entrants.league = leagues.id)"
        " FROM leagues JOIN pairings ON pairings.club = leagues.club AND league = leagues.id"
        " WHERE leagues.club = ? AND leagues.id = coalesce(?, leagues.id) GROUP BY leagues.id ORDER BY made DESC",
        (club, only),
    )
    return [
        {
            "id": id,
            "name": name,
            "both_sides": bool(both_sides),
            "terms": Terms.read(terms).view(lang),
            "players": players,
            "games": games,
            "decided": decided,
        }
        for id, name, both_sides, terms, games, decided, players in rows
    ]


def league_view(store: Store, club: str, league: str, lang: str) -> LeagueView:
    if not (infos := league_infos(store, club, lang, league)):
        raise Refusal(404, "unknown-league")
    members, here = all_members(store, club), "club = ? AND league = ?"
    rows = store.db.execute(f"SELECT member, withdrawn FROM entrants WHERE {here}", (club, league))
    entrants = {members[member]: bool(withdrawn) for member, withdrawn in rows}
    pairings = select_pairings(store, f"{here} ORDER BY id", club, league)
    views = [pairing_view(store, pairing, members, lang) for pairing in pairings]
    return {**infos[0], "standings": standings(entrants, views), "pairings": views}
