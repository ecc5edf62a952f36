"""The shortcuts over HTTP: what is stored of them, and that the opponent learns nothing."""

from itertools import count

from gettysburg.application.games import hosted
from tests.browser.support.field import APART, field, position, skip_to
from tests.server.hosted import refused
from tests.server.test_leaks import everything

HOLD = {"kind": "end-turn", "order": "hold"}


def at_the_marches():
    return skip_to(field(APART | {"union": APART["union"] | {"cole": "f2>f3"}}), "marches", "union")


def far_march(game):
    end = position(game, "g4>g5")
    return {"kind": "march", "blocks": ["birch-1", "birch-2"], "position": end, "front": 34}


def give(guest, shortcut):
    return guest.post("shortcut", {"sequence": guest.state()["sequence"], "shortcut": shortcut})


def test_lasting_orders_and_the_undo_of_a_group_outlive_the_server(site):
    game = at_the_marches()
    union = site.seat(game)["union"]
    before, plan = union.state(), union.post("plan", far_march(game))
    assert union.state() == before
    ordered = give(union, far_march(game))
    site.restart(union)
    assert union.state() == ordered
    assert [each | {"halt": None} for each in plan["legs"]] == ordered["shortcuts"]["lasting"] != []
    undone = union.undo()
    assert (undone["view"], undone["shortcuts"]) == (before["view"], before["shortcuts"])


def test_the_opponent_cannot_tell_a_lasting_order_from_the_same_marches_made_by_hand(site, monkeypatch):
    monkeypatch.setattr(hosted, "time", lambda: 1.0)
    game = at_the_marches()
    ordered, by_hand = site.seat(game), site.seat(game)
    for action in by_hand["union"].post("plan", far_march(game))["actions"]:
        by_hand["union"].act(action)
    by_hand["union"].act("done")
    by_hand["union"].act("order hold")
    assert give(ordered["union"], far_march(game))["shortcuts"]["lasting"]
    give(ordered["union"], HOLD)
    for viewer in ("confederate", "spectator"):
        assert everything(site, ordered[viewer], []) == everything(site, by_hand[viewer], [])


def test_a_shortcut_that_can_be_undone_reaches_no_one_else(site, monkeypatch):
    monkeypatch.setattr(hosted, "time", count(1.0).__next__)
    game = at_the_marches()
    guests = site.seat(game)
    before = everything(site, guests["confederate"], [])
    give(guests["union"], far_march(game))
    give(guests["union"], {"kind": "cancel", "blocks": ["birch-1"]})
    assert everything(site, guests["confederate"], []) == before


def test_a_shortcut_is_refused_out_of_turn_when_stale_and_with_its_reason(site):
    game = at_the_marches()
    guests = site.seat(game)
    union, body = guests["union"], {"sequence": 1, "shortcut": far_march(game)}
    assert refused(guests["confederate"].ask("POST", "shortcut", body)) == (409, "not-your-turn")
    assert refused(guests["confederate"].ask("POST", "plan", far_march(game))) == (409, "not-your-turn")
    assert refused(guests["spectator"].ask("POST", "plan", far_march(game))) == (403, "only-watching")
    assert refused(union.ask("POST", "shortcut", body | {"sequence": 7})) == (409, "stale")
    reply = union.ask("POST", "plan", far_march(game) | {"blocks": ["hale-1"]}, lang="it")
    assert (refused(reply), reply.json()["message"]) == ((422, "illegal"), "Non hai un blocco con questo nome.")
