"""Choosing among plans by playing them on."""

import random
from collections import Counter
from functools import partial

import pytest

from gettysburg import bots
from gettysburg.bots import alternatives, weights
from gettysburg.bots.rehearsal import best_of
from gettysburg.bots.situation import Situation
from gettysburg.rules.steps import Step
from tests.support.battle import Battle
from tests.support.scramble import scrambled

GENERAL = bots.LEVELS["general"]
GUNS = ["any-2", "any-2", "any-1", "march"]
LINES = {
    "heth-1": "e6>e5", "heth-2": "e6>e5", "hood-1": "d7>d6", "hood-2": "g8>g7",
    "sykes-1": "e4>e5", "sykes-2": "d4>d5", "sykes-3": "e3>e4",
}  # fmt: skip


def lines(**more):
    return Battle(LINES, objectives=["e4"], union=GUNS, confederate=GUNS, **more).game


def situation(game, budget=GENERAL):
    return Situation(game.view(game.to_act), game.state, budget, random.Random(1))


def think(name, game):
    return bots.think(name, game.view(game.to_act), game.scenario, 1)


def as_usual(planner):
    pass


def stand_still(planner):
    planner.manoeuvres.follow({})


@pytest.fixture
def undecided(monkeypatch):
    monkeypatch.setattr(weights, "DECIDED", 0)


@pytest.mark.parametrize("name", ["colonel", "general"])
@pytest.mark.parametrize("openings", [(stand_still, as_usual), (as_usual, stand_still)])
def test_the_plan_that_wins_the_race_for_the_objective_is_chosen(name, openings):
    blocks = {"heth-1": "e8>e7", "sykes-1": "e2>e3"}
    game = Battle(blocks, objectives=["e5"], day=3, hour=17, step=Step.MARCHES).game
    before = game.view("confederate")
    assert openings[best_of(situation(game, bots.LEVELS[name]), openings)] is as_usual
    assert game.view("confederate") == before


def test_the_usual_plan_is_kept_unless_another_does_better():
    assert best_of(situation(lines()), [as_usual] * 3) == 0


@pytest.mark.parametrize(
    ("plays_afforded", "plays"),
    [(0, [1, 1, 1, 1, 1, 1]), (8, [1, 1, 1, 1, 1, 1]), (9, [2, 2, 2, 1, 1, 1]), (99, [3, 3, 2, 1, 1, 1])],
)
def test_the_worse_half_drops_out_and_the_work_is_bounded(plays_afforded, plays):
    counts, budget = Counter(), GENERAL._replace(rehearsals=3, phases=1, rehearsed_blocks=plays_afforded * len(LINES))
    best_of(situation(lines(), budget), [partial(lambda n, _: counts.update([n]), n) for n in range(6)])
    assert list(counts.values()) == plays


@pytest.mark.parametrize(
    ("start", "usual", "other"),
    [
        ({"step": Step.ORDERS}, "order attack", "order withdraw"),
        ({"step": Step.DURATION, "hours": 0}, "hours 2", "hours 1"),
        ({"step": Step.ATTACKS, "order": "attack"}, "column", "done"),
    ],
)
def test_general_follows_its_rehearsal_where_colonel_has_none(monkeypatch, undecided, start, usual, other):
    monkeypatch.setattr(alternatives, "best_of", lambda _, openings: len(openings) - 1)
    assert think("general", lines(**start))[0] == other
    assert think("colonel", lines(**start))[0] != other
    monkeypatch.setattr(alternatives, "best_of", lambda _, openings: 0)
    assert think("general", lines(**start))[0].startswith(usual)


@pytest.mark.parametrize(
    ("start", "usual"), [({"step": Step.ORDERS}, "order attack"), ({"step": Step.ATTACKS, "order": "attack"}, "column")]
)
def test_no_attack_is_put_off_on_the_last_day(monkeypatch, undecided, start, usual):
    monkeypatch.setattr(alternatives, "best_of", lambda _, openings: len(openings) - 1)
    assert think("general", lines(day=3, **start))[0].startswith(usual)


@pytest.mark.parametrize("start", [{"step": Step.MARCHES}, {"step": Step.ATTACKS, "order": "attack"}])
def test_a_rehearsal_knows_none_of_the_enemys_secrets(undecided, start):
    game = lines(reduced={"sykes-1": 1, "sykes-2": 2}, **start)
    twin = scrambled(game, game.to_act, random.Random(1))
    assert twin.view("union") != game.view("union")
    assert think("general", twin) == think("general", game)
