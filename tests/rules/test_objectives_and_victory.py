"""Rules 11.2, 11.3 and 13."""

import pytest

from gettysburg import Game, Outcome
from gettysburg.rules.refusals import Why
from gettysburg.rules.steps import Routine, Step
from gettysburg.scenario.model import Victory
from tests.support.battle import Battle, area

APART = {"heth-1": "e9>e8", "sykes-1": "a2>a3"}


def phase_ends(blocks, **settings):
    return Battle(blocks, **{"step": Routine.END_PHASE, "objectives": ["e5"]} | settings)


@pytest.mark.parametrize(("received", "moves"), [((0, 0), 1), ((0, 2), 3), ((3, 9), 2), ((4, 9), 0), ((1, 0), 0)])
def test_11_2_the_union_gets_a_move_for_each_hour_behind_and_below_4(received, moves):
    arrivals = [(1, 13, "hood", "north"), (1, 14, "slocum", "south")]
    battle = Battle(APART, side="union", hours=3, arrivals=arrivals, received=received, objectives=["e5"])
    battle.skip_to(Step.ORDERS).do("order hold").skip_to(Step.ORDERS).do("order hold")
    assert (battle.state.due if battle.step is Step.OBJECTIVES else 0) == moves
    assert (battle.army("union").received, battle.army("confederate").received) == (received[0] + 1, received[1] + 1)


def test_11_3_a_move_goes_to_an_inner_neighbour_and_keeps_the_spacing():
    blocks = {"heth-1": "e8>e7", "hood-1": "h3>i3", "sykes-1": "a2>a3"}
    battle = phase_ends(blocks, objectives=["e5", "b5", "h2", "h8"], taken={"h8": 0}, received=(0, 1), hours=2)
    assert battle.refusal("objective e5 d5") is Why.OBJECTIVES_TOO_CLOSE
    assert battle.refusal("objective b5 a5") is Why.ON_THE_RIM
    assert battle.refusal("objective e5 e3") is Why.NOT_A_NEIGHBOUR
    assert battle.refusal("objective h8 g8") is Why.NO_OBJECTIVE
    assert battle.do("objective e5 e4").state.objectives[0].area == area("e4")


def test_11_3_unused_moves_lapse():
    battle = phase_ends(APART, received=(0, 1), hours=3).do("done").skip_to(Step.OBJECTIVES)
    assert battle.state.due == 1


@pytest.mark.parametrize(
    ("day", "held", "victory", "winner"),
    [
        (1, 2, Victory(1, 2, 1), "confederate"),
        (1, 1, Victory(1, 2, 1), None),
        (1, 2, Victory(2, 2, 1), None),
        (1, 2, Victory(1, 2, 2), None),
        (3, 0, Victory(1, 2, 1), "confederate"),
        (3, 5, Victory(2, 2, 1), "union"),
    ],
)
def test_13_1_victory_at_a_days_end(day, held, victory, winner):
    outcome = phase_ends(APART, day=day, hour=19, taken={"e5": held}, victory=victory).game.outcome
    assert (outcome and outcome.winner) == winner


def test_13_1_only_union_phases_by_daylight_count_and_nothing_is_won_before_dusk():
    def held(**settings):
        battle = phase_ends(APART, taken={"e5": 4}, step=Step.ORDERS, **settings).do("order hold")
        assert not battle.game.outcome
        return battle.state.objectives[0].held

    assert (held(side="union"), held(side="confederate"), held(side="union", night=True)) == (5, 4, 4)


def test_13_2_a_loss_on_time_is_saved_as_one():
    game = Game.new(1)
    game.resign("union", on_time=True)
    loaded = Game.loads(game.dumps())
    assert (loaded.outcome, loaded.log("union")[-1]["rule"]) == (Outcome("confederate", "time"), "13.2")


def test_13_2_a_side_loses_when_it_resigns_even_out_of_turn():
    game = Battle(APART).game
    game.resign("union")
    assert (game.outcome, game.to_act, game.legal_actions()) == (Outcome("confederate", "resigned"), None, [])


@pytest.mark.parametrize(
    ("settings", "outcome"),
    [
        ({"reduced": {"sykes-1": 1}}, Outcome("confederate", "destroyed")),
        ({"reduced": {"sykes-1": 1}, "arrivals": [(2, 5, "slocum", "south")]}, None),
        ({"reduced": {"sykes-1": 2, "heth-1": 2}}, Outcome("union", "destroyed")),
    ],
)
def test_13_2_a_side_loses_with_no_block_on_the_map_and_none_to_come(settings, outcome):
    battle = Battle({"heth-1": "e6>e5", "sykes-1": "e4>e5"}, order="attack", confederate=["march"], **settings)
    assert battle.do("column e6>e5 e4>e5 e5", "declare", "commit march").game.outcome == outcome


def test_13_2_both_sides_take_a_combats_losses_before_either_is_counted_out():
    battle = Battle(
        {"heth-1": "e6>e5", "heth-2": "e6>e5", "sykes-1": "e4>e5"},
        order="attack",
        confederate=["march", "march"],
        union=["any-2"],
        ridges={"e4>e5": 1},
        reduced={"heth-1": 2, "heth-2": 2, "sykes-1": 1},
    )
    battle.do("column e6>e5 e4>e5 e5", "lead heth-1", "add heth-2", "declare", "place any-2 e4>e5")
    assert battle.do("commit march", "commit march").game.outcome == Outcome("union", "destroyed")
    assert len(battle.events("attack-failed")) == 1
