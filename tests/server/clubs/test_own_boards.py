"""A club's game on a member's own board: its terms, his picture, and the players' notes."""

import json

import pytest

from gettysburg.application.games import keys
from tests.coach.reports.samples import note
from tests.scenario.test_pictures import image, with_picture
from tests.server.hosted import Guest, succeeded
from tests.support.club import found


@pytest.fixture
def offered(site):
    """The organiser, the owner and two other members, and the seat that the owner offers."""
    holders = found(site.client)[:4]
    file = with_picture(image()) + "[numbers]\ncolumn = 2\n"
    scenario = succeeded(site.client.post("/api/scenarios", content=file))["id"]
    return *holders, holders[1].offer(side="union", scenario=scenario)


def test_an_offer_says_which_numbers_its_rules_have(offered):
    assert offered[2].get()["open_seats"][0]["terms"]["numbers"]["column"] == 2


def test_onlookers_see_the_picture_but_take_away_neither_it_nor_a_private_note(offered):
    organiser, owner, opponent, member, seat = offered
    game = owner.at(opponent.take(seat))
    game.post("resign")
    game.post("notes", note(0, "For my eyes"))
    jpeg = game.get("scenario")["board"]["picture"]["jpeg"]

    def taken_away(guest):
        branch = guest.post("branch", {"kind": "screen", "phase": 0, "secret": keys.new_secret()})
        copies = guest.get("download"), guest.get("position"), Guest(guest.client, **branch).get("scenario")
        return list(map(json.dumps, copies))

    def exports(guest):
        reports = [guest.get("report", format=format) for format in ("html", "markdown")]
        return json.dumps([*reports, guest.get("animation"), guest.get("notes"), guest.get("replay")])

    assert [jpeg in copy for copy in taken_away(game)] == [True] * 3
    assert (jpeg in (own := exports(game)), "For my eyes" in own) == (False, True)
    assert "For my eyes" not in exports(opponent.at(game.id))
    for onlooker in (organiser.at(game.id), member.at(game.id), game.holding(game.post("replay-link")["secret"])):
        assert onlooker.get("scenario")["board"]["picture"]["jpeg"] == jpeg
        given = exports(onlooker) + "".join(taken_away(onlooker))
        assert (jpeg in given, "For my eyes" in given) == (False, False)
