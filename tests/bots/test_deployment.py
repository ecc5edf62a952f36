"""The level above single blocks: the line, the sectors and the cavalry's screen."""

import math
import random
from collections import defaultdict
from dataclasses import replace

import pytest

from gettysburg import Game, Side, bots
from gettysburg.arena.front import position_middle
from gettysburg.bots.evaluation.deployment import Deployment
from gettysburg.bots.evaluation.goals import Goals
from gettysburg.bots.evaluation.line import FLANKS, line_of
from gettysburg.bots.evaluation.tables import tables_of
from gettysburg.bots.planning.context import Context
from gettysburg.bots.planning.markers import Markers, best_move
from gettysburg.rules.queries.control import claims
from gettysburg.rules.steps import Step
from gettysburg.scenario.bits import ids_of, mask_of
from gettysburg.scenario.geometry import middle
from gettysburg.scenario.loading import load
from tests.bots.playing import played
from tests.support.battle import Battle, area


def deployment(state, side):
    return Deployment(Goals(state, side, bots.LEVELS["colonel"]))


def gets_through(tables, objectives, closed):
    """Whether the Confederates can reach an objective by their nearer ways, through no closed area."""
    board = tables.board
    ways = mask_of(way for each in objectives for way in ids_of(tables.ways_home(Side.CONFEDERATE, each, FLANKS)))
    reached = mask_of(entry.area for entry in board.entries.values() if entry.side is Side.CONFEDERATE) & ~closed
    while reached != (reached := reached | tables.neighbours(reached) & ways & ~closed):
        pass
    return bool(reached & mask_of(objectives))


@pytest.mark.parametrize("seed", range(6))
def test_the_line_closes_every_way_to_the_objectives(seed):
    scenario = load("gettysburg")
    tables, objectives = tables_of(scenario), random.Random(seed).sample([41, 72, 86, 100, 114, 126, 154], 2)
    front = line_of(tables, Side.UNION, mask_of(objectives)).front
    assert gets_through(tables, objectives, 0)
    assert not gets_through(tables, objectives, front)


def test_on_a_users_board_the_line_runs_along_the_ridge():
    def front(ridges):
        scenario = Battle({"sykes-1": "e3>e4", "heth-1": "e9>e8"}, ridges=ridges).game.scenario
        return line_of(tables_of(scenario), Side.UNION, 1 << area("a3")).front

    ridge = mask_of(map(area, ["a5", "b4", "c3"]))
    on_the_flat, behind_a_ridge = front({}), front(dict.fromkeys(["a4>a5", "a4>b4", "b3>b4", "b3>c3"], 3))
    assert (behind_a_ridge & ridge).bit_count() > (on_the_flat & ridge).bit_count()


@pytest.mark.parametrize("side", Side)
def test_a_command_keeps_together_and_the_army_is_spread_over_sectors(side):
    plan, sectors = deployment(Game.new(1, scenario="second-day").state, side), defaultdict(set)
    for block in plan.blocks:
        sectors[block.command].add(plan.sector(block))
    assert all(len(each) == 1 for each in sectors.values())
    assert len(plan.manned) >= 3


def test_a_lost_objective_does_not_draw_the_guards_from_the_others():
    state = Game.new(1, scenario="second-day").state
    lost, *kept = state.objectives
    state.objectives = (replace(lost, control=Side.CONFEDERATE), *kept)
    plan = deployment(state, Side.UNION)
    assert plan.goals.attacking
    for objective in state.objectives:
        assert any(sector.areas >> objective.area & 1 for sector in plan.manned)


@pytest.mark.parametrize("level", ["captain", "colonel"])
def test_cavalry_meets_the_enemy_in_front_of_the_objective_and_faces_him(level):
    game = Game.new(1)
    bot, board = bots.create(level, game.scenario, 1), game.scenario.board
    while game.to_act is Side.UNION or game.state.step == "duration":
        side = game.to_act
        game.apply(bot.decide(game.view(side), game.legal_actions()) if side is Side.UNION else game.legal_actions()[0])

    def from_entry(index):
        return math.dist(position_middle(board, entry.road[0]), middle(board.vertices, board.areas[index].ring))

    entry, riders = board.entries["chambersburg-pike"], [game.state.blocks[f"buford-{n}"] for n in (1, 2)]
    for block in riders:
        (rear,) = set(board.areas_of[block.position]) - {block.front}
        assert from_entry(block.front) < from_entry(rear)
    assert min(from_entry(block.front) for block in riders) < from_entry(game.state.objectives[0].area)


