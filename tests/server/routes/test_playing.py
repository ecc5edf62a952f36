import random
from concurrent.futures import ThreadPoolExecutor

import pytest
from pydantic import TypeAdapter

from gettysburg import Game
from gettysburg.application.payloads.playing import ClientState
from gettysburg.application.payloads.replay import Replay
from gettysburg.application.payloads.scenario import ScenarioData
from tests.server.hosted import SHORT, after, marching, refused, rematch, undoable
from tests.support.playing import brawl, finished


def test_a_whole_game_at_one_screen_shows_only_the_seat_in_play(local):
    game, rng = Game.new(3, scenario=SHORT), random.Random(3)
    guest = local.upload(game.dumps())
    state, shape = guest.state(), TypeAdapter(ClientState)
    while not game.outcome:
        seat = game.to_act.value
        if state["viewer"] != seat:
            assert (state["handover"], state["view"], state["legal"]) == (seat, game.view("spectator"), [])
            state = guest.state(seat=seat, since=state["log_length"])
        assert shape.validate_python(state)["view"] == game.view(seat)
        assert state["legal"] == [str(action) for action in game.legal_actions()]
        action, since = brawl(game, rng), state["log_length"]
        game.apply(action)
        state = guest.post("act", {"sequence": state["sequence"], "action": str(action)}, seat=seat, since=since)
        assert [entry["event"] for entry in state["log"]] == game.log(state["viewer"], since)
    assert state["handover"] is None
    assert local.dumps(guest) == game.dumps()


def test_the_cover_stays_down_for_the_side_that_is_not_to_act(local):
    game = marching()
    guest = local.upload(game.dumps())
    state = guest.state(seat="confederate")
    assert (state["viewer"], state["handover"]) == ("spectator", "union")
    assert guest.get("rewind", seat="confederate", since=state["log_length"])["view"]["viewer"] == "spectator"
    move = {"sequence": state["sequence"], "action": "done"}
    assert refused(guest.ask("POST", "act", move)) == (409, "covered")
    assert refused(guest.ask("POST", "act", move, seat="confederate")) == (409, "not-your-turn")
    assert refused(guest.ask("POST", "hint", seat="confederate")) == (409, "not-your-turn")


def test_the_scenario_has_the_shape_that_the_page_is_promised(local):
    data = TypeAdapter(ScenarioData).validate_python(local.new().get("scenario", lang="it"))
    assert len(data["board"]["areas"]) == len(data["names"]["areas"])
    assert data["names"]["days"]["1"].endswith("luglio")


def test_an_action_sent_many_times_at_once_is_applied_once(site):
    game = marching()
    union = site.seat(game)["union"]
    turn = next(action for action in undoable(game) if action.verb == "turn")
    move = {"sequence": union.state()["sequence"], "action": str(turn)}
    with ThreadPoolExecutor(8) as pool:
        replies = list(pool.map(lambda _: union.ask("POST", "act", move), range(8)))
    assert sorted(reply.status_code for reply in replies) == [200] + [409] * 7
    assert site.dumps(union) == after(game, turn).dumps()


def test_undo_restores_the_position_but_not_its_sequence(site):
    game = marching()
    union = site.seat(game)["union"]
    before = union.state()
    move = {"sequence": before["sequence"], "action": str(undoable(game)[0])}
    assert union.post("act", move)["can_undo"]
    assert union.undo() == before | {"sequence": before["sequence"] + 2}
    assert refused(union.ask("POST", "act", move)) == (409, "stale")
    assert refused(union.ask("POST", "undo", {"sequence": before["sequence"] + 2})) == (409, "nothing-to-undo")


@pytest.mark.parametrize("action", ["", "charge!", "march nobody", "hours 3", "to 99999 1", "x" * 5000], ids=len)
def test_an_illegal_action_is_explained_and_changes_nothing(site, action):
    union = site.seat(marching())["union"]
    before = union.state()
    why = union.post("why-not", {"action": action}, lang="it")
    reply = union.ask("POST", "act", {"sequence": before["sequence"], "action": action}, lang="it")
    assert refused(reply) == (422, "illegal")
    assert why == {"legal": False, "sentence": reply.json()["message"], "rule": reply.json()["rule"]}
    assert union.state() == before


