"""How near one side is to taking an objective from the other."""

from math import fsum, prod

from gettysburg import referee
from gettysburg.bots.chances.armies import FULL, Features, Force, lead, share
from gettysburg.rules.queries import control

FAR = 12
"""The borders at which an army that is not on the map is taken to be."""


class Contest:
    def __init__(self, area: int, taker: Force, keeper: Force) -> None:
        self.area, self.taker, self.keeper, self.state = area, taker, keeper, taker.state
        self.between = self.state.board.borders_between[area]
        self.away = [{p: taker.tables.at(p, self.between) for p in each.worths} for each in (taker, keeper)]
        self.near = self._weights(4)
        self.guards = [post for post in keeper.posts if post.areas >> area & 1]
        self.ease = lead(*self.near) - 0.1 * len(self.guards) - 0.03 * min(self.away[0].values(), default=self._entry)
        """By which objectives are ranked."""

    def _weights(self, spread: int) -> list[float]:
        """The taker's blocks and the keeper's, each counting less the further off it is."""
        return [
            sum([force.worths[p] * 10 * spread // (spread + far * far) for p, far in away.items()]) / (10 * FULL)
            for force, away in zip((self.taker, self.keeper), self.away, strict=True)
        ]

    @property
    def _entry(self) -> int:
        entries = self.state.board.entries.values()
        return min([self.between[each.area] for each in entries if each.side is self.taker.side], default=FAR)

    def features(self, hours: int, may_attack: bool) -> Features:
        """`hours` are left after this turn. `may_attack`: the taker's order is Attack, and he has yet to use it."""
        state, area, taker, keeper, guards = self.state, self.area, self.taker, self.keeper, self.guards
        steps, (nearest, friend) = taker.steps_to(area), (min(away.values(), default=FAR) for away in self.away)
        has_road = not control.needs_road_home(state, taker.side) or control.has_road_home(state, taker.side, area)
        contested = control.is_contested(state, taker.side, area)
        within_reach = has_road and not contested and steps <= referee.BASIC_MARCH
        cleared = prod(sorted([keeper.falls.get(post.position, 0.0) for post in guards])) if guards else 0.0
        frailty = prod(sorted([keeper.fall(post, post.front, taker) for post in guards]))
        close, screen = self._weights(1), [p for p, far in self.away[1].items() if far <= 2]
        return {
            "present": 1,
            "grip": lead(*self.near),
            "close grip": lead(*close),
            "takers": share(close[0], 2),
            "keepers": share(close[1], 2),
            "contested": contested,
            "guards": share(len(guards), 1),
            "guards' strength": share(sum([keeper.worths[post.position] for post in guards]), 2 * FULL),
            "guards' frailty": frailty,
            "cleared": cleared,
            "cleared now": cleared * may_attack,
            "screen's weakness": share(fsum([keeper.falls.get(position, 0.0) for position in screen]), 1),
            "march": share(steps, 3),
            "march in time": share(steps, 2 + 2 * hours),
            "distance": share(nearest, 2),
            "distance in time": share(nearest, 1 + hours),
            "friend's distance": share(friend, 1),
            "road home": has_road,
            "within reach": within_reach,
            "within reach now": within_reach and taker.side is state.phase.side,
            "entry": share(self._entry, 8),
            "woods": share((state.board.neighbour_mask[area] & state.board.obstructed_mask).bit_count(), 2),
        }
