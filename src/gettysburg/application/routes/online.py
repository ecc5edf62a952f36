"""What only online games have: links, the invitation, automatic answers, the recap's mark and the claim on time."""

from typing import cast

from gettysburg.application.app import Application
from gettysburg.application.caller import identify
from gettysburg.application.games import auto_answers, keys
from gettysburg.application.games.hosted import HostedGame
from gettysburg.application.games.metadata import COACHING_TOOLS
from gettysburg.application.payloads.lobby import Seat
from gettysburg.application.payloads.online import AutoAnswersChange, Claim, Invitation, Links, SeenMark
from gettysburg.application.payloads.playing import ClientState
from gettysburg.application.payloads.scenario import NumbersData
from gettysburg.application.refusals import Refusal
from gettysburg.application.requests import Request, Router, plain_text
from gettysburg.application.storage.open_games import OpenGames
from gettysburg.text.scenarios import title

router = Router("/api/games/{game}")


@router.route("GET", "/links")
def links(app: Application, request: Request) -> Links:
    caller = identify(app, request)
    secret, metadata = request.secret, app.games.metadata(caller.id)
    invites = (
        caller.online_side is metadata.seats.maker and not metadata.seats.are_taken and not metadata.published.outcome
    )
    watch = keys.derived(secret, "spectator")
    return {
        "invitation": keys.derived(secret, "invited") if invites else None,
        "watch": watch if keys.hashed(watch) in app.store.keys(caller.id) else None,
    }


@router.route("GET", "/invitation")
def invitation(app: Application, request: Request) -> Invitation:
    lang = request.lang
    game = request.params["game"]
    hosted = _invited_to(app.games, game, request.secret)
    metadata = hosted.metadata
    return {
        "title": title(hosted.game.scenario, lang),
        "options": list(metadata.options),
        "readings": hosted.game.scenario.ruleset.stored("readings"),
        "numbers": cast(NumbersData, hosted.game.scenario.ruleset.values("numbers")),
        "side": metadata.seats.maker.enemy.value,
        "host": metadata.seats.players[metadata.seats.maker]["name"],
        "coaching_proposed": metadata.coaching.proposed,
        "opening_secrets": hosted.opening_secrets,
        "claimed": metadata.seats.are_taken,
        "over": metadata.published.outcome is not None,
        "clock": metadata.clocks.control if metadata.clocks else None,
    }


@router.route("POST", "/claim")
def claim(app: Application, request: Request) -> Seat:
    game = request.params["game"]
    asked = request.body_as(Claim)
    games, secret = app.games, asked["secret"]
    hosted = _invited_to(games, game, request.secret)
    side, known = hosted.metadata.seats.maker.enemy, games.store.keys(game)
    if known.get(keys.hashed(secret)) is not side:
        if hosted.metadata.seats.are_taken:
            raise Refusal(409, "claimed")
        if hosted.game.outcome:
            raise Refusal(409, "withdrawn")
        if not keys.WELL_FORMED.fullmatch(secret) or keys.hashed(secret) in known:
            raise Refusal(422, "weak-secret")
        name = plain_text(asked.get("name", ""), app.limits.name_length)
        with games.changing(hosted):
            hosted.metadata.seats.players[side] = {"name": name, "bot": None, "seated": True}
            hosted.metadata.seats.notified = False
            if hosted.metadata.clocks:
                hosted.metadata.clocks.awaited = [side.enemy]
            if hosted.metadata.coaching.proposed and asked.get("coaching"):
                hosted.metadata.coaching.agreed = COACHING_TOOLS
            games.store.add_keys(game, keys.seat_keys(secret, side))
    return {"id": game, "secret": secret}


@router.route("PATCH", "/auto-answers")
def change_auto_answers(app: Application, request: Request) -> ClientState:
    caller = identify(app, request)
    change = request.body_as(AutoAnswersChange)
    side, hosted = caller.online_side, caller.hosted
    kept = hosted.metadata.seats.auto_answers
    wishes = auto_answers.changed(kept.get(side, auto_answers.ALWAYS_ASK), change)
    wishes["tokens"] = [token for token in hosted.game.scenario.tokens if token in wishes["tokens"]]
    with app.games.changing(hosted):
        kept[side] = wishes
        if side is hosted.game.to_act:
            auto_answers.give_answers(hosted)
    return caller.state()


@router.route("PUT", "/seen")
def mark_seen(app: Application, request: Request) -> None:
    caller = identify(app, request)
    mark = request.body_as(SeenMark)
    side, hosted = caller.online_side, caller.hosted
    metadata = hosted.metadata
    with app.games.changing_metadata(metadata):
        # What can still be undone is his own, and its place in the log may yet go to something else.
        seen = min(mark["seen"], hosted.game.log_length("spectator"))
        metadata.seats.seen[side] = max(seen, metadata.seats.seen.get(side, 0))
        metadata.seats.notified |= side is metadata.published.to_act and mark["sequence"] == metadata.sequence(side)
    if hosted.is_awaited(side):
        with app.games.changing(hosted):
            hosted.note_arrival(side)


@router.route("POST", "/claim-on-time")
def claim_on_time(app: Application, request: Request) -> ClientState:
    caller = identify(app, request)
    late, hosted = caller.online_side.enemy, caller.hosted
    if not hosted.lost_by(late, "time"):
        if hosted.game.outcome:
            raise Refusal(409, "game-over")
        if not (hosted.metadata.clocks and hosted.metadata.clocks.has_run_out(late, app.games.uptime.now())):
            raise Refusal(409, "in-time")
        with app.games.changing(hosted):
            hosted.resign(late, on_time=True)
    return caller.state()


def _invited_to(games: OpenGames, game: str, secret: str) -> HostedGame:
    if games.role(game, secret) != "invited":
        raise Refusal(403, "no-seat")
    return games.get(game)
