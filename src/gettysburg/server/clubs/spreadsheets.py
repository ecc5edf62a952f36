"""A league's results as CSV."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime

from gettysburg.application.payloads.clubs import LeagueView
from gettysburg.server.clubs.round_robin import wins_of

MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|gen|mag|giu|lug|ago|set|ott|dic"
NOT_READ_AS_TEXT = re.compile(rf"[\W\d_]|(true|false|vero|falso)$|({MONTHS})[a-z]*\W*\d", re.IGNORECASE)
"""What a spreadsheet could take for a formula, a number, a truth value or a date."""
BEFORE_A_FORMULA = re.compile(r"""[;,](?=[\s"]*[=+\-@])""")
"""Where a cell would start for a spreadsheet that splits lines otherwise than we join them."""


def as_text(name: str) -> str:
    return ("'" if NOT_READ_AS_TEXT.match(name) else "") + BEFORE_A_FORMULA.sub(r"\g<0>'", name)


def cross_table(league: LeagueView) -> bytes:
    """The standings, and then each player's points against each other, empty until they have a result."""
    wins, players = wins_of(league["pairings"]), [row["member"] for row in league["standings"]]
    figures = ["played", "points", "head_to_head", "sonneborn_berger", "withdrawn"]
    rows = [
        [
            *(row["place"], row["member"]["name"], row["played"], row["points"]),
            *(row["head_to_head"], row["sonneborn_berger"], int(row["withdrawn"])),
            *(
                wins[own["id"], other["id"]] if wins[own["id"], other["id"]] + wins[other["id"], own["id"]] else ""
                for other in players
            ),
        ]
        for row, own in zip(league["standings"], players, strict=True)
    ]
    return _written(["place", "name", *figures, *(each["name"] for each in players)], rows)


def games(league: LeagueView) -> bytes:
    rows = [
        [
            each["union"]["name"],
            each["confederate"]["name"],
            each["winner"] or "",
            "organiser" if each["settlement"] else "play" if each["winner"] else "",
            datetime.fromtimestamp(each["updated"] or 0, UTC).date() if each["winner"] or each["settlement"] else "",
        ]
        for each in league["pairings"]
    ]
    return _written(["union", "confederate", "winner", "decided_by", "ended"], rows)


def _written(head: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(
        [as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in (head, *rows)
    )
    # Excel reads UTF-8 only after a byte order mark.
    return text.getvalue().encode("utf-8-sig")
