"""The shape of a battle: measures of one finished game, and their sum over many."""

import math
import tomllib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from importlib.resources import files
from itertools import pairwise
from typing import NamedTuple

from typing_extensions import TypedDict

from gettysburg import referee
from gettysburg.arena.front import FrontMeasures, advance, dot, measure_front, position_middle
from gettysburg.game import Game
from gettysburg.rules import events
from gettysburg.saves.history import History
from gettysburg.scenario.board import Board
from gettysburg.scenario.geometry import Point, middle
from gettysburg.scenario.model import Scenario
from gettysburg.scenario.names import NameIndex
from gettysburg.scenario.sides import Side
from gettysburg.text.gazetteer import gazetteer

NOON = 12
BODY_GAP = 900
"""Metres between the middles of two positions that still belong to one body."""
NEAR_LINE = 700
"""Metres from the line within which an attack falls on it."""
FORWARD = 400
"""Metres beyond the landmark from which an attack is a forward one."""
COMPASS = {"north": (0, 1), "east": (1, 0), "south": (0, -1), "west": (-1, 0)}
DEFAULT_PLACES = tomllib.loads(files("gettysburg.arena").joinpath("landmarks.toml").read_text(encoding="utf-8"))


@dataclass
class AttackMeasures:
    """One declaration, of one column or two."""

    side: Side
    day: int
    targets: list[int]
    blocks: int
    artillery_hit: bool = False
    """Either side's guns scored."""


class CombatMeasures(NamedTuple):
    position: int
    from_rear: bool
    steep: bool
    changed_by_guns: bool
    """Without the attacker's artillery hits, the winner or the losses would have been different."""


@dataclass(frozen=True)
class Measures:
    """Of one game."""

    winner: Side
    last_day: int
    attacks: list[AttackMeasures]
    combats: list[CombatMeasures]
    unused_attack_orders: int
    """Phases under Attack in which no attack was made. Each cost its draw (7.2)."""
    penalised_attack_orders: int
    """Those of them that cost half a tray too (8.1)."""
    blocks: int
    """Those that stood on the map at some time."""
    eliminated: int
    blocks_at_noon: int
    in_largest_body: int
    markers: list[int]
    """The areas in which the objectives ended."""
    front: FrontMeasures


class Share(TypedDict):
    count: int
    of: int
    rate: float | None
    """None when there was nothing to count."""


class Shape(TypedDict):
    """Of many games. The tallies of places have the commonest first."""

    confederate_wins: Share
    reached_day: dict[str, Share]
    noon_of_day: int
    in_largest_body: Share
    marker_near_rim: Share
    combats_from_rear: Share
    blocks_eliminated: Share
    combats_up_steep_slope: Share
    line: list[str]
    attacks_near_line: Share
    unused_attack_orders_a_game: float
    penalised_attack_orders_a_game: float
    attacks_a_game: float
    attacks_with_artillery_hit: Share
    attacks_by_lone_block: Share
    combats_changed_by_guns: Share
    steep_places: dict[str, int]
    marker_places: dict[str, int]
    attacks_by_confederates: Share
    landmark: str | None
    forward: str | None
    first_attack_forward: Share
    fronts_reversed: Share
    army_swung: Share
    broad_front: Share
    marker_left_open: Share
    captures_without_a_fight: Share


def measure(game: Game) -> Measures:
    """It reads the history alone, so it serves for a saved game too."""
    if not game.outcome:
        raise ValueError("only a finished game can be measured")
    history, log = game.history, game.history.events
    eliminated = sum(isinstance(event, events.Eliminated) for event in log)
    left = sum(block.place in ("map", "removed") for block in game.state.blocks.values())
    penalties = [event.due for event in log if isinstance(event, events.NoAttack)]
    armies = _positions_at_noon(history)
    return Measures(
        winner=game.outcome.winner,
        last_day=game.state.clock.day,
        attacks=_attacks(history),
        combats=_combats(log),
        unused_attack_orders=len(penalties),
        penalised_attack_orders=sum(due > 0 for due in penalties),
        blocks=eliminated + left,
        eliminated=eliminated,
        blocks_at_noon=sum(army.total() for army in armies),
        in_largest_body=sum(largest_body(game.scenario.board, army) for army in armies),
        markers=[objective.area for objective in game.state.objectives],
        front=measure_front(history),
    )


