import json

import pytest

from gettysburg import Game
from gettysburg.application.storage import listing
from gettysburg.scenario.loading import load
from tests.scenario.samples import CROSSING
from tests.server.hosted import Guest, marching, refused, succeeded


def test_only_serve_offers_online_games(local, site):
    assert local.client.get("/api/offer").json()["kinds"] == ["screen", "computer", "watch"]
    assert "online" in site.client.get("/api/offer").json()["kinds"]
    asked = {"kind": "online", "scenario": "first-day"}
    assert refused(local.client.post("/api/games", json=asked)) == (422, "needs-serve")


def test_every_offered_scenario_starts_with_every_option(local):
    offer = local.client.get("/api/offer").json()
    for scenario in offer["scenarios"]:
        guest = local.new(scenario=scenario["id"], options=offer["options"])
        assert guest.state()["view"]["options"] == sorted(offer["options"])
        assert guest.get("scenario")["names"]["title"] == scenario["title"]


@pytest.mark.parametrize(
    ("fields", "code", "named"),
    [
        ({"scenario": "waterloo"}, "unknown-scenario", "waterloo"),
        ({"scenario": str(CROSSING)}, "unknown-scenario", "crossing.toml"),
        ({"options": ["fog"]}, "unknown-option", "fog"),
        ({"kind": "computer", "bot": "napoleon"}, "unknown-bot", "napoleon"),
        ({"side": "prussia"}, "bad-request", "side"),
        ({"name": "x" * 41}, "too-long", "40"),
    ],
)
def test_a_bad_new_game_is_refused_by_name(local, fields, code, named):
    reply = local.client.post("/api/games", json={"kind": "screen", "scenario": "first-day", **fields})
    assert refused(reply) == (422, code)
    assert named in reply.json()["message"]
    assert local.listing()["games"] == []


def test_a_refusal_is_in_the_asked_language(local):
    reply = local.client.get("/api/games/none/state?lang=it")
    assert refused(reply) == (404, "unknown-game")
    assert "questa partita" in reply.json()["message"]


def test_an_uploaded_scenario_is_played_and_outlives_a_restart(local):
    info = succeeded(local.client.post("/api/scenarios", content=b"\xef\xbb\xbf" + CROSSING.read_bytes()))
    guest = local.new(scenario=info["id"])
    local.restart(guest)
    assert guest.get("scenario")["names"]["title"] == info["title"] == "Tanner's Crossing"
    assert guest.state(seat="union")["legal"]


def test_a_faulty_scenario_is_refused_with_its_faults(local):
    reply = local.client.post("/api/scenarios", content='extends = "gettysburg"\nvictori = 1')
    assert refused(reply) == (422, "bad-scenario")
    assert "victori" in reply.json()["details"][0]


def test_an_upload_cannot_extend_a_file_of_the_server(local):
    assert refused(local.client.post("/api/scenarios", content=f"extends = '{CROSSING}'")) == (422, "bad-scenario")


def test_the_hosts_own_scenario_is_offered_first(open_site):
    site = open_site(scenarios=(load(CROSSING),))
    first = site.client.get("/api/offer").json()["scenarios"][0]
    assert site.new(scenario=first["id"]).get("scenario")["names"]["title"] == "Tanner's Crossing"


def test_a_download_opens_on_another_server(local, site):
    game = marching()
    save = local.upload(game.dumps()).ask("GET", "download")
    assert "attachment" in save.headers["content-disposition"]
    assert Game.loads(save.text).dumps() == game.dumps()
    assert site.upload(save.content).state(seat="union")["view"] == game.view("union")


@pytest.mark.parametrize(
    ("save", "cause"),
    [
        ("", "not JSON"),
        ('{"format": "gettysb', "cut short"),
        ("[1]", "not a gettysburg save"),
        ("[" * 100_000, "not JSON"),
    ],
    ids=["empty", "cut", "other", "deep"],
)
def test_a_broken_save_is_refused_with_its_cause(local, save, cause):
    reply = local.client.post("/api/saves", content=save)
    assert refused(reply) == (422, "bad-save")
    assert cause in reply.json()["details"][0]


def test_an_uploaded_save_whose_actions_do_not_apply_keeps_its_original(local):
    save = json.dumps(json.loads(marching().dumps()) | {"actions": ["march nobody"]})
    guest = local.upload(save)
    assert guest.state()["notice"]
    assert guest.ask("GET", "download", original=True).text == save


def test_the_list_says_whose_turn_it_is(site):
    game = marching()
    earlier, later = site.seat(game), site.seat(game)
    lines = site.listing(earlier["union"], later["confederate"])["games"]
    assert [(line["key"], line["side"], line["to_act"], line["your_turn"]) for line in lines] == [
        (0, "union", "union", True),
        (1, "confederate", "union", False),
    ]
    assert lines[0]["moment"] == f"1 July, {game.state.clock.hour}:00"
    earlier["union"].post("resign")
    first = site.listing(earlier["union"], later["confederate"])["games"][0]
    assert (first["key"], first["outcome"]) == (0, {"winner": "confederate", "reason": "resigned"})


def test_serve_lists_and_opens_nothing_without_its_secret(site):
    guest = site.new()
    assert site.listing()["games"] == site.listing(guest.holding(""), guest.holding("f" * 32))["games"] == []
    assert refused(guest.holding(None).ask("GET", "state")) == (403, "no-seat")


def test_the_games_of_play_stay_shut_when_their_directory_is_served(open_site, tmp_path):
    site = open_site("play", data_dir=tmp_path)
    game = site.new().id
    site.settings = type(site.settings)("serve", tmp_path)
    site.restart()
    assert refused(Guest(site.client, game, None).ask("GET", "state")) == (403, "no-seat")
    assert site.listing(Guest(site.client, game, ""))["games"] == []


def test_a_long_list_comes_in_pages(local, monkeypatch):
    monkeypatch.setattr(listing, "PAGE", 2)
    made = [local.new().id for _ in range(3)]
    first, second = local.listing(), local.listing(offset=2)
    assert [line["id"] for line in first["games"] + second["games"]] == made[::-1]
    assert (first["more"], second["more"]) == (True, False)


def test_games_that_wait_for_the_player_lead_the_list_however_old(site):
    by_link, theirs = site.seat(Game.new(1))["union"], site.seat(Game.new(1))["confederate"]
    at_one_screen, finished = site.new(), site.new("computer", bot="random")
    finished.post("resign")
    listed = site.listing(by_link, theirs, at_one_screen, finished)["games"]
    assert [line["id"] for line in listed] == [by_link.id, at_one_screen.id, finished.id, theirs.id]


def test_a_local_game_can_be_deleted_and_an_online_one_cannot(site):
    kept, deleted, online = site.new(), site.new(), site.seat(Game.new(1))["union"]
    assert deleted.ask("DELETE", "").status_code == 204
    assert refused(online.ask("DELETE", "")) == (409, "not-yours-alone")
    assert refused(deleted.ask("GET", "state")) == (404, "unknown-game")
    assert {line["id"] for line in site.listing(kept, deleted, online)["games"]} == {kept.id, online.id}
