"""What a scenario is called. The shipped ones are told in each language; anyone else's keeps its own name."""

from gettysburg.scenario.model import Scenario
from gettysburg.text.catalogue import catalogue, say


def is_translated(scenario: Scenario) -> bool:
    return catalogue("en").get(f"scenario.{scenario.id}") == scenario.name


def title(scenario: Scenario, lang: str) -> str:
    return say(lang, f"scenario.{scenario.id}") if is_translated(scenario) else scenario.name


def description(scenario: Scenario, lang: str) -> str:
    return say(lang, f"scenario.{scenario.id}.description") if is_translated(scenario) else ""
