"""Which attack to make: the likeliest columns are fought out, with real tokens, in a few determinizations."""

from collections.abc import Sequence
from math import fsum
from operator import attrgetter
from typing import NamedTuple

from gettysburg import referee
from gettysburg.bots.evaluation import odds
from gettysburg.bots.planning import artillery
from gettysburg.bots.planning.artillery import Gunner
from gettysburg.bots.planning.context import Context
from gettysburg.bots.planning.placement import Placement
from gettysburg.rules.actions import Action, Verb
from gettysburg.rules.attack.aftermath import no_attack_penalty
from gettysburg.rules.attack.declaration import DECLARE, column_of, free_blocks
from gettysburg.rules.queries import attacking
from gettysburg.rules.state import Block, Column, State


class Party(NamedTuple):
    """A column, and its blocks with the leader first."""

    column: Column
    blocks: tuple[Block, ...]

    @property
    def action(self) -> Action:
        return Action(Verb.COLUMN, "", (self.column.origin, self.column.target, *self.column.route))

    @property
    def actions(self) -> list[Action]:
        """Those that form it. The rules do not ask for a leader who is the only choice."""
        leader, *others = self.blocks
        return [self.action, Action(Verb.LEAD, leader.id), *(Action(Verb.ADD, block.id) for block in others)]


class Assault(NamedTuple):
    value: float
    parties: tuple[Party, ...]
    futile: bool = False
    """In no determinization does it hurt a block or a gun."""

    @property
    def actions(self) -> list[Action]:
        return [*(action for party in self.parties for action in party.actions), DECLARE]


def ranked(context: Context, options: Sequence[Action]) -> list[Assault]:
    """The likeliest attacks, best first."""
    return Appraiser(context).assaults(options)


def least_value(context: Context) -> float:
    """What an attack must be worth. To make none wastes the order, and may cost half the tray (8.1)."""
    state, weights = context.state, context.goals.weights
    if state.phase.targets:
        return weights.restraint
    return -weights.resolve * context.goals.haste - weights.idle_token * no_attack_penalty(state)


def worth_making(context: Context, assaults: Sequence[Assault]) -> Assault | None:
    """No order is so dear that blocks should be thrown away for it."""
    least = least_value(context)
    return next((each for each in assaults if each.value > (max(0.0, least) if each.futile else least)), None)


