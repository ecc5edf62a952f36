import random
from dataclasses import replace
from itertools import pairwise

from gettysburg import Game
from gettysburg.rules import machine, setup
from gettysburg.rules.actions import Verb
from gettysburg.rules.state import Works
from gettysburg.rules.steps import Routine, Step
from gettysburg.scenario.bits import ids_of
from gettysburg.scenario.loading import load
from gettysburg.scenario.model import Force, Placement
from gettysburg.scenario.sides import Order, Side
from tests.support.battle import Battle, area, position

APART = {"heth-1": "e9>e8", "sykes-1": "e1>e2"}
FRONTAL = "column e6>e5 e4>e5 e5"


def shown(battle, viewer=None):
    return battle.game.preview(viewer or battle.game.to_act)


def test_fields_of_fire_are_given_for_both_sides():
    assert shown(Battle(APART), "spectator")["fire"] == [
        {"side": "union", "position": position("e1>e2"), "front": area("e2"), "extended": [area("e3")]},
        {"side": "confederate", "position": position("e9>e8"), "front": area("e8"), "extended": [area("e7")]},
    ]


def test_each_end_of_a_march_has_a_route_that_keeps_out_of_fire():
    battle = Battle({"heth-1": "e9>e8", "sykes-1": "e4>e5"}, hours=3, obstructed=["d7"]).do("march heth-1")
    routes, board = shown(battle)["routes"], battle.state.board
    assert set(routes) == {str(action.numbers[0]) for action in battle.game.legal_actions()}
    for end, route in routes.items():
        via = route["via"]
        crossed = [({*board.areas_of[a]} & {*board.areas_of[b]}).pop() for a, b in pairwise(via)]
        assert (via[0], via[-1]) == (position("e9>e8"), int(end))
        assert not {area("e5"), area("e6")} & set(crossed)
        assert len(crossed) + crossed.count(area("d7")) <= 8


def test_a_withdrawal_that_would_cost_a_reduction_is_warned_of():
    battle = Battle({"heth-1": "e5>e4", "sykes-1": "e4>e5"}, side="union", beaten=["sykes-1"])
    warnings = shown(battle)["warnings"]
    assert warnings[battle.written("to e3>e4")] == "withdrawal-reduction"
    assert battle.written("to e2>e3") not in warnings


def test_a_forecast_ranges_over_all_that_the_defender_might_be():
    blocks = {"heth-1": "e6>e5", "reynolds-2": "e4>e5", "buford-1": "e4>e5", "reynolds-1": "a2>a3"}
    battle = Battle(blocks, order="attack", confederate=["march"], steep=["e4>e5"])
    forecast = shown(battle)["forecasts"][battle.written(FRONTAL)]
    assert forecast["modifiers"] == [{"name": "confederate", "value": 1}, {"name": "steep", "value": -1}]
    assert (forecast["defending_strengths"], forecast["may_be_iron"]) == ([1, 2], True)
    assert (forecast["lowest"], forecast["highest"]) == (-2, 1)
    assert shown(battle)["warnings"] == {"done": "no-attack"}
    assert shown(battle.do(FRONTAL))["columns"] == [forecast]


def test_orders_and_turns_show_their_cost():
    orders = shown(Battle(APART, hour=19, confederate=["march"] * 3).do("done"))["orders"]
    assert orders["order withdraw"] == {"tokens": 2, "deferred": True, "becomes_first": True}
    three = {**APART, "heth-2": "e9>e8", "hood-1": "e9>e8", "sykes-2": "e1>e2", "sykes-3": "e1>e2"}
    turns = shown(Battle(three, step=Routine.START_TURN))["turns"]
    assert [turn["binds"] for turn in turns.values()] == [True, False]
    assert turns["hours 2"]["steps"] == {"union": 4, "confederate": 6}


