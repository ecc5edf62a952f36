"""Playing a game of any kind."""

import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, Literal

from gettysburg import saves
from gettysburg.application.app import Application
from gettysburg.application.caller import Caller, identify
from gettysburg.application.matches import presenting, standing
from gettysburg.application.matches.clocks import Clocks
from gettysburg.application.matches.match import Match, Metadata
from gettysburg.application.payloads.lobby import Seat
from gettysburg.application.payloads.playing import (
    Act,
    Pulse,
    Question,
    Revision,
    ShortcutRequest,
    State,
    Verdict,
    WhyNot,
)
from gettysburg.application.payloads.replay import Fire, Frame, Holders
from gettysburg.application.payloads.scenario import ScenarioData
from gettysburg.application.refusals import Refusal
from gettysburg.application.requests import Encoded, Request, Router
from gettysburg.application.shortcuts.schema import GroupMarch, Plan
from gettysburg.application.work import jobs, transfers
from gettysburg.game import Game, IllegalAction
from gettysburg.scenario.sides import Side
from gettysburg.text.refusals import refusal

router = Router("/api/games/{game}")


@router.route("POST", "/act")
def act(app: Application, request: Request) -> State:
    caller = identify(app, request)
    asked = request.body_as(Act)
    match = _in_turn(caller, asked["revision"])
    verdict = presenting.why_not(match.game, asked["action"], caller.lang)
    if not verdict["legal"]:
        raise Refusal(422, "illegal", rule=verdict["rule"], reason=verdict["sentence"])
    with app.games.changing(match):
        match.apply(asked["action"])
        standing.give_answers(match)
    return caller.state()


@router.route("GET", "/state")
def state(app: Application, request: Request) -> State:
    return identify(app, request).state()


@router.route("GET", "/pulse")
def pulse(app: Application, request: Request) -> Pulse:
    """For a page that can open no WebSocket."""
    caller = identify(app, request)
    return app.games.metadata(caller.id).pulse(caller.role)


@router.route("GET", "/scenario")
async def scenario(app: Application, request: Request) -> ScenarioData:
    caller = identify(app, request)
    return await app.jobs.aside(request.client, presenting.scenario_data, caller.match.game.scenario, caller.lang)


@router.route("GET", "/rewind")
async def rewind(app: Application, request: Request) -> Frame:
    caller = identify(app, request)
    game, viewer = caller.match.game.copy(), caller.viewer
    return await app.jobs.aside(
        request.client, lambda: presenting.frame(game.rewind(viewer, caller.since), game.scenario, caller.lang)
    )


@router.route("POST", "/shortcut")
async def shortcut(app: Application, request: Request) -> State:
    caller = identify(app, request)
    asked = request.body_as(ShortcutRequest)
    game, aide = _in_turn(caller, asked["revision"]).copies()
    with _explaining(caller):
        passed_a_barrier = await app.jobs.aside(request.client, aide.carry_out, game, asked["shortcut"])
    match = _in_turn(caller, asked["revision"])
    with app.games.changing(match):
        match.adopt(game, aide, passed_a_barrier)
        standing.give_answers(match)
    return caller.state()


@router.route("POST", "/plan")
async def plan(app: Application, request: Request) -> Plan:
    caller = identify(app, request)
    wish = request.body_as(GroupMarch)
    game, aide = _in_turn(caller, caller.match.metadata.revision(caller.role)).copies()
    with _explaining(caller):
        return await app.jobs.aside(request.client, aide.plan, game, wish)


@router.route("POST", "/undo")
def undo(app: Application, request: Request) -> State:
    caller = identify(app, request)
    asked = request.body_as(Revision)
    match = _in_turn(caller, asked["revision"])
    if not match.can_undo:
        raise Refusal(409, "nothing-to-undo")
    with app.games.changing(match):
        match.undo()
    return caller.state()


@router.route("POST", "/resign")
def resign(app: Application, request: Request) -> State:
    caller = identify(app, request)
    side, match = caller.side, caller.match
    if not match.lost_by(side, "resigned"):
        if match.game.outcome:
            raise Refusal(409, "game-over")
        with app.games.changing(match):
            match.resign(side)
    return caller.state()


@router.route("POST", "/surrender")
def surrender(app: Application, request: Request) -> State:
    """The answer to the computer's offer."""
    caller = identify(app, request)
    verdict = request.body_as(Verdict)
    side, match = caller.side, caller.match
    if verdict["accept"] and match.metadata.kind == "computer" and match.lost_by(side.enemy, "resigned"):
        return caller.state()
    if not match.metadata.surrender:
        raise Refusal(409, "no-surrender")
    with app.games.changing(match):
        if verdict["accept"]:
            match.resign(side.enemy)
        else:
            match.metadata.plays_on = True
    return caller.state()


