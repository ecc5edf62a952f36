"""What must hold after every action of any game."""

import random

from gettysburg import Game
from gettysburg.rules.state import State
from gettysburg.saves import validation
from tests.support.playing import OPTION_SETS, brawl, random_play

ACTION_LIMIT = 20_000


def check(game):
    state = game.state
    snapshot = state.snapshot()
    # Blocks and tokens are conserved, stacking holds, and no position is held by both sides.
    assert next(validation.faults(snapshot, state.scenario), None) is None
    legal = game.legal_actions()
    assert bool(legal) == (game.outcome is None) == (game.to_act is not None)
    assert len(set(legal)) == len(legal)
    for side, line in State(state.scenario, snapshot).lines.items():
        kept = state.lines[side]
        assert (kept.held, kept.full, kept.facing) == (line.held, line.full, line.facing)
        drawing = state.clock.night or state.step == "tray-limit"
        assert drawing or len(state.armies[side].tray) <= state.ruleset.tray_limit


def same(game, twin):
    assert twin.state.snapshot().chance == game.state.chance
    assert (twin.legal_actions(), twin.can_undo) == (game.legal_actions(), game.can_undo)
    assert twin.history.events[-10:] == game.history.events[-10:]


def checked_game(seed, scenario="gettysburg"):
    """Play a game with all checks, odd seeds by brawlers, and give the steps and events that it reached."""
    rng = random.Random(seed)
    game = Game.new(seed, scenario=scenario, options=OPTION_SETS[seed // 2 % 4] if scenario == "gettysburg" else ())
    reached, twins, twinned_at = {game.state.step.value}, [], rng.randrange(400)
    for count, action in enumerate(random_play(game, rng, pick=brawl if seed % 2 else None)):
        assert count < ACTION_LIMIT
        check(game)
        reached.add(game.state.step.value)
        for twin in twins:
            twin.apply(str(action))
            same(game, twin)
        if count == twinned_at:
            twins = [game.copy(), Game.loads(game.dumps())]
    saved = game.dumps()
    assert all(twin.dumps() == saved for twin in [*twins, Game.loads(saved)])
    return reached | {event.kind for event in game.history.events}