def total(
    games: Sequence[Measures], scenario: Scenario, line: Sequence[str] | None = None, landmark: str | None = None
) -> Shape:
    """`line` names the places of a line of battle, in order. The first attack is measured from `landmark`."""
    if not games:
        raise ValueError("there are no games to sum")
    board, places = scenario.board, gazetteer(scenario.board, "en")
    attacks = [attack for game in games for attack in game.attacks]
    combats = [combat for game in games for combat in game.combats]
    line = _if_on(board, DEFAULT_PLACES["line"]) if line is None else line
    landmark = landmark or next(iter(_if_on(board, [DEFAULT_PLACES["landmark"]])), None)
    forward = _forward(board) if landmark and scenario.days[0].number == 1 else None
    fronts = [game.front for game in games]
    points = locate(board, line)
    # The armies meet on the first day, and have their lines from the second.
    later = [attack for attack in attacks if attack.day >= noon_day(scenario)] if points else []
    steep = (board.positions[each.position].name or places.positions[each.position] for each in combats if each.steep)
    markers = (board.areas[area].name or places.areas[area] for game in games for area in game.markers)
    return {
        "confederate_wins": _share(game.winner is Side.CONFEDERATE for game in games),
        "reached_day": {
            str(day.number): _share(game.last_day >= day.number for game in games) for day in scenario.days[1:]
        },
        "noon_of_day": noon_day(scenario),
        "in_largest_body": _ratio(sum(g.in_largest_body for g in games), sum(g.blocks_at_noon for g in games)),
        "marker_near_rim": _share(any(_near_rim(board, area) for area in game.markers) for game in games),
        "combats_from_rear": _share(combat.from_rear for combat in combats),
        "blocks_eliminated": _ratio(sum(game.eliminated for game in games), sum(game.blocks for game in games)),
        "combats_up_steep_slope": _share(combat.steep for combat in combats),
        "line": list(line),
        "attacks_near_line": _share(
            any(distance_to_line(position_middle(board, target), points) <= NEAR_LINE for target in attack.targets)
            for attack in later
        ),
        "unused_attack_orders_a_game": round(sum(game.unused_attack_orders for game in games) / len(games), 2),
        "penalised_attack_orders_a_game": round(sum(game.penalised_attack_orders for game in games) / len(games), 2),
        "attacks_a_game": round(len(attacks) / len(games), 2),
        "attacks_with_artillery_hit": _share(attack.artillery_hit for attack in attacks),
        "attacks_by_lone_block": _share(attack.blocks == 1 for attack in attacks),
        "combats_changed_by_guns": _share(combat.changed_by_guns for combat in combats),
        "steep_places": _tally(steep),
        "marker_places": _tally(markers),
        "attacks_by_confederates": _share(attack.side is Side.CONFEDERATE for attack in attacks),
        "landmark": landmark,
        "forward": forward,
        "first_attack_forward": _share(
            _opened_forward(games, board, landmark, forward) if landmark and forward else ()
        ),
        "fronts_reversed": _share(case for front in fronts for case in front.reversed),
        "army_swung": _share(front.swung for front in fronts if front.swung is not None),
        "broad_front": _share(case for front in fronts for case in front.broad),
        "marker_left_open": _share(case for front in fronts for case in front.marker_open),
        "captures_without_a_fight": _share(case for front in fronts for case in front.unfought_captures),
    }


def noon_day(scenario: Scenario) -> int:
    """Day 2, or the scenario's day that is nearest to it."""
    return min(max(2, scenario.days[0].number), scenario.days[-1].number)


def largest_body(board: Board, army: Counter[int]) -> int:
    """The most blocks on one chain of positions. `army` counts blocks by position."""
    apart, largest = set(army), 0
    while apart:
        body = [apart.pop()]
        for position in body:
            here = position_middle(board, position)
            near = {other for other in apart if math.dist(here, position_middle(board, other)) <= BODY_GAP}
            apart -= near
            body += near
        largest = max(largest, sum(army[position] for position in body))
    return largest


def locate(board: Board, line: Sequence[str]) -> list[Point]:
    """Each name's point: the middle of the positions that bear it or, if none does, of the areas."""
    names, points = _place_names(board), []
    for name in line:
        if not (found := names.matches(name)):
            raise ValueError(names.unknown(name))
        places = [corners for corners in found if len(corners) == 2] or found
        points.append(middle(board.vertices, [corner for corners in places for corner in corners]))
    return points


