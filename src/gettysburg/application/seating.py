"""Giving a new game its players and its keys, whatever it is made from."""

from typing import Any

from gettysburg import bots
from gettysburg.application.app import Application
from gettysburg.application.games import keys
from gettysburg.application.games.clocks import Clocks
from gettysburg.application.games.keys import Role
from gettysburg.application.games.metadata import CoachingTerms
from gettysburg.application.payloads.lobby import Kind, Mode, Player, Seat, Seating
from gettysburg.application.refusals import Refusal
from gettysburg.application.requests import Request, plain_text
from gettysburg.game import Game
from gettysburg.scenario.sides import Side

KINDS: dict[Mode, list[Kind]] = {
    "play": ["screen", "computer", "watch"],
    "serve": ["online", "screen", "computer", "watch"],
}


def made_already(app: Application, request: Request) -> Seat | None:
    """The seat that this very request took, if it is a repeat. Ask again after each await."""
    secret = _chosen_secret(request)
    for game, role in app.store.opened_by(keys.hashed(secret)).items() if secret else ():
        if role in ("spectator", "invited") and app.store.kind(game) != "watch":
            raise Refusal(422, "weak-secret")
        return {"id": game, "secret": secret if app.settings.mode == "serve" else None}
    return None


def maker_of(asked: Seating) -> Side:
    return Side(asked.get("side", Side.UNION))


def players_for(app: Application, request: Request, asked: Seating) -> dict[Side, Player]:
    """It refuses what cannot be seated, so call it before any slow work."""
    kind, maker = asked["kind"], maker_of(asked)
    if kind not in KINDS[app.settings.mode]:
        raise Refusal(422, "needs-serve")
    if asked.get("clock") and kind != "online":
        raise Refusal(409, "not-online")
    if kind == "watch":
        levels = {Side.UNION: asked.get("union_bot", ""), Side.CONFEDERATE: asked.get("confederate_bot", "")}
        return {side: _computer(app, request, level) for side, level in levels.items()}
    other: Player = {"name": "", "bot": None, "seated": kind != "online"}
    return {
        maker: {"name": plain_text(asked.get("name", ""), app.limits.name_length), "bot": None, "seated": True},
        maker.enemy: _computer(app, request, asked.get("bot", "")) if kind == "computer" else other,
    }


def seat(
    app: Application,
    request: Request,
    game: Game,
    asked: Seating,
    players: dict[Side, Player],
    original: bytes | None = None,
    **more: Any,
) -> Seat:
    """`more` are fields of the game's `Metadata`."""
    kind, maker, chosen = asked["kind"], maker_of(asked), _chosen_secret(request)
    secret = keys.NO_SECRET if app.settings.mode == "play" else chosen or keys.new_secret()
    if kind == "online":
        roles = keys.maker_keys(secret, maker)
    else:
        role: Role = "both" if kind == "screen" else "spectator" if kind == "watch" else maker
        roles = {keys.hashed(each): role for each in (secret, chosen or secret)}
    if control := asked.get("clock"):
        more["clocks"] = Clocks.new(control, game)
    more["coaching"] = CoachingTerms(proposed=asked.get("coaching", False))
    hosted = app.games.open(game, kind, maker, players, roles, original, request.client, **more)
    return {"id": hosted.metadata.id, "secret": secret or None}


def _computer(app: Application, request: Request, level: str) -> Player:
    if level not in bots.NAMES:
        raise Refusal(422, "unknown-bot", name=level, known=", ".join(bots.NAMES))
    app.jobs.check_room(request.client)
    return {"name": "", "bot": level, "seated": True}


def _chosen_secret(request: Request) -> str | None:
    """With `once`, the request's own secret becomes the new seat's. That makes the request safe to repeat."""
    if not request.argument("once", bool, False):
        return None
    if not keys.WELL_FORMED.fullmatch(request.secret):
        raise Refusal(422, "weak-secret")
    return request.secret
