"""The table assistant's walk through a turn."""

import random
from pathlib import Path

import pytest

from gettysburg.scenario.ruleset import Ruleset, preset
from gettysburg.table.record import TableAnswer, TableRecord
from gettysburg.table.turn import TablePlace, UnfitAnswer, opening, screen
from gettysburg.text.catalogue import say
from gettysburg.text.languages import LANGUAGES

UNDER_ATTACK = {"order": "attack"}


class Players:
    """Two people at a board, from a record that differs from the opening as given."""

    def __init__(self, **record):
        self.screen = screen(TablePlace(start=TableRecord.model_validate(opening().model_dump() | record)))

    @property
    def step(self):
        return self.screen.step

    @property
    def told(self):
        return " ".join(say("en", line.key, **line.slots) for line in self.step.lines)

    @property
    def open_choices(self):
        return [choice.value for choice in self.step.choices if not choice.barred]

    def answer(self, choice, *counts):
        place, counts = self.screen.place, counts or [count.value for count in self.step.counts]
        answers = [*place.answers, TableAnswer(choice=choice, counts=counts)]
        self.screen = screen(TablePlace(start=place.start, answers=answers))
        return self

    def until(self, name, side=None):
        """Gives the quietest answers until this step comes."""
        while self.step.name != name or side not in (None, self.step.side):
            quiet = [choice for choice in self.open_choices if choice in ("hold", "no-attack", "no-more")]
            self.answer((quiet or self.open_choices)[0])
        return self


def test_7_1_a_turn_takes_its_steps_in_order_and_moves_the_clock():
    players = Players().answer("next", 7, 12)
    assert (players.step.side, players.open_choices) == ("confederate", ["3", "2", "1"])
    seen = []
    players.answer("3")
    while players.step.name != "blocks":
        seen.append((players.step.side, players.step.name))
        players.answer("hold" if players.step.name == "orders" else players.open_choices[0])
    phase = ["draw", "withdrawals", "reinforcements", "marches", "orders"]
    assert seen == [(side, name) for side in ("union", "confederate") for name in phase] + [("union", "objectives")]
    assert (players.screen.record.hour, players.screen.place.answers) == (10, [])
    assert [count.value for count in players.step.counts] == [7, 12]


@pytest.mark.parametrize(("hours", "orders"), [("3", ["attack", "hold", "withdraw"]), ("2", ["attack", "withdraw"])])
def test_6_4_a_short_turn_binds_only_the_second_player(hours, orders):
    players = Players().answer("next", 7, 12).answer(hours)
    assert "hold" in players.until("orders", "union").open_choices
    assert players.until("orders", "confederate").open_choices == orders


def test_6_1_whoever_withdrew_last_is_first_from_the_next_turn():
    players = Players().until("orders", "union").answer("withdraw")
    assert "at least half" in players.told
    players.until("orders", "confederate").answer("withdraw").until("objectives")
    assert players.screen.record.first == "union"
    assert players.until("draw").step.side == "confederate"
    assert "4 steps" in players.until("withdrawals").told


def test_6_3_and_7_2_under_attack_the_turn_is_an_hour_and_the_attacker_draws_nothing():
    players = Players(union=UNDER_ATTACK | {"blocks": 9}, confederate={"blocks": 9})
    assert players.open_choices == ["1"]
    assert "draw no tokens" in players.until("draw", "union").told
    assert "Draw 1 token." in players.until("draw", "confederate").told


@pytest.mark.parametrize(("withdrawal", "charged"), [("had-to-withdraw", True), ("withdrew", False)])
def test_7_9_hold_costs_tokens_only_after_a_mandatory_withdrawal(withdrawal, charged):
    players = Players().until("withdrawals").answer(withdrawal).until("orders").answer("hold")
    assert ("Return 2 tokens" in players.told) is charged


