"""Small positions with a plainly right answer, which every level must find. See `Battle` for the board."""

import pytest

from gettysburg import bots
from gettysburg.rules.queries.fire import threat
from gettysburg.rules.steps import Step
from gettysburg.scenario.sides import Side
from tests.support.battle import AREAS, Battle, area, position

GUNS = ["any-2", "any-2", "any-1", "march"]
FULL_TRAY = ["any-2", "any-2", "any-1", "any-1", "any-1", "march", "march", "march"]
FAR_REBEL = {"hood-1": "i9>i8"}
FAR_YANKEE = {"sykes-1": "a1>a2"}


@pytest.fixture(params=["captain", "colonel", "general"])
def play(request):
    def play(battle, until=None):
        """The bot answers for the side to act, until the other side is asked or the step `until` comes."""
        game, side, actions = battle.game, battle.game.to_act, []
        bot = bots.create(request.param, game.scenario, 1)
        while game.to_act is side and not (actions and (battle.step == until or actions[-1].startswith("order"))):
            actions.append(str(bot.decide(game.view(side), game.legal_actions())))
            game.apply(actions[-1])
        return actions

    return play


def targets(battle):
    return [column["target"] for event in battle.events("attack-declared") for column in event.columns]


def contests(battle, side, name):
    danger = threat(battle.state, Side(side).enemy)
    return bool((danger.fire | danger.bordered) >> area(name) & 1)


def test_take_the_open_objective(play):
    battle = Battle({"heth-1": "e8>e7", **FAR_YANKEE}, objectives=["e5"])
    play(battle)
    assert battle.state.objectives[0].control == "confederate"


def test_spend_a_march_token_to_reach_it(play):
    battle = Battle({"heth-1": "e9>e8", **FAR_YANKEE}, objectives=["e5"], confederate=["march"])
    assert "spend" in play(battle)
    assert battle.state.objectives[0].control == "confederate"


def test_take_back_an_objective_that_was_left_open(play):
    battle = Battle({"sykes-1": "e3>e4", **FAR_REBEL}, side="union", objectives=["e5"], taken={"e5": 1})
    play(battle)
    assert battle.state.objectives[0].control == "union"


def test_guard_the_objective_that_the_enemy_can_reach(play):
    battle = Battle({"sykes-1": "d3>d2", "heth-1": "c8>c7"}, side="union", objectives=["c4", "g2"], union=GUNS)
    play(battle)
    assert "c4" in battle.where("sykes-1")


# Played on, the objective falls whatever these two blocks do, so a search has no right answer to find.
@pytest.mark.parametrize("play", ["captain", "colonel"], indirect=True)
def test_cover_the_open_flank(play):
    """Woods close one side of the line, and the enemy is coming round the other."""
    blocks = {"sykes-1": "d5>d6", "sykes-2": "d3>d2", "heth-1": "d8>d7", "hood-1": "h4>g4", "hood-2": "h4>g4"}
    battle = Battle(blocks, side="union", objectives=["d4"], union=GUNS, obstructed=["c4", "c5", "c6"])
    play(battle)
    assert any(contests(battle, "union", name) for name in ("e4", "f4"))
    assert contests(battle, "union", "d5")


def test_face_about_when_pinned_with_the_enemy_behind(play):
    battle = Battle(
        {"sykes-1": "e5>e4", "heth-1": "e6>e5"},
        side="union", enemy_order="attack", objectives=["e3"], union=GUNS, confederate=GUNS,
    )  # fmt: skip
    play(battle)
    assert battle.where("sykes-1") == "e4>e5"


def test_stand_on_the_ridge(play):
    battle = Battle(
        {"sykes-1": "e3>e4", "heth-1": "e8>e7"},
        side="union", objectives=["e4"], union=GUNS, confederate=GUNS, ridges={"e4>e5": 3}, steep=["e4>e5"],
    )  # fmt: skip
    play(battle)
    assert battle.where("sykes-1") == "e4>e5"


