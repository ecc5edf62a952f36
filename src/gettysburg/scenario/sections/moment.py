"""The moment at which a scenario starts, if that is not its first dawn: the clock, the markers and the tokens."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import get_args

from gettysburg.scenario import limits
from gettysburg.scenario.model import MARCH, Day, Force, Pile, Start, StartStep
from gettysburg.scenario.names import NameIndex
from gettysburg.scenario.parsing.nodes import Node
from gettysburg.scenario.parsing.places import PlaceReader
from gettysburg.scenario.sides import Order, Side

HOURS = 24
OF_THE_TURN = ("phase", "hours", "short", "step", "mandatory_withdrawal")
"""Any of these says that the turn is under way."""
START_KEYS = ("day", "hour", "first", *OF_THE_TURN, "taken")
SIDES = NameIndex("side", ((side.value, side) for side in Side))
STEPS = NameIndex[StartStep]("step", ((step, step) for step in get_args(StartStep)))


def read_moment(
    node: Node, days: tuple[Day, ...], places: PlaceReader | None, objectives: tuple[int, ...]
) -> Start | None:
    fields = node.fields(*START_KEYS)
    if not days or not any(each.given for each in fields.values()):
        return None
    opening = days[0].number
    day = days[fields["day"].integer(opening, days[-1].number, opening) - opening]
    hour = fields["hour"].integer(day.start, day.end - (day is days[-1]), day.start)
    first, night = _side(fields["first"]) or Side.UNION, hour == day.end
    start = Start(day.number, hour, night, first, taken=_taken(fields["taken"], places, objectives))
    if not any(fields[key].given and fields[key].value is not False for key in OF_THE_TURN):
        return start
    for key in ("hours", "short"):
        if night and fields[key].value:
            fields[key].fault("a night's length is not chosen (12.1): take this out", "night-length")
    return replace(
        start,
        phase=_side(fields["phase"]) or first,
        hours=0 if night else fields["hours"].integer(1, day.end - hour, 1),
        short=fields["short"].flag(),
        step=fields["step"].choice(STEPS) if fields["step"].given else None,
        mandatory_withdrawal=fields["mandatory_withdrawal"].flag(),
    )


def _side(node: Node) -> Side | None:
    return node.choice(SIDES) if node.given else None


def _taken(node: Node, places: PlaceReader | None, objectives: tuple[int, ...]) -> dict[int, int]:
    taken: dict[int, int] = {}
    for item in node.items(limits.OBJECTIVES):
        fields = item.fields("objective", "held")
        held = fields["held"].integer(0, HOURS, 0)
        if not places or (area := places.area(fields["objective"], objectives)) is None:
            continue
        if area not in objectives:
            fields["objective"].fault(f"area {places.label(area)} is not in objectives", "no-marker", area=area)
        elif area in taken:
            fields["objective"].fault(f"area {places.label(area)} is already in this list", "taken-twice", area=area)
        taken[area] = held
    return dict(sorted(taken.items()))


def read_hand(fields: dict[str, Node], force: Force, places: PlaceReader | None) -> Force:
    """The tokens that have left a side's pool."""
    if not fields["tokens"].sound or not fields["commands"].sound:
        return force
    names = NameIndex(
        "token of this side", ((name, token.id) for token in force.pool for name in (token.id, token.label) if name)
    )
    left = Counter(token.id for token in force.pool)

    def take(node: Node, token: str) -> str:
        left[token] -= 1
        if left[token] == -1:
            count = sum(each.id == token for each in force.pool)
            cause = f"the side's {count} {token} tokens are too few for its tray, its stacks and its field works"
            node.fault(cause, "tokens-used-up", token=token, most=count)
        return token

    def listed(node: Node) -> tuple[str, ...]:
        return tuple(take(item, token) for item in node.items(limits.TOKENS) if (token := item.choice(names)))

    def pile(node: Node) -> Pile:
        return node.integer(0, limits.TOKENS) if type(node.value) is int else listed(node)

    works = []
    for item in fields["works"].items(limits.TOKENS):
        place = item.fields("position", "front")
        position = places.position(place["position"]) if places else None
        front = places.front(place["front"], position) if places else None
        if position is not None and front is not None:
            take(item, MARCH)
            works.append((position, front))
    spent, returned = listed(fields["spent"]), pile(fields["returned"])
    tray = pile(fields["tray"]) if fields["tray"].given else None
    drawn = {key: each for key, each in (("returned", returned), ("tray", tray)) if each and isinstance(each, int)}
    if sum(drawn.values()) > (most := (+left).total()):
        cause = f"only {most} tokens are left in the pool, for the tray and the Return stack together"
        fields[max(drawn)].fault(cause, "pool-too-small", most=most)
    return replace(force, tray=tray, returned=returned, spent=spent, works=tuple(works))


def read_turn(fields: dict[str, Node], force: Force, side: Side, start: Start | None) -> Force:
    """What a side's last turns have left behind."""
    if side is Side.CONFEDERATE:
        for key in ("forgone", "to_forgo"):
            if fields[key].value:
                fields[key].fault("only the Union forgoes blocks (12.4)", "union-forgoes")
    hours = {arrival_hour(item, side, start) for item in fields["just_arrived"].items(HOURS)}
    return replace(
        force,
        active=fields["active"].flag(),
        to_forgo=fields["to_forgo"].integer(0, limits.BLOCKS, 0),
        just_arrived=tuple(sorted(hours)),
    )


def arrival_hour(node: Node, side: Side, start: Start | None) -> int:
    """An hour of the turn that is under way, whose arrival token has been turned up."""
    if start and start.has_revealed(side):
        return node.integer(start.hour, start.hour + start.hours - 1)
    node.fault("the side's arrival tokens for this turn are still face down (9.1): take this out", "not-arrived-yet")
    return 0


def check_turn(
    fields: Mapping[str, Node], force: Force, side: Side, start: Start | None, dusk: int, limit: int
) -> None:
    """Whether a side's order, tray and blocks fit the turn. `limit` is that of a tray."""
    acting = start is not None and start.phase is side
    held = force.tray if isinstance(force.tray, int) else len(force.tray or ())
    if held > limit and not (start and acting and start.step):
        fields["tray"].fault(f"has {held} tokens, and a tray holds only {limit} (4.3)", "tray-too-full", most=limit)
    if start is None:
        return
    if force.order is Order.ATTACK:
        # A side that has had its phase has declared its order for the next turn.
        if start.hour + start.hours == dusk and not start.night if start.has_acted(side) else start.night:
            fields["order"].fault("there is no Attack order at night (12.1)", "attack-at-night")
        elif start.hours > 1 and not start.has_acted(side):
            fields["order"].fault("under Attack a turn lasts 1 hour (6.3), and start.hours is more", "attack-hours")
    if acting and start.step == "reinforcements" and any(each.beaten for each in force.placed):
        fields["beaten"].fault("they would have withdrawn before the reinforcements (7.5)", "beaten-too-late")
