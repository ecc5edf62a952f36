"""Who can play in the arena, and where each runs: ours beside the referee, and anyone else's in its own process."""

import sys
import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, redirect_stdout
from functools import lru_cache, partial
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, Protocol, TypeAlias

from gettysburg import bots
from gettysburg.arena.running.subprocesses import ChildProcess, ProcessDied, ProcessTimeout
from gettysburg.rules.actions import Action, parse, written
from gettysburg.scenario import loading
from gettysburg.scenario.model import Scenario
from gettysburg.scenario.sides import Side
from gettysburg.views.schema import View

PlayerSpec: TypeAlias = str | Path | bots.Profile
"""A level, `module:Class`, a profile, or the path of a profile's file."""

IMPORT_SECONDS = 30
"""Under a clock, the least time that a bot's process has to start and import its module."""


class UnknownBot(ValueError):
    """A name that is neither a shipped bot nor a class that can be imported."""


class BotFault(Exception):
    """What a bot did to forfeit, as the end of a sentence."""


class Runner(Protocol):
    """A bot, as the referee calls it. Both methods raise `BotFault` and nothing else."""

    def start(self, player: PlayerSpec, scenario: Scenario, seed: int) -> None: ...

    def decide(self, view: View, actions: Sequence[Action]) -> Action | str: ...


def import_bot(name: str) -> Any:
    """The class behind `module:Class`, looked for in the working directory too."""
    if ":" not in name:
        levels = ", ".join(bots.NAMES)
        raise UnknownBot(f"unknown bot {name!r}: choose from {levels}, or give a profile's .toml file or module:Class")
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        with redirect_stdout(sys.stderr):
            found = resolve_name(name)
    except (Exception, SystemExit) as error:
        raise UnknownBot(f"cannot load the bot {name!r}: {type(error).__name__}: {error}") from None
    if not isinstance(found, type) or not hasattr(found, "decide"):
        raise UnknownBot(f"the bot {name!r} is not a class with a `decide` method")
    return found


def is_users_class(player: PlayerSpec) -> bool:
    return isinstance(player, str) and ":" in player and not (_is_file(player) or player.startswith("gettysburg."))


def is_in_main_module(player: PlayerSpec) -> bool:
    """Whether its class is in the running script or notebook, where no other process can import it."""
    return isinstance(player, str) and player.startswith("__main__:")


def is_isolated(player: PlayerSpec, clock: float | None) -> bool:
    """Whether it plays in its own process. Only there can a clock stop it."""
    return clock is not None or (is_users_class(player) and not is_in_main_module(player))


def checked_player(player: PlayerSpec, clock: float | None = None, in_process: bool = False) -> PlayerSpec:
    """The player as a `GameSpec` takes it, or a `ValueError` that says why it cannot play."""
    if clock is not None and (in_process or is_in_main_module(player)):
        raise ValueError("a clock cannot stop a bot that plays in this process: put the bot in a module of its own")
    if clock is not None and not 0 < clock < float("inf"):
        raise ValueError(f"the clock must give more than 0 seconds, not {clock:g}")
    if not isinstance(player, str | Path | bots.Profile):
        raise UnknownBot(f'{player!r:.80} is no player: give a level, a profile, or a class as "module:Class"')
    if not isinstance(player, bots.Profile) and _is_file(player):
        # Read once, so that workers need no file, and an edit cannot change a run half way.
        return bots.read_profile(player)
    if in_process or not is_isolated(player, None):
        _load(player)
        return player
    child = ChildProcess()
    try:
        child.call(_import_seconds(clock), _prepare, player, None)
    except ProcessDied as error:
        raise UnknownBot(f"cannot load the bot {player!r}: it ended its process ({error})") from None
    except ProcessTimeout:
        raise UnknownBot(f"cannot load the bot {player!r} within {_import_seconds(clock):g} s") from None
    finally:
        child.stop()
    return player


class LocalRunner:
    bot: bots.Bot

    def start(self, player: PlayerSpec, scenario: Scenario, seed: int) -> None:
        try:
            self.bot = _load(player)(scenario, seed)
        except (Exception, SystemExit) as error:
            raise _raised(error) from None

    def decide(self, view: View, actions: Sequence[Action]) -> Action | str:
        try:
            return self.bot.decide(view, actions)
        except (Exception, SystemExit) as error:
            raise _raised(error) from None


class IsolatedRunner:
    """The bot is sent its view and its own copy of the scenario, and can touch nothing of the referee's."""

    def __init__(self, child: ChildProcess, clock: float | None) -> None:
        self.child, self.clock = child, clock

    def start(self, player: PlayerSpec, scenario: Scenario, seed: int) -> None:
        with _watched(_import_seconds(self.clock)):
            self.child.call(_import_seconds(self.clock), _prepare, player, scenario.data)
        with _watched(self.clock):
            self.child.call(self.clock, _start, player, scenario.data, seed)

    def decide(self, view: View, actions: Sequence[Action]) -> str:
        with _watched(self.clock):
            return self.child.call(self.clock, _decide, view, list(map(written, actions)))


class BotProcesses:
    """Kept from game to game, as an import can be slow. A bot has one for each side, so that neither knows what
    the other saw of a seed."""

    def __init__(self) -> None:
        self._children: dict[tuple[PlayerSpec, Side], ChildProcess] = {}

    def runner(self, player: PlayerSpec, side: Side, clock: float | None) -> IsolatedRunner:
        if (player, side) not in self._children or self._children[player, side].stopped:
            self._children[player, side] = ChildProcess()
        return IsolatedRunner(self._children[player, side], clock)

    def close(self) -> None:
        for child in self._children.values():
            child.dismiss()
        for child in self._children.values():
            child.stop()


def _is_file(player: PlayerSpec) -> bool:
    return isinstance(player, Path) or (isinstance(player, str) and player.lower().endswith(".toml"))


def _load(player: PlayerSpec) -> Callable[[Scenario, int], bots.Bot]:
    if isinstance(player, bots.Profile) or (isinstance(player, str) and player in bots.NAMES):
        return partial(bots.create, player)
    if _is_file(player):
        return partial(bots.create, bots.read_profile(player))
    found: Callable[[Scenario, int], bots.Bot] = import_bot(str(player))
    return found


def _import_seconds(clock: float | None) -> float | None:
    return clock and max(clock, IMPORT_SECONDS)


def _raised(error: BaseException) -> BotFault:
    place = traceback.extract_tb(error.__traceback__)[-1]
    return BotFault(f"it raised {type(error).__name__}: {error} ({Path(place.filename).name}:{place.lineno})")


@contextmanager
def _watched(seconds: float | None) -> Iterator[None]:
    try:
        yield
    except ProcessDied as error:
        raise BotFault(f"it ended its process ({error})") from None
    except ProcessTimeout:
        raise BotFault(f"it took more than {seconds:g} s") from None
    except UnknownBot as error:
        raise BotFault(f"the worker {error}") from None


# The rest runs in the bot's process.

_runner = LocalRunner()
_parse = lru_cache(maxsize=8192)(parse)


def _prepare(player: PlayerSpec, scenario: Mapping[str, Any] | None) -> None:
    _load(player)
    if scenario:
        loading.from_data(scenario)


def _start(player: PlayerSpec, scenario: Mapping[str, Any], seed: int) -> None:
    _runner.start(player, loading.from_data(scenario), seed)


def _decide(view: View, actions: list[str]) -> str:
    action: object = _runner.decide(view, list(filter(None, map(_parse, actions))))
    return str(action) if isinstance(action, Action | str) else repr(action)
