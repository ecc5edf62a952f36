"""A share of successes, with its interval."""

from math import sqrt

from typing_extensions import TypedDict

Z_95 = 1.959964


class Rate(TypedDict):
    rate: float
    low: float
    high: float


def wilson(successes: int, trials: int) -> Rate:
    """A rate with its 95% Wilson interval, which stays sound near 0 and 1."""
    rate, spread = successes / trials, Z_95**2 / trials
    centre = (rate + spread / 2) / (1 + spread)
    margin = Z_95 * sqrt(rate * (1 - rate) / trials + spread / trials / 4) / (1 + spread)
    return {"rate": round(rate, 4), "low": round(max(0, centre - margin), 4), "high": round(centre + margin, 4)}
