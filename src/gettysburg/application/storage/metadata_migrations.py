"""A game's stored metadata, from each version to the next. A step of `schema` runs each over every game.

Each spells out what its version meant. None may look at today's classes, whose defaults are free to change.
"""

import json
from typing import Any

LEFT_OUT_OF_VERSION_1: dict[str, Any] = {
    "aide": {"orders": {}, "gestures": []},
    "hopeless": False,
    "plays_on": False,
    "read": {},
    "seen": {},
    "told": True,
    "clocks": None,
    "aids_proposed": False,
    "agreed": ["hints"],
    "branched": False,
    "earlier": [],
    "from_save": False,
}
"""The fields that database format 1 did not have. Its games by link all allowed hints."""


def split_into_parts(stored: bytes) -> bytes:
    """To version 2. Version 1 was one flat table, and had no number. What is damaged is left as it is."""
    try:
        old = LEFT_OUT_OF_VERSION_1 | json.loads(stored)
        new = {
            **{name: old[name] for name in ("id", "kind", "scenario", "options")},
            "clocks": old["clocks"] and old["clocks"] | {"awaited": []},
            "seats": {
                **{name: old[name] for name in ("maker", "players", "moves", "seen")},
                "auto_answers": old["standing"],
                "notified": old["told"],
            },
            "origin": "save" if old["from_save"] else "branch" if old["branched"] else "new",
            "dealt_afresh": False,
            "published": {
                "count": old["published"],
                **{name: old[name] for name in ("updated", "to_act", "day", "hour", "outcome")},
            },
            "checkpoints": {
                "save_version": old["save_version"],
                "count": old["phases"],
                "resumed_at": old["resumed_at"],
            },
            "shortcuts": {"orders": old["aide"]["orders"], "undo_groups": old["aide"]["gestures"]},
            "chat": {"length": old["chat_length"], "read": old["read"]},
            "rematches": {"earlier": old["earlier"], "following": old["rematch"], "offered_by": None},
            "coaching": {"proposed": old["aids_proposed"], "agreed": old["agreed"]},
            "surrender": {"hopeless": old["hopeless"], "declined": old["plays_on"]},
            "version": 2,
        }
    except (ValueError, TypeError, KeyError):
        return stored
    return json.dumps(new).encode()
