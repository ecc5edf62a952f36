"""What a scenario is called. The shipped ones are told in each language; anyone else's keeps its own name."""

from typing import Protocol

from gettysburg.scenario.handicaps import split_id
from gettysburg.scenario.model import Scenario
from gettysburg.text.catalogue import catalogue, say


class Named(Protocol):
    """A scenario, or as much of one as its title needs."""

    @property
    def id(self) -> str: ...
    @property
    def name(self) -> str: ...


def is_translated(scenario: Named) -> bool:
    return catalogue("en").get(f"scenario.{split_id(scenario.id)[0]}") == scenario.name


def title(scenario: Named, lang: str) -> str:
    """It names the handicap, so that whoever is invited to the game, or comes back to it, is told."""
    id, handicap = split_id(scenario.id)
    name = say(lang, f"scenario.{id}") if is_translated(scenario) else scenario.name
    return say(lang, f"handicap.{handicap}.title", title=name) if handicap else name


def description(scenario: Scenario, lang: str) -> str:
    return say(lang, f"scenario.{split_id(scenario.id)[0]}.description") if is_translated(scenario) else ""
