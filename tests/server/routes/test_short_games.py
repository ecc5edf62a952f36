"""The routes of puzzles, handicaps and the record."""

import json

import pytest

from gettysburg.application.payloads.short_games import MOST_ANSWERS
from gettysburg.coach.puzzles.collection import puzzles
from tests.server.hosted import eventually, refused, succeeded

ATTACKS = [puzzle for puzzle in puzzles().values() if puzzle.kind == "attack"]
PATH = f"/api/puzzles/{ATTACKS[0].id}"


def test_a_puzzle_is_listed_and_solved_and_no_game_is_stored(local):
    listed = succeeded(local.client.get("/api/puzzles"))["puzzles"]
    assert [each["id"] for each in listed] == list(puzzles())
    opening = succeeded(local.client.post(PATH, json={"answers": []}))
    assert opening["page"]["verdict"] is None
    assert "done" not in opening["presentation"]["legal"]
    solved = succeeded(local.client.post(f"{PATH}?lang=it", json=succeeded(local.client.get(f"{PATH}/solution"))))
    assert (solved["page"]["solved"], solved["presentation"]["legal"]) == (True, [])
    assert solved["page"]["verdict"].startswith("Risolto")
    assert local.listing()["games"] == []


def test_the_enemys_tray_and_face_down_guns_are_never_sent(site):
    hidden = 0
    for puzzle in ATTACKS[:6]:
        answers = puzzle.solution[: puzzle.solution.index("declare") + 1]
        reply = succeeded(site.client.post(f"/api/puzzles/{puzzle.id}", json={"answers": answers}))
        view, enemy = reply["presentation"]["view"], puzzle.side.enemy
        assert view["armies"][enemy]["tray"] is None
        assert "solution" not in json.dumps(reply)
        if view["step"] == "attacking-artillery":
            tokens = [gun["token"] for gun in view["attack"]["guns"]]
            assert tokens == [None] * len(tokens)
            assert not any("token" in entry["event"] for entry in reply["presentation"]["log"])
            hidden += len(tokens)
    assert hidden


def test_bad_requests_about_puzzles_are_refused(site):
    for path, body, refusal in [
        ("/api/puzzles/sudoku", {"answers": []}, (404, "unknown-puzzle")),
        (PATH, {"answers": ["done"]}, (422, "off-the-puzzle")),
        (PATH, {"answers": [*ATTACKS[0].solution, "done"]}, (422, "off-the-puzzle")),
        (PATH, {"answers": ["done"] * (MOST_ANSWERS + 1)}, (422, "bad-request")),
        (f"{PATH}/why-not", {"answers": []}, (422, "bad-request")),
    ]:
        assert refused(site.client.post(path, json=body)) == refusal
    assert succeeded(site.client.post(f"{PATH}/why-not", json={"answers": [], "action": "fly {away}"}))["sentence"]


def test_the_offer_gives_each_side_of_each_scenario_only_handicaps_that_gain_15_points(site):
    scenarios = {each["id"]: each for each in succeeded(site.client.get("/api/offer"))["scenarios"]}
    for scenario in scenarios.values():
        assert {each["side"] for each in scenario["handicaps"]} == {"union", "confederate"}
        for each in scenario["handicaps"]:
            plain, helped = (of["self_play"]["confederate_wins"] / of["self_play"]["games"] for of in (scenario, each))
            assert (helped - plain if each["side"] == "confederate" else plain - helped) >= 0.145
    assert (scenarios["culps-hill"]["set_piece"], scenarios["first-day"]["set_piece"]) == (True, False)
    assert set(scenarios["culps-hill"]["minutes"]) == {"union", "confederate"}


def test_an_invited_player_is_told_of_the_handicap_and_it_outlasts_a_restart(site):
    maker = site.new("online", "culps-hill", handicap="union-guns", readings={"retreat": "exempt"})
    site.restart(maker)
    assert maker.holding(maker.get("links")["invitation"]).get("invitation")["title"].endswith("guns for the Union)")
    union = maker.state()["view"]["armies"]["union"]
    assert union["pool_size"] + union["tray_size"] == 20


@pytest.mark.parametrize("handicap", ["union-early", "tanks"])
def test_a_handicap_that_is_not_on_offer_starts_no_game(local, handicap):
    reply = local.client.post("/api/games", json={"kind": "screen", "scenario": "culps-hill", "handicap": handicap})
    assert refused(reply) == (422, "cannot-start")
    assert "choose from union-guns" in reply.json()["details"][0]
    assert local.listing()["games"] == []


def test_the_record_holds_only_the_askers_own_finished_games_against_the_computer(site):
    def moved(guest):
        guest.act(eventually(lambda: guest.state()["legal"])[0])
        return guest

    def results(*guests):
        return succeeded(site.client.post("/api/record", json={"secrets": [each.secret for each in guests]}))["results"]

    def against_captain(**fields):
        return site.new("computer", "culps-hill", bot="captain", **fields)

    lost, going_on, unplayed = (
        moved(against_captain(handicap="union-guns")),
        moved(against_captain()),
        against_captain(),
    )
    opened = moved(site.upload(site.dumps(unplayed), kind="computer", bot="general"))
    for guest in (lost, unplayed, opened):
        guest.post("resign", {})
    [result] = results(lost, going_on, unplayed, opened)
    assert result | {"ended": 0} == {
        **{"id": lost.id, "bot": "captain", "side": "union", "won": False},
        **{"scenario": "culps-hill", "handicap": "union-guns", "ended": 0},
    }
    assert results(going_on) == results() == []
