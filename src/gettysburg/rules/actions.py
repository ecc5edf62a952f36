"""Actions, and the words that they are written in."""

from enum import StrEnum
from typing import NamedTuple


class Verb(StrEnum):
    """The first word of an action. Positions and areas are numbers; blocks and tokens are ids."""

    TO = "to"  # to POSITION FRONT: where the picked block ends, and the area that it faces
    HOURS = "hours"  # hours N
    RETURN = "return"  # return TOKEN
    WITHDRAW = "withdraw"  # withdraw BLOCK: pick it for a withdrawal or a retreat
    ABANDON = "abandon"  # abandon BLOCK: it must withdraw, has nowhere to go, and is eliminated
    COLUMN = "column"  # column POSITION TARGET AREA [AREA]: open a column, by the areas that it crosses
    LEAD = "lead"  # lead BLOCK
    ADD = "add"  # add BLOCK: to the latest column
    DECLARE = "declare"
    PLACE = "place"  # place TOKEN POSITION
    COMMIT = "commit"  # commit TOKEN: it pays for a block and fires nothing
    AIM = "aim"  # aim POSITION TARGET
    HIT = "hit"  # hit TARGET: give a hit to the column that attacks this position
    REDUCE = "reduce"  # reduce BLOCK
    FIGHT = "fight"  # fight TARGET
    ROAD = "road"  # road BLOCK: pick it to enter by road
    FIELD = "field"  # field BLOCK: pick it to enter off the road
    MARCH = "march"  # march BLOCK
    TURN = "turn"  # turn POSITION: its blocks turn about
    SPEND = "spend"  # a march token
    WORKS = "works"  # works POSITION
    ORDER = "order"  # order attack|hold|withdraw
    OBJECTIVE = "objective"  # objective AREA AREA: from, to
    CHOOSE = "choose"  # choose remove|forgo
    REMOVE = "remove"  # remove BLOCK
    FORGO = "forgo"  # forgo BLOCK
    DONE = "done"


class Action(NamedTuple):
    verb: Verb
    name: str = ""
    """The block, token, order or choice, if the verb takes one."""
    numbers: tuple[int, ...] = ()

    def __str__(self) -> str:
        return " ".join([self.verb, *([self.name] if self.name else []), *map(str, self.numbers)])

    def __repr__(self) -> str:
        return f"<Action {self}>"
