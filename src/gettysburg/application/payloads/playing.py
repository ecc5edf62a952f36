"""A game in play."""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from gettysburg.application.payloads.clocks import ClocksView
from gettysburg.application.payloads.clubs import ClubOfGame
from gettysburg.application.payloads.lobby import Kind, Player
from gettysburg.application.payloads.online import AutoAnswers, OpeningSecrets
from gettysburg.application.shortcuts.schema import Shortcut, Shortcuts
from gettysburg.coach.hints import ToldHint
from gettysburg.text.log import March, Places
from gettysburg.views.schema import Preview, SideName, View, Viewer

CoachingTool = Literal["hints", "analysis"]
Surrender = Literal["offered", "declined"]
"""The computer's offer. One that was declined can still be taken up, for as long as it thinks itself lost."""
Viewpoint = Literal["all", "union", "confederate"]


class LogEntry(TypedDict):
    index: int
    event: dict[str, Any]
    """An entry of `Game.log`: `kind`, `rule`, `side` and the event's own fields."""
    sentence: str
    places: Places
    march: NotRequired[March]
    """For a march: what it adds to a line that it shares with others of its command."""


class Presentation(TypedDict):
    """A game as one viewer finds it."""

    view: View
    legal: list[str]
    """Empty unless the viewer is to act."""
    earlier: list[str]
    """While a block is picked, what would be legal if it were put down again."""
    can_undo: bool
    prompt: str
    preview: Preview
    log: list[LogEntry]
    """From the index that was asked for."""
    log_length: int
    """Undo can shorten the log: entries from this index on are gone."""


class Heartbeat(TypedDict):
    """What the live connection sends. When any of it changes, there is something new to fetch."""

    sequence: int
    to_act: SideName | None
    your_turn: bool
    chat_length: int
    unread: int
    seated: bool
    """Both seats are taken."""
    rematch: str | None
    """The id of the game that follows this one."""


class ClientState(Presentation, Heartbeat):
    id: str
    club: ClubOfGame | None
    kind: Kind
    viewer: Viewer
    viewpoint: Viewpoint | None
    """In a watched game, whose secrets the spectator's view and log are filled in with."""
    opening_secrets: OpeningSecrets | None
    handover: SideName | None
    """At one screen: the cover is down, this side is to lift it, and the view is a spectator's."""
    thinking: bool
    players: dict[str, Player]
    notice: str | None
    """Set when the game had to go back to a checkpoint. Its original can then be downloaded."""
    can_download: bool
    coaching: list[CoachingTool]
    auto_answers: AutoAnswers | None
    """For a seat of an online game."""
    shortcuts: Shortcuts | None
    """For the side to act."""
    surrender: Surrender | None
    rematch_offer: SideName | None
    """Whose offer of a rematch awaits an answer."""
    seen: int | None
    """How much of the log the seat has looked at, on any device."""
    clocks: ClocksView | None


class Sequenced(TypedDict):
    sequence: int


class Act(Sequenced):
    action: str


class ShortcutRequest(Sequenced):
    shortcut: Shortcut


class Verdict(TypedDict):
    accept: bool


class Question(TypedDict):
    action: str


class WhyNot(TypedDict):
    legal: bool
    sentence: str
    rule: str


class Hint(ToldHint):
    sequence: int