@pytest.mark.parametrize(("withdrawal", "charged"), [("none-withdrew", True), ("withdrew", False)])
def test_8_1_making_no_attack_costs_half_unless_the_opponent_was_active(withdrawal, charged):
    players = Players(confederate=UNDER_ATTACK).until("withdrawals", "union").answer(withdrawal)
    assert ("return half" in players.until("attacks").answer("no-attack").told) is charged


def test_an_attack_has_nine_steps_and_its_tokens_are_settled_after_the_last_attack():
    players = Players(union=UNDER_ATTACK, confederate=UNDER_ATTACK).until("attacks")
    for choice in ("attack", "another-attack"):
        players.answer(choice)
        rules = []
        while players.step.name != "attacks":
            rules.append(players.step.lines[0].rule)
            players.answer("next")
        assert rules == ["8.2", "8.4", "8.5", "8.6", "8.7", "8.8", "8.9", "8.10", "8.13"]
    assert "spends every token" in players.answer("no-more").told
    assert "costs nothing" in players.until("attacks", "confederate").told


def test_11_2_arrivals_are_counted_hour_by_hour():
    players = Players(confederate={"received": 1}).answer("next", 7, 12).answer("3")
    players.until("reinforcements", "union").answer("next", 0, 1, 0)
    players.until("reinforcements", "confederate").answer("next", 0, 0, 1).until("objectives")
    record = players.screen.record
    assert (players.step.working.result, record.union.received, record.confederate.received) == (2, 1, 2)


def test_12_1_and_12_2_the_days_last_orders_bar_attack_and_are_paid_for_at_night():
    players = Players(day=2, hour=19).answer("next", 9, 9).until("orders", "union")
    assert players.open_choices == ["hold", "withdraw"]
    assert players.answer("withdraw").step.name == "draw"
    assert "at least half" in players.until("returns", "union").told
    assert "6 if it is qualified" in players.until("marches").told
    assert "attack" in players.until("orders").open_choices
    assert "at least half" not in players.until("returns", "confederate").told
    record = players.until("blocks").screen.record
    assert (record.day, record.hour) == (3, 5)


def test_12_4_forgone_blocks_are_remembered_until_they_are_paid():
    players = Players(hour=20).until("losses", "union").answer("forgo")
    assert "next 3 reinforcement" in players.until("reinforcements", "union").told
    players.answer("next", 1).until("blocks").until("reinforcements", "union")
    assert "next 2 reinforcement" in players.told
    assert "forgo" not in players.answer("next", 1, 2).until("reinforcements", "union").told


def test_12_4_the_union_chooses_only_on_the_first_night():
    assert Players(day=2, hour=20).answer("next").step.name == "returns"


@pytest.mark.parametrize("answer", [("later", 1, 1), ("next", 1), ("next", 1, -1), ("next", 61, 1)])
def test_an_answer_that_was_not_offered_is_refused(answer):
    with pytest.raises(UnfitAnswer):
        Players().answer(*answer)


@pytest.mark.parametrize("seed", range(3))
def test_any_answers_lead_to_the_end_of_3_july_in_whole_sentences(seed):
    chance, players = random.Random(seed), Players()
    while players.open_choices:
        step = players.step
        lines = [*step.lines, *(each.label for each in [*step.counts, *step.choices])]
        lines += [choice.note for choice in step.choices if choice.note]
        lines += [*step.working.verdict, *step.working.lines] if step.working else []
        for lang in LANGUAGES:
            assert say(lang, f"stage.{step.name}" if "combat" in step.trail else f"table.step.{step.name}")
            assert all(say(lang, line.key, **line.slots) for line in lines)
        players.answer(chance.choice(players.open_choices), *(chance.randint(0, each.most) for each in step.counts))
    assert (players.step.name, players.screen.record.day, players.screen.record.hour) == ("end", 3, 20)


