"""How the shipped scenarios go in `colonel` self-play, plain and with each handicap.

benchmarks/short_games.py writes the file, and docs/short-games.md gives the method.
"""

import json
from functools import cache
from pathlib import Path
from typing import NotRequired

from typing_extensions import TypedDict

from gettysburg.scenario.sides import Side

FILE = Path(__file__).parent / "data" / "self-play.json"
SECONDS_A_DECISION = 15
"""An assumption, which allows for watching the enemy's moves. No person has been timed."""
LEAST_GAIN = 15
"""In wins out of 100, for a handicap to be offered."""


class SelfPlay(TypedDict):
    games: int
    confederate_wins: int
    low: int
    high: int
    """The 95% range of the Confederates' share, in hundredths."""
    decisions: NotRequired[dict[str, int]]
    """By side, the mean in a game. A block's pick and its destination are one."""


@cache
def self_play() -> dict[str, SelfPlay]:
    """By the scenario's id."""
    figures: dict[str, SelfPlay] = json.loads(FILE.read_bytes())
    return figures


def gain(plain: SelfPlay, helped: SelfPlay, side: Side) -> int:
    """How many more games in 100 a side won."""
    more = helped["confederate_wins"] / helped["games"] - plain["confederate_wins"] / plain["games"]
    return round(100 * (more if side is Side.CONFEDERATE else -more))


def minutes(decisions: int) -> int:
    return round(decisions * SECONDS_A_DECISION / 60)
