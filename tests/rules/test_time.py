"""Rules 5 and 6."""

from collections import Counter

from gettysburg import Game
from gettysburg.rules.refusals import Why
from gettysburg.rules.steps import Routine, Step
from gettysburg.scenario.bits import ids_of
from gettysburg.scenario.loading import load
from tests.support.battle import Battle
from tests.support.playing import idle

UNION = {f"{command}-{n}": f"{file}1>{file}2" for command, file in (("sykes", "d"), ("howard", "e")) for n in (1, 2, 3)}
SOUTH = {
    f"{name}-{n}": f"{file}9>{file}8" for name, file in (("heth", "d"), ("hood", "e"), ("early", "f")) for n in (1, 2)
}
SIX_EACH = UNION | SOUTH


def events(game, kind):
    return [event for event in game.history.events if event.kind == kind]


def durations(battle):
    return [action.numbers[0] for action in battle.game.legal_actions()]


def test_5_1_the_battle_runs_from_7_on_the_first_day_through_two_nights():
    game = Game.new(1)
    assert [army["order"] for army in game.view("spectator")["armies"].values()] == ["hold", "hold"]
    turns = events(idle(game), "turn-began")
    for day in game.scenario.days:
        hours = [hour for turn in turns if turn.day == day.number for hour in range(turn.hour, turn.hour + turn.hours)]
        assert hours == list(range(day.start, day.end))
    assert (turns[0].day, turns[0].hour) == (1, 7)
    assert [night.day for night in events(game, "night-fell")] == [1, 2]


def test_5_2_the_union_places_buford_anywhere_but_at_an_enemy_entry():
    game = Game.new(1)
    board = game.scenario.board
    barred = ids_of(board.entry_mask["confederate"])
    assert (game.to_act, game.state.picked.command) == ("union", "buford")
    assert {action.numbers[0] for action in game.legal_actions()} == set(range(len(board.positions))) - set(barred)
    assert game.why_not(f"to {barred[0]} {board.areas_of[barred[0]][0]}").why is Why.ENEMY_ENTRY


def test_5_2_no_march_ends_at_an_enemy_entry():
    battle = Battle({"heth-1": "a3>a2", "sykes-1": "i8>i7"}).do("march heth-1")
    assert battle.refusal("to a2>a1") is Why.ENEMY_ENTRY


def test_5_3_three_objectives_start_under_union_control():
    game = Game.new(1)
    assert [(each["area"], each["control"]) for each in game.view("spectator")["objectives"]] == [
        (area, "union") for area in game.scenario.objectives
    ]
    assert len(game.scenario.objectives) == 3


def test_5_4_commands_come_in_queue_order_at_most_one_an_hour_and_within_their_bands():
    timetables = {"union": set(), "confederate": set()}
    for seed in range(4):
        game = Game.new(seed)
        queues = {side: game.view("spectator")["armies"][side]["queues"] for side in game.scenario.forces}
        idle(game)
        for side, force in game.scenario.forces.items():
            arrivals = game.state.armies[side].arrivals
            assert {entry: len(queue) for entry, queue in queues[side].items()} == force.queues
            assert {entry: [a.command for a in arrivals if a.entry == entry] for entry in force.queues} == queues[side]
            assert max(Counter((each.day, each.hour) for each in arrivals).values()) == 1
            for band in force.bands:
                assert sum(a.day == band.day and band.start <= a.hour < band.end for a in arrivals) == band.count
            timetables[side].add(tuple((each.day, each.hour) for each in arrivals))
    assert all(len(each) > 2 for each in timetables.values())


def test_5_5_historical_reinforcements_follow_the_schedule():
    game = idle(Game.new(1, options={"historical-reinforcements"}))
    for side, force in load("gettysburg").forces.items():
        assert set(game.state.armies[side].arrivals) == set(force.schedule) != set()


def test_5_6_a_turn_is_duration_first_player_second_player_objectives():
    battle = Battle(SIX_EACH, step=Routine.START_TURN, received=(0, 1), objectives=["e5"])
    asked = []
    for action in ("hours 3", "done", "order hold", "done", "order hold", "done"):
        asked.append((battle.game.to_act, battle.step))
        battle.do(action)
    assert asked == [
        ("confederate", Step.DURATION),
        ("union", Step.MARCHES),
        ("union", Step.ORDERS),
        ("confederate", Step.MARCHES),
        ("confederate", Step.ORDERS),
        ("union", Step.OBJECTIVES),
    ]
    assert (battle.step, battle.state.clock.hour) == (Step.DURATION, 15)


def test_6_1_whoever_declared_withdraw_last_is_first_player_from_the_next_turn():
    battle = Battle(SIX_EACH, side="union", first="confederate").do("done", "order withdraw")
    assert battle.state.clock.first == "union"
    battle = Battle(SIX_EACH, side="union").do("done", "order withdraw").skip_to(Step.ORDERS).do("order withdraw")
    assert (battle.state.clock.first, battle.game.to_act) == ("confederate", "union")


def test_6_2_the_second_player_chooses_up_to_1_plus_a_third_of_the_smaller_army():
    battle = Battle(SIX_EACH | {"slocum-1": "a2>a3"}, step=Routine.START_TURN)
    assert (battle.game.to_act, durations(battle)) == ("confederate", [1, 2, 3])
    assert battle.refusal("hours 4") is battle.refusal("hours 0") is Why.DURATION


def test_6_2_a_turn_never_runs_past_the_days_end():
    assert durations(Battle(SIX_EACH, hour=18, step=Routine.START_TURN)) == [1, 2]


def test_6_3_either_sides_attack_makes_the_turn_one_hour_and_binds_no_one():
    for orders in ({"order": "attack"}, {"enemy_order": "attack"}):
        clock = Battle(SIX_EACH, step=Routine.START_TURN, **orders).state.clock
        assert (clock.hours, clock.short) == (1, False)


def test_6_4_a_short_turn_binds_the_second_player_to_attack_or_withdraw():
    battle = Battle(SIX_EACH, step=Routine.START_TURN).do("hours 2", "done", "order hold", "done")
    assert battle.refusal("order hold") is Why.SHORT_TURN
    assert battle.allows("order attack") and battle.allows("order withdraw")
