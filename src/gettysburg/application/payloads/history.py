"""The battle as it was."""

from typing_extensions import TypedDict

from gettysburg.application.payloads.scenario import ScenarioData
from gettysburg.coach.history.scenes import Staging
from gettysburg.views.schema import View


class HistoryScene(Staging):
    id: str
    """Its scenario's, by which a request for a new game names it."""
    view: View
    """With all revealed."""


class BattleHistory(TypedDict):
    scenario: ScenarioData
    """One serves to draw every scene."""
    scenes: list[HistoryScene]
