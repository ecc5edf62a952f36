"""Games to learn from. People blunder, take handicaps and rout each other, so some of these games do too."""

import random
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from gettysburg import Game, Side, bots
from gettysburg.bots import tricks
from gettysburg.bots.chances.network import Network
from gettysburg.bots.chances.win_chance import win_chance
from gettysburg.bots.players import Commander, Player
from gettysburg.bots.search.rollouts import WinModel
from gettysburg.rules import blocks, machine
from gettysburg.rules.actions import Verb
from gettysburg.rules.state import Mark, State
from gettysburg.rules.steps import Step
from gettysburg.saves.history import FlatCheckpoint
from gettysburg.scenario import loading
from gettysburg.scenario.handicaps import handicapped, handicaps_for
from gettysburg.scenario.model import Scenario
from gettysburg.scenario.ruleset import OPTIONS, READINGS
from gettysburg.views import redaction
from training import invented

INVENTED = "invented"
BATCHES = (
    *[("gettysburg", 20)] * 4,
    ("first-day", 20),
    ("second-day", 15),
    *[(each, 25) for each in loading.SET_PIECES],
    *[(INVENTED, 12)] * 2,
)
"""By a batch's seed in turn: its scenario, and its games. They share one variant, whose tables are slow to make."""
LEVELS = {"lieutenant": 2, "captain": 6, "colonel": 67, "general": 25}
"""How often each plays."""
HABITS = (tricks.FlankRun, tricks.Raiders, tricks.EntryCamper, tricks.LateAssault, tricks.Swapper)
"""Of Confederates who lead the game where `colonel` never goes."""
PROFILES = Path(__file__).parents[2] / "benchmarks" / "profiles"
RIVALS = {side: bots.read_profile(PROFILES / f"{side}.toml") for side in Side}
RIVALLED = 0.25
"""Of `general`'s games on each side, those that the profile made to beat him plays instead."""
UNEQUAL, TRICKY, HANDICAPPED, SWITCHED, OLD_RULES, MOVED, DISASTROUS = 0.25, 0.1, 0.12, 0.12, 0.05, 0.15, 0.2
"""Shares of the games."""
SLIPS = {Step.ORDERS: 0.04, Step.DURATION: 0.04, Step.MARCHES: 0.05}
"""Shares of the phases in which this step is begun at random."""
CALM = (Step.ATTACKS, Step.MARCHES, Step.REINFORCEMENTS)
"""Steps in which no block is in hand, so that any can be taken away."""


class Episode(NamedTuple):
    levels: dict[Side, str]
    positions: list[FlatCheckpoint]
    """At the start of each phase."""
    strayed: list[bool]
    """For each, whether what followed it was not the players' own doing."""
    winner: Side


class Batch(NamedTuple):
    scenario: Scenario
    episodes: list[Episode]


def batch(seed: int) -> Batch:
    rng, (id, games) = random.Random(seed), BATCHES[seed % len(BATCHES)]
    scenario = _variant(id, rng)
    return Batch(scenario, [episode(scenario, _levels(rng), rng) for _ in range(games)])


def _variant(id: str, rng: random.Random) -> Scenario:
    if id == INVENTED:
        return invented.scenario(rng)
    scenario = loading.load(id)
    if rng.random() < OLD_RULES:
        return loading.load(id, scenario.ruleset.revision - 1)
    if len(scenario.objectives) == 1 and rng.random() < MOVED:
        scenario = _objective_moved(scenario, rng)
    if rng.random() < HANDICAPPED:
        scenario = handicapped(scenario, rng.choice(handicaps_for(scenario)))
    if rng.random() < SWITCHED:
        readings = {name: rng.choice(READINGS[name].values) for name in rng.sample(list(READINGS), 4)}
        ruleset = scenario.ruleset.with_readings(readings).with_options(
            [each for each in OPTIONS if rng.random() < 0.5]
        )
        scenario = loading.variant(scenario, ruleset)
    return scenario


def _objective_moved(scenario: Scenario, rng: random.Random) -> Scenario:
    """Users' scenarios are seldom fair, and the network should not take the hour and the forces for the whole story."""
    between = scenario.board.borders_between[scenario.objectives[0]]
    area = rng.choice([area for area in loading.load("gettysburg").battlefield if 0 < between[area] <= 2])
    return loading.from_data({**scenario.data, "objectives": [area]})


