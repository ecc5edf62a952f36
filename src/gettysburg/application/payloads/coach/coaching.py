"""The review of a finished game, and the analysis board."""

from typing import NotRequired

from typing_extensions import TypedDict

from gettysburg.application.payloads.playing import Presentation, Sequenced
from gettysburg.application.shortcuts.schema import GroupMarch, Shortcut, Shortcuts
from gettysburg.bots.advice.forecasting import AttackForecast
from gettysburg.coach.hints import Threats
from gettysburg.coach.postgame.narration import Story
from gettysburg.coach.postgame.reviewing import Judgement
from gettysburg.views.schema import SideName

__all__ = ["AttackForecast", "Threats"]


class ToldPoint(Story):
    phase: int
    decision: int
    side: SideName
    judgement: Judgement


class ToldReview(TypedDict):
    progress: float
    """From 0 to 1."""
    chances: list[float]
    """The Union's, at each frame of the replay. Empty if the review has not begun."""
    points: list[ToldPoint]


class Variation(Sequenced):
    """What has been tried from the game's position. The page keeps it, and the server keeps nothing."""

    guess: int
    """Seeds the hidden facts."""
    actions: list[str]


class VariationStep(Variation):
    action: NotRequired[str]
    shortcut: NotRequired[Shortcut]


class VariationQuestion(Variation):
    action: str


class VariationWish(Variation):
    wish: GroupMarch


class Analysed(Presentation):
    """The imagined game, as the side to act in it sees it."""

    shortcuts: Shortcuts | None
    actions: list[str]
    """All that lead to it, with the step that was asked for."""
    chance: float
    """The Union's."""
