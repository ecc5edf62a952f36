"""What an army has, and how it stands against the enemy's attacks."""

from math import fsum

from gettysburg import referee
from gettysburg.bots.evaluation import odds, tray
from gettysburg.bots.evaluation.tables import Post, tables_of
from gettysburg.rules.queries.attacking import LEADER_STRENGTH
from gettysburg.rules.queries.fire import threat
from gettysburg.rules.queries.marching import flood
from gettysburg.rules.state import Block, State
from gettysburg.scenario.model import MARCH
from gettysburg.scenario.sides import Order, Side

Features = dict[str, float]

IN_PLAY = ("map", "waiting", "coming", "unplaced")
FULL = 20
"""What a full block of infantry is worth. Whole numbers add up alike in any order."""
MARCH_SEEN = 8
"""The steps of a march that are followed."""
SOON = 4
"""Hours within which an arrival counts."""


def worth(state: State, block: Block) -> int:
    if block.command in state.scenario.cavalry:
        return 8
    return 1 + 6 * block.strength if block.reduced else FULL


def strength(state: State, side: Side) -> float:
    """In full blocks, with those that are still to come."""
    army = state.armies[side]
    return max(0, sum([worth(state, block) for block in army.blocks if block.place in IN_PLAY]) / FULL - army.to_forgo)


def share(size: float, half: float) -> float:
    """Any size as a number from 0 to 1, so that no board takes the network far from what it knows."""
    return size / (size + half)


def lead(ours: float, theirs: float) -> float:
    return (ours - theirs) / (ours + theirs + 2)