def test_cavalry_rides_off_before_the_attack(play):
    battle = Battle(
        {"buford-1": "e6>e7", "heth-1": "e8>e7", "sykes-1": "e2>e3"},
        side="union", enemy_order="attack", objectives=["e2"], confederate=GUNS,
    )  # fmt: skip
    assert "withdraw buford-1" in play(battle)
    assert not threat(battle.state, Side.UNION).adjacent >> battle.block("buford-1").position & 1


def test_a_beaten_block_gets_clear_of_the_enemy(play):
    battle = Battle({"sykes-1": "e5>e6", "heth-1": "e6>e5", "hood-1": "c5>d5"}, side="union", beaten=["sykes-1"])
    play(battle)
    assert not battle.block("sykes-1").reduced


def test_strike_the_exposed_rear_and_not_the_front(play):
    blocks = {"heth-1": "e6>e5", "sykes-1": "e5>f5", "sykes-2": "b5>b6", "hood-1": "b7>b6"}
    battle = Battle(blocks, order="attack", confederate=["march"], union=GUNS)
    play(battle)
    assert targets(battle) == [position("e5>f5")]


def test_refuse_the_hopeless_attack(play):
    battle = Battle(
        {"heth-1": "e6>e5", "reynolds-1": "e4>e5"},
        order="attack", confederate=["march", "march"], union=GUNS,
        ridges={"e4>e5": 3}, steep=["e4>e5"], works=["e4>e5"], obstructed=["e4", "e5"],
    )  # fmt: skip
    play(battle)
    assert targets(battle) == []


def test_attack_the_last_guard_of_an_objective_first(play):
    blocks = {"heth-1": "e6>e5", "sykes-1": "e4>e5", "hood-1": "a7>a6", "sykes-2": "a5>a6"}
    battle = Battle(blocks, order="attack", confederate=["march"], objectives=["e4"])
    play(battle)
    assert targets(battle) == [position("e4>e5")]


def test_prepare_the_attack_with_artillery(play):
    blocks = {"heth-1": "e6>e5", "heth-2": "e6>e5", "sykes-1": "e4>e5"}
    battle = Battle(blocks, order="attack", confederate=["heth-2", "any-1", "march"], objectives=["e4"])
    play(battle, until=Step.MARCHES)
    assert battle.modifiers()["artillery"] == 1


def test_counter_attack_the_rear_of_a_block_that_broke_in(play):
    battle = Battle({"sykes-1": "e6>e5", "heth-1": "e5>e4"}, side="union", order="attack", union=["march"])
    play(battle)
    assert targets(battle) == [position("e5>e4")]


def test_meet_an_attack_with_a_hit(play):
    battle = Battle(
        {"heth-1": "e6>e5", "sykes-1": "e4>e5"},
        order="attack",
        confederate=["march"],
        union=["any-1", "any-2", "march"],
    )
    battle.do("column e6>e5 e4>e5 e5", "declare")
    play(battle)
    battle.do("commit march")
    assert battle.events("defence-fired")[0].hits == 1


def test_lead_the_defence_with_the_iron_brigade(play):
    blocks = {"heth-1": "e6>e5", "reynolds-1": "e4>e5", "reynolds-2": "e4>e5", "buford-1": "e4>e5"}
    battle = Battle(blocks, order="attack", confederate=["march"])
    battle.do("column e6>e5 e4>e5 e5", "declare")
    battle.skip_to(Step.DEFENDING_LEADER)
    play(battle)
    assert battle.modifiers()["iron-brigade"] == -2


def test_close_in_and_declare_attack_on_a_lone_guard(play):
    blocks = {"heth-1": "e8>e7", "heth-2": "e8>e7", "hood-1": "d8>d7", "sykes-1": "e4>e5"}
    battle = Battle(blocks, objectives=["e4"], confederate=FULL_TRAY)
    assert play(battle)[-1] == "order attack"


def test_hold_when_no_enemy_is_in_reach(play):
    assert play(Battle({**FAR_REBEL, **FAR_YANKEE}, objectives=["b2"], confederate=GUNS))[-1] == "order hold"


