"""The editor's draft, and what the checker says of it. docs/scenarios.md explains the keys.

A draft is a scenario file that extends nothing and names every place by its id. A key that is not declared here passes
through the editor untouched.
"""

from typing import NotRequired

from typing_extensions import TypedDict

from gettysburg.application.payloads.scenario import ArrivalData, BandData, PictureData
from gettysburg.scenario.model import StartStep
from gettysburg.scenario.ruleset import Value
from gettysburg.views.schema import SideName


class AreaDraft(TypedDict):
    ring: list[int]
    """Anticlockwise."""
    name: NotRequired[str]
    obstructed: NotRequired[bool]


class PositionDraft(TypedDict, total=False):
    name: str
    obstructed: bool
    ridge: dict[int, int]
    steep: dict[int, bool]
    extended: dict[int, list[int]]
    """Only for the facings that do not see what is proposed."""


class EntryDraft(TypedDict):
    name: str
    side: SideName
    road: list[int]


class BoardDraft(TypedDict):
    vertices: list[tuple[int, int]]
    areas: dict[int, AreaDraft]
    positions: dict[int, PositionDraft]
    entries: dict[str, EntryDraft]
    loose_lines: NotRequired[list[tuple[int, int]]]
    artwork: NotRequired[str]
    picture: NotRequired[PictureData]


class CommandDraft(TypedDict):
    name: str
    blocks: list[str]
    corps: NotRequired[str]
    cavalry: NotRequired[bool]
    iron: NotRequired[int]
    reduced_strengths: NotRequired[list[int]]


class NamedTokenDraft(TypedDict):
    strength: int
    name: str


class PlacedDraft(TypedDict):
    blocks: list[str]
    position: int
    front: int


class WorksDraft(TypedDict):
    position: int
    front: int


class WaitingDraft(TypedDict):
    blocks: list[str]
    entry: str
    hour: NotRequired[int]


class ForceDraft(TypedDict):
    commands: dict[str, CommandDraft]
    corps: NotRequired[dict[str, str]]
    tokens: NotRequired[dict[str, int | list[int | NamedTokenDraft]]]
    tray: NotRequired[int | list[str]]
    returned: NotRequired[int | list[str]]
    spent: NotRequired[list[str]]
    order: NotRequired[str]
    received: NotRequired[int]
    just_arrived: NotRequired[list[int]]
    active: NotRequired[bool]
    to_forgo: NotRequired[int]
    placed: NotRequired[list[PlacedDraft]]
    reduced: NotRequired[list[str]]
    strengths: NotRequired[dict[str, int]]
    beaten: NotRequired[list[str]]
    face_up: NotRequired[list[str]]
    waiting: NotRequired[list[WaitingDraft]]
    works: NotRequired[list[WorksDraft]]
    free: NotRequired[list[str]]
    lost: NotRequired[list[str]]
    forgone: NotRequired[list[str]]
    queues: NotRequired[dict[str, int | list[str]]]
    bands: NotRequired[list[BandData]]
    waves: NotRequired[list[list[str]]]
    schedule: NotRequired[list[ArrivalData]]


class DayDraft(TypedDict):
    day: int
    start: int
    end: int


class CalendarDraft(TypedDict):
    date: str
    days: list[DayDraft]


class TakenDraft(TypedDict):
    objective: int
    held: NotRequired[int]


class StartDraft(TypedDict, total=False):
    day: int
    hour: int
    first: SideName
    phase: SideName
    hours: int
    short: bool
    step: StartStep
    mandatory_withdrawal: bool
    taken: list[TakenDraft]


class ScenarioDraft(TypedDict):
    format: int
    revision: int
    name: str
    id: NotRequired[str]
    objectives: list[int]
    battlefield: NotRequired[list[int]]
    calendar: CalendarDraft
    start: NotRequired[StartDraft]
    victory: dict[str, int]
    numbers: NotRequired[dict[str, int | list[int]]]
    options: NotRequired[dict[str, bool]]
    readings: dict[str, Value]
    board: BoardDraft
    union: ForceDraft
    confederate: ForceDraft


class DraftFault(TypedDict):
    path: list[str | int]
    """The keys that lead to the faulty value."""
    sentence: str
    areas: list[int]
    positions: list[int]
    corners: list[int]


class DraftCheck(TypedDict):
    faults: list[DraftFault]
    proposed: list[dict[int, list[int]]] | None
    """By position and front, the extended areas that follow from the layout. None while that has a fault."""