class Force:
    """One side's sums, made once for all the features."""

    def __init__(self, state: State, side: Side) -> None:
        self.state, self.side, self.army, self.tables = state, side, state.armies[side], tables_of(state.scenario)
        line, tables = state.lines[side], self.tables
        self.held, self.danger = line.held, threat(state, side)
        self.posts: list[Post] = []
        self.worths: dict[int, int] = {}
        """By position."""
        leading = self.leaders = self.blocks = self.fronts = self.shared_fronts = self.crossfire = fire = 0
        for position, stack in line.stacks.items():
            self.worths[position] = sum([worth(state, block) for block in stack])
            self.blocks += len(stack)
            leaders = sum([block.strength == LEADER_STRENGTH for block in stack])
            self.leaders += leaders
            if line.held >> position & 1:
                self.posts.append(post := tables.post(position, stack[0].front))
                leading |= post.bit if leaders else 0
                self.shared_fronts |= self.fronts & post.threatens
                self.crossfire |= fire & post.fire
                self.fronts, fire = self.fronts | post.threatens, fire | post.fire
        self.strength, self.on_map = strength(state, side), sum(self.worths.values()) / FULL
        self.guns = tray.battery(state, side)
        self.start, leaders_start = tables.areas(line.held), tables.areas(leading)
        self.crossings = flood(state.board, [self.start, *[0] * (MARCH_SEEN - 1)], self.danger.fire, tables.neighbours)
        """The areas that it can cross at each step of a march."""
        marched = self.crossings[0] | self.crossings[1] if leading else 0
        self.strikes_now = tables.strikes(leaders_start)
        self.strikes_soon = tables.strikes(leaders_start | marched | tables.neighbours(marched))
        self.falls: dict[int, float] = {}
        """By position, the chance that an attack from where the enemy stands would carry it."""
        self.falls_soon: dict[int, float] = {}
        """The same, after he has marched once."""
        self.turned = self.turned_soon = 0

    def face(self, enemy: "Force") -> None:
        now, soon = enemy.strikes_now & ~self.held, enemy.strikes_soon & ~self.held
        for post in self.posts:
            if (post.ways_to_front | post.ways_to_rear) & soon:
                front = self.fall(post, post.front, enemy)
                rear = self.fall(post, post.rear, enemy) if post.ways_to_rear & soon else 0.0
                # He has a phase in which to face about, so a rear that is a march away counts for half.
                self.falls_soon[post.position] = max(front, (front + rear) / 2)
                self.turned_soon += bool(post.ways_to_rear & soon)
                if post.ways_to_rear & now:
                    self.falls[post.position] = max(front, rear)
                    self.turned += 1
                elif post.ways_to_front & now:
                    self.falls[post.position] = front

    def fall(self, post: Post, area: int, enemy: "Force") -> float:
        """The chance that a fresh column across `area` carries a post."""
        state, stack, frontal = self.state, self.state.stack(self.side, post.position), area == post.front
        behind = post.rear if frontal else post.front
        flanked, flanking = enemy.fronts >> behind & 1, (self.shared_fronts if frontal else self.fronts) >> area & 1
        way = odds.approach(state, enemy.side, post.position, post.front, area, flanked, flanking)
        fire = tray.points(state, self.guns)[post.ridge][False] if frontal else 0
        fire += self.guns if self.crossfire >> area & 1 else 0
        troops = odds.troops(state, odds.best_defender(stack), len(stack))
        guns = min(2 * enemy.guns, referee.MOST_POINTS)
        return odds.estimate(way, odds.FRESH, troops, state.scenario.reduced_strengths_of[enemy.side], guns, fire).win

    def steps_to(self, area: int) -> int:
        """Of a march to an area's border, by ways that the enemy's fire leaves open."""
        if self.start >> area & 1:
            return 0
        around = self.state.board.neighbour_mask[area] | 1 << area
        return next((steps for steps, areas in enumerate(self.crossings, 1) if areas & around), 2 * MARCH_SEEN)

    def features(self, may_attack: bool) -> Features:
        """`may_attack`: the enemy's order is Attack, and he has yet to use it."""
        state, army, kinds = self.state, self.army, self.state.scenario.tokens
        engaged = [post for post in self.posts if self.danger.engaged & post.bit]
        works = {self.tables.post(each.position, each.front) for each in state.works}
        falls, to_draw = list(self.falls.values()), army.pool + army.returned
        return {
            "strength": share(self.strength, 8),
            "on the map": share(self.on_map, 6),
            "leaders": share(self.leaders, 4),
            "waiting": share(sum([block.place == "waiting" for block in army.blocks]), 2),
            "due soon": share(self._due_soon(), 1),
            "stacked": 1 - (len(self.worths) + 1) / (self.blocks + 1),
            "tray": share(len(army.tray), 4),
            "tray's guns": share(sum([kinds[token].strength for token in army.tray]), 10),
            "battery": self.guns / 3,
            "march token": MARCH in army.tray,
            "pool": share(len(army.pool), 8),
            "guns to draw": share(sum([kinds[token].strength for token in to_draw]), 1 + 1.5 * len(to_draw)),
            "attack": army.order is Order.ATTACK,
            "withdraw": army.order is Order.WITHDRAW,
            "beaten": share(sum([block.stance == "beaten" for block in army.blocks]), 2),
            "engaged": len(engaged) / (len(self.posts) + 1),
            "ground": share(sum([post.ridge + 2 * post.steep + 2 * (post in works) for post in engaged]), 6),
            "turned": share(self.turned, 1),
            "turned now": share(self.turned, 1) * may_attack,
            "turned soon": share(self.turned_soon, 2),
            "weakest post": max(falls, default=0),
            "weak posts": share(fsum(falls), 2),
            "weak posts now": share(fsum(falls), 2) * may_attack,
            "weak posts soon": share(fsum(self.falls_soon.values()), 3),
        }

    def _due_soon(self) -> float:
        """The commands that the bands lead one to expect."""
        clock, army, due = self.state.clock, self.army, []
        for band in self.state.scenario.forces[self.side].bands:
            if band.day == clock.day and band.start < clock.hour + SOON and clock.hour < band.end:
                come = sum([each.day == band.day and band.start <= each.hour < band.end for each in army.arrivals])
                due.append(
                    max(0, band.count - come) * min(1, (clock.hour + SOON - band.start) / (band.end - band.start))
                )
        return fsum(due)