def test_return_the_token_that_cannot_fire(play):
    tray = ["any-2", "any-2", "any-1", "heth-2", "heth-1", "hill-3", "hill-2", "march", "pickett-1"]
    battle = Battle({"heth-1": "e8>e7", "heth-2": "e8>e7", **FAR_YANKEE}, confederate=tray)
    battle.state.step, battle.state.due = Step.TRAY_LIMIT, 1
    battle.game = type(battle.game).from_state(battle.state)
    assert play(battle)[0] == "return pickett-1"


def test_move_the_objective_away_from_the_enemy(play):
    battle = Battle({"heth-1": "e9>e8", **FAR_YANKEE}, objectives=["e5"], received=(0, 1), step=Step.ORDERS)
    battle.do("order hold")
    play(battle, until=Step.WITHDRAWALS)
    assert AREAS[battle.state.objectives[0].area] == "e4"


def test_bring_reinforcements_down_the_road(play):
    battle = Battle(
        {**FAR_REBEL, "buford-1": "b6>b7"}, side="union", objectives=["b5"], arrivals=[(1, 12, "slocum", "south")]
    )
    play(battle)
    assert {battle.where(unit)[:2] for unit in ("slocum-1", "slocum-2")} & {"a3", "a4", "a5"}


def test_dig_in_facing_the_enemy_in_front_of_the_objective(play):
    blocks = {"sykes-1": "e4>e5", "sykes-2": "a1>a2", "heth-1": "e8>e7"}
    battle = Battle(blocks, side="union", day=2, night=True, objectives=["e4"], union=["march"], step=Step.FIELD_WORKS)
    play(battle)
    assert [works.position for works in battle.state.works] == [position("e4>e5")]


def test_give_up_the_cavalry_on_the_first_night(play):
    blocks = {"buford-1": "d4>d5", "buford-2": "f4>f5", "sykes-1": "e4>e5", "sykes-2": "e4>e5", **FAR_REBEL}
    battle = Battle(blocks, side="union", night=True, arrivals=[(2, 6, "hancock", "south")], step=Step.NIGHT_CHOICE)
    play(battle)
    assert [battle.where(unit) for unit in ("buford-1", "buford-2")] == ["removed", "removed"]


def test_the_side_that_is_winning_lets_the_clock_run(play):
    rebels = {f"{command}-{n}": place for command, place in (("heth", "e5>e4"), ("hood", "d5>d4")) for n in (1, 2)}
    yankees = {f"sykes-{n}": "a1>a2" for n in (1, 2, 3)}
    battle = Battle(rebels | yankees, objectives=["e5"], taken={"e5": 2}, step=Step.DURATION)
    assert play(battle)[0] == "hours 2"


@pytest.mark.parametrize(("day", "held", "hours"), [(2, 0, 1), (2, 1, 2), (3, 0, 2)])
def test_leave_turns_enough_for_the_objective_to_count_at_dusk(play, day, held, hours):
    rebels = {f"{command}-{n}": place for command, place in (("heth", "e5>e4"), ("hood", "d5>d4")) for n in (1, 2)}
    yankees = {f"sykes-{n}": "a1>a2" for n in (1, 2, 3)}
    battle = Battle(
        rebels | yankees, objectives=["e5"], taken={"e5": held}, day=day, hour=18, hours=0, step=Step.DURATION
    )
    assert play(battle)[0] == f"hours {hours}"


@pytest.mark.parametrize(
    ("battle", "reason"),
    [
        (lambda: Battle({"heth-1": "e8>e7", **FAR_YANKEE}, objectives=["e5"]), "hint.move.capture"),
        (lambda: Battle({"heth-1": "i9>i8", **FAR_YANKEE}, objectives=["c3"]), "hint.move.progress"),
        (lambda: Battle({"sykes-1": "e5>e6", "heth-1": "e6>e5"}, side="union", beaten=["sykes-1"]), "hint.move.beaten"),
        (lambda: Battle({"heth-1": "e6>e5", "sykes-1": "e5>e4"}, order="attack", confederate=GUNS), "hint.column"),
    ],
)
def test_a_hint_gives_the_true_reason(battle, reason):
    game = battle().game
    assert bots.hint(game.view(game.to_act), game.scenario).reason == reason
