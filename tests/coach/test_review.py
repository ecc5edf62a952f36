import json
import random
from dataclasses import replace
from itertools import combinations, pairwise

import pytest

from gettysburg import Game, Side, coach
from gettysburg.bots.advice.foresight import chance_in_depth
from gettysburg.bots.levels import ADVISER, MODEL
from gettysburg.bots.search.plans import Plan, parse_move, plan_of
from gettysburg.bots.search.rollouts import play_phase, quick
from gettysburg.coach.describing import substance
from gettysburg.coach.postgame import luck, reviewing
from gettysburg.coach.postgame.advice import Study
from gettysburg.coach.postgame.reviewing import Draft, phase_log
from gettysburg.coach.postgame.summary import PhaseSummary
from gettysburg.rules import machine
from gettysburg.rules.steps import Step
from gettysburg.saves.history import Checkpoint
from gettysburg.scenario.model import Band, Victory
from gettysburg.text.wording import Wording
from gettysburg.views import redaction
from tests.coach.games import finished, hurry, positions
from tests.support.battle import Battle, facing, position
from tests.support.english import english_in
from tests.support.playing import brawl
from tests.support.playing import finished as at_random
from tests.support.scramble import scramble_blocks, scramble_tokens


def states_of(game):
    return [game.history.state_at(each) for each in game.history.checkpoints]


def charted(game):
    draft = Draft.of(game)
    while not draft.is_charted:
        draft.advance(game)
    return draft


def test_the_graph_is_whole_from_the_start_and_the_turning_points_wait_for_its_closer_look():
    game = at_random(1, pick=brawl, scenario="culps-hill")
    first, last = Draft.of(game), charted(game)
    assert first.so_far() == {"chances": [MODEL(each, Side.UNION) for each in states_of(game)], "points": []}
    assert first.chances != last.chances == [chance_in_depth(each, Side.UNION) for each in states_of(game)]
    assert first.progress == 0 < last.progress < 1


def test_the_turning_points_are_the_great_swings_and_their_advice_can_be_played(monkeypatch):
    hurry(monkeypatch)
    game = finished()
    review, states = coach.review(game), states_of(game)
    chances, points = review["chances"], review["points"]
    assert json.loads(json.dumps(review)) == review
    assert len(chances) == len(states)
    assert chances[-1] == (game.outcome.winner is Side.UNION)
    assert 1 <= len(points) <= 5
    swings = [after - before for before, after in pairwise(chances)]
    assert max(range(len(swings)), key=lambda phase: abs(swings[phase])) in [point["phase"] for point in points]
    assert any(point["advice"] for point in points)
    for point in points:
        side, start = Side(point["side"]), states[point["decision"]]
        assert (swings[point["phase"]] < 0) == (side is Side.UNION)
        assert point["decision"] <= point["phase"]
        assert machine.to_act(start) is side
        if point["advice"]:
            state, moves = start.copy(), list(map(parse_move, point["advice"]))
            play_phase(state, Plan(moves, complete=True), quick(ADVISER), random.Random(0))
            assert plan_of(state.events, side, start).moves[0] == moves[0]
        english, italian = (coach.narrate(game, point, lang) for lang in ("en", "it"))
        assert bool(english["advice"]) == bool(point["advice"])
        assert english["advised"] != english["made"]
        assert not english_in(italian["verdict"])


def test_the_advice_is_the_same_whatever_the_player_could_not_see(monkeypatch):
    hurry(monkeypatch)
    game = finished()
    setbacks = reviewing._setbacks(states_of(game), charted(game).chances)
    monkeypatch.setattr(reviewing, "_setbacks", lambda *_: setbacks)
    case = charted(game).cases[-1]
    decision, study = next(iter(case.studies.items()))
    twin, enemy, rng = game.copy(), Side(study.view["viewer"]).enemy, random.Random(0)
    checkpoint = twin.history.checkpoints[decision]
    snapshot = twin.history.state_at(checkpoint).snapshot()
    scramble_blocks(snapshot, enemy, game.scenario, rng)
    scramble_tokens(snapshot, enemy, rng)
    snapshot.chance.key = "other"
    twin.history.checkpoints[decision] = Checkpoint(snapshot, checkpoint.events)
    assert twin.dumps() != game.dumps()
    other = next(each.studies[decision] for each in charted(twin).cases if decision in each.studies)
    for _ in range(4):
        study.advance(game.scenario)
        other.advance(game.scenario)
    assert (other.advice, other.gains) == (study.advice, study.gains)


