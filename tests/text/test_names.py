import re
from dataclasses import replace

import pytest

from gettysburg.scenario.loading import load, shipped
from gettysburg.scenario.ruleset import OPTIONS
from gettysburg.text.catalogue import catalogue
from gettysburg.text.gazetteer import gazetteer
from gettysburg.text.languages import LANGUAGES
from gettysburg.text.names import names
from tests.support.battle import area, facing, grid, position

SCENARIO = load("gettysburg")


def board_named(given, **terrain):
    """The square test board, with no entries and only these names."""
    board = grid(**terrain)
    return replace(board, entries={}, areas=tuple(replace(each, name=given.get(each.name)) for each in board.areas))


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("kind", ["areas", "positions"])
def test_every_place_of_the_battlefield_has_a_name_of_its_own_and_none_is_a_number(lang, kind):
    labels = names(SCENARIO, lang)[kind]
    assert len(set(labels)) == len(getattr(SCENARIO.board, kind))
    assert [label for label in labels if re.search(r"\d$|[(]\w+( slope)?[)]", label)] == []


def test_a_place_is_told_from_its_landmarks():
    board = board_named({"c3": "Bliss Farm", "c4": "Long Lane"}, obstructed={"b3"}, ridges={"e3>f3": 1})
    english, italian = (gazetteer(board, lang) for lang in ("en", "it"))
    assert english.areas[area("b3")] == "the rough ground west of the Bliss Farm"
    assert english.areas[area("c6")] == "the fields 1000 m north of Long Lane"
    assert english.positions[position("c3>c4")] == "the north side of the Bliss Farm"
    assert english.positions[position("c4>c5")] == "the north side of Long Lane"
    assert italian.positions[position("e3>f3")] == "l’altura 1200 m a est di Bliss Farm"


def test_a_position_is_named_for_its_height_and_takes_the_preposition_of_its_kind():
    places = gazetteer(SCENARIO.board, "en")
    assert [places.at(each) for each in (170, 191)] == [
        "on Cemetery Hill near Stevens's Run",
        "on Cemetery Hill near the Emmitsburg Road",
    ]
    told = set(map(places.at, range(len(places.positions))))
    assert {"on Little Round Top", "in the Peach Orchard", "at the Angle"} <= told
    assert max(map(len, places.positions)) <= 60


def test_namesakes_are_told_apart():
    places = gazetteer(board_named({"a1": "Mill", "b1": "Ford", "i9": "Mill", "h9": "Inn (west slope)"}), "en")
    assert places.areas[area("a1")] == "Mill near Ford"
    assert places.areas[area("h9")] == "the west slope of Inn"
    assert len(set(places.areas)) == len(places.board.areas)


def test_a_board_without_landmarks_falls_back_on_numbers():
    places = gazetteer(board_named({}), "it")
    assert (places.areas[3], places.positions[5]) == ("l’area 3", "la posizione 5")


def test_facing_is_by_the_compass():
    ways = [gazetteer(grid(), "en").facing(*facing(name)) for name in ("c3>c4", "c4>c3", "c3>d3", "d3>c3")]
    assert ways == ["north", "south", "east", "west"]


def test_tokens_and_days():
    italian = names(SCENARIO, "it")
    assert [italian["tokens"][token] for token in ("march", "reserve-3", "ewell-2", "buford-1")] == [
        "Marcia / trincea",
        "Riserva 3",
        "Corpo di Ewell 2",
        "Buford 1",
    ]
    assert italian["days"] == {"1": "1º luglio", "2": "2 luglio", "3": "3 luglio"}


@pytest.mark.parametrize("scenario", shipped())
def test_shipped_scenarios_are_described_in_both_languages(scenario):
    english, italian = (names(load(scenario), lang) for lang in ("en", "it"))
    assert english["title"] != italian["title"]
    assert "" != english["description"] != italian["description"]


def test_anyone_elses_scenario_keeps_its_own_name():
    told = names(replace(SCENARIO, name="My {battle}"), "it")
    assert (told["title"], told["description"]) == ("My {battle}", "")


@pytest.mark.parametrize("option", OPTIONS)
def test_options_are_described(option):
    assert {f"option.{option}", f"option.{option}.description"} <= set(catalogue("en"))
