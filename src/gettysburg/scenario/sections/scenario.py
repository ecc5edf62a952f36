"""A whole scenario from the top table of its file."""

from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from itertools import product
from typing import Any

from gettysburg.scenario import limits
from gettysburg.scenario.board import Board
from gettysburg.scenario.model import Day, Force, Scenario, Victory
from gettysburg.scenario.names import NameIndex, fold, is_id, why_not_id
from gettysburg.scenario.parsing.nodes import Node
from gettysburg.scenario.parsing.places import PlaceReader
from gettysburg.scenario.ruleset import KINDS, Ruleset, Switch, preset
from gettysburg.scenario.sections import playable
from gettysburg.scenario.sections.army import read_army
from gettysburg.scenario.sections.arrivals import entry_names, read_arrivals
from gettysburg.scenario.sections.board import read_board
from gettysburg.scenario.sections.moment import HOURS, arrival_hour, read_hand, read_moment, read_turn
from gettysburg.scenario.sections.start import read_start
from gettysburg.scenario.sides import Order, Side
from gettysburg.scenario.writing import FORMAT

KEYS = (
    *("format", "revision", "extends", "id", "name"),
    *("objectives", "battlefield", "calendar", "victory", "start", *KINDS, "board", *Side),
)
FORCE_KEYS = (
    *("commands", "corps", "tokens"),
    *("placed", "free", "lost", "reduced", "order", "received"),
    *("queues", "bands", "waves", "schedule"),
    *("strengths", "beaten", "face_up", "waiting", "forgone", "to_forgo", "active", "just_arrived"),
    *("tray", "returned", "spent", "works"),
)
ORDERS = NameIndex("order", ((order.value, order) for order in Order))
FIRST_DATE = date(1863, 7, 1)


def read_scenario(fields: dict[str, Node], parent: Scenario | None, revision: int) -> Scenario:
    """Raises ScenarioError with all the faults. `data` is left empty."""
    report = fields["name"].report
    name = replace(fields["name"], base=None).name(parent.name if parent else None)
    id = _id(replace(fields["id"], base=None), name)
    days = _days(fields["calendar"])
    ruleset = _ruleset(fields, revision)
    board = read_board(fields["board"], parent.board if parent else None)
    places = PlaceReader(board) if board else None
    sides = {side: fields[side].fields(*FORCE_KEYS) for side in Side}
    if parent and board and not _same_layout(board, parent.board):
        for holder, key in ((fields, "objectives"), *product(sides.values(), ("placed", "works"))):
            if holder[key].inherited:
                holder[key].fault("these are places of the old board: give them again for the new one")
                holder[key] = replace(holder[key], base=None)
        fields["battlefield"] = replace(fields["battlefield"], base=None)
    objectives = _objectives(fields["objectives"], places)
    battlefield = _battlefield(fields["battlefield"], places, objectives)
    victory = _victory(fields["victory"], days)
    entries_sound = not report.has_fault_in("board", "entries")
    start = read_moment(fields["start"], days, places, objectives)
    forces = {}
    for side, own in sides.items():
        entries = [each for each in board.entries.values() if each.side is side] if board and entries_sound else None
        hour_of = partial(arrival_hour, side=side, start=start)
        force = read_start(own, _force(own, side), places, entry_names(entries), ruleset, hour_of)
        force = read_turn(own, read_hand(own, force, places), side, start)
        forces[side] = read_arrivals(own, force, entries, days or None, start.next_token(side) if start else None)
    playable.check_ids(sides, forces)
    if board is None:
        raise report.error()
    scenario = Scenario(id, name, board, forces, days, objectives, victory, ruleset, {}, battlefield, start)
    playable.check(fields, sides, scenario)
    if report.faults:
        raise report.error()
    return scenario


def check_format(node: Node) -> None:
    """Another format's keys would only give a flood of false faults, so this one stops the reading."""
    if type(node.value) is int and FORMAT < node.value < 1000:
        node.fault(f"this is format {node.value}, from a newer version of gettysburg; this one reads up to {FORMAT}")
        raise node.report.error()
    node.integer(1, FORMAT, default=FORMAT)


def _same_layout(board: Board, other: Board) -> bool:
    return board.areas_of == other.areas_of


