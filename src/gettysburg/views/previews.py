"""What a player's choices would come to. It reads only what he may know, which the leak tests check."""

from collections.abc import Iterator
from dataclasses import replace

from gettysburg import referee
from gettysburg.rules import duration, machine, orders
from gettysburg.rules.actions import DONE, Action, Verb
from gettysburg.rules.attack.declaration import column_of, free_blocks
from gettysburg.rules.destination import Destination
from gettysburg.rules.queries import attacking, control
from gettysburg.rules.queries.fire import fields_of_fire
from gettysburg.rules.queries.withdrawing import is_adjacent_to_enemy, must_withdraw
from gettysburg.rules.setup import fresh_block
from gettysburg.rules.state import Block, Column, State
from gettysburg.rules.steps import Step
from gettysburg.scenario.bits import ids_of
from gettysburg.scenario.sides import Order, Side
from gettysburg.views.schema import FireView, Forecast, ObjectiveClaim, OrderCost, Preview, SideName, TurnCost


def preview(state: State, actions: list[Action]) -> Preview:
    """`actions` are the viewer's legal actions: none, unless he is to act."""
    shown: Preview = {
        "fire": [each for side in Side for each in _fire(state, side)],
        "claims": list(_claims(state)),
        "routes": {},
        "forecasts": {},
        "columns": [],
        "orders": {},
        "turns": {},
        "warnings": {},
    }
    if not actions:
        return shown
    columns = state.attack.columns if state.attack else []
    if state.step in (Step.LEADER, Step.COLUMN, Step.ATTACKING_ARTILLERY):
        shown["columns"] = [with_trays(state, forecast(state, column, columns)) for column in columns]
    elif state.step is Step.COMBAT_ORDER:
        shown["columns"] = [_if_fought_first(state, index) for index in range(len(columns))]
    decision = machine.pending(state)
    if isinstance(decision, Destination):
        _add_routes(shown, state, decision.routes(state, state.picked), actions)
        return shown
    for action in actions:
        if action.verb is Verb.COLUMN:
            column = column_of(action)
            shown["forecasts"][str(action)] = with_trays(state, forecast(state, column, [*columns, column]))
        elif action.verb is Verb.ORDER:
            shown["orders"][str(action)] = _order_cost(state, Order(action.name))
        elif action.verb is Verb.HOURS:
            shown["turns"][str(action)] = _turn_cost(state, action.numbers[0])
    if len(actions) > 1 and state.step is Step.REINFORCEMENTS:
        shown["warnings"][str(DONE)] = "reinforcements-waiting"
    if len(actions) > 1 and state.step is Step.ATTACKS and not state.phase.targets:
        shown["warnings"][str(DONE)] = "no-attack"
    return shown


def with_trays(state: State, told: Forecast) -> Forecast:
    """Leaves out the positions that no token can fire from, as far as the attacker can tell."""
    side, guns = state.phase.side, state.attack.guns if state.attack else []
    placed = {(gun.side, gun.position) for gun in guns}
    may_place = state.step is not Step.ATTACKING_ARTILLERY and bool(state.armies[side.enemy].tray)
    told["defending_positions"] = [p for p in told["defending_positions"] if may_place or (side.enemy, p) in placed]
    told["supporting_positions"] = [
        position
        for position in told["supporting_positions"]
        if (side, position) in placed
        or any(not attacking.bar_to_token(state, side, token, position) for token in set(state.army.tray))
    ]
    return told


def _fire(state: State, side: Side) -> Iterator[FireView]:
    name: SideName = side.value
    for position, fire in fields_of_fire(state, side).items():
        front = state.front(side, position)
        yield {"side": name, "position": position, "front": front, "extended": ids_of(fire ^ 1 << front)}


def _claims(state: State) -> Iterator[ObjectiveClaim]:
    for objective in state.objectives:
        side, area = objective.control.enemy, objective.area
        if not state.outcome and control.claims(state, side, area):
            yield {"area": area, "side": side.value, "hindrance": control.hindrance(state, side, area)}


