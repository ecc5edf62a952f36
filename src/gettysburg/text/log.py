"""The log: each event, as its reader may see it, told in whole sentences."""

from collections.abc import Callable, Mapping
from typing import Any

from typing_extensions import TypedDict

from gettysburg.rules.events import Modifier
from gettysburg.rules.steps import Step
from gettysburg.scenario.model import Scenario
from gettysburg.text.grammar import contracted, signed
from gettysburg.text.wording import Wording

Event = Mapping[str, Any]

SHARE_A_LINE = ("marched", "entered-by-road")


class Places(TypedDict):
    positions: list[int]
    areas: list[int]


class March(TypedDict):
    who: str
    """Marches with the same `who` share a line, which opens with it."""
    block: str | None
    end: str


def places(event: Event) -> Places:
    """Where an event happened."""
    if "area" in event:
        return {"positions": [], "areas": [event[field] for field in ("origin", "area") if field in event]}
    parts = [event, *event.get("columns", ()), *event.get("batteries", ())]
    found = [part.get(field) for part in parts for field in ("origin", "position", "target")]
    positions = [position for position in (*found, *event.get("positions", ())) if position is not None]
    areas = [area for part in parts for area in part.get("route", ())]
    return {"positions": list(dict.fromkeys(positions)), "areas": list(dict.fromkeys(areas))}


def sentence(event: Event, scenario: Scenario, lang: str) -> str:
    """`event` is an entry of `Game.log`. Only what it holds is told, so a stranger's form keeps the owner's secrets."""
    return SENTENCES.get(event["kind"], EventText.plainly)(EventText(event, Wording(scenario, lang)))


def march(event: Event, scenario: Scenario, lang: str) -> March:
    """The parts of a march's sentence. Like the sentence, they hold only what the reader knows."""
    words = Wording(scenario, lang)
    commands = [scenario.units[event["block"]].command] if "block" in event else event["commands"]
    side, position = event["side"], event["position"]
    whose = "command" if len(commands) == 1 else side
    end = words.say("march.end", position=words.position(position), front=words.places.facing(position, event["front"]))
    return {
        "who": words.say(f"march.{event['kind']}.{whose}", command=words.command(commands[0])),
        "block": words.block(event["block"]) if "block" in event else None,
        "end": contracted(lang, end),
    }


WORDINGS: dict[str, Callable[[Wording, Any, Event], str]] = {
    "area": lambda words, area, _: words.area(area),
    "command": lambda words, command, _: words.command(command),
    "day": lambda words, day, _: words.day(day),
    "entry": lambda words, entry, _: words.entry(entry),
    "front": lambda words, front, event: words.places.facing(event["position"], front),
    "hour": lambda words, hour, _: words.hour(hour),
    "order": lambda words, order, _: words.say(f"order.{order}"),
    "origin": lambda words, origin, event: words.area(origin) if "area" in event else words.position(origin),
    "positions": lambda words, positions, _: words.listed(map(words.at, positions)),
    "token": lambda words, token, _: words.token(token),
    **dict.fromkeys(("position", "target"), lambda words, position, _: words.position(position)),
    **dict.fromkeys(("recovered", "silenced", "spent", "tokens"), lambda words, tokens, _: words.tokens(tokens)),
}
"""How each field of an event stands in a sentence."""


