"""A state, and its events, as one viewer may see them."""

from copy import deepcopy
from typing import Any

from pydantic_core import to_json

from gettysburg.rules.citations import cited_rule
from gettysburg.rules.events import Event
from gettysburg.rules.machine import to_act
from gettysburg.rules.state import NOWHERE, Attack, Block, State
from gettysburg.scenario.sides import SIDES, Side
from gettysburg.views.schema import VIEW_VERSION, ArmyView, AttackView, BlockView, View

ALL = "all"
"""The viewer of a finished game who sees both sides' secrets."""


def view(state: State, viewer: str) -> View:
    clock, phase, outcome, actor = state.clock, state.phase, state.outcome, to_act(state)
    return {
        "version": VIEW_VERSION,
        "viewer": viewer,
        "scenario": state.scenario.id,
        "revision": state.ruleset.revision,
        "readings": state.ruleset.stored("readings"),
        "options": state.ruleset.options,
        "to_act": actor.value if actor else None,
        "step": state.step.value,
        "due": state.due,
        "clock": {
            "day": clock.day,
            "hour": clock.hour,
            "hours": clock.hours,
            "night": clock.night,
            "first": clock.first.value,
            "next_first": clock.next_first.value,
            "short": clock.short,
        },
        "phase": {
            "side": phase.side.value,
            "mandatory_withdrawal": phase.mandatory_withdrawal,
            "targets": list(phase.targets),
            "march_bonus": phase.march_bonus,
            "entry_ways": dict(phase.entry_ways),
            "road_hours": {entry: list(hours) for entry, hours in phase.road_hours.items()},
            "old_stack": phase.old_stack,
        },
        "armies": {side.value: _army(state, side, own=viewer in (side, ALL)) for side in SIDES},
        "objectives": [{"area": o.area, "control": o.control.value, "held": o.held} for o in state.objectives],
        "works": [{"position": w.position, "front": w.front, "builder": w.builder.value} for w in state.works],
        "attack": _attack(state.attack, viewer) if state.attack else None,
        "outcome": {"winner": outcome.winner.value, "reason": outcome.reason} if outcome else None,
    }


def _army(state: State, side: Side, own: bool) -> ArmyView:
    army = state.armies[side]
    picked = state.phase.picked
    blocks = [_block(block, own, block.id == picked) for block in army.blocks]
    return {
        "order": army.order.value,
        # Sorted by all that is shown, so that the order gives nothing else away.
        "blocks": blocks if own else sorted(blocks, key=to_json),
        "tray": army.tray[:] if own else None,
        "tray_size": len(army.tray),
        "returned": army.returned[:] if own else None,
        "returned_size": len(army.returned),
        "pool_size": len(army.pool),
        "used": army.used[:],
        "hit": army.hit[:],
        "spent": army.spent[:],
        "seen": army.seen[:],
        "queues": {entry: queue[:] for entry, queue in sorted(army.queues.items())},
        "arrivals": [{"day": a.day, "hour": a.hour, "command": a.command, "entry": a.entry} for a in army.arrivals],
        "received": army.received,
        "to_forgo": army.to_forgo,
        "was_active": army.was_active,
    }


def _block(block: Block, own: bool, picked: bool) -> BlockView:
    return {
        "id": block.id if own else None,
        "face": block.face if own or block.face_up else None,
        "commands": list(block.commands),
        "place": block.place,
        "position": None if block.position == NOWHERE else block.position,
        "front": None if block.front == NOWHERE else block.front,
        "entry": block.entry,
        "reduced": block.reduced,
        "face_up": block.face_up,
        "stance": block.stance,
        "move": block.move,
        "hours_gone": block.hours_gone,
        "picked": picked,
        "column": block.column,
        "leader": own and block.leader,
    }


def _attack(attack: Attack, viewer: str) -> AttackView:
    return {
        "columns": [
            {
                "origin": column.origin,
                "target": column.target,
                "route": list(column.route),
                "leader_lost": column.leader_lost,
                "artillery_hits": column.artillery_hits,
                "defender_flank_threats": column.defender_flank_threats,
                "attacker_flank_threats": column.attacker_flank_threats,
                "under_fire": column.under_fire,
                "result": column.result,
                "won": column.won,
            }
            for column in attack.columns
        ],
        "guns": [
            {
                "side": gun.side.value,
                "position": gun.position,
                "token": gun.token if attack.revealed or viewer in (gun.side, ALL) else None,
                "aim": gun.aim,
            }
            for gun in attack.guns
        ],
        "declared": attack.declared,
        "revealed": attack.revealed,
        "current": attack.current,
        "losses": {side.value: attack.losses[side] for side in Side},
    }


def told(event: Event, index: int, viewer: str, previous: Event | None = None) -> dict[str, Any]:
    """An event as a line of this viewer's log. `previous` is the event before it."""
    hidden = () if viewer in (event.side, ALL) else event.secret
    facts = {
        name: str(value) if isinstance(value, str) else deepcopy(value) if isinstance(value, list | dict) else value
        for name, value in vars(event).items()
        if name not in hidden
    }
    return {"index": index, "kind": event.kind, "rule": cited_rule(event, previous), **facts}