def _add_routes(shown: Preview, state: State, routes: dict[int, list[int]], actions: list[Action]) -> None:
    withdrawing = state.step in (Step.WITHDRAW_TO, Step.RETREAT_TO)
    costly = [each for each in actions if withdrawing and is_adjacent_to_enemy(state, state.picked, each.numbers[0])]
    costly_ends = {action.numbers[0] for action in costly}
    for end in dict.fromkeys([action.numbers[0] for action in actions]):
        if end in routes:
            shown["routes"][str(end)] = {"via": routes[end], "reduction": end in costly_ends}
    if len(costly) < len(actions) or not must_withdraw(state.picked):
        shown["warnings"].update({str(action): "withdrawal-reduction" for action in costly})


def _order_cost(state: State, order: Order) -> OrderCost:
    return {
        "tokens": orders.cost(state, order),
        "deferred": orders.is_paid_at_night(state, order),
        "becomes_first": order is Order.WITHDRAW and state.clock.next_first is not state.phase.side,
    }


def _turn_cost(state: State, hours: int) -> TurnCost:
    second = state.clock.first.enemy
    return {
        "draw": {side.value: min(hours, len(state.armies[side].pool)) for side in Side},
        "steps": {
            side.value: referee.march_steps(hours=hours, second_player=side is second, qualified=True, token=False)
            for side in Side
        },
        "binds": hours < duration.longest(state),
    }


def possible_faces(state: State, block: Block) -> set[tuple[int, bool]]:
    """What an enemy block can be, for all that is public: its strength, and whether it is the Iron Brigade."""
    if block.face_up:
        return {(block.strength, block.iron)}
    if block.reduced:
        return {(strength, False) for strength in state.scenario.reduced_strengths(block.commands)}
    shown = {other.id for other in state.armies[block.side].blocks if other.face_up and other.iron}
    units = [unit for command in block.commands for unit in state.scenario.commands[command].units]
    return {(fresh_block(unit).strength, unit.iron) for unit in units if unit.id not in shown}


def _sizes(state: State, columns: list[Column]) -> list[list[int]]:
    """The blocks that each column may come to have. A column that has no leader yet may take all that it can."""
    *earlier, latest = [len(attacking.column_blocks(state, index)) for index in range(len(columns))]
    if latest:
        return [[*earlier, latest]]
    most = min(len(free_blocks(state, columns[-1].origin)), state.ruleset.column, len(state.army.tray) - sum(earlier))
    return [[*(max(1, size) for size in earlier), size] for size in {1, max(1, most)}]


def forecast(state: State, column: Column, columns: list[Column]) -> Forecast:
    """One column's close combat before any artillery, in an attack of `columns`."""
    side = state.phase.side
    threats = {attacking.flank_threats(state, side, column, columns, sizes) for sizes in _sizes(state, columns)}
    cases = [
        replace(column, defender_flank_threats=ours, attacker_flank_threats=theirs) for ours, theirs in sorted(threats)
    ]
    told = _combat(state, cases, attacking.LEADER_STRENGTH, may_be_second=len(columns) > 1)
    held = ids_of(state.lines[side].held)
    told["defending_positions"] = attacking.defending_positions(state, side.enemy, columns)
    told["supporting_positions"] = [each for each in held if attacking.in_sight(state, side, each, [column.target])]
    return told


def _if_fought_first(state: State, index: int) -> Forecast:
    """The guns have fired, so all is known but the defender's leader."""
    strength = sum(block.strength for block in attacking.column_blocks(state, index) if block.leader)
    return _combat(state, [state.fight.columns[index]], strength, may_be_second=False)


def _combat(state: State, cases: list[Column], strength: int, *, may_be_second: bool) -> Forecast:
    """`cases` are one column, with each count of flank threats that it may come to."""
    side, target = state.phase.side, cases[0].target
    faces = {face for block in state.stack(side.enemy, target) for face in possible_faces(state, block)}
    combats = [
        attacking.close_combat(state, side, case, attacking=strength, defending=defending, iron=iron, won_first=won)
        for case in cases
        for defending, iron in faces
        for won in {False, may_be_second}
    ]
    known = attacking.close_combat(state, side, cases[0], attacking=strength, defending=strength, iron=False)
    return {
        "target": target,
        "modifiers": [{"name": name, "value": value} for name, value in known.modifiers],
        "attacking_strength": strength,
        "defending_strengths": sorted({combat.defending_strength for combat in combats}),
        "may_be_iron": any(iron for _, iron in faces),
        "lowest": min(combat.result for combat in combats),
        "highest": max(combat.result for combat in combats),
        "defending_positions": [],
        "supporting_positions": [],
    }
