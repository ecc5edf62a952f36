"""The games that are kept in memory, within a number of bytes. The one that has waited longest goes first."""

from collections import Counter, OrderedDict

from pydantic_core import to_json

from gettysburg import saves
from gettysburg.application.games.hosted import HostedGame
from gettysburg.application.settings import Limits
from gettysburg.scenario import loading
from gettysburg.scenario.caching import clear_scenario_caches
from gettysburg.scenario.model import Scenario

# Estimates, somewhat above what tracemalloc finds.
GAME_BYTES = 40_000
BLOCK_BYTES = 1_500
PHASE_BYTES = 600
DRAFT_BYTES = 2_000_000
SCENARIO_BYTES_A_BYTE = 80
"""A scenario with its tables and its names in both languages, for each byte of its data."""
PICTURE_COPIES = 8

SPARE_SCENARIOS = 6
"""How many more may stay in the caches, though no game in memory needs them."""


class GameCache:
    def __init__(self, limits: Limits) -> None:
        self.bytes = 0
        self._limits = limits
        self._games: OrderedDict[str, tuple[HostedGame, int]] = OrderedDict()
        self._users: Counter[str] = Counter()
        self._scenario_bytes: dict[str, int] = {}
        self._always_held = loading.in_memory()

    def get(self, game: str) -> HostedGame | None:
        return self._games[game][0] if game in self._games else None

    def keep(self, hosted: HostedGame) -> None:
        """As the latest to be used, and at its present size."""
        game, digest = hosted.metadata.id, hosted.metadata.scenario
        if digest not in self._users:
            self._scenario_bytes[digest] = _scenario_size(hosted.game.scenario)
            self.bytes += self._scenario_bytes[digest]
        self._users[digest] += 1
        self.drop(game)
        self._games[game] = hosted, (size := _size(hosted))
        self.bytes += size
        while len(self._games) > 1 and (
            self.bytes > self._limits.memory_bytes or len(self._games) > self._limits.games_in_memory
        ):
            self.drop(next(iter(self._games)))
        self._trim()

    def drop(self, game: str) -> None:
        if game in self._games:
            hosted, size = self._games.pop(game)
            digest = hosted.metadata.scenario
            self.bytes -= size
            self._users[digest] -= 1
            if not self._users[digest]:
                del self._users[digest]
                self.bytes -= self._scenario_bytes.pop(digest)

    def _trim(self) -> None:
        """Lets go of scenarios that only caches hold."""
        self._always_held = min(self._always_held, self._unused_scenarios())
        if self._unused_scenarios() > self._always_held + SPARE_SCENARIOS:
            clear_scenario_caches()
            self._always_held = self._unused_scenarios()

    def _unused_scenarios(self) -> int:
        return loading.in_memory() - len(self._users)


def _scenario_size(scenario: Scenario) -> int:
    picture = loading.picture_length(scenario.data)
    return SCENARIO_BYTES_A_BYTE * (len(to_json(scenario.data)) - picture) + PICTURE_COPIES * picture


def _size(hosted: HostedGame) -> int:
    phases = saves.pack_the_past(hosted.game.history).phases
    past = sum(len(phase.data) + PHASE_BYTES for phase in phases)
    return GAME_BYTES + BLOCK_BYTES * len(hosted.game.scenario.units) + past + (DRAFT_BYTES if hosted.draft else 0)
