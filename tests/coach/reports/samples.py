from functools import cache

from tests.support.playing import brawl, finished


@cache
def fought(seed=1, scenario="first-day"):
    """Do not change it."""
    return finished(seed, pick=brawl, scenario=scenario)


def note(phase, text="", marked=False, drawings=()):
    return {"phase": phase, "text": text, "marked": marked, "drawings": list(drawings)}


def drawing(start, end, colour="green", kind="area"):
    return {"start": {"kind": kind, "id": start}, "end": {"kind": kind, "id": end}, "colour": colour}
