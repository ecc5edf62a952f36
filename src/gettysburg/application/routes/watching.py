"""A game between two of the computer's levels. It moves only when its watcher asks, and so stops when he leaves."""

from gettysburg.application.app import Application
from gettysburg.application.caller import identify
from gettysburg.application.payloads.playing import ClientState, Sequenced
from gettysburg.application.refusals import Refusal
from gettysburg.application.requests import Request, Router

router = Router("/api/games/{game}")


@router.route("POST", "/step")
async def step(app: Application, request: Request) -> ClientState:
    caller = identify(app, request)
    asked, hosted = request.body_as(Sequenced), caller.watched
    if asked["sequence"] != hosted.metadata.sequence(caller.role):
        raise Refusal(409, "stale")
    if hosted.game.outcome:
        raise Refusal(409, "game-over")
    app.jobs.check_room(request.client)
    await app.computer.step(caller.id, request.client)
    return caller.state()
