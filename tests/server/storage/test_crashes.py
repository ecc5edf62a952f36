"""The real server, killed in the middle of play, or left without room to write."""

import resource

import psutil

from benchmarks import crashes
from tests.browser.support.harness import Server
from tests.server.hosted import eventually, marching, refused
from tests.server.running import client_of, next_move, two_players


def test_kills_lose_no_answered_action_and_apply_none_twice(tmp_path):
    players = crashes.play_through(12, tmp_path)
    assert [player.wrong for player in players] == [0, 0]
    assert sum(player.answered for player in players) >= 12
    assert sum(player.stored_unanswered + player.not_stored for player in players) >= 12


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
        assert guest.post("act", move)["sequence"] > before["sequence"]
