"""The leak test: scramble what a viewer may not know, and nothing that he is given may change."""

import random
from itertools import count, islice

import pytest

from gettysburg import Game
from gettysburg.rules.steps import Step
from tests.rules.test_random_games import near_miss
from tests.support.battle import Battle
from tests.support.playing import brawl, random_play
from tests.support.scramble import scrambled

VIEWERS = ("union", "confederate", "spectator")
SHOW_A_SECRET = {
    "artillery-revealed", "leader-revealed", "reduced", "eliminated", "removed", "forgone", "arrived", "drew"
}  # fmt: skip


def positions(seed, share):
    """150 positions of brawls: a share of all, and more of those within attacks."""

    def sample():
        for each in count(1000 * seed):
            game, rng = Game.new(each), random.Random(each)
            for _ in random_play(game, rng, pick=brawl):
                if game.to_act and rng.random() < (4 * share if game.state.attack else share):
                    yield game, rng.choice(VIEWERS), rng

    return islice(sample(), 150)


def given(game, viewer, probes, since):
    told = [game.view(viewer), game.preview(viewer), game.log(viewer, since)]
    if viewer == game.to_act:
        errors = [game.why_not(probe) for probe in probes]
        told += [game.legal_actions(), game.can_undo, [error and (str(error), error.block) for error in errors]]
    return told


@pytest.mark.parametrize("seed", range(4))
def test_views_logs_actions_and_errors_do_not_depend_on_the_enemys_secrets(seed):
    differed = 0
    for game, viewer, rng in positions(seed, 0.06):
        other, probes = scrambled(game, viewer, rng), [near_miss(game, rng) for _ in range(10)]
        assert given(other, viewer, probes, -60) == given(game, viewer, probes, -60)
        differed += any(other.view(side) != game.view(side) for side in ("union", "confederate"))
    assert differed > 100


@pytest.mark.parametrize("seed", range(4))
def test_whether_a_player_is_asked_does_not_depend_on_his_secrets(seed):
    compared = 0
    for game, _, rng in positions(seed, 0.1):
        viewer, action = game.to_act, brawl(game, rng)
        one, other, since = game.copy(), scrambled(game, viewer, rng), len(game.history.events)
        one.apply(action)
        other.apply(action)
        if not SHOW_A_SECRET & {event.kind for twin in (one, other) for event in twin.history.events[since:]}:
            assert given(other, viewer, [], since) == given(one, viewer, [], since)
            compared += 1
    assert compared > 75


def test_a_block_that_might_be_cavalry_is_asked_whether_it_withdraws():
    battle = Battle({"heth-1": "e6>e5", "sykes-1": "e4>e5", "buford-1": "e4>e5"}, side="union")
    battle.do("done", "march buford-1", "to e3>e4", "done", "order hold").skip_to(Step.WITHDRAWALS)
    assert list(map(str, battle.game.legal_actions())) == ["done"]


def test_a_move_that_can_be_undone_is_not_told_until_a_barrier_passes():
    battle = Battle({"heth-1": "e9>e8", "hood-1": "c9>c8", "sykes-1": "e1>e2"})
    before = [given(battle.game, viewer, [], 0) for viewer in ("union", "spectator")]
    battle.do("march heth-1", "to e8>e7")
    assert [given(battle.game, viewer, [], 0) for viewer in ("union", "spectator")] == before
    assert battle.game.log("confederate")[-1]["kind"] == "marched"
    battle.do("done", "order hold")
    (march,) = [event for event in battle.game.log("union") if event["kind"] == "marched"]
    assert "block" not in march


@pytest.mark.parametrize("seed", range(3))
def test_an_imagined_game_gives_the_view_that_it_came_from_and_plays_on(seed):
    for game, viewer, rng in positions(seed, 0.04):
        view = game.view(viewer)
        imagined = Game.imagine(view, seed=1)
        assert imagined.view(viewer) == view
        assert imagined.preview(viewer) == game.preview(viewer)
        if viewer == game.to_act:
            assert imagined.legal_actions() == game.legal_actions()
        for _ in zip(range(30), random_play(imagined, rng, pick=brawl), strict=False):
            pass
        assert Game.loads(Game.imagine(view, seed=2).dumps()).view(viewer) == view


def test_imagined_games_differ_in_what_is_hidden_but_keep_the_tokens_that_were_seen():
    battle = Battle(
        {"heth-1": "e6>e5", "sykes-1": "e4>e5"}, order="attack", confederate=["march"], union=["any-1", "march"]
    )
    battle.do("column e6>e5 e4>e5 e5", "declare", "place any-1 e4>e5", "done", "commit march")
    view = battle.game.view("confederate")
    trays = [
        Game.imagine(view, seed, scenario=battle.game.scenario).view("union")["armies"]["union"]["tray"]
        for seed in range(8)
    ]
    assert all("any-1" in tray for tray in trays) and len(set(map(tuple, trays))) > 3


def test_an_imagined_face_down_gun_is_any_token_that_could_lie_there():
    blocks = {"heth-1": "e6>e5", "sykes-1": "e4>e5", "sykes-2": "a2>a3"}
    battle = Battle(blocks, order="attack", confederate=["march", "march"], union=["any-1", "march", "sykes-2"])
    battle.army("union").seen = ["any-1"]
    view = battle.do("column e6>e5 e4>e5 e5", "declare", "place sykes-2 e4>e5", "done").game.view("confederate")
    guns = {Game.imagine(view, seed, scenario=battle.game.scenario).state.attack.guns[0].token for seed in range(60)}
    assert {"any-1"} < guns <= {"any-1", "any-2", "sykes-1", "sykes-2", "sykes-3"}


def test_an_imagined_column_has_a_block_that_can_lead_it():
    blocks = {"heth-1": "e6>e5", "heth-2": "e6>e5", "sykes-1": "e4>e5"}
    battle = Battle(blocks, order="attack", confederate=["march"], reduced={"heth-1": 2, "heth-2": 1})
    view = Game.from_state(battle.do("column e6>e5 e4>e5 e5").state).view("union")
    assert all(Game.imagine(view, seed, scenario=battle.game.scenario).legal_actions() for seed in range(20))
