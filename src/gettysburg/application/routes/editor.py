"""The editor's routes. They store nothing: a draft is kept by the browser."""

from collections.abc import Callable
from typing import Any, TypeVar

from gettysburg import bots
from gettysburg.application.app import Application
from gettysburg.application.payloads.editor import DraftCheck, ScenarioDraft
from gettysburg.application.payloads.trials import TrialGame, TrialProgress
from gettysburg.application.refusals import Refusal
from gettysburg.application.requests import Request, Router
from gettysburg.application.work import drafts, trials
from gettysburg.scenario import loading

Result = TypeVar("Result")

router = Router("/api/editor")


@router.route("GET", "/shipped/{name}")
async def shipped(app: Application, request: Request) -> ScenarioDraft:
    name = request.params["name"]
    if name not in loading.shipped():
        raise Refusal(422, "unknown-scenario", name=name)
    return await app.jobs.in_thread(request.client, drafts.draft_of, loading.load(name))


@router.route("POST", "/open")
async def open_file(app: Application, request: Request) -> ScenarioDraft:
    return await _read(app, request, drafts.open_file)


@router.route("POST", "/check")
async def check(app: Application, request: Request) -> DraftCheck:
    return await _read(app, request, drafts.check, request.lang)


@router.route("POST", "/trial")
async def trial(app: Application, request: Request) -> TrialProgress:
    """A trial goes on only as long as the page asks for more of it."""
    game, lang = request.body_as(TrialGame), request.lang
    if game["bot"] not in bots.NAMES:
        raise Refusal(422, "unknown-bot", name=game["bot"], known=", ".join(bots.NAMES))
    app.jobs.check_room(request.client)
    if app.settings.mode == "serve":
        app.trial_slices.spend(request.client)
    progress = await app.jobs.run(request.client, trials.advance, game, lang)
    if isinstance(progress, str):
        raise Refusal(422, "cannot-start", details=progress.splitlines())
    return progress


async def _read(app: Application, request: Request, reader: Callable[..., Result], *more: Any) -> Result:
    try:
        return await app.jobs.in_thread(request.client, reader, request.body, *more)
    except loading.ScenarioError as error:
        raise Refusal(422, "bad-scenario", details=str(error).splitlines()) from None
