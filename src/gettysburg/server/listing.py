"""The list of games. It reads headings alone, so no game is loaded for it."""

from gettysburg.scenario.sides import Side
from gettysburg.server import keys
from gettysburg.server.hall import Hall
from gettysburg.server.payloads import Listing, Summary
from gettysburg.server.store import DAMAGE, HEADING, Listed
from gettysburg.text.catalogue import say
from gettysburg.text.scenarios import title
from gettysburg.text.wording import Wording

PAGE = 50


def listing(hall: Hall, secrets: list[str], offset: int, lang: str) -> Listing:
    indexes = {keys.hashed(secret): index for index, secret in enumerate(secrets) if keys.WELL_FORMED.fullmatch(secret)}
    rows = hall.store.listed([*indexes, *hall.hashes(None)], offset, PAGE + 1)
    return {
        "games": [_summary(hall, row, indexes.get(row.hash), lang) for row in rows[:PAGE]],
        "more": len(rows) > PAGE,
    }


def _summary(hall: Hall, row: Listed, key: int | None, lang: str) -> Summary:
    unread: Summary = {
        "id": row.id,
        "key": key,
        "kind": row.kind,
        "title": say(lang, "server.damaged-title"),
        "side": row.role.value if isinstance(row.role, Side) else None,
        "players": {side: {"name": "", "bot": None, "seated": True} for side in Side},
        "to_act": None,
        "your_turn": False,
        "moment": "",
        "outcome": None,
        "updated": row.updated,
        "damaged": True,
    }
    try:
        heading = HEADING.validate_json(row.heading)
        scenario, pulse = hall.store.scenario(heading.scenario), heading.pulse(row.role)
        day = Wording(scenario, lang).day(heading.day)
    except DAMAGE:
        return unread
    return {
        **unread,
        "title": title(scenario, lang),
        "players": {side.value: player for side, player in heading.players.items()},
        "to_act": pulse["to_act"],
        "your_turn": pulse["your_turn"],
        "moment": say(lang, "time.night" if heading.hour is None else "time.moment", day=day, hour=heading.hour),
        "outcome": heading.outcome,
        "damaged": row.id in hall.damaged,
    }
