"""The jobs that write a game up. Each gives JSON."""

from typing import NamedTuple

from pydantic_core import to_json

from gettysburg.application.payloads.coach.reports import ExportedReport
from gettysburg.coach.postgame.reviewing import Review
from gettysburg.coach.reports import animation as animating
from gettysburg.coach.reports.composing import Commentary, compose
from gettysburg.coach.reports.formats import SUFFIXES, Format, write
from gettysburg.game import Game
from gettysburg.scenario.sides import Side


class ReportOrder(NamedTuple):
    format: Format
    stem: str
    players: dict[Side, str]
    commentaries: list[Commentary]
    review: Review | None


def report(game: Game, viewer: str, lang: str, order: ReportOrder) -> bytes:
    composed = compose(game, viewer, lang, players=order.players, commentaries=order.commentaries, review=order.review)
    text, pictures = write(composed, order.format, "map")
    return to_json(ExportedReport(name=order.stem + SUFFIXES[order.format], text=text, pictures=pictures))


def animation(game: Game, viewer: str, lang: str) -> bytes:
    return to_json(animating.animation(game, viewer, lang))
