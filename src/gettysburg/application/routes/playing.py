"""Playing a game of any kind."""

import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Literal

from gettysburg import saves
from gettysburg.application.app import Application
from gettysburg.application.caller import Caller, author_of, game_to_take_away, identify
from gettysburg.application.games import auto_answers, presenting
from gettysburg.application.games.hosted import HostedGame
from gettysburg.application.games.save_extras import extras_for
from gettysburg.application.payloads.playing import (
    Act,
    ClientState,
    Heartbeat,
    Question,
    Sequenced,
    ShortcutRequest,
    Verdict,
    WhyNot,
)
from gettysburg.application.payloads.replay import Fire, Frame, Holders
from gettysburg.application.payloads.scenario import ScenarioData
from gettysburg.application.refusals import Refusal
from gettysburg.application.requests import Encoded, Request, Router
from gettysburg.application.shortcuts.schema import GroupMarch, MarchPlan
from gettysburg.application.storage import notes
from gettysburg.application.work import jobs, transfers
from gettysburg.game import Game, IllegalAction
from gettysburg.text.refusals import refusal

router = Router("/api/games/{game}")


@router.route("POST", "/act")
def act(app: Application, request: Request) -> ClientState:
    caller = identify(app, request)
    asked = request.body_as(Act)
    hosted = _in_turn(caller, asked["sequence"])
    verdict = presenting.why_not(hosted.game, asked["action"], caller.lang)
    if not verdict["legal"]:
        raise Refusal(422, "illegal", rule=verdict["rule"], reason=verdict["sentence"])
    with app.games.changing(hosted):
        hosted.apply(asked["action"])
        auto_answers.give_answers(hosted)
    return caller.state()


@router.route("GET", "/state")
def state(app: Application, request: Request) -> ClientState:
    return identify(app, request).state()


@router.route("GET", "/heartbeat")
def heartbeat(app: Application, request: Request) -> Heartbeat:
    """For a page that can open no WebSocket."""
    caller = identify(app, request)
    return app.games.metadata(caller.id).heartbeat(caller.role)


@router.route("GET", "/scenario")
async def scenario(app: Application, request: Request) -> ScenarioData:
    caller = identify(app, request)
    return await app.jobs.in_thread(request.client, presenting.scenario_data, caller.hosted.game.scenario, caller.lang)


@router.route("GET", "/rewind")
async def rewind(app: Application, request: Request) -> Frame:
    caller = identify(app, request)
    game, viewer = caller.hosted.game.copy(), caller.viewpoint or caller.viewer
    return await app.jobs.in_thread(
        request.client, lambda: presenting.frame(game.rewind(viewer, caller.since), game.scenario, caller.lang)
    )


@router.route("POST", "/shortcut")
async def shortcut(app: Application, request: Request) -> ClientState:
    caller = identify(app, request)
    asked = request.body_as(ShortcutRequest)
    game, runner = _in_turn(caller, asked["sequence"]).copies()
    with _explaining(caller):
        passed_a_barrier = await app.jobs.in_thread(request.client, runner.carry_out, game, asked["shortcut"])
    hosted = _in_turn(caller, asked["sequence"])
    with app.games.changing(hosted):
        hosted.adopt(game, runner, passed_a_barrier)
        auto_answers.give_answers(hosted)
    return caller.state()


@router.route("POST", "/plan")
async def plan(app: Application, request: Request) -> MarchPlan:
    caller = identify(app, request)
    wish = request.body_as(GroupMarch)
    game, runner = _in_turn(caller, caller.hosted.metadata.sequence(caller.role)).copies()
    with _explaining(caller):
        return await app.jobs.in_thread(request.client, runner.plan, game, wish)


@router.route("POST", "/undo")
def undo(app: Application, request: Request) -> ClientState:
    caller = identify(app, request)
    asked = request.body_as(Sequenced)
    hosted = _in_turn(caller, asked["sequence"])
    if not hosted.can_undo:
        raise Refusal(409, "nothing-to-undo")
    with app.games.changing(hosted):
        hosted.undo()
    return caller.state()


