"""Which attack to make: the likeliest columns are fought out, with real tokens, in a few imagined games."""

from collections.abc import Sequence
from itertools import combinations
from math import fsum
from typing import NamedTuple

from gettysburg import referee
from gettysburg.bots import gunnery, odds, weights
from gettysburg.bots.deployment import Deployment
from gettysburg.bots.gunnery import Gunner
from gettysburg.bots.judgement import Judge, Post
from gettysburg.rules.actions import Action, Verb
from gettysburg.rules.attack.declaration import column_of, free_blocks
from gettysburg.rules.queries import attacking
from gettysburg.rules.state import Block, Column, State


class Party(NamedTuple):
    """A column, and its blocks with the leader first."""

    column: Column
    blocks: tuple[Block, ...]

    @property
    def action(self) -> Action:
        return Action(Verb.COLUMN, "", (self.column.origin, self.column.target, *self.column.route))


class Assault(NamedTuple):
    value: float
    parties: tuple[Party, ...]


class Staff:
    def __init__(self, judge: Judge, games: Sequence[State]) -> None:
        self.judge, self.state, self.side = judge, judge.state, judge.aims.side
        self.gunner = Gunner(self.state, self.side)
        self.defenders = [Gunner(game, self.side.enemy) for game in games]
        self.allowance = gunnery.allowance(self.state, self.side.enemy)
        self.deployment = Deployment(judge)

    def best(self, options: Sequence[Action], tried: int) -> Assault | None:
        """Of one column, or of two whose targets share an end."""
        singles = [self._best_size(column) for column in self._likeliest(options, tried)]
        best = max(singles, key=lambda assault: assault.value, default=None)
        for one, other in combinations(sorted(singles, key=lambda assault: -assault.value), 2):
            parties = (*one.parties, *other.parties)
            if one is best and self._can_pair(*parties):
                pair = self._appraise(parties)
                if pair.value > one.value + max(0.0, other.value):
                    return pair
        return best

    def _can_pair(self, one: Party, other: Party) -> bool:
        return (
            self.state.board.share_an_end(one.column.target, other.column.target)
            and one.column.origin != other.column.origin
            and len(one.blocks) + len(other.blocks) <= len(self.gunner.tray)
        )

    def _in_order(self, origin: int) -> list[Block]:
        """The leader, then the weakest: they only pay for a token and hold the ground."""
        free = free_blocks(self.state, origin)
        leader = odds.best_attacker(free)
        return [leader, *sorted((b for b in free if b is not leader), key=lambda b: (b.iron, b.strength))]

    def _likeliest(self, options: Sequence[Action], count: int) -> list[Column]:
        openings, best = self.judge.openings, dict[tuple[int, int], tuple[float, Column]]()
        for column in (column_of(action) for action in options if action.verb is Verb.COLUMN):
            blocks = self._in_order(column.origin)
            troops = odds.troops(self.state, blocks[0], min(len(blocks), len(self.gunner.tray)))
            value = openings.value(openings.by_route(column.target, column.route), troops, in_sight=True)
            if value > best.setdefault((column.origin, column.target), (value, column))[0]:
                best[column.origin, column.target] = (value, column)
        return [column for _, column in sorted(best.values(), key=lambda each: -each[0])[:count]]

    def _best_size(self, column: Column) -> Assault:
        blocks = self._in_order(column.origin)[: min(self.state.scenario.numbers.column, len(self.gunner.tray))]
        sizes = [self._appraise((Party(column, tuple(blocks[:size])),)) for size in range(1, len(blocks) + 1)]
        return max(sizes, key=lambda assault: assault.value)

    def _appraise(self, parties: tuple[Party, ...]) -> Assault:
        state, columns = self.state, [party.column for party in parties]
        targets, sent = [column.target for column in columns], sum(len(party.blocks) for party in parties)
        guns = gunnery.batteries(state, self.gunner.bombardment(targets, sent))
        ways = []
        for column in columns:
            front = state.front(self.side.enemy, column.target)
            on_defender, on_attacker = attacking.flank_threats(state, self.side, column, columns)
            way = odds.approach(state, self.side, column.target, front, column.route[-1])
            ways.append(way._replace(defender_flank_threats=on_defender, attacker_flank_threats=on_attacker))
        prizes = [self.judge.openings.prizes[party.column.target] + self._shift(party) for party in parties]
        values = [self._fight(defender, parties, ways, prizes, guns) for defender in self.defenders]
        tokens = sent - referee.replacement_draws(sent) / 2 + sum(map(sum, guns.values())) / referee.MOST_POINTS / 2
        return Assault(fsum(values) / len(values) - weights.TOKEN * tokens, parties)

    def _shift(self, party: Party) -> float:
        """What is laid open when these blocks go forward to the target."""
        deployment, column = self.deployment, party.column
        before = deployment.verdict()
        post = deployment.posts[party.blocks[0]]
        deployment.move(
            dict.fromkeys(party.blocks, Post(column.target, self.state.board.across(column.target, column.route[-1])))
        )
        after = deployment.verdict()
        deployment.move(dict.fromkeys(party.blocks, post))
        return weights.LEAVING * min(0.0, after.guard + after.cover - before.guard - before.cover)

    def _fight(
        self,
        defender: Gunner,
        parties: tuple[Party, ...],
        ways: list[odds.Approach],
        prizes: list[float],
        guns: gunnery.Batteries,
    ) -> float:
        """The value of an attack in one imagined game."""
        game, columns = defender.state, [party.column for party in parties]
        defence = gunnery.batteries(game, defender.defence(columns, self.allowance, {}))
        targets = list(dict.fromkeys([*(column.target for column in columns), *defence]))
        sights = {position: attacking.in_sight(self.state, self.side, position, targets) for position in guns}
        bombardment = gunnery.best_aims(self.state, columns, guns, sights, defence)
        # Tokens that fire now cannot meet the attacks that follow (8.14).
        drawn = sum(map(len, defence.values())) if self.allowance < len(defender.tray) else 0
        value, won_first = weights.SILENCED * bombardment.silenced + weights.FIRE_DRAWN * drawn, 0.0
        for index, (party, way, prize) in enumerate(zip(parties, ways, prizes, strict=True)):
            stack = game.stack(self.side.enemy, party.column.target)
            leader = odds.best_defender(stack)
            holding = odds.troops(game, leader, len(stack)) if not leader.reduced else odds.troops_seen(game, stack)
            chance = odds.blend(
                (
                    share,
                    odds.assault(
                        way,
                        odds.troops(self.state, party.blocks[0], len(party.blocks)),
                        holding,
                        game.scenario.numbers.reduced_strengths,
                        hits=(bombardment.hits + len(parties) - 1 - index) // len(parties),
                        artillery_hits=bombardment.artillery_hits.get(party.column.target, 0),
                        won_first=won,
                    ),
                )
                for share, won in ((won_first, True), (1 - won_first, False))
                if share
            )
            opening = self.judge.openings.by_route(party.column.target, party.column.route)
            failed = opening.repulse * (len(party.blocks) - 0.5)
            value += chance.value(prize + opening.aftermath, failed, self.judge.aims.thrift)
            won_first = chance.win
        return value
