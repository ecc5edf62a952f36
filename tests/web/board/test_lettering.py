"""Where an objective stands in its area."""

import json
from importlib.resources import files

from gettysburg import Game
from gettysburg.application.games.presenting import scenario_data

# For each area: how far the marker's middle lies from the nearest name's letters, and from the area's edge.
CLEARANCES = """async ({ board, battlefield }, sheet) => {
  const { artworkRows, clearSpot } = await load("board/layers/lettering.js");
  const { distanceToSegment } = await load("board/plane.js");
  const geometry = new (await load("board/geometry.js")).Geometry(board);
  const rows = artworkRows(geometry, sheet);
  return battlefield.map((area) => {
    const spot = clearSpot(geometry, area, rows);
    const names = Math.min(...rows.map(({ ends, size }) => distanceToSegment(spot, ends) - size / 2));
    return [geometry.areaAt(spot), names, geometry.distanceTo(spot, geometry.nearestPosition(spot))];
  });
}"""
RADIUS = 97


def test_wherever_an_objective_goes_it_lies_inside_its_area_and_covers_no_name(evaluate):
    scenario = scenario_data(Game.new(1).scenario, "en")
    sheet = json.loads((files("gettysburg") / "web/maps/gettysburg/sheet.json").read_bytes())
    found = evaluate(CLEARANCES, scenario, sheet)
    assert [area for area, _, _ in found] == scenario["battlefield"] != []
    assert [each for each in found if min(each[1:]) < RADIUS] == []
