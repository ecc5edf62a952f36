"""A scenario as the page draws it."""

from typing_extensions import TypedDict

from gettysburg.text.names import Names
from gettysburg.views.schema import SideName


class AreaData(TypedDict):
    id: int
    name: str | None
    ring: list[int]
    obstructed: bool
    rim: bool


class FaceData(TypedDict):
    front: int
    ridge: int
    steep: bool
    extended: list[tuple[int, int]]
    """Each is a position to look through, and the area beyond it."""


class PositionData(TypedDict):
    id: int
    name: str | None
    ends: tuple[int, int]
    faces: tuple[FaceData, FaceData]
    obstructed: bool
    """Marked as fully obstructed, whatever its areas are."""


class EntryData(TypedDict):
    id: str
    name: str
    side: SideName
    area: int
    road: list[int]


class PictureData(TypedDict):
    x: int
    y: int
    width: int
    height: int
    jpeg: str


class BoardData(TypedDict):
    size: tuple[int, int]
    vertices: list[tuple[int, int]]
    areas: list[AreaData]
    positions: list[PositionData]
    entries: dict[str, EntryData]
    artwork: str | None
    picture: PictureData | None


class UnitData(TypedDict):
    id: str
    name: str
    side: SideName
    command: str
    cavalry: bool
    iron: bool


class CommandData(TypedDict):
    id: str
    name: str
    side: SideName
    corps: str | None
    cavalry: bool
    units: list[UnitData]
    reduced_strengths: list[int]


class TokenData(TypedDict):
    id: str
    name: str
    strength: int
    label: str


class BandData(TypedDict):
    day: int
    start: int
    end: int
    count: int


class ArrivalData(TypedDict):
    day: int
    hour: int
    command: str
    entry: str


class ForceData(TypedDict):
    corps: dict[str, str]
    bands: list[BandData]
    schedule: list[ArrivalData]


class DayData(TypedDict):
    number: int
    start: int
    end: int


class VictoryData(TypedDict):
    objectives: int
    held_phases: int
    from_day: int


class NumbersData(TypedDict):
    stack: int
    column: int
    tray_start: int
    tray_limit: int
    night_hours: int
    reduced_strengths: list[int]


class ScenarioData(TypedDict):
    """All that never changes in a game."""

    id: str
    board: BoardData
    names: Names
    commands: dict[str, CommandData]
    units: dict[str, UnitData]
    tokens: dict[str, TokenData]
    forces: dict[str, ForceData]
    days: list[DayData]
    victory: VictoryData
    battlefield: list[int]
    """The areas that the objectives may be moved to; empty if the scenario sets no such bound."""
    numbers: NumbersData
