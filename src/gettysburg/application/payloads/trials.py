"""The editor's trial games. The page holds each as its seed and its actions, so a host keeps nothing."""

from typing_extensions import TypedDict

from gettysburg.views.schema import OutcomeView


class TrialGame(TypedDict):
    file: str
    """The scenario, without its picture."""
    bot: str
    """It plays both sides."""
    seed: int
    actions: list[str]


class Fight(TypedDict):
    position: int
    place: str
    """Its name."""
    columns: int
    """How many attacked it."""


class TrialResult(TypedDict):
    outcome: OutcomeView
    day: int
    fights: list[Fight]
    lost: dict[str, int]
    """By side, the blocks that were eliminated in the game."""


class TrialProgress(TypedDict):
    actions: list[str]
    """Those that follow the request's."""
    progress: float
    """The part of the battle's hours that has gone by."""
    result: TrialResult | None
