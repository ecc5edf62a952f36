"""Withdrawals, entries and marches. A formation is planned for each, and then carried out block by block."""

from collections.abc import Callable, Sequence
from functools import reduce
from operator import or_

from gettysburg import referee
from gettysburg.bots.evaluation.evaluator import Style
from gettysburg.bots.evaluation.tables import Post
from gettysburg.bots.planning import reach
from gettysburg.bots.planning.context import Context
from gettysburg.bots.planning.placement import USUAL, Placement
from gettysburg.bots.planning.reach import Mover
from gettysburg.bots.profile import Budget
from gettysburg.rules.actions import DONE, Action, Verb
from gettysburg.rules.marches import SPEND, unmarched
from gettysburg.rules.queries import entering, marching
from gettysburg.rules.queries.fire import threat
from gettysburg.rules.queries.withdrawing import must_withdraw
from gettysburg.rules.state import Block, Way
from gettysburg.rules.steps import Routine, Step
from gettysburg.scenario.model import MARCH

Posts = dict[str, Post]
"""By block id."""

FEW = 4
"""Of so few blocks, not even a beginner forgets one."""
ENTRANCES = 3
"""How many places on a road, those nearest to the goal, are tried as the start of a march."""


def best_posts(context: Context, movers: Sequence[Mover], style: Style = USUAL, budget: Budget | None = None) -> Posts:
    posts = Placement(context.evaluator, movers, style).improve(budget or context.budget, context.rng).posts
    return {mover.block.id: posts[mover.block] for mover in movers if mover.block in posts}


def go_to(post: Post) -> Action:
    return Action(Verb.TO, "", (post.position, post.front))


