"""The battle as it was."""

from typing_extensions import TypedDict

from gettysburg.application.payloads.scenario import ScenarioData
from gettysburg.coach.history.scenes import Staging
from gettysburg.views.schema import ObjectiveView, SideName, WorksView


class SceneBlock(TypedDict):
    id: str
    position: int
    front: int
    strength: int
    reduced: bool


class HistoryScene(Staging):
    id: str
    """Its scenario's, by which a request for a new game names it."""
    day: int
    to_act: SideName | None
    blocks: list[SceneBlock]
    """Those on the map. Whole views would make the answer twice as large, and the static site keeps it as a file."""
    objectives: list[ObjectiveView]
    works: list[WorksView]


class BattleHistory(TypedDict):
    scenario: ScenarioData
    """One serves to draw every scene."""
    scenes: list[HistoryScene]
