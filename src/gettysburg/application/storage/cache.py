"""The matches that are kept in memory, within a number of bytes. The one that has waited longest goes first."""

from collections import Counter, OrderedDict

from pydantic_core import to_json

from gettysburg import saves
from gettysburg.application.matches.match import Match
from gettysburg.application.settings import Limits
from gettysburg.scenario import loading
from gettysburg.scenario.caching import clear_scenario_caches

# Estimates, somewhat above what tracemalloc finds.
GAME_BYTES = 40_000
BLOCK_BYTES = 1_500
PHASE_BYTES = 600
DRAFT_BYTES = 2_000_000
SCENARIO_BYTES_A_BYTE = 80
"""A scenario with its tables and its names in both languages, for each byte of its data."""

SPARE_SCENARIOS = 6
"""How many more may stay in the caches, though no match in memory needs them."""


class MatchCache:
    def __init__(self, limits: Limits) -> None:
        self.bytes = 0
        self._limits = limits
        self._matches: OrderedDict[str, tuple[Match, int]] = OrderedDict()
        self._users: Counter[str] = Counter()
        self._scenario_bytes: dict[str, int] = {}
        self._always_held = loading.in_memory()

    def get(self, game: str) -> Match | None:
        return self._matches[game][0] if game in self._matches else None

    def keep(self, match: Match) -> None:
        """As the latest to be used, and at its present size."""
        game, digest = match.metadata.id, match.metadata.scenario
        if digest not in self._users:
            self._scenario_bytes[digest] = SCENARIO_BYTES_A_BYTE * len(to_json(match.game.scenario.data))
            self.bytes += self._scenario_bytes[digest]
        self._users[digest] += 1
        self.drop(game)
        self._matches[game] = match, (size := _size(match))
        self.bytes += size
        while len(self._matches) > 1 and (
            self.bytes > self._limits.memory_bytes or len(self._matches) > self._limits.games_in_memory
        ):
            self.drop(next(iter(self._matches)))
        self._trim()

    def drop(self, game: str) -> None:
        if game in self._matches:
            match, size = self._matches.pop(game)
            digest = match.metadata.scenario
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


def _size(match: Match) -> int:
    phases = saves.pack_the_past(match.game.history).phases
    past = sum(len(phase.data) + PHASE_BYTES for phase in phases)
    return GAME_BYTES + BLOCK_BYTES * len(match.game.scenario.units) + past + (DRAFT_BYTES if match.draft else 0)