@pytest.mark.parametrize("game", [finished, lambda: at_random(2, pick=brawl, scenario="first-day")])
def test_a_plan_that_is_read_from_the_log_makes_the_same_moves_again(game):
    game, attacks = game(), 0
    for phase, start in enumerate(states_of(game)[:-1]):
        side, state = machine.to_act(start), start.copy()
        plan = plan_of(phase_log(game, phase), side, start)
        play_phase(state, plan, quick(ADVISER), random.Random(0))
        # What follows an attack hangs on how the defender answers it.
        sure = next((index + 1 for index, move in enumerate(plan.moves) if move[0].verb == "column"), None)
        if sure or not any(event.kind == "arrived" and event.side is side for event in state.events):
            assert [sorted(move) for move in plan_of(state.events, side, start).moves[:sure]] == list(
                map(sorted, plan.moves[:sure])
            )
        attacks += bool(sure)
    assert attacks


def test_every_phase_can_be_told_against_either_side_in_both_languages():
    for game in (finished(), at_random(1, pick=brawl)):
        states = states_of(game)
        for phase, (before, after) in enumerate(pairwise(states)):
            for side in Side:
                told = {
                    PhaseSummary(before, phase_log(game, phase), after, side, Wording(game.scenario, lang)).sentences()[
                        -1
                    ]
                    for lang in ("en", "it")
                }
                assert len(told) == 2
                assert all(each.endswith(".") for each in told)


@pytest.mark.parametrize(
    ("gains", "hinted", "clear"),
    [([0.05] * 4, 0.05, True), ([0.02] * 4, 0.05, False), ([0.3, -0.2] * 2, 0.05, False), ([0.2] * 4, 0.01, False)],
    ids=["large and steady", "steady but small", "large but within its error", "found only by the search"],
)
def test_advice_is_clearly_better_only_if_its_gain_is_large_and_steady(gains, hinted, clear):
    assert Study(Game.new(1).view("union"), Plan(), MODEL, gains=gains, hinted_gains=[hinted]).is_clear is clear


def test_a_phase_that_was_played_by_hints_has_no_hinted_plan_to_fall_short_of():
    blocks = {"heth-1": "e7>e6", "hood-1": "c8>c7", "sykes-1": "e4>e5", "sykes-2": "d3>d4"}
    game = Battle(blocks, objectives=["e4"], confederate=["any-2", "any-1"], step=Step.MARCHES).game
    view, start = game.view("confederate"), game.state.copy()
    while game.to_act is Side.CONFEDERATE and game.state.step != "duration":
        for action in coach.hint(game.view("confederate"), game.scenario)["actions"]:
            game.apply(action)
    followed, idle = (
        Study(view, each, MODEL) for each in (plan_of(game.history.events, Side.CONFEDERATE, start), Plan())
    )
    for study in (followed, idle):
        study.advance(game.scenario)
    assert followed.hinted is None
    assert idle.hinted == followed.made


@pytest.mark.parametrize("by_hints", [True, False])
def test_nobody_is_blamed_for_following_the_hints_however_the_trials_go(monkeypatch, by_hints):
    game = Game.new(3, scenario="culps-hill")
    while len(game.history.checkpoints) < 3:
        view = game.view(game.to_act)
        for action in coach.hint(view, game.scenario)["actions"] if by_hints else game.legal_actions()[-1:]:
            game.apply(action)
    start = states_of(game)[1]
    side = start.phase.side
    study = Study(redaction.view(start, side), plan_of(phase_log(game, 1), side, start), MODEL)
    monkeypatch.setattr(Study, "advance", lambda self, _: vars(self).update(gains=[0.5] * 2, hinted_gains=[0.5] * 2))
    monkeypatch.setattr(Study, "progress", property(lambda self: float(bool(self.gains))))
    reviewing.Case(1, {1: study}, [], None).advance(game)
    assert study.is_clear is not by_hints


