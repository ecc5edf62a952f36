"""Every name that the page shows for a scenario."""

from typing_extensions import TypedDict

from gettysburg.scenario.model import Scenario
from gettysburg.text.grammar import label
from gettysburg.text.scenarios import description, title
from gettysburg.text.wording import Wording


class Names(TypedDict):
    title: str
    description: str
    areas: list[str]
    positions: list[str]
    blocks: dict[str, str]
    commands: dict[str, str]
    tokens: dict[str, str]
    entries: dict[str, str]
    days: dict[str, str]


def names(scenario: Scenario, lang: str) -> Names:
    words = Wording(scenario, lang)
    return {
        "title": title(scenario, lang),
        "description": description(scenario, lang),
        "areas": [label(lang, phrase) for phrase in words.places.areas],
        "positions": [label(lang, phrase) for phrase in words.places.positions],
        "blocks": {unit.id: unit.name for unit in scenario.units.values()},
        "commands": {command.id: command.name for command in scenario.commands.values()},
        "tokens": {token: words.token(token) for token in scenario.tokens},
        "entries": {entry.id: entry.name for entry in scenario.board.entries.values()},
        "days": {str(day.number): words.day(day.number) for day in scenario.days},
    }
