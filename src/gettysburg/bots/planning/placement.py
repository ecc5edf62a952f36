"""Local search for a good formation: each block in turn is lifted, and put where the evaluation is best."""

import random
from collections.abc import Iterable, Mapping, Sequence
from operator import attrgetter
from typing import NamedTuple

from gettysburg.bots.evaluation import odds
from gettysburg.bots.evaluation.evaluator import Evaluator, Style, Terms
from gettysburg.bots.evaluation.formation import Formation, Stand
from gettysburg.bots.evaluation.tables import Post
from gettysburg.bots.planning.reach import Mover
from gettysburg.bots.planning.shortlist import Shortlist
from gettysburg.bots.profile import Budget
from gettysburg.rules.state import Block

USUAL = Style()
REGROUPED = 3


class Choice(NamedTuple):
    post: Post
    score: float
    """Of the formation, with the block there."""
    net: float
    """Less what the move costs."""


class Placement:
    """Blocks that are not among the movers stay where they stand."""

    def __init__(self, evaluator: Evaluator, movers: Sequence[Mover] = (), style: Style = USUAL) -> None:
        self.evaluator, self.state, self.tables, self.style = evaluator, evaluator.state, evaluator.goals.tables, style
        self.movers = {mover.block: mover for mover in movers}
        self.shortlist = Shortlist(evaluator, style)
        self.sectors = {b: evaluator.deployment.sector(b) for b in self.state.armies[evaluator.goals.side].blocks}
        self.posts: dict[Block, Post] = {}
        self.stacks: dict[int, list[Block]] = {}
        for block in self.state.armies[evaluator.goals.side].blocks:
            if block.place == "map" and block.stance == "standing":
                self.posts[block] = self.tables.post(block.position, block.front)
                self.stacks.setdefault(block.position, []).append(block)
        self.stands = {position: self._stand(self.posts[stack[0]], stack) for position, stack in self.stacks.items()}
        self._score: float | None = None
        """Of the formation as it is, if that is known."""

    def _stand(self, post: Post, stack: list[Block]) -> Stand:
        leader = stack[0] if len(stack) == 1 else odds.best_defender(stack)
        steps, astray = 0, True
        for block in stack:
            sector = self.sectors[block]
            steps += (to_go := sector.to_go(post.position))
            astray = astray and to_go > sector.leash
        return self.evaluator.stand(post, odds.troops(self.state, leader, len(stack)), steps, astray)

    def put(self, block: Block, post: Post) -> None:
        self.posts[block], self._score = post, None
        stack = self.stacks.setdefault(post.position, [])
        stack.append(block)
        self.stands[post.position] = self._stand(post, stack)

    def lift(self, block: Block) -> Post | None:
        if post := self.posts.pop(block, None):
            stack, self._score = self.stacks[post.position], None
            stack.remove(block)
            if stack:
                self.stands[post.position] = self._stand(post, stack)
            else:
                del self.stacks[post.position], self.stands[post.position]
        return post

    def move(self, posts: Mapping[Block, Post]) -> None:
        for block in posts:
            self.lift(block)
        for block, post in posts.items():
            self.put(block, post)

    def formation(self) -> Formation:
        return self.evaluator.formation(list(self.stands.values()))

    def terms(self) -> Terms:
        return self.evaluator.evaluate(self.formation())

    def score(self) -> float:
        if self._score is None:
            self._score = self.terms().score(self.style)
        score = self._score
        for mover in self.movers.values():
            if post := self.posts.get(mover.block):
                score -= self._cost(mover, post)
        return score

    def _cost(self, mover: Mover, post: Post) -> float:
        if post.position == mover.block.position and post.front == mover.block.front:
            return 0.0
        return self.evaluator.weights.stir + (mover.costly >> post.position & 1)

    def improve(self, budget: Budget, rng: random.Random) -> "Placement":
        """A later pass takes only the blocks near which something changed."""
        if not self.evaluator.budget.thorough:
            return self._hurry()
        near, movers = self.state.board.within_two_mask, self.in_order()
        unsettled = movers
        for _ in range(budget.passes):
            stirred = dict.fromkeys([mover.block for mover in movers], 0)
            for mover in unsettled:
                was = self.posts.get(mover.block)
                self._place(mover, budget.posts)
                if (post := self.posts.get(mover.block)) and post is not was:
                    around = near[post.position] | (near[was.position] if was else 0)
                    stirred = {block: positions | around for block, positions in stirred.items()}
                stirred[mover.block] = 0
            self._turn_stacks()
            self._march_stacks(budget.posts)
            unsettled = [m for m in movers if m.block in self.posts and self.posts[m.block].bit & stirred[m.block]]
        if len(movers) > 1:
            for _ in range(min(budget.regroupings, 2 * len(movers))):
                self._regroup(movers, (budget.posts + 1) // 2, rng)
        return self

    def _hurry(self) -> "Placement":
        """Each block takes the likeliest post, and nothing is evaluated."""
        for mover in self.in_order():
            was = self.lift(mover.block)
            if post := next(iter(self.shortlist.best(mover, self.formation(), 1)), was):
                self.put(mover.block, post)
        return self

    def _place(self, mover: Mover, count: int) -> None:
        if choices := self.choices(mover, count):
            best = max(choices, key=attrgetter("net"))
            self.put(mover.block, best.post)
            self._score = best.score

    def choices(self, mover: Mover, count: int) -> list[Choice]:
        """Lifts a block, and scores the post that it had and then the likeliest others."""
        block, known, evaluate = mover.block, self._score, self.evaluator.evaluate
        was = self.lift(block)
        others, choices = self.formation(), []
        posts = self.shortlist.best(mover, others, count)
        for post in dict.fromkeys([was, *posts] if was else posts):
            if post is was and known is not None:
                score = known
            else:
                stand = self._stand(post, [*self.stacks.get(post.position, ()), block])
                score = evaluate(others.plus(stand)).score(self.style)
            choices.append(Choice(post, score, score - self._cost(mover, post)))
        return choices

    def in_order(self) -> list[Mover]:
        """Those nearest to the enemy choose first."""
        steps = self.evaluator.goals.enemy_steps
        return sorted(
            self.movers.values(),
            key=lambda each: self.tables.at(each.block.position, steps) if each.block in self.posts else 0,
        )

    def _turn_stacks(self) -> None:
        """Blocks that stand together can only turn together, which placing them one by one never tries."""
        for position, stack in [(position, stack[:]) for position, stack in self.stacks.items() if len(stack) > 1]:
            post = self.stands[position].post
            turned = self.tables.posts[position][1 - post.face]
            if self._can_reach(stack, turned) and post.ways_to_rear & self.evaluator.threats.strikes_now:
                before = self.score()
                self.move(dict.fromkeys(stack, turned))
                if self.score() <= before:
                    self.move(dict.fromkeys(stack, post))

    def _march_stacks(self, count: int) -> None:
        """A stack that is short of its sector may gain by moving as one, where each block alone would lose."""
        for position, stack in [(position, stack[:]) for position, stack in self.stacks.items() if len(stack) > 1]:
            if self.stands[position].steps_to_go and all(b in self.movers and b.position == position for b in stack):
                self._try_afresh([self.movers[block] for block in stack], count)

    def _try_afresh(self, group: Sequence[Mover], count: int) -> None:
        """Lift them all and place them in turn, unless they stood better before."""
        before, were = self.score(), {mover.block: self.posts[mover.block] for mover in group}
        for mover in group:
            self.lift(mover.block)
        for mover in group:
            self._place(mover, count)
        if not were.keys() <= self.posts.keys() or self.score() <= before:
            self.move(were)

    def _can_reach(self, blocks: Iterable[Block], post: Post) -> bool:
        return all(block in self.movers and self.movers[block].reach[post.face] & post.bit for block in blocks)

    def _regroup(self, movers: list[Mover], count: int, rng: random.Random) -> None:
        """Lift a few neighbours together, so that they can swap posts or shift as one."""
        placed = [mover for mover in movers if mover.block in self.posts]
        if not placed:
            return
        between = self.state.board.borders_between[self.posts[placed[int(rng.random() * len(placed))].block].front]
        group = sorted(placed, key=lambda mover: between[self.posts[mover.block].front] + 2 * rng.random())[:REGROUPED]
        self._try_afresh(sorted(group, key=lambda _: rng.random()), count)
