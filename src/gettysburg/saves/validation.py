"""What is true of every state and event that play can reach. A save that breaks it is damaged.

These checks hold no rule that a later release might correct, or such a correction would lock stored games out.
"""

from collections import Counter
from collections.abc import Container, Iterator
from typing import Any

from gettysburg.rules import machine
from gettysburg.rules.citations import RETURNS
from gettysburg.rules.destination import Destination
from gettysburg.rules.events import MODIFIERS, Event, GameEnded, Reason
from gettysburg.rules.setup import fresh_block
from gettysburg.rules.state import NOWHERE, Army, Block, Snapshot, State
from gettysburg.rules.steps import Step
from gettysburg.rules.tokens import Return
from gettysburg.scenario import limits
from gettysburg.scenario.model import MARCH, Scenario
from gettysburg.scenario.sides import Side

COUNTS = range(1_000)
HOURS = range(25)
STEPS = list(Step)
IN_AN_ATTACK = STEPS[STEPS.index(Step.LEADER) : STEPS.index(Step.RETREAT_TO) + 1]


def faults(snapshot: Snapshot, scenario: Scenario) -> Iterator[str]:
    """Only the first fault is reliable: each check leans on those before it."""
    if set(snapshot.armies) != set(Side):
        yield "an army is missing"
    yield from _turn_faults(snapshot, scenario)
    yield from _objective_faults(snapshot, scenario)
    yield from _place_faults(snapshot, scenario)
    for side, army in snapshot.armies.items():
        if [block.id for block in army.blocks] != [unit.id for unit in scenario.units.values() if unit.side is side]:
            yield f"the {side} blocks are not the scenario's"
        for block in army.blocks:
            yield from _block_faults(block, snapshot, scenario)
        yield from _stack_faults(army, scenario)
        yield from _token_faults(side, snapshot, scenario)
        yield from _arrival_faults(side, snapshot, scenario)
    union, confederate = ({b.position for b in snapshot.armies[side].blocks if _stands(b)} for side in Side)
    if union & confederate:
        yield "both sides hold one position"


def fault_in_question(state: State) -> str | None:
    """Whether the pending step can be answered."""
    if state.outcome:
        return None
    decision = machine.pending(state)
    if isinstance(decision, Destination) != (state.phase.picked is not None):
        return "the picked block does not fit the step"
    if isinstance(decision, Return) and state.due > len(state.army.tray):
        return "more tokens are owed than held"
    try:
        return None if decision.options(state) else "the pending step has no answer"
    except (AssertionError, LookupError, ValueError):
        return "the pending step does not fit the position"


def _stands(block: Block) -> bool:
    return block.place == "map" and block.stance == "standing"


def _turn_faults(snapshot: Snapshot, scenario: Scenario) -> Iterator[str]:
    clock, phase, step = snapshot.clock, snapshot.phase, snapshot.step
    if clock.day not in [day.number for day in scenario.days]:
        yield "the day is not in the calendar"
    day = scenario.day(clock.day)
    if clock.night:
        timely = (clock.hour, clock.hours) == (day.end, scenario.ruleset.night_hours) and day != scenario.days[-1]
    else:
        chosen = step not in (Step.SET_UP, Step.DURATION)
        timely = day.start <= clock.hour < day.end and chosen <= clock.hours <= day.end - clock.hour
    if not timely and not (snapshot.outcome and clock.hour in HOURS and clock.hours in HOURS):
        yield "the clock is out of range"
    if (step is Step.OVER) != bool(snapshot.outcome):
        yield "the outcome does not fit the step"
    if snapshot.outcome and not _can_win(snapshot.outcome.winner, snapshot.outcome.reason):
        yield "the winner does not fit the reason"
    if step is not Step.OVER and (step in IN_AN_ATTACK) != bool(snapshot.attack):
        yield "the attack does not fit the step"
    if phase.picked is not None and all(block.id != phase.picked for block in snapshot.armies[phase.side].blocks):
        yield "the picked block is unknown"
    counts = [snapshot.due, phase.march_bonus, phase.old_stack, *(each.held for each in snapshot.objectives)]
    counts += [count for army in snapshot.armies.values() for count in (army.received, army.to_forgo)]
    if any(count not in COUNTS for count in counts):
        yield "a count is out of range"
    if not (snapshot.chance.key.isascii() and snapshot.chance.key.isalnum()):
        yield "the key of chance is not a key"


