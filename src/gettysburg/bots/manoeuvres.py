"""Withdrawals, entries and marches. A deployment is planned for each, and then carried out block by block."""

from collections.abc import Callable, Sequence
from functools import reduce
from operator import or_

from gettysburg import referee
from gettysburg.bots import reach
from gettysburg.bots.budget import Budget
from gettysburg.bots.deployment import Mover
from gettysburg.bots.judgement import Judge, Post
from gettysburg.bots.situation import Situation
from gettysburg.rules.actions import DONE, Action, Verb
from gettysburg.rules.marches import SPEND
from gettysburg.rules.queries import entering, marching
from gettysburg.rules.queries.fire import threat
from gettysburg.rules.queries.withdrawing import must_withdraw
from gettysburg.rules.state import Block, Way
from gettysburg.rules.steps import Routine, Step
from gettysburg.scenario.model import MARCH

Posts = dict[Block, Post]


class Manoeuvres:
    def __init__(self, situation: Situation) -> None:
        self.situation, self.state = situation, situation.state
        self.posts: Posts = {}
        self._planned_for: Step | Routine | None = None
        self.plan_marches: Callable[[Sequence[Mover]], Posts] = self.plan

    def plan(self, movers: Sequence[Mover], judge: Judge | None = None, budget: Budget | None = None) -> Posts:
        posts = self.situation.deploy(movers, judge, budget).posts
        return {mover.block: posts[mover.block] for mover in movers if mover.block in posts}

    def follow(self, posts: Posts) -> None:
        self.posts, self._planned_for = posts, self.state.step

    def destination(self, options: list[Action]) -> Action:
        """The planned post or, if there is none or it cannot be had, the best of those on offer."""
        block = self.state.picked
        if block not in self.posts or Action(Verb.TO, "", self.posts[block]) not in options:
            found = self.situation.deploy([reach.picked(self.state, options)]).posts.get(block)
            self.posts[block] = found if found and Action(Verb.TO, "", found) in options else Post(*options[0].numbers)
        return Action(Verb.TO, "", tuple(self.posts[block]))

    def withdrawals(self, options: list[Action]) -> Action:
        """A block that need not withdraw does so only for a post that no march could reach."""
        state, blocks = self.state, self.situation.named(options, Verb.WITHDRAW)
        if blocks and self._planned_for is not state.step:
            self.follow(self.plan([reach.withdrawer(state, block) for block in blocks]))
        for block in blocks:
            post = self.posts.get(block)
            if must_withdraw(block) or (post and not reach.marcher(state, block).reach[0] >> post.position & 1):
                return Action(Verb.WITHDRAW, block.id)
        return DONE if DONE in options else options[0]

    def reinforcements(self, options: list[Action]) -> Action:
        for block in dict.fromkeys(self.state.blocks[action.name] for action in options if action != DONE):
            way = self._way_in(block)
            if (action := Action(Verb(way), block.id)) in options:
                self._plan_entry(block, way)
                return action
        return DONE

    def _way_in(self, block: Block) -> Way:
        """By road unless that is cut, or so slow that the blocks get on better across the fields (9.2)."""
        state, to_go = self.state, self.situation.aims.to_go
        entry = entering.entry_of(state, block).id
        if entry in state.phase.entry_ways:
            return state.phase.entry_ways[entry]
        road = [to_go[position] for position in reach.entrances(state, block, "road")]
        field = [to_go[position] for position in reach.entrances(state, block, "field")]
        left_waiting = sum(each.entry == entry for each in state.army.blocks) - (state.clock.hours - block.hours_gone)
        return "road" if road and (not field or min(road) + max(0, left_waiting) <= min(field)) else "field"

    def _plan_entry(self, block: Block, way: Way) -> None:
        """Enter where the best post of the whole phase can be reached from."""
        onward = reach.onward(self.state, block, way)
        anywhere = reduce(or_, onward.values())
        post = self.situation.deploy([Mover(block, (anywhere, anywhere))]).posts.get(block)
        if post and post.position not in onward:
            entrances = [position for position in onward if onward[position] >> post.position & 1]
            entrance = min(entrances, key=self.situation.aims.to_go.__getitem__)
            friends = self.state.stack(block.side, entrance)
            post = Post(entrance, friends[0].front if friends else self.state.board.areas_of[entrance][0])
        if post:
            self.posts[block] = post

    def marches(self, options: list[Action]) -> Action:
        state = self.state
        if self._planned_for is not Step.MARCHES:
            free = [block for block in state.army.blocks if block.place == "map" and block.move != "made"]
            free.sort(key=lambda block: -self.situation.aims.to_go[block.position])
            dashing = self._dashing(free) if state.phase.march_bonus or MARCH in state.army.tray else []
            if SPEND in options and (dashing or self._has_stragglers(free)):
                return SPEND
            in_order = enumerate(dict.fromkeys([*dashing, *free]))
            movers = [reach.marcher(state, block, rank < state.phase.march_bonus) for rank, block in in_order]
            self.follow(self.plan_marches(movers))
        return self._next_march(options)

    def _dashing(self, free: list[Block]) -> list[Block]:
        """A block that a march token's step would bring to an open objective, which none could reach without."""
        state = self.state
        for border, _ in self.situation.judge.open_objectives:
            if not any(reach.marcher(state, block).reach[0] & border for block in free):
                for block in free:
                    if reach.marcher(state, block, hurried=True).reach[0] & border:
                        return [block]
        return []

    def _has_stragglers(self, free: list[Block]) -> bool:
        """Whether blocks are too far back to arrive this turn, and the next draw would overfill the tray."""
        state, clock = self.state, self.state.clock
        steps = referee.march_steps(hours=clock.hours, second_player=True, qualified=True)
        far = sum(self.situation.aims.to_go[block.position] > steps + referee.BASIC_MARCH for block in free)
        return far > 1 and len(state.army.tray) >= state.scenario.numbers.tray_limit and not clock.night

    def _next_march(self, options: list[Action]) -> Action:
        """A march or a turn that brings a block to its post, and keeps no other from reaching its own."""
        state, posts = self.state, self.posts
        astray = [b for b, post in posts.items() if b.move != "made" and post != (b.position, b.front)]
        # A block that leaves may open the enemy's field of fire (2.2), so such blocks go last.
        screening = threat(state, state.phase.side).sighted_through
        for block in sorted(astray, key=lambda block: screening >> block.position & 1):
            post, there = posts[block], state.stack(block.side, posts[block].position)
            if post.position == block.position:
                action, ready = Action(Verb.TURN, "", (post.position,)), all(posts.get(b) == post for b in there)
            else:
                room = len(there) < state.scenario.numbers.stack and all(b.front == post.front for b in there)
                action = Action(Verb.MARCH, block.id)
                ready = room and bool(marching.march_reach(state, block) >> post.position & 1)
            if ready and action in options:
                return action
        return DONE
