"""The review of a finished game: who was winning, where that changed, and why."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from statistics import fmean
from typing import Literal

from typing_extensions import TypedDict

from gettysburg.bots.advice.foresight import chance_in_depth
from gettysburg.bots.advice.hints import hinted_plan
from gettysburg.bots.levels import MODEL
from gettysburg.bots.search.plans import Plan, carried, plan_of
from gettysburg.bots.search.rollouts import WinModel
from gettysburg.coach.describing import substance
from gettysburg.coach.postgame import advice, luck
from gettysburg.coach.postgame.advice import Study
from gettysburg.coach.postgame.luck import Mischance
from gettysburg.game import Game
from gettysburg.rules import events, machine
from gettysburg.rules.state import State
from gettysburg.scenario.sides import Side
from gettysburg.views import redaction
from gettysburg.views.schema import SideName

FEWEST, MOST = 3, 5
NOTICEABLE, NOTABLE = 0.03, 0.08
"""The swing that a point needs: among the fewest, and beyond them. The greatest always counts."""
LOSER_FIRST = 1.5
"""It is the loser who wants to know, so his setbacks count for more."""
LOOKS_BACK = 2
"""How many of a side's phases are searched for the cause: the harm often shows a turn after it is done."""
SLIGHT = 0.005
"""Advice that gains less is not given."""
FOUGHT_OUT = ("objectives", "held", "destroyed")

Judgement = Literal["poor-choice", "bad-luck", "no-fault"]


class Upset(TypedDict):
    """An attack that failed, though by all that its maker could see it should have won."""

    target: int
    odds: float


class TurningPoint(TypedDict):
    phase: int
    """The chances changed between this checkpoint and the next."""
    side: SideName
    """Whom it went against."""
    decision: int
    """The checkpoint of that side's phase, up to then, that is judged. The plans start from it."""
    made: list[list[str]]
    """Whole moves, each as its actions."""
    advice: list[list[str]] | None
    """None if nothing better was found."""
    gain: float
    judgement: Judgement
    upset: Upset | None
    arrival: Mischance | None


class Review(TypedDict):
    chances: list[float]
    """The Union's, at each checkpoint."""
    points: list[TurningPoint]


@dataclass
class Case:
    """A turning point that is being judged. The search for its cause stops at the first that is found."""

    phase: int
    studies: dict[int, Study]
    """By checkpoint, the latest first."""
    failed: list[int]
    """The targets of the latest one's attacks that failed."""
    arrival: Mischance | None

    @property
    def open_study(self) -> Study | None:
        for study in self.studies.values():
            if study.progress < 1:
                return study
            if study.is_clear or self._upset():
                break
        return None

    @property
    def progress(self) -> float:
        return fmean(each.progress for each in self.studies.values()) if self.open_study else 1.0

    def advance(self, game: Game) -> None:
        decision, study = next((at, each) for at, each in self.studies.items() if each is self.open_study)
        study.advance(game.scenario)
        # To ask every hint again is slow, so it is done only for a player who would be blamed.
        if study.progress == 1 and study.is_clear:
            study.followed = _is_as_hinted(study.made, game.history.state_at(game.history.checkpoints[decision]))

    def judged(self) -> TurningPoint:
        studied = [(at, study) for at, study in self.studies.items() if study.progress]
        decision, study = max(studied, key=lambda each: (each[1].is_clear, max(SLIGHT, each[1].gain)))
        unlucky = self._upset() or self.arrival
        return {
            "phase": self.phase,
            "side": Side(study.view["viewer"]).value,
            "decision": decision,
            "made": _written(study.made),
            "advice": _written(study.advice) if study.gain >= SLIGHT else None,
            "gain": study.gain if study.gain >= SLIGHT else 0.0,
            "judgement": "poor-choice" if study.is_clear else "bad-luck" if unlucky else "no-fault",
            "upset": self._upset(),
            "arrival": self.arrival,
        }

    def _upset(self) -> Upset | None:
        latest = next(iter(self.studies.values()))
        upsets = [Upset(target=target, odds=latest.carried[target] / advice.TRIALS) for target in self.failed]
        return next((each for each in upsets if 1 - each["odds"] <= luck.RARE), None)