class Moves:
    def __init__(self, context: Context) -> None:
        self.context, self.state = context, context.state
        self.posts: Posts = {}
        self._planned_for: Step | Routine | None = None

    def _follow(self, posts: Posts) -> None:
        """A copy is kept, since the search gives one plan to many rollouts, and each may have to change it."""
        self.posts, self._planned_for = dict(posts), self.state.step

    def destination(self, options: list[Action]) -> Action:
        """The planned post or, if there is none or it cannot be had, the best of those on offer."""
        block = self.state.picked.id
        if block not in self.posts or go_to(self.posts[block]) not in options:
            found = best_posts(self.context, [reach.picked(self.state, options)]).get(block)
            on_offer = found and go_to(found) in options
            self.posts[block] = found if found and on_offer else self.context.goals.tables.post(*options[0].numbers)
        return go_to(self.posts[block])

    def withdrawals(self, options: list[Action]) -> Action:
        """A block that need not withdraw does so only for a post that no march could reach."""
        state, blocks = self.state, self.context.named(options, Verb.WITHDRAW)
        if blocks and self._planned_for is not state.step:
            self._follow(best_posts(self.context, [reach.withdrawer(state, block) for block in blocks]))
        for block in blocks:
            post = self.posts.get(block.id)
            if must_withdraw(block) or (post and not reach.marcher(state, block).reach[0] & post.bit):
                return Action(Verb.WITHDRAW, block.id)
        return DONE if DONE in options else options[0]

    def reinforcements(self, options: list[Action]) -> Action:
        for block in dict.fromkeys(self.state.blocks[action.name] for action in options if action != DONE):
            way = self._way_in(block)
            if (action := Action(Verb(way), block.id)) in options:
                if self.state.clock.hours > 1 and self.context.budget.thorough:
                    self._plan_entry(block, way)
                return action
        return DONE

    def _way_in(self, block: Block) -> Way:
        """By road unless that is cut, or so slow that the blocks get on better across the fields (9.2)."""
        state, to_go = self.state, self.context.deployment.sector(block).to_go
        entry = entering.entry_of(state, block).id
        if entry in state.phase.entry_ways:
            return state.phase.entry_ways[entry]
        road = [to_go(position) for position in reach.entrances(state, block, "road")]
        field = [to_go(position) for position in reach.entrances(state, block, "field")]
        left_waiting = sum(each.entry == entry for each in state.army.blocks) - (state.clock.hours - block.hours_gone)
        return "road" if road and (not field or min(road) + max(0, left_waiting) <= min(field)) else "field"

    def _plan_entry(self, block: Block, way: Way) -> None:
        """Enter where the best post of the whole phase can be reached from."""
        state, goals, sector = self.state, self.context.goals, self.context.deployment.sector(block)
        entrances = sorted(reach.entrances(state, block, way), key=sector.to_go)[:ENTRANCES]
        onward = {entrance: reach.onward(state, block, way, entrance) for entrance in entrances}
        anywhere = reduce(or_, onward.values())
        post = best_posts(self.context, [Mover(block, (anywhere, anywhere))]).get(block.id)
        if post and post.position not in onward:
            entrance = next(each for each in entrances if onward[each] & post.bit)
            friends = state.stack(block.side, entrance)
            post = goals.tables.post(entrance, friends[0].front) if friends else goals.tables.posts[entrance][0]
        if post:
            self.posts[block.id] = post

    def marches(self, options: list[Action], plan: Callable[[Sequence[Mover]], Posts]) -> Action:
        state, context = self.state, self.context
        if self._planned_for is not Step.MARCHES:
            free = sorted(unmarched(state), key=lambda block: -context.deployment.sector(block).to_go(block.position))
            if len(free) > FEW and (oversight := context.budget.oversight):
                free = [block for block in free if context.rng.random() >= oversight]
            if not context.budget.thorough:
                free = self._with_cause(free)
            dashing = self._dashing(free) if state.phase.march_bonus or MARCH in state.army.tray else []
            if SPEND in options and (dashing or self._has_stragglers(free)):
                return SPEND
            in_order = enumerate(dict.fromkeys([*dashing, *free]))
            movers = [reach.marcher(state, block, rank < state.phase.march_bonus) for rank, block in in_order]
            self._follow(plan(movers))
        return self._next_march(options)

    def _with_cause(self, free: list[Block]) -> list[Block]:
        """Those with a way to go, a rear to turn, an enemy to close with, or an objective to take or guard nearby."""
        state, goals, evaluator = self.state, self.context.goals, self.context.evaluator
        held, called = state.lines[goals.side].held, 0
        borders = [state.board.border_mask[area] for area, _ in goals.guarded]
        for border in (*borders, *(border for border, _ in evaluator.open_objectives)):
            called |= 0 if border & held else border
        idle = ~threat(state, goals.side).engaged if goals.attacking else 0
        return [
            block
            for block in free
            if self.context.deployment.sector(block).to_go(block.position)
            or goals.tables.post(block.position, block.front).ways_to_rear & evaluator.threats.strikes_now & ~held
            or idle >> block.position & 1
            or state.board.within_two_mask[block.position] & called
        ]

    def _dashing(self, free: list[Block]) -> list[Block]:
        """A block that a march token's step would bring to an open objective, which none could reach without."""
        state = self.state
        for border, _ in self.context.evaluator.open_objectives:
            able = [block for block in free if reach.marcher(state, block, hurried=True).reach[0] & border]
            if able and not any(reach.marcher(state, block).reach[0] & border for block in able):
                return able[:1]
        return []

    def _has_stragglers(self, free: list[Block]) -> bool:
        """Whether blocks are too far back to arrive this turn, and the next draw would overfill the tray."""
        state, clock = self.state, self.state.clock
        steps = referee.march_steps(hours=clock.hours, second_player=True, qualified=True) + referee.BASIC_MARCH
        far = len(free) > 1 and self.context.deployment.sector(free[1]).to_go(free[1].position) > steps
        return far and len(state.army.tray) >= state.ruleset.tray_limit and not clock.night

    def _next_march(self, options: list[Action]) -> Action:
        """A march or a turn that brings a block to its post, and keeps no other from reaching its own."""
        state, posts = self.state, self.posts
        astray = [
            block
            for id, post in posts.items()
            if (block := state.blocks[id]).move != "made"
            and (post.position, post.front) != (block.position, block.front)
        ]
        # A block that leaves may open the enemy's field of fire (2.2), so such blocks go last.
        screening = threat(state, state.phase.side).sighted_through
        for block in sorted(astray, key=lambda block: screening >> block.position & 1):
            post = posts[block.id]
            there = state.stack(block.side, post.position)
            if post.position == block.position:
                action, ready = Action(Verb.TURN, "", (post.position,)), all(posts.get(b.id) is post for b in there)
            else:
                room = len(there) < state.ruleset.stack and all(b.front == post.front for b in there)
                action = Action(Verb.MARCH, block.id)
                ready = room and bool(marching.march_reach(state, block) & post.bit)
            if ready and action in options:
                return action
        return DONE