def test_why_not_cites_the_rule_and_tries_nothing(site):
    game = marching()
    union = site.seat(game)["union"]
    march = next(action for action in undoable(game) if action.verb == "march")
    assert union.post("why-not", {"action": str(march)})["legal"]
    assert not union.state()["can_undo"]
    union.act(march)
    far = next(
        f"to {position} {areas[0]}"
        for position, areas in enumerate(game.scenario.board.areas_of)
        if after(game, march).why_not(f"to {position} {areas[0]}")
    )
    why = union.post("why-not", {"action": far})
    assert why["rule"] and why["sentence"].endswith(f"({why['rule']}).")


def test_only_the_side_to_act_can_act(site):
    guests = site.seat(marching())
    for viewer, refusal in (("confederate", (409, "not-your-turn")), ("spectator", (403, "only-watching"))):
        move = {"sequence": guests[viewer].state()["sequence"], "action": "done"}
        assert refused(guests[viewer].ask("POST", "act", move, seat="union")) == refusal


def test_a_player_may_resign_out_of_turn_but_only_once(site):
    guests = site.seat(marching())
    assert refused(guests["spectator"].ask("POST", "resign")) == (403, "only-watching")
    assert guests["confederate"].post("resign")["view"]["outcome"] == {"winner": "union", "reason": "resigned"}
    assert refused(guests["union"].ask("POST", "resign")) == (409, "game-over")


def test_a_running_online_game_is_neither_downloaded_nor_replayed(site):
    guests = site.seat(marching())
    for guest in guests.values():
        assert not guest.state()["can_download"]
        assert refused(guest.ask("GET", "download")) == (409, "still-secret")
        assert refused(guest.ask("GET", "download", original=True)) == (409, "still-secret")
        assert refused(guest.ask("GET", "replay", viewer="union")) == (409, "not-over")
    guests["union"].post("resign")
    assert Game.loads(guests["confederate"].ask("GET", "download").content).outcome.reason == "resigned"


@pytest.mark.parametrize("viewer", ["union", "confederate", "all"])
def test_a_finished_game_is_replayed_with_its_sentences(local, viewer):
    game = finished(1, scenario=SHORT, pick=brawl)
    frames = TypeAdapter(Replay).validate_python(local.upload(game.dumps()).get("replay", viewer=viewer))["frames"]
    told = [{"view": frame["view"], "events": [entry["event"] for entry in frame["log"]]} for frame in frames]
    assert told == game.replay(viewer)
    assert all(entry["sentence"].endswith(".") for frame in frames for entry in frame["log"])


@pytest.mark.parametrize("dropper", ["union", "confederate"])
def test_a_rematch_by_link_is_an_offer_that_can_be_declined_or_withdrawn(site, dropper):
    guests = site.seat(Game.new(1, scenario=SHORT))
    union, confederate, spectator = guests.values()
    sequence = union.post("resign")["sequence"]
    assert union.post("rematch") is union.post("rematch") is None
    assert (confederate.state()["rematch_offer"], confederate.state()["sequence"]) == ("union", sequence + 1)
    offered = [[game["rematch_offered"] for game in site.listing(guest)["games"]] for guest in guests.values()]
    assert offered == [[False], [True], [False]]
    assert refused(spectator.ask("DELETE", "rematch")) == (403, "only-watching")
    assert guests[dropper].ask("DELETE", "rematch").is_success
    assert union.state()["rematch_offer"] is None
    assert confederate.post("rematch") is None
    assert len(site.listing(union)["games"]) == 1


def test_a_rematch_changes_sides_and_is_made_once(site):
    guests = site.seat(Game.new(1, scenario=SHORT, options=["full-obstruction"]))
    union, confederate = guests["union"], guests["confederate"]
    assert refused(union.ask("POST", "rematch")) == (409, "not-over")
    union.post("resign")
    assert refused(guests["spectator"].ask("POST", "rematch")) == (403, "only-watching")
    following = rematch(union, confederate).id
    assert union.state()["rematch"] == union.post("rematch")["id"] == confederate.post("rematch")["id"] == following
    assert len(site.listing(confederate)["games"]) == 2
    for guest in guests.values():
        guest.id = following
    assert [guest.state()["viewer"] for guest in guests.values()] == ["confederate", "union", "spectator"]
    assert union.state()["view"]["options"] == ["full-obstruction"]
