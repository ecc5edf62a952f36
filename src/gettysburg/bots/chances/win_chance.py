"""Who is winning, as a chance. `tools/train_network.py` makes the shipped network."""

from functools import cache
from pathlib import Path

from gettysburg.bots.chances.features import attacker_in, features
from gettysburg.bots.chances.network import Network
from gettysburg.bots.evaluation.timing import certain_winner
from gettysburg.rules.state import State
from gettysburg.scenario.sides import Side

WEIGHTS = Path(__file__).with_name("network.json")


@cache
def shipped() -> Network:
    return Network.loads(WEIGHTS.read_bytes())


def win_chance(state: State, side: Side, network: Network | None = None) -> float:
    if winner := certain_winner(state):
        return float(winner is side)
    chance = (network or shipped()).chance(features(state))
    return chance if side is attacker_in(state) else 1 - chance
