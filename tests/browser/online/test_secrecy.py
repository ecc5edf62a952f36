"""Two players and a spectator play through an attack and a night, and all that each receives is examined.

The test keeps its own copy of the game. At each step it changes every secret that a viewer may not know, and works
out what he would be sent then. What his browser did receive must be among those, so it cannot depend on a secret.
"""

import json
import random
from collections import defaultdict
from pathlib import Path
from unittest.mock import patch
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect
from pydantic_core import to_json
from starlette.testclient import TestClient

import gettysburg
from gettysburg import Game
from gettysburg.application.games import presenting
from gettysburg.application.games.presenting import presentation, scenario_data
from gettysburg.application.payloads.lobby import Summary
from gettysburg.application.shortcuts.runner import ShortcutRunner
from gettysburg.bots.advice import forecasting
from gettysburg.rules.actions import Verb
from gettysburg.server.app import create_app
from gettysburg.server.settings import Settings
from gettysburg.text.catalogue import catalogue
from tests.browser.support.by_link import YOUR_TURN, LinkedGame, say
from tests.browser.support.clicks import Player
from tests.browser.support.harness import Server
from tests.support.playing import brawl, random_play
from tests.support.scramble import scrambled

WEB = Path(gettysburg.__file__).parent / "web"
SITUATION = ("view", "legal", "earlier", "can_undo", "prompt", "preview", "log_length", "shortcuts", "surrender")
HEARTBEAT = {"sequence", "to_act", "your_turn", "chat_length", "unread", "seated", "rematch"}
SEATING = {"id", "kind", "viewer", "handover", "thinking", "players", "notice", "auto_answers", "coaching"}
SEATING |= {"seen", "clocks", "rematch_offer"}
UNUSED = ("can_download", "viewpoint", "opening_secrets", "club")
ON_THE_WAY = {"artillery-placed", "artillery-revealed", "close-combat", "night-fell", "turn-began"}
TOKENS_SHOWN = ("artillery-revealed", "tokens-settled")
REMARK = "Between you and me"


def attack_at_dusk():
    """A game, and the actions that take it through one attack with defensive artillery to the next morning."""
    for seed in range(100):
        game = Game.new(seed)
        for _ in random_play(game, random.Random(seed), pick=brawl):
            clock = game.state.clock
            if clock.day > 1:
                break
            dusk = clock.hour + clock.hours == game.scenario.days[0].end
            if dusk and not game.can_undo and any(action.verb is Verb.COLUMN for action in game.legal_actions()):
                trial = game.copy()
                actions = list(until_morning(trial))
                if {event["kind"] for event in trial.log("spectator", len(game.log("spectator")))} >= ON_THE_WAY:
                    return game, actions
    raise AssertionError("No game had an attack at dusk.")


def until_morning(game):
    """One column and one defending token; for the rest, the shortest way on."""
    once = [Verb.COLUMN, Verb.PLACE]
    while not game.outcome and (game.state.clock.day == 1 or not game.state.clock.hours):
        legal = game.legal_actions()
        wanted = [action for action in legal if action.verb in once]
        action = (wanted or [action for action in legal if action.verb in (Verb.DONE, Verb.DECLARE)] or legal)[0]
        if wanted:
            once.remove(action.verb)
        game.apply(action)
        yield action


def store_for_a_link(game, data_dir):
    """No route starts a game by link from a chosen position, so it is stored before the server starts."""
    with TestClient(create_app(Settings("serve", data_dir))) as client, patch.object(Game, "new", return_value=game):
        return client.post("/api/games", json={"kind": "online", "scenario": "gettysburg"}).json()


