"""The players' clocks. Every moment here is in seconds of the server's uptime, so an outage is charged to no one."""

from dataclasses import dataclass, field
from typing import cast

from gettysburg.application.payloads.clocks import ClockLimits, ClocksView, TimeControl
from gettysburg.application.refusals import Refusal
from gettysburg.game import Game
from gettysburg.rules.events import PhaseBegan
from gettysburg.scenario.sides import Side

DAY = 86_400
LIMITS: ClockLimits = {"days": 30, "minutes": 600, "increment": 3600}
LEAST_TO_ANSWER = DAY / 2
"""With days for a phase. The turn can come back to a player while he sleeps, in a phase whose time he has used."""


@dataclass
class Clocks:
    control: TimeControl
    left: dict[Side, float]
    """As of `since`."""
    running: Side | None = None
    since: float = 0
    phase: int = 1
    night: bool = False
    awaited: list[Side] = field(default_factory=list)
    """Those who have not come to the game since it began, and whose clocks therefore wait."""

    @classmethod
    def new(cls, control: TimeControl, game: Game) -> "Clocks":
        for name, amount in cast(dict[str, int], control).items():
            least, most = int(name != "increment"), cast(dict[str, int], LIMITS)[name]
            if not least <= amount <= most:
                raise Refusal(422, "bad-request", fault=f"clock.{name}: choose from {least} to {most}")
        # A game that opens inside an action phase begins that phase now, and so earns its increment.
        in_a_phase = any(isinstance(event, PhaseBegan) for event in game.history.events)
        return cls(control, dict.fromkeys(Side, _allowance(control)), phase=0 if in_a_phase else 1)

    def left_at(self, side: Side, now: float) -> float:
        return max(0, self.left[side] - (now - self.since if side is self.running else 0))

    def follow(self, to_act: Side | None, phase: int, night: bool, whose_phase: Side, now: float) -> bool:
        """Takes in what both players know of the game. False if that changes nothing."""
        to_act = None if to_act in self.awaited else to_act
        if (to_act, phase, night) == (self.running, self.phase, self.night):
            return False
        self.left = {side: self.left_at(side, now) for side in Side}
        if "minutes" in self.control:
            if phase > self.phase:
                self.left[whose_phase] += self.control["increment"]
        elif (phase, night) != (self.phase, self.night):
            self.left = dict.fromkeys(Side, _allowance(self.control))
        elif to_act:
            self.left[to_act] = max(self.left[to_act], LEAST_TO_ANSWER)
        self.running, self.since, self.phase, self.night = to_act, now, phase, night
        return True

    def has_run_out(self, side: Side, now: float) -> bool:
        """A late player who gets his move in is safe until he is to act again."""
        return side is self.running and not self.left_at(side, now)

    def view(self, now: float) -> ClocksView:
        return {
            "control": self.control,
            "left": {side.value: round(self.left_at(side, now), 1) for side in Side},
            "running": self.running.value if self.running else None,
            "awaited": [side.value for side in self.awaited],
        }


def _allowance(control: TimeControl) -> float:
    return control["minutes"] * 60 if "minutes" in control else control["days"] * DAY
