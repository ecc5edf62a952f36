"""Playing again, with the sides changed. The same secrets open the new game."""

from dataclasses import replace
from typing import Any

from gettysburg.application.app import Application
from gettysburg.application.caller import Caller, identify
from gettysburg.application.games.clocks import Clocks
from gettysburg.application.games.hosted import HostedGame
from gettysburg.application.games.metadata import ChatCounts, Metadata, Rematches
from gettysburg.application.payloads.lobby import Seat
from gettysburg.application.refusals import Refusal
from gettysburg.application.requests import Request, Router
from gettysburg.application.storage import club_games
from gettysburg.game import Game
from gettysburg.scenario.sides import Side

router = Router("/api/games/{game}")


@router.route("POST", "/rematch")
def rematch(app: Application, request: Request) -> Seat | None:
    """By link, the first player to ask only makes an offer, and the other's asking accepts it."""
    caller = identify(app, request)
    if caller.role == "spectator":
        raise Refusal(403, "only-watching")
    hosted = caller.finished
    metadata, rematches = hosted.metadata, hosted.metadata.rematches
    if not (rematches.following and app.store.kind(rematches.following)):
        if metadata.kind == "online" and metadata.seats.are_taken and rematches.offered_by is not caller.side.enemy:
            _set_offer(caller, offered=True)
            return None
        following = _open(app, hosted, request.client)
        with app.games.changing(hosted):
            rematches.following, rematches.offered_by = following, None
    return {"id": rematches.following, "secret": request.secret or None}


@router.route("DELETE", "/rematch")
def drop_offer(app: Application, request: Request) -> None:
    """Withdraws the player's own offer, or declines his opponent's."""
    _set_offer(identify(app, request), offered=False)


def _set_offer(caller: Caller, *, offered: bool) -> None:
    side, hosted = caller.online_side, caller.finished
    offer = side if offered else None
    if hosted.metadata.rematches.offered_by is not offer:
        with caller.games.changing(hosted):
            hosted.set_rematch_offer(offer)


def _open(app: Application, earlier: HostedGame, client: str) -> str:
    """It keeps the players, the kind of clock, the coaching and the chat."""
    metadata, game = earlier.metadata, Game.new(scenario=earlier.game.scenario)
    if metadata.kind == "computer":
        app.jobs.check_room(client)
    app.new_games.spend(client)
    roles = {key: role.enemy if isinstance(role, Side) else role for key, role in app.store.keys(metadata.id).items()}
    players = {side.enemy: player.copy() for side, player in metadata.seats.players.items()}
    kept: dict[str, Any] = {"coaching": replace(metadata.coaching)}
    if metadata.clocks:
        kept["clocks"] = clocks = Clocks.new(metadata.clocks.control, game)
        clocks.awaited = [offerer.enemy] if (offerer := metadata.rematches.offered_by) else []
    if metadata.kind == "online" and len(metadata.series) < app.limits.series:
        read = {side.enemy: count for side, count in metadata.chat.read.items()}
        kept |= {"rematches": Rematches(metadata.series), "chat": ChatCounts(metadata.chat.length, read)}
    maker = metadata.seats.maker.enemy

    def keep_in_its_club(rematch: Metadata) -> None:
        club_games.add_rematch(app.store, metadata.id, rematch.id)

    return app.games.open(
        game, metadata.kind, maker, players, roles, client=client, also=keep_in_its_club, **kept
    ).metadata.id