class EventText:
    """One event being told. The catalogue's entries are `event.KIND`, or `event.KIND.FORM` where it has several."""

    def __init__(self, event: Event, words: Wording) -> None:
        self.event, self.words = event, words

    def say(self, form: str = "", part: Event | None = None, **slots: object) -> str:
        fields = {**self.event, **(part or {})}
        key = f"event.{fields['kind']}.{form}" if form else f"event.{fields['kind']}"
        return self.words.sentence(key, **(fields | self.in_words(fields) | slots))

    def in_words(self, fields: Event) -> dict[str, str]:
        told = {
            field: WORDINGS[field](self.words, value, fields)
            for field, value in fields.items()
            if field in WORDINGS and value is not None
        }
        if fields.get("position") is not None:
            told["at"] = self.words.at(fields["position"])
        return told | {"block": self.subject()}

    def subject(self) -> str:
        """The block that the event is about, as closely as the reader knows it."""
        event, words = self.event, self.words
        if "block" in event:
            return words.block(event["block"])
        if "face" in event and event["face"]["iron"]:
            return words.say("block.iron")
        commands = [event["face"]["command"]] if "face" in event else event.get("commands", [])
        if len(commands) == 1:
            return words.say("block.of-command", command=words.command(commands[0]))
        return words.say(f"block.{event['side']}")

    def plainly(self) -> str:
        return self.say()

    def with_secret(self, field: str) -> str:
        return self.say("own" if field in self.event else "")

    def turn_began(self) -> str:
        hours, longest = self.event["hours"], self.event["longest"]
        return self.say("fixed" if longest == 1 else "short" if hours < longest else "", count=hours)

    def returned(self) -> str:
        step = Step.PAY_WITHDRAW if self.event["step"] == Step.NIGHT_WITHDRAW else self.event["step"]
        if "token" not in self.event:
            return self.say(step, token=self.words.say("token.unknown"))
        return self.say(step, token=self.words.say("token.known", token=self.words.token(self.event["token"])))

    def attack_declared(self) -> str:
        first, *others = self.event["columns"]
        opening = self.say(part=first, count=first["blocks"])
        return " ".join([opening, *(self.say("second", column, count=column["blocks"]) for column in others)])

    def artillery_committed(self) -> str:
        place = "idle" if self.event["position"] is None else "placed"
        return self.say(f"{place}.own" if "token" in self.event else place)

    def artillery_revealed(self) -> str:
        batteries = self.event["batteries"]
        told = [self.say("idle" if battery["position"] is None else "placed", battery) for battery in batteries]
        return " ".join([self.say("opening"), *told])

    def bombarded(self) -> str:
        hits, silenced, carried = self.event["hits"], self.event["silenced"], self.event["carried"]
        told = [self.say("hits" if hits else "missed", count=hits)]
        if silenced:
            told.append(self.say("silenced", count=len(silenced)))
        if carried:
            told.append(self.say("carried", count=carried))
        return " ".join(told)

    def defence_fired(self) -> str:
        hits = self.event["hits"]
        return f"{self.say(count=self.event['points'])} {self.say('hits' if hits else 'missed', count=hits)}"

    def advanced(self) -> str:
        if "blocks" not in self.event:
            return self.say()
        return self.say("own", blocks=self.words.listed(map(self.words.block, self.event["blocks"])))

    def leader_revealed(self) -> str:
        return self.say("reduced" if self.event["reduced"] else "", strength=self.event["face"]["strength"])

    def close_combat(self) -> str:
        event = self.event
        working = "; ".join(map(self.term, event["modifiers"]))
        attacker, defender = event["attacker_losses"], event["defender_losses"]
        loser = "both" if attacker and defender else "attacker" if attacker else "defender"
        total = self.say("working", working=working, result=signed(event["result"]))
        return f"{total} {self.say(loser, count=max(attacker, defender))}"

    def term(self, modifier: Modifier) -> str:
        name = self.words.say(f"modifier.{modifier['name']}")
        return self.words.say("event.close-combat.term", name=name, value=signed(modifier["value"]))

    def attack_won(self) -> str:
        beaten = self.event["beaten"]
        return f"{self.say()} {self.say('beaten' if beaten else 'cleared', count=beaten)}"

    def attack_failed(self) -> str:
        return self.say() if self.event["repulsed"] else f"{self.say()} {self.say('destroyed')}"

    def tokens_settled(self) -> str:
        spent, recovered = self.event["spent"], self.event["recovered"]
        return self.say("both" if spent and recovered else "spent" if spent else "recovered")

    def no_attack(self) -> str:
        return self.say("" if self.event["due"] else "free", count=self.event["due"])

    def night_choice_made(self) -> str:
        return self.say(self.event["choice"] if self.event["count"] else "nothing")

    def game_ended(self) -> str:
        return self.words.sentence(f"outcome.{self.event['side']}.{self.event['reason']}")


SENTENCES: dict[str, Callable[[EventText], str]] = {
    "turn-began": EventText.turn_began,
    "drew": lambda text: text.with_secret("tokens"),
    "returned": EventText.returned,
    "reduced": lambda text: text.with_secret("strength"),
    "attack-declared": EventText.attack_declared,
    "artillery-placed": lambda text: text.with_secret("token"),
    "artillery-committed": EventText.artillery_committed,
    "artillery-revealed": EventText.artillery_revealed,
    "bombarded": EventText.bombarded,
    "defence-fired": EventText.defence_fired,
    "advanced": EventText.advanced,
    "leader-revealed": EventText.leader_revealed,
    "close-combat": EventText.close_combat,
    "attack-won": EventText.attack_won,
    "attack-failed": EventText.attack_failed,
    "tokens-settled": EventText.tokens_settled,
    "no-attack": EventText.no_attack,
    "night-choice-made": EventText.night_choice_made,
    "objective-not-taken": lambda text: text.say(text.event["cause"]),
    "game-ended": EventText.game_ended,
}
