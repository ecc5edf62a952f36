"""The chance that a player is shown. Where the model would only guess, the position is played out."""

import random
from dataclasses import replace
from math import fsum

from gettysburg.bots.evaluation.timing import certain_winner, hours_to_decision, is_last_turn
from gettysburg.bots.planning.placement import USUAL
from gettysburg.bots.profile import Budget, Profile
from gettysburg.bots.search.candidates import STYLES
from gettysburg.bots.search.plans import Plan
from gettysburg.bots.search.rollouts import WinModel, play_phase
from gettysburg.rules import events
from gettysburg.rules.chance import Chance
from gettysburg.rules.state import State
from gettysburg.scenario.sides import Side

CLOSING_HOURS = 1
"""With no more than this left after the turn, the game is played out to the dusk that decides it."""
PLAYOUTS = (USUAL, *STYLES[:4], USUAL)
"""The style of each."""
TRUST = 3
"""As how many playouts the model's own answer counts."""
POLICY = Budget(posts=3, horizon=2, attacks=3, determinizations=2, marker_moves=1)


def played_chance(state: State, side: Side, profile: Profile, model: WinModel) -> float:
    """It is 0 or 1 in the last turn if the result hangs on no attack, and no way of playing changes it."""
    if winner := certain_winner(state):
        return float(winner is side)
    closing = is_closing(state)
    begun = bool(state.attack) or any(block.move != "none" for block in state.army.blocks)
    if not (closing or begun):
        return model(state, side)
    profile = replace(profile, budget=POLICY, search=replace(profile.search, rollout_policy=POLICY))
    ends = [
        _played(state, number, profile, closing) for number in range(len(PLAYOUTS) if closing or state.attack else 1)
    ]
    chances = [model(end, side) for end in ends]
    fought = state.attack or any(isinstance(event, events.AttackDeclared) for end in ends for event in end.events)
    # The model knows only the starts of phases.
    if begun or (is_last_turn(state) and not fought and len(set(chances)) == 1):
        return fsum(chances) / len(chances)
    return (fsum(chances) + TRUST * model(state, side)) / (len(chances) + TRUST)


def is_closing(state: State) -> bool:
    """A turn whose length is not yet chosen lasts at least an hour."""
    return not state.clock.night and hours_to_decision(state) <= CLOSING_HOURS + (not state.clock.hours)


def with_own_luck(state: State, number: int) -> State:
    """A copy whose draws are its own, and not the true game's."""
    game = state.copy()
    game.chance = Chance(f"playout {number}")
    return game


def _played(state: State, number: int, profile: Profile, to_dusk: bool) -> State:
    """To the end of the phase, or until no result is near."""
    game, rng = with_own_luck(state, number), random.Random(number)
    play_phase(game, Plan(style=PLAYOUTS[number]), profile, rng)
    while to_dusk and is_closing(game) and not certain_winner(game):
        play_phase(game, Plan(style=rng.choice(PLAYOUTS)), profile, rng)
    return game
