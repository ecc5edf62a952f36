"""Where and when reinforcements can enter (9.2 to 9.4)."""

from gettysburg.rules.queries.fire import threat
from gettysburg.rules.state import Block, State, Way
from gettysburg.scenario.bits import mask_of
from gettysburg.scenario.board import Entry


def entry_of(state: State, block: Block) -> Entry:
    assert block.entry
    return state.board.entries[block.entry]


def usable_road(state: State, entry: Entry) -> list[int]:
    """9.3"""
    closed = threat(state, entry.side).fire
    objectives = [objective.area for objective in state.objectives if objective.control is not entry.side]
    closed |= mask_of(objectives)
    barred = state.lines[entry.side.enemy].held
    if state.ruleset.road_end == "short":
        for area in objectives:
            barred |= state.board.border_mask[area]
    for index, (area, position) in enumerate(zip(state.board.road_areas[entry.id], entry.road, strict=False)):
        if barred >> position & 1 or (index and closed >> area & 1):
            return list(entry.road[:index])
    return list(entry.road)


def entry_reach(state: State, entry: Entry, way: Way) -> int:
    return mask_of(usable_road(state, entry)) if way == "road" else state.board.border_mask[entry.area]


def entry_hour(state: State, block: Block, way: Way) -> int | None:
    """The first hour of the turn, counted from 0, in which the block can pass its entry (9.2)."""
    taken = state.phase.road_hours.get(entry_of(state, block).id, ()) if way == "road" else ()
    for hour in range(block.hours_gone, state.clock.hours):
        if hour not in taken:
            return hour
    return None
