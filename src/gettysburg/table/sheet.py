"""The printable one-sheet aid. Its figures come from the referee, so that paper and screen agree."""

from dataclasses import dataclass

from gettysburg import referee
from gettysburg.rules.attack.stages import STAGES
from gettysburg.scenario.ruleset import READINGS, Ruleset
from gettysburg.scenario.sides import Side
from gettysburg.table import attack
from gettysburg.table.lines import TableLine, line, readings, ruling
from gettysburg.text.grammar import signed

ALWAYS_PRINTED = (
    *("retreat", "matching_blocks", "bombardment", "ridge_cap", "replacements", "dusk_withdraw"),
    *("wheeling", "field_works", "hurrying"),
)
"""The readings that complete a line of the sheet. One page has room for the others only if the players change them."""


@dataclass(frozen=True)
class SheetPart:
    """A numbered list of steps, by name, and a table of figures. Either may be empty."""

    name: str
    steps: dict[str, list[TableLine]]
    figures: list[TableLine]


def sheet(ruleset: Ruleset) -> list[SheetPart]:
    """Each reading follows the first lines that cite its rule. One whose rule none cites goes under the turn."""
    parts = [_turn(), _action_phase(), _night(), _artillery(), _attack(), _modifiers(), _losses()]
    own = [name for name, switch in READINGS.items() if getattr(ruleset, name) != switch.default]
    printed = {*ALWAYS_PRINTED, *own}
    unplaced = {READINGS[name].rule for name in printed}
    for lines in (lines for part in parts for lines in (*part.steps.values(), part.figures)):
        cited = unplaced & {each.rule for each in lines}
        lines += readings(ruleset, cited, printed)
        unplaced -= cited
    parts[0].figures.extend(readings(ruleset, unplaced, printed))
    return parts


def _turn() -> SheetPart:
    steps = {
        "duration": [
            line("6.2", "table.sheet.length"),
            line("6.4", "table.turn.binds"),
        ],
        "first": [line("6.1", "table.sheet.first")],
        "second": [line("5.6", "table.sheet.second")],
        "objectives": [
            line("11.2", "table.sheet.objectives", cutoff=referee.OBJECTIVE_CUTOFF),
            line("11.3", "table.turn.move-objectives"),
        ],
    }
    return SheetPart("turn", steps, [])


def _action_phase() -> SheetPart:
    short, long = referee.withdrawal_steps(False), referee.withdrawal_steps(True)
    first, second = (referee.march_steps(1, second, qualified=True) - referee.BASIC_MARCH for second in (False, True))
    steps = {
        "draw": [line("7.2", "table.sheet.draw")],
        "withdrawals": [line("7.4", "table.sheet.withdrawals", short=short, long=long)],
        "attacks": [line("8.1", "table.sheet.attacks")],
        "reinforcements": [line("9.1", "table.sheet.arrivals"), line("9.2", "table.reinforcements.enter")],
        "marches": [
            line("10.2", "table.sheet.marches", basic=referee.BASIC_MARCH, first=first, second=second),
            line("10.3", "table.marches.token"),
            line("7.3", "table.sheet.one-move"),
            ruling("7.3", "table.marches.hours-left"),
        ],
        "orders": [
            line("7.7", "table.orders.declare"),
            line("7.9", "table.sheet.orders", cost=referee.HOLD_COST),
        ],
    }
    return SheetPart("phase", steps, [])


def _night() -> SheetPart:
    steps = {
        "nightfall": [line("12.1", "table.night.no-attacks")],
        "losses": [line("12.4", "table.night.losses")],
        "returns": [line("12.2", "table.night.take-back")],
        "works": [line("12.3", "table.night.works")],
    }
    return SheetPart("night", steps, [])


def _artillery() -> SheetPart:
    figures = [
        line("8.3", f"table.sheet.qualified.{kind}", needed.matching_blocks, commands=needed.commands_arrived)
        for kind, needed in referee.QUALIFICATIONS.items()
    ]
    return SheetPart("artillery", {}, figures)


def _attack() -> SheetPart:
    steps = {name: [each for each in attack.REMINDERS[name] if not each.ruling] for name, _, _ in STAGES}
    fire = {"most": referee.MOST_POINTS, "divisor": referee.POINTS_A_HIT}
    steps["bombardment"].insert(1, line("8.7", "table.sheet.bombard", **fire))
    steps["defensive-fire"].insert(1, line("8.8", "table.sheet.defend", **fire))
    steps["defensive-fire"].insert(2, ruling("8.8", "table.sheet.pooled"))
    steps["combat"].insert(1, ruling("8.10", "table.sheet.result"))
    steps["combat"].append(ruling("8.11", "table.attack.losses"))
    steps["retreat"] += [line("8.14", "table.attacks.spend"), line("8.14", "table.attacks.replace")]
    return SheetPart("attack", steps, [])


def _modifiers() -> SheetPart:
    everything = referee.close_combat(
        Side.CONFEDERATE,
        attacking_strength=2,
        defending_strength=2,
        artillery_hits=1,
        won_first=True,
        defender_flank_threats=1,
        attacker_flank_threats=1,
        steep=True,
        fully_obstructed=True,
        field_works=True,
        iron_brigade=True,
    )
    figures = [line("8.10", f"table.sheet.modifier.{name}", signed(value)) for name, value in everything.modifiers]
    return SheetPart("modifiers", {}, figures)


def _losses() -> SheetPart:
    decisive = referee.DECISIVE_RESULT
    figures = [
        line("8.11", "table.sheet.defender-loses", f"≥ {signed(decisive)}"),
        line("8.11", "table.sheet.both-lose", f"{signed(1 - decisive)} … {signed(decisive - 1)}"),
        line("8.11", "table.sheet.attacker-loses", f"≤ {signed(-decisive)}"),
        ruling("8.12", "table.sheet.heavy"),
    ]
    return SheetPart("losses", {}, figures)
