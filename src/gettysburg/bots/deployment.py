"""The search for a good deployment: each block in turn is lifted, and put where the judge likes it best."""

import random
from collections.abc import Sequence
from heapq import nlargest
from typing import NamedTuple

from gettysburg.bots import odds, weights
from gettysburg.bots.budget import Budget
from gettysburg.bots.judgement import Judge, Post, Site, Stand, Verdict
from gettysburg.rules.state import Block
from gettysburg.scenario.bits import ids_of

REGROUPED = 3
POSITIONS_A_POST = 4
"""How many positions are glanced at, beyond those of a plain march, for each post that is judged."""
PLAIN_REACH = 20


class Mover(NamedTuple):
    block: Block
    reach: tuple[int, int]
    """The positions on which it can end showing their first face, and their second."""
    costly: int = 0
    """Those on which it would take a reduction."""


class Glance(NamedTuple):
    """What can be told of a post without judging the whole deployment."""

    merit: float
    contests: int
    site: Site


class Deployment:
    """Blocks that are not among the movers stay where they stand."""

    def __init__(self, judge: Judge, movers: Sequence[Mover] = ()) -> None:
        self.judge, self.state, self.board = judge, judge.state, judge.board
        self.movers = {mover.block: mover for mover in movers}
        self.posts: dict[Block, Post] = {}
        self.stacks: dict[int, list[Block]] = {}
        self.stands: dict[int, Stand] = {}
        self._glances: dict[Post, Glance] = {}
        for block in self.state.armies[judge.aims.side].blocks:
            if block.place == "map" and block.stance == "standing":
                self.put(block, Post(block.position, block.front))

    def put(self, block: Block, post: Post) -> None:
        self.posts[block] = post
        self.stacks.setdefault(post.position, []).append(block)
        self._restand(post)

    def lift(self, block: Block) -> Post | None:
        if post := self.posts.pop(block, None):
            self.stacks[post.position].remove(block)
            self._restand(post)
        return post

    def _restand(self, post: Post) -> None:
        if stack := self.stacks[post.position]:
            troops = odds.troops(self.state, stack[0] if len(stack) == 1 else odds.best_defender(stack), len(stack))
            self.stands[post.position] = self.judge.stand(post, troops)
        else:
            del self.stacks[post.position], self.stands[post.position]

    def verdict(self) -> Verdict:
        return self.judge.verdict(self.stands.values())

    def score(self) -> float:
        score = self.verdict().score
        for mover in self.movers.values():
            if post := self.posts.get(mover.block):
                score -= self._cost(mover, post)
        return score

    def _cost(self, mover: Mover, post: Post) -> float:
        if post == (mover.block.position, mover.block.front):
            return 0.0
        return weights.STIR + (mover.costly >> post.position & 1)

    def improve(self, budget: Budget, rng: random.Random) -> None:
        """Those nearest to the enemy choose first. A pass that changes nothing is the last."""
        steps, ground = self.judge.aims.enemy_steps, self.judge.aims.ground
        movers = sorted(
            self.movers.values(),
            key=lambda each: ground.at(each.block.position, steps) if each.block in self.posts else 0,
        )
        for _ in range(budget.passes):
            before = dict(self.posts)
            for mover in movers:
                self._place(mover, budget.posts)
            for position in list(self.stacks):
                self._turn_about(position)
            if self.posts == before:
                break
        if len(movers) > 1:
            for _ in range(min(budget.regroupings, 2 * len(movers))):
                self._regroup(movers, budget.posts // 2, rng)

    def _fits(self, post: Post) -> bool:
        stand = self.stands.get(post.position)
        return not stand or (stand.post == post and stand.troops.blocks < self.state.scenario.numbers.stack)

    def _place(self, mover: Mover, count: int) -> None:
        block = mover.block
        was = self.lift(block)
        posts = self._likely_posts(mover, count)
        if was and was not in posts:
            posts.append(was)
        best, best_score = None, 0.0
        for post in posts:
            self.put(block, post)
            score = self.verdict().score - self._cost(mover, post)
            self.lift(block)
            if not best or score > best_score:
                best, best_score = post, score
        if best:
            self.put(block, best)

    def _turn_about(self, position: int) -> None:
        """Blocks that stand together can only turn together, which placing them one by one never tries."""
        stack, post = self.stacks[position][:], self.stands[position].post
        turned = Post(position, self.board.across(*post))
        face = self.board.areas_of[position].index(turned.front)
        if len(stack) > 1 and all(b in self.movers and self.movers[b].reach[face] >> position & 1 for b in stack):
            before = self.score()
            self.move(dict.fromkeys(stack, turned))
            if self.score() <= before:
                self.move(dict.fromkeys(stack, post))

    def _regroup(self, movers: list[Mover], count: int, rng: random.Random) -> None:
        """Lift a few neighbours together, so that they can swap posts or shift as one."""
        placed = [mover for mover in movers if mover.block in self.posts]
        if not placed:
            return
        between = self.board.borders_between[self.posts[placed[int(rng.random() * len(placed))].block].front]
        group = sorted(placed, key=lambda mover: between[self.posts[mover.block].front] + 2 * rng.random())[:REGROUPED]
        before, were = self.score(), {mover.block: self.posts[mover.block] for mover in group}
        for mover in group:
            self.lift(mover.block)
        for mover in sorted(group, key=lambda _: rng.random()):
            self._place(mover, count)
        if not were.keys() <= self.posts.keys() or self.score() <= before:
            self.move(were)

    def move(self, posts: dict[Block, Post]) -> None:
        for block in posts:
            self.lift(block)
        for block, post in posts.items():
            self.put(block, post)

    def _likely_posts(self, mover: Mover, count: int) -> list[Post]:
        judge = self.judge
        advance, held, contested = judge.outlook(self.stands.values())
        open_areas, soon = advance.reached[-1], advance.strikes[1] & ~held
        unguarded = [
            (1 << area, stake * judge.raid(area, advance))
            for area, stake in judge.aims.guarded
            if not contested >> area & 1
        ]
        prizes = [(border, stake) for border, stake in judge.open_objectives if not border & held]
        positions = ids_of(mover.reach[0] | mover.reach[1])
        if len(positions) > (most := PLAIN_REACH + POSITIONS_A_POST * count):
            positions = sorted(positions, key=judge.aims.to_go.__getitem__)[:most]
        ranked = []
        for position in positions:
            bit, bonus = 1 << position, -float(mover.costly >> position & 1)
            for border, stake in prizes:
                if border & bit:
                    bonus += stake
            for front, reach in zip(self.board.areas_of[position], mover.reach, strict=True):
                post = Post(position, front)
                if reach & bit and (not held & bit or self._fits(post)):
                    merit, contests, site = self._glances.get(post) or self._glance(post)
                    for area, worth in site.covers:
                        if area & open_areas:
                            merit += worth
                    for area, worth in unguarded:
                        if area & contests:
                            merit += worth
                    if site.ways_to_rear & soon & ~bit:
                        merit -= 1.0
                    ranked.append((merit + bonus, post))
        return [post for _, post in nlargest(count, ranked)]

    def _glance(self, post: Post) -> Glance:
        judge, position, site = self.judge, post.position, self.judge.site(post)
        merit = site.ground - judge.step * judge.aims.to_go[position]
        may_attack = judge.aims.attacking and judge.openings.in_range >> position & 1
        if may_attack and (threats := judge.stand(post, odds.FRESH).threats):
            merit += weights.THREATS[1] * judge.zeal * max(0.0, threats[0].value + judge.hope)
        contests = site.fire | self.board.areas_mask[position]
        glance = self._glances[post] = Glance(merit, contests, site)
        return glance
