"""Each trick shows its habit, where a plain `colonel` in its place does not."""

from itertools import pairwise
from statistics import mean

import pytest

from gettysburg import Game, Side, bots
from gettysburg.bots import tricks
from gettysburg.rules.steps import Step
from tests.bots.playing import played, self_play
from tests.scenario.samples import CROSSING
from tests.support.battle import AREAS, Battle, area, position


def game_of(bot, side, scenario="first-day"):
    game = Game.new(2, scenario=scenario)
    players = {side: bot(game.scenario, 1), side.enemy: bots.create("captain", game.scenario, 2)}
    list(played(game, **players))
    return game


def orders(game, side, order):
    return sum(e.kind == "order-declared" and (e.side, e.order) == (side, order) for e in game.history.events)


def distance(game, side, areas):
    """The mean borders from a side's blocks to the nearest of these areas, over the whole game."""
    between = game.scenario.board.borders_between
    blocks = [b for each in game.history.checkpoints for b in each.snapshot.armies[side].blocks if b.place == "map"]
    return mean(min(between[block.front][area] for area in areas) for block in blocks)


def entries(game, side):
    return [entry.area for entry in game.scenario.board.entries.values() if entry.side is side]


@pytest.mark.parametrize(
    ("trick", "side", "habit"),
    [
        (tricks.NeverAttack, Side.CONFEDERATE, lambda game, side: -orders(game, side, "attack")),
        (tricks.EntryCamper, Side.UNION, lambda game, side: -distance(game, side, entries(game, side.enemy))),
    ],
)
def test_the_habit_shows_in_a_game(trick, side, habit):
    assert habit(game_of(trick, side), side) > habit(game_of(tricks.Trickster, side), side)


def answers(trick, battle):
    """Of the trick, and of a plain `colonel`."""
    game = battle.game
    players = [each(game.scenario, 1) for each in (trick, tricks.Trickster)]
    return [list(bot.think(game.view(game.to_act))) for bot in players]


def test_the_rush_declares_attack_with_no_enemy_in_reach():
    battle = Battle({"heth-1": "i9>i8", "sykes-1": "a1>a2"}, confederate=["march"], step=Step.ORDERS)
    assert [actions[0].name for actions in answers(tricks.MorningRush, battle)] == ["attack", "hold"]


@pytest.mark.parametrize(("first", "order"), [("union", "withdraw"), ("confederate", "hold")])
def test_the_swapper_declares_withdraw_as_second_player(first, order):
    battle = Battle({"heth-1": "i9>i8", "sykes-1": "a1>a2"}, first=first, step=Step.ORDERS)
    assert [actions[0].name for actions in answers(tricks.Swapper, battle)] == [order, "hold"]


def test_the_flank_run_passes_the_near_objective_for_the_deep_one():
    battle = Battle({"heth-1": "e8>e7", "sykes-1": "a1>a2"}, objectives=["b6", "h2"], step=Step.MARCHES)
    trick, plain = (AREAS[actions[1].numbers[1]] for actions in answers(tricks.FlankRun, battle))
    assert trick[0] > "d" > plain[0]


def test_the_corner_is_sought_even_toward_the_enemy():
    battle = Battle({"heth-1": "e1>e2", "sykes-1": "a1>a2"}, objectives=["e5"], received=(0, 1), step=Step.ORDERS)
    trick, plain = (actions[0] for actions in answers(tricks.Corner, battle.do("order hold")))
    to_corner = battle.state.board.borders_between[area("i1")]
    assert to_corner[trick.numbers[1]] < to_corner[area("e5")] < to_corner[plain.numbers[1]]


def test_with_no_habit_it_is_a_whole_colonel():
    one, other = Game.new(1, scenario=CROSSING), Game.new(1, scenario=CROSSING)
    plain = {side: tricks.Trickster(one.scenario, 5) for side in Side}
    assert list(played(one, **plain)) == list(self_play(other, "colonel"))


@pytest.mark.parametrize("trick", tricks.Trickster.__subclasses__())
def test_each_trick_plays_both_sides_of_another_board_to_the_end(trick):
    game = Game.new(1, scenario=CROSSING)
    list(played(game, union=trick(game.scenario, 1), confederate=trick(game.scenario, 2)))
    assert game.outcome.reason != "resigned"


FACING = {"heth-1": "e6>e5", "heth-2": "e6>e5", "sykes-1": "e5>e4"}
GUNS = ["any-2", "any-2", "any-1", "any-1", "march", "march"]


@pytest.mark.parametrize(("day", "order"), [(2, "hold"), (3, "attack")])
def test_the_late_assault_passes_up_a_good_attack_until_the_last_hours(day, order):
    battle = Battle(FACING, objectives=["e4"], confederate=GUNS, day=day, hour=16, step=Step.ORDERS)
    assert [actions[0].name for actions in answers(tricks.LateAssault, battle)] == [order, "attack"]


def test_a_feint_of_one_block_goes_before_the_main_attack():
    blocks = FACING | {"hood-1": "b7>b6", "hood-2": "b7>b6", "hancock-1": "b5>b6"}
    battle = Battle(blocks, objectives=["e4"], confederate=GUNS, order="attack", step=Step.ATTACKS)
    trick, plain = answers(tricks.Feints, battle)
    assert [actions[0].numbers[1] for actions in (trick, plain)] == [position("b5>b6"), position("e5>e4")]
    assert "add" not in [action.verb for action in trick]


def test_raiders_near_an_open_objective_declare_withdraw():
    rebels = {"heth-1": "h6>h5", "heth-2": "h6>h5", "hood-1": "b7>b6", "hood-2": "b7>b6", "early-1": "a7>a6"}
    battle = Battle(rebels | {"sykes-1": "b2>b3"}, objectives=["b2", "h2"], step=Step.ORDERS)
    assert [actions[0].name for actions in answers(tricks.Raiders, battle)] == ["withdraw", "hold"]


def test_cavalry_rides_for_the_entry_with_the_longest_queue():
    arrivals = [(2, 6, "hood", "east"), (2, 7, "early", "east"), (2, 8, "rodes", "north")]
    blocks = {"buford-1": "e3>e4", "sykes-1": "b2>b3", "heth-1": "a9>a8"}
    battle = Battle(blocks, side="union", objectives=["b2"], arrivals=arrivals, step=Step.MARCHES)
    to_entry = battle.state.board.borders_between[area("i9")]
    ends = [
        {a.name: b.numbers[1] for a, b in pairwise(each) if b.verb == "to"}
        for each in answers(tricks.EntrySeal, battle)
    ]
    trick, plain = (to_entry[each.get("buford-1", area("e4"))] for each in ends)
    assert trick < min(plain, to_entry[area("e4")])
