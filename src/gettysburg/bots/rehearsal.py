"""Choosing among plans by playing each on for a few phases, with a quick planner on both sides."""

import random
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice, repeat
from math import fsum

from gettysburg.bots import fortunes, portents, tray, weights
from gettysburg.bots.budget import LEVELS
from gettysburg.bots.planner import Planner
from gettysburg.bots.situation import Situation
from gettysburg.knowledge.imagining import imagine
from gettysburg.rules import machine
from gettysburg.rules.state import State
from gettysburg.rules.steps import Step

STAND_IN = LEVELS["captain"]

Opening = Callable[[Planner], object]
"""Sets a stand-in's planner on a plan."""


def best_of(situation: Situation, openings: Sequence[Opening]) -> int:
    """The first is the usual plan, and has the benefit of the doubt. After each game, the worse half drops out."""
    budget = situation.budget
    results: dict[int, list[float]] = {index: [] for index in range(len(openings))}
    blocks, work = sum(block.place == "map" for block in situation.state.blocks.values()), 0

    def merit(index: int) -> float:
        return fsum([0.0 if index else weights.DOUBT * len(results[index]), *results[index]])

    for played in range(budget.rehearsals):
        work += blocks * len(results)
        if len(results) == 1 or (played and work > budget.rehearsed_blocks):
            break
        game, seed = _imagined(situation), situation.rng.random()
        for index, each in results.items():
            each.append(_play_on(situation, game.copy(), openings[index], random.Random(seed)))
        kept = sorted(results, key=merit, reverse=True)[: max(2, len(results) // 2)]
        results = {index: results[index] for index in kept}
    return max(results, key=merit)


def _imagined(situation: Situation) -> State:
    game = imagine(situation.view, situation.state.scenario, situation.rng)
    tray.keep_the_best(game, situation.side.enemy)
    for action in situation.played:
        machine.play(game, action)
    return game


def _play_on(situation: Situation, game: State, opening: Opening, rng: random.Random) -> float:
    """The mean of our chances after the last phase and every second one before it, which steadies a long guess."""
    phases, reading = situation.budget.phases, (portents if situation.budget.portents else fortunes).confederate_odds
    ends = islice(chain(_phase_ends(situation, game, opening, rng), repeat(game)), phases + 1)
    readings = [fortunes.chances(end, situation.side, reading) for end in islice(ends, 2 - phases % 2, None, 2)]
    return fsum(readings) / len(readings)


def _phase_ends(situation: Situation, game: State, opening: Opening, rng: random.Random) -> Iterator[State]:
    planner, options = Planner(Situation(situation.view, game, STAND_IN, rng)), machine.legal_actions(game)
    opening(planner)
    while options:
        if game.marks or machine.to_act(game) is not planner.situation.side:
            game.marks.clear()
            planner = Planner(Situation(situation.view, game, STAND_IN, rng))
        step = game.step
        options = machine.play(game, planner.choose(options))
        if step is Step.ORDERS:
            yield game
