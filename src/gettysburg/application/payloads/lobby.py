"""Starting and listing games."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from gettysburg.application.payloads.clocks import ClockLimits, ClocksView, TimeControl
from gettysburg.scenario.measured import SelfPlay
from gettysburg.scenario.ruleset import Value
from gettysburg.text.rulebook import Reading
from gettysburg.views.schema import OutcomeView, SideName

Mode = Literal["play", "serve"]
Kind = Literal["screen", "computer", "online", "watch"]
"""Two players at one screen, one against the computer, two by link, or the computer against itself."""
Origin = Literal["new", "save", "branch"]
"""A branch began at a phase of a finished game, or where a watched one stood."""


class HandicapInfo(TypedDict):
    id: str
    side: SideName
    """The side that it helps."""
    self_play: SelfPlay | None


class ScenarioInfo(TypedDict):
    id: str
    title: str
    description: str
    days: int
    revision: int
    options: list[str]
    readings: dict[str, Value]
    set_piece: bool
    self_play: SelfPlay | None
    minutes: dict[str, int]
    """By side, the estimated length of a set piece against the computer."""
    handicaps: list[HandicapInfo]


class Offer(TypedDict):
    """What can be started here."""

    mode: Mode
    kinds: list[Kind]
    scenarios: list[ScenarioInfo]
    options: list[str]
    readings: list[Reading]
    bots: list[str]
    """Weakest first."""
    puzzles: int
    name_length: int
    chat_length: int
    scenario_bytes: int
    save_bytes: int
    clock_limits: ClockLimits


class Seating(TypedDict):
    """Who is to play a game that is being made."""

    kind: Kind
    side: NotRequired[SideName]
    """The maker's; the Union by default."""
    bot: NotRequired[str]
    union_bot: NotRequired[str]
    confederate_bot: NotRequired[str]
    """With the one above, for a game that is watched."""
    name: NotRequired[str]
    clock: NotRequired[TimeControl | None]
    """For a game by link."""
    coaching: NotRequired[bool]
    """For a game by link: the maker proposes hints and the analysis board."""


class PositionSeating(Seating):
    afresh: NotRequired[bool]
    """The position's hidden facts are dealt anew. By default they are in a game by link, and in no other."""


class Branch(PositionSeating):
    phase: NotRequired[int]
    """A frame of a finished game's replay. Without it, a watched game as it stands."""
    secret: NotRequired[str]
    """For the new game, chosen by the page so that it can repeat the request."""


class GameTerms(TypedDict):
    scenario: str
    options: NotRequired[list[str]]
    """All that are to be on. Without it, the scenario's."""
    readings: NotRequired[dict[str, Value]]
    """Those to follow in place of the scenario's."""
    handicap: NotRequired[str]
    """One of the scenario's, or empty."""


class NewGame(Seating, GameTerms):
    pass


class Seat(TypedDict):
    id: str
    """The game's."""
    secret: str | None
    """None for a local game under `play`, which needs none."""


class Keyring(TypedDict):
    secrets: list[str]


class ListRequest(Keyring):
    held: NotRequired[dict[str, int]]
    """By game, the index of the secret that the asker uses for it. It decides between two seats."""


class Player(TypedDict):
    name: str
    """May be empty."""
    bot: str | None
    seated: bool
    """False until the invitation is claimed."""


class Summary(TypedDict):
    """A line of the list of games."""

    id: str
    key: int | None
    """The index of the presented secret that opens it."""
    kind: Kind
    origin: Origin
    title: str
    side: SideName | None
    """The asker's; None at one screen and for a spectator."""
    players: dict[str, Player]
    to_act: SideName | None
    your_turn: bool
    moment: str
    """The battle's day and hour, in words."""
    outcome: OutcomeView | None
    updated: float
    """Seconds since 1970."""
    damaged: bool
    unread: int
    """Lines of chat, shown in the latest of a game and its rematches."""
    clocks: ClocksView | None
    rematch_offered: bool
    """To the asker."""


class Listing(TypedDict):
    games: list[Summary]
    """The latest first."""
    more: bool
