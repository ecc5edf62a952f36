"""What runs in a worker."""

from collections.abc import Mapping
from typing import Any

from pydantic_core import to_json

from gettysburg import bots
from gettysburg.application.games import presenting
from gettysburg.game import Game
from gettysburg.scenario import loading
from gettysburg.views.schema import View


def think(bot: str, view: View, data: Mapping[str, Any], seed: int) -> list[str]:
    return bots.think(bot, view, loading.from_data(data), seed)


def is_hopeless(view: View, data: Mapping[str, Any]) -> bool:
    return bots.is_hopeless(view, loading.from_data(data))


def replay(game: Game, viewer: str, lang: str) -> bytes:
    return to_json(presenting.replay(game, viewer, lang))
