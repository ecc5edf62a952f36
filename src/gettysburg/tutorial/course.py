"""The lessons, in the order in which they are taken."""

from gettysburg.tutorial.fighting import ATTACK, DEFENCE, WITHDRAWALS
from gettysburg.tutorial.moving import FIRE, MARCHES, ORDERS, POSITIONS, REINFORCEMENTS, TOKENS
from gettysburg.tutorial.winning import NIGHT, OBJECTIVES, VICTORY

LESSONS = {
    lesson.id: lesson
    for lesson in (
        *(POSITIONS, MARCHES, REINFORCEMENTS, FIRE, ORDERS, TOKENS),
        *(ATTACK, DEFENCE, WITHDRAWALS),
        *(OBJECTIVES, NIGHT, VICTORY),
    )
}
