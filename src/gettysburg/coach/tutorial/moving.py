"""The first lessons: the map, and how an army moves over it."""

from gettysburg.coach.tutorial.lesson import Lesson, Stage
from gettysburg.coach.tutorial.opening import Opening, OpeningArmy
from gettysburg.rules.steps import Routine, Step
from gettysburg.scenario.model import Arrival
from gettysburg.scenario.sides import Side

HETH_ON_HERR_RIDGE = OpeningArmy({"heth-1": (73, 27), "heth-2": (97, 40)})

POSITIONS = Lesson(
    "positions",
    Side.UNION,
    rules=("1.1", "1.2", "1.3", "3.4", "5.2"),
    ground=(27, 40, 42, 57, 58),
    opening=Opening(OpeningArmy({}, free=("buford-1", "buford-2")), HETH_ON_HERR_RIDGE, Routine.NEXT_TO_PLACE, hour=7),
    stages=(
        Stage("areas", areas=(41, 42)),
        Stage("place", moves=("to 100 41",), lure="to 100 42", positions=(100,)),
        Stage("ridge", moves=("to 129 57",), lure="to 129 *|to 118 *|to 146 *|to 120 *", positions=(129,)),
        Stage("end", positions=(73, 97)),
    ),
)

MARCHES = Lesson(
    "marches",
    Side.UNION,
    rules=("1.4", "10.1", "10.2"),
    ground=(41, 71, 85, 86),
    opening=Opening(
        OpeningArmy({"buford-1": (100, 41), "reynolds-1": (181, 73), "reynolds-2": (192, 85)}),
        HETH_ON_HERR_RIDGE,
        Step.MARCHES,
    ),
    stages=(
        Stage("march", moves=("march reynolds-1", "to 120 58"), lure="to 120 59", positions=(120,)),
        Stage("further", moves=("march reynolds-2", "to 153 71"), lure="to *", positions=(153,)),
        Stage("done", moves=("done",)),
        Stage("end"),
    ),
)

REINFORCEMENTS = Lesson(
    "reinforcements",
    Side.UNION,
    rules=("5.4", "9.2", "9.3", "9.4"),
    ground=(74, 124),
    opening=Opening(
        OpeningArmy({"buford-1": (120, 58)}, arrivals=(Arrival(1, 10, "sickles", "emmitsburg-road"),)),
        HETH_ON_HERR_RIDGE,
        Routine.ARRIVALS,
        hours=2,
    ),
    stages=(
        Stage("entry", areas=(177,)),
        Stage("road", moves=("road sickles-1", "to 191 *"), lure="field sickles-1|to *", positions=(191,)),
        Stage("hour", moves=("road sickles-2", "to *")),
        Stage("end"),
    ),
)

FIRE = Lesson(
    "fire",
    Side.UNION,
    rules=("2.1", "2.2", "2.3", "10.1"),
    ground=(29, 56, 59, 72),
    opening=Opening(OpeningArmy({"reynolds-2": (118, 42)}), OpeningArmy({"heth-1": (125, 57)}), Step.MARCHES),
    stages=(
        Stage("show", part="fire"),
        Stage("barred", moves=("march reynolds-2",), refused="to 146 *", lure="to *", positions=(146,)),
        Stage("wall", moves=("to 100 41",), lure="to *", positions=(100,)),
        Stage("end", areas=(41,)),
    ),
)

ORDERS = Lesson(
    "orders",
    Side.CONFEDERATE,
    rules=("5.6", "6.2", "6.4", "7.1", "7.7"),
    ground=(40, 42, 56, 59, 73),
    opening=Opening(
        OpeningArmy({"reynolds-1": (100, 41), "reynolds-2": (129, 57), "reynolds-3": (147, 59)}),
        OpeningArmy({"heth-1": (125, 57), "heth-2": (125, 57), "pender-1": (99, 41)}),
        Routine.START_TURN,
    ),
    stages=(
        Stage("hours", moves=("hours 2",), lure="hours 1", then=("done", "order hold")),
        Stage("phase", moves=("done",)),
        Stage(
            "declare",
            moves=("order attack",),
            lure="order *",
            then=("march reynolds-3", "to 120 58", "done", "order hold"),
        ),
        Stage("end", positions=(120,)),
    ),
)

TOKENS = Lesson(
    "tokens",
    Side.UNION,
    rules=("4.1", "4.3", "7.2", "8.3", "10.3"),
    ground=(58, 59, 73, 87, 100),
    opening=Opening(
        OpeningArmy(
            {"reynolds-1": (129, 57), "reynolds-2": (129, 57), "howard-1": (213, 87)},
            tray=("any-1", "any-2", "reynolds-1", "reynolds-2", "reynolds-3", "howard-1", "march", "march"),
        ),
        HETH_ON_HERR_RIDGE,
        Routine.DRAW,
    ),
    stages=(
        Stage("tray", part="tray"),
        Stage("limit", moves=("return howard-1",), lure="return *"),
        Stage("spend", moves=("spend",)),
        Stage("hurry", moves=("march howard-1", "to 120 58"), lure="to *", positions=(120,)),
        Stage("end"),
    ),
)
