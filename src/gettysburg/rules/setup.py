"""Set-up (rule 5)."""

from gettysburg.rules import blocks, events, tokens
from gettysburg.rules.chance import Chance
from gettysburg.rules.decision import Routines, Steps
from gettysburg.rules.destination import Destination, pick
from gettysburg.rules.queries.halting import Bars, no_halt
from gettysburg.rules.refusals import Why
from gettysburg.rules.state import Army, Block, Clock, Objective, Phase, Snapshot, State
from gettysburg.rules.steps import Routine, Step
from gettysburg.scenario.model import Force, Scenario, Unit
from gettysburg.scenario.sides import Side


def set_up(scenario: Scenario, key: str) -> State:
    chance, day = Chance(key), scenario.days[0]
    armies = {side: _muster(scenario, scenario.forces[side], chance) for side in Side}
    objectives = [Objective(area) for area in scenario.objectives]
    clock, phase = Clock(day.number, day.start), Phase(Side.UNION)
    state = State(scenario, Snapshot(Step.SET_UP, 0, clock, phase, armies, objectives, [], None, None, chance))
    for side in Side:
        tokens.draw(state, side, scenario.ruleset.tray_start)
    blocks.shuffle_stacks(state)
    state.step = Routine.NEXT_TO_PLACE
    return state


def fresh_block(unit: Unit) -> Block:
    """3.2"""
    strength = blocks.FULL_CAVALRY if unit.cavalry else blocks.FULL_INFANTRY
    return Block(unit.side, unit.id, unit.command, strength, unit.iron, (unit.command,), "coming")


def _muster(scenario: Scenario, force: Force, chance: Chance) -> Army:
    army = {unit.id: fresh_block(unit) for command in force.commands for unit in command.units}
    for unit in force.free:
        army[unit].place = "unplaced"
    for unit in force.lost:
        army[unit].place, army[unit].face_up = "eliminated", True
    for start in force.placed:
        block = army[start.unit]
        block.place, block.position, block.front = "map", start.position, start.front
        if start.reduced:
            block.reduced, block.iron = True, False
            block.strength = chance.take(list(scenario.ruleset.reduced_strengths))
    if scenario.ruleset.historical_reinforcements:
        queues: dict[str, list[str]] = {}
        for arrival in sorted(force.schedule, key=lambda arrival: (arrival.day, arrival.hour)):
            queues.setdefault(arrival.entry, []).append(arrival.command)
    else:
        coming = sorted({block.command for block in army.values() if block.place == "coming"})
        queues = {entry: [chance.take(coming) for _ in range(size)] for entry, size in sorted(force.queues.items())}
        for queue in queues.values():
            queue.sort(key=force.wave)  # 5.4
    pool = sorted(token.id for token in force.pool)
    return Army(list(army.values()), force.order, queues, pool, received=force.received)


def next_to_place(state: State) -> None:
    unplaced = next((block for block in state.blocks.values() if block.place == "unplaced"), None)
    if unplaced:
        state.phase.side = unplaced.side
        pick(state, unplaced, Step.SET_UP)
    else:
        blocks.shuffle_stacks(state)
        state.step = Routine.START_TURN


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
