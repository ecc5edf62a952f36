"""The scenes: each an ordinary scenario file, with the arrows that are drawn over it."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Literal, NotRequired

from typing_extensions import TypedDict

from gettysburg.scenario import loading
from gettysburg.scenario.model import Scenario
from gettysburg.views.schema import SideName

HERE = Path(__file__).parent
PREFIX = "history-"


class SceneArrow(TypedDict):
    side: SideName
    style: NotRequired[Literal["dashed", "aim"]]
    through: list[list[int]]
    """Points, as a board's vertices are given."""


class Staging(TypedDict):
    frame: list[int]
    """Positions that are kept in sight."""
    arrows: list[SceneArrow]


@cache
def scenes() -> dict[str, Staging]:
    """In their order, by their scenarios' ids."""
    return {PREFIX + name: each for name, each in tomllib.loads((HERE / "scenes.toml").read_text("utf-8")).items()}


@cache
def scene_scenario(id: str) -> Scenario:
    """`id` must be one of `scenes`."""
    return loading.load(HERE / "positions" / f"{id.removeprefix(PREFIX)}.toml")
