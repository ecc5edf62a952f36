"""Set-up (rule 5)."""

from gettysburg.rules import blocks, events, first_night, phase, tokens
from gettysburg.rules.chance import Chance
from gettysburg.rules.decision import Routines, Steps
from gettysburg.rules.destination import Destination, pick
from gettysburg.rules.queries.halting import Bars, no_halt
from gettysburg.rules.refusals import Why
from gettysburg.rules.state import Army, Block, Clock, Objective, Phase, Snapshot, State, Works
from gettysburg.rules.steps import Routine, Step
from gettysburg.scenario.model import MARCH, Force, Pile, Scenario, Start, Unit
from gettysburg.scenario.sides import Side


def set_up(scenario: Scenario, key: str) -> State:
    chance, day = Chance(key), scenario.days[0]
    start = scenario.start or Start(day.number, day.start)
    armies = {side: _muster(scenario, side, start, chance) for side in Side}
    objectives = [
        Objective(area, Side.CONFEDERATE, start.taken[area]) if area in start.taken else Objective(area)
        for area in scenario.objectives
    ]
    works = [Works(*place, side) for side, force in scenario.forces.items() for place in force.works]
    hours = scenario.ruleset.night_hours if start.night else start.hours
    clock = Clock(start.day, start.hour, hours, start.night, start.first, start.first, start.short)
    snapshot = Snapshot(Step.SET_UP, 0, clock, Phase(Side.UNION), armies, objectives, works, None, None, chance)
    state = State(scenario, snapshot)
    for side in Side:
        _deal(state, side)
    blocks.shuffle_stacks(state)
    state.step = Routine.NEXT_TO_PLACE
    return state


def fresh_block(unit: Unit) -> Block:
    """3.2"""
    strength = blocks.FULL_CAVALRY if unit.cavalry else blocks.FULL_INFANTRY
    return Block(unit.side, unit.id, unit.command, strength, unit.iron, (unit.command,), "coming")


def _muster(scenario: Scenario, side: Side, start: Start, chance: Chance) -> Army:
    force = scenario.forces[side]
    army = {unit.id: fresh_block(unit) for command in force.commands for unit in command.units}
    for unit in force.free:
        army[unit].place = "unplaced"
    for unit in force.lost:
        army[unit].place, army[unit].face_up = "eliminated", True
    for unit in force.forgone:
        army[unit].place, army[unit].face_up = "forgone", True
    for waiting in force.waiting:
        block = army[waiting.unit]
        block.place, block.entry = "waiting", waiting.entry
        block.hours_gone = waiting.hour - start.hour if waiting.hour and start.phase is side else 0
    for placed in force.placed:
        block = army[placed.unit]
        block.place, block.position, block.front = "map", placed.position, placed.front
        block.stance, block.face_up = "beaten" if placed.beaten else "standing", placed.face_up
        if placed.reduced:
            block.reduced, block.iron = True, False
            block.strength = placed.strength or chance.take(list(scenario.reduced_strengths([block.command])))
    coming = {block.command for block in army.values() if block.place == "coming"}
    queues = _scheduled(force) if scenario.ruleset.historical_reinforcements else _dealt(force, coming, chance)
    pool = sorted(token.id for token in force.pool)
    troops = Army(list(army.values()), force.order, queues, pool, received=force.received)
    troops.to_forgo, troops.was_active = force.to_forgo, force.active
    return troops


def _scheduled(force: Force) -> dict[str, list[str]]:
    """5.5"""
    queues: dict[str, list[str]] = {}
    for arrival in sorted(force.schedule, key=lambda arrival: (arrival.day, arrival.hour)):
        queues.setdefault(arrival.entry, []).append(arrival.command)
    return queues


def _dealt(force: Force, coming: set[str], chance: Chance) -> dict[str, list[str]]:
    """5.4"""
    shuffled, queues = sorted(coming.difference(*force.queued.values())), {}
    for entry, size in sorted(force.queues.items()):
        stated = force.queued.get(entry, ())
        queues[entry] = [*stated, *sorted([chance.take(shuffled) for _ in range(size - len(stated))], key=force.wave)]
    return queues


def _deal(state: State, side: Side) -> None:
    """4.3. The tokens that a scenario names leave the pool before any is drawn."""
    army, force = state.armies[side], state.scenario.forces[side]

    def named(pile: Pile | None) -> list[str]:
        return list(pile) if isinstance(pile, tuple) else []

    army.tray, army.returned, army.spent = sorted(named(force.tray)), named(force.returned), list(force.spent)
    for token in (*army.tray, *army.returned, *army.spent, *[MARCH] * len(force.works)):
        army.pool.remove(token)
    if isinstance(force.returned, int):
        army.returned = [state.chance.take(army.pool) for _ in range(force.returned)]
    if not isinstance(force.tray, tuple):
        tokens.draw(state, side, state.ruleset.tray_start if force.tray is None else force.tray)


def _resume(state: State, start: Start, side: Side) -> None:
    """A position in the middle of a turn."""
    state.phase = Phase(side, mandatory_withdrawal=start.mandatory_withdrawal)
    phase.start_phase(state)
    state.army.was_active = bool(start.step) and state.scenario.forces[side].active
    match start.step, start.night:
        case "draw", True:
            state.step = Routine.NIGHT_TOKENS
        case "withdrawals", True:
            state.step = Step.WITHDRAWALS
        case "withdrawals", False:
            phase.limit_tray(state)
        case "reinforcements", True:
            state.step = Step.REINFORCEMENTS
        case "reinforcements", False:
            first_night.next_to_forgo(state)


def next_to_place(state: State) -> None:
    unplaced = next((block for block in state.blocks.values() if block.place == "unplaced"), None)
    if unplaced:
        state.phase.side = unplaced.side
        pick(state, unplaced, Step.SET_UP)
    else:
        blocks.shuffle_stacks(state)
        state.step = Routine.START_TURN
        if (start := state.scenario.start) and start.phase:
            _resume(state, start, start.phase)


class Place(Destination):
    """5.2"""

    def reach(self, state: State, block: Block) -> tuple[int, int]:
        anywhere = (1 << len(state.board.positions)) - 1
        return anywhere, anywhere

    def bars(self, state: State, block: Block) -> Bars:
        return no_halt(state, block.side)

    def why_out_of_reach(self, state: State, block: Block, position: int) -> Why:
        return Why.NO_SUCH_PLACE

    def arrive(self, state: State, block: Block, position: int, front: int) -> None:
        blocks.move(state, block, position, front, events.Placed)
        state.step = Routine.NEXT_TO_PLACE


STEPS: Steps = {Step.SET_UP: Place()}
ROUTINES: Routines = {Routine.NEXT_TO_PLACE: next_to_place}
