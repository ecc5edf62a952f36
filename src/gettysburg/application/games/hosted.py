"""A game as the server hosts it: who sits where, and what each of them has been told."""

from copy import deepcopy
from dataclasses import dataclass, field
from time import time
from typing import Annotated, Any

from pydantic import AliasChoices, Field

from gettysburg import saves
from gettysburg.application.games.clocks import Clocks
from gettysburg.application.games.keys import Role
from gettysburg.application.payloads.lobby import Kind, Player
from gettysburg.application.payloads.online import AutoAnswers
from gettysburg.application.payloads.playing import CoachingTool, Heartbeat, Surrender
from gettysburg.application.shortcuts.runner import ShortcutRunner
from gettysburg.coach.postgame.reviewing import Draft
from gettysburg.game import Game
from gettysburg.rules.events import Reason
from gettysburg.rules.state import Outcome
from gettysburg.scenario import loading
from gettysburg.scenario.model import Option
from gettysburg.scenario.sides import Side
from gettysburg.views.schema import OutcomeView

QUICK_BYTES = 100_000
COACHING_TOOLS: list[CoachingTool] = ["hints", "analysis"]


def _was(*names: str) -> Any:
    return Field(validation_alias=AliasChoices(*names))


@dataclass
class Metadata:
    """All of a game but its history. The list of games and the live connections read nothing else."""

    id: str
    kind: Kind
    scenario: str
    """Its digest."""
    options: list[Option]
    maker: Side
    players: dict[Side, Player]
    save_version: int = saves.VERSION
    phases: int = 0
    """How many checkpoints are stored."""
    auto_answers: Annotated[dict[Side, AutoAnswers], _was("auto_answers", "standing")] = field(default_factory=dict)
    shortcuts: Annotated[ShortcutRunner, _was("shortcuts", "aide")] = field(default_factory=ShortcutRunner)
    hopeless: bool = False
    """The computer thought so at the start of its latest phase, and so offers its surrender."""
    plays_on: bool = False
    """Its opponent has declined, and is not asked again."""
    chat_length: int = 0
    read: dict[Side, int] = field(default_factory=dict)
    """How many lines of the chat each has read."""
    seen: dict[Side, int] = field(default_factory=dict)
    """How much of the log each has looked at."""
    told: bool = True
    """The player who is to act knows it, or has been sent word."""
    clocks: Clocks | None = None
    coaching_proposed: Annotated[bool, _was("coaching_proposed", "aids_proposed")] = False
    agreed: list[CoachingTool] = field(default_factory=lambda: ["hints"])
    """What both players of a game by link allow. One from before they were asked keeps its hints."""
    branched: bool = False
    """It began at a phase of a finished game."""
    earlier: list[str] = field(default_factory=list)
    """The games that this is a rematch of, and shares its chat with, from the first."""
    rematch: str | None = None
    from_save: bool = False
    """It was opened from a file, so its result is no part of a player's record."""
    resumed_at: int | None = None
    """How many checkpoints it had when it last had to go back to one."""
    moves: dict[Side, int] = field(default_factory=lambda: dict.fromkeys(Side, 0))
    """Each side's actions and undos. Only that side's sequence counts them, so the other cannot."""
    # These change only when something is published:
    published: int = 0
    updated: float = 0
    to_act: Side | None = None
    day: int = 0
    hour: int | None = None
    """None at night."""
    outcome: OutcomeView | None = None

    @property
    def bot_to_act(self) -> str | None:
        return self.players[self.to_act]["bot"] if self.to_act else None

    @property
    def surrender(self) -> Surrender | None:
        if not self.hopeless or self.outcome:
            return None
        return "declined" if self.plays_on else "offered"

    @property
    def coaching(self) -> list[CoachingTool]:
        return self.agreed if self.kind == "online" else COACHING_TOOLS

    @property
    def seated(self) -> bool:
        return all(player["seated"] for player in self.players.values())

    @property
    def series(self) -> list[str]:
        return [*self.earlier, self.id]

    def first_side(self, side: Side) -> Side:
        """A player's side in the first game of the series, from his side in this one. And the other way round."""
        return side.enemy if len(self.earlier) % 2 else side

    def unread(self, role: Role) -> int:
        return self.chat_length - self.read.get(role, 0) if isinstance(role, Side) else 0

    def sequence(self, role: Role) -> int:
        return self.published + sum(count for side, count in self.moves.items() if role in (side, "both"))

    def heartbeat(self, role: Role) -> Heartbeat:
        return {
            "sequence": self.sequence(role),
            "to_act": self.to_act.value if self.to_act else None,
            "your_turn": self.to_act is not None and role in (self.to_act, "both"),
            "chat_length": self.chat_length if isinstance(role, Side) else 0,
            "unread": self.unread(role),
            "seated": self.seated,
            "rematch": self.rematch,
        }


