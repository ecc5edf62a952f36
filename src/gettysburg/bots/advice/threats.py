"""The attacks that the enemy is likeliest to make, if nothing moves before his phase."""

import random
from collections import defaultdict
from pathlib import Path

from typing_extensions import TypedDict

from gettysburg import arguments
from gettysburg.bots.advice.outlook import may_attack_again
from gettysburg.bots.levels import ADVISER
from gettysburg.bots.planning import assaults
from gettysburg.bots.planning.assaults import Party
from gettysburg.bots.planning.context import Context
from gettysburg.bots.planning.determinization import determinize
from gettysburg.bots.search.rollouts import fight
from gettysburg.rules import machine
from gettysburg.rules.actions import Action, Verb
from gettysburg.rules.attack.declaration import DECLARE, free_blocks
from gettysburg.rules.state import Phase, State
from gettysburg.rules.steps import Step
from gettysburg.scenario.model import Scenario
from gettysburg.scenario.sides import Order, Side
from gettysburg.views.schema import View

GUESSES = 20
WEIGHED = 4
"""In so many of the guesses the enemy's planner chooses. Its choices are fought out in all."""
SHOWN = 3


class Threat(TypedDict):
    origin: int
    target: int
    route: list[int]
    blocks: int
    chance: float
    """That it carries the position."""


def likeliest_attacks(view: View, scenario: str | Path | Scenario) -> list[Threat]:
    """Against the viewer, the likeliest first, one on a position. Each has some chance, and time to be made."""
    return worth_a_warning(possible_attacks(view, scenario))


def worth_a_warning(attacks: list[Threat]) -> list[Threat]:
    return [each for each in attacks if each["chance"]][:SHOWN]


def possible_attacks(view: View, scenario: str | Path | Scenario) -> list[Threat]:
    """With the hopeless ones too. There are none in the middle of an attack."""
    side = Side(view["viewer"])
    if view["attack"] or view["outcome"]:
        return []
    rng, scenario = random.Random(0), arguments.scenario(scenario)
    if not may_attack_again(determinize(view, scenario, rng), side.enemy):
        return []
    guesses = [_enemy_to_attack(determinize(view, scenario, rng), side.enemy) for _ in range(GUESSES)]
    worth, best = defaultdict[int, list[float]](list), dict[int, tuple[float, Party]]()
    for state in guesses[:WEIGHED]:
        on_target: dict[int, float] = {}
        for assault in assaults.ranked(Context(state, ADVISER, rng), machine.legal_actions(state)):
            party, *others = assault.parties
            if not others and (target := party.column.target) not in on_target:
                on_target[target] = assault.value
                worth[target].append(assault.value)
                best[target] = max(best.get(target, (assault.value, party)), (assault.value, party), key=lambda e: e[0])
    likeliest = sorted(worth, key=lambda target: -sum(worth[target]) / len(worth[target]))
    return [_fought(best[target][1], guesses, rng) for target in likeliest]


def _enemy_to_attack(state: State, enemy: Side) -> State:
    army = state.armies[enemy]
    army.order, army.tray, army.used = Order.ATTACK, sorted(army.tray + army.used), []
    state.phase, state.step = Phase(enemy), Step.ATTACKS
    for block in army.blocks:
        block.move = "none" if block.stance == "standing" else "made"
    return state


def _fought(party: Party, guesses: list[State], rng: random.Random) -> Threat:
    column, size, wins = party.column, len(party.blocks), 0
    for guess in guesses:
        if party.action in machine.legal_actions(guess):
            state = guess.copy()
            machine.play(state, party.action)
            if state.step is Step.LEADER:
                machine.play(state, machine.legal_actions(state)[0])
            others = [Action(Verb.ADD, block.id) for block in free_blocks(state, column.origin)][: size - 1]
            wins += bool(fight(state, [*others, DECLARE], ADVISER, rng))
    route, chance = list(column.route), wins / len(guesses)
    return {"origin": column.origin, "target": column.target, "route": route, "blocks": size, "chance": chance}
