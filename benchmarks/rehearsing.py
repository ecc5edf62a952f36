"""The cheap tricks with all of `colonel`'s strength behind them, to show whether a habit gains on plain play."""

from gettysburg.bots import tricks
from gettysburg.bots.players import Commander


class Rehearsing(tricks.Trickster):
    planner = Commander.planner


class MorningRush(tricks.MorningRush, Rehearsing): ...


class FlankRun(tricks.FlankRun, Rehearsing): ...


class Corner(tricks.Corner, Rehearsing): ...


class EntryCamper(tricks.EntryCamper, Rehearsing): ...


class NeverAttack(tricks.NeverAttack, Rehearsing): ...


class Swapper(tricks.Swapper, Rehearsing): ...
