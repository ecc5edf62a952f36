"""The features of stored games, as arrays. They are kept beside the games until the features' code changes."""

import gzip
import pickle
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

import numpy as np

from gettysburg import Game, Side, bots
from gettysburg.bots import chances
from gettysburg.bots.chances.features import attacker_in, features
from gettysburg.bots.evaluation.timing import certain_winner
from gettysburg.rules.state import State
from gettysburg.saves.history import FlatCheckpoint
from training import linear
from training.linear import Array
from training.self_play import Batch, Episode

FOLDER = Path("build/training")
SKILLS = ["attacker's skill", "defender's skill"]
"""In levels above `colonel`. Told them, the network need not blame a position for its player. In play they are 0."""
SOURCES = [*sorted(Path(chances.__file__).parent.glob("*.py")), Path(linear.__file__)]
CODE = blake2b(b"".join(map(Path.read_bytes, SOURCES)), digest_size=4)


class Table(NamedTuple):
    """One game, with a row for each phase until the result is certain."""

    scenario: str
    names: list[str]
    rows: Array
    signs: Array
    """1 where the Confederates are the attacker, and −1 where the Union is."""
    strayed: list[bool]
    confederates_won: bool
    linear_rows: Array


def stored_in(folder: Path) -> list[Path]:
    return sorted([*folder.glob("*.batch"), *folder.rglob("*.json")])


def store(batch: Batch, path: Path) -> None:
    path.write_bytes(gzip.compress(pickle.dumps(batch), 1))


def load(path: Path) -> Batch:
    """A batch, or the save of a finished game, which is taken for `colonel`'s play."""
    if path.suffix != ".json":
        batch: Batch = pickle.loads(gzip.decompress(path.read_bytes()))
        return batch
    game = Game.loads(path)
    if not game.outcome:
        raise ValueError(f"{path} is not a finished game")
    positions = [FlatCheckpoint.of(game.history.state_at(each), 0) for each in game.history.checkpoints[:-1]]
    episode = Episode(dict.fromkeys(Side, "colonel"), positions, [False] * len(positions), game.outcome.winner)
    return Batch(game.scenario, [episode])


def tables(path: Path) -> list[Table]:
    kept = path.with_suffix(f".{CODE.hexdigest()}.features")
    if not kept.exists():
        batch = load(path)
        kept.write_bytes(pickle.dumps([_table(batch, episode) for episode in batch.episodes]))
    found: list[Table] = pickle.loads(kept.read_bytes())
    # A game may be decided from its start.
    return [game for game in found if len(game.rows)]


def _table(batch: Batch, episode: Episode) -> Table:
    skills = {side: bots.NAMES.index(level) - bots.NAMES.index("colonel") for side, level in episode.levels.items()}
    rows, linear_rows, signs, winner = [], [], [], episode.winner
    for position in episode.positions:
        state = State(batch.scenario, position.snapshot)
        if certain := certain_winner(state):
            winner = certain
            break
        side = attacker_in(state)
        rows.append(features(state) | dict(zip(SKILLS, (skills[side], skills[side.enemy]), strict=True)))
        linear_rows.append(linear.row(state))
        signs.append(1 if side is Side.CONFEDERATE else -1)
    names = list(dict.fromkeys(name for row in rows for name in row))
    sizes = np.array([[row.get(name, 0) for name in names] for row in rows], np.float32)
    strayed, won = episode.strayed[: len(rows)], winner is Side.CONFEDERATE
    return Table(batch.scenario.id, names, sizes, np.array(signs, np.float32), strayed, won, np.array(linear_rows))


def inputs(games: list[Table], names: list[str]) -> Array:
    """All their rows, with a column for each of `names`."""
    found, start = np.zeros((sum(len(game.rows) for game in games), len(names)), np.float32), 0
    columns = {name: index for index, name in enumerate(names)}
    for game in games:
        found[start : start + len(game.rows), [columns[name] for name in game.names]] = game.rows
        start += len(game.rows)
    return found