@dataclass
class HostedGame:
    metadata: Metadata
    game: Game
    client: str = ""
    draft: Draft | None = None
    """Its review, while that is under way. Only a whole one is stored."""
    _unpublished: bool = False

    def apply(self, action: str) -> None:
        self._count_move(self.game.to_act)
        self._unpublished |= self.metadata.shortcuts.apply(self.game, action)

    def copies(self) -> tuple[Game, ShortcutRunner]:
        """For work that is done in a thread."""
        return self.game.copy(), deepcopy(self.metadata.shortcuts)

    def adopt(self, game: Game, runner: ShortcutRunner, passed_a_barrier: bool) -> None:
        """Takes, as one move, the copies that a shortcut was carried out on."""
        self._count_move(self.game.to_act)
        self.game, self.metadata.shortcuts = game, runner
        self._unpublished |= passed_a_barrier

    def is_quick_to_show(self, since: int) -> bool:
        """Whether it is no larger than the full battle, and little of its log is asked for."""
        scenario, battle = self.game.scenario, loading.load()
        unread = saves.pack_the_past(self.game.history).bytes_since(since - 1)
        return scenario.board is battle.board and len(scenario.units) <= len(battle.units) and unread <= QUICK_BYTES

    @property
    def can_undo(self) -> bool:
        return self.metadata.shortcuts.can_undo(self.game)

    def undo(self) -> None:
        self._count_move(self.game.to_act)
        self.metadata.shortcuts.undo(self.game)

    def resign(self, side: Side, *, on_time: bool = False) -> None:
        self.game.resign(side, on_time=on_time)
        self._unpublished = True

    def note_resumption(self) -> None:
        self.metadata.resumed_at = len(self.game.history.checkpoints)
        self.metadata.shortcuts.undo_groups = []
        self.metadata.seen = {}
        self._unpublished = True

    def lost_by(self, side: Side, reason: Reason) -> bool:
        return self.game.outcome == Outcome(side.enemy, reason)

    @property
    def was_just_resumed(self) -> bool:
        """True in that phase and the next, so that both players hear of it."""
        resumed_at = self.metadata.resumed_at
        return resumed_at is not None and len(self.game.history.checkpoints) <= resumed_at + 1

    def publish(self) -> None:
        """Raises everyone's sequence by one if any barrier was passed, however many there were."""
        metadata, clock, outcome = self.metadata, self.game.state.clock, self.game.outcome
        if self._unpublished or not metadata.published:
            metadata.published += 1
            metadata.told &= metadata.to_act is self.game.to_act
            metadata.updated, metadata.to_act = time(), self.game.to_act
            metadata.day, metadata.hour = clock.day, None if clock.night else clock.hour
            metadata.outcome = {"winner": outcome.winner.value, "reason": outcome.reason} if outcome else None
        self._unpublished = False

    def set_clocks(self, now: float) -> bool:
        """After `publish`. They run once both seats are taken. False if nothing has changed."""
        metadata, game = self.metadata, self.game
        if not metadata.clocks:
            return False
        to_act, phase = metadata.to_act if metadata.seated else None, len(game.history.checkpoints)
        return metadata.clocks.follow(to_act, phase, metadata.hour is None, game.state.phase.side, now)

    def _count_move(self, side: Side | None) -> None:
        assert side
        self.metadata.told = True
        self.metadata.moves[side] += 1
