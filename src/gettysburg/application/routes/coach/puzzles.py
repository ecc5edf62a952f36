"""The puzzles' routes. Like the tutorial's they store nothing: the page sends its answers so far."""

from collections.abc import Callable
from typing import TypeVar

from gettysburg.application.app import Application
from gettysburg.application.games import presenting
from gettysburg.application.payloads.playing import WhyNot
from gettysburg.application.payloads.scenario import ScenarioData
from gettysburg.application.payloads.short_games import Answers, Doubt, PuzzleList, PuzzleState
from gettysburg.application.refusals import Refusal
from gettysburg.application.requests import Request, Router
from gettysburg.coach.puzzles.attempt import Attempt, OffThePuzzle, attempt
from gettysburg.coach.puzzles.collection import puzzles
from gettysburg.coach.puzzles.puzzle import Puzzle
from gettysburg.coach.puzzles.wording import objection, page_of
from gettysburg.rules.steps import Step
from gettysburg.text.catalogue import say

Reply = TypeVar("Reply")

router = Router("/api/puzzles")


@router.route("GET", "")
def contents(app: Application, request: Request) -> PuzzleList:
    return {
        "puzzles": [
            {"id": each.id, "kind": each.kind, "side": each.side.value, "difficulty": each.difficulty}
            for each in puzzles().values()
        ]
    }


@router.route("GET", "/{puzzle}/scenario")
def scenario(app: Application, request: Request) -> ScenarioData:
    return presenting.scenario_data(_puzzle(request).scenario, request.lang)


@router.route("GET", "/{puzzle}/solution")
def solution(app: Application, request: Request) -> Answers:
    return {"answers": list(_puzzle(request).solution)}


@router.route("POST", "/{puzzle}")
async def play(app: Application, request: Request) -> PuzzleState:
    lang = request.lang
    return await _judged(app, request, request.body_as(Answers), lambda reached: _state(reached, lang))


@router.route("POST", "/{puzzle}/why-not")
async def why_not(app: Application, request: Request) -> WhyNot:
    lang, doubt = request.lang, request.body_as(Doubt)
    sentence = await _judged(app, request, doubt, lambda reached: objection(reached, doubt["action"], lang))
    return {"legal": not sentence, "sentence": sentence, "rule": ""}


def _puzzle(request: Request) -> Puzzle:
    id = request.params["puzzle"]
    if id not in puzzles():
        raise Refusal(404, "unknown-puzzle", name=id)
    return puzzles()[id]


async def _judged(app: Application, request: Request, given: Answers, reply: Callable[[Attempt], Reply]) -> Reply:
    puzzle = _puzzle(request)
    try:
        return await app.jobs.in_thread(request.client, lambda: reply(attempt(puzzle, given["answers"])))
    except OffThePuzzle as error:
        raise Refusal(422, "off-the-puzzle", answer=str(error)) from None


def _state(reached: Attempt, lang: str) -> PuzzleState:
    presentation = presenting.presentation(reached.game, reached.puzzle.side, lang)
    presentation["legal"] = reached.offered
    if reached.verdict:
        presentation["prompt"] = say(lang, "puzzle.prompt.solved" if reached.solved else "puzzle.prompt.over")
    elif reached.game.state.step is Step.ATTACKS:
        presentation["prompt"] = say(lang, "puzzle.prompt.attacks")
    return {"presentation": presentation, "page": page_of(reached, lang)}
