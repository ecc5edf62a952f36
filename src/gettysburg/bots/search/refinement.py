"""A second look at the planner's marches, in which the model has a say in where each block goes."""

from collections.abc import Sequence
from math import log

from gettysburg.bots.evaluation.tables import Post
from gettysburg.bots.evaluation.timing import certain_winner
from gettysburg.bots.planning.context import Context
from gettysburg.bots.planning.moves import Posts
from gettysburg.bots.planning.placement import Placement
from gettysburg.bots.planning.reach import Mover
from gettysburg.bots.search.plans import Plan
from gettysburg.bots.search.rollouts import WinModel, play_phase, quick
from gettysburg.rules import blocks

SLACK = 10.0
"""A post that the planner scores so much worse than its own choice is not worth the model's time."""
FLOOR = 1e-6


def refined(context: Context, movers: Sequence[Mover], posts: Posts, model: WinModel) -> Posts:
    """The model knows only the starts of phases, so the blocks are tried out in a guess at the next one's."""
    search, (ahead,) = context.profile.search, context.determinizations(1)
    play_phase(ahead, Plan(posts=posts), quick(context.profile), context.rng)
    if certain_winner(ahead):
        return posts

    def put(id: str, post: Post) -> None:
        blocks.put(ahead, ahead.blocks[id], post.position, post.front)

    def verdict() -> float:
        return search.trust * _log_odds(model(ahead, context.side))

    placement, placed = Placement(context.evaluator, movers), {context.state.blocks[id]: posts[id] for id in posts}
    placement.move(placed)
    for id, post in posts.items():
        put(id, post)
    standing = verdict()
    for mover in placement.in_order():
        block, (best, *others) = mover.block, placement.choices(mover, context.budget.posts)
        least = best.net - SLACK
        for other in sorted(others, key=lambda each: -each.net)[: search.second_thoughts]:
            if other.net <= least:
                break
            put(block.id, other.post)
            if other.net + (found := verdict()) > best.net + standing:
                best, standing = other, found
        put(block.id, best.post)
        placement.put(block, best.post)
    return {block.id: placement.posts[block] for block in placed}


def _log_odds(chance: float) -> float:
    # The last bit of `log` differs between machines, and a seed must give one game on all.
    return round(log((chance + FLOOR) / (1 - chance + FLOOR)), 4)
