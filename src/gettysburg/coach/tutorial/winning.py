"""The last lessons: what the armies fight for, and how the days end."""

from gettysburg.coach.tutorial.lesson import Lesson, Stage
from gettysburg.coach.tutorial.opening import Opening, OpeningArmy
from gettysburg.rules.steps import Routine, Step
from gettysburg.scenario.model import Arrival
from gettysburg.scenario.sides import Side

MARKERS = STEVENS_RUN, BENNERS_SLOPE, WEIKERT_FARM = 73, 76, 125
CULPS_HILL = 102

OBJECTIVES = Lesson(
    "objectives",
    Side.UNION,
    rules=("11.1", "11.2", "11.3", "11.4"),
    ground=(58, BENNERS_SLOPE, CULPS_HILL, WEIKERT_FARM),
    opening=Opening(
        OpeningArmy({"howard-1": (202, 87)}),
        OpeningArmy({"heth-1": (120, 59), "rodes-1": (88, 46)}, received=2),
        Step.MARCHES,
        phase=Side.CONFEDERATE,
        hours=2,
        objectives=MARKERS,
    ),
    stages=(
        Stage("stars", areas=MARKERS, then=("march heth-1", "to 147 73", "done", "order hold")),
        Stage("taken", areas=(STEVENS_RUN,)),
        Stage("shift", moves=("objective 76 88", "objective 88 102"), areas=(CULPS_HILL,)),
        Stage("guard", moves=("march howard-1", "to 197 88"), lure="to 197 *", positions=(197,)),
        Stage("end"),
    ),
)

NIGHT = Lesson(
    "night",
    Side.UNION,
    rules=("12.1", "12.2", "12.3", "12.4"),
    ground=(58, 61, 87, 100),
    opening=Opening(
        OpeningArmy(
            {"howard-1": (188, 86), "buford-1": (214, 99), "buford-2": (187, 75)},
            tray=("any-1", "any-2"),
            returned=("howard-2", "march"),
            arrivals=(Arrival(2, 7, "hancock", "taneytown-road"),),
        ),
        OpeningArmy({"heth-1": (120, 59), "rodes-1": (127, 61)}),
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
    rules=("11.1", "11.5", "13.1", "13.2"),
    ground=(57, BENNERS_SLOPE, WEIKERT_FARM),
    opening=Opening(
        OpeningArmy({"howard-1": (213, 87), "slocum-1": (156, 89)}),
        OpeningArmy({"heth-1": (129, 58), "rodes-1": (103, 44)}),
        Step.MARCHES,
        phase=Side.CONFEDERATE,
        hour=-1,
        objectives=MARKERS,
    ),
    stages=(
        Stage("terms", areas=MARKERS),
        Stage("seize", moves=("march heth-1", "to 147 *|to 148 *"), lure="to *", areas=(STEVENS_RUN,)),
        Stage("dusk", moves=("done", "order hold")),
        Stage("end"),
    ),
)
