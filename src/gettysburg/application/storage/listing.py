"""The list of games. It reads metadata alone, so no game is loaded for it."""

from collections.abc import Callable

from gettysburg.application.games import keys, presenting
from gettysburg.application.games.keys import Role
from gettysburg.application.payloads.lobby import Listing, ListRequest, Summary
from gettysburg.application.storage.open_games import OpenGames
from gettysburg.application.storage.store import DAMAGE, METADATA, Listed
from gettysburg.scenario.sides import Side
from gettysburg.text.catalogue import say
from gettysburg.text.scenarios import title

PAGE = 50


def listing(games: OpenGames, asked: ListRequest, only: str | None, offset: int, lang: str) -> Callable[[], Listing]:
    """What it gives reads the scenarios, which may be slow, and needs no database."""
    secrets = [(index, secret) for index, secret in enumerate(asked["secrets"]) if keys.WELL_FORMED.fullmatch(secret)]
    indexes: dict[bytes, int | None] = dict.fromkeys(games.hashes(None))
    indexes |= {keys.hashed(secret): index for index, secret in secrets}
    rows = games.store.listed(indexes, only, offset, PAGE + 1)

    def best_key(game: str) -> tuple[Role, int | None]:
        """A rematch inherits its keys, so several may open one game."""
        held = asked.get("held", {}).get(game)
        fitting = [(role, indexes[key]) for key, role in games.store.keys(game).items() if key in indexes]
        return min(fitting, key=lambda each: (each[0] == "invited", each[0] == "spectator", each[1] != held))

    summaries = [_summary(games, row, *best_key(row.id), lang) for row in rows[:PAGE]]
    return lambda: {"games": [summary() for summary in summaries], "more": len(rows) > PAGE}


def _summary(games: OpenGames, row: Listed, role: Role, key: int | None, lang: str) -> Callable[[], Summary]:
    damaged: Summary = {
        "id": row.id,
        "key": key,
        "kind": row.kind,
        "origin": "new",
        "title": say(lang, "server.damaged-title"),
        "side": role.value if isinstance(role, Side) else None,
        "players": {side: {"name": "", "bot": None, "seated": True} for side in Side},
        "to_act": None,
        "your_turn": False,
        "moment": "",
        "outcome": None,
        "updated": row.updated,
        "damaged": True,
        "unread": 0,
        "clocks": None,
        "rematch_offered": False,
    }
    try:
        metadata = METADATA.validate_json(row.metadata)
    except DAMAGE:
        return lambda: damaged
    heartbeat, read_scenario = metadata.heartbeat(role), games.store.scenario_reader(metadata.scenario)
    sound: Summary = {
        **damaged,
        "origin": metadata.origin,
        "players": {side.value: player for side, player in metadata.seats.players.items()},
        "to_act": heartbeat["to_act"],
        "your_turn": heartbeat["your_turn"],
        "outcome": metadata.published.outcome,
        "damaged": row.id in games.damaged,
        "unread": 0 if metadata.rematches.following else heartbeat["unread"],
        "clocks": metadata.clocks.view(games.uptime.now()) if metadata.clocks else None,
        "rematch_offered": isinstance(role, Side) and metadata.rematches.offered_by is role.enemy,
    }

    def summary() -> Summary:
        try:
            scenario = read_scenario()
            moment = presenting.moment(metadata.published, scenario, lang)
        except DAMAGE:
            return damaged
        return {**sound, "title": title(scenario, lang), "moment": moment}

    return summary
