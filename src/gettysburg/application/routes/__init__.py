"""The table of routes. A module's routes are served once it is named here."""

from collections.abc import Iterator
from functools import cache
from importlib import import_module

from gettysburg.application.requests import Route

MODULES = (
    "playing",
    "lobby",
    "watching",
    "positions",
    "online",
    "chat",
    "rematch",
    "coach.coaching",
    "coach.analysis",
    "general",
    "table",
    "coach.tutorial",
    "coach.puzzles",
    "record",
    "coach.history",
    "coach.notes",
    "coach.reports",
    "editor",
)


def routes() -> Iterator[Route]:
    """A module is imported when the search comes to it, so that a browser resumes a game without the rest."""
    for module in MODULES:
        yield from _routes_of(module)


@cache
def _routes_of(module: str) -> list[Route]:
    found: list[Route] = import_module(f"{__name__}.{module}").router.routes
    return found
