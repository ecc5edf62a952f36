"""A browser sends a request again by itself if the connection breaks before the reply."""

import pytest

from gettysburg import Game
from gettysburg.application.games import keys
from tests.server.hosted import SHORT, Guest, refused, succeeded


@pytest.fixture
def guests(site):
    return site.seat(Game.new(1, scenario=SHORT))


@pytest.mark.parametrize("mode", ["serve", "play"])
@pytest.mark.parametrize("route", ["games", "saves"])
def test_a_game_that_is_asked_for_twice_is_made_once(open_site, mode, route):
    site, secret = open_site(mode, games_an_hour=1), keys.new_secret()
    body = {"json": {"kind": "screen", "scenario": SHORT}} if route == "games" else {"content": Game.new(1).dumps()}
    first, second = (site.client.post(f"/api/{route}?once=true", headers={"X-Secret": secret}, **body) for _ in "12")
    assert succeeded(first) == succeeded(second)
    assert first.json()["secret"] == (secret if mode == "serve" else None)
    assert len(site.listing(Guest(site.client, "", secret))["games"]) == 1


def test_a_chosen_secret_must_be_strong_and_no_spectators(site, guests):
    for secret in ("", "short", guests["spectator"].secret):
        asked = {"json": {"kind": "online", "scenario": SHORT}, "headers": {"X-Secret": secret}}
        assert refused(site.client.post("/api/games?once=true", **asked)) == (422, "weak-secret")


def test_a_remark_that_comes_twice_is_one_line_even_across_a_restart(site, guests):
    union, confederate = guests["union"], guests["confederate"]
    union.post("chat", {"text": "Yes", "token": "a"})
    site.restart(union, confederate)
    for guest, token in ((union, "a"), (union, "b"), (confederate, "a")):
        chat = guest.post("chat", {"text": "Yes", "token": token})
    assert [line["side"] for line in chat["lines"]] == ["union", "union", "confederate"]


def test_a_resignation_and_a_rematch_answer_the_same_again(guests):
    union = guests["union"]
    for route in ("resign", "rematch"):
        assert union.post(route) == union.post(route)


def test_changes_to_auto_answers_from_two_devices_both_stand(guests):
    union = guests["union"]
    first, second, third = list(union.get("scenario")["tokens"])[:3]
    changes = [{"artillery": "chosen", "add": [first, second], "hits": "largest"}]
    changes += [{"leader": "weakest", "add": [third, "nonsense"], "remove": [first]}] * 2
    for change in changes:
        kept = succeeded(union.ask("PATCH", "auto-answers", change))["auto_answers"]
    expected = {"artillery": "chosen", "tokens": [second, third], "hits": "largest", "leader": "weakest"}
    assert kept == expected | {"losses": "ask"}
