"""Orders that last: a block goes on toward a far place, turn after turn, until it gets there or must ask."""

from dataclasses import dataclass
from typing import cast

from gettysburg.application.shortcuts import marching
from gettysburg.application.shortcuts.schema import Halt, MarchPlan, Post, Progress
from gettysburg.game import Game
from gettysburg.rules.marches import march
from gettysburg.rules.queries.fire import threat
from gettysburg.rules.state import Block, State


@dataclass(frozen=True)
class LastingOrder:
    goal: Post
    halted_at: int
    """Where the order last left the block. If it stands elsewhere, it was moved by hand, and the order has lapsed."""


Orders = dict[str, LastingOrder]
"""By block."""


def in_force(state: State, orders: Orders) -> Orders:
    return {
        block: order
        for block, order in orders.items()
        if state.blocks[block].place == "map" and state.blocks[block].position == order.halted_at
    }


def following(orders: Orders, plan: MarchPlan) -> Orders:
    """The orders once a plan is carried out."""
    kept = {block: order for block, order in orders.items() if all(leg["block"] != block for leg in plan["legs"])}
    return kept | {leg["block"]: LastingOrder(leg["goal"], leg["position"]) for leg in plan["legs"] if leg["goal"]}


def due(game: Game, orders: Orders) -> dict[str, Post]:
    """The goals of the acting side's blocks that have yet to move."""
    blocks = game.state.blocks
    return {
        block: order.goal
        for block, order in in_force(game.state, orders).items()
        if blocks[block].side is game.to_act and blocks[block].move != "made"
    }


def plan(game: Game, orders: Orders) -> MarchPlan:
    """This turn's marches, of all who need not ask first."""
    goals = {block: goal for block, goal in due(game, orders).items() if not _halt(game, block, goal)}
    return marching.plan_marches(game, goals) if goals else {"actions": [], "legs": []}


def progress(game: Game, orders: Orders) -> list[Progress]:
    """During the marches: where each of the acting side's orders will leave its block."""
    legs, goals = {leg["block"]: leg for leg in plan(game, orders)["legs"]}, due(game, orders)
    found: list[Progress] = []
    for name, order in in_force(game.state, orders).items():
        if (block := game.state.blocks[name]).side is game.to_act:
            halt = _halt(game, name, order.goal) if name in goals else None
            found.append(cast(Progress, {**legs.get(name, marching.leg(block, order.goal)), "halt": halt}))
    for reason in {each["halt"] for each in found} - {None}:
        halted = {each["block"]: each for each in found if each["halt"] == reason}
        for leg in marching.plan_marches(game, {name: goals[name] for name in halted})["legs"]:
            halted[leg["block"]]["onward"] = leg
    return found


def _halt(game: Game, name: str, goal: Post) -> Halt | None:
    state, block = game.state, game.state.blocks[name]
    if _enemy_is_near(state, block, block.position):
        return "enemy-near"
    if march(name) not in game.legal_actions() or not marching.open_way(state, block, goal["position"]):
        return "way-closed"
    end = marching.best_halt(state, block, goal)
    if end == block.position:
        return "way-closed"
    return "enemy-near" if _enemy_is_near(state, block, end) else None


def _enemy_is_near(state: State, block: Block, position: int) -> bool:
    """A block there would be engaged, or within two areas of the enemy, which an attack can cross (8.2)."""
    exposed = state.board.within_two_mask[position] & state.lines[block.side.enemy].held
    return bool(exposed or threat(state, block.side).engaged >> position & 1)
