"""The analysis board. It reads the caller's view and changes nothing, so no one else can tell that it is used."""

from collections.abc import Iterator, Sized
from contextlib import contextmanager

from gettysburg.application.app import Application
from gettysburg.application.caller import identify
from gettysburg.application.games import presenting
from gettysburg.application.payloads.coach.coaching import (
    Analysed,
    AttackForecast,
    Threats,
    Variation,
    VariationQuestion,
    VariationStep,
    VariationWish,
)
from gettysburg.application.payloads.playing import Hint, WhyNot
from gettysburg.application.refusals import Refusal
from gettysburg.application.requests import Request, Router
from gettysburg.application.routes.coach.coaching import forecast_on, hint_on, threats_on, view_for
from gettysburg.application.shortcuts.runner import ShortcutRunner
from gettysburg.application.shortcuts.schema import MarchPlan
from gettysburg.coach.analysis_board import AnalysisGame
from gettysburg.game import IllegalAction
from gettysburg.scenario.model import Scenario
from gettysburg.text.refusals import refusal
from gettysburg.views.schema import View

router = Router("/api/games/{game}/analysis")

MOST_ACTIONS = 2_000


@router.route("POST", "")
async def step(app: Application, request: Request) -> Analysed:
    game, asked = await _imagined(app, request), request.body_as(VariationStep)
    with _explaining(game.scenario, request.lang):
        return await app.jobs.in_thread(request.client, _stepped, game, asked, request.lang)


@router.route("POST", "/why-not")
async def why_not(app: Application, request: Request) -> WhyNot:
    return presenting.why_not(await _imagined(app, request), request.body_as(VariationQuestion)["action"], request.lang)


@router.route("POST", "/plan")
async def plan(app: Application, request: Request) -> MarchPlan:
    game = await _imagined(app, request)
    with _explaining(game.scenario, request.lang):
        return await app.jobs.in_thread(
            request.client, ShortcutRunner().plan, game, request.body_as(VariationWish)["wish"]
        )


@router.route("POST", "/hint")
async def hint(app: Application, request: Request) -> Hint:
    game = await _imagined(app, request)
    return await hint_on(app, request, _view(game), game.scenario, request.body_as(Variation)["sequence"])


@router.route("POST", "/threats")
async def threats(app: Application, request: Request) -> Threats:
    game = await _imagined(app, request)
    return await threats_on(app, request, _view(game), game.scenario)


@router.route("POST", "/forecast")
async def forecast(app: Application, request: Request) -> AttackForecast | None:
    game = await _imagined(app, request)
    return await forecast_on(app, request, _view(game), game.scenario)


async def _imagined(app: Application, request: Request) -> AnalysisGame:
    caller = identify(app, request)
    view, asked, hosted = view_for(caller, "analysis"), request.body_as(Variation), caller.hosted
    if asked["sequence"] != hosted.metadata.sequence(caller.role):
        raise Refusal(409, "stale")
    scenario, actions = hosted.game.scenario, asked["actions"]
    _check_length(actions)
    with _explaining(scenario, caller.lang):
        return await app.jobs.in_thread(request.client, AnalysisGame.of, view, scenario, asked["guess"], actions)


def _stepped(game: AnalysisGame, asked: VariationStep, lang: str) -> Analysed:
    """Each step has a runner of its own, so no order lasts beyond it."""
    if "action" in asked:
        game.apply(asked["action"])
    if "shortcut" in asked:
        ShortcutRunner().carry_out(game, asked["shortcut"])
    _check_length(game.played)
    return {
        **presenting.presentation(game, game.to_act or "spectator", lang),
        "can_undo": bool(game.played),
        "shortcuts": ShortcutRunner().offer(game) if game.to_act else None,
        "actions": list(game.played),
        "chance": game.union_chance,
    }


def _check_length(actions: Sized) -> None:
    """The step that would pass the limit is refused, so the board that the page holds can always be asked about."""
    if len(actions) > MOST_ACTIONS:
        raise Refusal(422, "analysis-full", limit=MOST_ACTIONS)


def _view(game: AnalysisGame) -> View:
    return game.view(game.to_act or "spectator")


@contextmanager
def _explaining(scenario: Scenario, lang: str) -> Iterator[None]:
    try:
        yield
    except IllegalAction as error:
        raise Refusal(422, "illegal", rule=error.why.rule, reason=refusal(error, scenario, lang)) from None
