import re

import pytest
from pydantic import TypeAdapter

from gettysburg.scenario.loading import load
from gettysburg.text.languages import LANGUAGES
from gettysburg.text.rulebook import Rulebook, rulebook
from tools import rules_doc

RULES_IN_EACH_SECTION = (6, 3, 4, 4, 6, 4, 9, 14, 4, 5, 5, 4, 2)


def texts(lang):
    """By number, all that a rule says."""
    return {
        rule["number"]: " ".join([rule["text"], *map(" ".join, rule.get("table", ())), rule.get("after", "")])
        for section in rulebook(lang)["sections"]
        for rule in section["rules"]
    }


def fields(lang):
    return [list(rule) for section in rulebook(lang)["sections"] for rule in section["rules"]]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_rule_is_there_and_opens_with_its_source(lang):
    assert TypeAdapter(Rulebook).validate_python(rulebook(lang)) == rulebook(lang)
    numbers = [f"{section}.{n + 1}" for section, count in enumerate(RULES_IN_EACH_SECTION, 1) for n in range(count)]
    assert list(texts(lang)) == numbers
    for text in texts(lang).values():
        assert re.match(r"\[[APR]\] ", text)
        assert set(re.findall(r"\d+\.\d+", text)) <= set(numbers)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_rule_that_rests_on_a_ruling_states_it_in_a_line(lang):
    told = texts(lang)
    for rule in (rule for section in rulebook(lang)["sections"] for rule in section["rules"]):
        assert ("ruling" in rule) == ("[R]" in told[rule["number"]] or bool(rule["readings"])), rule["number"]
        assert len(rule.get("ruling", "")) <= 120


def test_the_italian_has_the_same_sources_numbers_and_fields():
    def facts(text):
        return re.findall(r"\[[APR]\]", text), sorted(re.findall(r"\d+|†", text))

    assert {n: facts(text) for n, text in texts("it").items()} == {n: facts(text) for n, text in texts("en").items()}
    assert fields("it") == fields("en")


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_rule_from_a_public_account_cites_one(lang):
    cited = {number for account in rulebook(lang)["accounts"] for number in account["rules"]}
    assert {number for number, text in texts(lang).items() if "[P]" in text} <= cited


def test_the_marked_numbers_are_the_full_battles():
    scenario = load("gettysburg")
    numbers, victory = scenario.ruleset, scenario.victory
    marked = {number: re.findall(r"(\d+)(?::00)?†", text) for number, text in texts("en").items()}
    assert {number: list(map(int, found)) for number, found in marked.items() if found} == {
        "1.2": [numbers.stack],
        "3.3": [numbers.reduced_strengths[-1]],
        "4.2": list({len(force.pool) for force in scenario.forces.values()}),
        "4.3": [numbers.tray_start, numbers.tray_limit],
        "5.1": [scenario.days[0].end, scenario.days[1].start],
        "8.2": [numbers.column],
        "12.1": [numbers.night_hours],
        "13.1": [victory.from_day, victory.objectives, victory.held_phases],
    }


def test_the_table_of_arrivals_is_the_full_battles():
    (_, *hours), *columns = zip(*rulebook("en")["sections"][4]["rules"][3]["table"], strict=True)
    for side, *counts in columns:
        assert [(when, int(count)) for when, count in zip(hours, counts, strict=True) if count != "0"] == [
            (f"{band.day} July {band.start}:00" + f"–{band.end}:00" * (band.end > band.start + 1), band.count)
            for band in load("gettysburg").forces[side.lower()].bands
        ]


def test_the_doc_is_current():
    assert rules_doc.DOC.read_text(encoding="utf-8") == rules_doc.markdown(), "run python -m tools.rules_doc"
