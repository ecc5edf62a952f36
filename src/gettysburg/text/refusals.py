"""Why an action was refused, with the number of the rule that forbids it."""

from gettysburg.game import IllegalAction
from gettysburg.scenario.model import Scenario
from gettysburg.text.wording import Wording


def refusal(error: IllegalAction, scenario: Scenario, lang: str) -> str:
    words, numbers = Wording(scenario, lang), scenario.ruleset
    block = words.block(error.block) if error.block else words.say("block.unnamed")
    reason = words.sentence(f"refusal.{error.why.value}", block=block, stack=numbers.stack, column=numbers.column)
    return (
        words.say("refusal.cited", reason=reason.removesuffix("."), rule=error.why.rule) if error.why.rule else reason
    )
