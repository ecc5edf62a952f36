"""Entering the map (9.2 to 9.4)."""

from gettysburg.rules import blocks, events
from gettysburg.rules.actions import DONE, Action, Verb, shared
from gettysburg.rules.decision import Decision, Steps
from gettysburg.rules.destination import Destination, has_moved, pick
from gettysburg.rules.queries.entering import entry_hour, entry_of, entry_reach, usable_road
from gettysburg.rules.queries.halting import crowded
from gettysburg.rules.refusals import Why
from gettysburg.rules.state import Block, State, Way
from gettysburg.rules.steps import Step

WAYS_IN = (Verb.ROAD, Verb.FIELD)


class Reinforcements(Decision):
    verbs = (Verb.ROAD, Verb.FIELD, Verb.DONE)

    def options(self, state: State) -> list[Action]:
        options = []
        # Blocks that have waited at one entry since the same hour have the same ways in.
        ways: dict[tuple[str | None, int], list[Verb]] = {}
        for block in state.army.blocks:
            if block.place == "waiting":
                alike = block.entry, block.hours_gone
                if alike not in ways:
                    ways[alike] = [verb for verb in WAYS_IN if not self.bar(state, shared(verb, block.id))]
                options += [shared(verb, block.id) for verb in ways[alike]]
        return [*options, DONE]

    def bar(self, state: State, action: Action) -> Why | None:
        if action == DONE:
            return None
        block = state.blocks[action.name]
        if block.place != "waiting":
            return Why.NOT_WAITING
        way: Way = "road" if action.verb is Verb.ROAD else "field"
        entry = entry_of(state, block)
        if state.phase.entry_ways.get(entry.id, way) != way:
            return Why.ONE_WAY_IN
        if entry_hour(state, block, way) is None:
            return Why.ROAD_FULL
        return None if entry_reach(state, entry, way) & ~crowded(state, block.side) else Why.ENTRY_BLOCKED

    def apply(self, state: State, action: Action) -> None:
        if action == DONE:
            state.step = Step.MARCHES
        else:
            pick(state, state.blocks[action.name], Step.ROAD_TO if action.verb is Verb.ROAD else Step.FIELD_TO)


class Enter(Destination):
    def __init__(self, way: Way) -> None:
        self.way = way

    def reach(self, state: State, block: Block) -> tuple[int, int]:
        reach = entry_reach(state, entry_of(state, block), self.way)
        return reach, reach

    def why_out_of_reach(self, state: State, block: Block, position: int) -> Why:
        if self.way == "field":
            return Why.NOT_AT_ENTRY
        return Why.ROAD_CUT if position in entry_of(state, block).road else Why.NOT_ON_ROAD

    def routes(self, state: State, block: Block) -> dict[int, list[int]]:
        road = usable_road(state, entry_of(state, block)) if self.way == "road" else []
        return {position: road[: index + 1] for index, position in enumerate(road)}

    def arrive(self, state: State, block: Block, position: int, front: int) -> None:
        phase, entry, hour = state.phase, entry_of(state, block).id, entry_hour(state, block, self.way)
        assert hour is not None
        phase.entry_ways = {**phase.entry_ways, entry: self.way}
        if self.way == "road":
            phase.road_hours = {**phase.road_hours, entry: (*phase.road_hours.get(entry, ()), hour)}
        blocks.move(
            state, block, position, front, events.EnteredByRoad if self.way == "road" else events.EnteredOffRoad
        )
        has_moved(state, block, hours_gone=hour + 1)
        state.step = Step.REINFORCEMENTS


STEPS: Steps = {Step.REINFORCEMENTS: Reinforcements(), Step.ROAD_TO: Enter("road"), Step.FIELD_TO: Enter("field")}
