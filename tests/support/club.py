"""A club, set up over HTTP. The client is Starlette's or httpx's."""

from dataclasses import dataclass

from gettysburg.application.games import keys
from tests.server.hosted import SHORT, Guest, succeeded

NAMES = ("Meade", "Lee", "Buford", "Heth")


@dataclass
class Holder:
    """One holder of a link to one club."""

    client: object
    club: str
    secret: str | None

    def ask(self, method, route="", body=None, **query):
        headers = {"X-Secret": self.secret} if self.secret else {}
        path = f"/api/clubs/{self.club}/{route}".rstrip("/")
        return self.client.request(method, path, json=body, params=query, headers=headers)

    def do(self, method, route="", body=None, **query):
        return succeeded(self.ask(method, route, body, **query))

    def get(self, route="", **query):
        return self.do("GET", route, **query)

    def holding(self, secret):
        return Holder(self.client, self.club, secret)

    def at(self, game):
        return Guest(self.client, game, self.secret)

    @property
    def id(self):
        return self.get()["you"]["id"]

    @property
    def invited(self):
        return self.holding(self.get("join-link")["secret"])

    def admit(self, name, secret=None):
        secret = secret or keys.new_secret()
        self.invited.do("POST", "members", {"secret": secret, "name": name})
        return self.holding(secret)

    def offer(self, **terms):
        self.do("POST", "open-seats", {"id": (id := new_id()), "scenario": SHORT, **terms})
        return id

    def take(self, seat, side="confederate"):
        return self.do("POST", f"open-seats/{seat}/take", {"side": side})["id"]

    def start_league(self, members, **terms):
        """Gives its route."""
        body = league_of(members, **terms)
        self.do("POST", "leagues", body)
        return f"leagues/{body['id']}"


def new_id():
    return keys.new_secret()[:12]


def league_of(members, **terms):
    ids = [member.id for member in members]
    return {"id": new_id(), "name": "Summer", "scenario": SHORT, "members": ids, "both_sides": False, **terms}


def found(client, names=NAMES, **settings):
    """The organiser, and then the members."""
    secret, body = keys.new_secret(), {"name": "Round Top", **settings}
    club = succeeded(client.post("/api/clubs", json=body, headers={"X-Secret": secret}))
    organiser = Holder(client, club["id"], secret)
    return organiser, *map(organiser.admit, names)


def pairing_of(league, *names):
    return next(each for each in league["pairings"] if {each["union"]["name"], each["confederate"]["name"]} == {*names})
