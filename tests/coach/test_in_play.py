"""Forecasts and threats."""

import pytest

from gettysburg import coach
from gettysburg.bots.advice import forecasting
from gettysburg.coach import hints
from tests.coach.games import positions
from tests.support.battle import Battle, position

FACING = {"heth-1": "e5>e4", "heth-2": "e5>e4", "hancock-1": "e3>e4", "hancock-2": "h1>h2", "hancock-3": "h1>h2"}


def asked(question, game):
    return question(game.view(game.to_act), game.scenario)


def formed(others=(), **settings):
    return Battle(FACING | dict(others), order="attack", **settings).do("column e5>e4 e3>e4 e4", "lead heth-1")


def test_with_no_guns_on_either_side_the_forecast_is_the_plain_sum():
    best = asked(coach.forecast, formed(confederate=["march"]).game)["best"]
    assert (best["guns"], best["hits"], best["fewest_taken"], best["most_taken"]) == ([], 0, 0, 0)
    assert best["columns"] == [{"target": position("e3>e4"), "chance": 1.0, "lowest": 1, "highest": 1}]


def test_each_token_shows_what_it_will_do():
    corps = {"pender-1": "a8>a7", "pender-2": "a8>a7"}
    battle = formed(corps, confederate=["hill-3", "heth-1", "march"], steep=("e3>e4",)).do("declare")
    found, at = asked(coach.forecast, battle.game), position("e5>e4")
    outcomes = {action: (each["hits"], each["columns"][0]["chance"]) for action, each in found["choices"].items()}
    assert outcomes == {f"place hill-3 {at}": (1, 1.0), f"place heth-1 {at}": (0, 0.0), "commit": (0, 0.0)}
    assert found["best"]["guns"] == [{"token": "hill-3", "position": at}]


def test_the_tokens_picked_so_far_are_counted_with_the_best_of_the_rest():
    battle = formed(confederate=["heth-2", "heth-1", "march"]).do("add heth-2", "declare", "place heth-2 e5>e4")
    found = asked(coach.forecast, battle.game)
    assert ([gun["token"] for gun in found["picked"]], found["picked_hits"]) == (["heth-2"], 0)
    assert ([gun["token"] for gun in found["best"]["guns"]], found["best"]["hits"]) == (["heth-2", "heth-1"], 1)


def test_the_defenders_possible_guns_widen_the_range_whatever_he_really_holds():
    best = asked(coach.forecast, formed(confederate=["march"], union=["march", "march"]).game)["best"]
    [column] = best["columns"]
    assert (best["fewest_taken"], best["most_taken"], column["lowest"], column["highest"]) == (0, 1, 0, 1)
    assert 0 < column["chance"] < 1


def test_real_attacks_end_within_the_range_that_was_forecast(monkeypatch):
    monkeypatch.setattr(forecasting, "GUESSES", 1)
    checked = 0
    for seed in (3, 4, 5):
        games = positions(seed)
        for index, game in enumerate(games):
            if game.state.step != "attacking-artillery" or game.state.due != 1:
                continue
            later, found = games[index + 1], asked(coach.forecast, game)
            gun = later.history.events[len(game.history.events)]
            action = "commit" if gun.position is None else f"place {gun.token} {gun.position}"
            volley = found["choices"].get(action, found["best"])
            events = games[min(index + 8, len(games) - 1)].history.events[len(game.history.events) :]
            if later.state.step == "aim":
                continue
            for column in volley["columns"]:
                for event in [each for each in events if each.kind == "close-combat"]:
                    if event.position == column["target"]:
                        assert column["lowest"] <= event.result <= column["highest"]
                        checked += 1
                        break
    assert checked > 5


def test_a_forecast_needs_an_attack():
    with pytest.raises(ValueError, match="the step is 'attacks'"):
        asked(coach.forecast, Battle(FACING, order="attack", confederate=["march"]).game)


def test_the_likeliest_attack_is_on_the_block_that_shows_its_back():
    blocks = {"heth-1": "e5>e4", "hancock-1": "e4>e3", "hancock-2": "b1>b2"}
    battle = Battle(blocks, side="union", enemy_order="attack", confederate=["march"])
    [threat] = asked(coach.likeliest_attacks, battle.game)
    assert (threat["origin"], threat["target"], threat["chance"]) == (position("e5>e4"), position("e4>e3"), 1.0)
    warning = hints.warning(battle.game.view("union"), battle.game.scenario, "en")["sentences"]
    assert warning[0].startswith("The enemy’s order is Attack")
    assert asked(coach.likeliest_attacks, Battle({"heth-1": "e9>e8", "hancock-1": "e2>e3"}, side="union").game) == []


def warned(battle):
    return hints.warning(battle.game.view("union"), battle.game.scenario, "en")


def test_an_attack_with_no_chance_is_no_threat():
    blocks = {"heth-1": "e5>e4", "hancock-1": "e3>e4", "hancock-2": "e3>e4"}
    battle = Battle(
        blocks, side="union", enemy_order="attack", confederate=["march"], steep=("e3>e4",), works=["e3>e4"]
    )
    assert warned(battle)["attacks"] == asked(coach.likeliest_attacks, battle.game) == []
    assert "finds no attack that would carry" in warned(battle)["sentences"][0]


@pytest.mark.parametrize(
    ("first", "order", "in_time"),
    [("union", "attack", True), ("union", "hold", False), ("confederate", "attack", False)],
)
def test_in_the_last_turn_only_an_enemy_who_can_still_attack_is_a_threat(first, order, in_time):
    blocks = {"heth-1": "e5>e4", "hancock-1": "e4>e3", "hancock-2": "b1>b2"}
    found = warned(Battle(blocks, side="union", enemy_order=order, first=first, day=3, hour=19, confederate=["march"]))
    assert bool(found["attacks"]) is in_time
    assert ("no time left" in found["sentences"][0]) is not in_time
