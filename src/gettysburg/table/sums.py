"""The table assistant's calculators. Each asks the referee, and sets out the working for the page and the terminal.

A ruling is listed only when the answer in hand depends on it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import inf
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from gettysburg import referee
from gettysburg.referee import Battery
from gettysburg.scenario.ruleset import FlankThreat, Hurrying, Ruleset, preset
from gettysburg.table.lines import TableLine, line, ruling
from gettysburg.text.grammar import signed


@dataclass(frozen=True)
class Working:
    """`result` is the referee's answer, `verdict` says it in words, and `details` holds its other figures."""

    result: int | bool
    verdict: list[TableLine]
    lines: list[TableLine]
    details: dict[str, object] = field(default_factory=dict)


class Sum(BaseModel):
    """The fields of a sum are the arguments of its function in the referee."""

    model_config = ConfigDict(extra="forbid")


class DurationSum(Sum):
    union_blocks: int
    confederate_blocks: int
    hours_left: int | None = None
    attack: bool = False

    def work(self) -> Working:
        hours = referee.max_duration(**dict(self))
        return Working(hours, [line("6.2", "table.duration.verdict", count=hours)], list(self._lines(hours)))

    def _lines(self, hours: int) -> Iterator[TableLine]:
        if self.attack:
            yield line("6.3", "table.duration.attack", hours)
            yield ruling("6.3", "table.duration.either-side")
            return
        blocks = min(self.union_blocks, self.confederate_blocks)
        allowed = referee.max_duration(self.union_blocks, self.confederate_blocks)
        yield ruling("6.2", "table.duration.smaller", blocks)
        yield line("6.2", "table.duration.formula", allowed, blocks=blocks, divisor=referee.BLOCKS_AN_HOUR)
        if hours < allowed:
            yield ruling("6.2", "table.duration.dusk", hours)


class MarchSum(Sum):
    hours: int
    second_player: bool = False
    qualified: bool = False
    token: bool = False
    withdrew: bool = False
    entered_in_hour: int | None = None
    """Of this turn, counted from 1."""
    hurrying: Hurrying = Ruleset().hurrying

    def _hours_gone(self) -> int:
        if self.entered_in_hour is None:
            return referee.WITHDRAWAL_HOURS if self.withdrew else 0
        if self.withdrew:
            raise referee.ImpossibleValue("withdrew", True, "false for a block that entered in this turn")
        if not 1 <= self.entered_in_hour <= self.hours:
            raise referee.ImpossibleValue("entered_in_hour", self.entered_in_hour, f"from 1 to {self.hours}")
        return self.entered_in_hour

    def work(self) -> Working:
        gone = self._hours_gone()
        if gone and not referee.may_march_after_moving(self.hours):
            return Working(0, [line("7.3", "table.march.none")], [line("7.3", "table.march.one-hour", 0)])
        hours = self.hours - gone
        steps = referee.march_steps(hours, self.second_player, self.qualified, self.token)
        untokened = referee.march_steps(hours, self.second_player, self.qualified)
        lines = [line("10.1", "table.march.basic", referee.BASIC_MARCH)]
        if self.qualified:
            key = "table.march.second" if self.second_player else "table.march.first"
            lines.append(line("10.2", key, signed(untokened - referee.BASIC_MARCH), count=hours))
        if self.qualified and gone:
            lines.append(ruling("7.3", "table.march.withdrew" if self.withdrew else "table.march.entered", hour=gone))
        if self.token:
            lines.append(line("10.3", "table.march.token", signed(steps - untokened)))
        if self.qualified:
            lines.append(ruling("10.2", f"reading.hurrying.{self.hurrying}.text"))
        return Working(steps, [line("10.1", "table.march.verdict", count=steps)], lines)


class ArtillerySum(Sum):
    kind: str
    matching_blocks: int
    commands_arrived: int = 0
    nearby: bool = preset().matching_blocks == "nearby"
    """The reading of 8.3, which says where the players count. The sum is the same."""

    def work(self) -> Working:
        qualified = referee.artillery_qualified(self.kind, self.matching_blocks, self.commands_arrived)
        needed = referee.QUALIFICATIONS[self.kind]
        lines = [line("8.3", "table.artillery.blocks", self.matching_blocks, needed=needed.matching_blocks)]
        if needed.commands_arrived:
            key = f"table.artillery.commands.{self.kind}"
            lines.append(line("8.3", key, self.commands_arrived, needed=needed.commands_arrived))
        lines.append(ruling("8.3", "table.artillery.nearby" if self.nearby else "table.artillery.whole-map"))
        return Working(qualified, [line("8.3", "table.artillery.yes" if qualified else "table.artillery.no")], lines)


