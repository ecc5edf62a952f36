"""The coach's jobs. Those about a game in play are given a view, and never the game."""

import time
from collections.abc import Mapping
from typing import Any

from gettysburg import coach
from gettysburg.application.payloads.coach.coaching import ToldPoint, ToldReview
from gettysburg.bots.advice.forecasting import AttackForecast
from gettysburg.coach import hints
from gettysburg.coach.postgame.reviewing import Draft, Review
from gettysburg.game import Game
from gettysburg.scenario import loading
from gettysburg.views.schema import View

SLICE_SECONDS = 1.0


def hint(view: View, data: Mapping[str, Any], lang: str) -> hints.ToldHint:
    return coach.hint(view, loading.from_data(data), lang)


def threats(view: View, data: Mapping[str, Any], lang: str) -> hints.Threats:
    return hints.warning(view, loading.from_data(data), lang)


def forecast(view: View, data: Mapping[str, Any]) -> AttackForecast:
    return coach.forecast(view, loading.from_data(data))


def advance(draft: Draft, game: Game) -> Draft:
    """A slice of a review. Where the slices end makes no difference to its result."""
    until = time.monotonic() + SLICE_SECONDS
    while draft.progress < 1:
        draft.advance(game)
        if time.monotonic() >= until:
            break
    return draft


def tell(game: Game, review: Review, progress: float, lang: str) -> ToldReview:
    points: list[ToldPoint] = [
        {
            **coach.narrate(game, point, lang),
            "phase": point["phase"],
            "decision": point["decision"],
            "side": point["side"],
            "judgement": point["judgement"],
        }
        for point in review["points"]
    ]
    return {"progress": progress, "chances": review["chances"], "points": points}
