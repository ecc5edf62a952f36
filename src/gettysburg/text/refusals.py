"""Why an action was refused, with the number of the rule that forbids it."""

from gettysburg.game import IllegalAction
from gettysburg.rules.refusals import Why
from gettysburg.scenario.model import Scenario
from gettysburg.scenario.ruleset import READINGS
from gettysburg.text.wording import Wording

UNDER_READING = {
    Why.NOT_ENGAGED: "withdrawal_range",
    Why.NEEDS_WITHDRAW_ORDER: "withdrawing",
    Why.TARGETS_APART: "columns",
    Why.NO_ROUTE: "attack_range",
    Why.PINNED: "pinning",
    Why.ON_THE_RIM: "marker_ground",
}
"""Refusals whose own words state a reading's default."""


def refusal(error: IllegalAction, scenario: Scenario, lang: str) -> str:
    words, numbers = Wording(scenario, lang), scenario.ruleset
    block = words.block(error.block) if error.block else words.say("block.unnamed")
    reason = words.sentence(f"refusal.{error.why.value}", block=block, stack=numbers.stack, column=numbers.column)
    if (name := UNDER_READING.get(error.why)) and (value := getattr(numbers, name)) != READINGS[name].default:
        reason = words.say("readings.in-this-game", text=words.say(f"reading.{name}.{value}.text"))
    return (
        words.say("refusal.cited", reason=reason.removesuffix("."), rule=error.why.rule) if error.why.rule else reason
    )
