"""A game with its metadata, and the changes that keep the two in step."""

from copy import deepcopy
from dataclasses import dataclass
from time import time

from gettysburg import saves
from gettysburg.application.games.metadata import Metadata
from gettysburg.application.payloads.online import OpeningSecrets
from gettysburg.application.shortcuts.runner import ShortcutRunner
from gettysburg.coach.postgame.reviewing import Draft
from gettysburg.game import Game
from gettysburg.rules.events import Reason
from gettysburg.rules.state import Outcome
from gettysburg.scenario import loading
from gettysburg.scenario.sides import Side

QUICK_BYTES = 100_000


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

    def set_rematch_offer(self, side: Side | None) -> None:
        self.metadata.rematches.offered_by = side
        self._unpublished = True

    def is_awaited(self, side: Side) -> bool:
        return self.metadata.clocks is not None and side in self.metadata.clocks.awaited

    def note_arrival(self, side: Side) -> None:
        if self.metadata.clocks and self.is_awaited(side):
            self.metadata.clocks.awaited.remove(side)
            self._unpublished = True

    def note_resumption(self) -> None:
        self.metadata.checkpoints.resumed_at = len(self.game.history.checkpoints)
        self.metadata.shortcuts.undo_groups = []
        self.metadata.seats.seen = {}
        self._unpublished = True

    def lost_by(self, side: Side, reason: Reason) -> bool:
        return self.game.outcome == Outcome(side.enemy, reason)

    @property
    def was_just_resumed(self) -> bool:
        """True in that phase and the next, so that both players hear of it."""
        resumed_at = self.metadata.checkpoints.resumed_at
        return resumed_at is not None and len(self.game.history.checkpoints) <= resumed_at + 1

    @property
    def opening_secrets(self) -> OpeningSecrets | None:
        """What the players of a game by link are told of the position that it began at."""
        metadata, forces = self.metadata, self.game.scenario.forces.values()
        if metadata.kind != "online":
            return None
        if metadata.dealt_afresh:
            return "dealt-afresh"
        return "seen" if metadata.origin != "new" or any(force.states_secrets for force in forces) else None

    def publish(self) -> None:
        """Raises everyone's sequence by one if any barrier was passed, however many there were."""
        published, clock, outcome = self.metadata.published, self.game.state.clock, self.game.outcome
        if self._unpublished or not published.count:
            published.count += 1
            self.metadata.seats.notified &= published.to_act is self.game.to_act
            published.updated, published.to_act = time(), self.game.to_act
            published.day, published.hour = clock.day, None if clock.night else clock.hour
            published.outcome = {"winner": outcome.winner.value, "reason": outcome.reason} if outcome else None
        self._unpublished = False

    def set_clocks(self, now: float) -> bool:
        """After `publish`. They run once both seats are taken. False if nothing has changed."""
        metadata, game = self.metadata, self.game
        if not metadata.clocks:
            return False
        to_act, phase = metadata.published.to_act if metadata.seats.are_taken else None, len(game.history.checkpoints)
        return metadata.clocks.follow(to_act, phase, metadata.published.hour is None, game.state.phase.side, now)

    def _count_move(self, side: Side | None) -> None:
        assert side
        self.note_arrival(side)
        self.metadata.seats.notified = True
        self.metadata.seats.moves[side] += 1