@pytest.mark.parametrize("level", ["lieutenant", "captain", "colonel"])
def test_the_forward_objective_outlasts_the_first_hours(level):
    game = Game.new(1)
    players = {side: bots.create(level if side is Side.UNION else "colonel", game.scenario, 1) for side in Side}
    for _ in played(game, **players):
        if game.state.clock.hour >= 10:
            break
    assert all(objective.control is Side.UNION for objective in game.state.objectives)


def test_the_union_goes_straight_to_its_objectives_only_while_it_is_coming_up():
    def steps_to_go(received):
        blocks = {"sykes-1": "e2>e3", "heth-1": "g4>f4", "heth-2": "c4>d4", "hood-1": "e5>e4"}
        state = Battle(blocks, side="union", objectives=["e7"], received=(received, 4)).game.state
        plan, block = deployment(state, Side.UNION), state.blocks["sykes-1"]
        return plan.sector(block).to_go(block.position)

    assert steps_to_go(received=3) < steps_to_go(received=4)


def test_an_objective_is_safer_among_friends():
    def refuge(post):
        state = Battle({"sykes-1": post, "heth-1": "e9>e8"}, side="union", objectives=["e4"]).game.state
        return Markers(Context(state, bots.LEVELS["colonel"], random.Random(1))).refuge(area("c3"))

    assert refuge("c3>c4") > refuge("g3>g4")


@pytest.mark.parametrize(("first", "leaves"), [("union", True), ("confederate", False)])
def test_an_objective_leaves_its_guard_near_the_enemy_only_if_the_union_plays_next(first, leaves):
    blocks = {"sykes-1": "e6>e7", "heth-1": "d7>d6", "heth-2": "f7>f6"}
    state = Battle(blocks, side="union", first=first, objectives=["e6"]).game.state
    state.step, state.due = Step.OBJECTIVES, 1
    move = best_move(Context(state, bots.LEVELS["colonel"], random.Random(1)))
    assert claims(state, Side.UNION, move.numbers[-1] if move.numbers else area("e6")) is not leaves


def test_an_objective_with_no_guard_calls_its_blocks_to_its_own_border():
    def stretch(guard):
        line = {f"sykes-{n}": "d3>d4" for n in (1, 2, 3)} | {f"reynolds-{n}": "f3>f4" for n in (1, 2)}
        state = Battle(
            {**line, "reynolds-3": guard, "heth-1": "e9>e8"}, side="union", objectives=["e5", "a5"]
        ).game.state
        return deployment(state, Side.UNION).sectors[0].areas

    assert stretch("e2>e3") == 1 << area("e5")
    assert stretch("e5>e6").bit_count() > 1


@pytest.mark.parametrize(
    ("order", "capture", "open_"),
    [("hold", "own-phase", True), ("withdraw", "own-phase", False), ("withdraw", "any-phase", True)],
)
def test_no_capture_is_counted_on_under_an_order_that_forbids_it(order, capture, open_):
    battle = Battle(
        {"heth-1": "e7>e6", "sykes-1": "a1>a2"}, order=order, objectives=["e5"], readings={"capture": capture}
    )
    assert bool(Context(battle.state, bots.LEVELS["colonel"], random.Random(1)).evaluator.open_objectives) is open_


@pytest.mark.parametrize(("received", "early"), [(3, True), (4, False)])
def test_until_the_union_is_up_it_holds_harder_and_its_enemy_dares_more(received, early):
    state = Battle({"sykes-1": "e2>e3", "heth-1": "e8>e7"}, objectives=["e4"], received=(received, 4)).game.state
    general = bots.LEVELS["general"]
    union, confederate = (Goals(state, side, general) for side in Side)
    assert (union.guarded[0].worth > general.defence.stake) is early
    assert (confederate.detachment < general.attack.detachment) is early
    assert (confederate.alone < general.attack.alone) is early


@pytest.mark.parametrize("level", ["colonel", "general"])
@pytest.mark.parametrize(
    ("first", "received", "order"), [("confederate", 3, "withdraw"), ("confederate", 4, "hold"), ("union", 3, "hold")]
)
def test_while_its_objectives_can_move_the_union_takes_back_the_first_move(level, first, received, order):
    blocks = {"sykes-1": "e2>e3", "heth-1": "e9>e8"}
    game = Battle(blocks, side="union", first=first, objectives=["e2"], received=(received, 4), step=Step.ORDERS).game
    view = game.view(Side.UNION)
    assert bots.think(level, view, game.scenario, 1)[0] == f"order {order}"
    assert (bots.hint(view, game.scenario).reason == "hint.order.first") is (order == "withdraw")
