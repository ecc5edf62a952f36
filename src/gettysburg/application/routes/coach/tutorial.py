"""The tutorial's routes. They store nothing: the page sends its answers so far, and the lesson is played again."""

from gettysburg.application.app import Application
from gettysburg.application.games import presenting
from gettysburg.application.payloads.scenario import ScenarioData
from gettysburg.application.payloads.short_games import Answers, Doubt
from gettysburg.application.refusals import Refusal
from gettysburg.application.requests import Request, Router
from gettysburg.coach.tutorial.course import LESSONS
from gettysburg.coach.tutorial.lesson import Attempt, Lesson, OffTheLesson
from gettysburg.coach.tutorial.opening import FIRST_GAME, FIRST_OPPONENT
from gettysburg.coach.tutorial.wording import objection, page_of, prompt
from gettysburg.scenario.loading import load
from gettysburg.text.catalogue import say
from gettysburg.text.scenarios import title

router = Router("/api/lessons")


@router.route("GET", "")
def course(app: Application, request: Request) -> dict[str, object]:
    lang = request.lang
    lessons = [
        {
            "id": lesson.id,
            "title": say(lang, f"tutorial.{lesson.id}.title"),
            "summary": say(lang, f"tutorial.{lesson.id}.summary"),
            "rules": lesson.rules,
            "stages": len(lesson.stages),
        }
        for lesson in LESSONS.values()
    ]
    game = {"scenario": FIRST_GAME, "title": title(load(FIRST_GAME), lang), "bot": FIRST_OPPONENT}
    return {"lessons": lessons, "game": game}


@router.route("GET", "/{lesson}/scenario")
def scenario(app: Application, request: Request) -> ScenarioData:
    lang = request.lang
    lesson = request.params["lesson"]
    return presenting.scenario_data(_lesson(lesson).opening.scenario, lang)


@router.route("POST", "/{lesson}")
def play(app: Application, request: Request) -> dict[str, object]:
    lang = request.lang
    lesson = request.params["lesson"]
    progress = request.body_as(Answers)
    attempt, answers = _attempt(lesson, progress), progress["answers"]
    presentation = presenting.presentation(attempt.game, attempt.lesson.side, lang)
    presentation.update({"legal": attempt.offered, "can_undo": attempt.can_undo, "prompt": prompt(attempt, lang)})
    if presentation["earlier"]:
        presentation["earlier"] = Attempt(attempt.lesson, answers[:-1]).offered if attempt.can_undo else []
    return {"presentation": presentation, "page": page_of(attempt, lang)}


@router.route("POST", "/{lesson}/why-not")
def why_not(app: Application, request: Request) -> dict[str, object]:
    lang = request.lang
    lesson = request.params["lesson"]
    question = request.body_as(Doubt)
    attempt, action = _attempt(lesson, question), question["action"]
    return {"sentence": objection(attempt, action, lang), "was_asked": attempt.was_asked_to_try(action)}


def _lesson(id: str) -> Lesson:
    if id not in LESSONS:
        raise Refusal(404, "unknown-lesson", name=id)
    return LESSONS[id]


def _attempt(lesson: str, progress: Answers) -> Attempt:
    try:
        return Attempt(_lesson(lesson), progress["answers"])
    except OffTheLesson as error:
        raise Refusal(422, "off-the-lesson", answer=str(error)) from None
