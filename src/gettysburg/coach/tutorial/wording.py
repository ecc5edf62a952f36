"""What a lesson says to the learner."""

from typing_extensions import TypedDict

from gettysburg.coach.tutorial.lesson import Attempt, Part
from gettysburg.coach.tutorial.opening import FIRST_GAME, FIRST_OPPONENT
from gettysburg.scenario.loading import load
from gettysburg.scenario.sides import Side
from gettysburg.text.catalogue import say
from gettysburg.text.refusals import refusal


class Guess(TypedDict):
    label: str
    objection: str | None
    """None for the right one."""


class Page(TypedDict):
    """The present stage of a lesson."""

    number: int
    text: str
    task: str | None
    accepted: list[str]
    guesses: list[Guess]
    part: Part | None
    positions: tuple[int, ...]
    areas: tuple[int, ...]
    ground: tuple[int, ...]


def page_of(attempt: Attempt, lang: str) -> Page:
    stage = attempt.stage
    guesses: list[Guess] = [
        {
            "label": say(lang, f"tutorial.winner.{side}"),
            "objection": None if side is stage.winner else _words(attempt, lang, ".wrong"),
        }
        for side in (Side if stage.winner else ())
    ]
    return {
        "number": attempt.number,
        "text": _words(attempt, lang),
        "task": _words(attempt, lang, ".task") if stage.has_task else None,
        "accepted": attempt.accepted,
        "guesses": guesses,
        "part": stage.part,
        "positions": stage.positions,
        "areas": stage.areas,
        "ground": attempt.lesson.ground,
    }


def objection(attempt: Attempt, action: str, lang: str) -> str:
    """Why an action is not played: the rules' own reason if they forbid it, and otherwise the lesson's."""
    if not attempt.offered:
        return prompt(attempt, lang)
    if error := attempt.game.why_not(action):
        return refusal(error, attempt.game.scenario, lang)
    if action in attempt.lures:
        return _words(attempt, lang, ".wrong")
    return say(lang, "tutorial.not-now", task=_words(attempt, lang, ".task"))


def prompt(attempt: Attempt, lang: str) -> str:
    """In place of the game's own, which would offer choices that the lesson does not."""
    if attempt.stage.has_task:
        return _words(attempt, lang, ".task")
    return say(lang, "tutorial.prompt.finished" if attempt.finished else "tutorial.prompt.read")


def _words(attempt: Attempt, lang: str, ending: str = "") -> str:
    """`count` is how many objectives win the first game, and `level` is its opponent."""
    key = f"tutorial.{attempt.lesson.id}.{attempt.stage.id}{ending}"
    return say(lang, key, count=load(FIRST_GAME).victory.objectives, level=say(lang, f"lobby.bot.{FIRST_OPPONENT}"))
