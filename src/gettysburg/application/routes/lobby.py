"""Starting, listing and deleting games."""

from gettysburg import bots
from gettysburg.application import seating
from gettysburg.application.app import Application
from gettysburg.application.caller import identify
from gettysburg.application.games import clocks
from gettysburg.application.games.offering import scenario_info
from gettysburg.application.payloads.lobby import Listing, ListRequest, NewGame, Offer, ScenarioInfo, Seat
from gettysburg.application.refusals import Refusal
from gettysburg.application.requests import Index, Request, Router
from gettysburg.application.storage.listing import listing
from gettysburg.application.storage.store import digest_of
from gettysburg.coach.puzzles.collection import puzzles
from gettysburg.game import Game
from gettysburg.scenario import limits, loading
from gettysburg.scenario.handicaps import handicapped
from gettysburg.scenario.model import Scenario
from gettysburg.scenario.ruleset import OPTIONS
from gettysburg.text.rulebook import READINGS

router = Router("/api")


@router.route("GET", "/offer")
def offer(app: Application, request: Request) -> Offer:
    lang = request.lang
    return {
        "mode": app.settings.mode,
        "kinds": seating.KINDS[app.settings.mode],
        "scenarios": [scenario_info(name, scenario, lang) for name, scenario in _offered(app).items()],
        "options": list(OPTIONS),
        "readings": READINGS,
        "bots": list(bots.NAMES),
        "puzzles": len(puzzles()),
        "name_length": app.limits.name_length,
        "chat_length": app.limits.chat_length,
        "scenario_bytes": limits.FILE_BYTES,
        "save_bytes": app.settings.save_bytes,
        "clock_limits": clocks.LIMITS,
    }


@router.route("POST", "/scenarios")
async def upload_scenario(app: Application, request: Request) -> ScenarioInfo:
    lang = request.lang
    app.new_games.spend(request.client)
    try:
        scenario = await app.jobs.in_thread(request.client, loading.parse, request.body)
    except loading.ScenarioError as error:
        raise Refusal(422, "bad-scenario", details=str(error).splitlines()) from None
    with app.store.transaction():
        app.store.add_scenario(scenario)
    return scenario_info(digest_of(scenario), scenario, lang)


@router.route("GET", "/scenarios/{name}")
async def describe_scenario(app: Application, request: Request) -> ScenarioInfo:
    """Also one that the offer does not list."""
    name = request.params["name"]
    return scenario_info(name, await _scenario(app, request, name), request.lang)


@router.route("POST", "/games")
async def new_game(app: Application, request: Request) -> Seat:
    asked = request.body_as(NewGame)
    scenario = await _scenario(app, request, asked["scenario"])
    if handicap := asked.get("handicap"):
        try:
            scenario = await app.jobs.in_thread(request.client, handicapped, scenario, handicap)
        except ValueError as error:
            raise Refusal(422, "cannot-start", details=[str(error)]) from None
    if seat := seating.made_already(app, request):
        return seat
    players = seating.players_for(app, request, asked)
    options = asked.get("options", scenario.ruleset.options)
    for option in options:
        if option not in OPTIONS:
            raise Refusal(422, "unknown-option", name=option, known=", ".join(OPTIONS))
    try:
        game = Game.new(
            scenario=scenario, options={id: id in options for id in OPTIONS}, readings=asked.get("readings")
        )
    except ValueError as error:
        raise Refusal(422, "cannot-start", details=[str(error)]) from None
    app.new_games.spend(request.client)
    return seating.seat(app, request, game, asked, players)


@router.route("POST", "/games/list")
async def list_games(app: Application, request: Request) -> Listing:
    lang = request.lang
    asked, offset = request.body_as(ListRequest), request.argument("offset", Index, 0)
    return await app.jobs.in_thread(request.client, listing(app.games, asked, request.query.get("game"), offset, lang))


@router.route("DELETE", "/games/{game}")
def delete_game(app: Application, request: Request) -> None:
    caller = identify(app, request)
    if app.store.kind(caller.id) == "online":
        raise Refusal(409, "not-yours-alone")
    if not app.games.holds_key(caller.id, request.secret):
        raise Refusal(403, "only-watching")
    app.games.delete(caller.id)


def _offered(app: Application) -> dict[str, Scenario]:
    own = {digest_of(scenario): scenario for scenario in app.settings.scenarios}
    return own | {name: loading.load(name) for name in loading.shipped()}


async def _scenario(app: Application, request: Request, name: str) -> Scenario:
    """An offered or uploaded one. A request's word never reaches the loader, which would take it for a path."""
    if name in loading.shipped():
        return loading.load(name)
    if scenario := _offered(app).get(name):
        return scenario
    if app.store.has_scenario(name):
        return await app.jobs.in_thread(request.client, app.store.scenario_reader(name))
    raise Refusal(422, "unknown-scenario", name=name)
