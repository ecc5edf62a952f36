"""The set pieces, and handicaps."""

import pytest

from gettysburg import Game, Side
from gettysburg.scenario import limits
from gettysburg.scenario.handicaps import Handicap, handicapped, handicaps_for, split_id
from gettysburg.scenario.loading import SET_PIECES, ScenarioError, load, parse, shipped
from gettysburg.scenario.measured import minutes, self_play
from gettysburg.text.scenarios import title
from tests.support.playing import finished


@pytest.mark.parametrize("id", SET_PIECES)
def test_a_set_piece_is_fought_for_one_marker_that_never_moves(id):
    game = finished(2, scenario=id)
    assert [objective.area for objective in game.state.objectives] == list(load(id).objectives)
    assert len(game.state.objectives) == 1


@pytest.mark.parametrize("id", SET_PIECES)
def test_the_home_pages_promise_of_5_to_15_minutes_fits_the_figures(id):
    assert all(5 <= minutes(count) <= 15 for count in self_play()[id]["decisions"].values())


def test_the_figures_are_of_shipped_scenarios_and_their_handicaps():
    ids = {id + each.suffix for id in shipped() for each in handicaps_for(load(id))}
    assert set(SET_PIECES) <= set(self_play()) <= {*shipped(), *ids}


@pytest.mark.parametrize("head", ["format = 1", "format = 2\nrevision = 1"])
def test_a_file_of_revision_1_cannot_extend_a_set_piece(head):
    with pytest.raises(ScenarioError, match="newer than revision 1"):
        parse(f'{head}\nextends = "culps-hill"')
    with pytest.raises(ScenarioError, match="newer than revision 1"):
        load("culps-hill", 1)


def test_a_file_with_no_format_that_extends_a_set_piece_gets_its_own_fault():
    with pytest.raises(ScenarioError, match="Nowhere"):
        parse('extends = "culps-hill"\nobjectives = ["Nowhere"]')


def test_early_arrivals_keep_to_the_day_and_to_their_order():
    plain = load("first-day")
    early = handicapped(plain, "confederate-early")
    force = early.forces[Side.CONFEDERATE]
    assert [(band.start, band.end) for band in force.bands] == [(7, 8), (8, 9), (9, 11), (11, 14)]
    assert [line.hour for line in force.schedule] == [7, 8, 9, 11, 13, 14]
    assert early.forces[Side.UNION] == plain.forces[Side.UNION]


def test_more_guns_add_a_third_to_one_pool():
    plain = load("gettysburg")
    helped = handicapped(plain, "union-guns")
    before, after = ([token.id for token in each.forces[Side.UNION].pool] for each in (plain, helped))
    assert sorted(after) == sorted([*before, *["any-3"] * 16])
    assert helped.forces[Side.CONFEDERATE] == plain.forces[Side.CONFEDERATE]


@pytest.mark.parametrize("id", shipped())
@pytest.mark.parametrize("side", Side)
def test_odds_leave_out_about_a_quarter_of_the_enemys_infantry(id, side):
    plain = load(id)
    helped = handicapped(plain, f"{side}-odds")
    gone = [unit for unit in plain.units.values() if unit.id not in helped.units]
    infantry = [unit for unit in plain.units.values() if unit.side is side.enemy and not unit.cavalry]
    assert abs(len(gone) - len(infantry) / 4) < 1
    assert all(unit in infantry and not unit.iron for unit in gone)
    assert helped.forces[side] == plain.forces[side]
    assert helped.commands.keys() == plain.commands.keys()


@pytest.mark.parametrize(
    ("id", "handicap", "choice"),
    [
        ("culps-hill", "union-early", "choose from union-guns, union-odds, confederate-guns, confederate-odds"),
        ("first-day", "tanks", "choose from union-early, union-guns, union-odds, confederate-early"),
    ],
)
def test_a_handicap_that_is_not_on_offer_is_refused_with_those_that_are(id, handicap, choice):
    with pytest.raises(ValueError, match=choice):
        handicapped(load(id), handicap)


def test_a_scenario_takes_only_one():
    with pytest.raises(ValueError, match="it can take none"):
        handicapped(handicapped(load("culps-hill"), "union-guns"), "union-guns")


def test_a_save_keeps_the_handicap_and_a_view_is_not_taken_for_the_plain_scenarios():
    scenario = handicapped(load("little-round-top"), "confederate-guns")
    game = Game.loads(Game.new(1, scenario=scenario).dumps())
    assert split_id(game.scenario.id) == ("little-round-top", Handicap.CONFEDERATE_GUNS)
    assert title(game.scenario, "it") == "La corsa al Little Round Top (più cannoni per i Confederati)"
    with pytest.raises(ValueError, match="pass it as scenario="):
        Game.imagine(game.view("union"))


def test_anyones_scenario_takes_a_handicap_within_the_limits():
    name = "A name of thirty two letters now"
    own = parse(f'format = 2\nname = "{name}"\nextends = "culps-hill"\nunion.tokens.march = 185')
    helped = handicapped(own, "union-guns")
    assert len(helped.forces[Side.UNION].pool) == limits.TOKENS
    assert title(helped, "en") == f"{name} (more guns for the Union)"
