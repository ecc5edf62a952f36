"""A game as rows of data, one for each decision: JSON Lines, gzipped."""

import gzip
import json
from collections.abc import Sequence
from typing import Any

import orjson

from gettysburg.envs.actions import ActionSpace
from gettysburg.game import Game
from gettysburg.rules.actions import Action
from gettysburg.views.schema import View


class Trajectory:
    def __init__(self, game: Game, seed: int) -> None:
        self.game, self.seed, self.space = game, seed, ActionSpace(game.scenario)
        self.rows: list[dict[str, Any]] = []

    def record_question(self, view: View, actions: Sequence[Action]) -> None:
        """Before the bot has them, since it could change them."""
        self.question = {
            "side": view["viewer"],
            "day": view["clock"]["day"],
            "hour": view["clock"]["hour"],
            "step": view["step"],
            "legal_ids": sorted(map(self.space.encode, actions)),
            # As text: the nested keys and nulls of views would give each file a schema of its own.
            "view": orjson.dumps(view).decode(),
        }

    def record_action(self, action: Action | str) -> None:
        self.rows.append({**self.question, "action": str(action), "action_id": self.space.encode(str(action))})

    def gzipped(self, reason: str) -> bytes:
        assert self.game.outcome
        winner = self.game.outcome.winner
        lines = (
            {"seed": self.seed, "ply": ply, **row, "outcome": 1 if row["side"] == winner else -1, "reason": reason}
            for ply, row in enumerate(self.rows)
        )
        text = "".join(json.dumps(line, separators=(",", ":")) + "\n" for line in lines)
        return gzip.compress(text.encode(), compresslevel=6, mtime=0)