class Appraiser:
    def __init__(self, context: Context) -> None:
        self.state, self.side, self.budget = context.state, context.side, context.budget
        self.prospects, self.goals, self.weights = context.evaluator.prospects, context.goals, context.goals.weights
        self.gunner = Gunner(self.state, self.side)
        games = [self.state, *context.determinizations(self.budget.determinizations - 1)]
        self.defenders = [Gunner(game, self.side.enemy) for game in games]
        self.placement = Placement(context.evaluator) if self.budget.thorough else None
        self.standing = self.placement and self.placement.terms()
        self._shifts: dict[tuple[Action, int], float] = {}
        self._defences: dict[tuple[Action, ...], list[artillery.Batteries]] = {}

    def assaults(self, options: Sequence[Action]) -> list[Assault]:
        """Of one column, or of the best one and another whose target can be attacked with its own."""
        singles = sorted(map(self._best_size, self._likeliest(options)), key=lambda assault: -assault.value)
        for other in singles[1:]:
            if self._can_pair(*(parties := (*singles[0].parties, *other.parties))):
                pair = self._appraise(parties)
                if pair.value > singles[0].value + max(0.0, other.value):
                    return [pair, *singles]
        return singles

    def _can_pair(self, one: Party, other: Party) -> bool:
        return (
            bool(attacking.second_targets(self.state, one.column.target) >> other.column.target & 1)
            and one.column.origin != other.column.origin
            and len(one.blocks) + len(other.blocks) <= len(self.gunner.tray)
        )

    def _in_order(self, origin: int) -> list[Block]:
        """Those who could go: the leader, then the weakest, who only pay for a token and hold the ground."""
        free = free_blocks(self.state, origin)
        leader = odds.best_attacker(free)
        blocks = [leader, *sorted((b for b in free if b is not leader), key=lambda b: (b.iron, b.strength))]
        return blocks[: min(self.state.ruleset.column, len(self.gunner.tray))]

    def _likeliest(self, options: Sequence[Action]) -> list[Column]:
        columns = [column_of(action) for action in options if action.verb is Verb.COLUMN]
        blocks = {origin: self._in_order(origin) for origin in dict.fromkeys(column.origin for column in columns)}
        best: dict[tuple[int, int], tuple[float, Column]] = {}
        for column in columns:
            troops = odds.troops(self.state, blocks[column.origin][0], len(blocks[column.origin]))
            value = self.prospects.value(self.prospects.opening(column.target, column.route), troops, in_sight=True)
            if value > best.setdefault((column.origin, column.target), (value, column))[0]:
                best[column.origin, column.target] = (value, column)
        return [column for _, column in sorted(best.values(), key=lambda each: -each[0])[: self.budget.attacks]]

    def _best_size(self, column: Column) -> Assault:
        blocks = self._in_order(column.origin)
        sizes = range(1 if self.budget.thorough else len(blocks), len(blocks) + 1)
        return max([self._appraise((Party(column, tuple(blocks[:size])),)) for size in sizes], key=attrgetter("value"))

    def _appraise(self, parties: tuple[Party, ...]) -> Assault:
        state, columns, sizes = self.state, [each.column for each in parties], [len(each.blocks) for each in parties]
        sent = sum(sizes)
        guns = artillery.batteries(state, self.gunner.bombardment([column.target for column in columns], sent))
        ways = [
            odds.approach(
                state,
                self.side,
                column.target,
                state.front(self.side.enemy, column.target),
                column.route[-1],
                *attacking.flank_threats(state, self.side, column, columns, sizes),
            )
            for column in columns
        ]
        shifts = [self._shift(party) for party in parties]
        guesses = zip(self.defenders, self._defence(parties), strict=True)
        fights = [self._fight(each.state, defence, parties, ways, shifts, guns) for each, defence in guesses]
        values, harms = zip(*fights, strict=True)
        replaced = attacking.replacement_draws(state, sent, attacker=True)
        tokens = sent - replaced / 2 + sum(map(sum, guns.values())) / referee.MOST_POINTS / 2
        cost = self.weights.token * tokens + self.goals.rashness(sent)
        return Assault(fsum(values) / len(values) - cost, parties, not any(harms))

    def _defence(self, parties: tuple[Party, ...]) -> list[artillery.Batteries]:
        """The guns that meet these columns in each determinization, however many blocks they have."""
        key, columns = tuple(each.action for each in parties), [each.column for each in parties]
        if key not in self._defences:
            self._defences[key] = [artillery.batteries(each.state, each.defence(columns)) for each in self.defenders]
        return self._defences[key]

    def _shift(self, party: Party) -> float:
        """What is laid open when these blocks go forward to the target."""
        placement, column, before = self.placement, party.column, self.standing
        if not (placement and before):
            return 0.0
        if (key := (party.action, len(party.blocks))) not in self._shifts:
            post = placement.posts[party.blocks[0]]
            ahead = placement.tables.post(column.target, self.state.board.across(column.target, column.route[-1]))
            placement.move(dict.fromkeys(party.blocks, ahead))
            after = placement.terms()
            placement.move(dict.fromkeys(party.blocks, post))
            self._shifts[key] = self.weights.leaving * min(0.0, after.guard + after.cover - before.guard - before.cover)
        return self._shifts[key]

    def _fight(
        self,
        game: State,
        defence: artillery.Batteries,
        parties: tuple[Party, ...],
        ways: list[odds.Approach],
        shifts: list[float],
        guns: artillery.Batteries,
    ) -> tuple[float, float]:
        """An attack's value in one determinization, and the blocks and guns that it hits."""
        columns, weights = [party.column for party in parties], self.weights
        targets = list(dict.fromkeys([*(column.target for column in columns), *defence]))
        sights = {position: attacking.in_sight(self.state, self.side, position, targets) for position in guns}
        bombardment = artillery.best_aims(self.state, columns, guns, sights, defence)
        # Tokens that fire now cannot meet the attacks that follow (8.14).
        more_to_come = len(self.gunner.tray) > sum([len(party.blocks) for party in parties])
        drawn = sum(map(len, defence.values())) if more_to_come else 0
        value, won_first = weights.silenced * bombardment.silenced + weights.fire_drawn * drawn, 0.0
        harm: float = bombardment.silenced
        for index, (party, way, shift) in enumerate(zip(parties, ways, shifts, strict=True)):
            stack = game.stack(self.side.enemy, party.column.target)
            leader = odds.best_defender(stack)
            holding = odds.troops(game, leader, len(stack)) if not leader.reduced else odds.troops_seen(game, stack)
            column = odds.troops(self.state, party.blocks[0], len(party.blocks))
            hits = (bombardment.hits + len(parties) - 1 - index) // len(parties)
            reduced = game.scenario.reduced_strengths([party.blocks[0].command])
            softened = bombardment.artillery_hits.get(party.column.target, 0)
            chance = odds.blend(
                (
                    share,
                    odds.assault(way, column, holding, reduced, hits, softened, won),
                )
                for share, won in ((won_first, True), (1 - won_first, False))
                if share
            )
            opening = self.prospects.opening(party.column.target, party.column.route)
            value += chance.value(weights, opening.won + shift, opening.repulse * (column.blocks - 0.5), weights.thrift)
            won_first = chance.win
            harm += chance.inflicted
        return value, harm
