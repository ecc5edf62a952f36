"""Which names the map shows, and where an objective stands among them."""

import json
from copy import deepcopy
from importlib.resources import files

from gettysburg import Game
from gettysburg.application.games.presenting import scenario_data
from gettysburg.coach.reports.document import Box
from gettysburg.coach.reports.maps import Maps
from gettysburg.scenario import loading
from gettysburg.text.wording import Wording

SHEET = json.loads((files("gettysburg") / "web/maps/gettysburg/sheet.json").read_bytes())

# For each area: how far the marker's middle lies from the nearest name's letters, and from the area's edge.
CLEARANCES = """async ({ board, battlefield }, sheet) => {
  const { artworkRows, markerSpots } = await load("board/layers/lettering.js");
  const { distanceToSegment } = await load("board/plane.js");
  const geometry = new (await load("board/geometry.js")).Geometry(board);
  const rows = artworkRows(geometry, sheet);
  return battlefield.map((area) => {
    const spot = markerSpots(geometry, rows)(area, []);
    const names = Math.min(...rows.map(({ ends, size }) => distanceToSegment(spot, ends) - size / 2));
    return [geometry.areaAt(spot), names, geometry.distanceTo(spot, geometry.nearestPosition(spot))];
  });
}"""
RADIUS = 97


def test_wherever_an_objective_goes_it_lies_inside_its_area_and_covers_no_name(evaluate):
    scenario = scenario_data(Game.new(1).scenario, "en")
    found = evaluate(CLEARANCES, scenario, SHEET)
    assert [area for area, _, _ in found] == scenario["battlefield"] != []
    assert [each for each in found if min(each[1:]) < RADIUS] == []


# For each position of each area, with three blocks on it: the marker's area, and its middle's distance from them.
BESIDE_A_STACK = """async ({ board, battlefield }, sheet, borders) => {
  const { artworkRows, markerSpots } = await load("board/layers/lettering.js");
  const { arrange, distanceToStand } = await load("board/layers/stacks.js");
  const geometry = new (await load("board/geometry.js")).Geometry(board);
  const spotIn = markerSpots(geometry, artworkRows(geometry, sheet));
  return borders.map(([front, position]) => {
    const stands = arrange(geometry, Array(3).fill({ side: "union", position, front, leader: false }));
    const spot = spotIn(front, stands);
    return [geometry.areaAt(spot), Math.min(...stands.map((stand) => distanceToStand(spot, stand)))];
  });
}"""
STAR = 70


def test_no_stack_hides_an_objective(evaluate):
    scenario = Game.new(1).scenario
    borders = [[area, position] for area in scenario.marker_ground for position, _ in scenario.board.exits[area]]
    found = evaluate(BESIDE_A_STACK, scenario_data(scenario, "en"), SHEET, borders)
    assert [area for area, _ in found] == [area for area, _ in borders] != []
    assert [each for each in found if each[1] < STAR] == []


LETTERING = """async (boards, sheet) => {
  const { lettering } = await load("board/layers/lettering.js");
  const { Geometry } = await load("board/geometry.js");
  return boards.map((board) => lettering(new Geometry(board), sheet));
}"""
RENAMED = {
    "areas": {"Peach Orchard": "<b>Pesche", "Bliss Farm": "Wheatfield", "Wheatfield": "Oats"},
    "positions": {"Seminary Ridge": "Long Crest"},
}


def test_a_place_that_was_renamed_has_its_new_name_and_not_its_old_in_the_page_and_in_a_report(evaluate):
    data = deepcopy(dict(loading.load().data))
    for kind, names in RENAMED.items():
        for place in data["board"][kind].values():
            place |= {"name": names[place["name"]]} if place.get("name") in names else {}
    scenarios = [loading.load(), loading.from_data({**data, "id": "mine"})]
    ours, his = evaluate(LETTERING, [scenario_data(each, "en")["board"] for each in scenarios], SHEET)
    assert ours == {"names": SHEET["names"], "own": []}, "run tools/draw_map.py"
    gone = {" ".join(line["text"] for line in each["lines"]) for each in SHEET["names"] if each not in his["names"]}
    assert gone == {"Peach Orchard", "Bliss Farm", "Wheatfield", "SEMINARY RIDGE"}
    assert sorted(each["name"] for each in his["own"]) == ["<b>Pesche", "Long Crest", "Oats", "Wheatfield"]

    maps = Maps(Wording(scenarios[1], "en"))
    assert [each["lines"] for each in maps.artwork_names] == [each["lines"] for each in his["names"]]
    assert [place[:3] for place in maps.own_names] == [(each["kind"], each["id"], each["name"]) for each in his["own"]]
    drawn = maps.names(Box(0, 0, maps.map.width, maps.map.height))
    assert (">&lt;b&gt;Pesche<" in drawn, "SEMINARY" in drawn) == (True, False)
