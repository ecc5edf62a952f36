"""The real server, killed in the middle of play, or left without room to write."""

import random
import resource
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import psutil

from gettysburg import Game
from tests.browser.harness import Server
from tests.server.hosted import SHORT, Guest, eventually, marching, refused, succeeded
from tests.server.running import client_of, free_port, next_move, playing_until_killed, two_players
from tests.support.playing import brawl

KILLS = 50


class Player:
    """Plays as fast as he can, and keeps his own copy of the game, with each action applied exactly once."""

    def __init__(self, client, seed):
        self.client, self.rng = client, random.Random(seed)
        self.answered = self.unanswered = 0
        self.game = self.move = None

    def play_until_cut_off(self):
        try:
            while not self.game.outcome:
                self.move = {"revision": self.revision, "action": str(brawl(self.game, self.rng))}
                self.revision = self.guest.post("act", self.move, seat=self.game.to_act.value, since=10**6)["revision"]
                self.game.apply(self.move["action"])
                self.answered, self.move = self.answered + 1, None
        except httpx.TransportError:
            self.unanswered += 1

    def recover(self):
        """Sends the move in doubt again, as the page does. Whether or not it was stored, it must now count once."""
        if self.move:
            reply = self.guest.ask("POST", "act", self.move, seat=self.game.to_act.value, since=10**6)
            assert reply.is_success or refused(reply) == (409, "stale")
            self.game.apply(self.move["action"])
        if self.game:
            assert self.guest.ask("GET", "download").text == self.game.dumps()
        if not self.game or self.game.outcome:
            self.game = Game.new(self.rng.random(), scenario=SHORT)
            self.guest = Guest(self.client, **succeeded(self.client.post("/api/saves", content=self.game.dumps())))
        self.revision, self.move = self.guest.state(since=10**6)["revision"], None


def test_fifty_kills_lose_no_answered_action_and_apply_none_twice(tmp_path):
    rng, port = random.Random(0), free_port()
    with client_of(f"http://127.0.0.1:{port}") as client, ThreadPoolExecutor() as threads:
        players = [Player(client, seed) for seed in range(2)]
        for _ in range(KILLS):
            with playing_until_killed(port, tmp_path):
                for player in players:
                    player.recover()
                playing = [threads.submit(player.play_until_cut_off) for player in players]
                time.sleep(rng.uniform(0.02, 0.1))
            for each in playing:
                each.result()
        with playing_until_killed(port, tmp_path):
            for player in players:
                player.recover()
    assert sum(player.answered for player in players) >= KILLS
    assert sum(player.unanswered for player in players) >= KILLS


def test_a_killed_server_leaves_no_worker_behind(tmp_path):
    with Server("play", tmp_path) as server:
        server.ask("POST", f"api/games/{server.open_save(marching())}/hint", params={"seat": "union"})
        workers = psutil.Process(server.process.pid).children()
        assert workers
        server.process.kill()
        eventually(lambda: all(map(has_ended, workers)))


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_when_no_file_can_grow_the_action_is_refused_and_play_goes_on_later(tmp_path):
    with Server("serve", tmp_path) as server, client_of(server.url) as client:
        guest, move = next_move(two_players(client))
        before = guest.state()
        usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))
        assert refused(guest.ask("POST", "act", move)) == (503, "storage")
        assert guest.state() == before
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)
        assert guest.post("act", move)["revision"] > before["revision"]
