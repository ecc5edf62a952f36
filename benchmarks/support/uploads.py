"""The costliest files that a visitor may upload: a scenario near every limit, and saves padded with events."""

import json
from itertools import product

from gettysburg import Game
from gettysburg.scenario import limits

COLUMNS, ROWS = 25, 20
PADDED_BYTES = 11_500_000


def scenario(name: str = "Largest") -> str:
    """500 named areas, 60 blocks a side in two facing lines, and seven long days. Each name gives another board."""
    days = ", ".join(f"{{ day = {day + 1}, start = 1, end = 23 }}" for day in range(limits.DAYS))
    lines = [f'name = "{name}"', "objectives = [30, 33, 36]", "[calendar]", "date = 1863-07-01", f"days = [{days}]"]
    for side, row, ahead in (("union", 6, 1), ("confederate", 13, -1)):
        commands = [f"{side[0]}{number}" for number in range(limits.COMMANDS)]
        placed = [
            f'{{ blocks = ["{command}"], position = "{_area(name, column + 2, row)} / {front}", front = "{front}" }}'
            for column, command in enumerate(commands)
            if (front := _area(name, column + 2, row + ahead))
        ]
        lines += [f"[{side}]", f"placed = [{', '.join(placed)}]", f"[{side}.commands]"]
        lines += [f"{command} = {{ blocks = {limits.BLOCKS // limits.COMMANDS} }}" for command in commands]
        lines += [f"[{side}.tokens]", "march = 40", *(f"{command} = [1, 1, 2, 2, 2, 3, 3, 3]" for command in commands)]
    vertices = [[500 * x, 500 * y] for y, x in product(range(ROWS + 1), range(COLUMNS + 1))]
    lines += ["[board]", f"vertices = {vertices}", "[board.areas]"]
    for number, (y, x) in enumerate(product(range(ROWS), range(COLUMNS))):
        corner = y * (COLUMNS + 1) + x
        ring = [corner, corner + 1, corner + COLUMNS + 2, corner + COLUMNS + 1]
        lines.append(f'{number} = {{ ring = {ring}, name = "{_area(name, x, y)}" }}')
    return "\n".join(lines)


def padded(game: Game, events: int | None = None) -> str:
    """Its save, with a march repeated in each phase: to so many events in all, or else to 11.5 MB."""
    save = json.loads(game.dumps())
    log, checkpoints = save["log"], save["checkpoints"]
    march = next(event for event in log if event["kind"] == "marched")
    events = events or (PADDED_BYTES - len(game.dumps())) // len(_compact(march) + ",")
    more = (events - len(log)) // len(checkpoints)
    save["log"], start = [], 0
    for checkpoint in checkpoints:
        save["log"] += log[start : checkpoint["events"]] + [march] * more
        start, checkpoint["events"] = checkpoint["events"], len(save["log"])
    return _compact(save)


def _area(name: str, x: int, y: int) -> str:
    return f"{name} {x}x{y}"


def _compact(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))
