"""Forecasts, hints and threats during a game, and its review afterwards."""

from contextlib import suppress

from gettysburg.application.app import Application
from gettysburg.application.caller import Caller, identify
from gettysburg.application.payloads.coach.coaching import AttackForecast, Threats, ToldReview
from gettysburg.application.payloads.playing import CoachingTool, Hint
from gettysburg.application.refusals import Refusal
from gettysburg.application.requests import Request, Router
from gettysburg.application.storage import reviews
from gettysburg.application.work import coaching
from gettysburg.bots.advice import forecasting
from gettysburg.coach.postgame.reviewing import Draft, Review
from gettysburg.scenario.model import Scenario
from gettysburg.views.schema import View

router = Router("/api/games/{game}")


@router.route("POST", "/hint")
async def hint(app: Application, request: Request) -> Hint:
    caller = identify(app, request)
    view, hosted = view_for(caller, "hints"), caller.hosted
    return await hint_on(app, request, view, hosted.game.scenario, hosted.metadata.sequence(caller.role))


@router.route("POST", "/threats")
async def threats(app: Application, request: Request) -> Threats:
    caller = identify(app, request)
    return await threats_on(app, request, view_for(caller, "hints"), caller.hosted.game.scenario)


@router.route("POST", "/forecast")
async def forecast(app: Application, request: Request) -> AttackForecast | None:
    """The page asks unbidden, so it is no fault if the attack has gone on meanwhile, or if the workers are busy."""
    caller = identify(app, request)
    with suppress(Refusal):
        return await forecast_on(app, request, view_for(caller), caller.hosted.game.scenario)
    return None


@router.route("GET", "/review")
async def review(app: Application, request: Request) -> ToldReview:
    """As far as it has got. It starts no work."""
    caller = identify(app, request)
    return await _told(app, request, caller, _kept(app, caller))


@router.route("POST", "/review")
async def advance_review(app: Application, request: Request) -> ToldReview:
    """Takes it a slice further. The page asks until it is whole, so the work stops when no one is waiting."""
    caller = identify(app, request)
    if not (kept := _kept(app, caller)):
        app.jobs.check_room(request.client)
        draft, game = caller.hosted.draft, caller.hosted.game
        if draft:
            draft = await app.jobs.run(request.client, coaching.advance, draft, game)
        else:
            draft = await app.jobs.run(request.client, Draft.of, game)
        hosted = caller.hosted
        # Another reader may have taken it further meanwhile.
        hosted.draft = max(draft, hosted.draft or draft, key=lambda each: each.progress)
        if draft.progress == 1:
            kept, hosted.draft = draft.so_far(), None
            reviews.write(app.store, caller.id, kept)
    return await _told(app, request, caller, kept)


def view_for(caller: Caller, tool: CoachingTool | None = None) -> View:
    """The caller's own, if his game allows this tool."""
    side, hosted = caller.side, caller.hosted
    if tool and tool not in hosted.metadata.coaching_tools:
        raise Refusal(403, "not-agreed")
    if hosted.game.outcome:
        raise Refusal(409, "game-over")
    if caller.viewer != side:
        raise Refusal(409, "not-your-turn")
    return hosted.game.view(side)


async def hint_on(app: Application, request: Request, view: View, scenario: Scenario, sequence: int) -> Hint:
    _check_turn(app, request, view)
    counsel = await app.jobs.run(request.client, coaching.hint, view, scenario.data, request.lang)
    return {**counsel, "sequence": sequence}


async def threats_on(app: Application, request: Request, view: View, scenario: Scenario) -> Threats:
    _check_turn(app, request, view)
    return await app.jobs.run(request.client, coaching.threats, view, scenario.data, request.lang)


async def forecast_on(app: Application, request: Request, view: View, scenario: Scenario) -> AttackForecast | None:
    _check_turn(app, request, view)
    if view["step"] not in forecasting.STEPS:
        return None
    return await app.jobs.run(request.client, coaching.forecast, view, scenario.data)


def _check_turn(app: Application, request: Request, view: View) -> None:
    if view["to_act"] != view["viewer"]:
        raise Refusal(409, "game-over" if view["outcome"] else "not-your-turn")
    app.jobs.check_room(request.client)


def _kept(app: Application, caller: Caller) -> Review | None:
    if not caller.hosted.game.outcome:
        raise Refusal(409, "not-over")
    return reviews.read(app.store, caller.id)


async def _told(app: Application, request: Request, caller: Caller, kept: Review | None) -> ToldReview:
    game, draft = caller.hosted.game, caller.hosted.draft
    if kept:
        return await app.jobs.in_thread(request.client, coaching.tell, game.copy(), kept, 1, caller.lang)
    if draft:
        told = draft.so_far(), draft.progress
        return await app.jobs.in_thread(request.client, coaching.tell, game.copy(), *told, caller.lang)
    return {"progress": 0, "chances": [], "points": []}
