"""`Game`, the library's public face."""

import random
import secrets
from collections.abc import Iterable, Mapping
from copy import deepcopy
from hashlib import blake2b
from itertools import repeat
from operator import is_
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from typing_extensions import TypedDict

from gettysburg import arguments, saves
from gettysburg.arguments import one_of
from gettysburg.rules import machine, setup, victory
from gettysburg.rules.actions import Action, parse
from gettysburg.rules.refusals import Why
from gettysburg.rules.state import Mark, Outcome, State
from gettysburg.saves.history import FlatCheckpoint, History
from gettysburg.scenario import loading
from gettysburg.scenario.model import Scenario
from gettysburg.scenario.ruleset import Value
from gettysburg.scenario.sides import Side
from gettysburg.views import imagining, positions, previews, redaction
from gettysburg.views.drawing import draw
from gettysburg.views.schema import Preview, View

VIEWERS = ("union", "confederate", "spectator")
PARTS = {"history", "state", "notice", "_legal", "_legal_before", "_to_act", "_barrier", "_at_barrier"}


class IllegalAction(ValueError):
    """An action that the rules do not allow now. The game is unchanged."""

    def __init__(self, action: object, why: Why, block: str | None = None) -> None:
        super().__init__(action, why, block)
        self.action, self.why, self.block = action, why, block

    def __str__(self) -> str:
        rule = f" (rule {self.why.rule})" if self.why.rule else ""
        return f"{str(self.action)[:80]!r} is refused: {self.why.value.replace('-', ' ')}{rule}"


class MalformedAction(IllegalAction):
    """Something that is not an action in any position."""


class Frame(TypedDict):
    """A position, and the events that lead from it to the next frame's."""

    view: View
    events: list[dict[str, Any]]


class Barrier(NamedTuple):
    """How many of the history's actions and events can no longer be undone."""

    actions: int
    events: int


