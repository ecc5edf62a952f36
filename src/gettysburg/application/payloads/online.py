"""What only games by link have."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from gettysburg.application.payloads.clocks import TimeControl
from gettysburg.application.payloads.scenario import NumbersData
from gettysburg.scenario.ruleset import Value
from gettysburg.views.schema import SideName

ArtilleryAnswer = Literal["ask", "none", "chosen"]
HitsAnswer = Literal["ask", "largest"]
BlockAnswer = Literal["ask", "strongest", "weakest"]
OpeningSecrets = Literal["seen", "dealt-afresh"]
"""The hidden facts of a game that began at another's position: its maker may have seen them, or cannot have."""


class Links(TypedDict):
    """The secrets that a seated player may pass on."""

    invitation: str | None
    """None once it is claimed, or the game is over."""
    watch: str | None
    """None for a seat that a member's link opens, since one link would show all his games."""


class Invitation(TypedDict):
    title: str
    options: list[str]
    readings: dict[str, Value]
    numbers: NumbersData
    side: SideName
    """The side that is offered."""
    host: str
    """The maker's name."""
    claimed: bool
    over: bool
    clock: TimeControl | None
    coaching_proposed: bool
    opening_secrets: OpeningSecrets | None


class Claim(TypedDict):
    secret: str
    """Made and kept by the claimer before he asks, so that he can repeat a claim whose reply was lost."""
    name: NotRequired[str]
    coaching: NotRequired[bool]
    """He agrees to hints and the analysis board, if they were proposed."""


class AutoAnswers(TypedDict):
    """A defender's automatic answers."""

    artillery: ArtilleryAnswer
    tokens: list[str]
    """For "chosen": the kinds of token to place, whenever he holds one that can be."""
    hits: HitsAnswer
    leader: BlockAnswer
    losses: BlockAnswer


class AutoAnswersChange(TypedDict):
    """What is left out stays as it is."""

    artillery: NotRequired[ArtilleryAnswer]
    add: NotRequired[list[str]]
    """Tokens."""
    remove: NotRequired[list[str]]
    hits: NotRequired[HitsAnswer]
    leader: NotRequired[BlockAnswer]
    losses: NotRequired[BlockAnswer]


class SeenMark(TypedDict):
    seen: int
    """The length of the log that the player has looked at."""
    sequence: int


class Remark(TypedDict):
    text: str
    token: NotRequired[str]
    """The sender's own, and new for each remark. One that comes again is not added again."""


class ChatLine(TypedDict):
    index: int
    text: str
    side: SideName
    time: float


class Chat(TypedDict):
    lines: list[ChatLine]
    unread: int


class ReadMark(TypedDict):
    read: int
    """How many lines, from the first."""


class Hello(TypedDict):
    """The page's first and only message on a live connection."""

    secret: str | None
