"""Choosing among plans by rollouts."""

import pickle
import random
from dataclasses import replace

import pytest

from gettysburg import bots
from gettysburg.bots.evaluation.evaluator import Evaluator
from gettysburg.bots.evaluation.tables import tables_of
from gettysburg.bots.levels import MODEL
from gettysburg.bots.planning.context import Context
from gettysburg.bots.planning.moves import Moves
from gettysburg.bots.planning.placement import USUAL
from gettysburg.bots.players import Commander
from gettysburg.bots.search import analysis, planner
from gettysburg.bots.search.analysis import Knockout, RankedPlan, analyse
from gettysburg.bots.search.candidates import candidates
from gettysburg.bots.search.plans import Plan
from gettysburg.bots.search.rollouts import Rollout, quick, rollout
from gettysburg.rules.actions import Action, Verb
from gettysburg.rules.steps import Step
from gettysburg.scenario.sides import Side
from tests.support.battle import Battle, facing
from tests.support.scramble import scrambled

GENERAL = bots.LEVELS["general"]
GUNS = ["any-2", "any-2", "any-1", "march"]
LINES = {
    "heth-1": "e6>e5", "heth-2": "e6>e5", "hood-1": "d7>d6", "hood-2": "g8>g7",
    "sykes-1": "e4>e5", "sykes-2": "d4>d5", "sykes-3": "e3>e4",
}  # fmt: skip
AS_USUAL, STAND_STILL = Plan(), Plan(posts={})
NUMBERED = [Plan([[Action(Verb.HOURS, "", (number,))]]) for number in range(6)]


def lines(**more):
    return Battle(LINES, objectives=["e4"], union=GUNS, confederate=GUNS, **more).game


def searching(**changes):
    return replace(GENERAL, search=replace(GENERAL.search, **{"decided": 0} | changes))


def ranked(game, plans=(), model=MODEL, **changes):
    return analyse(game.view(game.to_act), game.scenario, searching(**changes), model, random.Random(1), plans)


def rolled(state, plan=AS_USUAL, model=MODEL, **changes):
    return rollout(state, plan, [USUAL] * 3, searching(**changes), model, random.Random(1))


def race():
    return Battle({"heth-1": "e8>e7", "sykes-1": "e2>e3"}, objectives=["e5"], day=3, hour=17, step=Step.MARCHES).game


def think(profile, game):
    return bots.think(profile, game.view(game.to_act), game.scenario, 1)


def scoring(monkeypatch, chance):
    monkeypatch.setattr(analysis, "rollout", lambda game, plan, *_: Rollout(chance(plan), set()))


@pytest.mark.parametrize("offered", [(STAND_STILL, AS_USUAL), (AS_USUAL, STAND_STILL)])
def test_the_plan_that_wins_the_race_for_the_objective_is_ranked_first(offered):
    assert [each.plan for each in ranked(race(), offered)] == [AS_USUAL, STAND_STILL]


def test_the_ranking_follows_the_model_that_is_handed_in():
    def loves_to_lose(state, side):
        return 1 - MODEL(state, side)

    assert ranked(race(), [AS_USUAL, STAND_STILL], loves_to_lose)[0].plan is STAND_STILL


def test_a_bot_searches_with_its_own_model():
    game, asked = lines(step=Step.ORDERS), []
    bot = Commander(game.scenario, 1, searching(), lambda state, side: asked.append(side) or 0.5)
    bot.decide(game.view(game.to_act), game.legal_actions())
    assert len(asked) > GENERAL.search.phases and set(asked) == {game.to_act}


@pytest.mark.parametrize(("gain", "chosen"), [(0.009, 0), (0.011, 1)])
def test_the_usual_plan_is_kept_unless_another_does_clearly_better(monkeypatch, gain, chosen):
    scoring(monkeypatch, lambda plan: 0.5 + gain * (plan is NUMBERED[1]))
    assert ranked(lines(), NUMBERED[:3], doubt=0.01)[0].plan is NUMBERED[chosen]


@pytest.mark.parametrize(
    ("afforded", "survivors", "plays"),
    [
        (0, 0.5, [1, 1, 1, 1, 1, 1]),
        (8, 0.5, [1, 1, 1, 1, 1, 1]),
        (9, 0.5, [2, 2, 2, 1, 1, 1]),
        (99, 0.5, [3, 3, 2, 1, 1, 1]),
        (99, 0.8, [3, 3, 3, 2, 1, 1]),
    ],
)
def test_the_worse_plans_drop_out_and_the_work_is_bounded(monkeypatch, afforded, survivors, plays):
    scoring(monkeypatch, lambda plan: NUMBERED.index(plan) / 10)
    ranking = ranked(lines(), NUMBERED, rounds=3, survivors=survivors, work=afforded * len(LINES))
    assert [each.plan for each in ranking] == NUMBERED[::-1]
    assert [len(each.chances) for each in ranking] == plays


