"""One line that says what is asked, or who is awaited, or how the game ended."""

from collections.abc import Iterable

from gettysburg.rules.actions import Action, Verb
from gettysburg.rules.steps import Step
from gettysburg.scenario.model import Scenario
from gettysburg.text.wording import Wording
from gettysburg.views.schema import View

PAYS_AT_LEAST = (Step.PAY_WITHDRAW, Step.NIGHT_WITHDRAW)
INVITED: dict[str, tuple[Verb, ...]] = {
    "withdrawals": (Verb.WITHDRAW,),
    "attacks": (Verb.COLUMN,),
    "attacks.again": (Verb.COLUMN,),
    "column": (Verb.ADD, Verb.COLUMN),
    "column.second": (Verb.ADD,),
    "defensive-artillery": (Verb.PLACE,),
    "attacking-artillery": (Verb.PLACE,),
    "marches": (Verb.MARCH,),
    "field-works": (Verb.WORKS,),
}
"""What a prompt invites that may not be legal. Where some is not, its entry is FORM.no-VERB, or FORM.no-VERB-VERB."""


def prompt(view: View, scenario: Scenario, lang: str, legal: Iterable[Action] | None = None) -> str:
    """With the legal actions, it invites nothing else."""
    words = Wording(scenario, lang)
    if outcome := view["outcome"]:
        return words.sentence(f"outcome.{outcome['winner']}.{outcome['reason']}")
    if view["to_act"] != view["viewer"]:
        return words.sentence("step.waiting", side=view["to_act"])
    key = form(view)
    if legal is not None:
        verbs = {action.verb for action in legal}
        if barred := [verb for verb in INVITED.get(key, ()) if verb not in verbs]:
            key = f"{key}.no-{'-'.join(barred)}"
    return words.sentence(f"step.{key}", count=view["due"], **subjects(view, words))


def subjects(view: View, words: Wording) -> dict[str, str]:
    """The block and the positions that the pending step may be about."""
    slots = {}
    for block in view["armies"][view["viewer"]]["blocks"]:
        if block["picked"] and block["id"]:
            slots["block"] = words.block(block["id"])
    if (attack := view["attack"]) and attack["columns"]:
        column = attack["columns"][-1 if attack["current"] is None else attack["current"]]
        slots["target"] = words.position(column["target"])
        unaimed = [gun["position"] for gun in attack["guns"] if gun["side"] == view["viewer"] and gun["aim"] is None]
        if guns := [position for position in unaimed if position is not None]:
            slots["guns"] = words.at(min(guns))
    return slots


def form(view: View) -> str:
    step, blocks = view["step"], view["armies"][view["viewer"]]["blocks"]
    if step in PAYS_AT_LEAST and not view["due"]:
        return "paid"
    if step == Step.WITHDRAWALS and any(block["stance"] == "beaten" for block in blocks):
        return "withdrawals.beaten"
    if step == Step.ATTACKS and view["phase"]["targets"]:
        return "attacks.again"
    if step == Step.COLUMN and view["attack"] and len(view["attack"]["columns"]) > 1:
        return "column.second"
    if step == Step.ORDERS and view["clock"]["short"] and view["viewer"] != view["clock"]["first"]:
        return "orders.bound"
    return step