class Game:
    """One game, from set-up to victory. Make it with `new`, `loads` or `imagine`."""

    state: State
    _legal: list[Action]
    _legal_before: list[Action]
    _to_act: Side | None
    _barrier: Barrier
    _at_barrier: State | None

    def __init__(self, history: History) -> None:
        if not isinstance(history, History):
            raise TypeError("make a game with Game.new(), Game.loads() or Game.imagine()")
        self.history = history
        self.notice: str | None = None
        """Set if a saved game's last actions no longer apply, so that it went back to its last checkpoint."""
        try:
            self._play_from_checkpoint(history.actions)
        except IllegalAction as error:
            self.notice = f"The game goes on from the start of its latest phase, because {error}."
            self._play_from_checkpoint([])

    @classmethod
    def new(
        cls,
        seed: int | None = None,
        *,
        scenario: str | Path | Scenario = "gettysburg",
        options: Iterable[str] | Mapping[str, bool] = (),
        readings: Mapping[str, Value] | None = None,
    ) -> "Game":
        arguments.check_seed(seed)
        scenario = arguments.scenario(scenario)
        ruleset = scenario.ruleset.with_readings({} if readings is None else readings).with_options(options)
        key = secrets.token_hex(16) if seed is None else blake2b(str(seed).encode(), digest_size=16).hexdigest()
        state = setup.set_up(loading.variant(scenario, ruleset), key)
        machine.settle(state)
        return cls.from_state(state)

    @classmethod
    def imagine(cls, view: View, seed: int | None = None, *, scenario: str | Path | Scenario | None = None) -> "Game":
        """A playable game that would give this view. All that the view hides is drawn afresh."""
        arguments.check_seed(seed)
        if not isinstance(view, Mapping):
            raise TypeError(f"imagine takes the dict that Game.view gives, not a {type(view).__name__}")
        with imagining.naming_damage(view):
            revision = imagining.revision_of(view)
            if not scenario and view["scenario"] not in loading.shipped():
                raise ValueError(f"the view is of {view['scenario']!r}, which is not shipped: pass it as scenario=")
            known = arguments.scenario(scenario or view["scenario"], revision)
            return cls.from_state(imagining.imagine(view, known, random.Random(seed)))

    @classmethod
    def loads(cls, text: str | bytes | PathLike[str]) -> "Game":
        """From a save's text, or from the file at a `Path`."""
        if isinstance(text, PathLike):
            text = saves.read_file(Path(text))
        if not isinstance(text, str | bytes | bytearray):
            raise TypeError(f"loads takes a save's text or its Path, not a {type(text).__name__}")
        return cls(saves.loads(text))

    @classmethod
    def from_state(cls, state: State) -> "Game":
        """A game whose history starts here. Internal."""
        return cls(History(state.scenario, [FlatCheckpoint.of(state, len(state.events))], state.events))

    def dumps(self) -> str:
        """The whole game as JSON, with every secret."""
        return saves.dumps(self.history)

    def copy(self) -> "Game":
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), history=self.history.copy(), state=self.state.copy())
        return twin

    def __copy__(self) -> "Game":
        return self.copy()

    def __deepcopy__(self, memo: dict[int, Any]) -> "Game":
        twin = memo[id(self)] = self.copy()
        # What a subclass or a program has added is copied as usual.
        vars(twin).update({name: deepcopy(value, memo) for name, value in vars(self).items() if name not in PARTS})
        return twin

    def __repr__(self) -> str:
        clock, outcome = self.state.clock, self.outcome
        time = "night" if clock.night else f"{clock.hour}:00"
        status = f"won by {outcome.winner}" if outcome else f"{self.to_act} to act"
        return f"<{type(self).__name__} {self.scenario.id}, day {clock.day}, {time}, {status}>"

    @property
    def scenario(self) -> Scenario:
        return self.history.scenario

    @property
    def to_act(self) -> Side | None:
        return self._to_act

    @property
    def outcome(self) -> Outcome | None:
        return self.state.outcome

    def legal_actions(self) -> list[Action]:
        return self._legal[:]

    def why_not(self, action: Action | str) -> IllegalAction | None:
        """The error that `apply` would raise, or None if the action is legal."""
        return None if self._offered(action) else self._refusal(action)

    def apply(self, action: Action | str) -> None:
        # Among hundreds of ends of a march, to look for the very object is far quicker than to compare.
        legal: Any = action if any(map(is_, self._legal, repeat(action))) else self._offered(action)
        if not legal:
            raise self._refusal(action)
        self.history.actions.append(legal)
        self._record(machine.play(self.state, legal))

    @property
    def can_undo(self) -> bool:
        return len(self.history.actions) > self._barrier.actions

    def legal_after_undo(self) -> list[Action]:
        """Internal. Undo itself would play the whole phase again."""
        return self._legal_before[:] if self.can_undo else []

    def undo(self) -> None:
        if not self.can_undo:
            raise IllegalAction("undo", Why.NOTHING_TO_UNDO)
        self._play_from_checkpoint(self.history.actions[:-1])

    def resign(self, side: str, *, on_time: bool = False) -> None:
        """With `on_time`, it is recorded as a loss on the clock, which the caller keeps."""
        loser = one_of(side, list(Side), "side")
        if self.outcome:
            raise IllegalAction("resign", Why.GAME_OVER)
        if loser is not self.to_act:
            # What the winner could still have undone stays his own.
            self._play_from_checkpoint(self.history.actions[: self._barrier.actions])
        victory.end_game(self.state, Outcome(loser.enemy, "time" if on_time else "resigned"))
        self._record([])

    def view(self, viewer: str) -> View:
        """The position as `viewer` may know it. Only the side to act sees what can still be undone."""
        viewer = one_of(viewer, VIEWERS, "viewer")
        return redaction.view(self._state_for(viewer), viewer)

    def svg(self, viewer: str | None = None) -> str:
        """A drawing of `viewer`'s view: by default that of the side to act, or a spectator's at the end."""
        return draw(self.view(viewer or self.to_act or "spectator"), self.scenario)

    def _repr_svg_(self) -> str:
        return self.svg()

    def preview(self, viewer: str) -> Preview:
        """Fields of fire and, for the side to act, what its choices would come to."""
        viewer = one_of(viewer, VIEWERS, "viewer")
        return previews.preview(self._state_for(viewer), self._legal if viewer == self.to_act else [])

    def log(self, viewer: str, since: int = 0) -> list[dict[str, Any]]:
        """The events that `viewer` may see, from the one whose index is `since`."""
        viewer = one_of(viewer, VIEWERS, "viewer")
        return self._told(viewer, arguments.whole_number(since, "since"), self.log_length(viewer))

    def log_length(self, viewer: str) -> int:
        """Internal."""
        return len(self.history.events) if viewer == self.to_act else self._barrier.events

    def replay(self, viewer: str = redaction.ALL) -> list[Frame]:
        """A finished game, phase by phase. It reads checkpoints and events alone, and runs no rule."""
        viewer = one_of(viewer, (*VIEWERS, redaction.ALL), "viewer")
        if not self.outcome:
            raise ValueError("only a finished game can be replayed")
        return self.frames(viewer)

    def frames(self, viewer: str) -> list[Frame]:
        """Internal. Those of `replay` or, in a game that goes on, those so far and then the viewer's present view."""
        viewer = one_of(viewer, (*VIEWERS, redaction.ALL) if self.outcome else VIEWERS, "viewer")
        checkpoints = self.history.checkpoints
        ends = [checkpoint.events for checkpoint in checkpoints[1:]] + [self.log_length(viewer)]
        frames: list[Frame] = [
            {
                "view": redaction.view(self.history.state_at(each), viewer),
                "events": self._told(viewer, each.events, end),
            }
            for each, end in zip(checkpoints, ends, strict=True)
        ]
        return frames if self.outcome else [*frames, {"view": self.view(viewer), "events": []}]

    def position(self, phase: int, viewer: str = redaction.ALL, *, name: str | None = None) -> Scenario:
        """The start of a phase as a scenario. Phases are numbered as `replay`'s frames are, and -1 is the latest.

        It holds only what `viewer` knew then, and only a finished game gives both sides' secrets.
        """
        viewer = one_of(viewer, (*VIEWERS, redaction.ALL), "viewer")
        phases = self.history.checkpoints[: -1 if self.outcome else None]
        if type(phase) is not int or phase not in range(-len(phases), len(phases)):
            raise ValueError(f"the game has no phase {phase!r:.20}: choose from 0 to {len(phases) - 1}")
        if viewer == redaction.ALL and not self.outcome:
            raise ValueError("only a finished game gives both sides' secrets: name a viewer")
        state = self.history.state_at(phases[phase])
        if viewer != redaction.ALL:
            state = imagining.imagine(redaction.view(state, viewer), self.scenario, random.Random(0))
        return positions.as_scenario(state, [side for side in Side if viewer in (side, redaction.ALL)], name)

    def rewind(self, viewer: str, index: int) -> Frame:
        """The last checkpoint before the log's event `index`, with the events that lead from it up to that one."""
        viewer, checkpoints = one_of(viewer, (*VIEWERS, redaction.ALL), "viewer"), self.history.checkpoints
        start = next((each for each in reversed(checkpoints) if each.events <= index), checkpoints[0])
        events = self._told(viewer, start.events, min(index, self.log_length(viewer)))
        return {"view": redaction.view(self.history.state_at(start), viewer), "events": events}

    def published(self, viewer: str, since: int) -> Frame:
        """Internal. The view and the log at the last barrier, also for the viewer who sees all."""
        events = self._told(viewer, since, self._barrier.events)
        return {"view": redaction.view(self._state_for("spectator"), viewer), "events": events}

    def at_barrier(self) -> "Game":
        """Internal. A copy without the actions that can still be undone."""
        twin = self.copy()
        twin._play_from_checkpoint(self.history.actions[: self._barrier.actions])
        return twin

    def _offered(self, action: object) -> Action | None:
        """The rules' own action, never the caller's, whose parts may only look like the right types."""
        wanted = parse(action) if isinstance(action, str) else action
        try:
            return self._legal[self._legal.index(wanted)] if isinstance(wanted, Action) else None
        except ValueError:
            return None

    def _refusal(self, action: object) -> IllegalAction:
        parsed = parse(str(action)) if isinstance(action, Action | str) else None
        if not parsed:
            return MalformedAction(action, Why.MALFORMED)
        why, block = machine.why_not(self.state, parsed) or Why.MALFORMED, machine.block_named(self.state, parsed)
        return (MalformedAction if why is Why.MALFORMED else IllegalAction)(parsed, why, block.id if block else None)

    def _told(self, viewer: str, start: int, end: int) -> list[dict[str, Any]]:
        log = self.history.events
        return [
            redaction.told(log[index], index, viewer, log[index - 1] if index else None) for index in range(end)[start:]
        ]

    def _record(self, legal: list[Action]) -> None:
        state, history, actor = self.state, self.history, self._to_act
        self._legal_before, self._legal, self._to_act = self._legal, legal, machine.to_act(state)
        if state.events:
            history.events += state.events
            state.events.clear()
        if state.marks or self._to_act is not actor:
            if Mark.CHECKPOINT in state.marks:
                history.checkpoints.append(FlatCheckpoint.of(state, len(history.events)))
                history.actions = []
            state.marks.clear()
            self._barrier, self._at_barrier = Barrier(len(history.actions), len(history.events)), None

    def _play_from_checkpoint(self, actions: list[Action]) -> None:
        history, checkpoint = self.history, self.history.checkpoints[-1]
        self.state = history.state_at(checkpoint)
        self._legal, self._to_act = machine.legal_actions(self.state), machine.to_act(self.state)
        self._barrier, self._at_barrier = Barrier(0, checkpoint.events), None
        history.actions = []
        del history.events[checkpoint.events :]
        for action in actions:
            self.apply(action)

    def _state_for(self, viewer: str) -> State:
        """Others get the state at the last barrier. It is rebuilt on demand, so that play itself copies nothing."""
        if viewer == self.to_act or not self.can_undo:
            return self.state
        if self._at_barrier is None:
            self._at_barrier = self.history.state_at(self.history.checkpoints[-1])
            for action in self.history.actions[: self._barrier.actions]:
                machine.play(self._at_barrier, action)
        return self._at_barrier
