"""The last lessons: what the armies fight for, and how the days end."""

from gettysburg.rules.steps import Routine, Step
from gettysburg.scenario.model import Arrival
from gettysburg.scenario.sides import Side
from gettysburg.tutorial.lesson import Lesson, Stage
from gettysburg.tutorial.opening import Opening, Troops

SEMINARY, ALMSHOUSE, BENNERS_HILL = 58, 34, 89

OBJECTIVES = Lesson(
    "objectives",
    Side.UNION,
    rules=("11.1", "11.2", "11.3"),
    ground=(33, ALMSHOUSE, SEMINARY, 86),
    opening=Opening(
        Troops({"howard-1": (188, 86)}),
        Troops({"rodes-1": (46, 33), "heth-1": (72, 28)}, received=2),
        Step.MARCHES,
        phase=Side.CONFEDERATE,
        hours=2,
        objectives=(SEMINARY, ALMSHOUSE, BENNERS_HILL),
    ),
    stages=(
        Stage("stars", areas=(SEMINARY, ALMSHOUSE), then=("march rodes-1", "to 55 34", "done", "order hold")),
        Stage("taken", areas=(ALMSHOUSE,)),
        Stage("shift", moves=("objective 58 59|objective 58 72", "objective * 73"), areas=(73,)),
        Stage("guard", moves=("march howard-1", "to 148 72"), lure="to 148 *", positions=(148,)),
        Stage("end"),
    ),
)

NIGHT = Lesson(
    "night",
    Side.UNION,
    rules=("12.1", "12.2", "12.3", "12.4"),
    ground=(58, 61, 87, 100),
    opening=Opening(
        Troops(
            {"howard-1": (188, 86), "buford-1": (214, 99), "buford-2": (187, 75)},
            tray=("any-1", "any-2"),
            returned=("howard-2", "march"),
            arrivals=(Arrival(2, 7, "hancock", "taneytown-road"),),
        ),
        Troops({"heth-1": (120, 59), "rodes-1": (127, 61)}),
        Routine.START_TURN,
        hour=0,
        based_on="gettysburg",
    ),
    stages=(
        Stage("choice", moves=("choose forgo",), lure="choose *"),
        Stage("tokens", moves=("done",), part="tray"),
        Stage("works", moves=("works 188", "done"), positions=(188,)),
        Stage("dawn", moves=("order hold",), lure="order *", then=("done", "done", "order hold")),
        Stage("end"),
    ),
)

VICTORY = Lesson(
    "victory",
    Side.CONFEDERATE,
    rules=("11.1", "13.1", "13.2"),
    ground=(42, 56, 86),
    opening=Opening(
        Troops({"howard-1": (188, 86), "slocum-1": (187, 75)}),
        Troops({"heth-1": (125, 57), "rodes-1": (103, 44)}),
        Step.MARCHES,
        phase=Side.CONFEDERATE,
        hour=-1,
        objectives=(SEMINARY, ALMSHOUSE, BENNERS_HILL),
        one_short=True,
    ),
    stages=(
        Stage("terms", areas=(SEMINARY, ALMSHOUSE, BENNERS_HILL)),
        Stage("seize", moves=("march heth-1", "to 129 *|to 118 *|to 120 *|to 146 *"), lure="to *", areas=(SEMINARY,)),
        Stage("dusk", moves=("done", "order hold")),
        Stage("end"),
    ),
)