def _levels(rng: random.Random) -> dict[Side, str]:
    one, other = rng.choices(list(LEVELS), list(LEVELS.values()), k=2)
    return {Side.UNION: one, Side.CONFEDERATE: other if rng.random() < UNEQUAL else one}


def _player(scenario: Scenario, side: Side, level: str, rng: random.Random) -> Player:
    seed, draw = rng.getrandbits(32), rng.random()
    if level == "colonel" and side is Side.CONFEDERATE and draw < TRICKY:
        return rng.choice(HABITS)(scenario, seed)
    return bots.create(RIVALS[side] if level == "general" and draw < RIVALLED else level, scenario, seed)


def episode(scenario: Scenario, levels: dict[Side, str], rng: random.Random) -> Episode:
    state = Game.new(rng.getrandbits(48), scenario=scenario).state
    players = {side: _player(scenario, side, level, rng) for side, level in levels.items()}
    hours = sum(day.end - day.start for day in scenario.days)
    disaster = rng.randrange(hours) if rng.random() < DISASTROUS else None
    positions, strayed = [], []
    while not state.outcome:
        positions.append(FlatCheckpoint.of(state, 0))
        if disaster is not None and len(positions) > disaster and state.step in CALM:
            state, disaster = _after_disaster(state, rng), None
            strayed.append(True)
        else:
            slips = {step for step, share in SLIPS.items() if rng.random() < share}
            strayed.append(_play_phase(state, players, slips, rng))
    return Episode(levels, positions, strayed, state.outcome.winner)


def _after_disaster(state: State, rng: random.Random) -> State:
    """One side takes reductions: mostly a few, and sometimes a rout's worth. One block is always spared."""
    victims = [block for block in state.armies[rng.choice(list(Side))].blocks if block.place == "map"]
    rng.shuffle(victims)
    lives = victims[1:] * 2
    for block in rng.sample(lives, min(len(lives), 1 + int(rng.random() ** 2 * len(lives)))):
        if block.place == "map":
            blocks.reduce(state, block)
    state = State(state.scenario, state.snapshot())
    machine.settle(state)
    return state


def _play_phase(state: State, players: dict[Side, Player], slips: set[Step], rng: random.Random) -> bool:
    """Whether a slip was made."""
    state.marks.clear()
    slipped = False
    while Mark.CHECKPOINT not in state.marks and (side := machine.to_act(state)):
        if state.step in slips:
            slips = slips - {state.step}
            _slip(state, rng)
            slipped = True
            continue
        for action in players[side].think(redaction.view(state, side)):
            machine.play(state, action)
            if state.step in slips:
                break
    state.events.clear()
    return slipped


def _slip(state: State, rng: random.Random) -> None:
    """Any order, any length of turn, or a few marches to anywhere."""
    if state.step is not Step.MARCHES:
        machine.play(state, rng.choice(machine.legal_actions(state)))
        return
    for _ in range(rng.randint(1, 3)):
        moves = [each for each in machine.legal_actions(state) if each.verb in (Verb.MARCH, Verb.TURN)]
        if not moves or Mark.CHECKPOINT in state.marks:
            return
        options = machine.play(state, rng.choice(moves))
        if options and options[0].verb is Verb.TO:
            machine.play(state, rng.choice(options))


def model_of(network: Network) -> WinModel:
    return partial(win_chance, network=network)


def duel(new: WinModel, old: WinModel, scenarios: Sequence[str], seed: int) -> int:
    """How many games of a pair `general` wins with the new model, against himself with the old."""
    wins = 0
    for side in Side:
        state = Game.new(seed, scenario=scenarios[seed % len(scenarios)]).state
        models = {side: new, side.enemy: old}
        players: dict[Side, Player] = {
            each: Commander(state.scenario, seed, bots.LEVELS["general"], model) for each, model in models.items()
        }
        while not state.outcome:
            _play_phase(state, players, set(), random.Random(seed))
        wins += state.outcome.winner is side
    return wins
