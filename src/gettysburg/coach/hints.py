"""A hint in words: what to do, and the threat or the gain in this position that makes it good."""

import random
from pathlib import Path

from typing_extensions import TypedDict

from gettysburg import arguments, bots
from gettysburg.bots.advice.outlook import may_attack_again
from gettysburg.bots.advice.reasons import Reason, reasons_for
from gettysburg.bots.advice.threats import Threat, possible_attacks, worth_a_warning
from gettysburg.bots.search.plans import parse_move
from gettysburg.coach.describing import Sketch, in_words, percent, sketch
from gettysburg.scenario.model import Scenario
from gettysburg.scenario.sides import Side
from gettysburg.text.wording import Wording
from gettysburg.views.imagining import imagine
from gettysburg.views.schema import View


class ToldHint(TypedDict):
    actions: list[str]
    """The next whole move, and no more."""
    sentence: str
    sketch: Sketch


class Threats(TypedDict):
    sentences: list[str]
    attacks: list[Threat]


def hint(view: View, scenario: str | Path | Scenario, lang: str = "en") -> ToldHint:
    """What `general` would do, with the block, the place and the reason."""
    scenario = arguments.scenario(scenario)
    found, side, words = bots.hint(view, scenario), Side(view["viewer"]), Wording(scenario, lang)
    state, move = imagine(view, scenario, random.Random(0)), parse_move(found.actions)
    sentences = [in_words(move, state, side, words), *(_told(why, words) for why in reasons_for(found, view, scenario))]
    return {"actions": found.actions, "sentence": " ".join(sentences), "sketch": sketch([move], state, side)}


def warning(view: View, scenario: Scenario, lang: str) -> Threats:
    """The enemy's likeliest attacks, in words."""
    words, possible, enemy = Wording(scenario, lang), possible_attacks(view, scenario), Side(view["viewer"]).enemy
    if not (attacks := worth_a_warning(possible)):
        in_time = may_attack_again(imagine(view, scenario, random.Random(0)), enemy)
        why = "hopeless" if possible else "none" if in_time else "too-late"
        return {"sentences": [words.sentence(f"coach.threats.{why}")], "attacks": []}
    ready = view["armies"][enemy]["order"] == "attack"
    opening = words.sentence(f"coach.threats.{'ordered' if ready else 'unordered'}")
    lines = [
        Reason("coach.threats.one", origin=a["origin"], target=a["target"], number=a["blocks"], chance=a["chance"])
        for a in attacks
    ]
    return {"sentences": [opening, *(_told(each, words) for each in lines)], "attacks": attacks}


def _told(reason: Reason, words: Wording) -> str:
    key, objective, origin, target, enemy, block, number, chance = reason
    slots = {
        "objective": objective is not None and words.area(objective),
        "origin": origin is not None and words.position(origin),
        "target": target is not None and words.position(target),
        "enemy": enemy is not None and words.at(enemy),
        "block": block is not None and words.block(block),
        "count": number is not None and number,
        "chance": chance is not None and percent(chance),
    }
    return words.sentence(key, **{name: value for name, value in slots.items() if value is not False})