class BombardSum(Sum):
    positions: list[list[int]]
    pooled: bool = referee.POOLED

    def work(self) -> Working:
        points, hits = referee.bombardment_points(self.positions), referee.bombardment_hits(**dict(self))
        lines = [_guns("8.7", number, tokens) for number, tokens in enumerate(self.positions, 1)]
        if hits != referee.bombardment_hits(self.positions, pooled=not self.pooled):
            lines.append(ruling("8.7", "table.fire.pooled" if self.pooled else "table.fire.by-position"))
        key = "table.fire.hits" if self.pooled else "table.fire.hits-by-position"
        lines.append(line("8.7", key, hits, count=points, divisor=referee.POINTS_A_HIT))
        verdict = line("8.7", "table.bombard.verdict" if hits else "table.fire.miss", count=hits)
        return Working(hits, [verdict], lines, {"points": points})


class DefendSum(Sum):
    batteries: list[Battery]
    cap_total: bool = referee.CAP_TOTAL

    def work(self) -> Working:
        points, hits = referee.defensive_points(**dict(self)), referee.defensive_hits(**dict(self))
        lines = [
            each
            for number, battery in enumerate(self.batteries, 1)
            for each in _battery(number, battery, self.cap_total)
        ]
        if hits != sum(referee.defensive_hits([battery], cap_total=self.cap_total) for battery in self.batteries):
            lines.append(ruling("8.8", "table.fire.pooled"))
        lines.append(line("8.8", "table.fire.hits", hits, count=points, divisor=referee.POINTS_A_HIT))
        verdict = line("8.8", "table.defend.verdict" if hits else "table.fire.miss", count=hits)
        return Working(hits, [verdict], lines, {"points": points})


def _guns(rule: str, number: int, tokens: Sequence[int]) -> TableLine:
    points = referee.position_points(tokens)
    key = "table.fire.capped" if points < sum(tokens) else "table.fire.position"
    return line(rule, key, points, number=number, total=sum(tokens), most=referee.MOST_POINTS)


def _battery(number: int, battery: Battery, cap_total: bool) -> Iterator[TableLine]:
    yield _guns("8.8", number, battery.tokens)
    guns = referee.position_points(battery.tokens)
    change = referee.battery_points(battery, cap_total=cap_total) - guns
    if battery.halved:
        yield ruling("8.8", "table.defend.halved", signed(change))
    elif guns < battery.ridge:
        key = "table.defend.ridge-capped" if cap_total else "table.defend.bonus-capped"
        yield ruling("8.8", key, signed(change), ridge=battery.ridge)
    elif battery.ridge:
        yield line("8.8", "table.defend.ridge", signed(change), ridge=battery.ridge)


