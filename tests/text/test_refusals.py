import pytest

from gettysburg import Game, IllegalAction
from gettysburg.rules.refusals import Why
from gettysburg.scenario.loading import load
from gettysburg.text.catalogue import catalogue
from gettysburg.text.languages import LANGUAGES
from gettysburg.text.refusals import refusal
from gettysburg.text.rulebook import rulebook

SCENARIO = load("gettysburg")


def test_the_catalogue_has_just_the_reasons_that_the_rules_give():
    told = {key.removeprefix("refusal.") for key in catalogue("en") if key.startswith("refusal.")}
    assert told == {"cited", *(why.value for why in Why)}


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("block", [None, "heth-1"])
def test_every_reason_is_a_sentence_that_cites_a_real_rule(lang, block):
    numbers = {rule["number"] for section in rulebook(lang)["sections"] for rule in section["rules"]}
    for why in Why:
        told = refusal(IllegalAction("done", why, block), SCENARIO, lang)
        assert told[0].isupper()
        assert told.endswith(f" ({why.rule})." if why.rule else ".")
        assert why.rule in {"", *numbers}


def test_a_refusal_names_its_block():
    error = IllegalAction("to 1 2", Why.CROSSES_FIRE, "heth-1")
    assert [refusal(error, SCENARIO, lang) for lang in LANGUAGES] == [
        "Heth I cannot march there: every route crosses an enemy field of fire (10.1).",
        "Heth I non può marciare lì: ogni percorso attraversa un campo di tiro nemico (10.1).",
    ]


def test_a_refusal_from_a_real_game():
    game, entry = Game.new(1), SCENARIO.board.entries["carlisle-road"]
    error = game.why_not(f"to {entry.road[0]} {entry.area}")
    assert refusal(error, SCENARIO, "en") == "Gamble cannot stop on a position of an enemy entry area (5.2)."
