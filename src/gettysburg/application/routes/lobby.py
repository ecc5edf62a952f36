"""Starting, listing and deleting games."""

from gettysburg import bots
from gettysburg.application import seating
from gettysburg.application.app import Application
from gettysburg.application.caller import identify
from gettysburg.application.games import clocks
from gettysburg.application.games.offering import scenario_info
from gettysburg.application.new_games import game_on, named_scenario, offered_scenarios
from gettysburg.application.payloads.lobby import Listing, ListRequest, NewGame, Offer, ScenarioInfo, Seat
from gettysburg.application.refusals import Refusal
from gettysburg.application.requests import Index, Request, Router
from gettysburg.application.storage.listing import listing
from gettysburg.application.storage.store import digest_of
from gettysburg.coach.puzzles.collection import puzzles
from gettysburg.scenario import limits, loading
from gettysburg.scenario.ruleset import OPTIONS
from gettysburg.text.rulebook import READINGS

router = Router("/api")


@router.route("GET", "/offer")
def offer(app: Application, request: Request) -> Offer:
    lang = request.lang
    return {
        "mode": app.settings.mode,
        "kinds": seating.KINDS[app.settings.mode],
        "scenarios": [scenario_info(name, scenario, lang) for name, scenario in offered_scenarios(app).items()],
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
    return scenario_info(name, await named_scenario(app, request.client, name), request.lang)


@router.route("POST", "/games")
async def new_game(app: Application, request: Request) -> Seat:
    asked = request.body_as(NewGame)
    game = await game_on(app, request.client, asked)
    if seat := seating.made_already(app, request):
        return seat
    players = seating.players_for(app, request, asked)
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
