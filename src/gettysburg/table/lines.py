"""What the table assistant says: catalogue keys with their rules, for the page or the terminal to put into words."""

from collections.abc import Container
from dataclasses import dataclass, field

from gettysburg.scenario.ruleset import READINGS, Ruleset, spelt


@dataclass(frozen=True)
class TableLine:
    """A reminder, or a line of a sum's working with its `figure`. `ruling` marks what is ours and not the aid's."""

    key: str
    rule: str = ""
    slots: dict[str, int] = field(default_factory=dict)
    figure: str = ""
    ruling: bool = False


def line(rule: str, key: str, figure: object = "", **slots: int) -> TableLine:
    return TableLine(key, rule, slots, str(figure))


def ruling(rule: str, key: str, figure: object = "", **slots: int) -> TableLine:
    return TableLine(key, rule, slots, str(figure), ruling=True)


def readings(ruleset: Ruleset, rules: Container[str], among: Container[str] = READINGS) -> list[TableLine]:
    """How the players read these rules."""
    return [
        ruling(switch.rule, f"reading.{name}.{spelt(getattr(ruleset, name))}.text")
        for name, switch in READINGS.items()
        if switch.rule in rules and name in among
    ]
