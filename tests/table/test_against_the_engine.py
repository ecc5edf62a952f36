"""The calculators give what the engine gave, for the combats, bombardments and marches of whole games.

Their arguments are read off the position, as a player at a table would read them.
"""

import random
from collections import Counter

import pytest

from gettysburg import Game
from gettysburg.rules.actions import Verb
from gettysburg.rules.attack import bombardment, combat
from gettysburg.rules.attack.artillery import gun_positions, guns_on
from gettysburg.rules.attack.losses import fighters, leader
from gettysburg.rules.queries import attacking, marching
from gettysburg.rules.steps import Step
from gettysburg.scenario.ruleset import READINGS
from gettysburg.table import sums
from tests.support.playing import brawl, random_play


def games(count):
    for seed in range(count):
        rng = random.Random(seed)
        readings = {name: rng.choice(each.values) for name, each in READINGS.items()}
        scenario, options = ("gettysburg", "second-day")[seed % 2], ["full-obstruction"] * (seed % 3 == 0)
        yield Game.new(seed, scenario=scenario, options=options, readings=readings), rng


def play(count):
    for game, rng in games(count):
        for _ in random_play(game, rng, pick=brawl):
            pass
        yield game


def combat_at_the_table(state):
    side, attack, board = state.phase.side, state.fight, state.board
    column = attack.columns[attack.current]
    attacker, defender, approach = leader(state, side), leader(state, side.enemy), column.route[-1]
    left = [
        sum(1 if block.reduced or block.command in state.scenario.cavalry else 2 for block in fighters(state, each))
        for each in (side, side.enemy)
    ]
    return sums.CombatSum(
        attacker=side,
        attacking_strength=attacker.strength if attacker else 0,
        defending_strength=defender.strength,
        attacker_reductions_left=min(left[0], 3),
        defender_reductions_left=min(left[1], 3),
        artillery_hits=column.artillery_hits,
        won_first=any(other.won for other in attack.columns),
        from_rear=defender.front != approach,
        defender_flank_threats=column.defender_flank_threats,
        attacker_flank_threats=column.attacker_flank_threats,
        steep=board.face(column.target, approach).steep,
        fully_obstructed=board.fully_obstructed(column.target),
        field_works=any((w.position, w.front) == (column.target, approach) for w in state.works)
        and (defender.front == approach or state.ruleset.field_works == "any"),
        iron_brigade=defender.iron,
        advanced_obstruction=state.ruleset.full_obstruction,
    ).work()


def fire_at_the_table(state, side, positions):
    tokens = [bombardment.strengths(state, guns_on(state, side, position)) for position in positions]
    presets = sums.presets(state.ruleset)
    if side is state.phase.side:
        return sums.BombardSum(positions=tokens, **presets["bombard"]).work().result
    batteries = [
        attacking.defending_battery(state, side, position, strengths, state.fight.columns)
        for position, strengths in zip(positions, tokens, strict=True)
    ]
    return sums.DefendSum(batteries=batteries, **presets["defend"]).work().result


def test_8_11_every_close_combat_has_the_engines_result_losses_and_winner(monkeypatch):
    asked, fight, by_the_last_block = [], combat.fight, 0
    monkeypatch.setattr(combat, "fight", lambda state: (asked.append(combat_at_the_table(state)), fight(state)))
    for game in play(16):
        fought = [event for event in game.history.events if event.kind == "close-combat"]
        won = [
            event.kind == "attack-won" for event in game.history.events if event.kind in ("attack-won", "attack-failed")
        ]
        for working, event, wins in zip(asked, fought, won, strict=True):
            told = [working.details[key] for key in ("result", "attacker_losses", "defender_losses", "attacker_wins")]
            assert told == [event.result, event.attacker_losses, event.defender_losses, wins]
            by_the_last_block += wins != (event.result > 0)
        asked.clear()
    assert by_the_last_block


@pytest.mark.parametrize("step", ["attackers_bombardment", "defenders_bombardment"])
def test_8_7_and_8_8_every_bombardment_has_the_engines_hits(monkeypatch, step):
    fire, hits = getattr(bombardment, step), Counter()

    def checked(state, *target):
        side = state.phase.side if target else state.phase.side.enemy
        firing = [p for p in gun_positions(state, side) if not target or guns_on(state, side, p)[0].aim in target]
        told = fire_at_the_table(state, side, firing)
        fire(state, *target)
        if firing:
            assert told == state.events[-1].hits
            hits[told] += 1

    monkeypatch.setattr(bombardment, step, checked)
    list(play(18))
    assert hits[0] and hits[1]


def test_7_3_and_10_2_every_march_has_the_engines_steps():
    met = set()
    for game, rng in games(6):
        for _ in random_play(game, rng, pick=brawl):
            state = game.state
            if state.step is not Step.MARCHES:
                continue
            phase = game.history.events[game.history.checkpoints[-1].events :]
            moved = {event.block: event.kind for event in phase if event.kind.startswith(("withdrew", "entered"))}
            marchers = {action.name for action in game.legal_actions() if action.verb is Verb.MARCH}
            for block in map(state.blocks.get, sorted(marchers | (set(moved) if state.clock.hours == 1 else set()))):
                how = moved.get(block.id, "")
                asked = {
                    "hours": state.clock.hours,
                    "second_player": block.side is not state.clock.first,
                    "token": state.phase.march_bonus > 0,
                    "withdrew": how == "withdrew",
                    "entered_in_hour": (block.hours_gone or 1) if how.startswith("entered") else None,
                }
                steps = [pace.steps for pace in marching.paces(state, block)] if block.id in marchers else [0, 0]
                assert [sums.MarchSum(**asked, qualified=each).work().result for each in (False, True)] == steps
                met.add((how.partition("-")[0], block.id in marchers))
    assert met >= {("", True), ("withdrew", True), ("entered", True), ("entered", False)}
