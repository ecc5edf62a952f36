"""The player aid's arithmetic, as pure functions in the order of the rules."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple, TypeVar

from gettysburg.scenario.ruleset import preset
from gettysburg.scenario.sides import Side

T = TypeVar("T")

BLOCKS_AN_HOUR = 3  # 6.2
WITHDRAWAL_HOURS = 1  # 7.3
HOLD_COST = 2  # 7.9
MOST_DEFENDING_TOKENS = 2  # 8.4
MOST_POINTS = 3  # 8.7, 8.8: of one position's tokens
POINTS_A_HIT = 3  # 8.7, 8.8
MOST_FLANK_THREATS = 2  # 8.10
DECISIVE_RESULT = 2  # 8.11
BASIC_MARCH = 2  # 10.1
OBJECTIVE_CUTOFF = 4  # 11.2
OBJECTIVE_SPACING = 3  # 11.3: borders between any two

# Where a caller names no reading, it gets that of a new game.
POOLED = preset().bombardment == "pooled"  # 8.7
CAP_TOTAL = preset().ridge_cap == "total"  # 8.8

HOURS = range(25)
TURN_HOURS = range(1, 25)
COUNTS = range(1000)
LEADER_STRENGTHS = range(3)
TOKEN_STRENGTHS = range(1, 4)
RIDGES = range(4)


class ImpossibleValue(ValueError):
    """An argument that no game could give. `name` is the argument's."""

    def __init__(self, name: str, value: object, expected: str) -> None:
        super().__init__(name, value, expected)
        self.name, self.value, self.expected = name, value, expected

    def __str__(self) -> str:
        return f"{self.name} cannot be {self.value!r}: it must be {self.expected}."


def _check(name: str, value: int, possible: range) -> None:
    if value not in possible:
        raise ImpossibleValue(name, value, f"a whole number from {possible[0]} to {possible[-1]}")


def _items(name: str, value: Iterable[T], kind: type, expected: str) -> list[T]:
    """The items of a list, each of which must be of this kind."""
    if hasattr(value, "__iter__") and not isinstance(value, str | Mapping):
        items = list(value)
        if all(isinstance(item, kind) for item in items):
            return items
    raise ImpossibleValue(name, value, expected)


def _numbers(name: str, value: Iterable[int], possible: range) -> list[int]:
    numbers = _items(name, value, object, "a list of whole numbers")
    for number in numbers:
        _check(name, number, possible)
    return numbers


def max_duration(
    union_blocks: int, confederate_blocks: int, *, hours_left: int | None = None, attack: bool = False
) -> int:
    """The longest turn, in hours (6.2, 6.3). `attack` is whether either side is under Attack."""
    _check("union_blocks", union_blocks, COUNTS)
    _check("confederate_blocks", confederate_blocks, COUNTS)
    longest = 1 if attack else 1 + min(union_blocks, confederate_blocks) // BLOCKS_AN_HOUR
    if hours_left is None:
        return longest
    _check("hours_left", hours_left, TURN_HOURS)
    return min(longest, hours_left)


def withdrawal_steps(under_withdraw: bool) -> int:
    """7.4"""
    return 4 if under_withdraw else 2


def half_tray(size: int) -> int:
    """The tokens to return for Withdraw (7.8), or for making no attack under Attack (8.1)."""
    _check("size", size, COUNTS)
    return (size + 1) // 2


class Qualification(NamedTuple):
    """What an artillery token needs before it may fire."""

    matching_blocks: int
    commands_arrived: int


QUALIFICATIONS = {
    "any": Qualification(1, 0),
    "command": Qualification(2, 0),
    "corps": Qualification(3, 2),
    "reserve": Qualification(3, 4),
}


