"""Reading and writing whole saves. What crosses to and from a worker is packed, so it is quick to pickle."""

import zlib
from dataclasses import replace
from typing import Any, NamedTuple

from gettysburg import saves
from gettysburg.application.games.save_extras import SaveExtras, read_extras
from gettysburg.application.settings import Limits
from gettysburg.game import Game
from gettysburg.rules.actions import written
from gettysburg.saves import packing
from gettysburg.saves.writing import outline
from gettysburg.scenario import loading


class Upload(NamedTuple):
    outline: dict[str, Any]
    phases: list[bytes]
    extras: SaveExtras
    original: bytes | None
    """Compressed, if the game had to go back to its last checkpoint."""

    def game(self) -> Game:
        return Game(packing.from_phases(self.outline, self.phases))


def read_upload(save: bytes, limits: Limits | None) -> Upload:
    """With `limits`, it refuses a record that is longer than they allow."""
    data = saves.read_json(save)
    game = Game(saves.from_data(data))
    history = game.history
    if limits and len(history.events) > limits.save_events:
        raise saves.SaveError(f"its log has {len(history.events):,} events, and the limit is {limits.save_events:,}")
    if limits and len(history.checkpoints) > limits.save_phases:
        raise saves.SaveError(f"it has {len(history.checkpoints):,} phases, and the limit is {limits.save_phases:,}")
    phases = packing.pack_the_past(history).phases
    if limits and any(phase.size > limits.phase_bytes for phase in phases):
        raise saves.SaveError(f"one of its phases is larger than the limit of {limits.phase_bytes // 1000} kB")
    rest = outline(history.scenario, history.scenario.ruleset.options, list(map(written, history.actions)))
    original = zlib.compress(save) if game.notice else None
    return Upload(rest, [phase.data for phase in phases], read_extras(data, game), original)


def without_picture(game: Game) -> Game:
    data = game.scenario.data
    board = {key: value for key, value in data["board"].items() if key != "picture"}
    return Game(replace(game.history, scenario=loading.from_data({**data, "board": board})))


def write_save(game: Game, extras: dict[str, Any]) -> bytes:
    return saves.dumps(game.history, **extras).encode()
