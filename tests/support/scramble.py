"""Another game that differs only in what a viewer may not know. It does not use `imagine`, which it helps to check."""

from dataclasses import replace

from gettysburg import Game
from gettysburg.rules import machine
from gettysburg.rules.setup import fresh_block
from gettysburg.saves.history import Checkpoint, History
from gettysburg.scenario.model import MARCH
from gettysburg.scenario.sides import Side


def scrambled(game, viewer, rng):
    """The strangers' blocks and tokens, their secrets in the log, their undoable moves and chance are all changed."""
    published = game.copy()
    while published.can_undo:
        published.undo()
    state, events = published.state, published.history.events
    snapshot = state.snapshot()
    snapshot.chance.key = f"{rng.getrandbits(128):032x}"
    for side in Side:
        if side != viewer:
            scramble_blocks(snapshot, side, game.scenario, rng)
            scramble_tokens(snapshot, side, rng)
    events = [event if event.side == viewer else scramble_event(event, game.scenario, rng) for event in events]
    checkpoints = [*published.history.checkpoints[:-1], Checkpoint(snapshot, len(events))]
    own_moves = game.history.actions[len(published.history.actions) :] if viewer == machine.to_act(state) else []
    return Game(History(game.scenario, checkpoints, events, own_moves))


def scramble_blocks(snapshot, side, scenario, rng):
    blocks = snapshot.armies[side].blocks
    picked = next((block for block in blocks if block.id == snapshot.phase.picked), None)
    order = [block.id for block in blocks]
    hidden = [block for block in blocks if not block.face_up]

    def could_be(block, other):
        needs_infantry = block.reduced or block.leader
        return other.command in block.commands and not (needs_infantry and other.command in scenario.cavalry)

    for _ in range(6 * len(hidden) if len(hidden) > 1 else 0):
        one, other = rng.sample(hidden, 2)
        if could_be(one, other) and could_be(other, one):
            one.id, one.command, other.id, other.command = other.id, other.command, one.id, one.command
    for block in hidden:
        fresh = fresh_block(scenario.units[block.id])
        if not block.reduced:
            block.strength, block.iron = fresh.strength, fresh.iron
        elif not block.leader:
            block.strength = rng.choice(scenario.reduced_strengths([block.command]))
    for leader in [block for block in blocks if block.leader]:
        leader.leader = False
        rng.choice([b for b in blocks if b is leader or (b.column == leader.column and b.strength == 2)]).leader = True
    blocks.sort(key=lambda block: order.index(block.id))
    if picked:
        snapshot.phase.picked = picked.id


def scramble_tokens(snapshot, side, rng):
    army, attack = snapshot.armies[side], snapshot.attack
    guns = [gun for gun in attack.guns if gun.side is side] if attack and not attack.revealed else []
    unknown = army.tray + army.returned + [gun.token for gun in guns] + army.pool
    for token in army.seen:
        unknown.remove(token)
    while True:
        rng.shuffle(unknown)
        army.pool, hand = sorted(unknown[: len(army.pool)]), unknown[len(army.pool) :] + army.seen
        rng.shuffle(hand)
        for gun in guns:
            gun.token = hand.pop()
        if not any(gun.token == MARCH and gun.position is not None for gun in guns):
            break
    army.tray, army.returned = sorted(hand[: len(army.tray)]), hand[len(army.tray) :]


def scramble_event(event, scenario, rng):
    """By the field's name, not by the event's own list of secrets, so that a secret left off that list shows."""
    units = [unit.id for unit in scenario.units.values() if unit.side is event.side]
    tokens = [token.id for token in scenario.forces[event.side].pool]
    changes = {
        "block": lambda _: rng.choice(units),
        "blocks": lambda old: rng.choices(units, k=len(old)),
        "token": lambda _: rng.choice(tokens),
        "tokens": lambda old: rng.choices(tokens, k=len(old)),
        "strength": lambda _: rng.choice([1, 2]),
    }
    return replace(event, **{name: changes[name](old) for name, old in vars(event).items() if name in changes})
