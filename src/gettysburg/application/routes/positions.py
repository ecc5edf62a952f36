"""Games that start from another game's position: a phase of a replay, a watched game as it stands, or a save."""

from dataclasses import replace
from typing import Literal

from pydantic import Json

from gettysburg import saves
from gettysburg.application import seating
from gettysburg.application.app import Application
from gettysburg.application.caller import game_to_take_away, identify
from gettysburg.application.games.keys import Role
from gettysburg.application.games.save_extras import own_orders
from gettysburg.application.payloads.clocks import TimeControl
from gettysburg.application.payloads.editor import ScenarioDraft
from gettysburg.application.payloads.lobby import Branch, PositionSeating, Seat
from gettysburg.application.refusals import Refusal
from gettysburg.application.requests import Index, Request, Router
from gettysburg.application.shortcuts.runner import ShortcutRunner
from gettysburg.application.storage import notes
from gettysburg.application.work import drafts, transfers
from gettysburg.coach.postgame.branching import dealt_afresh, play_from, with_new_draws
from gettysburg.game import Game
from gettysburg.saves.writing import adapter
from gettysburg.scenario.sides import Side

router = Router("/api")

ClockInQuery = Json[TimeControl | None]


@router.route("POST", "/games/{game}/branch")
async def branch(app: Application, request: Request) -> Seat:
    """The old game stays as it is."""
    caller = identify(app, request)
    asked = request.body_as(Branch)
    phase = asked.get("phase")
    old = (await game_to_take_away(app, request, caller, caller.watched if phase is None else caller.finished)).copy()
    if phase is None and old.outcome:
        raise Refusal(409, "game-over")
    # The request's own secret opens the old game.
    request = replace(request, secret=asked.get("secret", ""))
    players = seating.players_for(app, request, asked)
    try:
        game = old if phase is None else await app.jobs.in_thread(request.client, play_from, old, phase)
    except ValueError:
        raise Refusal(422, "no-such-phase") from None
    game = await app.jobs.in_thread(request.client, _as_asked, game, asked)
    if seat := seating.made_already(app, request):
        return seat
    app.new_games.spend(request.client)
    return seating.seat(app, request, game, asked, players, origin="branch", dealt_afresh=_deals_afresh(asked))


@router.route("GET", "/games/{game}/position")
async def position(app: Application, request: Request) -> ScenarioDraft:
    """The start of a phase, for the editor. It holds both sides' secrets, as the finished game's replay does."""
    caller, phase = identify(app, request), request.argument("phase", Index, 0)
    game = (await game_to_take_away(app, request, caller, caller.finished)).copy()
    try:
        return await app.jobs.in_thread(request.client, lambda: drafts.draft_of(game.position(phase)))
    except ValueError:
        raise Refusal(422, "no-such-phase") from None


@router.route("POST", "/saves")
async def upload_save(app: Application, request: Request) -> Seat:
    """The body is the save, so the query says who plays."""
    if seat := seating.made_already(app, request):
        return seat
    query = {"kind": "screen", **request.query, "clock": request.argument("clock", ClockInQuery, None)}
    asked: PositionSeating = adapter(PositionSeating).validate_python(query)
    players = seating.players_for(app, request, asked)
    app.new_games.spend(request.client)
    save, bounds = request.body, app.limits if app.settings.mode == "serve" else None
    try:
        upload = await app.jobs.run_by_size(request.client, len(save), transfers.read_upload, save, bounds)
        game = await app.jobs.in_thread(request.client, upload.game)
    except saves.SaveError as error:
        raise Refusal(422, "bad-save", details=[str(error)]) from None
    afresh = _deals_afresh(asked)
    if game.outcome and (afresh or asked["kind"] == "online"):
        raise Refusal(409, "game-over")
    game = await app.jobs.in_thread(request.client, _as_asked, game, asked)
    if seat := seating.made_already(app, request):
        return seat
    shortcuts = ShortcutRunner(own_orders(game, upload.extras.orders, _orders_kept(asked)))
    seat = seating.seat(
        app, request, game, asked, players, upload.original, origin="save", dealt_afresh=afresh, shortcuts=shortcuts
    )
    author: Role = seating.maker_of(asked) if asked["kind"] == "computer" else "both"
    with app.store.transaction():
        notes.write(app.store, seat["id"], author, upload.extras.notes)
    return seat


def _deals_afresh(asked: PositionSeating) -> bool:
    return asked.get("afresh", asked["kind"] == "online")


def _secrets_kept(asked: PositionSeating) -> Side | Literal["spectator"]:
    """Whose a fresh deal leaves alone. The computer remembers nothing, but a person may have seen them."""
    return seating.maker_of(asked) if asked["kind"] == "computer" else "spectator"


def _orders_kept(asked: PositionSeating) -> Role:
    """A lasting order names its block, which a fresh deal may put elsewhere."""
    if _deals_afresh(asked) or asked["kind"] == "watch":
        return _secrets_kept(asked)
    return "both" if asked["kind"] == "screen" else seating.maker_of(asked)


def _as_asked(game: Game, asked: PositionSeating) -> Game:
    if _deals_afresh(asked):
        return dealt_afresh(game, _secrets_kept(asked))
    # Whoever holds the save could otherwise play it on by himself, and learn every draw to come.
    return with_new_draws(game) if asked["kind"] == "online" else game
