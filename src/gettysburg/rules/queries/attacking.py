"""An attack's routes, artillery and modifiers (8.2 to 8.10)."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from gettysburg import referee
from gettysburg.rules.queries.fire import field_of_fire
from gettysburg.rules.refusals import Why
from gettysburg.rules.state import NOWHERE, Block, Column, State
from gettysburg.scenario.bits import ids_of, mask_of
from gettysburg.scenario.board import Board
from gettysburg.scenario.model import ANY, MARCH, RESERVE, Scenario
from gettysburg.scenario.sides import Side

LEADER_STRENGTH = 2

# The referee checks its arguments, which takes far longer than its sums.
_remembered = lru_cache(maxsize=4096)
_qualified = _remembered(referee.artillery_qualified)
position_points = _remembered(referee.position_points)
_bombardment_hits = _remembered(referee.bombardment_hits)
_defensive_points = _remembered(referee.defensive_points)
_defensive_hits = _remembered(referee.defensive_hits)


def routes(board: Board, origin: int, enemy: int) -> Iterator[tuple[int, tuple[int, ...]]]:
    """Each of the positions `enemy` within two steps, with the areas of each route to it (8.2)."""
    if board.within_two_mask[origin] & enemy:
        for area in board.areas_of[origin]:
            yield from routes_across(board, area, enemy, origin)


def routes_across(board: Board, area: int, enemy: int, origin: int = NOWHERE) -> Iterator[tuple[int, tuple[int, ...]]]:
    """Those routes that start by crossing `area`, and do not come back over `origin`."""
    for target in ids_of(board.border_mask[area] & enemy):
        yield target, (area,)
    if not board.areas[area].obstructed:
        passable = [beyond for way, beyond in board.exits[area] if way != origin and not enemy >> way & 1]
        for beyond in dict.fromkeys(passable):
            if not board.areas[beyond].obstructed:
                for target in ids_of(board.border_mask[beyond] & enemy):
                    yield target, (area, beyond)


def flanks(scenario: Scenario, position: int) -> int:
    """The positions over which no column can wheel into this one's rear (8.2): those that share an end with it."""
    if scenario.ruleset.wheeling == "allowed":
        return 0
    board = scenario.board
    return board.adjacent_mask[position] & board.touching_mask[position]


def wheels(state: State, defender: Side, target: int, route: tuple[int, ...]) -> bool:
    """Whether a route would pass its target's flank, and turn into its rear."""
    if len(route) == 1 or state.front(defender, target) == route[-1]:
        return False
    first, second = (state.board.border_mask[area] for area in route)
    return bool(first & second & flanks(state.scenario, target))


def bar_to_route(state: State, defender: Side, target: int, route: tuple[int, ...]) -> Why | None:
    """What the readings of 8.2 have against one of `routes`."""
    if len(route) > 1 and state.ruleset.attack_range == "one-step":
        return Why.NO_ROUTE
    return Why.WHEELS if wheels(state, defender, target, route) else None


def second_targets(state: State, target: int) -> int:
    """The positions that a second column may attack together with this one (8.2)."""
    board, reading = state.board, state.ruleset.columns
    adjacent = board.adjacent_mask[target] ^ 1 << target if reading == "adjacent" else 0
    return 0 if reading == "single" else board.touching_mask[target] | adjacent


def column_blocks(state: State, column: int) -> list[Block]:
    return [block for block in state.army.blocks if block.column == column]


def matches(state: State, token: str, block: Block) -> bool:
    return block.command in state.scenario.served[token]


def serves(state: State, token: str, command: str) -> bool:
    return command in state.scenario.served[token]


def is_qualified(state: State, side: Side, token: str, position: int | None = None) -> bool:
    """8.3, for firing from `position`. Without one, matching blocks are counted on the whole map in any reading."""
    scenario, blocks = state.scenario, state.armies[side].blocks
    name, served = scenario.tokens[token].name, scenario.served[token]
    matching = [block for block in blocks if block.command in served]
    on_map = [block.position for block in matching if block.place == "map"]
    if position is not None and scenario.ruleset.matching_blocks == "nearby":
        on_map = [each for each in on_map if state.board.adjacent_mask[position] >> each & 1]
    if name == ANY or name in scenario.commands:
        return _qualified("any" if name == ANY else "command", len(on_map))
    absent = {block.command for block in matching if block.place in ("coming", "waiting", "forgone")}
    arrived = {block.command for block in matching} - absent - scenario.cavalry
    return _qualified("reserve" if name == RESERVE else "corps", len(on_map), len(arrived))


def bar_to_token(state: State, side: Side, token: str, position: int) -> Why | None:
    """What keeps a token from firing from a position that `side` holds (8.3 to 8.5)."""
    if token == MARCH:
        return Why.NOT_ARTILLERY
    if not any(matches(state, token, block) for block in state.stack(side, position)):
        return Why.NO_MATCHING_BLOCK
    return None if is_qualified(state, side, token, position) else Why.NOT_QUALIFIED


def is_from_rear(state: State, defender: Side, column: Column) -> bool:
    return state.front(defender, column.target) != column.route[-1]


def crosses_fire(state: State, defender: Side, position: int, column: Column) -> bool:
    return bool(field_of_fire(state, defender, position) & mask_of(column.route))


