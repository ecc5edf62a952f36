"""All that varies between the rules of two games. CONTRIBUTING.md says how to add a switch."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import Field, dataclass, field, fields, replace
from functools import cache
from reprlib import repr as short
from typing import Any, Literal, get_args

from gettysburg.scenario import limits, revisions
from gettysburg.scenario.names import fold
from gettysburg.scenario.sides import Order

Kind = Literal["options", "readings", "numbers"]
"""Also the table of a scenario file that sets such switches. A new game may change all but the numbers."""
Value = bool | int | str
FlankThreat = Literal["facing", "fire", "bordering"]
Hurrying = Literal["distant", "unengaged", "at-start"]


@dataclass(frozen=True)
class Switch:
    """A field of `Ruleset`, as it was declared."""

    name: str
    kind: Kind
    rule: str
    values: Sequence[Value]
    default: Any
    until: Mapping[int, Any]
    """By the last revision that had it, a default that has since changed."""
    since: int
    """From this revision on, what is stored always names the switch. Before it, only if a game has changed it."""

    def default_in(self, revision: int) -> Any:
        return next((value for last, value in sorted(self.until.items()) if revision <= last), self.default)


def _declare(
    kind: Kind,
    rule: str,
    default: object,
    values: Sequence[Value] = (),
    *,
    until: Mapping[int, object] | None = None,
    since: int = revisions.FIRST,
) -> Any:
    declared = {"kind": kind, "rule": rule, "values": values, "until": until or {}, "since": since}
    return field(default=default, metadata=declared)


@dataclass(frozen=True, slots=True)
class Ruleset:
    """The values of a switch are those of its `Literal` or `bool`, or else the range that it is declared with."""

    revision: int = revisions.LATEST
    """Whose preset it was made from. No rule reads it."""

    historical_reinforcements: bool = _declare("options", "5.5", False)
    full_obstruction: bool = _declare("options", "8.12", False)

    screening: Literal["any-block", "friends", "nothing"] = _declare("readings", "2.2", "any-block", since=3)
    opening: Literal["historical", "random"] = _declare("readings", "5.4", "historical", until={2: "random"}, since=3)
    withdrawing: Literal["cavalry", "any-block", "no-one"] = _declare("readings", "7.5", "cavalry", since=3)
    withdrawal_range: Literal["engaged", "adjacent"] = _declare("readings", "7.5", "engaged", since=3)
    retreat: Literal["mandatory", "exempt"] = _declare("readings", "7.9", "mandatory", until={1: "exempt"})
    columns: Literal["touching", "adjacent", "single"] = _declare("readings", "8.2", "touching", since=3)
    attack_range: Literal["two-steps", "one-step"] = _declare("readings", "8.2", "two-steps", since=3)
    wheeling: Literal["barred", "allowed"] = _declare("readings", "8.2", "barred", until={1: "allowed"}, since=3)
    matching_blocks: Literal["whole-map", "nearby"] = _declare("readings", "8.3", "whole-map")
    bombardment: Literal["by-position", "pooled"] = _declare("readings", "8.7", "by-position", until={1: "pooled"})
    ridge_cap: Literal["total", "bonus"] = _declare("readings", "8.8", "total")
    flank_threat: FlankThreat = _declare("readings", "8.10", "facing", since=3)  # noqa: RUF009
    field_works: Literal["manned", "any"] = _declare("readings", "8.10", "manned", until={1: "any"}, since=3)
    replacements: Literal["both", "defender"] = _declare("readings", "8.14", "both")
    road_end: Literal["short", "border"] = _declare("readings", "9.3", "short", until={2: "border"}, since=3)
    hurrying: Hurrying = _declare("readings", "10.2", "distant", until={2: "unengaged"}, since=3)  # noqa: RUF009
    pinning: Literal["last-block", "every-block", "always", "never"] = _declare(
        "readings", "10.4", "last-block", since=3
    )
    claiming: Literal["border", "facing"] = _declare("readings", "11.1", "border", since=3)
    contesting: Literal["border", "fire"] = _declare("readings", "11.1", "border", until={2: "fire"}, since=3)
    marker_ground: Literal["battlefield", "off-rim", "anywhere"] = _declare("readings", "11.3", "battlefield", since=3)
    marker_safety: Literal["any", "clear"] = _declare("readings", "11.3", "any", until={2: "clear"}, since=3)
    road_home: Literal["needed", "waived"] = _declare("readings", "11.4", "needed", until={2: "waived"}, since=3)
    capture: Literal["own-phase", "any-phase"] = _declare(
        "readings", "11.5", "own-phase", until={2: "any-phase"}, since=3
    )
    dusk_withdraw: Literal["at-night", "when-declared"] = _declare("readings", "12.2", "at-night")
    victory_time: Literal["days-end", "battles-end", "any-turn"] = _declare("readings", "13.1", "days-end", since=3)
    victory_count: Literal["scenario", "most", "all"] = _declare("readings", "13.1", "scenario", since=3)

    stack: int = _declare("numbers", "1.2", 3, range(1, limits.STACK + 1))
    column: int = _declare("numbers", "8.2", 3, range(1, limits.STACK + 1))
    tray_start: int = _declare("numbers", "4.3", 8, range(limits.TRAY + 1))
    tray_limit: int = _declare("numbers", "4.3", 8, range(1, limits.TRAY + 1))
    night_hours: int = _declare("numbers", "12.1", 4, range(1, 13))
    reduced_strengths: tuple[int, ...] = _declare("numbers", "3.3", (2, 1), range(1, 3))

    @property
    def options(self) -> list[str]:
        """Those that are on, as a view and a save list them."""
        return sorted(id for id, switch in OPTIONS.items() if getattr(self, switch.name))

    def pins(self, enemy_order: Order) -> bool:
        """Whether 10.4 holds engaged blocks back."""
        return self.pinning != "never" if enemy_order is Order.ATTACK else self.pinning == "always"

    def values(self, kind: Kind) -> dict[str, Any]:
        return {switch.name: getattr(self, switch.name) for switch in KINDS[kind]}

    def stored(self, kind: Kind) -> dict[str, Any]:
        """What a view or a save names. The rest is as its revision has it, so a new switch changes no old game."""
        usual = preset(self.revision)
        return {
            switch.name: value
            for switch in KINDS[kind]
            if (value := getattr(self, switch.name)) != getattr(usual, switch.name) or switch.since <= self.revision
        }

    def with_readings(self, chosen: Mapping[str, Value]) -> "Ruleset":
        """Names match as they do in a scenario file. A value may be given as its text, as a form or a flag gives it."""
        if not isinstance(chosen, Mapping):
            raise ValueError(f"readings must be a dict such as {{'bombardment': 'pooled'}}, not {short(chosen)}")
        changes: dict[str, Any] = {}
        for given, value in chosen.items():
            name = fold(str(given)).replace("-", "_")
            if name not in READINGS:
                raise ValueError(f"unknown reading {short(given)}: choose from {', '.join(READINGS)}")
            known = {spelt(each): each for each in READINGS[name].values}
            if (text := fold(value) if isinstance(value, str) else spelt(value)) not in known:
                raise ValueError(f"the reading {name} cannot be {short(value)}: choose {' or '.join(known)}")
            changes[name] = known[text]
        return replace(self, **changes)

    def with_options(self, chosen: Iterable[str] | Mapping[str, bool]) -> "Ruleset":
        """A list turns options on. A dict may also turn them off."""
        if not isinstance(chosen, Iterable):
            raise TypeError(f"options must be a list or a dict of {', '.join(OPTIONS)}, not {short(chosen)}")
        listed = [chosen] if isinstance(chosen, str) else chosen
        changes: dict[str, Any] = {}
        for id, on in chosen.items() if isinstance(chosen, Mapping) else [(id, True) for id in listed]:
            if id not in list(OPTIONS):
                raise ValueError(f"unknown option {short(id)}: choose from {', '.join(OPTIONS)}")
            if on not in (True, False):
                raise ValueError(f"the option {id} must be True or False, not {short(on)}")
            changes[OPTIONS[id].name] = bool(on)
        return replace(self, **changes)


def _switch(declared: Field[Any]) -> Switch:
    values = declared.metadata["values"] or get_args(declared.type) or (False, True)
    return Switch(declared.name, default=declared.default, **{**declared.metadata, "values": values})


SWITCHES = {each.name: _switch(each) for each in fields(Ruleset) if each.metadata}
KINDS: dict[Kind, list[Switch]] = {
    kind: [each for each in SWITCHES.values() if each.kind == kind] for kind in get_args(Kind)
}
OPTIONS = {each.name.replace("_", "-"): each for each in KINDS["options"]}
"""By the id that views, saves and commands use."""
READINGS = {each.name: each for each in KINDS["readings"]}


@cache
def preset(revision: int = revisions.LATEST) -> Ruleset:
    """The rules of a revision, where a scenario and a game change nothing."""
    return Ruleset(revision, **{name: switch.default_in(revision) for name, switch in SWITCHES.items()})


def spelt(value: object) -> str:
    """A value as it stands in a catalogue's key, a form or a flag."""
    return str(value).lower()
