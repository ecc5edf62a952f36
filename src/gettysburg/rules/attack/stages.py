"""The nine stages of an attack, which the rules, the game's screen and the table assistant all show."""

from typing import NamedTuple

from gettysburg.rules.steps import Step


class Stage(NamedTuple):
    """Its words are the catalogue's `stage.NAME`."""

    name: str
    rule: str
    steps: tuple[Step, ...] = ()
    """The questions that a game may ask in it."""


STAGES = (
    Stage("declaration", "8.2", (Step.ATTACKS, Step.LEADER, Step.COLUMN)),
    Stage("defensive-artillery", "8.4", (Step.DEFENSIVE_ARTILLERY,)),
    Stage("attacking-artillery", "8.5", (Step.ATTACKING_ARTILLERY,)),
    Stage("reveal", "8.6"),
    Stage("bombardment", "8.7", (Step.AIM,)),
    Stage("defensive-fire", "8.8", (Step.HITS, Step.LOSS)),
    Stage("advance", "8.9"),
    Stage("combat", "8.10", (Step.COMBAT_ORDER, Step.DEFENDING_LEADER, Step.LOSS)),
    Stage("retreat", "8.13", (Step.RETREATS, Step.RETREAT_TO)),
)
