"""What an open seat or a league says about its games. It is stored as JSON, so a new field needs a default."""

from dataclasses import dataclass
from functools import lru_cache

from pydantic import TypeAdapter
from pydantic_core import to_jsonable_python

from gettysburg.application.app import Application
from gettysburg.application.games.clocks import Clocks
from gettysburg.application.new_games import game_on
from gettysburg.application.payloads.clocks import TimeControl
from gettysburg.application.payloads.clubs import ClubTerms, TermsView
from gettysburg.application.storage.store import digest_of
from gettysburg.scenario.model import Scenario
from gettysburg.scenario.ruleset import Value
from gettysburg.text.scenarios import title


@dataclass(frozen=True)
class Terms:
    digest: str
    """Of the scenario with its rules and handicap, which an upgrade therefore leaves as they were agreed."""
    id: str
    """This and the next four are the scenario's, so that a page of terms loads none."""
    name: str
    options: list[str]
    readings: dict[str, Value]
    numbers: dict[str, int | list[int]]
    clock: TimeControl | None
    coaching: bool

    @staticmethod
    @lru_cache(maxsize=256)
    def read(stored: bytes) -> "Terms":
        return TERMS.validate_json(stored)

    @property
    def stored(self) -> bytes:
        return TERMS.dump_json(self)

    def view(self, lang: str) -> TermsView:
        return {
            "title": title(self, lang),
            "options": self.options,
            "readings": self.readings,
            "numbers": self.numbers,
            "clock": self.clock,
            "coaching": self.coaching,
        }


TERMS = TypeAdapter(Terms)


async def checked_terms(app: Application, client: str, asked: ClubTerms) -> tuple[Terms, Scenario]:
    """Refuses those on which no game could start. Store the scenario with them."""
    game, clock = await game_on(app, client, asked), asked.get("clock")
    if clock:
        Clocks.new(clock, game)
    scenario, rules = game.scenario, game.scenario.ruleset
    numbers = to_jsonable_python(rules.values("numbers"))
    about = scenario.id, scenario.name, list(rules.options), rules.stored("readings"), numbers
    return Terms(digest_of(scenario), *about, clock, asked.get("coaching", False)), scenario
