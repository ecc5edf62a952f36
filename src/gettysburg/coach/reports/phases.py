"""A viewer's frames, with each attack's events gathered. All that a report tells or draws comes from here."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import takewhile

from gettysburg.rules.steps import Step
from gettysburg.text.log import Event
from gettysburg.views.schema import View

MARCHES = ("entered-by-road", "entered-off-road", "marched")
MOVES = ("placed", "withdrew", "retreated", *MARCHES)
CAUGHT = ("still-adjacent", "trapped")
LOSSES = ("reduced", "eliminated")


@dataclass
class Assault:
    """One column of an attack, from its declaration to its verdict."""

    side: str
    origin: int
    target: int
    route: list[int]
    blocks: int
    attackers: list[str] = field(default_factory=list)
    """The ids of those that the viewer knows."""
    leaders: dict[str, Event] = field(default_factory=dict)
    """By side."""
    silenced: int = 0
    hits: int = 0
    """Those of the defending guns."""
    from_rear: bool = False
    combat: Event | None = None
    won: bool | None = None
    """None if the log ends first."""
    losses: list[Event] = field(default_factory=list)
    cleared: bool = False
    """It left no defender."""
    retreat: list[Event] = field(default_factory=list)
    """Its moves after a repulse, and what they cost."""

    def take(self, event: Event) -> None:
        if self.won is not None:
            self.retreat.append(event)
            return
        match event["kind"]:
            case "bombarded":
                self.silenced = len(event["silenced"])
            case "column-hit":
                self.hits += 1
            case "advanced":
                self.attackers += [block for block in event.get("blocks", ()) if block not in self.attackers]
            case "faced-attack":
                self.from_rear = True
            case "leader-revealed":
                self.leaders[event["side"]] = event
            case "close-combat":
                self.combat = event
            case "attack-won" | "attack-failed" | "column-destroyed":
                self.won, self.cleared = event["kind"] == "attack-won", event.get("beaten") == 0
            case "reduced" | "eliminated":
                self.losses.append(event)
                if event["side"] == self.side and "block" in event and event["block"] not in self.attackers:
                    self.attackers.append(event["block"])


ABOUT_THE_TARGET = {
    **dict.fromkeys(("bombarded", "column-hit", "column-destroyed"), "target"),
    **dict.fromkeys(("advanced", "faced-attack", "leader-revealed", "close-combat"), "position"),
    **dict.fromkeys(("attack-won", "attack-failed", "trapped"), "position"),
    "retreated": "origin",
}
"""The events of an attack, each with its field that says which column it concerns."""


@dataclass
class Phase:
    """A frame: the set-up, an action phase with the turn's end, or the last position."""

    number: int
    view: View
    events: list[Event]

    def of_kind(self, *kinds: str) -> list[Event]:
        return [event for event in self.events if event["kind"] in kinds]

    @property
    def is_set_up(self) -> bool:
        return self.view["step"] == Step.SET_UP

    @cached_property
    def assaults(self) -> list[Assault]:
        found: list[Assault] = []
        columns: dict[int, Assault] = {}
        current = None
        for event in self.events:
            if event["kind"] == "attack-declared":
                columns = {column["target"]: Assault(event["side"], **column) for column in event["columns"]}
                found += columns.values()
            # These belong to the column of the event before them.
            if event["kind"] not in (*LOSSES, "still-adjacent"):
                about = ABOUT_THE_TARGET.get(event["kind"])
                current = columns.get(event[about]) if about else None
            if current:
                current.take(event)
        return found

    @property
    def withdrawal(self) -> list[Event]:
        """Its moves, and what they cost. It comes before any attack."""
        before = takewhile(lambda event: event["kind"] != "attack-declared", self.events)
        return [event for event in before if event["kind"] in ("withdrew", *CAUGHT, *LOSSES)]

    @property
    def marches(self) -> list[Event]:
        """A block that is known to enter and then march on is counted once."""
        moves = self.of_kind(*MARCHES)
        return [
            move
            for index, move in enumerate(moves)
            if "block" not in move or all(later.get("block") != move["block"] for later in moves[index + 1 :])
        ]


def events_of(phases: list[Phase], *kinds: str) -> Iterator[Event]:
    for phase in phases:
        yield from phase.of_kind(*kinds)