@pytest.mark.parametrize(
    ("reading", "answer", "charged"),
    [("mandatory", "retreated", True), ("mandatory", "next", False), ("exempt", "next", False)],
)
def test_7_9_a_retreat_makes_hold_cost_tokens_in_one_reading(reading, answer, charged):
    players = Players(union=UNDER_ATTACK, readings={"retreat": reading}).until("attacks").answer("attack")
    assert ("retreated" in players.until("retreat").open_choices) is (reading == "mandatory")
    assert ("Return 2 tokens" in players.answer(answer).until("orders").answer("hold").told) is charged


@pytest.mark.parametrize(("reading", "told"), [("both", "Both players draw"), ("defender", "Only the defender draws")])
def test_8_14_the_reading_says_who_draws(reading, told):
    players = Players(union=UNDER_ATTACK, readings={"replacements": reading}).until("attacks").answer("attack")
    assert told in players.until("attacks").answer("no-more").told


def test_12_2_in_the_other_reading_a_withdraw_at_dusk_is_paid_at_once():
    players = Players(day=2, hour=19, readings={"dusk_withdraw": "when-declared"}).until("orders", "union")
    assert "at least half" in players.answer("withdraw").told
    assert "at least half" not in players.until("returns", "union").told


def test_a_record_of_revision_1_goes_on_under_its_readings_and_a_new_one_has_the_defaults():
    stored = Path(__file__).parents[2] / "released" / "fixtures" / "table.json"
    old, new = screen(TablePlace.model_validate_json(stored.read_bytes())), screen(TablePlace())
    assert (old.step.name, old.record.ruleset, old.presets["bombard"]) == ("orders", preset(1), {"pooled": True})
    assert (new.record.ruleset, new.presets["bombard"]) == (Ruleset(), {"pooled": False})


@pytest.mark.parametrize("dusk_withdraw", ["at-night", "when-declared"])
def test_5_1_no_night_follows_the_last_day(dusk_withdraw):
    players = Players(day=3, hour=opening().dusk - 1, readings={"dusk_withdraw": dusk_withdraw})
    while players.step.name != "end":
        notes = [say("en", each.note.key, **each.note.slots) for each in players.step.choices if each.note]
        assert "night" not in " ".join([players.told, *notes])
        players.answer(players.open_choices[-1])
    assert "night" not in players.told


def test_a_new_battle_keeps_only_the_readings_that_the_players_changed():
    assert Players(revision=1, readings={"ridge_cap": "bonus"}).screen.own_readings == {"ridge_cap": "bonus"}


def test_11_4_the_confederates_are_reminded_of_the_road_home_as_they_declare_orders():
    players = Players()
    players.until("orders", "union")
    assert {line.rule for line in players.step.lines} == {"7.7", "11.1", "11.5"}
    players.until("orders", "confederate")
    assert {line.rule for line in players.step.lines} == {"7.7", "11.1", "11.4", "11.5"}
    assert "clear of Union blocks and their fire" in players.told


def test_11_5_a_side_under_withdraw_is_told_that_it_takes_no_objective():
    players = Players(union={"order": "withdraw"})
    players.until("orders", "union")
    assert "you take no objective" in players.told


def test_a_record_of_revision_2_is_told_its_own_rules_of_control():
    players = Players(revision=2, readings={}, confederate={"order": "withdraw"})
    players.until("orders", "confederate")
    assert "field of fire that covers" in players.told and "any order" in players.told and "road" not in players.told


def test_the_steps_and_the_calculators_follow_the_players_rulings():
    own = {"pinning": "always", "withdrawing": "no-one", "hurrying": "at-start", "victory_time": "any-turn"}
    players = Players(readings=own)
    for step, words in [("withdrawals", "not even cavalry"), ("marches", "only by withdrawing or attacking")]:
        players.until(step)
        assert words in players.told
    assert players.screen.presets["march"] == {"hurrying": "at-start"}
    players.until("objectives")
    assert "at the end of any daylight turn" in players.told