def distance_to_line(point: Point, line: Sequence[Point]) -> float:
    here = complex(*point)
    nearest = math.dist(point, line[0])
    for start, end in pairwise(complex(*corner) for corner in line):
        if start != end:
            along = min(1, max(0, ((here - start) / (end - start)).real))
            nearest = min(nearest, abs(here - start - along * (end - start)))
    return nearest


def _if_on(board: Board, places: Sequence[str]) -> Sequence[str]:
    return places if all(map(_place_names(board).matches, places)) else ()


def _forward(board: Board) -> str | None:
    """The point of the compass from which the Confederates come."""
    axis = advance(board)
    return min(COMPASS, key=lambda name: dot(COMPASS[name], axis)) if axis else None


def _opened_forward(games: Sequence[Measures], board: Board, landmark: str, forward: str) -> Iterator[bool]:
    direction = COMPASS[forward]
    least = dot(locate(board, [landmark])[0], direction) + FORWARD
    for game in games:
        targets = [target for attack in game.attacks[:1] if attack.day == 1 for target in attack.targets]
        yield any(dot(position_middle(board, target), direction) >= least for target in targets)


def _place_names(board: Board) -> NameIndex[tuple[int, ...]]:
    """The corners of each named place."""
    positions = [(each.name, each.ends) for each in board.positions if each.name]
    return NameIndex("place", [*positions, *((area.name, area.ring) for area in board.areas if area.name)])


def _attacks(history: History) -> list[AttackMeasures]:
    attacks: list[AttackMeasures] = []
    day = history.checkpoints[0].snapshot.clock.day
    for event in history.events:
        if isinstance(event, events.TurnBegan):
            day = event.day
        elif isinstance(event, events.AttackDeclared):
            targets = [column["target"] for column in event.columns]
            attacks.append(AttackMeasures(event.side, day, targets, sum(column["blocks"] for column in event.columns)))
        # An imagined game can start in the middle of an attack.
        elif isinstance(event, events.Bombarded | events.DefenceFired) and event.hits and attacks:
            attacks[-1].artillery_hit = True
    return attacks


def _combats(log: Sequence[events.Event]) -> list[CombatMeasures]:
    combats, from_rear = [], False
    for event in log:
        if isinstance(event, events.FacedAttack):
            from_rear = True
        elif isinstance(event, events.CloseCombat):
            terms = Counter({each["name"]: each["value"] for each in event.modifiers})
            changed = _outcome(event.side, terms, terms["artillery"]) != _outcome(event.side, terms, 0)
            combats.append(CombatMeasures(event.position, from_rear, bool(terms["steep"]), changed))
            from_rear = False
    return combats


def _outcome(attacker: Side, terms: Counter[str], artillery_hits: int) -> tuple[bool, int, int]:
    """The logged combat, refereed again with so many hits."""
    combat = referee.close_combat(
        attacker,
        terms["attacking-strength"],
        -terms["defending-strength"],
        artillery_hits=artillery_hits,
        won_first=bool(terms["won-first"]),
        defender_flank_threats=terms["defender-flank"],
        attacker_flank_threats=-terms["attacker-flank"],
        steep=bool(terms["steep"]),
        fully_obstructed=bool(terms["obstructed"]),
        field_works=bool(terms["field-works"]),
        iron_brigade=bool(terms["iron-brigade"]),
    )
    return combat.attacker_wins, combat.attacker_losses, combat.defender_losses


def _positions_at_noon(history: History) -> list[Counter[int]]:
    """Each army as the first turn from noon finds it. None, if the game was over by then."""
    day = noon_day(history.scenario)
    for checkpoint in history.checkpoints:
        snapshot = checkpoint.snapshot
        clock = snapshot.clock
        if (clock.day, clock.hour) >= (day, NOON) or (clock.day == day and clock.night):
            armies = snapshot.armies.values()
            return [Counter(block.position for block in army.blocks if block.place == "map") for army in armies]
    return []


def _near_rim(board: Board, area: int) -> bool:
    return board.areas[area].rim or any(board.areas[beyond].rim for _, beyond in board.exits[area])


def _share(cases: Iterable[bool]) -> Share:
    counts = Counter(cases)
    return _ratio(counts[True], counts.total())


def _ratio(count: int, of: int) -> Share:
    return {"count": count, "of": of, "rate": round(count / of, 4) if of else None}


def _tally(names: Iterable[str]) -> dict[str, int]:
    return dict(Counter(sorted(names)).most_common())
