import random
from collections import Counter
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from gettysburg import Game, Side, Situation
from gettysburg.rules import machine
from gettysburg.rules.attack.declaration import columns_in_range
from gettysburg.rules.queries.fire import threat
from gettysburg.rules.refusals import Why
from gettysburg.rules.steps import Step
from gettysburg.scenario.bits import ids_of
from gettysburg.views import imagining
from tests.support.battle import Battle, area, position
from tests.support.playing import brawl, random_play

FACING = {"heth-1": "e6>e5", "sykes-1": "e4>e5", "sykes-2": "i2>i3"}


def situation(battle, viewer="confederate"):
    return Situation(battle.game.view(viewer), battle.game.scenario)


def answers(now):
    """All that can be asked."""
    blocks = [block for army in now.view["armies"].values() for block in army["blocks"]]
    return [
        [(now.held(side), now.fields_of_fire(side), now.engaged(side)) for side in Side],
        [(column, now.forecast(column)) for side in Side for column in now.attacks(side)],
        [(now.reach(block), now.reach(block, hours=2), now.withdrawals(block)) for block in blocks],
        now.svg(),
    ]


def offered_to_a_full_army(state):
    """The attacks that the rules offer if neither tokens nor leaders are lacking."""
    state = state.copy()
    state.army.tray = ["march"]
    for block in state.army.blocks:
        block.strength = 2
    return {action for action in machine.STEPS[Step.ATTACKS].options(state) if action.verb == "column"}


def ends_offered(game, action):
    picked = game.copy()
    picked.apply(action)
    return {each.numbers[0] for each in picked.legal_actions()}


def check_against_the_rules(game, rng, checked):
    state, side, legal = game.state, game.to_act, game.legal_actions()
    now, preview = Situation(game.view(side)), game.preview(side)
    for each in Side:
        fire = [told for told in preview["fire"] if told["side"] == each]
        assert now.held(each) == {told["position"]: told["front"] for told in fire}
        assert now.fields_of_fire(each) == {told["position"]: {told["front"], *told["extended"]} for told in fire}
        assert now.engaged(each) == set(ids_of(threat(state, each).engaged))
    if state.step == "attacks":
        allowed, routed = offered_to_a_full_army(state), set(columns_in_range(state))
        assert set(now.attacks(side)) == allowed == set(Situation(game.view(side.enemy)).attacks(side))
        for action in routed - allowed:
            checked[game.why_not(action).why] += 1
            with pytest.raises(ValueError, match="no blocks can make"):
                now.forecast(action)
    for action, forecast in preview["forecasts"].items():
        assert now.forecast(action) == forecast
    if state.step == "marches":
        free = {action.name for action in legal if action.verb == "march"}
        assert {block.id for block in state.army.blocks if now.reach(block.id)} == free
    if picks := [action for action in legal if action.verb in ("march", "withdraw")]:
        action = rng.choice(picks)
        assert (now.reach if action.verb == "march" else now.withdrawals)(action.name) == ends_offered(game, action)


def test_every_answer_is_the_rules_own():
    steps = ("attacks", "column", "marches", "withdrawals", "retreats")
    barred, checked, seed = (Why.WHEELS, Why.ALREADY_ATTACKED), Counter(), 0
    while min(checked[each] for each in (*steps, *barred)) < 8:
        game, rng = Game.new(seed := seed + 1, scenario="second-day"), random.Random(seed)
        for _ in random_play(game, rng, pick=brawl):
            step = game.state.step
            wanted = checked[step] < 20 or (step == "attacks" and min(checked[why] for why in barred) < 8)
            if step in steps and wanted and rng.random() < (0.05 if step == "marches" else 0.5):
                check_against_the_rules(game, rng, checked)
                checked[step] += 1


def test_no_answer_depends_on_what_is_made_up_for_the_secrets(monkeypatch):
    rng, compared, seed = random.Random(2), 0, 0
    imagine = imagining.imagine
    monkeypatch.setattr(imagining, "imagine", lambda view, scenario, _: imagine(view, scenario, rng))
    while compared < 5:
        game = Game.new(seed := seed + 1, scenario="second-day")
        for _ in random_play(game, random.Random(seed), pick=brawl):
            if rng.random() < (0.06 if game.state.attack else 0.01):
                view = game.view(rng.choice(["union", "confederate", "spectator"]))
                assert answers(Situation(view)) == answers(Situation(view))
                compared += 1


def test_fields_of_fire_are_cut_by_blocks():
    now = situation(Battle(FACING))
    assert now.held("union") == {position("e4>e5"): area("e5"), position("i2>i3"): area("i3")}
    assert now.fields_of_fire("union") == {position("e4>e5"): {area("e5")}, position("i2>i3"): {area("i3"), area("i4")}}
    assert position("i4>i5") in now.engaged("confederate") - now.engaged("union")


def test_an_attack_is_forecast_for_either_side_before_any_order_to_make_it():
    now = situation(Battle(FACING, steep=["e4>e5"]))
    ours = now.forecast(Battle.written("column e6>e5 e4>e5 e5"))
    assert (ours["lowest"], ours["highest"], ours["modifiers"][-1]) == (0, 0, {"name": "steep", "value": -1})
    assert [now.forecast(column)["highest"] for column in now.attacks("union") if len(column.numbers) == 3] == [0]


def test_an_enemys_reach_grows_with_the_hours_and_a_block_that_has_moved_has_none():
    battle = Battle({"heth-1": "e9>e8", "hood-1": "c9>c8", "sykes-1": "e1>e2"}).do("march heth-1", "to e8>e7")
    now = situation(battle)
    (enemy,) = [block for block in now.view["armies"]["union"]["blocks"] if block["place"] == "map"]
    assert position("e4>e5") in now.reach(enemy) and position("e5>e6") not in now.reach(enemy)
    assert now.reach(enemy) < now.reach(enemy, hours=2)
    assert now.reach("heth-1") == now.reach("pender-1") == set() != now.reach("heth-1", hours=1)


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda now: now.reach("sykes-1"), "neither the id of one of the viewer's blocks"),
        (lambda now: now.held("spectator"), "unknown side"),
        (lambda now: now.forecast("done"), "not a column"),
        (lambda now: now.forecast("column 1 999 3"), "no blocks can make"),
        (lambda now: Situation(now.view), "pass its scenario"),
    ],
)
def test_a_wrong_question_is_refused_with_its_cause(ask, cause):
    with pytest.raises(ValueError, match=cause):
        ask(situation(Battle(FACING)))


def test_a_game_draws_what_the_side_to_act_sees():
    game = Battle(FACING).game
    game.history.scenario = replace(game.scenario, name="<script>")
    drawn = ElementTree.fromstring(game._repr_svg_())
    tips = [tip.text.split(",")[0] for tip in drawn.findall(".//{*}title") if "facing" in tip.text]
    assert sorted(tips) == ["heth-1", "sykes", "sykes"]
    assert drawn.find("{*}text").text.startswith("<script>, day 1, 12:00: Confederate to act")
