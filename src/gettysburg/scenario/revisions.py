"""Revisions of the game. A stored game or view goes on under the revision that it began with.

A release that changes how a shipped scenario or a ruling plays raises `LATEST`, and first freezes the scenarios of
the revision before it as `data/revision-N.json.gz`: their `data`, with the board that they share stored once.
"""

import gzip
import json
from pathlib import Path
from typing import Any

FIRST = 1
LATEST = 3


def frozen_data(id: str, revision: int) -> dict[str, Any]:
    """A shipped scenario as it was in an earlier revision."""
    path = Path(__file__).parent / "data" / f"revision-{revision}.json.gz"
    frozen = json.loads(gzip.decompress(path.read_bytes()))
    return {"board": frozen["board"], **frozen["scenarios"][id]}