def test_a_rounds_plans_meet_the_same_guess_and_replies_and_the_next_round_has_others(monkeypatch):
    met = []
    monkeypatch.setattr(
        analysis, "rollout", lambda game, _, replies, *__: met.append((game.chance.key, replies)) or Rollout(0.5, set())
    )
    ranked(lines(), NUMBERED[:2], varied_replies=True)
    assert met[0] == met[1] and met[2] == met[3]
    assert met[0][0] != met[2][0] and met[0][1] != met[2][1]


def test_a_knockout_goes_on_the_same_after_it_is_pickled():
    game = lines(step=Step.MARCHES)
    knockout = Knockout(game.view(game.to_act), [AS_USUAL, STAND_STILL], searching(), MODEL, random.Random(1))
    while not knockout.is_over:
        knockout = pickle.loads(pickle.dumps(knockout))
        knockout.advance(game.scenario)
    assert knockout.ranking == ranked(game, [AS_USUAL, STAND_STILL])


def test_the_plans_for_a_whole_phase_differ_in_their_order_and_in_attacking():
    game = lines(order="attack")
    plans = candidates(game.view(game.to_act), game.scenario, searching(styles=0))
    attacks = [any(move[0].verb is Verb.COLUMN for move in plan.moves) for plan in plans]
    assert attacks == [True, True, False]
    assert {plan.moves[-1][0].name for plan in plans[:2]} == {"attack", "hold"}
    assert sorted(each.plan for each in ranked(game, styles=0, rounds=1)) == sorted(plans)


def test_a_rollout_gives_the_mean_chance_after_each_phase_that_follows_the_plans():
    game, seen = lines(step=Step.MARCHES), []
    result = rolled(game.state.copy(), model=lambda state, side: seen.append((side, state.phase.side)) or len(seen) / 8)
    assert result.chance == 2 / 8
    assert [side for side, _ in seen] == [game.to_act] * 3
    assert seen[0][1] is game.to_act, "the enemy has answered"


@pytest.mark.parametrize(
    ("start", "usual", "other"),
    [
        ({"step": Step.ORDERS}, "order attack", "order hold"),
        ({"step": Step.DURATION, "hours": 0}, "hours 2", "hours 1"),
    ],
)
def test_general_follows_its_search_and_colonel_has_none(monkeypatch, start, usual, other):
    monkeypatch.setattr(planner, "analyse", lambda *given: [RankedPlan(plan, []) for plan in given[-1][1:]])
    assert think(searching(), lines(**start))[0] == other
    assert think("colonel", lines(**start))[0].startswith(usual)
    monkeypatch.setattr(planner, "analyse", lambda *given: [RankedPlan(plan, []) for plan in given[-1]])
    assert think(searching(), lines(**start))[0].startswith(usual)


@pytest.mark.parametrize(("attacked", "verb"), [((), "column"), ((0,), "done")])
def test_to_stop_attacking_is_weighed_once_the_order_has_been_used(monkeypatch, attacked, verb):
    monkeypatch.setattr(planner, "analyse", lambda *given: [RankedPlan(plan, []) for plan in given[-1][::-1]])
    game = lines(step=Step.ATTACKS, order="attack")
    game.state.phase.targets = attacked
    assert think(searching(), game)[0].split()[0] == verb


def test_a_rollout_that_reaches_the_last_turn_plays_on_to_the_result():
    state = lines(step=Step.ORDERS, day=3, hour=18).state.copy()
    rollout(state, AS_USUAL, [USUAL], GENERAL, MODEL, random.Random(1))
    assert state.outcome


def test_rollouts_are_played_on_fresh_guesses_and_never_on_the_state_in_hand():
    game = lines(reduced={"sykes-1": 1, "sykes-2": 2}, step=Step.MARCHES)
    twin = scrambled(game, game.to_act, random.Random(1))
    assert rolled(game.state.copy()) != rolled(twin.state.copy()), "the secrets matter here"
    assert ranked(game, [AS_USUAL, STAND_STILL]) == ranked(twin, [AS_USUAL, STAND_STILL])


def test_a_rollouts_planner_guesses_from_the_position_that_it_has_reached():
    policy = replace(GENERAL.search.rollout_policy, determinizations=2)
    state = lines(step=Step.ORDERS).state.copy()
    assert 0 < rolled(state, Plan([[Action(Verb.ORDER, "attack")]]), rollout_policy=policy).chance < 1
    assert any(event.kind == "attack-declared" for event in state.events)


