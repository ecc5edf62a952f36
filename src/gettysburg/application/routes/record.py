"""A player's results against the computer. Like the list of games, it reads metadata alone."""

from collections.abc import Callable
from contextlib import suppress

from gettysburg.application.app import Application
from gettysburg.application.games import keys
from gettysburg.application.games.metadata import Metadata
from gettysburg.application.payloads.lobby import Keyring
from gettysburg.application.payloads.short_games import GameResult, GameResults
from gettysburg.application.requests import Request, Router
from gettysburg.application.storage.store import DAMAGE, METADATA
from gettysburg.scenario.handicaps import split_id
from gettysburg.scenario.model import Scenario
from gettysburg.scenario.sides import Side

LATEST = 200
"""The games that are looked through. The page keeps the results that it has seen."""

router = Router("/api/record")


@router.route("POST", "")
async def record(app: Application, request: Request) -> GameResults:
    secrets = filter(keys.WELL_FORMED.fullmatch, request.body_as(Keyring)["secrets"])
    games = []
    for row in app.store.listed({*app.games.hashes(None), *map(keys.hashed, secrets)}, None, 0, LATEST):
        # The list of games is where a damaged one is reported.
        with suppress(*DAMAGE):
            if row.kind == "computer" and _counts(metadata := METADATA.validate_json(row.metadata)):
                games.append((metadata, app.store.scenario_reader(metadata.scenario)))
    return await app.jobs.in_thread(request.client, _results, games)


def _counts(metadata: Metadata) -> bool:
    """The player began the game himself, moved in it, and saw it end."""
    return bool(metadata.origin == "new" and metadata.seats.moves[_side(metadata)] and metadata.published.outcome)


def _side(metadata: Metadata) -> Side:
    return next(side for side, player in metadata.seats.players.items() if not player["bot"])


def _results(games: list[tuple[Metadata, Callable[[], Scenario]]]) -> GameResults:
    results: list[GameResult] = []
    for metadata, read_scenario in games:
        with suppress(*DAMAGE):
            side, (scenario, handicap) = _side(metadata), split_id(read_scenario().id)
            results.append(
                {
                    "id": metadata.id,
                    "bot": metadata.seats.players[side.enemy]["bot"] or "",
                    "side": side.value,
                    "won": metadata.published.outcome is not None and metadata.published.outcome["winner"] == side,
                    "scenario": scenario,
                    "handicap": handicap,
                    "ended": metadata.published.updated,
                }
            )
    return {"results": results}
