"""Small made-up scenarios, so that the network does not take Gettysburg's ground and armies for the only ones."""

import random
from typing import Any

from gettysburg.referee import OBJECTIVE_SPACING
from gettysburg.scenario import loading
from gettysburg.scenario.model import Scenario
from gettysburg.scenario.sides import Side

Data = dict[str, Any]

SPACING, JITTER = 500, 80
"""Metres between corners, and by how many each may be out of line."""
WOODED, RIDGED = 0.15, 0.2
"""Shares of the areas."""
DAWN = 8


def scenario(rng: random.Random) -> Scenario:
    """A grid, with the Union's roads in the west and the Confederates' in the east."""
    columns, rows, hours = rng.randint(6, 9), rng.randint(4, 7), rng.randint(6, 11)
    days = [{"day": day, "start": DAWN, "end": DAWN + hours} for day in range(1, rng.randint(1, 2) + 1)]
    board, stack = _board(columns, rows, rng), rng.randint(2, 3)
    lines = [1, rows - 2] if rows - 3 >= OBJECTIVE_SPACING else [rng.randint(1, rows - 2)]
    data = {
        "id": "invented",
        "name": "An invented fight",
        "board": board,
        "objectives": [row * columns + rng.randint(2, columns - 4) for row in lines],
        "calendar": {"date": "1863-07-01", "days": days},
        "victory": {"from_day": len(days)},
        "numbers": {"stack": stack, "column": stack, "tray_start": rng.randint(3, 6), "tray_limit": rng.randint(6, 8)},
    }
    return loading.from_data(data | {side.value: _army(side, board, hours, rng) for side in Side})


def _board(columns: int, rows: int, rng: random.Random) -> Data:
    def corner(x: int, y: int) -> list[int]:
        return [
            SPACING * n + (rng.randint(-JITTER, JITTER) if 0 < n < last else 0) for n, last in ((x, columns), (y, rows))
        ]

    areas, positions, entries = {}, {}, {}
    for area in range(columns * rows):
        first = area + area // columns
        ring = [first, first + 1, first + columns + 2, first + columns + 1]
        areas[str(area)] = {"ring": ring, "obstructed": rng.random() < WOODED}
        if (east := area + 1) % columns and rng.random() < RIDGED:
            front = str(rng.choice([area, east, east]))
            positions[f"{area} / {east}"] = {"ridge": {front: rng.randint(1, 2)}, "steep": {front: rng.random() < 0.4}}
    for side, edge, step in ((Side.UNION, 0, 1), (Side.CONFEDERATE, columns - 1, -1)):
        for row in rng.sample(range(rows), rng.randint(1, 2)):
            road = [row * columns + edge + step * n for n in range(rng.randint(2, 4))]
            entries[f"{side}-road-{row}"] = {"side": side.value, "road": road}
    vertices = [corner(x, y) for y in range(rows + 1) for x in range(columns + 1)]
    return {"vertices": vertices, "areas": areas, "positions": positions, "entries": entries}


def _army(side: Side, board: Data, hours: int, rng: random.Random) -> Data:
    """The Union's first command starts on the map. The rest come on the first day."""
    names = [f"{side}-{letter}" for letter in "abcde"[: rng.randint(3, 5)]]
    free, coming = (names[:1], names[1:]) if side is Side.UNION else ([], names)
    roads = [id for id, entry in board["entries"].items() if entry["side"] == side]
    arrivals = zip(coming, sorted(rng.sample(range(DAWN, DAWN + hours - 1), len(coming))), strict=True)
    guns = {name: [rng.randint(1, 3) for _ in range(rng.randint(1, 3))] for name in names}
    return {
        "commands": {name: {"blocks": rng.randint(1 + (name in free), 3)} for name in names},
        "tokens": {"march": rng.randint(2, 6), "any": [rng.randint(1, 2) for _ in range(rng.randint(2, 6))], **guns},
        "free": free,
        "schedule": [{"day": 1, "hour": hour, "command": name, "entry": rng.choice(roads)} for name, hour in arrivals],
    }
