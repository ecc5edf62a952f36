"""The shipped levels, and a user's own profile from a file."""

from dataclasses import asdict, replace
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from gettysburg.bots.chances.win_chance import win_chance
from gettysburg.bots.profile import Budget, MarkerWeights, Profile, Search
from gettysburg.bots.search.rollouts import WinModel
from gettysburg.scenario.parsing.document import read_toml_file


@cache
def _adapter() -> TypeAdapter[Profile]:
    return TypeAdapter(Profile)


def overlaid(base: Profile, changes: dict[str, Any]) -> Profile:
    """`changes` holds tables of a profile, in part. Raises ValueError with the first fault and its place."""
    try:
        return _adapter().validate_python(_merged(asdict(base), changes, ""))
    except ValidationError as error:
        fault = error.errors()[0]
        raise ValueError(f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}, not {fault['input']!r}") from None


def _merged(base: dict[str, Any], changes: dict[str, Any], place: str) -> dict[str, Any]:
    merged, spellings = dict(base), dict[str, str]()
    for written, value in changes.items():
        key = written.strip().lower().replace("-", "_").replace(" ", "_")
        if key not in base:
            raise ValueError(f"{place}{written} is not a key: choose from {', '.join(base)}")
        if spellings.setdefault(key, written) != written:
            raise ValueError(f"{place}{written} is also given as {spellings[key]}: keep one spelling")
        tables = isinstance(base[key], dict) and isinstance(value, dict)
        merged[key] = _merged(base[key], value, f"{place}{key}.") if tables else value
    return merged


FULL_BUDGET = Budget(
    posts=7,
    passes=2,
    regroupings=3,
    horizon=4,
    breaches=True,
    attacks=6,
    determinizations=4,
    confirms_orders=True,
    marker_moves=7,
)

ATTACK, DEFENCE = Profile().attack, Profile().defence

# The network makes up for much that the planner misses, so other weights suit the planner beside it.
GENERALS_ATTACK = replace(
    ATTACK, thrift=0.86, fire_drawn=0.33, hemmed_in=0.5, stake=19.0, inner_approach=0.037, inner_breach=0.3,
    ground_lost=0.29, muster=5, eagerness=1.7, wariness=0.2, haste=0.75, step=0.7, depth=2.7, fire_toll=1,
    screen_toll=1, berth=5, steep=0.36, facing=2.5, line=0.4, squareness=0.24, detachment=1.65, vanguard=2.9, wing=0.36,
    station=2.7, span=7, leash=2, caution=1.1, rear=0.82, alarm_in_range=0.31, alarm_two_marches=0.067, zeal=1.25,
    alone=4.0, counter=1.8, resolve=2.0, worth_attacking=0.95, empty_tray=0.57, idle_token=0.37,
)  # fmt: skip
GENERALS_DEFENCE = replace(
    DEFENCE, thrift=3.3, stake=22.0, spare=0.021, tenacity=1.5, far_approach=0.075, step=0.35, urgency=3.4, depth=3.0,
    stray_toll=4, ridge=0.39, steep=1.0, facing=0.72, on_line=0.36, detour=36.0, match=2.5, focus=5, wing=0.4,
    caution=2.3, rear=2.1, skittish=2.4, alarm_one_march=0.37, alarm_two_marches=0.032, raid_decay=0.82, counter=3.3,
    restraint=1.0,
)  # fmt: skip

LEVELS = {
    # A beginner forgets blocks, takes the first post that he sees, neglects his rear, and attacks whatever it costs.
    "lieutenant": Profile(
        budget=Budget(posts=1, horizon=2, attacks=1, marker_moves=3, oversight=0.2),
        attack=replace(ATTACK, thrift=0.3, rear=0.3, counter=0.0, empty_tray=0.0),
        defence=replace(DEFENCE, thrift=0.3, rear=0.3, counter=0.0, empty_tray=0.0, ridge=0.0),
    ),
    "captain": Profile(budget=Budget(posts=2, horizon=2, attacks=2, marker_moves=4)),
    "colonel": Profile(
        budget=FULL_BUDGET,
        attack=replace(ATTACK, wariness=0.4),
        defence=replace(DEFENCE, far_approach=0.026, raid_decay=0.85),
    ),
    "general": Profile(
        budget=FULL_BUDGET,
        search=Search(rounds=3, styles=3),
        attack=GENERALS_ATTACK,
        defence=GENERALS_DEFENCE,
        markers=MarkerWeights(peril=9.6, escort=1.0, together=2.5, weakest=0.55),
    ),
}
ADVISER = LEVELS["general"]
"""Whose hints and advice a player gets."""
MODEL: WinModel = win_chance
"""The shipped judge of who is winning. This is the one place that names it."""


def read_profile(path: str | PathLike[str]) -> Profile:
    """A TOML file of changes to the level that its `extends` names, or to `colonel`."""
    changes, _ = read_toml_file(Path(path))
    try:
        level = changes.pop(next((key for key in changes if key.lower() == "extends"), ""), "colonel")
        if (name := str(level).strip().lower()) not in LEVELS:
            raise ValueError(f"extends: unknown level {level!r}: choose from {', '.join(LEVELS)}")
        return overlaid(LEVELS[name], changes)
    except ValueError as error:
        raise ValueError(f"{path}: {error}") from None
