"""What a program passes to `Game`, checked before it reaches the rules."""

import operator
from collections.abc import Iterable
from numbers import Real
from os import PathLike
from reprlib import repr as short
from typing import Any, TypeVar

from gettysburg.scenario import loading, revisions
from gettysburg.scenario.model import Scenario

Name = TypeVar("Name", bound=str)


def one_of(name: object, names: Iterable[Name], what: str) -> Name:
    for each in names:
        if each == name:
            return each
    raise ValueError(f"unknown {what} {short(name)}: choose from {', '.join(names)}")


def whole_number(value: Any, what: str) -> int:
    try:
        return operator.index(value)
    except TypeError:
        raise TypeError(f"{what} must be a whole number, not {short(value)}") from None


def check_seed(seed: Any) -> None:
    """A number, or its digits. Other text, or a path, is far more likely to be meant as the scenario."""
    if seed is None or isinstance(seed, Real) or (isinstance(seed, str) and seed.removeprefix("-").isdecimal()):
        return
    advice = f"; to choose a scenario, write scenario={short(seed)}" * isinstance(seed, str | PathLike | Scenario)
    raise ValueError(f"the seed must be a whole number or None, not {short(seed)}{advice}")


def scenario(given: str | PathLike[str] | Scenario, revision: int = revisions.LATEST) -> Scenario:
    return given if isinstance(given, Scenario) else loading.load(given, revision)
