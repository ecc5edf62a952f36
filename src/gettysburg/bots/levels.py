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

LEVELS = {
    # A beginner forgets blocks, takes the first post that he sees, neglects his rear, and attacks whatever it costs.
    "lieutenant": Profile(
        budget=Budget(posts=1, horizon=2, attacks=1, marker_moves=3, oversight=0.2),
        attack=replace(ATTACK, thrift=0.3, rear=0.3, counter=0.0, empty_tray=0.0),
        defence=replace(DEFENCE, thrift=0.3, rear=0.3, counter=0.0, empty_tray=0.0, ridge=0.0),
    ),
    "captain": Profile(budget=Budget(posts=2, horizon=2, attacks=2, marker_moves=4)),
    "colonel": Profile(budget=FULL_BUDGET),
    # The network helps the attacker most, so the planner beside it defends with more care.
    "general": Profile(
        budget=FULL_BUDGET,
        search=Search(rounds=2, styles=2),
        attack=replace(ATTACK, thrift=1.1, detachment=1.3, rear=1.3),
        defence=replace(DEFENCE, far_approach=0.017, focus=4, rear=2.6, alarm_two_marches=0.04),
        markers=MarkerWeights(good_ground=5.2),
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
