"""A sensible way to place one's artillery. It weighs only this attack, and keeps nothing back for the next."""

from collections import Counter

from gettysburg.application.shortcuts.discards import least_missed
from gettysburg.application.shortcuts.schema import Guns
from gettysburg.bots.planning.artillery import Gunner
from gettysburg.game import Game
from gettysburg.rules.actions import DONE, Action, Verb
from gettysburg.rules.steps import Step


def suggestion(game: Game) -> Guns | None:
    """None if no token can fire, or none would add anything."""
    state, side = game.state, game.to_act
    if not side or all(action.verb is not Verb.PLACE for action in game.legal_actions()):
        return None
    gunner, defending = Gunner(state, side), state.step is Step.DEFENSIVE_ARTILLERY
    guns = gunner.fullest_defence() if defending else gunner.fullest_bombardment(state.due)
    actions = [gun.action for gun in guns]
    if not defending:
        left = list((Counter(gunner.tray) - Counter(gun.token for gun in guns)).elements())
        actions += [Action(Verb.COMMIT, token) for token in least_missed(state, left, state.due - len(guns))]
    if not actions:
        return None
    return {
        "tokens": [action.name for action in actions],
        "positions": [action.numbers[0] if action.numbers else None for action in actions],
        "actions": list(map(str, actions + [DONE] * defending)),
    }
