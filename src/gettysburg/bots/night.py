"""The night's choices (rule 12)."""

from gettysburg.bots.deployment import Deployment
from gettysburg.bots.situation import Situation
from gettysburg.rules import first_night
from gettysburg.rules.actions import DONE, Action


def remove_or_forgo(options: list[Action]) -> Action:
    """Two blocks are fewer than three, and cavalry can be among them."""
    return first_night.REMOVE


def least_needed(situation: Situation, options: list[Action]) -> Action:
    deployment = Deployment(situation.judge)

    def need(action: Action) -> tuple[int, bool, float]:
        block = situation.state.blocks[action.name]
        post = deployment.lift(block)
        without = deployment.score()
        if post:
            deployment.put(block, post)
        return block.strength, block.iron, -without

    return min(options, key=need)


def field_works(situation: Situation, options: list[Action]) -> Action:
    """On the front that shields the most, if it is the enemy who must come on."""
    state, aims = situation.state, situation.aims

    def use(action: Action) -> float:
        position = action.numbers[0]
        front = state.front(situation.side, position)
        rear, steps = state.board.across(position, front), aims.enemy_steps
        return aims.area_worth[rear] / (2 + steps[front]) / (1 if steps[front] <= steps[rear] else 3)

    best = max((action for action in options if action != DONE), key=use)
    return best if use(best) and not aims.attacking else DONE