def artillery_qualified(kind: str, matching_blocks: int, commands_arrived: int = 0) -> bool:
    """8.3. `commands_arrived` counts whole commands: those of the corps, or for the Reserve all but Buford."""
    if kind not in list(QUALIFICATIONS):
        raise ImpossibleValue("kind", kind, f"one of {', '.join(QUALIFICATIONS)}")
    _check("matching_blocks", matching_blocks, COUNTS)
    _check("commands_arrived", commands_arrived, COUNTS)
    needed = QUALIFICATIONS[kind]
    return matching_blocks >= needed.matching_blocks and commands_arrived >= needed.commands_arrived


def position_points(tokens: Sequence[int]) -> int:
    """What the tokens of one position add up to, from their strengths (8.7, 8.8)."""
    return min(sum(_numbers("tokens", tokens, TOKEN_STRENGTHS)), MOST_POINTS)


def _points_by_position(positions: Sequence[Sequence[int]]) -> list[int]:
    expected = "a list of token strengths for each position, such as [[2, 2], [3]]"
    return [position_points(tokens) for tokens in _items("positions", positions, Iterable, expected)]


def bombardment_points(positions: Sequence[Sequence[int]]) -> int:
    """8.7, for the tokens of each position that fires on one target."""
    return sum(_points_by_position(positions))


def bombardment_hits(positions: Sequence[Sequence[int]], *, pooled: bool = POOLED) -> int:
    """8.7, for the tokens of each position that fires on one target. Unless `pooled`, each divides its own points."""
    points = _points_by_position(positions)
    return sum(points) // POINTS_A_HIT if pooled else sum(each // POINTS_A_HIT for each in points)


class Battery(NamedTuple):
    """A defending position's artillery. `extended_only`: no attacker crossed its front area."""

    tokens: Sequence[int]
    ridge: int = 0
    extended_only: bool = False

    @property
    def halved(self) -> bool:
        return self.extended_only and not self.ridge

    @property
    def points(self) -> int:
        return battery_points(self)


def battery_points(battery: Battery, *, cap_total: bool = CAP_TOTAL) -> int:
    """8.8. "Up to twice (a)" limits the total if `cap_total`, and otherwise what the ridge adds."""
    guns = position_points(battery.tokens)
    if len(battery.tokens) > MOST_DEFENDING_TOKENS:
        raise ImpossibleValue("tokens", list(battery.tokens), f"at most {MOST_DEFENDING_TOKENS} on a position")
    _check("ridge", battery.ridge, RIDGES)
    return guns // 2 if battery.halved else guns + min(battery.ridge, guns if cap_total else 2 * guns)


def defensive_points(batteries: Sequence[Battery], *, cap_total: bool = CAP_TOTAL) -> int:
    """8.8"""
    checked = _items("batteries", batteries, Battery, "a list such as [Battery(tokens=[2, 1], ridge=1)]")
    return sum(battery_points(battery, cap_total=cap_total) for battery in checked)


def defensive_hits(batteries: Sequence[Battery], *, cap_total: bool = CAP_TOTAL) -> int:
    """8.8"""
    return defensive_points(batteries, cap_total=cap_total) // POINTS_A_HIT


class Modifier(NamedTuple):
    name: str
    value: int


class CloseCombat(NamedTuple):
    """`result` is the attacking strength, less the defending one, plus the modifiers. Losses are reductions."""

    result: int
    attacker_wins: bool
    attacker_losses: int
    defender_losses: int
    modifiers: tuple[Modifier, ...]
    attacking_strength: int
    defending_strength: int


