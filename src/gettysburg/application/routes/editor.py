"""The editor's routes. They store nothing: a draft is kept by the browser."""

from collections.abc import Callable
from typing import Any, TypeVar

from gettysburg.application.app import Application
from gettysburg.application.payloads.editor import DraftCheck, ScenarioDraft
from gettysburg.application.refusals import Refusal
from gettysburg.application.requests import Request, Router
from gettysburg.application.work import drafts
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


async def _read(app: Application, request: Request, reader: Callable[..., Result], *more: Any) -> Result:
    try:
        return await app.jobs.in_thread(request.client, reader, request.body, *more)
    except loading.ScenarioError as error:
        raise Refusal(422, "bad-scenario", details=str(error).splitlines()) from None
