"""What only online games have: links, the invitation, standing answers, the recap's mark and the claim on time."""

from gettysburg.application.app import Application
from gettysburg.application.caller import Caller, identify
from gettysburg.application.matches import keys, standing
from gettysburg.application.matches.match import AIDS, Match
from gettysburg.application.payloads.lobby import Seat
from gettysburg.application.payloads.online import Claim, Invitation, Links, SeenMark, Standing, StandingChange
from gettysburg.application.payloads.playing import State
from gettysburg.application.refusals import Refusal
from gettysburg.application.requests import Request, Router, plain_text
from gettysburg.application.storage.open_games import OpenGames
from gettysburg.text.scenarios import title

router = Router("/api/games/{game}")


@router.route("GET", "/links")
def links(app: Application, request: Request) -> Links:
    caller = identify(app, request)
    secret, metadata = request.secret, app.games.metadata(caller.id)
    invites = caller.online_side is metadata.maker and not metadata.seated and not metadata.outcome
    return {
        "invitation": keys.derived(secret, "invited") if invites else None,
        "watch": keys.derived(secret, "spectator"),
    }


@router.route("GET", "/invitation")
def invitation(app: Application, request: Request) -> Invitation:
    lang = request.lang
    game = request.params["game"]
    match = _invited_to(app.games, game, request.secret)
    metadata = match.metadata
    return {
        "title": title(match.game.scenario, lang),
        "options": list(metadata.options),
        "readings": match.game.scenario.readings.as_dict(),
        "side": metadata.maker.enemy.value,
        "host": metadata.players[metadata.maker]["name"],
        "aids_proposed": metadata.aids_proposed,
        "claimed": metadata.seated,
        "over": metadata.outcome is not None,
        "clock": metadata.clocks.control if metadata.clocks else None,
    }


@router.route("POST", "/claim")
def claim(app: Application, request: Request) -> Seat:
    game = request.params["game"]
    asked = request.body_as(Claim)
    games, secret = app.games, asked["secret"]
    match = _invited_to(games, game, request.secret)
    side, known = match.metadata.maker.enemy, games.store.keys(game)
    if known.get(keys.hashed(secret)) is not side:
        if match.metadata.seated:
            raise Refusal(409, "claimed")
        if match.game.outcome:
            raise Refusal(409, "withdrawn")
        if not keys.WELL_FORMED.fullmatch(secret) or keys.hashed(secret) in known:
            raise Refusal(422, "weak-secret")
        name = plain_text(asked.get("name", ""), app.limits.name_length)
        with games.changing(match):
            match.metadata.players[side] = {"name": name, "bot": None, "seated": True}
            match.metadata.told = False
            if match.metadata.aids_proposed and asked.get("aids"):
                match.metadata.agreed = AIDS
            games.store.add_keys(game, keys.seat_keys(secret, side))
    return {"id": game, "secret": secret}


@router.route("PUT", "/standing")
def leave_standing_answers(app: Application, request: Request) -> State:
    caller = identify(app, request)
    return _keep_standing(caller, request.body_as(Standing))


@router.route("PATCH", "/standing")
def change_standing_answers(app: Application, request: Request) -> State:
    caller = identify(app, request)
    change = request.body_as(StandingChange)
    kept = caller.match.metadata.standing.get(caller.online_side, standing.ALWAYS_ASK)
    return _keep_standing(caller, standing.changed(kept, change))


@router.route("PUT", "/seen")
def mark_seen(app: Application, request: Request) -> None:
    caller = identify(app, request)
    mark = request.body_as(SeenMark)
    side, match = caller.online_side, caller.match
    metadata = match.metadata
    with app.games.changing_metadata(metadata):
        # What can still be undone is his own, and its place in the log may yet go to something else.
        seen = min(mark["seen"], match.game.log_length("spectator"))
        metadata.seen[side] = max(seen, metadata.seen.get(side, 0))
        metadata.told |= side is metadata.to_act and mark["revision"] == metadata.revision(side)


@router.route("POST", "/claim-on-time")
def claim_on_time(app: Application, request: Request) -> State:
    caller = identify(app, request)
    late, match = caller.online_side.enemy, caller.match
    if not match.lost_by(late, "time"):
        if match.game.outcome:
            raise Refusal(409, "game-over")
        if not (match.metadata.clocks and match.metadata.clocks.has_run_out(late, app.games.uptime.now())):
            raise Refusal(409, "in-time")
        with app.games.changing(match):
            match.resign(late, on_time=True)
    return caller.state()


def _keep_standing(caller: Caller, wishes: Standing) -> State:
    side, match = caller.online_side, caller.match
    wishes["tokens"] = [token for token in match.game.scenario.tokens if token in wishes["tokens"]]
    with caller.games.changing(match):
        match.metadata.standing[side] = wishes
        if side is match.game.to_act:
            standing.give_answers(match)
    return caller.state()


def _invited_to(games: OpenGames, game: str, secret: str) -> Match:
    if games.role(game, secret) != "invited":
        raise Refusal(403, "no-seat")
    return games.match(game)
