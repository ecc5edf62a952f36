"""A turning point in the game's words: what happened, whose fault it was, and what would have been better."""

from collections.abc import Iterator

from typing_extensions import TypedDict

from gettysburg.bots.advice.outlook import nearest_objective
from gettysburg.bots.search.plans import Move, halts_of, parse_move
from gettysburg.coach.describing import Sketch, as_drawn, essence, in_words, percent, sketch
from gettysburg.coach.postgame.reviewing import TurningPoint, phase_log
from gettysburg.coach.postgame.summary import PhaseSummary
from gettysburg.game import Game
from gettysburg.rules.actions import Verb
from gettysburg.rules.state import State
from gettysburg.scenario.sides import Side
from gettysburg.text.wording import Wording

MARCHES_TOLD = 4


class Story(TypedDict):
    happened: str
    """What the judged side did, and what came of it."""
    verdict: str
    advice: list[str]
    """Where the advice differs from the plan that was made."""
    advised: Sketch | None
    """None if the map would show nothing new, as when only the order differs."""
    made: Sketch


def narrate(game: Game, point: TurningPoint, lang: str = "en") -> Story:
    """`point` is one of the review of `game`."""
    history, phase, side, words = game.history, point["phase"], Side(point["side"]), Wording(game.scenario, lang)
    start = history.state_at(history.checkpoints[point["decision"]])
    made, advice = ([parse_move(move) for move in moves] for moves in (point["made"], point["advice"] or []))

    def summary(at: int) -> PhaseSummary:
        before, after = map(history.state_at, history.checkpoints[at : at + 2])
        return PhaseSummary(before, phase_log(game, at), after, side, words)

    played, advised = sketch(made, start, side), sketch(advice, start, side)
    return {
        "happened": " ".join(dict.fromkeys([summary(point["decision"]).deed(), *summary(phase).sentences()])),
        "verdict": " ".join(_verdict(point, words)),
        "advice": Differences(made, advice, start, side, words).told() if advice else [],
        "advised": advised if advice and as_drawn(advised, start, side) != as_drawn(played, start, side) else None,
        "made": played,
    }


def _verdict(point: TurningPoint, words: Wording) -> Iterator[str]:
    side, gain = point["side"], round(100 * point["gain"])
    if point["judgement"] == "poor-choice":
        yield words.sentence("coach.verdict.poor", side=side, count=gain)
    if upset := point["upset"]:
        target, chance = words.position(upset["target"]), percent(upset["odds"])
        yield words.sentence("coach.verdict.upset", side=side, target=target, chance=chance)
    if arrival := point["arrival"]:
        slots = {"who": words.command(arrival["command"]), "hour": words.hour(arrival["hour"])}
        key = "late" if arrival["late"] else "early"
        yield words.sentence(f"coach.verdict.{key}", times=round(1 / arrival["odds"]), **slots)
    if not point["advice"]:
        yield words.sentence("coach.verdict.sound", side=side)
    elif point["judgement"] != "poor-choice":
        yield words.sentence("coach.verdict.unclear", count=max(1, gain))


class Differences:
    """What the advice would have had a player do otherwise."""

    def __init__(self, made: list[Move], advice: list[Move], start: State, side: Side, words: Wording) -> None:
        self.start, self.side, self.words = start, side, words
        self.made, self.advised = sketch(made, start, side), sketch(advice, start, side)
        self.moves = advice
        done = [essence(move) for move in made]
        self.new = [move for move in self.moves if essence(move) not in done]

    def told(self) -> list[str]:
        spared = {arrow["target"] for arrow in self.made["arrows"]} - {
            each["target"] for each in self.advised["arrows"]
        }
        marches = self._marches()
        return [
            *dict.fromkeys(self.words.sentence("coach.plan.no-attack", target=self.words.position(p)) for p in spared),
            *(self._attack(move) for move in self.new if move[0].verb is Verb.COLUMN),
            *marches[:MARCHES_TOLD],
            *(
                [self.words.sentence("coach.plan.more", count=more)]
                if (more := len(marches) - MARCHES_TOLD) > 0
                else []
            ),
            *(self._in_words(move) for move in self.new if move[0].verb in (Verb.SPEND, Verb.WORKS, Verb.ORDER)),
        ]

    def _in_words(self, move: Move) -> str:
        return in_words(move, self.start, self.side, self.words)

    def _attack(self, move: Move) -> str:
        guns = [self._in_words([action]) for action in move if action.verb is Verb.PLACE]
        return " ".join([self._in_words(move), *guns])

    def _marches(self) -> list[str]:
        """Those nearest to an objective first."""
        start, words, advised = self.start, self.words, self.advised["halts"]
        changes = [
            (halts[0]["position"], self._in_words(move))
            for move in self.moves
            if (halts := halts_of(move, start, self.side))
            and any(each in advised and each not in self.made["halts"] for each in halts)
        ]
        busy = {action.name for move in self.moves for action in move} | {halt["block"] for halt in advised}
        for block in (start.blocks[halt["block"]] for halt in self.made["halts"] if halt["block"] not in busy):
            if block.place == "map" and block.stance == "standing":
                stay = words.sentence("coach.plan.stay", block=words.block(block.id), at=words.at(block.position))
                changes.append((block.position, stay))
        return [sentence for _, sentence in sorted(changes, key=lambda each: nearest_objective(start, each[0])[0])]