@dataclass
class Draft:
    """A review under way. It holds no game and can be pickled, so any process can take it further."""

    chances: list[float]
    """At first they are the model's own, so that there is a graph to show."""
    model: WinModel = MODEL
    checked: int = 0
    """How many of them have had a closer look. The turning points are chosen when all have."""
    cases: list[Case] = field(default_factory=list)

    @classmethod
    def of(cls, game: Game, model: WinModel = MODEL) -> "Draft":
        if not game.outcome:
            raise ValueError("only a finished game can be reviewed")
        chances = [model(game.history.state_at(each), Side.UNION) for each in game.history.checkpoints]
        return cls(chances, model)

    @property
    def is_charted(self) -> bool:
        return self.checked == len(self.chances)

    @property
    def progress(self) -> float:
        """From 0 to 1."""
        if not self.is_charted:
            return self.checked / len(self.chances) / 2
        return (1 + fmean(case.progress for case in self.cases)) / 2 if self.cases else 1.0

    def advance(self, game: Game) -> None:
        """One round, of a second or two at most."""
        if self.is_charted:
            next(case for case in self.cases if case.open_study).advance(game)
            return
        state = game.history.state_at(game.history.checkpoints[self.checked])
        self.chances[self.checked] = chance_in_depth(state, Side.UNION, self.model)
        self.checked += 1
        if self.is_charted:
            self.cases = list(_cases(game, self.chances, self.model))

    def so_far(self) -> Review:
        """With the points that have been judged."""
        return {"chances": self.chances, "points": [case.judged() for case in self.cases if not case.open_study]}


def review(game: Game) -> Review:
    """A finished game's chances, and its turning points in their order. The same game always gives the same."""
    draft = Draft.of(game)
    while draft.progress < 1:
        draft.advance(game)
    return draft.so_far()


def phase_log(game: Game, phase: int) -> list[events.Event]:
    start, end = game.history.checkpoints[phase : phase + 2]
    return list(game.history.events[start.events : end.events])


def _cases(game: Game, chances: list[float], model: WinModel) -> Iterator[Case]:
    states = [game.history.state_at(each) for each in game.history.checkpoints]
    setbacks = _setbacks(states, chances)
    judged = {decision for _, _, decision in setbacks}
    for phase, side, decision in setbacks:
        earlier = [at for at in reversed(range(decision)) if machine.to_act(states[at]) is side][: LOOKS_BACK - 1]
        studies = {
            at: Study(redaction.view(states[at], side.value), plan_of(phase_log(game, at), side, states[at]), model)
            for at in (decision, *(at for at in earlier if at not in judged))
        }
        yield Case(phase, studies, _failed(phase_log(game, decision)), luck.arrival_luck(states, phase, side, model))


def _is_as_hinted(made: Plan, start: State) -> bool:
    side = start.phase.side
    return substance(hinted_plan(start).moves, start, side) == substance(made.moves, start, side)


def _written(plan: Plan) -> list[list[str]]:
    return [list(map(str, move)) for move in plan.moves]


def _failed(log: list[events.Event]) -> list[int]:
    columns = [column for each in log if isinstance(each, events.AttackDeclared) for column in each.columns]
    return [column["target"] for column in columns if column["target"] not in carried(log)]


def _setbacks(states: list[State], chances: list[float]) -> list[tuple[int, Side, int]]:
    """The greatest swings: the phase, whom it went against, and his latest phase. No two share that."""
    outcome, actors = states[-1].outcome, [machine.to_act(state) for state in states]
    assert outcome
    # To give up changes the chances, and is no move.
    played = chances if outcome.reason in FOUGHT_OUT else chances[:-1]
    swings: dict[int, tuple[float, int, Side]] = {}
    for phase in range(len(played) - 1):
        at_once, lasting = (played[min(phase + ahead, len(played) - 1)] - played[phase] for ahead in (1, 2))
        side, sign = (Side.CONFEDERATE, 1) if at_once > 0 else (Side.UNION, -1)
        decision = next((each for each in range(phase, -1, -1) if actors[each] is side), None)
        # A swing that the next phase takes back counts for half.
        size = (abs(at_once) + min(abs(at_once), max(0.0, sign * lasting))) / 2
        size *= 1 if side is outcome.winner else LOSER_FIRST
        if decision is not None and size > swings.get(decision, (0.0,))[0]:
            swings[decision] = (size, phase, side)
    ranked = sorted(swings.items(), key=lambda each: -each[1][0])[:MOST]
    chosen = [
        each
        for rank, each in enumerate(ranked)
        if each[1][0] >= (NOTABLE if rank >= FEWEST else NOTICEABLE * bool(rank))
    ]
    return sorted((phase, side, decision) for decision, (_, phase, side) in chosen)
