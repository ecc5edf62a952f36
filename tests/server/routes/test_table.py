"""The table assistant's routes, and which of its answers rest on a ruling."""

import pytest

from gettysburg.scenario.ruleset import READINGS
from gettysburg.table.sheet import ALWAYS_PRINTED
from gettysburg.text.catalogue import say
from gettysburg.text.languages import LANGUAGES
from tests.server.hosted import Site

EVEN = {"attacker": "union", "attacking_strength": 2, "defending_strength": 2}
EVEN |= {"attacker_reductions_left": 3, "defender_reductions_left": 3}
ADVANCED = {"fully_obstructed": True, "advanced_obstruction": True}


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("table"))
    site.client.base_url = "http://localhost/api/table/"
    yield site.client
    site.stop()


@pytest.mark.parametrize(
    ("name", "arguments", "result", "rulings"),
    [
        ("duration", {"union_blocks": 7, "confederate_blocks": 12}, 3, ["smaller"]),
        ("duration", {"union_blocks": 7, "confederate_blocks": 12, "hours_left": 2}, 2, ["smaller", "dusk"]),
        ("duration", {"union_blocks": 7, "confederate_blocks": 12, "attack": True}, 1, ["either-side"]),
        ("march", {"hours": 3, "token": True}, 3, []),
        ("march", {"hours": 3, "qualified": True}, 5, ["distant"]),
        ("march", {"hours": 3, "qualified": True, "withdrew": True}, 4, ["withdrew", "distant"]),
        ("march", {"hours": 1, "qualified": True, "entered_in_hour": 1}, 0, []),
        ("bombard", {"positions": [[2], [1]]}, 0, ["by-position"]),
        ("defend", {"batteries": [{"tokens": [1], "ridge": 3}], "cap_total": False}, 1, ["bonus-capped"]),
        ("combat", EVEN | {"defender_reductions_left": 1}, 0, ["result", "last-block"]),
        ("artillery", {"kind": "command", "matching_blocks": 2, "nearby": True}, True, ["nearby"]),
        ("artillery", {"kind": "reserve", "matching_blocks": 9, "commands_arrived": 3}, False, ["whole-map"]),
        ("bombard", {"positions": [[2, 2], [3]]}, 2, []),
        ("bombard", {"positions": [[2], [1]], "pooled": True}, 1, ["pooled"]),
        ("defend", {"batteries": [{"tokens": [2], "ridge": 2}]}, 1, []),
        ("defend", {"batteries": [{"tokens": [1], "ridge": 2}]}, 0, ["ridge-capped"]),
        ("defend", {"batteries": [{"tokens": [3], "extended_only": True}, {"tokens": [2]}]}, 1, ["halved", "pooled"]),
        ("combat", EVEN | {"artillery_hits": 1, "fully_obstructed": True}, 0, ["result"]),
        (
            "combat",
            EVEN | {"attacker_flank_threats": 1, "field_works": True},
            -2,
            ["result", "facing", "flanks", "works"],
        ),
        ("combat", EVEN | {"from_rear": True, "iron_brigade": True}, 0, ["result", "iron-rear"]),
        ("combat", EVEN | ADVANCED, 0, ["result", "heavy"]),
        ("combat", EVEN | ADVANCED | {"iron_brigade": True}, -2, ["result"]),
        ("objectives", {"union": [0, 1, 1], "confederate": [1, 1, 2]}, 2, ["counting"]),
        ("tray", {"size": 8}, 4, []),
        ("tray", {"size": 7}, 4, ["rounded"]),
        ("replacements", {"spent": 5}, 2, []),
    ],
)
def test_a_sum_flags_the_rulings_that_it_rests_on(client, name, arguments, result, rulings):
    working = client.post(f"sums/{name}", json=arguments).json()
    assert working["result"] == result
    keys = [line["key"].removesuffix(".text") for line in working["lines"] if line["ruling"]]
    assert [key.rpartition(".")[2] for key in keys] == rulings
    for lang in LANGUAGES:
        assert all(say(lang, line["key"], **line["slots"]) for line in working["lines"] + working["verdict"])


@pytest.mark.parametrize(
    ("path", "body", "cause"),
    [
        ("sums/combat", EVEN | {"attacking_strength": 7}, "7 for attacking_strength"),
        ("sums/objectives", {"union": [2, 1], "confederate": [2, 2]}, "A count never falls."),
        ("sums/march", {"hours": 2, "entered_in_hour": 3}, "no hour 3"),
        ("sums/march", {"hours": "soon"}, "hours"),
        ("sums/march", {"hours": 1, "horses": 2}, "horses"),
        ("sums/dice", {}, "name"),
        ("turn", {"answers": [{"choice": "charge"}]}, "Answer 1"),
        ("turn", {"start": {"day": 4}}, "day"),
    ],
)
def test_bad_input_is_refused_with_its_cause(client, path, body, cause):
    reply = client.post(path, json=body)
    assert reply.status_code == 422
    assert cause in reply.json()["message"]


@pytest.mark.parametrize("index", [0, 1])
def test_the_sheet_gives_each_of_the_players_readings(client, index):
    readings = {name: each.values[index] for name, each in READINGS.items()}
    parts = client.get("sheet", params=readings).json()
    lines = [line for part in parts for lines in [*part["steps"].values(), part["figures"]] for line in lines]
    given = {line["key"] for line in lines if line["key"].startswith("reading.")}
    printed = [name for name in readings if name in ALWAYS_PRINTED or readings[name] != READINGS[name].default]
    assert given == {f"reading.{name}.{readings[name]}.text" for name in printed}
    assert "table.attack.losses" in {line["key"] for line in lines}
