"""Revision 2 plays as its release did. That release gave the digests, and they are never made again."""

import pytest

from gettysburg import saves
from gettysburg.scenario import loading
from tests.released.test_released import digest
from tests.support.playing import brawl, finished

LOGS = {
    "gettysburg": "cc6750ce3fb3",
    "first-day": "6ed8606e91b3",
    "second-day": "8caabf3f2301",
    "bufords-stand": "24b73f724d5b",
    "little-round-top": "c71f73008c6a",
    "culps-hill": "c04aa873aa21",
    "picketts-charge": "38c2c91f77ad",
}


@pytest.mark.parametrize("id", LOGS)
def test_a_seeded_game_has_the_log_that_it_had(id):
    game = finished(1, scenario=loading.load(id, 2), pick=brawl)
    assert digest(list(map(saves.event_data, game.history.events))).startswith(LOGS[id])


def test_a_file_of_format_2_extends_revision_2():
    scenario = loading.parse("format = 2\nextends = 'first-day'")
    assert scenario.data | {"id": "first-day"} == loading.load("first-day", 2).data
