"""The stages of an attack, as the table assistant walks them (8.2 to 8.13)."""

from collections.abc import Generator

from gettysburg import referee
from gettysburg.rules.attack.stages import STAGES
from gettysburg.scenario.ruleset import Ruleset
from gettysburg.scenario.sides import Side
from gettysburg.table.lines import TableLine, line, readings, ruling
from gettysburg.table.record import GO_ON, TableAnswer, TableChoice, TableStep, choices
from gettysburg.table.sums import SumName

REMINDERS = {
    "declaration": [
        line("8.2", "table.attack.declare"),
        line("8.2", "table.attack.tokens"),
        ruling("8.2", "table.attack.columns"),
    ],
    "defensive-artillery": [
        line("8.4", "table.attack.defensive-guns", most=referee.MOST_DEFENDING_TOKENS),
        ruling("8.4", "table.attack.defensive-limits"),
    ],
    "attacking-artillery": [line("8.5", "table.attack.attacking-guns"), ruling("8.5", "table.attack.attacking-limits")],
    "reveal": [line("8.6", "table.attack.reveal")],
    "bombardment": [
        line("8.7", "table.attack.bombard"),
        line("8.7", "table.attack.bombard-stacks"),
        ruling("8.7", "table.attack.bombard-hits"),
    ],
    "defensive-fire": [line("8.8", "table.attack.defensive-fire"), ruling("8.8", "table.attack.defensive-hits")],
    "advance": [line("8.9", "table.attack.advance"), ruling("8.9", "table.attack.advance-facing")],
    "combat": [
        line("8.10", "table.attack.leaders"),
        line("8.11", "table.attack.beaten"),
        ruling("8.11", "table.attack.losses"),
    ],
    "retreat": [line("8.13", "table.attack.retreat", steps=referee.withdrawal_steps(under_withdraw=False))],
}
CALCULATORS: dict[str, SumName] = {
    "defensive-artillery": "artillery",
    "attacking-artillery": "artillery",
    "bombardment": "bombard",
    "defensive-fire": "defend",
    "combat": "combat",
}
DEFENDERS_STEPS = ("defensive-artillery", "defensive-fire")
ALSO_APPLY = {"defensive-artillery": ("2.2", "8.3"), "attacking-artillery": ("8.3",), "retreat": ("7.9",)}
"""By stage, the rules from elsewhere whose readings matter in it."""
DID_BLOCKS_RETREAT = (TableChoice("next", TableLine("table.choice.none-retreated")), *choices("retreated"))


def attack(attacker: Side, ruleset: Ruleset) -> Generator[TableStep, TableAnswer, bool]:
    """Gives whether there was a retreat that counts as a mandatory withdrawal (7.9)."""
    trail = [stage.name for stage in STAGES]
    for name in trail:
        side = attacker.enemy if name in DEFENDERS_STEPS else attacker
        lines = REMINDERS[name] + readings(ruleset, ALSO_APPLY.get(name, ()))
        asks = name == "retreat" and ruleset.retreat == "mandatory"
        step = TableStep(name, trail, lines, side, choices=DID_BLOCKS_RETREAT if asks else GO_ON)
        if name in CALCULATORS:
            step.sums[CALCULATORS[name]] = {"attacker": attacker} if name == "combat" else {}
        answer = yield step
    return answer.choice == "retreated"