def _objective_faults(snapshot: Snapshot, scenario: Scenario) -> Iterator[str]:
    objectives, clock = snapshot.objectives, snapshot.clock
    if not len(objectives) == len({each.area for each in objectives}) == len(scenario.objectives):
        yield "the objectives are not the scenario's"
    # A count that play could not have reached would go on to pass its limit.
    if any(each.held > len(HOURS) * clock.day + clock.hour + clock.hours for each in objectives):
        yield "an objective has been held for longer than the battle has lasted"
    if any(each.held and each.control is Side.UNION for each in objectives):
        yield "a Union objective is counted as held by the Confederates"


def _place_faults(snapshot: Snapshot, scenario: Scenario) -> Iterator[str]:
    board, attack = scenario.board, snapshot.attack
    positions = [*snapshot.phase.targets, *(works.position for works in snapshot.works)]
    areas = [objective.area for objective in snapshot.objectives]
    if attack:
        positions += [each for column in attack.columns for each in (column.origin, column.target)]
        positions += [each for gun in attack.guns for each in (gun.position, gun.aim) if each is not None]
        areas += [area for column in attack.columns for area in column.route]
        routed = all(column.route for column in attack.columns)
        if attack.current not in range(len(attack.columns)) or set(attack.losses) != set(Side) or not routed:
            yield "the attack is incomplete"
    if any(p not in range(len(board.positions)) for p in positions) or any(
        area not in range(len(board.areas)) for area in areas
    ):
        yield "a place is not on the board"
    if any(works.front not in board.areas_of[works.position] for works in snapshot.works):
        yield "field works face an area that their position does not border"
    if not {*snapshot.phase.entry_ways, *snapshot.phase.road_hours} <= set(board.entries):
        yield "an entry is not on the board"


def _block_faults(block: Block, snapshot: Snapshot, scenario: Scenario) -> Iterator[str]:
    board, unit = scenario.board, scenario.units[block.id]
    if block.reduced:
        strengths = scenario.reduced_strengths([unit.command])
        true_to_unit = not unit.cavalry and not block.iron and block.strength in strengths
    else:
        true_to_unit = (block.strength, block.iron) == (fresh_block(unit).strength, unit.iron)
    if not true_to_unit or (block.side, block.command) != (unit.side, unit.command):
        yield f"{block.id} has the wrong face"
    if block.command not in block.commands or not all(each in scenario.commands for each in block.commands):
        yield f"{block.id} is known as a block of the wrong commands"
    if block.place == "map":
        if block.position not in range(len(board.positions)) or block.front not in board.areas_of[block.position]:
            yield f"{block.id} is not on a position, facing one of its areas"
    elif (block.position, block.front, block.stance, block.column) != (NOWHERE, NOWHERE, "standing", None):
        yield f"{block.id} is both on the map and off it"
    if block.entry not in board.entries if block.place == "waiting" else block.entry is not None:
        yield f"{block.id} waits at no entry"
    if block.place == "unplaced" and snapshot.step not in (Step.SET_UP, Step.OVER):
        yield f"{block.id} was never placed"
    if block.hours_gone not in range(snapshot.clock.hours + 1):
        yield f"{block.id} has used more hours than the turn has"
    if not snapshot.attack and (block.column is not None or block.leader or block.stance in ("assaulting", "repulsed")):
        yield f"{block.id} is in an attack that is not being fought"


def _stack_faults(army: Army, scenario: Scenario) -> Iterator[str]:
    facings = Counter((block.position, block.front) for block in army.blocks if block.place == "map")
    if len(facings) != len({position for position, _ in facings}):
        yield "blocks of one position face two ways"
    if any(count > scenario.ruleset.stack for count in facings.values()):
        yield "a position holds too many blocks"