def bar_to_defending(state: State, defender: Side, position: int, columns: Sequence[Column]) -> Why | None:
    """What keeps a held position from placing defensive artillery against these columns (8.4)."""
    if any(column.target == position and is_from_rear(state, defender, column) for column in columns):
        return Why.ATTACKED_FROM_REAR
    return None if any(crosses_fire(state, defender, position, each) for each in columns) else Why.FIRE_NOT_CROSSED


def defending_positions(state: State, defender: Side, columns: Sequence[Column]) -> list[int]:
    near = 0
    for area in {area for column in columns for area in column.route}:
        near |= state.board.sighted_from_mask[area]
    held = ids_of(state.lines[defender].held & near)
    return [position for position in held if not bar_to_defending(state, defender, position, columns)]


def in_sight(state: State, side: Side, position: int, targets: Sequence[int]) -> list[int]:
    """Those of `targets` that border an area in a position's field of fire (8.5)."""
    fire = field_of_fire(state, side, position)
    return [target for target in targets if state.board.areas_mask[target] & fire]


def bombarding_positions(state: State, side: Side, targets: Sequence[int]) -> list[int]:
    """A side's positions that have one of `targets` in sight."""
    near = 0
    for area in (area for target in targets for area in state.board.areas_of[target]):
        near |= state.board.sighted_from_mask[area]
    return [p for p in ids_of(state.lines[side].held & near) if in_sight(state, side, p, targets)]


def defending_battery(
    state: State, defender: Side, position: int, strengths: list[int], columns: Sequence[Column]
) -> referee.Battery:
    """8.8"""
    front = state.front(defender, position)
    extended_only = all(front not in column.route for column in columns)
    return referee.Battery(tuple(strengths), state.board.face(position, front).ridge, extended_only)


def bombardment_hits(state: State, positions: Iterable[Sequence[int]]) -> int:
    """8.7 in this game's reading, for the token strengths of each position that fires on one target."""
    return _bombardment_hits(tuple(map(tuple, positions)), pooled=state.ruleset.bombardment == "pooled")


def defensive_points(state: State, batteries: Sequence[referee.Battery]) -> int:
    """8.8 in this game's reading."""
    return _defensive_points(tuple(batteries), cap_total=state.ruleset.ridge_cap == "total")


def defensive_hits(state: State, batteries: Sequence[referee.Battery]) -> int:
    """8.8 in this game's reading."""
    return _defensive_hits(tuple(batteries), cap_total=state.ruleset.ridge_cap == "total")


def replacement_draws(state: State, spent: int, *, attacker: bool) -> int:
    """8.14 in this game's reading."""
    return 0 if attacker and state.ruleset.replacements == "defender" else referee.replacement_draws(spent)


def threatened_areas(scenario: Scenario, position: int, front: int, fire: int) -> int:
    """A position with this field of fire threatens the flank of an enemy who has one of these behind him (8.10)."""
    reading = scenario.ruleset.flank_threat
    return 1 << front if reading == "facing" else fire if reading == "fire" else scenario.board.areas_mask[position]


def flank_threats(
    state: State, attacker: Side, column: Column, columns: Sequence[Column], sizes: Sequence[int] | None = None
) -> tuple[int, int]:
    """The threats to the defender's flank and to the attacker's (8.10), before the columns move.

    `sizes` gives the blocks of each of `columns`. By default a column has those that have joined it, or else one.
    """
    sizes = sizes or [max(1, len(column_blocks(state, index))) for index in range(len(columns))]
    behind_attacker = column.route[-1]
    behind_defender = state.board.across(column.target, behind_attacker)
    targets = {each.target for each in columns}

    def stays_held(side: Side, position: int) -> bool:
        leaving = sum(size for each, size in zip(columns, sizes, strict=True) if each.origin == position)
        return sum(block.stance == "standing" for block in state.stack(side, position)) > leaving

    def threatens(side: Side, position: int, area: int) -> bool:
        front, fire = state.front(side, position), field_of_fire(state, side, position)
        return bool(threatened_areas(state.scenario, position, front, fire) >> area & 1)

    def threats_to(area: int, side: Side) -> int:
        held = ids_of(state.board.sighted_from_mask[area] & state.lines[side].held)
        return sum(p not in targets and threatens(side, p, area) and stays_held(side, p) for p in held)

    return threats_to(behind_defender, attacker), threats_to(behind_attacker, attacker.enemy)


def works_serve(state: State, position: int, front: int, approach: int) -> bool:
    """Whether field works help defenders who face `front` against an attack from the area `approach` (8.10, 12.3)."""
    manned = front == approach or state.ruleset.field_works == "any"
    return manned and any(works.position == position and works.front == approach for works in state.works)


def close_combat(
    state: State, attacker: Side, column: Column, *, attacking: int, defending: int, iron: bool, won_first: bool = False
) -> referee.CloseCombat:
    """8.10, for leaders of these strengths. The defenders have not yet turned to face the attack."""
    board, target, approach = state.board, column.target, column.route[-1]
    return referee.close_combat(
        attacker=attacker,
        attacking_strength=attacking,
        defending_strength=defending,
        artillery_hits=column.artillery_hits,
        won_first=won_first,
        from_rear=is_from_rear(state, attacker.enemy, column),
        defender_flank_threats=column.defender_flank_threats,
        attacker_flank_threats=column.attacker_flank_threats,
        steep=board.face(target, approach).steep,
        fully_obstructed=board.fully_obstructed(target),
        field_works=works_serve(state, target, state.front(attacker.enemy, target), approach),
        iron_brigade=iron,
        advanced_obstruction=state.ruleset.full_obstruction,
    )
