"""The cheap tricks with all of `colonel`'s strength behind them, to show whether a habit gains on plain play."""

from gettysburg.bots import tricks
from gettysburg.bots.alternatives import planner_for
from gettysburg.bots.planner import Planner
from gettysburg.bots.situation import Situation


class Rehearsing(tricks.Trickster):
    def planner(self, situation: Situation) -> Planner:
        return planner_for(situation)


class MorningRush(tricks.MorningRush, Rehearsing): ...


class FlankRun(tricks.FlankRun, Rehearsing): ...


class Corner(tricks.Corner, Rehearsing): ...


class EntryCamper(tricks.EntryCamper, Rehearsing): ...


class NeverAttack(tricks.NeverAttack, Rehearsing): ...


class Swapper(tricks.Swapper, Rehearsing): ...
