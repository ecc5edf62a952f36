"""Arrival tokens (5.4, 5.5, 9.1)."""

from gettysburg.rules import events
from gettysburg.rules.decision import Routines
from gettysburg.rules.state import Mark, State
from gettysburg.rules.steps import Routine, Step
from gettysburg.scenario.model import Arrival
from gettysburg.scenario.sides import Side

OPENING = 2
"""The Confederate arrivals that come by their historical roads (5.4)."""


def reveal_arrivals(state: State) -> None:
    """9.1"""
    clock, side, army = state.clock, state.phase.side, state.army
    if clock.night:
        state.step = Step.REINFORCEMENTS
        return
    turn_up = scheduled if state.ruleset.historical_reinforcements else dealt
    hours = clock.hours if any(army.queues.values()) else 0
    for hour in range(clock.hour, clock.hour + hours):
        for arrival in turn_up(state, hour):
            army.queues[arrival.entry].remove(arrival.command)
            army.arrivals.append(arrival)
            for block in army.blocks:
                if block.command == arrival.command:
                    block.place, block.entry, block.hours_gone = "waiting", arrival.entry, hour - clock.hour
            state.events.append(events.Arrived(side, hour, arrival.command, arrival.entry))
    state.step = Routine.NEXT_TO_FORGO if army.to_forgo else Step.REINFORCEMENTS


def scheduled(state: State, hour: int) -> list[Arrival]:
    """5.5"""
    schedule = state.scenario.forces[state.phase.side].schedule
    return [arrival for arrival in schedule if (arrival.day, arrival.hour) == (state.clock.day, hour)]


def dealt(state: State, hour: int) -> list[Arrival]:
    """5.4. An hour's token is drawn as it is turned up, at the odds that a deal at the start would give it."""
    day, side, army = state.clock.day, state.phase.side, state.army
    for band in state.scenario.forces[side].bands:
        if band.day == day and band.start <= hour < band.end:
            left = band.count - len([a for a in army.arrivals if a.day == day and band.start <= a.hour < band.end])
            if not left:
                break
            state.marks.add(Mark.BARRIER)
            # Labelled by the hour, so that one seed brings the same arrivals however the game is played.
            if state.chance.at(f"{side} {day} {hour} when", band.end - hour) < left:
                entries = next_entries(state, side)
                entry = entries[state.chance.at(f"{side} {day} {hour} where", len(entries))]
                return [Arrival(day, hour, army.queues[entry][0], entry)]
    return []


def next_entries(state: State, side: Side) -> list[str]:
    """What a side's next arrival token may name: an entry for each command of the earliest wave still to come."""
    force, army = state.scenario.forces[side], state.armies[side]
    waves = [(force.wave(command), entry) for entry, queue in sorted(army.queues.items()) for command in queue]
    earliest, _ = min(waves, default=(0, ""))
    entries = [entry for wave, entry in waves if wave == earliest]
    if side is Side.CONFEDERATE and state.ruleset.opening == "historical":
        due = force.schedule[:OPENING][force.received + len(force.just_arrived) + len(army.arrivals) :]
        if due and due[0].entry in entries:
            return [due[0].entry]
    return entries


ROUTINES: Routines = {Routine.ARRIVALS: reveal_arrivals}