def close_combat(
    attacker: str,
    attacking_strength: int,
    defending_strength: int,
    *,
    artillery_hits: int = 0,
    won_first: bool = False,
    from_rear: bool = False,
    defender_flank_threats: int = 0,
    attacker_flank_threats: int = 0,
    steep: bool = False,
    fully_obstructed: bool = False,
    field_works: bool = False,
    iron_brigade: bool = False,
    advanced_obstruction: bool = False,
    attacker_reductions_left: int | None = None,
    defender_reductions_left: int | None = None,
) -> CloseCombat:
    """8.10 to 8.12. The strengths are the leaders', 0 for one that was eliminated.

    A side's `reductions_left` are those that would eliminate all its blocks here: 2 for each full infantry block and 1
    for any other. Without them, each side is taken to outlast its losses.
    """
    if attacker not in (Side.UNION, Side.CONFEDERATE):
        raise ImpossibleValue("attacker", attacker, " or ".join(Side))
    _check("attacking_strength", attacking_strength, LEADER_STRENGTHS)
    _check("defending_strength", defending_strength, LEADER_STRENGTHS)
    _check("artillery_hits", artillery_hits, COUNTS)
    _check("defender_flank_threats", defender_flank_threats, COUNTS)
    _check("attacker_flank_threats", attacker_flank_threats, COUNTS)
    table = (
        ("confederate", int(attacker == Side.CONFEDERATE)),
        ("artillery", artillery_hits),
        ("won-first", int(bool(won_first))),
        ("defender-flank", min(defender_flank_threats, MOST_FLANK_THREATS)),
        ("attacker-flank", -min(attacker_flank_threats, MOST_FLANK_THREATS)),
        ("steep", -bool(steep)),
        ("obstructed", -bool(fully_obstructed and not advanced_obstruction)),
        ("field-works", -bool(field_works)),
        ("iron-brigade", -2 * bool(iron_brigade)),
    )
    modifiers = tuple(Modifier(name, value) for name, value in table if value)
    defence = 0 if from_rear else defending_strength
    result = attacking_strength - defence + sum(value for _, value in modifiers)
    attacker_losses, defender_losses = _losses(result, heavy=fully_obstructed and advanced_obstruction)
    wins = attack_wins(
        result,
        attacker_left=_outlasts("attacker_reductions_left", attacker_reductions_left, attacker_losses),
        defender_left=_outlasts("defender_reductions_left", defender_reductions_left, defender_losses),
    )
    return CloseCombat(result, wins, attacker_losses, defender_losses, modifiers, attacking_strength, defence)


def _outlasts(name: str, reductions_left: int | None, losses: int) -> bool:
    if reductions_left is None:
        return True
    _check(name, reductions_left, COUNTS[1:])
    return reductions_left > losses


def attack_wins(result: int, *, attacker_left: bool, defender_left: bool) -> bool:
    """8.11, once the losses are taken."""
    return attacker_left and (result > 0 or not defender_left)


def _losses(result: int, heavy: bool) -> tuple[int, int]:
    """The attacker's reductions and the defender's (8.11). `heavy` is 8.12, which leaves a rout of the attack alone."""
    if result <= -DECISIVE_RESULT:
        return 1, 0
    reductions = 2 if heavy else 1
    return (0 if result >= DECISIVE_RESULT else reductions), reductions


def replacement_draws(spent: int) -> int:
    """8.14"""
    _check("spent", spent, COUNTS)
    return spent // 2


def may_march_after_moving(hours: int) -> bool:
    """7.3: whether a block that withdrew or entered may still march, in a turn of so many hours."""
    _check("hours", hours, HOURS)
    return hours > 1


def march_steps(hours: int, second_player: bool = False, qualified: bool = False, token: bool = False) -> int:
    """10.1 to 10.3. `hours` is 0 for a block that entered in the turn's last hour (7.3)."""
    _check("hours", hours, HOURS)
    an_hour = 2 if second_player else 1
    return BASIC_MARCH + (an_hour * hours if qualified else 0) + bool(token)


def objective_moves(union: Sequence[int], confederate: Sequence[int]) -> int:
    """11.2, from each side's running count of reinforcements received, at each hour of the turn."""
    union, confederate = _numbers("union", union, COUNTS), _numbers("confederate", confederate, COUNTS)
    for name, counts in (("union", union), ("confederate", confederate)):
        if any(later < earlier for earlier, later in pairwise(counts)):
            raise ImpossibleValue(name, list(counts), "running counts, which never fall")
    if len(union) != len(confederate):
        raise ImpossibleValue("confederate", list(confederate), "one count for each hour that the Union's counts cover")
    return sum(ours < theirs and ours < OBJECTIVE_CUTOFF for ours, theirs in zip(union, confederate, strict=True))