def _token_faults(side: Side, snapshot: Snapshot, scenario: Scenario) -> Iterator[str]:
    army = snapshot.armies[side]
    guns = [gun.token for gun in snapshot.attack.guns if gun.side is side] if snapshot.attack else []
    works = [MARCH for works in snapshot.works if works.builder is side]
    hand = army.tray + army.returned + guns
    if sorted(hand + army.pool + army.used + army.hit + army.spent + works) != sorted(
        token.id for token in scenario.forces[side].pool
    ):
        yield f"the {side} tokens do not add up"
    if Counter(army.seen) - Counter(hand):
        yield f"a {side} token that was seen is not in hand"


def _arrival_faults(side: Side, snapshot: Snapshot, scenario: Scenario) -> Iterator[str]:
    army, force = snapshot.armies[side], scenario.forces[side]
    queued = [(entry, command) for entry, queue in army.queues.items() for command in queue]
    arrived = [(arrival.entry, arrival.command) for arrival in army.arrivals]
    coming = {block.command for block in army.blocks if block.place == "coming"}
    if sorted(command for _, command in queued) != sorted(coming) or not set(army.queues) <= set(
        scenario.board.entries
    ):
        yield f"the {side} queues do not hold the commands that are to come"
    if any(entry not in scenario.board.entries or command not in scenario.commands for entry, command in arrived):
        yield f"a {side} arrival is unknown"
    if army.received > limits.COMMANDS + len(arrived):
        yield f"the {side} side has received more commands than have arrived"
    now = (snapshot.clock.day, snapshot.clock.hour + snapshot.clock.hours)
    if any((arrival.day, arrival.hour) >= now or arrival.hour not in HOURS for arrival in army.arrivals):
        yield f"a {side} arrival lies in the future"
    if scenario.ruleset.historical_reinforcements:
        if sorted(queued + arrived) != sorted((arrival.entry, arrival.command) for arrival in force.schedule):
            yield f"the {side} queues do not follow the schedule"
    elif len(queued + arrived) != sum(band.count for band in force.bands) or not all(
        any(band.day == each.day and band.start <= each.hour < band.end for band in force.bands)
        for each in army.arrivals
    ):
        yield f"the {side} arrival tokens do not add up"


def event_faults(event: Event, scenario: Scenario) -> Iterator[str]:
    """Each field must name something that exists, so that the log can be read out and drawn."""
    positions, areas = range(len(scenario.board.positions)), range(len(scenario.board.areas))
    known: dict[str, Container[Any]] = {
        **dict.fromkeys(("position", "positions", "origin", "target"), positions),
        **dict.fromkeys(("front", "area", "route"), areas),
        **dict.fromkeys(("token", "tokens", "silenced", "spent", "recovered"), scenario.tokens),
        **dict.fromkeys(("command", "commands"), scenario.commands),
        **dict.fromkeys(("block", "blocks"), scenario.units),
        **dict.fromkeys(("hour", "hours"), HOURS),
        "entry": scenario.board.entries,
        "day": [day.number for day in scenario.days],
        "step": RETURNS,
        "name": MODIFIERS,
    }
    if event.kind == "objective-moved":
        known["origin"] = areas
    if event.kind == "attack-declared":
        known["blocks"] = COUNTS
    for name, value in _leaves("", vars(event)):
        if value is not None and name in known and value not in known[name]:
            yield f"{value!r} is not a known {name}"
    yield from _event_misfits(event, scenario)


def _event_misfits(event: Event, scenario: Scenario) -> Iterator[str]:
    """Fields that are each known, and do not go together."""
    fields = vars(event)
    if "front" in fields and fields["front"] not in scenario.board.areas_of[fields["position"]]:
        yield "the position does not border the area that is faced"
    for name in ("columns", "positions", "blocks", "commands", "modifiers"):
        if fields.get(name) == []:
            yield f"it has no {name}"
    if isinstance(event, GameEnded) and not _can_win(event.side, event.reason):
        yield f"the {event.side} side cannot win so"


def _can_win(side: Side, reason: Reason) -> bool:
    return reason != ("objectives" if side is Side.UNION else "held")


def _leaves(name: str, value: object) -> Iterator[tuple[str, object]]:
    if isinstance(value, dict):
        for key, each in value.items():
            yield from _leaves(key, each)
    elif isinstance(value, list):
        for each in value:
            yield from _leaves(name, each)
    else:
        yield name, value
