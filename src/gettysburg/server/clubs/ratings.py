"""A club's ratings. They take seconds, so a worker makes them, and they are kept until there is another result."""

import asyncio
from collections import Counter, OrderedDict
from dataclasses import dataclass, field

from gettysburg.application.app import Application
from gettysburg.application.payloads.clubs import ClubRatings, MemberRating
from gettysburg.arena.statistics.ratings import Rating, ratings_from_games
from gettysburg.server.clubs.membership import present_members

AVERAGE = 1500
CLUBS_KEPT = 100


@dataclass
class Kept:
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    results: list[tuple[int, int]] = field(default_factory=list)
    ratings: dict[int, Rating] = field(default_factory=dict)


class Ratings:
    def __init__(self, app: Application) -> None:
        self.app = app
        self._kept: OrderedDict[str, Kept] = OrderedDict()

    async def of(self, club: str, client: str) -> ClubRatings:
        self._kept[club] = kept = self._kept.pop(club, Kept())
        if len(self._kept) > CLUBS_KEPT:
            self._kept.popitem(last=False)
        async with kept.lock:
            await self.app.store.ready()
            if (results := self._results(club)) != kept.results:
                self.app.jobs.check_room(client)
                kept.ratings, kept.results = await self.app.jobs.run(client, ratings_from_games, results), results
        members, games = present_members(self.app.store, club), Counter(each for two in results for each in two)
        rows: list[MemberRating] = [
            {
                **members[id].named,
                "games": games[id],
                "elo": round(AVERAGE + elo),
                "low": round(AVERAGE + low),
                "high": round(AVERAGE + high),
            }
            for id, (elo, low, high) in kept.ratings.items()
            if id in members
        ]
        return {"ratings": sorted(rows, key=lambda row: -row["elo"]), "games": len(results)}

    def _results(self, club: str) -> list[tuple[int, int]]:
        """Each game's winner and loser. One that the organiser settled says nothing of its players."""
        rows = self.app.store.db.execute(
            "SELECT winner, union_member, confederate_member FROM pairings"
            " WHERE club = ? AND winner NOTNULL AND settlement IS NULL ORDER BY ended DESC LIMIT ?",
            (club, self.app.limits.rated_games),
        )
        return [(union, other) if winner == "union" else (other, union) for winner, union, other in rows]