def test_rollouts_are_played_by_the_profiles_rollout_policy():
    army = LINES | {"pender-1": "c8>c7", "pender-2": "f8>f7"}  # no block of a very small army is overlooked
    start = Battle(army, objectives=["e4"], step=Step.MARCHES).game.state

    def marchers(policy):
        rolled(state := start.copy(), rollout_policy=policy)
        return {event.side for event in state.events if event.kind == "marched"}

    assert Side.CONFEDERATE in marchers(GENERAL.search.rollout_policy)
    assert Side.CONFEDERATE not in marchers(replace(GENERAL.search.rollout_policy, oversight=1.0))


@pytest.mark.parametrize("defending", [True, False])
def test_other_marches_are_weighed_only_by_a_defender_and_none_that_scatters_the_army(monkeypatch, defending):
    game, weighed = lines(step=Step.MARCHES, taken={"e4": 0} if defending else None), []
    tables = tables_of(game.scenario)
    corners = {"heth-1": "a9>a8", "heth-2": "a1>a2", "hood-1": "i1>i2"}
    usual, near, far = (
        {id: tables.post(*facing(name)) for id, name in posts.items()}
        for posts in ({"hood-2": "f6>f5"}, {"hood-1": "d6>d5"}, corners)
    )
    styled = iter([far, near, far])
    monkeypatch.setattr(planner.Planner, "plan_marches", lambda *_: usual)
    monkeypatch.setattr(planner, "best_posts", lambda *_: next(styled))
    monkeypatch.setattr(planner, "analyse", lambda *given: weighed.append(given[-1]) or [RankedPlan(given[-1][0], [])])
    think(searching(styles=3, second_thoughts=0, decided=0), game)
    assert [plan.posts for plan in weighed[0] if plan.posts is not None] == ([usual, near] if defending else [])


def marched_to(game, model, **changes):
    bot, game = Commander(game.scenario, 1, searching(**changes), model), game.copy()
    while game.state.step is not Step.ORDERS:
        game.apply(bot.decide(game.view(game.to_act), game.legal_actions()))
    return {block.id: (block.position, block.front) for block in game.state.army.blocks if block.place == "map"}


def test_the_model_moves_a_block_off_the_planners_post_by_as_much_as_it_is_trusted():
    game = lines(step=Step.MARCHES)
    planned = marched_to(game, MODEL, second_thoughts=0)

    def dislikes_it(state, side):
        block = state.blocks["hood-2"]
        return 0.4 if (block.position, block.front) == planned["hood-2"] else 0.6

    assert marched_to(game, dislikes_it)["hood-2"] != planned["hood-2"]
    assert marched_to(game, dislikes_it, trust=0)["hood-2"] == planned["hood-2"]


def test_second_thoughts_are_asked_of_the_next_phases_start_and_never_of_the_true_secrets():
    game, seen = lines(reduced={"sykes-1": 1, "sykes-2": 2}, step=Step.MARCHES), []

    def watching(state, side):
        seen.append(all(block.move == "none" for block in state.blocks.values()) and state.phase.side is not side)
        return MODEL(state, side)

    twin = scrambled(game, game.to_act, random.Random(1))
    assert marched_to(game, watching) == marched_to(twin, MODEL)
    assert len(seen) > 4 and all(seen[1:])


def test_a_quick_planner_leaves_a_block_that_has_arrived_and_turns_one_whose_rear_is_open():
    def movers(post):
        battle = Battle({"sykes-1": post, "heth-1": "e6>e5"}, side="union", objectives=["e4"], step=Step.MARCHES)
        moves = Moves(Context(battle.state, quick(GENERAL), random.Random(1)))
        asked = []
        moves.marches(battle.game.legal_actions(), lambda each: asked.extend(each) or {})
        return [mover.block.id for mover in asked]

    assert (movers("e4>e5"), movers("e5>e4")) == ([], ["sykes-1"])


def test_a_rollout_marches_and_attacks_without_evaluating_a_formation(monkeypatch):
    monkeypatch.delattr(Evaluator, "evaluate")
    rolled(state := lines(order="attack", step=Step.ATTACKS).state.copy(), phases=1)
    assert {"attack-declared", "marched"} <= {event.kind for event in state.events}


@pytest.mark.parametrize("better", [Verb.DONE, Verb.WITHDRAW])
def test_cavalry_that_the_planner_would_withdraw_stands_fast_if_the_rollouts_say_so(monkeypatch, better):
    blocks = {"buford-1": "e4>e5", "sykes-1": "b2>b3", "heth-1": "e6>e5", "heth-2": "e6>e5"}
    game = Battle(blocks, side="union", enemy_order="attack", objectives=["e4"], confederate=GUNS).game
    assert think("colonel", game)[0] == "withdraw buford-1"
    scoring(monkeypatch, lambda plan: float(any(move[0].verb is better for move in plan.moves)))
    assert think(searching(), game)[0].split()[0] == better
