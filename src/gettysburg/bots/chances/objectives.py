"""How near one side is to taking an objective from the other."""

from collections.abc import Mapping
from math import fsum, prod

from gettysburg import referee
from gettysburg.bots.chances.armies import FULL, Features, lead, share
from gettysburg.bots.chances.forces import Force
from gettysburg.bots.evaluation.odds import FRESH, Odds
from gettysburg.rules.queries import control

FAR = 12
"""The borders at which an army that is not on the map is taken to be."""


class Contest:
    def __init__(self, area: int, taker: Force, keeper: Force) -> None:
        self.area, self.taker, self.keeper, self.state = area, taker, keeper, taker.state
        self.away = taker.tables.borders_from(area)
        self.near = self._weights(4)
        self.guards = [post for post in keeper.posts if post.areas >> area & 1]
        self.entry = self._entry(taker)
        self.nearest = min(map(self.away.__getitem__, taker.worths), default=self.entry)
        self.ease = lead(*self.near) - 0.1 * len(self.guards) - 0.03 * self.nearest
        """By which objectives are ranked."""

    def _weights(self, spread: int) -> list[float]:
        """The taker's blocks and the keeper's, each counting less the further off it is."""
        away = self.away
        return [
            sum([size * 10 * spread // (spread + away[p] * away[p]) for p, size in force.worths.items()]) / (10 * FULL)
            for force in (self.taker, self.keeper)
        ]

    def _entry(self, force: Force) -> int:
        entries, between = self.state.board.entries.values(), self.state.board.borders_between[self.area]
        return min([between[each.area] for each in entries if each.side is force.side], default=FAR)

    def _cleared(self, perils: Mapping[int, Odds]) -> float:
        """The chance that these attacks beat every guard."""
        falls = [perils[post.position].win if post.position in perils else 0.0 for post in self.guards]
        return prod(sorted(falls)) if falls else 0.0

    def features(self, hours: int, may_attack: bool) -> Features:
        """`hours` are left after this turn. `may_attack`: the taker's order is Attack, and he has yet to use it."""
        state, area, taker, keeper, guards = self.state, self.area, self.taker, self.keeper, self.guards
        away, around, steps = self.away, state.board.neighbour_mask[area], taker.steps_to(area)
        has_road = not control.needs_road_home(state, taker.side) or control.has_road_home(state, taker.side, area)
        contested = control.is_contested(state, taker.side, area)
        within_reach = has_road and not contested and steps <= referee.BASIC_MARCH
        close, cleared, soon = self._weights(1), self._cleared(keeper.perils), keeper.perils_soon
        fresh = [soon.get(post.position) or keeper.attack_on(post, post.front, taker, FRESH) for post in guards]
        return {
            "present": 1,
            "grip": lead(*self.near),
            "close grip": lead(*close),
            "takers": share(close[0], 2),
            "keepers": share(close[1], 2),
            "contested": contested,
            "claimed": control.claims(state, taker.side, area),
            "guards": share(len(guards), 1),
            "guards' strength": share(sum([keeper.worths[post.position] for post in guards]), 2 * FULL),
            "guards' frailty": prod(sorted([each.win for each in fresh])),
            "cleared": cleared,
            "cleared now": cleared * may_attack,
            "cleared soon": self._cleared(soon),
            "screen's weakness": share(fsum([each.win for p, each in keeper.perils.items() if away[p] <= 2]), 1),
            "screen's ground": share(sum([p.ridge + 2 * p.steep for p in keeper.posts if away[p.position] <= 1]), 5),
            "ways under fire": (around & taker.fire).bit_count() / around.bit_count(),
            "ways covered": (around & keeper.fire).bit_count() / around.bit_count(),
            "march": share(steps, 3),
            "march in time": share(steps, 2 + 2 * hours),
            "distance": share(self.nearest, 2),
            "distance in time": share(self.nearest, 1 + hours),
            "friend's distance": share(min(map(away.__getitem__, keeper.worths), default=FAR), 1),
            "road home": has_road,
            "within reach": within_reach,
            "within reach now": within_reach and taker.side is state.phase.side,
            "taker's entry": share(self.entry, 8),
            "keeper's entry": share(self._entry(keeper), 8),
            "woods": share((around & state.board.obstructed_mask).bit_count(), 2),
        }
