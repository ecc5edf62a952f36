"""The lessons on combat: making an attack, meeting one, and getting away."""

from gettysburg.coach.tutorial.lesson import Lesson, Stage
from gettysburg.coach.tutorial.opening import Opening, OpeningArmy
from gettysburg.rules.steps import Step
from gettysburg.scenario.sides import Order, Side

HARMAN_FARM = (41, 56, 58, 71)
HETH_TO_ATTACK = OpeningArmy(
    {"heth-1": (125, 57), "heth-2": (125, 57)}, tray=("any-1", "heth-2", "march", "march"), order=Order.ATTACK
)

ATTACK = Lesson(
    "attack",
    Side.CONFEDERATE,
    rules=("8.2", "8.5", "8.7", "8.10", "8.11"),
    ground=HARMAN_FARM,
    opening=Opening(OpeningArmy({"howard-1": (129, 57)}), HETH_TO_ATTACK, Step.ATTACKS, phase=Side.CONFEDERATE),
    stages=(
        Stage("column", moves=("column 125 129 57",)),
        Stage("leader", moves=("lead *", "add *")),
        Stage("declare", moves=("declare",), part="forecast", then=("place any-2 129", "done")),
        Stage("guns", moves=("place heth-2 125|place any-1 125",) * 2),
        Stage("bombardment", positions=(129,)),
        Stage("result", winner=Side.CONFEDERATE, positions=(129,)),
        Stage("end"),
    ),
)

DEFENCE = Lesson(
    "defence",
    Side.UNION,
    rules=("8.4", "8.8", "8.11", "8.13", "8.14"),
    ground=HARMAN_FARM,
    opening=Opening(
        OpeningArmy({"howard-1": (129, 57), "howard-2": (129, 57)}, tray=("any-1", "howard-2", "march")),
        HETH_TO_ATTACK,
        Step.ATTACKS,
        phase=Side.CONFEDERATE,
        seed="2",
    ),
    stages=(
        Stage("threat", positions=(125,), then=("column 125 129 57", "lead heth-1", "add heth-2", "declare")),
        Stage("guns", moves=("place howard-2 129", "done"), then=("place heth-2 125", "commit march")),
        Stage("leader", moves=("lead *",), then=("to 131 56", "order hold", "return any-1", "return march")),
        Stage("result", winner=Side.UNION),
        Stage("end"),
    ),
)

WITHDRAWALS = Lesson(
    "withdrawals",
    Side.UNION,
    rules=("7.4", "7.5", "7.6", "7.8", "7.9"),
    ground=(31, 41, 71, 73),
    opening=Opening(
        OpeningArmy({"howard-1": (129, 57), "howard-2": (153, 71), "buford-1": (100, 41)}, beaten=("howard-1",)),
        OpeningArmy({"heth-1": (129, 58), "heth-2": (99, 41), "pender-1": (150, 71)}),
        Step.WITHDRAWALS,
    ),
    stages=(
        Stage("beaten", moves=("withdraw howard-1", "to 147 59"), positions=(147,)),
        Stage("infantry", refused="withdraw howard-2", lure="withdraw *", positions=(153,)),
        Stage("cavalry", moves=("withdraw buford-1", "to 107 43"), positions=(107,)),
        Stage("order", moves=("done", "order withdraw"), lure="order *"),
        Stage("pay", moves=("return *", "return *", "done"), then=("done", "order hold", "hours 2")),
        Stage("away", moves=("withdraw howard-2", "to 188 86"), positions=(188,)),
        Stage("end"),
    ),
)
