"""The nine stages of an attack, which the rules, the game's screen and the table assistant all show."""

from typing import NamedTuple

from gettysburg.rules.steps import Step


class AttackStage(NamedTuple):
    """Its words are the catalogue's `stage.NAME`."""

    name: str
    rule: str
    steps: tuple[Step, ...] = ()
    """The questions that a game may ask in it."""


STAGES = (
    AttackStage("declaration", "8.2", (Step.ATTACKS, Step.LEADER, Step.COLUMN)),
    AttackStage("defensive-artillery", "8.4", (Step.DEFENSIVE_ARTILLERY,)),
    AttackStage("attacking-artillery", "8.5", (Step.ATTACKING_ARTILLERY,)),
    AttackStage("reveal", "8.6"),
    AttackStage("bombardment", "8.7", (Step.AIM,)),
    AttackStage("defensive-fire", "8.8", (Step.HITS, Step.LOSS)),
    AttackStage("advance", "8.9"),
    AttackStage("combat", "8.10", (Step.COMBAT_ORDER, Step.DEFENDING_LEADER, Step.LOSS)),
    AttackStage("retreat", "8.13", (Step.RETREATS, Step.RETREAT_TO)),
)
