"""Ending a turn with one click, and what that would lose."""

from gettysburg.application.shortcuts.schema import Loss
from gettysburg.game import Game
from gettysburg.rules.actions import DONE, Action, Verb
from gettysburg.rules.orders import Orders, cost
from gettysburg.rules.steps import Step
from gettysburg.scenario.sides import Order

ON_THE_WAY = (Step.WITHDRAWALS, Step.ATTACKS, Step.REINFORCEMENTS, Step.MARCHES, Step.FIELD_WORKS)
"""The steps of a phase that `done` leads through, up to the orders."""
LOSSES: dict[str, Loss] = {
    Step.ATTACKS: "no-attack",
    Step.REINFORCEMENTS: "reinforcements-waiting",
    Step.FIELD_WORKS: "works-undug",
    Step.OBJECTIVES: "objectives-unused",
}


def can_pass(game: Game) -> bool:
    return game.state.step in ON_THE_WAY and DONE in game.legal_actions()


def endings(game: Game) -> dict[str, int]:
    """Withdraw is left out: it is rare, and costs half the tray."""
    if not can_pass(game):
        return {}
    orders = [order for order in (Order.HOLD, Order.ATTACK) if not Orders().bar(game.state, declaration(order))]
    return {order.value: cost(game.state, order) for order in orders}


def declaration(order: str) -> Action:
    return Action(Verb.ORDER, str(order))


def loss(game: Game) -> Loss | None:
    """What `done` would throw away."""
    state = game.state
    if len(game.legal_actions()) < 2 or (state.step is Step.ATTACKS and state.phase.targets):
        return None
    return LOSSES.get(state.step)
