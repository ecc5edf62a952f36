"""A server in this process, and people who visit it."""

import asyncio
import pickle
import random
import time
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache

from starlette.testclient import TestClient

from gettysburg import Game, Side
from gettysburg.application.games import keys
from gettysburg.server.app import create_app
from gettysburg.server.settings import Limits, Settings
from tests.support.playing import brawl

SHORT = "first-day"


@dataclass
class Guest:
    """One holder of a link to one game."""

    client: object
    id: str
    secret: str | None

    def ask(self, method, route, body=None, **query):
        headers = {"X-Secret": self.secret} if self.secret else {}
        path = f"/api/games/{self.id}/{route}".rstrip("/")
        return self.client.request(method, path, json=body, params=query, headers=headers)

    def get(self, route, **query):
        return succeeded(self.ask("GET", route, **query))

    def post(self, route, body=None, **query):
        return succeeded(self.ask("POST", route, body, **query))

    def state(self, **query):
        return self.get("state", **query)

    def act(self, action, **query):
        return self.post("act", {"sequence": self.state(since=1_000_000)["sequence"], "action": str(action)}, **query)

    def undo(self):
        return self.post("undo", {"sequence": self.state()["sequence"]})

    def holding(self, secret):
        return Guest(self.client, self.id, secret)

    @contextmanager
    def live(self, **options):
        with self.client.websocket_connect(f"ws://localhost/api/games/{self.id}/live", **options) as socket:
            socket.send_json({"secret": self.secret})
            yield socket


class InProcess:
    """Workers without the second that a process takes to start. What crosses is pickled all the same."""

    async def run(self, job, *arguments):
        job, arguments = pickle.loads(pickle.dumps((job, arguments)))
        return pickle.loads(pickle.dumps(await asyncio.to_thread(job, *arguments)))

    def close(self):
        pass


class Site:
    def __init__(self, data_dir, mode="serve", scenarios=(), processes=False, push_services=(), **limits):
        self.workers = None if processes else InProcess()
        self.settings = Settings(mode, data_dir, scenarios, Limits(**limits), push_services)
        self.start()

    def start(self):
        app = create_app(self.settings, self.workers)
        self.app, self.games = app.state.application, app.state.application.games
        self.client = TestClient(app, base_url="http://localhost").__enter__()

    def stop(self):
        self.client.__exit__(None, None, None)

    def restart(self, *guests):
        self.stop()
        self.start()
        for guest in guests:
            guest.client = self.client

    def new(self, kind="screen", scenario=SHORT, **fields):
        seat = succeeded(self.client.post("/api/games", json={"kind": kind, "scenario": scenario, **fields}))
        return Guest(self.client, **seat)

    def upload(self, save, **query):
        return Guest(self.client, **succeeded(self.client.post("/api/saves", content=save, params=query)))

    def seat(self, game):
        """An online game from any position: a Guest for each side, and for "spectator"."""
        secrets = {side: keys.new_secret() for side in Side}
        roles = {key: role for side in Side for key, role in keys.seat_keys(secrets[side], side).items()}
        players = {side: {"name": "", "bot": None, "seated": True} for side in Side}
        hosted = self.games.open(game.copy(), "online", Side.UNION, players, roles)
        secrets["spectator"] = keys.derived(secrets[Side.UNION], "spectator")
        return {viewer: Guest(self.client, hosted.metadata.id, secret) for viewer, secret in secrets.items()}

    def listing(self, *guests, **query):
        secrets = [guest.secret for guest in guests]
        return succeeded(self.client.post("/api/games/list", json={"secrets": secrets}, params=query))

    def dumps(self, guest):
        """The stored game, secrets and all."""
        return self.games.store.read(guest.id).game.dumps()


def rematch(offering, accepting):
    """Both agree to one. Gives the first player's seat in it."""
    offering.post("rematch")
    return Guest(offering.client, accepting.post("rematch")["id"], offering.secret)


def succeeded(reply):
    assert reply.is_success, reply.text
    return reply.json() if reply.content else None


def refused(reply):
    return reply.status_code, reply.json()["code"]


def positions(seed, scenario=SHORT):
    """One game, at each of its decisions."""
    game, rng = Game.new(seed, scenario=scenario), random.Random(seed)
    while not game.outcome:
        yield game
        game.apply(brawl(game, rng))


def game_where(wanted):
    return next(game for seed in range(100) for game in positions(seed) if wanted(game))


def undoable(game):
    """The legal actions that pass no barrier."""
    return [action for action in game.legal_actions() if after(game, action).can_undo]


def after(game, *actions):
    game = game.copy()
    for action in actions:
        game.apply(action)
    return game


def marching():
    """A game at a barrier in a later phase, where the Union has a move that it could undo."""
    return _marching().copy()


@cache
def _marching():
    return game_where(
        lambda game: (
            len(game.history.checkpoints) > 3
            and game.to_act == "union"
            and game.state.step == "marches"
            and not game.can_undo
            and undoable(game)
        )
    )


def eventually(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result
