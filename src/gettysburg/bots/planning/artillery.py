"""Where to place artillery, and at what to aim it: for the bots, the forecast and the page's marked tokens."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, partial
from itertools import combinations, product
from typing import NamedTuple

from gettysburg import referee
from gettysburg.bots.evaluation import tray
from gettysburg.rules.actions import Action, Verb
from gettysburg.rules.attack.artillery import bombardment_targets
from gettysburg.rules.queries import attacking
from gettysburg.rules.state import Column, State
from gettysburg.scenario.bits import ids_of
from gettysburg.scenario.sides import Side

Batteries = Mapping[int, list[int]]
"""By position, the strengths of the tokens on it."""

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
        self._sighting: dict[int, list[int]] = {}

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

    def defence(self, columns: Sequence[Column], placed: Sequence[Gun] = ()) -> list[Gun]:
        """Every position fires as hard as it can, the targets first. They get spares, as a hit takes a gun (8.7)."""
        positions = attacking.defending_positions(self.state, self.side, columns)
        targets = [column.target for column in columns if column.target in positions]
        uses = Counter([token for position in positions for token in self.usable(position)])
        guns: list[Gun] = []

        def on(position: int) -> list[Gun]:
            return [gun for gun in (*placed, *guns) if gun.position == position]

        def cost(there: list[Gun], more: tuple[Gun, ...]) -> tuple[int, ...]:
            """The most points, from the fewest tokens, and of those the weakest and the least use elsewhere."""
            strengths = self._strengths([*there, *more])
            return -attacking.position_points(strengths), len(more), sum(strengths), sum([uses[g.token] for g in more])

        for position in dict.fromkeys([*targets, *positions]):
            spare, there = self._spare(position, guns), on(position)
            sizes = range(referee.MOST_DEFENDING_TOKENS - len(there) + 1)
            guns += min([each for size in sizes for each in combinations(spare, size)], key=partial(cost, there))
        for position in targets:
            spare = sorted(self._spare(position, guns), key=lambda gun: -tray.strength(self.state, gun.token))
            guns += spare[: referee.MOST_DEFENDING_TOKENS - len(on(position))]
        return guns

    def _strengths(self, guns: Iterable[Gun]) -> tuple[int, ...]:
        return tuple([tray.strength(self.state, gun.token) for gun in guns])

    def bombardment(
        self, targets: Sequence[int], count: int, placed: Sequence[Gun] = (), taken: Sequence[Gun] = ()
    ) -> list[Gun]:
        """At most `count` more tokens that add the most hits on one of `targets`, and none that adds nothing.

        `placed` are on the board already. `taken` are to be placed too, and are still in the tray.
        """
        plans = []
        for target in targets:
            positions = self._firing_on(target)
            firing = [gun for gun in (*placed, *taken) if gun.position in positions]
            guns = self._concentrate(positions, count, firing, taken)
            plans.append((self._hits([*firing, *guns]) - self._hits(firing), guns))
        return max(plans, key=lambda plan: plan[0])[1] if plans else []

    def _firing_on(self, target: int) -> list[int]:
        if target not in self._sighting:
            self._sighting[target] = attacking.bombarding_positions(self.state, self.side, [target])
        return self._sighting[target]

    def fullest_defence(self) -> list[Gun]:
        """The rest of the defence against the attack that is under way."""
        return self.defence(self.state.fight.columns, guns_placed(self.state, self.side))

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
        while len(guns) < count:
            sizes = range(1, min(count - len(guns), referee.MOST_POINTS) + 1)
            spare = [self._spare(at, [*taken, *guns]) for at in positions if all(gun.position != at for gun in guns)]
            choices = [battery for each in spare for size in sizes for battery in combinations(each, size)]
            if not choices:
                break
            guns += self._best_addition([*firing, *guns], choices)
        while guns and self._hits([*firing, *guns[:-1]]) == self._hits([*firing, *guns]):
            guns.pop()
        return guns

    def _best_addition(self, firing: list[Gun], choices: list[tuple[Gun, ...]]) -> tuple[Gun, ...]:
        so_far, hits_so_far = batteries(self.state, firing), self._hits(firing)

        @cache
        def gain(position: int, strengths: tuple[int, ...]) -> tuple[float, float, int]:
            there = so_far.get(position, [])
            hits = attacking.bombardment_hits(self.state, (so_far | {position: [*there, *strengths]}).values())
            points = attacking.position_points((*there, *strengths)) - attacking.position_points(tuple(there))
            return (hits - hits_so_far) / len(strengths), points / len(strengths), -sum(strengths)

        return max(choices, key=lambda battery: gain(battery[0].position, self._strengths(battery)))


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
