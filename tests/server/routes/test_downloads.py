"""A downloaded game, opened somewhere else."""

import json
from urllib.parse import unquote

import pytest

from gettysburg import Game
from tests.server.hosted import refused
from tests.server.routes.test_shortcuts import HOLD, at_the_marches, far_march


def ordered(guest):
    """The Union gives two blocks a lasting order, and the reply is its state."""
    wish = {"sequence": guest.state(seat="union")["sequence"], "shortcut": far_march(at_the_marches())}
    return guest.post("shortcut", wish, seat="union")


@pytest.mark.parametrize("seat", [{"kind": "screen"}, {"kind": "computer", "side": "union", "bot": "colonel"}])
def test_it_keeps_its_lasting_orders_and_says_who_played(local, site, seat):
    before = ordered(guest := local.upload(at_the_marches().dumps(), **seat))
    save = guest.get("download")
    order = {"goal": {"position": 56, "front": 34}, "halted_at": 29}
    # Files with these very fields are in players' hands.
    released = {"side": None, "bot": None, **seat, "orders": {"birch-1": order, "birch-2": order}}
    assert save["extras"] == {**released, "names": {}, "notes": []}
    after = site.upload(json.dumps(save), **seat).state(seat="union")
    assert (after["view"], after["shortcuts"]) == (before["view"], before["shortcuts"])
    assert Game.loads(json.dumps(save)).view("union") == before["view"]


def test_orders_are_not_kept_for_a_side_that_the_computer_takes_over(local):
    ordered(guest := local.upload(at_the_marches().dumps()))
    guest.post("resign", seat="union")
    save = guest.ask("GET", "download").content
    assert json.loads(save)["extras"]["orders"]
    assert (
        local.upload(save, kind="computer", side="confederate", bot="captain").get("download")["extras"]["orders"] == {}
    )


def test_it_never_holds_an_opponents_orders(site):
    guests = site.seat(at_the_marches())
    guests["union"].post("shortcut", {"sequence": ordered(guests["union"])["sequence"], "shortcut": HOLD})
    guests["confederate"].post("resign")
    orders = {viewer: list(guest.get("download")["extras"]["orders"]) for viewer, guest in guests.items()}
    assert orders == {"union": ["birch-1", "birch-2"], "confederate": [], "spectator": []}


@pytest.mark.parametrize(
    "extras",
    [
        [],
        {"side": "France"},
        {"orders": {"nobody": {"goal": {"position": 56, "front": 34}, "halted_at": 0}}},
        {"orders": {"birch-1": {"goal": {"position": 9999, "front": 34}, "halted_at": 0}}},
        {"orders": {"birch-1": {"goal": {"position": 56, "front": 0}, "halted_at": 0}}},
    ],
)
def test_damaged_extras_are_named(local, extras):
    reply = local.client.post("/api/saves", json=json.loads(at_the_marches().dumps()) | {"extras": extras})
    assert refused(reply) == (422, "bad-save")
    assert "damaged at extras" in reply.json()["details"][0]


def test_extras_of_a_later_version_are_passed_over(local):
    assert local.upload(json.dumps(json.loads(at_the_marches().dumps()) | {"extras": {"more": 1}})).state()


@pytest.mark.parametrize(
    ("name", "file"),
    [(None, "gettysburg-the-first-day-1-july-"), ('../Città "vecchia"', "gettysburg-città-vecchia-1-july-")],
)
def test_the_file_is_named_after_the_battle(local, name, file):
    save = json.loads(Game.new(1, scenario="first-day").dumps())
    save["scenario"]["name"] = name or save["scenario"]["name"]
    header = local.upload(json.dumps(save)).ask("GET", "download").headers["content-disposition"]
    assert unquote(header).startswith(f"attachment; filename*=UTF-8''{file}")
