"""A report's maps of an owner's own board."""

from copy import deepcopy

from gettysburg.coach.reports.maps import Maps
from gettysburg.scenario import loading
from gettysburg.text.wording import Wording
from tests.browser.support.field import field_text


def test_a_map_shows_no_empty_ground_beside_a_board_that_was_traced_from_part_of_a_picture():
    data = deepcopy(dict(loading.parse(field_text()).data))
    data["board"]["vertices"] = [[x + 1000, y + 1000] for x, y in data["board"]["vertices"]]
    maps = Maps(Wording(loading.from_data(data), "en"))
    assert maps.box_round(maps.map.points) == (200, 0, 700, 700)
