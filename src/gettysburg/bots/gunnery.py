"""Where to place artillery, and at what to aim it."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from gettysburg import referee
from gettysburg.bots import tray
from gettysburg.rules.queries import attacking
from gettysburg.rules.queries.fire import threat
from gettysburg.rules.state import Column, State
from gettysburg.scenario.bits import ids_of
from gettysburg.scenario.sides import Side

Batteries = Mapping[int, list[int]]
"""By position, the strengths of the tokens on it."""

MOST_HITS = 3
"""More than this on one attack are better kept for the next."""
AIMS_TRIED = 16


class Gun(NamedTuple):
    token: str
    position: int


class Bombardment(NamedTuple):
    """How the two bombardments (8.7, 8.8) come out, with these aims."""

    aims: dict[int, int]
    artillery_hits: dict[int, int]
    """By target, the hits that count in its close combat."""
    silenced: int
    hits: int
    """On the columns."""

    @property
    def merit(self) -> int:
        return 4 * sum(self.artillery_hits.values()) + self.silenced - 6 * self.hits


def batteries(state: State, guns: Iterable[Gun]) -> dict[int, list[int]]:
    found: dict[int, list[int]] = {}
    for token, position in guns:
        found.setdefault(position, []).append(tray.strength(state, token))
    return found


class Gunner:
    """One side's tray in one game. It remembers which tokens can fire from where."""

    def __init__(self, state: State, side: Side) -> None:
        self.state, self.side = state, side
        self.tray = state.armies[side].tray[:]
        self._usable: dict[int, list[str]] = {}
        self._qualified = [token for token in dict.fromkeys(self.tray) if tray.can_fire(state, side, token)]

    def usable(self, position: int) -> list[str]:
        if position not in self._usable:
            stack = self.state.stack(self.side, position)
            self._usable[position] = [
                token for token in self._qualified if any(attacking.matches(self.state, token, b) for b in stack)
            ]
        return self._usable[position]

    def _choices(self, positions: Iterable[int], guns: list[Gun]) -> list[Gun]:
        spent = [gun.token for gun in guns]
        return [
            Gun(token, position)
            for position in positions
            for token in self.usable(position)
            if self.tray.count(token) > spent.count(token)
        ]

    def defence(self, columns: Sequence[Column], allowance: int, placed: Batteries) -> list[Gun]:
        """Up to `allowance` more tokens, each where it adds most. One on a target also takes a hit for the blocks."""
        state, targets = self.state, [column.target for column in columns]
        firing = {
            position: attacking.defending_battery(state, self.side, position, placed.get(position, []), columns)
            for position in attacking.defending_positions(state, self.side, columns)
        }
        guns: list[Gun] = []

        def joined(gun: Gun) -> referee.Battery:
            tokens, ridge, extended_only = firing[gun.position]
            return referee.Battery([*tokens, tray.strength(state, gun.token)], ridge, extended_only)

        def gain(gun: Gun) -> tuple[int, int]:
            more = joined(gun).points - firing[gun.position].points
            return 2 * more + (gun.position in targets), -tray.strength(state, gun.token)

        while len(guns) < allowance and referee.defensive_hits(list(firing.values())) < MOST_HITS:
            room = [position for position in firing if len(firing[position].tokens) < referee.MOST_DEFENDING_TOKENS]
            gun = max(self._choices(room, guns), key=gain, default=None)
            if not gun or not gain(gun)[0]:
                break
            guns.append(gun)
            firing[gun.position] = joined(gun)
        return guns

    def bombardment(self, targets: Sequence[int], count: int) -> list[Gun]:
        """At most `count` tokens that make the most hits on one of `targets`, and none that adds nothing."""
        held = ids_of(self.state.lines[self.side].held)
        sights = {position: attacking.in_sight(self.state, self.side, position, targets) for position in held}
        plans = [self._concentrate([p for p in held if target in sights[p]], count) for target in targets]
        return max(plans, key=self._hits, default=[])

    def _hits(self, guns: list[Gun]) -> int:
        return referee.bombardment_hits(list(batteries(self.state, guns).values()))

    def _concentrate(self, positions: list[int], count: int) -> list[Gun]:
        guns: list[Gun] = []
        points = dict.fromkeys(positions, 0)

        def gain(gun: Gun) -> tuple[int, int]:
            strength = tray.strength(self.state, gun.token)
            return min(strength, referee.MOST_POINTS - points[gun.position]), -strength

        for _ in range(count):
            gun = max(self._choices(positions, guns), key=gain, default=None)
            if gun and (more := gain(gun)[0]):
                guns.append(gun)
                points[gun.position] += more
        while guns and self._hits(guns[:-1]) == self._hits(guns):
            guns.pop()
        return guns


def best_aims(
    state: State, columns: Sequence[Column], guns: Batteries, sights: Mapping[int, list[int]], defence: Batteries
) -> Bombardment:
    """For the attacker, who aims after all tokens are revealed."""
    defender = state.phase.side.enemy
    choices = zip(range(AIMS_TRIED), product(*(sights[position] for position in guns)), strict=False)

    def bombard(aims: dict[int, int]) -> Bombardment:
        left, carried, silenced = dict(defence), {}, 0
        for target in dict.fromkeys(aims.values()):
            hits = referee.bombardment_hits([guns[position] for position, aim in aims.items() if aim == target])
            tokens = sorted(defence.get(target, ()), reverse=True)
            left[target] = tokens[hits:]
            silenced += min(hits, len(tokens))
            if any(column.target == target for column in columns):
                carried[target] = max(0, hits - len(tokens))
        firing = [
            attacking.defending_battery(state, defender, p, tokens, columns) for p, tokens in left.items() if tokens
        ]
        return Bombardment(aims, carried, silenced, referee.defensive_hits(firing))

    return max((bombard(dict(zip(guns, aims, strict=True))) for _, aims in choices), key=lambda each: each.merit)


def allowance(state: State, defender: Side) -> int:
    """The tokens to use against one attack. None fires twice in a phase (8.14), so some are kept for the next."""
    attacker = state.armies[defender.enemy]
    near = threat(state, defender.enemy).engaged
    waiting = {b.position for b in attacker.blocks if b.place == "map" and b.move == "none" and near >> b.position & 1}
    to_come = min(len(waiting), len(attacker.tray) // 2)
    return max(referee.MOST_DEFENDING_TOKENS, -(-len(state.armies[defender].tray) // (1 + to_come)))
