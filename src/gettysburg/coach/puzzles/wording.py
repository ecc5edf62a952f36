"""What a puzzle says to the player."""

from typing_extensions import TypedDict

from gettysburg.coach.puzzles.attempt import Attempt
from gettysburg.coach.puzzles.puzzle import Puzzle
from gettysburg.rules.actions import DONE
from gettysburg.scenario.sides import Side
from gettysburg.text.catalogue import say
from gettysburg.text.log import sentence
from gettysburg.text.refusals import refusal
from gettysburg.text.wording import Wording

DECISIVE = (
    *("withdrew", "attack-declared", "artillery-revealed", "bombarded", "defence-fired", "column-hit"),
    *("column-destroyed", "close-combat", "attack-won", "attack-failed", "reduced", "eliminated"),
)
"""The events that show why an answer works or fails."""


class PuzzlePage(TypedDict):
    task: str
    enemy: str
    """What he is taken to have, if that matters."""
    verdict: str | None
    """None while there is more to answer."""
    solved: bool
    account: list[str]
    """How it went. After a wrong answer, this is the refutation."""
    ringed: list[int]
    """The position to defend, or those whose blocks can still move."""
    ground: list[int]
    """The positions to keep in sight."""


def page_of(attempt: Attempt, lang: str) -> PuzzlePage:
    puzzle = attempt.puzzle
    enemy, log = puzzle.view["armies"][puzzle.side.enemy], attempt.game.log(puzzle.side) if attempt.verdict else []
    place = "" if puzzle.post is None else Wording(puzzle.scenario, lang).at(puzzle.post)
    verdict = "misplayed" if attempt.well_declared and attempt.verdict == "not-carried" else attempt.verdict
    ringed = _free_positions(puzzle) if puzzle.post is None else [puzzle.post]
    return {
        "task": say(lang, f"puzzle.task.{puzzle.goal}", place=place),
        "enemy": "" if puzzle.goal == "cover" else say(lang, "puzzle.enemy", count=enemy["tray_size"]),
        "verdict": verdict and say(lang, f"puzzle.verdict.{verdict}"),
        "solved": attempt.solved,
        "account": [sentence(event, puzzle.scenario, lang) for event in log if event["kind"] in DECISIVE],
        "ringed": ringed,
        "ground": sorted(_ground(puzzle, ringed)),
    }


def objection(attempt: Attempt, action: str, lang: str) -> str:
    """Why an action is not played: the rules' own reason if they forbid it, and otherwise the puzzle's."""
    if attempt.verdict:
        return say(lang, "puzzle.prompt.over")
    if error := attempt.game.why_not(action):
        return refusal(error, attempt.puzzle.scenario, lang)
    return say(lang, "puzzle.must-attack") if action == str(DONE) and action not in attempt.offered else ""


def _free_positions(puzzle: Puzzle) -> list[int]:
    blocks = puzzle.view["armies"][puzzle.side]["blocks"]
    return sorted({block["position"] for block in blocks if block["position"] is not None and block["move"] != "made"})


def _ground(puzzle: Puzzle, ringed: list[int]) -> set[int]:
    """With the blocks that are within an attack of them, or of where the solution marches to."""
    ends = [int(action.split()[1]) for action in puzzle.solution if puzzle.kind == "flank" and action.startswith("to ")]
    within_two = puzzle.scenario.board.within_two_mask
    sides = list(Side) if puzzle.kind == "flank" else [puzzle.side.enemy]
    held = {block["position"] for side in sides for block in puzzle.view["armies"][side]["blocks"]}
    near = {each for each in held if each is not None and any(within_two[at] >> each & 1 for at in (*ringed, *ends))}
    return {*ringed, *near}