class CombatSum(Sum):
    attacker: str
    attacking_strength: int
    defending_strength: int
    artillery_hits: int = 0
    won_first: bool = False
    from_rear: bool = False
    defender_flank_threats: int = 0
    attacker_flank_threats: int = 0
    steep: bool = False
    fully_obstructed: bool = False
    field_works: bool = False
    iron_brigade: bool = False
    advanced_obstruction: bool = False
    attacker_reductions_left: int | None = None
    defender_reductions_left: int | None = None
    flank_threat: FlankThreat = Ruleset().flank_threat

    def _combat(self, **changes: Any) -> referee.CloseCombat:
        return referee.close_combat(**self.model_dump(exclude={"flank_threat"}) | changes)

    def work(self) -> Working:
        combat = self._combat()
        defender = "table.combat.from-rear" if self.from_rear else "modifier.defending-strength"
        lines = [
            line("8.10", "modifier.attacking-strength", signed(combat.attacking_strength)),
            line("8.10", defender, signed(-combat.defending_strength)),
            *(line("8.10", f"modifier.{name}", signed(value)) for name, value in combat.modifiers),
            ruling("8.10", "table.combat.result", signed(combat.result)),
            *self._rulings(combat),
        ]
        outcome, unless = "wins" if combat.attacker_wins else "fails", self._unless(combat)
        verdict = [line("8.11", f"table.combat.{outcome}-unless" if unless else f"table.combat.{outcome}")]
        losses = {"attacker": combat.attacker_losses, "defender": combat.defender_losses}
        verdict += [line("8.11", f"table.combat.loses.{who}", count=count) for who, count in losses.items() if count]
        left = {"attacker": self.attacker_reductions_left, "defender": self.defender_reductions_left}
        verdict += [line("8.11", f"table.combat.gone.{who}") for who in left if losses[who] >= (left[who] or inf)]
        details = combat._asdict() | {"modifiers": [modifier._asdict() for modifier in combat.modifiers]}
        return Working(combat.result, verdict, lines, details | {"unless": unless})

    def _unless(self, combat: referee.CloseCombat) -> str | None:
        """What would reverse the outcome, if the players have not said whether a side outlasts its losses (8.11)."""
        who = "attacker" if combat.attacker_wins else "defender"
        left = f"{who}_reductions_left"
        if getattr(self, left) is not None:
            return None
        at_its_weakest = self._combat(**{left: 1})
        return f"no-{who}-left" if at_its_weakest.attacker_wins != combat.attacker_wins else None

    def _rulings(self, combat: referee.CloseCombat) -> Iterator[TableLine]:
        if combat.attacker_wins != (combat.result > 0) or self._unless(combat):
            yield ruling("8.11", "table.combat.last-block")
        if self.defender_flank_threats or self.attacker_flank_threats:
            yield ruling("8.10", f"reading.flank_threat.{self.flank_threat}.text")
            yield ruling("8.10", "table.combat.flanks", most=referee.MOST_FLANK_THREATS)
        if self.field_works:
            yield ruling("8.10", "table.combat.works")
        if self.iron_brigade and self.from_rear:
            yield ruling("8.10", "table.combat.iron-rear")
        if self.advanced_obstruction and self.fully_obstructed and combat.defender_losses:
            yield ruling("8.12", "table.combat.heavy")


class ObjectivesSum(Sum):
    union: list[int]
    confederate: list[int]

    def work(self) -> Working:
        moves = referee.objective_moves(self.union, self.confederate)
        lines = []
        for number, (union, confederate) in enumerate(zip(self.union, self.confederate, strict=True), 1):
            earned = referee.objective_moves([union], [confederate])
            counts = {"number": number, "union": union, "confederate": confederate}
            lines.append(line("11.2", "table.objectives.hour", signed(earned), **counts))
        lines.append(line("11.2", "table.objectives.test", moves, cutoff=referee.OBJECTIVE_CUTOFF))
        lines.append(ruling("11.2", "table.objectives.counting"))
        verdict = line("11.2", "table.objectives.verdict" if moves else "table.objectives.none", count=moves)
        return Working(moves, [verdict], lines)


class HalfTraySum(Sum):
    size: int

    def work(self) -> Working:
        due = referee.half_tray(self.size)
        lines = [line("7.8", "table.tray.half", due, size=self.size)]
        if self.size % 2:
            lines.append(ruling("8.1", "table.tray.rounded"))
        return Working(due, [line("7.8", "table.tray.verdict", count=due)], lines)


class ReplacementsSum(Sum):
    spent: int

    def work(self) -> Working:
        draws = referee.replacement_draws(self.spent)
        lines = [line("8.14", "table.replacements.half", draws, count=self.spent)]
        return Working(draws, [line("8.14", "table.replacements.verdict", count=draws)], lines)


Question = (
    DurationSum
    | MarchSum
    | ArtillerySum
    | BombardSum
    | DefendSum
    | CombatSum
    | ObjectivesSum
    | HalfTraySum
    | ReplacementsSum
)
SumName = Literal["duration", "march", "artillery", "bombard", "defend", "combat", "objectives", "tray", "replacements"]
SUMS: dict[SumName, type[Question]] = {
    "duration": DurationSum,
    "march": MarchSum,
    "artillery": ArtillerySum,
    "bombard": BombardSum,
    "defend": DefendSum,
    "combat": CombatSum,
    "objectives": ObjectivesSum,
    "tray": HalfTraySum,
    "replacements": ReplacementsSum,
}
Presets = dict[SumName, dict[str, int | bool | str]]
"""By calculator, the arguments that are known before the players give theirs."""


def presets(ruleset: Ruleset) -> Presets:
    return {
        "artillery": {"nearby": ruleset.matching_blocks == "nearby"},
        "bombard": {"pooled": ruleset.bombardment == "pooled"},
        "defend": {"cap_total": ruleset.ridge_cap == "total"},
        "march": {"hurrying": ruleset.hurrying},
        "combat": {"flank_threat": ruleset.flank_threat},
    }
