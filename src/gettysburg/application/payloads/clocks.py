"""The players' clocks."""

from typing import final

from typing_extensions import TypedDict

from gettysburg.views.schema import SideName


@final
class DaysControl(TypedDict):
    days: int
    """Each player's, for each phase."""


@final
class MinutesControl(TypedDict):
    minutes: int
    """Each player's, for the whole game."""
    increment: int
    """Seconds, added as each of his action phases begins."""


TimeControl = DaysControl | MinutesControl


class ClockLimits(TypedDict):
    """The most that can be chosen."""

    days: int
    minutes: int
    increment: int


class ClocksView(TypedDict):
    control: TimeControl
    left: dict[str, float]
    """Seconds, by side."""
    running: SideName | None
    awaited: list[SideName]
    """Those whose clocks do not run until they have come to the game."""