@router.route("POST", "/why-not")
def why_not(app: Application, request: Request) -> WhyNot:
    caller = identify(app, request)
    asked, game = request.body_as(Question), caller.match.game
    if caller.viewer == game.to_act:
        return presenting.why_not(game, asked["action"], caller.lang)
    return {"legal": False, "sentence": _out_of_turn(game).problem(caller.lang)["message"], "rule": ""}


@router.route("POST", "/rematch")
def rematch(app: Application, request: Request) -> Seat:
    """The same secrets open it, with the sides changed."""
    caller = identify(app, request)
    if caller.role == "spectator":
        raise Refusal(403, "only-watching")
    games, match = app.games, _finished(caller)
    metadata = match.metadata
    if not (metadata.rematch and games.store.kind(metadata.rematch)):
        if metadata.kind == "computer":
            app.jobs.check_room(request.client)
        app.new_games.spend(request.client)
        roles = {
            key: role.enemy if isinstance(role, Side) else role for key, role in games.store.keys(caller.id).items()
        }
        players = {side.enemy: player.copy() for side, player in metadata.players.items()}
        game = Game.new(scenario=match.game.scenario, options=metadata.options)
        following = games.open(
            game,
            metadata.kind,
            metadata.maker.enemy,
            players,
            roles,
            client=request.client,
            **_handed_on(app, metadata),
        ).metadata.id
        with games.changing(match):
            metadata.rematch = following
    return {"id": metadata.rematch, "secret": request.secret or None}


@router.route("GET", "/download")
async def download(app: Application, request: Request) -> Encoded:
    caller = identify(app, request)
    original = request.argument("original", bool, False)
    if not caller.can_download:
        raise Refusal(409, "still-secret")
    if not original:
        save = await _of_the_whole_game(app, request, transfers.write_save, caller.match.game)
    elif compressed := app.store.original(caller.id):
        save = await app.jobs.aside(request.client, zlib.decompress, compressed)
    else:
        raise Refusal(404, "no-original")
    name = f"gettysburg-{caller.id}{'-original' if original else ''}.json"
    return Encoded(save, name)


@router.route("GET", "/replay")
async def replay(app: Application, request: Request) -> Encoded:
    caller = identify(app, request)
    viewer = request.argument("viewer", Literal["union", "confederate", "all"], "all")
    return Encoded(await _of_the_whole_game(app, request, jobs.replay, _finished(caller).game, viewer, caller.lang))


@router.route("POST", "/fire")
def fire(app: Application, request: Request) -> Fire:
    caller = identify(app, request)
    holders, board = request.body_as(Holders)["holders"], caller.match.game.scenario.board
    for each in holders:
        if not 0 <= each["position"] < len(board.positions) or each["front"] not in board.areas_of[each["position"]]:
            raise Refusal(422, "bad-request", fault=f"no position {each['position']} faces area {each['front']}")
    return presenting.fire(board, holders)


async def _of_the_whole_game(
    app: Application, request: Request, job: Callable[..., bytes], game: Game, *arguments: object
) -> bytes:
    size = saves.pack_the_past(game.history).bytes_since(0)
    return await app.jobs.run_by_size(request.client, size, job, game.copy(), *arguments)


def _handed_on(app: Application, metadata: Metadata) -> dict[str, Any]:
    """What a rematch by link keeps: the kind of clock, the aids, and the chat."""
    kept: dict[str, Any] = {"clocks": metadata.clocks and Clocks.new(metadata.clocks.control)}
    kept |= {"agreed": metadata.agreed, "aids_proposed": metadata.aids_proposed}
    if metadata.kind == "online" and len(metadata.series) < app.limits.series:
        read = {side.enemy: count for side, count in metadata.read.items()}
        kept |= {"earlier": metadata.series, "chat_length": metadata.chat_length, "read": read}
    return kept


def _in_turn(caller: Caller, revision: int) -> Match:
    side, match = caller.side, caller.match
    if revision != match.metadata.revision(caller.role):
        raise Refusal(409, "stale")
    if side is not match.game.to_act:
        raise _out_of_turn(match.game)
    return match


@contextmanager
def _explaining(caller: Caller) -> Iterator[None]:
    try:
        yield
    except IllegalAction as error:
        reason = refusal(error, caller.match.game.scenario, caller.lang)
        raise Refusal(422, "illegal", rule=error.why.rule, reason=reason) from None


def _out_of_turn(game: Game) -> Refusal:
    return Refusal(409, "game-over" if game.outcome else "not-your-turn")


def _finished(caller: Caller) -> Match:
    if not caller.match.game.outcome:
        raise Refusal(409, "not-over")
    return caller.match