@router.route("POST", "/resign")
def resign(app: Application, request: Request) -> ClientState:
    caller = identify(app, request)
    side, hosted = caller.side, caller.hosted
    if not hosted.lost_by(side, "resigned"):
        if hosted.game.outcome:
            raise Refusal(409, "game-over")
        with app.games.changing(hosted):
            hosted.resign(side)
    return caller.state()


@router.route("POST", "/surrender")
def surrender(app: Application, request: Request) -> ClientState:
    """The answer to the computer's offer."""
    caller = identify(app, request)
    verdict = request.body_as(Verdict)
    side, hosted = caller.side, caller.hosted
    if verdict["accept"] and hosted.metadata.kind == "computer" and hosted.lost_by(side.enemy, "resigned"):
        return caller.state()
    if not hosted.metadata.open_surrender:
        raise Refusal(409, "no-surrender")
    with app.games.changing(hosted):
        if verdict["accept"]:
            hosted.resign(side.enemy)
        else:
            hosted.metadata.surrender.declined = True
    return caller.state()


@router.route("POST", "/why-not")
def why_not(app: Application, request: Request) -> WhyNot:
    caller = identify(app, request)
    asked, game = request.body_as(Question), caller.hosted.game
    if caller.viewer == game.to_act:
        return presenting.why_not(game, asked["action"], caller.lang)
    return {"legal": False, "sentence": _out_of_turn(game).problem(caller.lang)["message"], "rule": ""}


@router.route("GET", "/download")
async def download(app: Application, request: Request) -> Encoded:
    caller = identify(app, request)
    original = request.argument("original", bool, False)
    if not caller.can_download:
        raise Refusal(409, "still-secret")
    hosted, author = caller.hosted, author_of(caller, request)
    stem = presenting.file_stem(hosted.metadata.published, hosted.game.scenario, caller.lang)
    if not original:
        extras = extras_for(hosted, caller.role, notes.read(app.store, caller.id, author) if author else [])
        game = await game_to_take_away(app, request, caller, hosted)
        save = await _of_the_whole_game(app, request, transfers.write_save, game, extras)
    elif author and (compressed := app.store.original(caller.id)):
        save = await app.jobs.in_thread(request.client, zlib.decompress, compressed)
    else:
        raise Refusal(404, "no-original")
    return Encoded(save, f"{stem}-original.json" if original else f"{stem}.json")


@router.route("GET", "/replay")
async def replay(app: Application, request: Request) -> Encoded:
    caller = identify(app, request)
    viewer = request.argument("viewer", Literal["union", "confederate", "all"], "all")
    return Encoded(await _of_the_whole_game(app, request, jobs.replay, caller.finished.game, viewer, caller.lang))


@router.route("POST", "/fire")
def fire(app: Application, request: Request) -> Fire:
    caller = identify(app, request)
    holders, board = request.body_as(Holders)["holders"], caller.hosted.game.scenario.board
    for each in holders:
        if not 0 <= each["position"] < len(board.positions) or each["front"] not in board.areas_of[each["position"]]:
            raise Refusal(422, "bad-request", fault=f"no position {each['position']} faces area {each['front']}")
    return presenting.fire(caller.hosted.game.scenario, holders)


async def _of_the_whole_game(
    app: Application, request: Request, job: Callable[..., bytes], game: Game, *arguments: object
) -> bytes:
    size = saves.pack_the_past(game.history).bytes_since(0)
    return await app.jobs.run_by_size(request.client, size, job, game.copy(), *arguments)


def _in_turn(caller: Caller, sequence: int) -> HostedGame:
    side, hosted = caller.side, caller.hosted
    if sequence != hosted.metadata.sequence(caller.role):
        raise Refusal(409, "stale")
    if side is not hosted.game.to_act:
        raise _out_of_turn(hosted.game)
    return hosted


@contextmanager
def _explaining(caller: Caller) -> Iterator[None]:
    try:
        yield
    except IllegalAction as error:
        reason = refusal(error, caller.hosted.game.scenario, caller.lang)
        raise Refusal(422, "illegal", rule=error.why.rule, reason=reason) from None


def _out_of_turn(game: Game) -> Refusal:
    return Refusal(409, "game-over" if game.outcome else "not-your-turn")