def test_the_review_asks_only_the_model_that_it_is_handed(monkeypatch):
    hurry(monkeypatch)
    game = next(each for each in positions() if each.state.clock.hour >= 12 and each.state.step == "orders")
    game.resign("confederate")
    draft = Draft.of(game, lambda state, side: 0.5 + (0.1 if side is Side.UNION else -0.1) * (state.clock.hour >= 12))
    while draft.progress < 1:
        draft.advance(game)
    review = draft.so_far()
    assert set(review["chances"][:-1]) == {0.5, 0.6}
    assert [(point["side"], point["advice"], point["arrival"]) for point in review["points"]] == [
        ("confederate", None, None)
    ]


def last_hour(**blocks_and_more):
    return Battle(day=3, hour=19, objectives=("e3",), victory=Victory(objectives=1), **blocks_and_more)


def test_a_move_that_gives_up_the_objective_is_a_poor_choice():
    battle = last_hour(blocks={"hancock-1": "e3>e4", "heth-1": "e6>e5"}, side="union")
    battle.do("march hancock-1", "to f3>g3").skip_to("marches").do("march heth-1", "to e4>e3").skip_to("over")
    [point, *_] = [each for each in coach.review(battle.game)["points"] if each["side"] == "union"]
    story = coach.narrate(battle.game, point)
    assert point["judgement"] == "poor-choice"
    assert story["happened"].startswith("Caldwell marched from")
    assert "objective at e3" in story["happened"]
    assert story["verdict"].startswith("The Union had a better plan")
    assert story["made"]["halts"][0]["position"] == position("f3>g3")
    assert story["advised"] != story["made"]


def test_a_card_begins_with_the_judged_sides_own_move_though_the_harm_came_later():
    battle = last_hour(blocks={"hancock-1": "e3>e4", "heth-1": "e6>e5"}, side="union")
    battle.do("turn e3>e4").skip_to("marches").do("march heth-1", "to e5>e4").skip_to("over")
    point = {"phase": 1, "decision": 0, "side": "union", "made": [], "advice": None, "gain": 0.0}
    story = coach.narrate(battle.game, point | {"judgement": "no-fault", "upset": None, "arrival": None})
    assert story["happened"].startswith(
        "The Union blocks on the north side of e3 turned about at 19:00. Heth I marched"
    )


def test_blocks_that_only_change_places_make_no_other_plan():
    state = Battle({"heth-1": "e6>e5", "hood-1": "d6>d5", "sykes-1": "b1>b2"}).state

    def plan(one, other, order="hold"):
        moves = [
            [f"march {block}", "to {} {}".format(*facing(to))] for block, to in (("heth-1", one), ("hood-1", other))
        ]
        return substance(list(map(parse_move, [*moves, [f"order {order}"]])), state, Side.CONFEDERATE)

    assert plan("e5>e4", "d5>d4") == plan("d5>d4", "e5>e4")
    assert plan("e5>e4", "d5>d4") not in (plan("e5>e4", "d4>d5"), plan("e5>e4", "d5>d4", "attack"))


@pytest.mark.parametrize(("places", "drawn"), [(("d5>d4", "e5>e4"), True), (("e5>e4", "d5>d4"), False)])
def test_a_better_plan_is_drawn_whenever_its_words_name_a_march(places, drawn):
    def plan(places, order):
        marches = zip(("heth-1", "hood-1"), places, strict=True)
        return [*([f"march {block}", "to {} {}".format(*facing(to))] for block, to in marches), [f"order {order}"]]

    game = Battle({"heth-1": "e6>e5", "hood-1": "d6>d5", "sykes-1": "b1>b2"}, step=Step.MARCHES).game
    game.resign("confederate")
    plans = {"made": plan(("e5>e4", "d5>d4"), "hold"), "advice": plan(places, "attack")}
    point = {"phase": 0, "decision": 0, "side": "confederate", "gain": 0.1, "judgement": "poor-choice"}
    story = coach.narrate(game, point | plans | {"upset": None, "arrival": None})
    assert any(each.startswith("March") for each in story["advice"]) is bool(story["advised"]) is drawn


