"""A scenario's blocks, tokens, places and times, as they stand inside a sentence."""

from collections.abc import Iterable

from gettysburg.scenario.model import ANY, MARCH, RESERVE, Scenario, Token
from gettysburg.text.catalogue import catalogue, listed, say
from gettysburg.text.gazetteer import Gazetteer, gazetteer
from gettysburg.text.grammar import capitalised, contracted, proper


class Wording:
    def __init__(self, scenario: Scenario, lang: str) -> None:
        self.scenario, self.lang = scenario, lang

    @property
    def places(self) -> Gazetteer:
        return gazetteer(self.scenario.board, self.lang)

    def say(self, key: str, /, **slots: object) -> str:
        return say(self.lang, key, **slots)

    def sentence(self, key: str, /, **slots: object) -> str:
        """An entry whose grammar depends on the slot `side` has one form for each: KEY.union and KEY.confederate."""
        key = key if key in catalogue(self.lang) else f"{key}.{slots['side']}"
        return capitalised(contracted(self.lang, self.say(key, **slots)))

    def listed(self, items: Iterable[str]) -> str:
        return listed(self.lang, list(items))

    def position(self, position: int) -> str:
        return self.places.positions[position]

    def at(self, position: int) -> str:
        return self.places.at(position)

    def area(self, area: int) -> str:
        return self.places.areas[area]

    def block(self, block: str) -> str:
        return proper(self.lang, self.scenario.units[block].name)

    def command(self, command: str) -> str:
        return self.scenario.commands[command].name

    def entry(self, entry: str) -> str:
        return proper(self.lang, self.scenario.board.entries[entry].name)

    def token(self, token: str) -> str:
        kind = self.scenario.tokens[token]
        return self.say("token.labelled", label=kind.label, token=self._kind(kind)) if kind.label else self._kind(kind)

    def _kind(self, kind: Token) -> str:
        if kind.name in (MARCH, ANY, RESERVE):
            return self.say(f"token.{kind.name}", strength=kind.strength)
        for force in self.scenario.forces.values():
            if kind.name in force.corps:
                return self.say("token.corps", name=force.corps[kind.name], strength=kind.strength)
        return self.say("token.command", name=self.command(kind.name), strength=kind.strength)

    def tokens(self, tokens: Iterable[str]) -> str:
        return self.listed(map(self.token, tokens))

    def day(self, number: int) -> str:
        date = self.scenario.day(number).date
        return self.say(
            "time.first-of-month" if date.day == 1 else "time.date", day=date.day, month=self.say(f"month.{date.month}")
        )

    def hour(self, hour: int) -> str:
        return self.say("time.hour", hour=hour)
