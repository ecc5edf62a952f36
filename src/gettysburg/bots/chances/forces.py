"""How an army stands on the map, and what the enemy's attacks would do to it."""

from math import fsum

from gettysburg import referee
from gettysburg.bots.chances.armies import FULL, Features, block_features, share, strength, token_features, worth
from gettysburg.bots.evaluation import odds, tray
from gettysburg.bots.evaluation.odds import FRESH, Odds, Troops
from gettysburg.bots.evaluation.tables import Post, tables_of
from gettysburg.rules.queries.attacking import LEADER_STRENGTH
from gettysburg.rules.queries.fire import threat
from gettysburg.rules.state import State
from gettysburg.scenario.sides import Side

MARCH_SEEN = 8
"""The steps of a march that are followed."""
COLUMNS = (FRESH, FRESH._replace(blocks=1), FRESH._replace(blocks=1, frail=True))
"""The kinds of column that a position may send, best first."""


def gain(attack: Odds) -> float:
    """To the attacker, roughly in reductions."""
    return attack.win + attack.inflicted + attack.destroyed / 2 - attack.suffered - attack.lost / 2


class Force:
    """One side's sums, made once for all the features."""

    def __init__(self, state: State, side: Side) -> None:
        self.state, self.side, self.tables = state, side, tables_of(state.scenario)
        line, tables = state.lines[side], self.tables
        self.held, self.danger = line.held, threat(state, side)
        self.posts: list[Post] = []
        self.worths: dict[int, int] = {}
        """By position."""
        self.leaders = self.blocks = self.fronts = self.shared_fronts = self.fire = self.crossfire = 0
        paired = fresh = leading = 0
        for position, stack in line.stacks.items():
            worths = [worth(state, block) for block in stack]
            leaders = sum([block.strength == LEADER_STRENGTH for block in stack])
            self.worths[position] = sum(worths)
            self.blocks, self.leaders = self.blocks + len(stack), self.leaders + leaders
            if line.held >> position & 1:
                self.posts.append(post := tables.post(position, stack[0].front))
                leading |= post.bit if leaders else 0
                fresh |= post.bit if FULL in worths else 0
                paired |= post.bit if len(stack) > 1 else 0
                self.shared_fronts |= self.fronts & post.threatens
                self.crossfire |= self.fire & post.fire
                self.fronts, self.fire = self.fronts | post.threatens, self.fire | post.fire
        self.strength, self.on_map = strength(state, side), sum(self.worths.values()) / FULL
        self.firepower = tray.firepower(state, side)
        self.guns = tray.battery_of(self.firepower)
        self.points = tray.points(state, self.guns)
        self.start = tables.areas(line.held)
        self.crossings = tables.crossings(self.start, MARCH_SEEN, self.danger.fire)
        marched = self.crossings[0] | self.crossings[1] if leading else 0
        self.strikes = [tables.strikes(tables.areas(each)) for each in (paired & fresh, fresh, leading)]
        """The ways by which each of `COLUMNS` can attack from where it stands."""
        self.strikes_soon = tables.strikes(tables.areas(leading) | marched | tables.neighbours(marched))
        self.perils: dict[int, Odds] = {}
        """By position, the enemy's best attack from where he stands."""
        self.perils_soon: dict[int, Odds] = {}
        """His attack on its front, after he has marched once."""
        self.turned = self.turned_soon = 0

    def face(self, enemy: "Force") -> None:
        gaps = ~self.held
        columns, soon = list(zip(COLUMNS, enemy.strikes, strict=True)), enemy.strikes_soon & gaps
        now = enemy.strikes[-1] & gaps
        for post in self.posts:
            if (post.ways_to_front | post.ways_to_rear) & soon:
                self.perils_soon[post.position] = self.attack_on(post, post.front, enemy, FRESH)
                self.turned_soon += bool(post.ways_to_rear & soon)
                self.turned += bool(post.ways_to_rear & now)
                attacks = [
                    self.attack_on(post, area, enemy, next(kind for kind, strikes in columns if strikes & ways & gaps))
                    for ways, area in ((post.ways_to_front, post.front), (post.ways_to_rear, post.rear))
                    if ways & now
                ]
                if attacks:
                    self.perils[post.position] = max(attacks, key=gain)

    def attack_on(self, post: Post, area: int, enemy: "Force", column: Troops) -> Odds:
        state, stack, frontal = self.state, self.state.stack(self.side, post.position), area == post.front
        behind = post.rear if frontal else post.front
        flanked = (enemy.fronts >> behind & 1) + (enemy.shared_fronts >> behind & 1)
        flanking = (self.shared_fronts if frontal else self.fronts) >> area & 1
        way = odds.approach(state, enemy.side, post.position, post.front, area, flanked, flanking)
        fire = (self.points[post.ridge][False] if frontal else 0) + (self.guns if self.crossfire >> area & 1 else 0)
        troops = odds.troops(state, stack[0] if len(stack) == 1 else odds.best_defender(stack), len(stack))
        guns = min(column.blocks * enemy.guns, referee.MOST_POINTS)
        return odds.estimate(way, column, troops, state.scenario.reduced_strengths_of[enemy.side], guns, fire)

    def steps_to(self, area: int) -> int:
        """Of a march to an area's border, by ways that the enemy's fire leaves open."""
        if self.start >> area & 1:
            return 0
        around = self.state.board.neighbour_mask[area] | 1 << area
        return next((steps for steps, areas in enumerate(self.crossings, 1) if areas & around), 2 * MARCH_SEEN)

    def features(self, may_attack: bool) -> Features:
        """`may_attack`: the enemy's order is Attack, and he has yet to use it."""
        army = block_features(self.state, self.side) | token_features(self.state, self.side, self.firepower)
        return army | self._formation() | self._perils(may_attack)

    def _formation(self) -> Features:
        state, danger, neighbours = self.state, self.danger, self.state.board.neighbour_mask
        works = {self.tables.post(each.position, each.front) for each in state.works}
        lefts = rights = alone = adjacent = in_range = engaged = ground = cut_off = 0
        for post in self.posts:
            lefts, rights = lefts | post.left, rights | post.right
            alone += post.support & self.held == post.bit
            in_range += self.worths[post.position] if danger.within_two & post.bit else 0
            if danger.engaged & post.bit:
                engaged += 1
                adjacent += self.worths[post.position] if danger.adjacent & post.bit else 0
                ground += post.ridge + 2 * post.steep + 2 * (post in works)
                cut_off += not neighbours[post.rear] & ~danger.bordered
        return {
            "strength": share(self.strength, 8),
            "on the map": share(self.on_map, 6),
            "leaders": share(self.leaders, 4),
            "stacked": 1 - (len(self.worths) + 1) / (self.blocks + 1),
            "joints": share((lefts & rights).bit_count(), 4),
            "alone": share(alone, 2),
            "fire": share(self.fire.bit_count(), 20),
            "in range": share(in_range, 6 * FULL),
            "adjacent": share(adjacent, 4 * FULL),
            "engaged": engaged / (len(self.posts) + 1),
            "ground": share(ground, 6),
            "cut off": share(cut_off, 2),
        }

    def _perils(self, may_attack: bool) -> Features:
        now, soon = self.perils.values(), self.perils_soon.values()
        falls, harms = [each.win for each in now], [max(0.0, gain(each)) for each in now]
        turned, weakness, harm = share(self.turned, 1), share(fsum(falls), 2), share(fsum(harms), 3)
        return {
            "turned": turned,
            "turned now": turned * may_attack,
            "turned soon": share(self.turned_soon, 2),
            "targets": share(len(now), 4),
            "weakest post": max(falls, default=0),
            "weak posts": weakness,
            "weak posts now": weakness * may_attack,
            "weak posts soon": share(fsum([each.win for each in soon]), 3),
            "worst harm": share(max(harms, default=0), 2),
            "harm": harm,
            "harm now": harm * may_attack,
            "harm soon": share(fsum([max(0.0, gain(each)) for each in soon]), 4),
        }
