"""Whatever passes the checks can be played to its end."""

import copy
import random

import pytest

from gettysburg import Game, bots
from gettysburg.scenario.loading import ScenarioError, from_data, load, shipped
from gettysburg.scenario.sides import Side
from tests.scenario.samples import CROSSING
from tests.support.playing import OPTION_SETS, brawl, finished

ODD_VALUES = [0, 1, 2, 3, 4, 9, 23, 24, -1, 1.5, True, False, None, "", "abbot", "attack", "withdraw", [], {}, [[]]]


@pytest.mark.parametrize("side", Side)
@pytest.mark.parametrize("name", bots.NAMES)
def test_every_bot_plays_a_whole_game_on_the_small_board(name, side):
    game = Game.new(3, scenario=CROSSING)
    players = {side: bots.create(name, game.scenario, 1), side.enemy: bots.create("captain", game.scenario, 2)}
    while not game.outcome:
        game.apply(players[game.to_act].decide(game.view(game.to_act), game.legal_actions()))
    assert any(event["kind"] == "marched" and event["side"] == side for event in game.log("spectator"))
    assert Game.loads(game.dumps()).outcome == game.outcome


@pytest.mark.parametrize("id", shipped()[1:])
def test_the_short_scenarios_end_within_their_days(id):
    game = finished(1, scenario=id, options=["historical-reinforcements"])
    assert game.view("spectator")["clock"]["day"] in [day.number for day in load(id).days]


def slots(holder):
    for key in list(holder) if isinstance(holder, dict) else range(len(holder)):
        yield holder, key
        if isinstance(holder[key], dict | list):
            yield from slots(holder[key])


def mutated(data, rng):
    data = copy.deepcopy(data)
    for _ in range(rng.randint(1, 2)):
        table = rng.choice([data, *(each for each in data.values() if isinstance(each, dict) and each)])
        holder, key = rng.choice(list(slots(table)))
        if rng.random() < 0.3:
            del holder[key]
        else:
            holder[key] = copy.deepcopy(rng.choice(ODD_VALUES[:8] if rng.random() < 0.6 else ODD_VALUES))
    return data


def test_damaged_data_is_refused_or_plays_to_its_end():
    played = refused = 0
    for seed in range(150):
        try:
            scenario = from_data(mutated(load(CROSSING).data, random.Random(seed)))
        except ScenarioError:
            refused += 1
            continue
        assert from_data(scenario.data).data == scenario.data
        finished(seed, pick=brawl, scenario=scenario, options=OPTION_SETS[seed % len(OPTION_SETS)])
        played += 1
    assert min(played, refused) > 20
