"""All of a hosted game but its history, in one part for each job. The list of games reads nothing else.

It is stored as JSON, with every field written. To add, rename or drop one is a new `version`, which needs a step in
storage/metadata_migrations.py and a fixture in tests/application/fixtures/.
"""

from dataclasses import dataclass, field
from typing import Annotated, ClassVar, Literal

from pydantic import ConfigDict, Field

from gettysburg import saves
from gettysburg.application.games.clocks import Clocks
from gettysburg.application.games.keys import Role
from gettysburg.application.payloads.lobby import Kind, Origin, Player
from gettysburg.application.payloads.online import AutoAnswers
from gettysburg.application.payloads.playing import CoachingTool, Heartbeat, Surrender
from gettysburg.application.shortcuts.runner import ShortcutRunner
from gettysburg.scenario.sides import Side
from gettysburg.views.schema import OutcomeView

COACHING_TOOLS: list[CoachingTool] = ["hints", "analysis"]


@dataclass
class Seats:
    """Who plays, and what belongs to each of them."""

    maker: Side
    players: dict[Side, Player]
    moves: dict[Side, int] = field(default_factory=lambda: dict.fromkeys(Side, 0))
    """Each side's actions and undos. Only that side's sequence number counts them, so the other cannot."""
    auto_answers: dict[Side, AutoAnswers] = field(default_factory=dict)
    seen: dict[Side, int] = field(default_factory=dict)
    """How much of the log each has looked at."""
    notified: bool = True
    """The player who is to act knows it, or has been sent word."""

    @property
    def are_taken(self) -> bool:
        return all(player["seated"] for player in self.players.values())


@dataclass
class Published:
    """How the game stood at its latest barrier, which is all that others may know."""

    count: int = 0
    """How often this has changed."""
    updated: float = 0
    to_act: Side | None = None
    day: int = 0
    hour: int | None = None
    """None at night."""
    outcome: OutcomeView | None = None


@dataclass
class Checkpoints:
    """Those that are stored."""

    save_version: int = saves.VERSION
    count: int = 0
    resumed_at: int | None = None
    """How many there were when the game last had to go back to one."""


@dataclass
class ChatCounts:
    length: int = 0
    read: dict[Side, int] = field(default_factory=dict)
    """How many lines each has read."""

    def unread(self, role: Role) -> int:
        return self.length - self.read.get(role, 0) if isinstance(role, Side) else 0


@dataclass
class Rematches:
    earlier: list[str] = field(default_factory=list)
    """The games that this is a rematch of, and shares its chat with, from the first."""
    following: str | None = None
    offered_by: Side | None = None

    def first_side(self, side: Side) -> Side:
        """A player's side in the first game of the series, from his side in this one. And the other way round."""
        return side.enemy if len(self.earlier) % 2 else side


@dataclass
class CoachingTerms:
    """Those of a game by link."""

    proposed: bool = False
    agreed: list[CoachingTool] = field(default_factory=list)


@dataclass
class SurrenderOffer:
    hopeless: bool = False
    """The computer thought so at the start of its latest phase."""
    declined: bool = False


@dataclass
class Metadata:
    __pydantic_config__: ClassVar = ConfigDict(extra="forbid")

    id: str
    kind: Kind
    scenario: str
    """Its digest."""
    options: list[str]
    seats: Seats
    origin: Origin = "new"
    dealt_afresh: bool = False
    """It began at another game's position, whose hidden facts it does not share."""
    published: Published = field(default_factory=Published)
    checkpoints: Checkpoints = field(default_factory=Checkpoints)
    shortcuts: ShortcutRunner = field(default_factory=ShortcutRunner)
    clocks: Clocks | None = None
    chat: ChatCounts = field(default_factory=ChatCounts)
    rematches: Rematches = field(default_factory=Rematches)
    coaching: CoachingTerms = field(default_factory=CoachingTerms)
    surrender: SurrenderOffer = field(default_factory=SurrenderOffer)
    version: Literal[2] = 2
    stored: Annotated[bytes | None, Field(exclude=True)] = field(default=None, compare=False, repr=False)
    """Its JSON as it was last read or written, which the next write must still find. None for a new game."""

    @property
    def bot_to_act(self) -> str | None:
        """The one that is to move unasked. Those of a watched game wait for their watcher."""
        to_act = self.published.to_act
        return self.seats.players[to_act]["bot"] if to_act and self.kind != "watch" else None

    @property
    def open_surrender(self) -> Surrender | None:
        if not self.surrender.hopeless or self.published.outcome:
            return None
        return "declined" if self.surrender.declined else "offered"

    @property
    def coaching_tools(self) -> list[CoachingTool]:
        return self.coaching.agreed if self.kind == "online" else COACHING_TOOLS

    @property
    def series(self) -> list[str]:
        return [*self.rematches.earlier, self.id]

    def sequence(self, role: Role) -> int:
        """It grows with each change that this role may know of."""
        moves = sum(count for side, count in self.seats.moves.items() if role in (side, "both"))
        return self.published.count + moves

    def heartbeat(self, role: Role) -> Heartbeat:
        to_act = self.published.to_act
        return {
            "sequence": self.sequence(role),
            "to_act": to_act.value if to_act else None,
            "your_turn": to_act is not None and role in (to_act, "both"),
            "chat_length": self.chat.length if isinstance(role, Side) else 0,
            "unread": self.chat.unread(role),
            "seated": self.seats.are_taken,
            "rematch": self.rematches.following,
        }
