"""The lessons, in the order in which they are taken."""

from gettysburg.coach.tutorial.fighting import ATTACK, DEFENCE, WITHDRAWALS
from gettysburg.coach.tutorial.moving import FIRE, MARCHES, ORDERS, POSITIONS, REINFORCEMENTS, TOKENS
from gettysburg.coach.tutorial.winning import NIGHT, OBJECTIVES, VICTORY

LESSONS = {
    lesson.id: lesson
    for lesson in (
        *(POSITIONS, MARCHES, REINFORCEMENTS, FIRE, ORDERS, TOKENS),
        *(ATTACK, DEFENCE, WITHDRAWALS),
        *(OBJECTIVES, NIGHT, VICTORY),
    )
}
