"""Starting, listing and deleting games."""

from dataclasses import replace
from typing import Any, Literal

from gettysburg import bots, saves
from gettysburg.application.app import Application
from gettysburg.application.caller import identify
from gettysburg.application.games import clocks, keys
from gettysburg.application.games.keys import Role
from gettysburg.application.games.metadata import CoachingTerms
from gettysburg.application.games.offering import scenario_info
from gettysburg.application.games.save_extras import own_orders
from gettysburg.application.payloads.coaching import Branch
from gettysburg.application.payloads.lobby import (
    Kind,
    Listing,
    ListRequest,
    Mode,
    NewGame,
    Offer,
    Player,
    ScenarioInfo,
    Seat,
)
from gettysburg.application.refusals import Refusal
from gettysburg.application.requests import Index, Request, Router, plain_text
from gettysburg.application.shortcuts.runner import ShortcutRunner
from gettysburg.application.storage.listing import listing
from gettysburg.application.storage.store import digest_of
from gettysburg.application.work import transfers
from gettysburg.coach import play_from
from gettysburg.coach.puzzles.collection import puzzles
from gettysburg.game import Game
from gettysburg.scenario import limits, loading
from gettysburg.scenario.handicaps import handicapped
from gettysburg.scenario.model import Scenario
from gettysburg.scenario.ruleset import OPTIONS
from gettysburg.scenario.sides import Side
from gettysburg.text.rulebook import READINGS

router = Router("/api")

KINDS: dict[Mode, list[Kind]] = {"play": ["screen", "computer"], "serve": ["online", "screen", "computer"]}


@router.route("GET", "/offer")
def offer(app: Application, request: Request) -> Offer:
    lang = request.lang
    return {
        "mode": app.settings.mode,
        "kinds": KINDS[app.settings.mode],
        "scenarios": [scenario_info(name, scenario, lang) for name, scenario in _offered(app).items()],
        "options": list(OPTIONS),
        "readings": READINGS,
        "bots": list(bots.NAMES),
        "puzzles": len(puzzles()),
        "name_length": app.limits.name_length,
        "chat_length": app.limits.chat_length,
        "scenario_bytes": limits.BYTES,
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


@router.route("POST", "/games")
async def new_game(app: Application, request: Request) -> Seat:
    asked = request.body_as(NewGame)
    scenario = await _scenario(app, request, asked["scenario"])
    if handicap := asked.get("handicap"):
        try:
            scenario = await app.jobs.in_thread(request.client, handicapped, scenario, handicap)
        except ValueError as error:
            raise Refusal(422, "cannot-start", details=[str(error)]) from None
    if seat := _made_already(app, request):
        return seat
    if asked["kind"] not in KINDS[app.settings.mode]:
        raise Refusal(422, "needs-serve")
    side = Side(asked.get("side", Side.UNION))
    players = _players(app, request, asked["kind"], side, asked.get("name", ""), asked.get("bot", ""))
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
    control = asked.get("clock")
    if control and asked["kind"] != "online":
        raise Refusal(409, "not-online")
    timed = clocks.Clocks.new(control, game) if control else None
    app.new_games.spend(request.client)
    coaching = CoachingTerms(proposed=asked.get("coaching", False))
    return _seat(app, request, game, asked["kind"], side, players, clocks=timed, coaching=coaching)


@router.route("POST", "/games/{game}/branch")
async def play_from_here(app: Application, request: Request) -> Seat:
    caller = identify(app, request)
    asked, finished = request.body_as(Branch), caller.finished.game
    # The request's own secret opens the old game.
    request = replace(request, secret=asked.get("secret", ""))
    side = Side(asked.get("side", Side.UNION))
    players = _players(app, request, asked["kind"], side, "", asked.get("bot", ""))
    try:
        game = await app.jobs.in_thread(request.client, play_from, finished.copy(), asked["phase"])
    except ValueError:
        raise Refusal(422, "no-such-phase") from None
    if seat := _made_already(app, request):
        return seat
    app.new_games.spend(request.client)
    return _seat(app, request, game, asked["kind"], side, players, origin="branch")


@router.route("POST", "/saves")
async def upload_save(app: Application, request: Request) -> Seat:
    if seat := _made_already(app, request):
        return seat
    kind: Kind = request.argument("kind", Literal["screen", "computer"], "screen")
    side = request.argument("side", Side, Side.UNION)
    players = _players(app, request, kind, side, "", request.query.get("bot", ""))
    app.new_games.spend(request.client)
    save, bounds = request.body, app.limits if app.settings.mode == "serve" else None
    try:
        upload = await app.jobs.run_by_size(request.client, len(save), transfers.read_upload, save, bounds)
        game = await app.jobs.in_thread(request.client, upload.game)
    except saves.SaveError as error:
        raise Refusal(422, "bad-save", details=[str(error)]) from None
    if seat := _made_already(app, request):
        return seat
    shortcuts = ShortcutRunner(own_orders(game, upload.extras.orders, "both" if kind == "screen" else side))
    return _seat(app, request, game, kind, side, players, upload.original, origin="save", shortcuts=shortcuts)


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


def _players(app: Application, request: Request, kind: Kind, maker: Side, name: str, bot: str) -> dict[Side, Player]:
    if kind == "computer":
        if bot not in bots.NAMES:
            raise Refusal(422, "unknown-bot", name=bot, known=", ".join(bots.NAMES))
        app.jobs.check_room(request.client)
    return {
        maker: {"name": plain_text(name, app.limits.name_length), "bot": None, "seated": True},
        maker.enemy: {"name": "", "bot": bot if kind == "computer" else None, "seated": kind != "online"},
    }


def _chosen_secret(request: Request) -> str | None:
    """With `once`, the request's own secret becomes the new seat's. That makes the request safe to repeat."""
    if not request.argument("once", bool, False):
        return None
    if not keys.WELL_FORMED.fullmatch(request.secret):
        raise Refusal(422, "weak-secret")
    return request.secret


def _made_already(app: Application, request: Request) -> Seat | None:
    secret = _chosen_secret(request)
    for game, role in app.store.opened_by(keys.hashed(secret)).items() if secret else ():
        if role in ("spectator", "invited"):
            raise Refusal(422, "weak-secret")
        return {"id": game, "secret": secret if app.settings.mode == "serve" else None}
    return None


def _seat(
    app: Application,
    request: Request,
    game: Game,
    kind: Kind,
    maker: Side,
    players: dict[Side, Player],
    original: bytes | None = None,
    **more: Any,
) -> Seat:
    """`more` are fields of the game's `Metadata`."""
    chosen = _chosen_secret(request)
    secret = keys.NO_SECRET if app.settings.mode == "play" else chosen or keys.new_secret()
    roles: dict[bytes, Role]
    if kind == "online":
        roles = keys.maker_keys(secret, maker)
    else:
        roles = {keys.hashed(each): "both" if kind == "screen" else maker for each in (secret, chosen or secret)}
    hosted = app.games.open(game, kind, maker, players, roles, original, request.client, **more)
    return {"id": hosted.metadata.id, "secret": secret or None}
