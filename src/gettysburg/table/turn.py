"""A turn at a real board, phase by phase (5.6).

The server keeps nothing. The page holds the record at the turn's start and the answers since, and the turn is walked
again from there, so undo and reloading need no code of their own.
"""

from dataclasses import dataclass, replace
from itertools import accumulate

from pydantic import BaseModel, Field

from gettysburg import referee
from gettysburg.scenario.loading import load
from gettysburg.scenario.ruleset import READINGS, Value, preset
from gettysburg.scenario.sides import Order, Side
from gettysburg.table import sums
from gettysburg.table.lines import TableLine, line, readings, ruling
from gettysburg.table.phase import ActionPhase
from gettysburg.table.record import (
    LAST_DAY,
    MOST_BLOCKS,
    ArmyRecord,
    TableAnswer,
    TableChoice,
    TableCount,
    TableRecord,
    TableStep,
    Turn,
    Walk,
)

IMPLIED = ("claiming", "victory_time", "victory_count")
"""Readings whose default a step's own lines already state."""


def opening() -> TableRecord:
    """The start of the full battle."""
    battle = load("gettysburg")
    armies = {side: ArmyRecord(blocks=len(force.free) + len(force.placed)) for side, force in battle.forces.items()}
    return TableRecord(
        day=1,
        hour=battle.day(1).start,
        dawn=battle.day(2).start,
        dusk=battle.day(1).end,
        night_hours=battle.ruleset.night_hours,
        union=armies[Side.UNION],
        confederate=armies[Side.CONFEDERATE],
        revision=battle.ruleset.revision,
        readings=battle.ruleset.values("readings"),
    )


class TablePlace(BaseModel):
    """Where the players are: all that the page stores."""

    start: TableRecord = Field(default_factory=opening)
    answers: list[TableAnswer] = Field(default=[], max_length=500)


@dataclass(frozen=True)
class TableScreen:
    """`record` is as it stands now. `hours` is the turn's length, or 0 until that is chosen."""

    place: TablePlace
    record: TableRecord
    phase: str
    hours: int
    step: TableStep
    presets: sums.Presets
    """What the record's readings mean for the calculators."""
    own_readings: dict[str, Value]
    """Those that the players have changed, which a new battle keeps."""


class UnfitAnswer(ValueError):
    """An answer that its step did not offer."""

    def __init__(self, number: int) -> None:
        super().__init__(f"Answer {number} of this turn does not fit its step.")
        self.number = number


def screen(place: TablePlace) -> TableScreen:
    turn = Turn(place.start.model_copy(deep=True), next_first=place.start.first)
    walk = walk_turn(turn)
    step = next(walk)
    for given, answer in enumerate(place.answers, 1):
        if not answer.fits(step):
            raise UnfitAnswer(given)
        try:
            step = walk.send(answer)
        except StopIteration:
            return screen(TablePlace(start=turn.record, answers=place.answers[given:]))
    ruleset = turn.record.ruleset
    # A step gives the players' reading of each rule that it cites.
    told = [
        name for name, switch in READINGS.items() if name not in IMPLIED or getattr(ruleset, name) != switch.default
    ]
    chosen = [each for each in readings(ruleset, {each.rule for each in step.lines}, told) if each not in step.lines]
    step = replace(step, lines=[*step.lines, *chosen])
    own = dict(ruleset.values("readings").items() - preset(ruleset.revision).values("readings").items())
    return TableScreen(place, turn.record, turn.phase, turn.hours, step, sums.presets(ruleset), own)


def walk_turn(turn: Turn) -> Walk:
    record = turn.record
    yield from nightfall(turn) if record.night else duration(turn)
    for turn.phase, side in (("first", record.first), ("second", record.first.enemy)):
        yield from ActionPhase(turn, side).walk()
    if record.night:
        record.day, record.hour = record.day + 1, record.dawn
    else:
        yield objectives(turn)
        record.hour += turn.hours
    record.first = turn.next_first  # 6.1


def nightfall(turn: Turn) -> Walk:
    record, battle = turn.record, load("gettysburg")
    terms = battle.stated_victory.as_read(record.ruleset, len(battle.objectives), LAST_DAY)
    if record.day == LAST_DAY:
        turn.phase = "end"
        yield TableStep("end", (), [ruling("13.1", "table.victory.last-day", count=terms.objectives)], choices=())
    turn.phase, turn.hours = "nightfall", record.night_hours
    lines = [
        ruling("13.1", "table.victory.days-end", count=terms.objectives),
        ruling("13.1", "table.victory.held", day=terms.from_day, count=terms.held_phases),
        line("12.1", "table.night.no-attacks"),
        ruling("12.1", "table.night.hours", count=turn.hours),
    ]
    yield TableStep("nightfall", (), lines)


def duration(turn: Turn) -> Walk:
    record = turn.record
    attack = Order.ATTACK in (record.union.order, record.confederate.order)
    if not attack:
        counts = [
            TableCount(TableLine(f"table.field.{side}_blocks"), MOST_BLOCKS, record.army(side).blocks) for side in Side
        ]
        answer = yield TableStep("blocks", (), [line("6.2", "table.turn.count")], counts=counts)
        record.union.blocks, record.confederate.blocks = answer.counts
    working = sums.DurationSum(
        union_blocks=record.union.blocks,
        confederate_blocks=record.confederate.blocks,
        hours_left=record.dusk - record.hour,
        attack=attack,
    ).work()
    longest = working.result
    lines = [line("6.2", "table.turn.choose"), line("6.4", "table.turn.binds")] if longest > 1 else []
    offered = [
        TableChoice(
            str(hours),
            line("", "time.hours", count=hours),
            note=line("6.4", "table.turn.short") if hours < longest else None,
        )
        for hours in range(longest, 0, -1)
    ]
    answer = yield TableStep("duration", (), lines, record.first.enemy, choices=offered, working=working)
    turn.hours = int(answer.choice)
    turn.short = turn.hours < longest


def objectives(turn: Turn) -> TableStep:
    turn.phase = "objectives"
    counts = {}
    for side in Side:
        army = turn.record.army(side)
        counts[side] = list(accumulate(turn.arrivals[side], initial=army.received))[1:]
        army.received = counts[side][-1]
    working = sums.ObjectivesSum(union=counts[Side.UNION], confederate=counts[Side.CONFEDERATE]).work()
    lines = [line("11.2", "table.turn.stack")]
    if working.result:
        lines += [
            line("11.3", "table.turn.move-objectives"),
            ruling("11.3", "table.turn.objective-limits", borders=referee.OBJECTIVE_SPACING),
        ]
    if turn.record.ruleset.victory_time == "any-turn":
        lines += readings(turn.record.ruleset, ["13.1"], ["victory_time"])
    return TableStep("objectives", (), lines, Side.UNION, working=working)
