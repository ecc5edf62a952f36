"""Games by link, set up over HTTP for tests that are about what follows."""

import re
import secrets
from dataclasses import dataclass

from playwright.sync_api import expect

from tests.browser.support.clicks import Player
from tests.browser.support.harness import Server

YOUR_TURN = re.compile("Your turn|Tocca a te")


@dataclass
class LinkedGame:
    """The maker is the Union."""

    host: Server
    id: str
    union: str
    confederate: str = ""

    @classmethod
    def offered(cls, host, name="Meade", **more):
        seat = host.ask("POST", "api/games", json={"kind": "online", "scenario": "first-day", "name": name, **more})
        return cls(host, seat["id"], seat["secret"])

    @classmethod
    def seated(cls, host, **more):
        game = cls.offered(host, **more)
        game.confederate = secrets.token_hex(16)
        claim = {"secret": game.confederate, "name": "Lee", "coaching": True}
        game.ask("POST", "claim", game.links["invitation"], json=claim)
        return game

    @property
    def links(self):
        return self.ask("GET", "links", self.union)

    def ask(self, method, route, secret, **request):
        return self.host.ask(method, f"api/games/{self.id}/{route}", secret, **request)

    def state(self, side):
        return self.ask("GET", "state", getattr(self, side))

    def rematch(self):
        """The Union offers it and the Confederates accept. Gives its id."""
        self.ask("POST", "rematch", self.union)
        return self.ask("POST", "rematch", self.confederate)["id"]

    def link(self, kind, secret):
        return f"{self.host.url}#/{kind}/{self.id}/{secret}"

    def open(self, visit, side, **options):
        page = visit(self.link("seat", getattr(self, side)), **options)
        Player(page).settle()
        return page

    def play_until(self, side):
        """The other side's dullest moves."""
        mover = "union" if side == "confederate" else "confederate"
        while (state := self.state(mover))["your_turn"]:
            action = "done" if "done" in state["legal"] else state["legal"][0]
            self.ask("POST", "act", getattr(self, mover), json={"sequence": state["sequence"], "action": action})


def choose_from_menu(page, label):
    page.click(".masthead-tools [aria-haspopup=dialog]")
    page.get_by_role("dialog").get_by_role("button", name=label).click()


def say(page, text):
    if page.locator("#chat").is_hidden():
        page.click(".masthead-tools > [aria-controls=chat]")
    page.fill("#chat input", text)
    page.keyboard.press("Enter")
    expect(page.locator("#chat input")).to_have_value("")
    expect(page.locator(".online-line.unsent")).to_have_count(0)
