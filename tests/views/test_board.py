import copy
import math
import pickle
from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest

from gettysburg import Board
from tests.support.battle import Battle, area, position


@pytest.fixture(scope="module")
def board():
    battle = Battle({"heth-1": "e9>e8", "sykes-1": "e1>e2"}, obstructed=["c3"], ridges={"e4>e5": 2}, steep=["e4>e5"])
    return Board(battle.game.scenario)


def test_an_area_knows_its_borders_and_neighbours(board):
    corner = board.area(area("a1"))
    assert (corner.centre, corner.rim, corner.obstructed) == ((250, 250), True, False)
    assert corner.neighbours == {area("a2"), area("b1")}
    assert corner.positions == {position("a1>a2"), position("a1>b1")}
    assert board.between(corner, area("a2")) == board.position(np.int64(position("a1>a2")))
    assert board.between(corner, area("b2")) is None


def test_a_position_has_two_facings(board):
    ridge = board.position(position("e4>e5"))
    assert (ridge.centre, len(ridge.neighbours), set(ridge.areas)) == ((2250, 2000), 6, {area("e4"), area("e5")})
    north, south = (board.facing(ridge, area(name)) for name in ("e5", "e4"))
    assert (north.ridge, north.steep, north.rear, south.ridge, south.steep) == (2, True, area("e4"), 0, False)
    assert north.field_of_fire == {area("e5"), area("e6")}


def test_distances_are_the_rules_own(board):
    start = position("c2>c3")
    assert [board.steps(start, position(end)) for end in ("c2>c3", "c1>c2", "c3>c4", "c4>c5")] == [0, 1, 2, 3]
    assert board.borders(area("a1"), area("c4")) == 5


def test_nothing_joins_two_islands(board):
    inner = board.scenario.board
    kept = [inner.positions[position(name)] for name in ("a1>a2", "i8>i9")]
    islands = replace(inner, positions=tuple(replace(each, id=id) for id, each in enumerate(kept)))
    apart = Board(replace(board.scenario, board=islands))
    assert apart.steps(0, 1) == apart.borders(area("a1"), area("i9")) == math.inf


def test_places_are_found_by_name_as_people_type_it():
    board = Board()
    assert board.area("culps hill").name == "Culp's Hill"
    assert {each.name for each in board.positions_named("seminary ridge")} == {"Seminary Ridge"}
    assert copy.deepcopy(board) == pickle.loads(pickle.dumps(board)) == board != Board("first-day")
    assert ElementTree.fromstring(board._repr_svg_()).tag.endswith("svg")


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda board: board.area("Cemetary Hill"), 'did you mean "Cemetery Hill"'),
        (lambda board: board.position("Seminary Ridge"), "more than one position"),
        (lambda board: board.position(-1), "an id from 0 to"),
        (lambda board: board.position(None), "None is not one of the positions"),
        (lambda board: board.position(board.areas[3]), "not one of the positions"),
        (lambda board: board.facing(0, 100), "position 0 faces area"),
    ],
)
def test_a_wrong_place_is_refused_with_its_cause(ask, cause):
    with pytest.raises(ValueError, match=cause):
        ask(Board())
