"""Who asks about which game, and the state that he is shown."""

from dataclasses import dataclass
from typing import Any, cast

from pydantic import BaseModel

from gettysburg.application.app import Application
from gettysburg.application.games import presenting
from gettysburg.application.games.auto_answers import ALWAYS_ASK
from gettysburg.application.games.hosted import HostedGame
from gettysburg.application.games.keys import Role
from gettysburg.application.payloads.playing import ClientState, Viewpoint
from gettysburg.application.refusals import Refusal
from gettysburg.application.requests import Deferred, Index, Lang, Request
from gettysburg.application.storage.club_games import club_of
from gettysburg.application.storage.open_games import OpenGames
from gettysburg.application.work.transfers import without_picture
from gettysburg.game import Game
from gettysburg.scenario.sides import Side
from gettysburg.text.catalogue import say
from gettysburg.views.schema import Viewer


@dataclass
class Caller:
    """A request about a game, from one of its players or spectators."""

    games: OpenGames
    id: str
    role: Role
    seat: Side | None
    """At one screen, the side whose cover is lifted."""
    lang: str
    since: int
    asked_viewpoint: Viewpoint | None = None

    @property
    def hosted(self) -> HostedGame:
        return self.games.get(self.id)

    @property
    def finished(self) -> HostedGame:
        if not self.hosted.game.outcome:
            raise Refusal(409, "not-over")
        return self.hosted

    @property
    def watched(self) -> HostedGame:
        if self.hosted.metadata.kind != "watch":
            raise Refusal(409, "not-watched")
        return self.hosted

    @property
    def viewpoint(self) -> Viewpoint | None:
        """Only where nobody plays may a spectator look at the secrets."""
        return self.asked_viewpoint if self.hosted.metadata.kind == "watch" else None

    @property
    def side(self) -> Side:
        """The side that the request speaks for."""
        if isinstance(self.role, Side):
            return self.role
        if self.role != "both":
            raise Refusal(403, "only-watching")
        if not self.seat:
            raise Refusal(409, "covered")
        return self.seat

    @property
    def online_side(self) -> Side:
        if self.games.metadata(self.id).kind != "online":
            raise Refusal(409, "not-online")
        return self.side

    @property
    def viewer(self) -> Viewer:
        if isinstance(self.role, Side):
            return self.role.value
        if self.role == "both" and self.seat and self.hosted.game.to_act in (self.seat, None):
            return self.seat.value
        return "spectator"

    @property
    def can_download(self) -> bool:
        metadata = self.hosted.metadata
        return metadata.kind != "online" or metadata.published.outcome is not None

    def state(self) -> ClientState:
        """Give it back as it is: a large one is finished only as it is sent."""
        hosted, viewer, viewpoint = self.hosted, self.viewer, self.viewpoint
        metadata, heartbeat = hosted.metadata, hosted.metadata.heartbeat(self.role)
        plays_online = metadata.kind == "online" and viewer != "spectator"
        acts = viewer == hosted.game.to_act
        # A player on his own machine holds up no one.
        quick = self.games.settings.mode == "play" or hosted.is_quick_to_show(self.since)
        game, runner = (hosted.game, metadata.shortcuts) if quick else hosted.copies()

        def shown() -> dict[str, Any]:
            if viewpoint:
                return {**presenting.watched(game, viewpoint, self.lang, self.since), "shortcuts": None}
            presentation = presenting.presentation(game, viewer, self.lang, self.since)
            return {**presentation, "shortcuts": runner.offer(game) if acts else None}

        known = {
            **heartbeat,
            "can_undo": acts and hosted.can_undo,
            "surrender": metadata.open_surrender if isinstance(self.role, Side) else None,
            "rematch_offer": metadata.rematches.offered_by,
            "id": self.id,
            "club": club_of(self.games.store, self.id),
            "kind": metadata.kind,
            "viewer": viewer,
            "viewpoint": viewpoint,
            "opening_secrets": hosted.opening_secrets,
            "handover": heartbeat["to_act"] if self.role == "both" and viewer == "spectator" else None,
            "thinking": bool(metadata.bot_to_act),
            "players": {side.value: player for side, player in metadata.seats.players.items()},
            "notice": say(self.lang, "server.resumed") if hosted.was_just_resumed else None,
            "coaching": metadata.coaching_tools if viewer != "spectator" else [],
            "can_download": self.can_download,
            "auto_answers": metadata.seats.auto_answers.get(self.side, ALWAYS_ASK) if plays_online else None,
            "seen": metadata.seats.seen.get(self.side) if plays_online else None,
            "clocks": metadata.clocks.view(self.games.uptime.now()) if metadata.clocks else None,
        }
        return cast(ClientState, shown() | known if quick else Deferred(known, shown))


def admitted(games: OpenGames, game: str, secret: str | None) -> Role:
    """An invitation opens nothing but itself."""
    role = games.role(game, secret)
    if role == "invited":
        raise Refusal(403, "no-seat")
    return role


class GameQuery(BaseModel):
    lang: Lang = "en"
    seat: Side | None = None
    since: Index = 0
    viewpoint: Viewpoint | None = None


def identify(app: Application, request: Request) -> Caller:
    """Every route of a game starts here: it refuses whoever holds no key to the path's `{game}`."""
    asked, game = request.query_as(GameQuery), request.params["game"]
    role = admitted(app.games, game, request.secret)
    return Caller(app.games, game, role, asked.seat, asked.lang, asked.since, asked.viewpoint)


def author_of(caller: Caller, request: Request) -> Role | None:
    """Whose notes are the caller's own. Of spectators, only the one who started a game between two bots has any."""
    if caller.role != "spectator":
        return caller.role
    is_watcher = caller.hosted.metadata.kind == "watch" and caller.games.holds_key(caller.id, request.secret)
    return "both" if is_watcher else None


async def game_to_take_away(app: Application, request: Request, caller: Caller, hosted: HostedGame) -> Game:
    """For a file, a draft or a new game. An onlooker sees the owner's picture, but is given none to keep.

    It may be the hosted game itself, so copy it before another thread reads it.
    """
    game = hosted.game
    if game.scenario.board.picture and not author_of(caller, request):
        return await app.jobs.in_thread(request.client, without_picture, game.copy())
    return game
