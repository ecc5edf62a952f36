"""A game's exports. Those of a game that goes on are made from the caller's own view and log."""

from collections.abc import Callable
from typing import Literal

from gettysburg import saves
from gettysburg.application.app import Application
from gettysburg.application.caller import Caller, author_of, identify
from gettysburg.application.games import presenting
from gettysburg.application.requests import Encoded, Request, Router
from gettysburg.application.routes.coach.notes import notes_by
from gettysburg.application.storage import notes, reviews
from gettysburg.application.work import exports
from gettysburg.coach.reports.composing import Commentary
from gettysburg.coach.reports.formats import Format

router = Router("/api/games/{game}")


@router.route("GET", "/report")
async def report(app: Application, request: Request) -> Encoded:
    """With the review, if the game's is whole. A player's has his own notes, and a spectator's the shared ones."""
    caller = identify(app, request)
    format: Format = request.argument("format", Format, "html")
    hosted = caller.hosted
    review = reviews.read(app.store, caller.id) if request.argument("review", bool, True) else None
    authors = [own] if (own := author_of(caller, request)) else notes.sharers(app.store, caller.id)
    order = exports.ReportOrder(
        format,
        presenting.file_stem(hosted.metadata.published, hosted.game.scenario, caller.lang),
        presenting.player_names(hosted.metadata.seats.players, caller.lang),
        [Commentary(**notes_by(app, caller, author)) for author in authors],
        review,
    )
    return await _export(app, request, caller, exports.report, order)


@router.route("GET", "/animation")
async def animation(app: Application, request: Request) -> Encoded:
    return await _export(app, request, identify(app, request), exports.animation)


async def _export(
    app: Application, request: Request, caller: Caller, job: Callable[..., bytes], *arguments: object
) -> Encoded:
    """Only once the game is over may the request choose its viewer."""
    game, wanted = caller.hosted.game, request.argument("viewer", Literal["union", "confederate", "all"], "all")
    size, viewer = saves.pack_the_past(game.history).bytes_since(0), wanted if game.outcome else caller.viewer
    return Encoded(await app.jobs.run_by_size(request.client, size, job, game.copy(), viewer, caller.lang, *arguments))