class Witness:
    """A browser that records all that it receives, and what it may receive."""

    def __init__(self, visit, url, viewer):
        self.viewer, self.responses, self.frames = viewer, [], []
        self.situations, self.forecasts, self.entries = [], [], defaultdict(list)
        self.page = visit("about:blank")
        self.page.on("response", lambda response: self.responses.append(response))
        self.page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: self.frames.append(frame)))
        self.page.goto(url)

    def allow(self, game, rng):
        twin = scrambled(game, self.viewer, rng)
        more = {"shortcuts": ShortcutRunner().offer(twin) if twin.to_act == self.viewer else None, "surrender": None}
        allowed = json.loads(json.dumps(presentation(twin, self.viewer, "en", 0) | more))
        self.situations.append([allowed[key] for key in SITUATION])
        if twin.to_act == self.viewer and twin.state.step in forecasting.STEPS:
            self.forecasts.append(json.loads(to_json(forecasting.forecast(twin.view(self.viewer), twin.scenario))))
        for entry in allowed["log"]:
            self.entries[entry["index"]].append(entry)

    def examine(self, game, forbidden, unchanging):
        """Returns the kinds of event that he was told. A reply that it does not know fails the test."""
        told = set()
        for response in (each for each in self.responses if each.status != 204):
            path, body = urlsplit(response.url).path.lstrip("/"), response.body()
            assert_none_of(forbidden, body + json.dumps(response.all_headers()).encode())
            if not path.startswith("api/"):
                assert body == (WEB / (path or "index.html")).read_bytes()
            elif (route := path.rpartition("/")[2]) in ("state", "act", "undo"):
                state = json.loads(body)
                self.examine_state(state)
                assert_none_of(self.strangers_blocks(game), body)
                told |= {entry["event"]["kind"] for entry in state["log"]}
            elif route == "rewind":
                past = game.rewind(self.viewer, int(parse_qs(urlsplit(response.url).query)["since"][0]))
                assert json.loads(body) == json.loads(json.dumps(presenting.frame(past, game.scenario, "en")))
                assert_none_of(self.strangers_blocks(game), body)
            elif route == "forecast":
                assert json.loads(body) in self.forecasts
            elif route == "heartbeat":
                assert json.loads(body).keys() == HEARTBEAT
            elif route == "list":
                assert all(row.keys() == Summary.__annotations__.keys() for row in json.loads(body)["games"])
            else:
                assert json.loads(body) in json.loads(json.dumps(unchanging[route])), route
        assert self.frames
        for frame in self.frames:
            assert_none_of(forbidden, frame.encode())
            assert json.loads(frame).keys() == HEARTBEAT
        return told

    def examine_state(self, state):
        assert state.keys() == {*SITUATION, "log", *HEARTBEAT, *SEATING, *UNUSED}
        assert not [key for key in UNUSED if state[key]]
        assert [state[key] for key in SITUATION] in self.situations
        for entry in state["log"]:
            assert entry in self.entries[entry["index"]]

    def strangers_blocks(self, game):
        """A token can be spelt like a block ("heth-1"), so those that were shown to all are left out."""
        shown = json.dumps([event for event in game.log("spectator") if event["kind"] in TOKENS_SHOWN])
        ids = [f'"{unit.id}"' for unit in game.scenario.units.values() if unit.side != self.viewer]
        return [each for each in ids if each not in shown]


def assert_none_of(secrets, received):
    assert not [secret for secret in secrets if secret.encode() in received]


def test_nobody_receives_anothers_secret_through_an_attack_and_a_night(tmp_path, visit):
    game, actions = attack_at_dusk()
    seat, rng = store_for_a_link(game.copy(), tmp_path), random.Random(1)
    with Server("serve", tmp_path) as host:
        linked = LinkedGame(host, seat["id"], seat["secret"])
        links = linked.links
        invitation = linked.ask("GET", "invitation", links["invitation"])
        confederate = Witness(visit, linked.link("join", links["invitation"]), "confederate")
        with confederate.page.expect_response("**/claim?*") as claim:
            confederate.page.get_by_role("button", name="Accept the invitation").click()
        linked.confederate = claim.value.json()["secret"]
        confederate.page.wait_for_selector(".online-qr img[src]")
        confederate.page.get_by_role("button", name="Go to the board").click()
        Player(confederate.page).settle()
        union = Witness(visit, linked.link("seat", linked.union), "union")
        Player(union.page).settle()
        spectator = Witness(visit, linked.link("watch", links["watch"]), "spectator")
        witnesses = {witness.viewer: witness for witness in (union, confederate, spectator)}
        say(union.page, REMARK)
        union.page.keyboard.press("Escape")

        for action in [None, *actions]:
            if action:
                page = witnesses[game.to_act].page
                expect(page).to_have_title(YOUR_TURN)
                Player(page).perform(action)
                game.apply(action)
            for witness in witnesses.values():
                witness.allow(game, rng)

        for witness in witnesses.values():
            expect(witness.page.locator("main")).to_contain_text(presentation(game, witness.viewer, "en", 0)["prompt"])
        unchanging = {
            "en": [catalogue("en")],
            "languages": [host.ask("GET", "api/languages")],
            "seats": [{"secrets": []}],
            "offer": [host.ask("GET", "api/offer")],
            "scenario": [scenario_data(game.scenario, "en")],
            "invitation": [invitation],
            "claim": [{"id": linked.id, "secret": linked.confederate}],
            "chat": [{"lines": linked.ask("GET", "chat", linked.union)["lines"], "unread": count} for count in (0, 1)]
            + [{"lines": [], "unread": count} for count in (0, 1)],
            "links": [linked.ask("GET", "links", linked.confederate)],
            "qr": [host.ask("POST", "api/qr", json={"text": linked.link("seat", linked.confederate)})],
        }
        chance = game.state.chance.key
        assert union.examine(game, [chance, linked.confederate], unchanging) >= ON_THE_WAY
        assert confederate.examine(game, [chance, linked.union], unchanging) >= ON_THE_WAY
        hidden = [chance, linked.union, linked.confederate, links["invitation"], REMARK]
        assert spectator.examine(game, hidden, unchanging) >= ON_THE_WAY
