"""Every way through every lesson works, and what the lessons say is what the engine does."""

import re
from functools import cache

import pytest

from gettysburg import Side
from gettysburg.application.games.presenting import presentation
from gettysburg.coach.tutorial import opening
from gettysburg.coach.tutorial.course import LESSONS
from gettysburg.coach.tutorial.lesson import CONTINUE, Attempt, OffTheLesson
from gettysburg.coach.tutorial.wording import objection, page_of
from gettysburg.rules.refusals import Why
from gettysburg.saves import validation
from gettysburg.scenario.loading import load
from gettysburg.text.catalogue import catalogue
from gettysburg.text.languages import LANGUAGES
from gettysburg.text.rulebook import rulebook

every_lesson = pytest.mark.parametrize("lesson", LESSONS)


@cache
def moments(lesson, answers=()):
    """The lesson after each accepted list of answers."""
    attempt = Attempt(LESSONS[lesson], answers)
    return [attempt, *(later for answer in attempt.accepted for later in moments(lesson, (*answers, answer)))]


def at(lesson, stage):
    found = [attempt for attempt in moments(lesson) if attempt.stage.id == stage]
    assert found
    return found


def events(attempt, kind):
    return [event for event in attempt.game.history.events if event.kind == kind]


def shown(attempt):
    return presentation(attempt.game, attempt.lesson.side, "en")


@every_lesson
def test_every_accepted_path_is_sound_and_finishes(lesson):
    for attempt in moments(lesson):
        state = attempt.game.state
        assert attempt.finished != bool(attempt.accepted), attempt.stage.id
        assert list(validation.faults(state.snapshot(), state.scenario)) == []


@every_lesson
def test_the_learner_sees_all_that_the_opponent_did(lesson):
    for attempt in moments(lesson):
        assert attempt.game.to_act is attempt.lesson.side or not attempt.game.can_undo, attempt.stage.id


@every_lesson
@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_catalogue_has_the_words_of_each_stage_and_no_others(lesson, lang):
    wanted = {"title", "summary"}
    for stage in LESSONS[lesson].stages:
        endings = {"": True, ".task": stage.has_task, ".wrong": stage.lure or stage.winner}
        wanted |= {stage.id + ending for ending, needed in endings.items() if needed}
        assert not stage.lure or any(attempt.lures for attempt in at(lesson, stage.id))
    prefix = f"tutorial.{lesson}."
    assert {key.removeprefix(prefix) for key in catalogue(lang) if key.startswith(prefix)} == wanted


@every_lesson
def test_its_rules_are_in_the_rulebook(lesson):
    numbers = {rule["number"] for section in rulebook("en")["sections"] for rule in section["rules"]}
    assert set(LESSONS[lesson].rules) <= numbers


@every_lesson
def test_no_offered_move_is_warned_of(lesson):
    for attempt in moments(lesson):
        assert not set(attempt.offered) & set(shown(attempt)["preview"]["warnings"])


def test_an_answer_out_of_place_is_refused():
    with pytest.raises(OffTheLesson, match="to 100 42"):
        Attempt(LESSONS["positions"], [CONTINUE, "to 100 42"])


def test_an_objection_is_the_rules_or_the_lures_or_a_reminder():
    attempt = Attempt(LESSONS["orders"])
    assert "(6.2)" in objection(attempt, "hours 9", "en")
    assert objection(attempt, "hours 1", "en") == catalogue("en")["tutorial.orders.hours.wrong"]
    attempt.give("hours 2")
    assert objection(attempt, "march heth-1", "en").endswith("Press “End marches”.")


def test_the_cavalry_is_placed_on_ridges():
    game = at("positions", "end")[0].game
    blocks = game.state.armies[Side.UNION].blocks
    assert [each.strength for each in blocks if game.scenario.board.face(each.position, each.front).ridge] == [1, 1]


@pytest.mark.parametrize(
    ("lesson", "stage", "position", "steps"),
    [("marches", "march", 120, 2), ("marches", "further", 153, 3), ("tokens", "hurry", 120, 4)],
)
def test_marches_are_as_long_as_the_lessons_say(lesson, stage, position, steps):
    game = at(lesson, stage)[-1].game
    assert game.scenario.board.steps_to_nearest(game.state.picked.position, 1 << position) == steps


def test_barlow_falls_short_without_the_march_token():
    game = at("tokens", "spend")[0].game.copy()
    game.apply("march howard-1")
    assert game.why_not("to 120 58")


def test_the_tray_is_one_over_its_limit():
    state = at("tokens", "limit")[0].game.state
    assert (len(state.army.tray), state.ruleset.tray_limit) == (9, 8)


