"""The start of a phase as a scenario of its own."""

from collections.abc import Container
from dataclasses import replace

from gettysburg.rules.state import Block, State
from gettysburg.rules.steps import Step
from gettysburg.scenario import limits
from gettysburg.scenario.loading import from_data
from gettysburg.scenario.model import Band, Force, Placement, Scenario, Start, StartStep, Waiting
from gettysburg.scenario.sections.moment import HOURS
from gettysburg.scenario.sides import Side
from gettysburg.scenario.writing import scenario_data

ID = "position"
STEPS: dict[str, StartStep | None] = {
    **dict.fromkeys((Step.SET_UP, Step.DURATION, Step.NIGHT_CHOICE, Step.REMOVE), None),
    Step.NIGHT_WITHDRAW: "draw",
    **dict.fromkeys((Step.TRAY_LIMIT, Step.WITHDRAWALS, Step.WITHDRAW_TO, Step.ATTACKS, Step.NO_ATTACK), "withdrawals"),
    **dict.fromkeys((Step.FORGO, Step.REINFORCEMENTS, Step.MARCHES), "reinforcements"),
    **dict.fromkeys((Step.FIELD_WORKS, Step.NIGHT_CUT, Step.ORDERS), "reinforcements"),
}
"""By the first question of a phase, where to resume it. The steps between were skipped, and will be again."""


def as_scenario(state: State, known: Container[Side], name: str | None = None) -> Scenario:
    """The trays and hidden strengths of a side that is not `known` are left to be drawn."""
    if state.step not in STEPS or any(block.move != "none" for block in state.blocks.values()):
        raise ValueError("only the start of a phase can be made a scenario")
    scenario, start = state.scenario, _start(state)
    areas = tuple(objective.area for objective in state.objectives)
    position = replace(
        scenario,
        id=ID,
        name=_name(scenario, start) if name is None else name,
        start=start,
        objectives=areas,
        battlefield=tuple(sorted({*scenario.battlefield, *areas})) if scenario.battlefield else (),
        forces={side: _force(state, side, start, side in known) for side in Side},
    )
    return from_data(scenario_data(position))


def _name(scenario: Scenario, start: Start) -> str:
    time = f", day {start.day}, {'night' if start.night else f'{start.hour}:00'}"
    whole = scenario.name.partition(", day ")[0] if scenario.id == ID else scenario.name
    return whole[: limits.NAME - len(time)] + time


def _start(state: State) -> Start:
    if state.step is Step.SET_UP and state.scenario.start:
        return state.scenario.start
    clock, phase = state.clock, state.phase
    taken = {each.area: min(each.held, HOURS) for each in state.objectives if each.control is Side.CONFEDERATE}
    start = Start(clock.day, clock.hour, clock.night, clock.first, taken=taken)
    if state.step in (Step.SET_UP, Step.DURATION):
        return start
    return replace(
        start,
        phase=phase.side,
        hours=0 if clock.night else clock.hours,
        short=clock.short,
        step=None if clock.night and state.step is Step.FORGO else STEPS[state.step],
        mandatory_withdrawal=phase.mandatory_withdrawal,
    )


def _force(state: State, side: Side, start: Start, known: bool) -> Force:
    army, force = state.armies[side], state.scenario.forces[side]

    def at(*places: str) -> tuple[str, ...]:
        return tuple(block.id for block in army.blocks if block.place in places)

    entering = start.has_revealed(side) and start.phase is side
    waiting = [
        Waiting(block.id, block.entry, start.hour + block.hours_gone if entering else None)
        for block in army.blocks
        if block.entry
    ]
    on_map = sorted((block for block in army.blocks if block.place == "map"), key=lambda block: block.position)
    force = replace(
        force,
        placed=tuple(_placement(block, known) for block in on_map),
        free=at("unplaced"),
        lost=at("eliminated", "removed"),
        forgone=at("forgone"),
        waiting=tuple(waiting),
        order=army.order,
        received=min(army.received, limits.COMMANDS),
        to_forgo=army.to_forgo,
        active=army.was_active,
        just_arrived=tuple(h for h in state.arrival_hours(side) if h >= start.hour and start.has_revealed(side)),
        tray=tuple(army.tray) if known else len(army.tray),
        returned=tuple(army.returned) if known else len(army.returned),
        spent=tuple(army.spent),
        works=tuple((works.position, works.front) for works in state.works if works.builder is side),
    )
    # The checker brings the waves and the schedule up to date.
    if state.ruleset.historical_reinforcements:
        return force
    queued = {entry: tuple(queue) for entry, queue in army.queues.items() if queue}
    bands = tuple(replace(band, count=band.count - _arrived_in(band, state, side)) for band in force.bands)
    return replace(force, queues={entry: len(queue) for entry, queue in queued.items()}, queued=queued, bands=bands)


def _placement(block: Block, known: bool) -> Placement:
    strength = block.strength if block.reduced and (known or block.face_up) else None
    beaten = block.stance == "beaten"
    return Placement(block.id, block.position, block.front, block.reduced, strength, beaten, block.face_up)


def _arrived_in(band: Band, state: State, side: Side) -> int:
    return sum(each.day == band.day and band.start <= each.hour < band.end for each in state.armies[side].arrivals)
