"""Marching blocks toward their posts, as far as this turn allows."""

from bisect import bisect_left

from gettysburg.application.shortcuts import posts
from gettysburg.application.shortcuts.schema import GroupMarch, Leg, MarchPlan, Post
from gettysburg.game import Game
from gettysburg.rules.actions import Action, Verb
from gettysburg.rules.marches import march, turn
from gettysburg.rules.queries.fire import threat
from gettysburg.rules.queries.halting import barred, no_halt
from gettysburg.rules.queries.marching import Pace, march_reach, spread
from gettysburg.rules.state import Block, State
from gettysburg.scenario.bits import ids_of
from gettysburg.scenario.board import FAR, Board
from gettysburg.scenario.caching import scenario_cache

DETOUR = 4
"""A way round the enemy counts as a way if it is no more than half as long again, and this many steps."""


class Way:
    """How many steps each position lies from a goal, by the rules' own count."""

    def __init__(self, board: Board, goal: int, closed_areas: int, closed_positions: int) -> None:
        self._within = spread(board, goal, Pace(2 * len(board.areas), closed_areas, closed_positions))

    def steps(self, position: int) -> int:
        steps = bisect_left(self._within, 1, key=lambda reach: reach >> position & 1)
        return steps if steps < len(self._within) else FAR


_way = scenario_cache(maxsize=256)(Way)


def open_way(state: State, block: Block, goal: int) -> Way | None:
    """Past the enemy's blocks and fields of fire, if that can be done."""
    way = _way(state.board, goal, threat(state, block.side).fire, state.lines[block.side.enemy].held)
    direct = _way(state.board, goal, 0, 0).steps(block.position)
    return way if way.steps(block.position) <= min(direct * 1.5 + DETOUR, FAR - 1) else None


def halts(state: State, block: Block) -> int:
    return march_reach(state, block) & ~barred(no_halt(state, block.side))


def reach(game: Game) -> dict[str, str]:
    state, found = game.state, dict[tuple[int, int], str]()
    blocks = [state.blocks[action.name] for action in game.legal_actions() if action.verb is Verb.MARCH]
    for block in blocks:
        if (block.position, block.hours_gone) not in found:
            found[block.position, block.hours_gone] = f"{halts(state, block):x}"
    return {block.id: found[block.position, block.hours_gone] for block in blocks}


def plan_group(game: Game, wish: GroupMarch) -> MarchPlan:
    """The blocks must be the acting side's, on the map, and the places must exist."""
    state, board = game.state, game.scenario.board
    group = [state.blocks[block] for block in dict.fromkeys(wish["blocks"])]
    place: Post = {"position": wish["position"], "front": wish["front"]}
    if "until" in wish:
        places = posts.along_line(state, group, place, wish["until"])
    else:
        places = posts.at_place(state, group, place)
    within = {block: halts(state, block) | 1 << block.position for block in group}

    def effort(block: Block, post: Post) -> float:
        # Squares keep the blocks' paths from crossing. Above all, as many as can should arrive now.
        beyond = not within[block] >> post["position"] & 1
        return round(posts.apart(board, block.position, post["position"])) ** 2 + beyond * 10**12

    return plan_marches(game, posts.assign(group, places, effort))


def plan_marches(game: Game, goals: dict[str, Post]) -> MarchPlan:
    """Those who can take their posts go first, since each may make room for another."""
    trial, actions = game.copy(), list[str]()
    waiting = [trial.state.blocks[block] for block in goals]
    waiting.sort(key=lambda block: posts.apart(trial.state.board, block.position, goals[block.id]["position"]))
    while waiting:
        block = next((each for each in waiting if _can_take(trial.state, each, goals[each.id])), waiting[0])
        waiting.remove(block)
        for action in _move(trial, block, goals):
            trial.apply(action)
            actions.append(str(action))
    return {"actions": actions, "legs": [leg(trial.state.blocks[block], goal) for block, goal in goals.items()]}


def leg(block: Block, goal: Post) -> Leg:
    further = None if block.position == goal["position"] else goal
    return {"block": block.id, "position": block.position, "front": block.front, "goal": further}


def _can_take(state: State, block: Block, post: Post) -> bool:
    friends = state.stack(block.side, post["position"])
    return bool(halts(state, block) >> post["position"] & 1) and (not friends or friends[0].front == post["front"])


def _move(game: Game, block: Block, goals: dict[str, Post]) -> list[Action]:
    state, goal, legal = game.state, goals[block.id], game.legal_actions()
    if block.position == goal["position"]:
        agreed = all(goals.get(each.id) == goal for each in state.stack(block.side, block.position))
        turns = block.front != goal["front"] and agreed and turn(block.position) in legal
        return [turn(block.position)] if turns else []
    end = best_halt(state, block, goal) if march(block.id) in legal else block.position
    if end == block.position:
        return []
    return [march(block.id), Action(Verb.TO, "", (end, _front(state, block, end, goal)))]


def best_halt(state: State, block: Block, goal: Post) -> int:
    """The fewest steps from the goal, and among those, clear of the enemy. It may be where the block stands."""
    way = open_way(state, block, goal["position"]) or _way(state.board, goal["position"], 0, 0)
    engaged = threat(state, block.side).engaged

    def cost(position: int) -> tuple[int, bool, int, float]:
        metres = posts.apart(state.board, position, goal["position"])
        return way.steps(position), position != block.position, engaged >> position & 1, metres

    return min(ids_of(halts(state, block) | 1 << block.position), key=cost)


def _front(state: State, block: Block, end: int, goal: Post) -> int:
    """On the way, a block faces the nearest enemy."""
    board = state.board
    if state.stack(block.side, end):
        return state.front(block.side, end)
    if end == goal["position"]:
        return goal["front"]
    if enemies := ids_of(state.lines[block.side.enemy].held):
        nearest = min(enemies, key=lambda position: posts.apart(board, position, end))
        (x, y), (x0, y0) = posts.middle(board, nearest), posts.middle(board, end)
        return posts.facing(board, end, (x - x0, y - y0))
    return posts.facing(board, end, posts.ahead(board, goal["position"], goal["front"]))
