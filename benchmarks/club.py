"""A club of 200 with 2,000 games. Run: python benchmarks/club.py [ratings]

Half the games are those of finished leagues, and half are in progress. The times are of whole requests on loopback.
With `ratings`, it counts instead how often a rating's interval holds the strength of a simulated player.
"""

import random
import secrets
import statistics
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import httpx
from support.server import serving

from gettysburg.arena.statistics.elo import score_of
from gettysburg.arena.statistics.ratings import ratings_from_games

MEMBERS = 200
LEAGUES = (32, 32, 4, 2, 2)
"""Their players, who play both sides: 2,000 games."""
OPEN_SEATS = 50
SAMPLES = 20
TARGET_MILLISECONDS = 300


class Club:
    def __init__(self, client: httpx.Client) -> None:
        self.client, self.organiser, self.path = client, secrets.token_hex(16), "/api/clubs"
        self.path += "/" + self.ask("POST", "", self.organiser, {"name": "Benchmark", "rated": True})["id"]
        invitation = self.ask("GET", "/join-link", self.organiser)["secret"]
        by_name = {f"Member {number}": secrets.token_hex(16) for number in range(MEMBERS)}
        for name, secret in by_name.items():
            self.ask("POST", "/members", invitation, {"name": name, "secret": secret})
        self.members = {each["id"]: by_name[each["name"]] for each in self.ask("GET", "", self.organiser)["members"]}

    def ask(self, method: str, route: str, secret: str, body: object = None) -> Any:
        path = route if route.startswith("/api/") else self.path + route
        reply = self.client.request(method, path, json=body, headers={"X-Secret": secret}).raise_for_status()
        return reply.json() if reply.content else None

    def start_league(self, players: list[int]) -> str:
        league = {"id": secrets.token_hex(6), "name": "League", "members": players, "both_sides": True}
        self.ask("POST", "/leagues", self.organiser, {**league, "scenario": "gettysburg", "clock": {"days": 3}})
        return f"/leagues/{league['id']}"

    def milliseconds(self, route: str) -> float:
        start = time.perf_counter()
        self.ask("GET", route, next(iter(self.members.values())))
        return (time.perf_counter() - start) * 1000


def fill(club: Club, rng: random.Random) -> list[str]:
    routes, ids = [], list(club.members)
    for number, size in enumerate(LEAGUES):
        start = time.perf_counter()
        routes.append(club.start_league(rng.sample(ids, size)))
        if not number:
            print(f"starting a league of {size * (size - 1)} games: {time.perf_counter() - start:.1f} s")
    for route in routes[1:]:
        for game in club.ask("GET", route, club.organiser)["pairings"]:
            loser = game[rng.choice(["union", "confederate"])]["id"]
            club.ask("POST", f"/api/games/{game['game']}/resign", club.members[loser])
    for member in rng.sample(ids, OPEN_SEATS):
        club.ask("POST", "/open-seats", club.members[member], {"id": secrets.token_hex(6), "scenario": "gettysburg"})
    return routes


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as directory,
        serving(Path(directory)) as server,
        httpx.Client(base_url=server.url, timeout=120, trust_env=False) as client,
    ):
        routes = fill(club := Club(client), random.Random(0))
        page = club.ask("GET", "", club.organiser)
        print(f"{page['size']} members, {page['playing']['count']} games in progress, {page['finished']['count']} over")
        for name, route in {"the club's page": "", "a league of 32": routes[0], "its games": "/games"}.items():
            times = [club.milliseconds(route) for _ in range(SAMPLES)]
            target = "" if route else f" (target: under {TARGET_MILLISECONDS})"
            print(f"{name}: median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms{target}")
        first, again = club.milliseconds("/ratings"), club.milliseconds("/ratings")
        print(f"ratings: {first / 1000:.1f} s after a result, in a worker, and then {again:.0f} ms")


def intervals(players: int, games: int, clubs: int) -> None:
    """Their strengths have a standard deviation of 200 Elo, and they meet at random."""
    held = []
    for rng in map(random.Random, range(clubs)):
        truth = [rng.gauss(0, 200) for _ in range(players)]
        meetings = (rng.sample(range(players), 2) for _ in range(games))
        results = [(a, b) if rng.random() < score_of(truth[a] - truth[b]) else (b, a) for a, b in meetings]
        rated = ratings_from_games(results)
        mean = statistics.fmean(truth[player] for player in rated)
        held += [low <= truth[player] - mean <= high for player, (_, low, high) in rated.items()]
    print(f"{players} players, {games} games: {statistics.fmean(held):.0%} of {len(held)} intervals hold the truth")


if __name__ == "__main__":
    if sys.argv[1:] == ["ratings"]:
        for sample in ((20, 60, 15), (20, 200, 15), (200, 2000, 1)):
            intervals(*sample)
    else:
        main()