def test_extended_fire_bars_the_march_and_the_learner_then_covers_the_farm():
    attempt = at("fire", "barred")[-1]
    assert {"side": "confederate", "position": 125, "front": 57, "extended": [58]} in shown(attempt)["preview"]["fire"]
    assert attempt.was_asked_to_try("to 146 58")
    assert attempt.game.why_not("to 146 58").why.rule == "10.1"
    assert at("fire", "end")[0].game.state.blocks["reynolds-2"].front == 41


def test_an_attack_is_possible_only_a_turn_after_it_was_declared():
    column = "column 125 129 57"
    assert at("orders", "phase")[0].game.why_not(column)
    assert not at("orders", "end")[0].game.why_not(column)
    turns = shown(at("orders", "hours")[0])["preview"]["turns"]
    assert {action: turn["binds"] for action, turn in turns.items()} == {"hours 1": True, "hours 2": False}


@pytest.mark.parametrize(
    ("lesson", "sum_", "verdict"), [("attack", [2, -2, 1], "attack-won"), ("defence", [1, -2, 1], "attack-failed")]
)
def test_the_close_combats_go_as_told(lesson, sum_, verdict):
    for attempt in at(lesson, "result"):
        [combat] = events(attempt, "close-combat")
        assert [modifier["value"] for modifier in combat.modifiers] == sum_
        assert (combat.attacker_losses, combat.defender_losses) == (1, 1)
        assert events(attempt, verdict)
        assert attempt.stage.winner is (Side.CONFEDERATE if verdict == "attack-won" else Side.UNION)


def test_the_attackers_hit_silences_the_defenders_gun():
    for attempt in at("attack", "bombardment"):
        assert [(each.hits, each.silenced) for each in events(attempt, "bombarded")] == [(1, ["any-2"])]
        assert not events(attempt, "column-hit")


def test_the_defenders_gun_hits_and_comes_back():
    for attempt in at("defence", "end"):
        state = attempt.game.state
        assert [each.hits for each in events(attempt, "bombarded")] == [0]
        assert [each.hits for each in events(attempt, "defence-fired")] == [1]
        assert [each.step for each in events(attempt, "returned")] == ["pay-hold"] * 2
        assert state.blocks["heth-1"].place == "eliminated"
        assert events(attempt, "retreated")
        assert "howard-2" in state.armies[Side.UNION].tray


def test_infantry_withdraws_only_after_the_order_which_costs_two_tokens():
    assert at("withdrawals", "infantry")[0].game.why_not("withdraw howard-2").why is Why.NEEDS_WITHDRAW_ORDER
    orders = shown(at("withdrawals", "order")[-1])["preview"]["orders"]
    assert (orders["order withdraw"]["tokens"], orders["order hold"]["tokens"]) == (2, 2)
    assert not any(events(attempt, "reduced") for attempt in at("withdrawals", "end"))


def test_one_objective_falls_and_the_other_is_moved_twice():
    assert [each.area for each in events(at("objectives", "taken")[0], "objective-taken")] == [73]
    assert at("objectives", "shift")[0].game.state.due == 2
    assert {attempt.game.state.objectives[1].area for attempt in at("objectives", "end")} == {102}


def test_one_objective_wins_and_its_guard_stands_on_a_ridge():
    first = load(opening.FIRST_GAME)
    assert first.victory.objectives == load().victory.objectives == 1
    assert first.board.face(197, 88).ridge


def test_the_night_gives_tokens_back_and_ends_at_dawn_with_works_dug():
    [attempt] = at("night", "end")
    state = attempt.game.state
    assert [each.count for each in events(attempt, "stack-recovered")] == [2]
    assert (state.clock.day, state.clock.night, len(state.works)) == (2, False, 1)


def test_the_first_game_has_one_day():
    assert len(load(opening.FIRST_GAME).days) == 1


def test_every_way_through_the_last_lesson_wins_on_the_terms_that_it_tells():
    assert {attempt.game.outcome.winner for attempt in at("victory", "end")} == {Side.CONFEDERATE}
    needed = load(opening.FIRST_GAME).victory.objectives
    assert f"at least {needed if needed > 1 else 'one'} objective" in page_of(at("victory", "terms")[0], "en")["text"]


@pytest.mark.parametrize(("lang", "quoted"), [("en", "[Pp]ress “(.+?)”"), ("it", "[Pp]remi «(.+?)»")])
def test_each_button_that_a_lesson_names_is_one_of_the_game_screens(lang, quoted):
    entries = catalogue(lang).items()
    named = {label for key, text in entries if key.startswith("tutorial.") for label in re.findall(quoted, str(text))}
    assert len(named) > 5
    assert named <= {str(text) for key, text in entries if key.startswith("play.")}


def test_the_last_lesson_names_the_opponent_that_the_first_game_starts():
    for lang in LANGUAGES:
        assert catalogue(lang)[f"lobby.bot.{opening.FIRST_OPPONENT}"] in page_of(at("victory", "end")[0], lang)["text"]