def _id(node: Node, name: str) -> str:
    id = fold(node.name(name))
    if is_id(id):
        return id
    if node.given and node.sound:
        node.fault(why_not_id(id), "id", most=limits.ID)
    return "own"


def _force(fields: dict[str, Node], side: Side) -> Force:
    order = fields["order"].choice(ORDERS) if fields["order"].given else None
    received = fields["received"].integer(0, limits.COMMANDS, default=0)
    return replace(read_army(fields, side), order=order or Order.HOLD, received=received)


def _days(node: Node) -> tuple[Day, ...]:
    """Empty at a fault."""
    fields = node.fields("date", "days")
    first_date = fields["date"].calendar_date(FIRST_DATE)
    days: list[Day] = []
    for item in fields["days"].items(limits.DAYS, least=1):
        day = item.fields("day", "start", "end")
        number = day["day"].integer(1, limits.DAYS)
        if days and fields["days"].sound and number != days[-1].number + 1:
            day["day"].fault(f"days follow one another, so this must be day {days[-1].number + 1}", "days-in-order")
        start = day["start"].integer(0, HOURS - 1)
        days.append(Day(number, first_date + timedelta(number - 1), start, day["end"].integer(start + 1, HOURS)))
    return tuple(days) if fields["days"].sound else ()


def _objectives(node: Node, places: PlaceReader | None) -> tuple[int, ...]:
    items = node.items(limits.OBJECTIVES, least=1)
    areas = [places.area(item) for item in items] if places else []
    return tuple(area for area in areas if area is not None)


def _battlefield(node: Node, places: PlaceReader | None, objectives: tuple[int, ...]) -> tuple[int, ...]:
    items = node.items(limits.AREAS)
    areas = {area for item in items if places and (area := places.area(item)) is not None}
    if places and areas and node.sound and (outside := [area for area in objectives if area not in areas]):
        # An inherited battlefield gives way to objectives that are set elsewhere.
        if node.inherited:
            return ()
        cause = f"must hold the areas where the objectives start, and lacks {places.label(outside[0])}"
        node.fault(cause, "marker-off-battlefield", area=outside[0])
    return tuple(sorted(areas))


def _victory(node: Node, days: tuple[Day, ...]) -> Victory:
    fields = node.fields("objectives", "held_phases", "from_day")
    usual = Victory()
    last_day = days[-1].number if days else limits.DAYS
    # An inherited day gives way to a shorter calendar.
    from_day = fields["from_day"].integer(1, limits.DAYS if fields["from_day"].inherited else last_day, usual.from_day)
    return Victory(
        fields["objectives"].integer(1, limits.OBJECTIVES, usual.objectives),
        fields["held_phases"].integer(0, HOURS, usual.held_phases),
        min(from_day, last_day),
    )


def _ruleset(fields: dict[str, Node], revision: int) -> Ruleset:
    """A switch that the file neither names nor inherits is as its revision has it."""
    nodes: dict[str, Node] = {}
    values: dict[str, Any] = {}
    for kind, switches in KINDS.items():
        nodes |= fields[kind].fields(*(switch.name for switch in switches))
        values |= {each.name: _value(nodes[each.name], each, revision) for each in switches if nodes[each.name].given}
    ruleset = replace(preset(revision), **values)
    start, limit = ruleset.tray_start, ruleset.tray_limit
    if start > limit and nodes["tray_start"].given and nodes["tray_limit"].sound:
        nodes["tray_start"].fault(
            f"is {start}, but the tray holds only {limit} (tray_limit)", "tray-too-full", most=limit
        )
    return replace(ruleset, tray_start=min(start, limit))


def _value(node: Node, switch: Switch, revision: int) -> object:
    usual = switch.default_in(revision)
    if isinstance(usual, bool):
        return node.flag(usual)
    if isinstance(usual, str):
        return node.choice(NameIndex("reading", ((str(each), each) for each in switch.values))) or usual
    least, most = int(switch.values[0]), int(switch.values[-1])
    if isinstance(usual, tuple):
        return tuple(item.integer(least, most) for item in node.items(HOURS, least=1))
    return node.integer(least, most, usual)