def test_leaving_reinforcements_waiting_is_warned_of_and_ending_marches_is_not():
    battle = Battle(APART, arrivals=[(1, 12, "hood", "north")])
    assert shown(battle)["warnings"] == {"done": "reinforcements-waiting"}
    assert shown(battle.do("done"))["warnings"] == {}


def melee(rng):
    """Blocks of both sides, thrown at random on a small patch of the real board, whose areas meet in threes."""
    battle = load()
    board, near = battle.board, ids_of(rng.choice(battle.board.adjacent_mask[100:300]))
    places = [(each, rng.choice(board.areas_of[each])) for each in rng.sample(near, 5)]
    forces = {}
    for (side, force), own in zip(battle.forces.items(), (places[:2], places[2:]), strict=True):
        units = [unit for command in force.commands for unit in command.units]
        placed = tuple(
            Placement(unit.id, *place, reduced=not unit.cavalry and rng.random() < 0.3)
            for unit, place in zip(rng.sample(units, 5), rng.sample(own * 3, 5), strict=True)
        )
        lost = tuple({unit.id for unit in units} - {each.unit for each in placed})
        forces[side] = Force(force.commands, force.corps, force.pool, placed, lost=lost, order=Order.ATTACK)
    state = setup.set_up(replace(battle, forces=forces), str(rng.random()))
    state.phase.side, state.clock.hours, state.step = rng.choice(list(Side)), 1, Step.ATTACKS
    state.works.append(Works(*places[0], Side.UNION))
    for army in state.armies.values():
        army.tray = ["march"] * rng.randint(1, 6)
    machine.settle(state)
    return Game.from_state(state)


def test_with_no_artillery_a_combats_result_is_one_that_the_forecast_gave():
    fought = ordered = 0
    for seed in range(120):
        rng = random.Random(seed)
        game, forecasts = melee(rng), {}
        while game.state.attack or game.state.step is Step.ATTACKS:
            preview, told = game.preview(game.to_act), len(game.history.events)
            legal = game.legal_actions()
            action = rng.choice([each for each in legal if each.verb is not Verb.DONE] or legal)
            if action.verb is Verb.COLUMN:
                # A second column changes the first one's odds, and its forecast with them.
                forecasts = {action.numbers[1]: [preview["forecasts"][str(action)]]}
            elif action.verb in (Verb.DECLARE, Verb.COMMIT):
                for forecast in preview["columns"]:
                    forecasts.setdefault(forecast["target"], []).append(forecast)
            elif action.verb is Verb.FIGHT:
                ordered += 1
                [first] = [each for each in preview["columns"] if each["target"] == action.numbers[0]]
                forecasts[first["target"]].append(first)
                assert first["highest"] - first["lowest"] <= 3, "only the defender's leader is still unknown"
            game.apply(action)
            for combat in (event for event in game.history.events[told:] if event.kind == "close-combat"):
                fought += 1
                given = forecasts[combat.position]
                assert all(each["lowest"] <= combat.result <= each["highest"] for each in given), seed
                assert all(modifier in combat.modifiers for modifier in given[-1]["modifiers"]), seed
    assert fought > 100
    assert ordered > 5


def test_the_forecast_counts_only_guns_that_can_still_fire():
    def guns(battle):
        [column] = shown(battle)["columns"]
        return len(column["supporting_positions"]), len(column["defending_positions"])

    def declaring(**trays):
        return Battle({"heth-1": "e6>e5", "sykes-1": "e4>e5"}, order="attack", **trays).do(FRONTAL)

    assert guns(declaring(confederate=["any-1"], union=["march"])) == (1, 1)
    assert guns(declaring(confederate=["hood-1"], union=[])) == (0, 0)
    assert guns(declaring(confederate=["any-1"], union=["any-1"]).do("declare", "done")) == (1, 0)
    assert guns(declaring(confederate=["any-1"], union=["any-1"]).do("declare", "place any-1 e4>e5")) == (1, 1)
