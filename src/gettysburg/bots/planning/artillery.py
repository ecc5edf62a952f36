"""Where to place artillery, and at what to aim it: for the bots, the forecast and the page's marked tokens."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from itertools import combinations, product
from typing import NamedTuple

from gettysburg import referee
from gettysburg.bots.evaluation import tray
from gettysburg.rules.actions import Action, Verb
from gettysburg.rules.attack.artillery import bombardment_targets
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

    @property
    def action(self) -> Action:
        return Action(Verb.PLACE, self.token, (self.position,))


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


def guns_placed(state: State, side: Side) -> list[Gun]:
    """So far, in the attack that is under way."""
    return [Gun(gun.token, gun.position) for gun in state.fight.guns if gun.side is side and gun.position is not None]


class Gunner:
    """One side's tray in one game. It remembers which tokens can fire from where."""

    def __init__(self, state: State, side: Side) -> None:
        self.state, self.side = state, side
        self.tray = state.armies[side].tray[:]
        self._usable: dict[int, list[str]] = {}

    def usable(self, position: int) -> list[str]:
        if position not in self._usable:
            tokens = dict.fromkeys(self.tray)
            self._usable[position] = [
                t for t in tokens if not attacking.bar_to_token(self.state, self.side, t, position)
            ]
        return self._usable[position]

    def _spare(self, position: int, taken: Iterable[Gun]) -> list[Gun]:
        """The tokens that could still be put on a position, once these have left the tray."""
        left = self.tray[:]
        for gun in taken:
            left.remove(gun.token)
        usable = self.usable(position)
        return [Gun(token, position) for token in left if token in usable]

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
            return referee.Battery((*tokens, tray.strength(state, gun.token)), ridge, extended_only)

        def gain(gun: Gun) -> tuple[int, int]:
            more = attacking.defensive_points(state, [joined(gun)])
            more -= attacking.defensive_points(state, [firing[gun.position]])
            return 2 * more + (gun.position in targets), -tray.strength(state, gun.token)

        while len(guns) < allowance and attacking.defensive_hits(state, list(firing.values())) < MOST_HITS:
            room = [position for position in firing if len(firing[position].tokens) < referee.MOST_DEFENDING_TOKENS]
            choices = dict.fromkeys(gun for position in room for gun in self._spare(position, guns))
            gun = max(choices, key=gain, default=None)
            if not gun or not gain(gun)[0]:
                break
            guns.append(gun)
            firing[gun.position] = joined(gun)
        return guns

    def fullest_defence(self) -> list[Gun]:
        """Every position fires as hard as it can, the targets first. They get spares, as a hit takes a gun (8.7)."""
        state, placed = self.state, guns_placed(self.state, self.side)
        positions = attacking.defending_positions(state, self.side, state.fight.columns)
        targets = [column.target for column in state.fight.columns if column.target in positions]
        guns: list[Gun] = []

        def strengths(position: int, more: Iterable[Gun] = ()) -> list[int]:
            return batteries(state, [*placed, *guns, *more]).get(position, [])

        def cost(position: int, more: tuple[Gun, ...]) -> tuple[int, ...]:
            """The most points, from the fewest tokens, and of those the weakest and the least use elsewhere."""
            uses = sum(gun.token in self.usable(each) for gun in more for each in positions)
            return -referee.position_points(strengths(position, more)), len(more), sum(strengths(position, more)), uses

        for position in dict.fromkeys([*targets, *positions]):
            spare, room = self._spare(position, guns), referee.MOST_DEFENDING_TOKENS - len(strengths(position))
            choices = dict.fromkeys(each for size in range(room + 1) for each in combinations(spare, size))
            guns += min(choices, key=partial(cost, position))
        for position in targets:
            spare = sorted(self._spare(position, guns), key=lambda gun: -tray.strength(state, gun.token))
            guns += spare[: referee.MOST_DEFENDING_TOKENS - len(strengths(position))]
        return guns

    def bombardment(
        self, targets: Sequence[int], count: int, placed: Sequence[Gun] = (), taken: Sequence[Gun] = ()
    ) -> list[Gun]:
        """At most `count` more tokens that add the most hits on one of `targets`, and none that adds nothing.

        `placed` are on the board already. `taken` are to be placed too, and are still in the tray.
        """
        held = ids_of(self.state.lines[self.side].held)
        sights = {position: attacking.in_sight(self.state, self.side, position, targets) for position in held}
        plans = []
        for target in targets:
            positions = [position for position in held if target in sights[position]]
            firing = [gun for gun in (*placed, *taken) if gun.position in positions]
            guns = self._concentrate(positions, count, firing, taken)
            plans.append((self._hits([*firing, *guns]) - self._hits(firing), guns))
        return max(plans, key=lambda plan: plan[0])[1] if plans else []

    def fullest_bombardment(self, count: int, first: Sequence[Gun] = ()) -> list[Gun]:
        """`first`, and up to `count` more for every hit that can be had: on the targets, then on supporting guns."""
        state, guns = self.state, list(first)
        placed, limit = guns_placed(state, self.side), len(first) + count
        # Of equal tokens the first is taken, which should be the one that is of least use elsewhere.
        held = ids_of(state.lines[self.side].held)
        self.tray = sorted(self.tray, key=lambda token: sum(token in self.usable(position) for position in held))
        for targets in ([column.target for column in state.fight.columns], bombardment_targets(state)):
            while more := self.bombardment(targets, limit - len(guns), placed, guns):
                guns += more
        return guns

    def _hits(self, guns: list[Gun]) -> int:
        return attacking.bombardment_hits(self.state, list(batteries(self.state, guns).values())) if guns else 0

    def _concentrate(self, positions: list[int], count: int, firing: list[Gun], taken: Sequence[Gun]) -> list[Gun]:
        """A position at a time, each with the few tokens that make the most hits, and then points, for their number."""
        guns: list[Gun] = []
        before = batteries(self.state, firing)

        def hits(more: Iterable[Gun]) -> int:
            return self._hits([*firing, *more])

        def gain(battery: tuple[Gun, ...]) -> tuple[float, float, int]:
            strengths = [tray.strength(self.state, gun.token) for gun in battery]
            there = before.get(battery[0].position, [])
            more = hits([*guns, *battery]) - hits(guns)
            points = referee.position_points([*there, *strengths]) - referee.position_points(there)
            return more / len(battery), points / len(battery), -sum(strengths)

        while len(guns) < count:
            sizes = range(1, min(count - len(guns), referee.MOST_POINTS) + 1)
            spare = [self._spare(at, [*taken, *guns]) for at in positions if all(gun.position != at for gun in guns)]
            choices = dict.fromkeys(battery for each in spare for size in sizes for battery in combinations(each, size))
            if not choices:
                break
            guns += max(choices, key=gain)
        while guns and hits(guns[:-1]) == hits(guns):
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
            hits = attacking.bombardment_hits(
                state, [guns[position] for position, aim in aims.items() if aim == target]
            )
            tokens = sorted(defence.get(target, ()), reverse=True)
            left[target] = tokens[hits:]
            silenced += min(hits, len(tokens))
            if any(column.target == target for column in columns):
                carried[target] = max(0, hits - len(tokens))
        firing = [
            attacking.defending_battery(state, defender, p, tokens, columns) for p, tokens in left.items() if tokens
        ]
        return Bombardment(aims, carried, silenced, attacking.defensive_hits(state, firing))

    return max((bombard(dict(zip(guns, aims, strict=True))) for _, aims in choices), key=lambda each: each.merit)


def allowance(state: State, defender: Side) -> int:
    """The tokens to use against one attack. None fires twice in a phase (8.14), so some are kept for the next."""
    attacker = state.armies[defender.enemy]
    near = threat(state, defender.enemy).engaged
    waiting = {b.position for b in attacker.blocks if b.place == "map" and b.move == "none" and near >> b.position & 1}
    to_come = min(len(waiting), len(attacker.tray) // 2)
    return max(referee.MOST_DEFENDING_TOKENS, -(-len(state.armies[defender].tray) // (1 + to_come)))