def test_an_attack_that_meets_the_iron_brigade_unawares_is_bad_luck():
    reserves = {f"{corps}-{n}": f"{file}{n}>{file}{n + 1}" for corps, file in [("reynolds", "b")] for n in (2, 3)}
    iron = next(unit.id for unit in Game.new().scenario.units.values() if unit.iron)
    others = {"hancock-1": "h1>h2", "hancock-2": "i1>i2", "howard-1": "g1>g2", "howard-2": "a1>a2"}
    blocks = {**reserves, **others, iron: "e3>e4", "heth-1": "e5>e4"}
    battle = last_hour(blocks=blocks, order="attack", confederate=["march"])
    snapshot = battle.state.snapshot()
    for block in snapshot.armies[Side.UNION].blocks:
        if block.id in blocks:
            block.commands = ("hancock", "howard", "reynolds")
    battle.game = Game(replace(battle.game.history, checkpoints=[Checkpoint(snapshot, 0)], events=[], actions=[]))
    battle.do("column e5>e4 e3>e4 e4", "declare").skip_to("over")
    [point] = [each for each in coach.review(battle.game)["points"] if each["side"] == "confederate"]
    story = coach.narrate(battle.game, point)
    assert point["judgement"] == "bad-luck"
    assert story["happened"].startswith("Heth’s attack on the north side of e3 at 19:00 failed by 2.")
    assert "By all that the Confederates could see" in story["verdict"]


def test_the_odds_of_arrivals_are_those_of_an_even_deal():
    band, deals = Band(1, 13, 18, 2), list(combinations(range(5), 2))
    for hours in range(1, 5):
        for most in range(3):
            share = sum(sum(hour < hours for hour in deal) <= most for deal in deals) / len(deals)
            assert luck.odds_of(band, hours, range(most + 1)) == pytest.approx(share)


def test_a_rare_arrival_that_matters_is_named():
    found = {}
    for seed in (3, 4, 5):
        states = states_of(finished(seed))
        for phase in range(len(states) - 1):
            for side in Side:
                if each := luck.arrival_luck(states, phase, side, MODEL):
                    found[each["late"]] = each
                    arrivals = states[-1].armies[side if each["late"] else side.enemy].arrivals
                    [hour] = [arrival.hour for arrival in arrivals if arrival.command == each["command"]]
                    assert hour >= each["hour"] if each["late"] else hour == each["hour"]
                    assert each["odds"] <= 1 / 3 + 0.01
    assert set(found) == {True, False}


def test_a_game_that_is_resigned_at_once_has_no_turning_point():
    game = Game.new(1)
    with pytest.raises(ValueError, match="only a finished game"):
        coach.review(game)
    game.resign("union")
    assert coach.review(game)["points"] == []


def test_any_phase_starts_a_new_game_and_leaves_the_old_one():
    game = finished()
    save, frames = game.dumps(), game.replay("union")
    for phase, frame in enumerate(frames[:-1]):
        again = Game.loads(coach.play_from(game, phase).dumps())
        assert again.view("union") == frame["view"]
        assert again.log("union") == game.log("union")[: frame["events"][0]["index"]]
        assert again.state.chance.key != game.state.chance.key
        again.apply(again.legal_actions()[0])
    assert game.dumps() == save
    with pytest.raises(ValueError, match=f"choose from 0 to {len(frames) - 2}"):
        coach.play_from(game, len(frames) - 1)
    with pytest.raises(ValueError, match="only a finished game"):
        coach.play_from(Game.new(), 0)
