"""No one client can take all of the workers, the connections, the memory or the event loop."""

import asyncio
import gc
import json
import multiprocessing
import sqlite3
import threading
import time
import weakref

import pytest
from starlette.websockets import WebSocketDisconnect

from benchmarks.support import uploads
from gettysburg import Game
from gettysburg.application import dispatch
from gettysburg.application.app import Application
from gettysburg.application.games import presenting
from gettysburg.application.refusals import Refusal
from gettysburg.application.requests import Request
from gettysburg.application.settings import Limits, Settings
from gettysburg.application.shortcuts import marching as group_marches
from gettysburg.application.shortcuts.runner import ShortcutRunner
from gettysburg.application.storage import cache, schema
from gettysburg.application.storage.store import Store
from gettysburg.application.work.sharing import Quota
from gettysburg.saves import packing
from gettysburg.scenario import loading
from gettysburg.server.processes import Processes
from gettysburg.table.sums import SUMS
from tests.scenario.samples import CROSSING
from tests.server.hosted import SHORT, eventually, marching, refused, succeeded


class Stuck:
    """Workers whose jobs never end."""

    def __init__(self):
        self.jobs = []

    async def run(self, job, *arguments):
        self.jobs.append(arguments)
        await asyncio.Event().wait()


def application(workers=None, mode="serve", **limits):
    schema.migrate(connection := sqlite3.connect(":memory:"))
    return Application(Settings(mode, limits=Limits(**limits)), Store(connection), workers)


async def settle():
    for _ in range(50):
        await asyncio.sleep(0)


def test_one_clients_games_leave_a_worker_and_room_for_anothers():
    app = application(workers := Stuck(), jobs=4, jobs_a_client=3)
    game = Game.new(1, scenario=SHORT)

    async def start(client, bot):
        query = {"kind": "computer", "side": game.to_act.enemy.value, "bot": bot}
        response = await dispatch.handle(
            app, Request("POST", "/api/saves", query, game.dumps().encode(), client=client)
        )
        await settle()
        return response.status

    async def crowd():
        assert [await start("greedy", "general") for _ in range(4)] == [200, 200, 200, 429]
        assert len(workers.jobs) == 1
        assert await start("other", "captain") == 200
        assert len(workers.jobs) == 2

    asyncio.run(crowd())


def test_a_flood_of_requests_takes_turns_with_anothers():
    app, order = application(), []

    async def ask(client):
        await dispatch.handle(app, Request("GET", "/api/health", client=client))
        order.append(client)

    async def crowd():
        await asyncio.gather(*map(ask, ["greedy"] * 20 + ["other"]))

    asyncio.run(crowd())
    assert order.index("other") <= 1


def test_a_quota_refuses_past_a_share_and_past_the_whole_but_for_what_is_assured():
    quota = Quota(10, 6, "too-many-requests", assured=2)
    with quota.hold("one", 6), quota.hold("other", 4):
        for client, amount in (("one", 1), ("third", 3)):
            with pytest.raises(Refusal), quota.hold(client, amount):
                pass
        with quota.hold("third", 2):
            pass
    with quota.hold("third", 6):
        pass


def test_one_address_cannot_hold_every_live_connection(open_site):
    site = open_site(connections_a_client=1)
    union, confederate, _ = site.seat(marching()).values()
    with union.live() as first:
        first.receive_json()
        with pytest.raises(WebSocketDisconnect) as closed, confederate.live() as second:
            second.receive_json()
        assert closed.value.code == 4429
        site.client._transport.client = ("192.0.2.2", 1)
        with confederate.live() as other:
            assert other.receive_json()["seated"]


def test_uploads_that_wait_are_bounded_by_their_bytes(open_site, monkeypatch):
    site, arrived, go_on = open_site(save_bytes=1_000_000), threading.Semaphore(0), threading.Event()
    handle = dispatch.handle

    async def waiting(app, request, encode):
        if request.body:
            arrived.release()
            await asyncio.to_thread(go_on.wait, 60)
        return await handle(app, request, encode)

    def upload():
        return refused(site.client.post("/api/saves", content=b" " * 1_000_000))

    monkeypatch.setattr(dispatch, "handle", waiting)
    threads = [threading.Thread(target=upload) for _ in range(2)]
    for thread in threads:
        thread.start()
        assert arrived.acquire(timeout=60)
    assert upload() == (429, "too-many-requests")
    assert site.client.get("/api/health").is_success
    go_on.set()
    for thread in threads:
        thread.join()
    assert upload() == (422, "bad-save")


def sleep_after_touching(path):
    path.touch()
    time.sleep(600)


def think_for_ever():
    while True:
        pass


def test_a_job_is_given_up_after_its_time_or_when_the_server_stops_and_its_process_ends(tmp_path):
    others = set(multiprocessing.active_children())

    async def think():
        workers = Processes(1, seconds=0.1)
        with pytest.raises(Refusal, match="took-too-long"):
            await workers.run(think_for_ever)
        job = asyncio.create_task(workers.run(sleep_after_touching, tmp_path / "began"))
        await asyncio.to_thread(eventually, (tmp_path / "began").exists)
        workers.close()
        job.cancel()

    asyncio.run(think())
    eventually(lambda: set(multiprocessing.active_children()) <= others)


@pytest.mark.parametrize(
    ("limit", "named"), [("save_events", "events"), ("save_phases", "phases"), ("phase_bytes", "kB")]
)
def test_a_padded_save_is_refused_by_a_shared_server_alone(open_site, limit, named):
    save = marching().dumps()
    reply = open_site(**{limit: 2}).client.post("/api/saves", content=save)
    assert refused(reply) == (422, "bad-save") and named in reply.json()["details"][0]
    assert open_site("play", **{limit: 2}).upload(save).state()


@pytest.fixture
def on_the_loop(site, monkeypatch):
    """`on_the_loop(module, name)` counts the calls of a function that the event loop itself makes."""
    loop = site.client.portal.call(threading.get_ident)

    def watch(holder, name):
        calls, real = [], getattr(holder, name)

        def watched(*arguments):
            if threading.get_ident() == loop:
                calls.append(arguments)
            return real(*arguments)

        monkeypatch.setattr(holder, name, watched)
        return calls

    return watch


def test_a_long_log_is_read_and_told_whole_and_never_by_the_event_loop(site, on_the_loop):
    save = uploads.padded(marching(), 3000)
    game, guest = Game.loads(save), site.upload(save)
    told = presenting.presentation(game, "union", "en")["log"]
    site.restart(guest)
    watched = [on_the_loop(presenting, "sentence"), on_the_loop(packing, "from_json")]
    assert guest.state(seat="union")["log"] == json.loads(json.dumps(told))
    assert guest.get("rewind", since=2000)["log"]
    assert Game.loads(guest.ask("GET", "download").text).dumps() == game.dumps()
    assert watched == [[], []]


def test_an_uploaded_scenario_is_read_shown_and_planned_on_off_the_event_loop(site, on_the_loop):
    game = Game.new(1, scenario=loading.parse(CROSSING.read_text()))
    while game.state.step != "marches":
        game.apply("done" if not game.why_not("done") else game.legal_actions()[0])
    guest, seat = site.upload(game.dumps()), game.to_act.value
    site.restart(guest)
    watched = [(loading, "from_data"), (presenting, "names"), (ShortcutRunner, "offer"), (group_marches, "plan_group")]
    watched = [on_the_loop(*each) for each in watched]
    assert site.listing(guest)["games"][0]["title"] == guest.get("scenario", lang="it")["names"]["title"]
    block = next(block for block in game.state.army.blocks if block.place == "map")
    march = {"kind": "march", "blocks": [block.id], "position": 3, "front": game.scenario.board.areas_of[3][0]}
    assert guest.post("plan", march, seat=seat)["legs"]
    asked = {"sequence": guest.state(seat=seat)["sequence"], "shortcut": march}
    assert guest.post("shortcut", asked, seat=seat)["can_undo"]
    assert watched == [[], [], [], []]


def test_the_tables_sums_are_worked_off_the_event_loop_and_endless_faults_are_only_counted(site, on_the_loop):
    worked = on_the_loop(SUMS["bombard"], "work")
    assert succeeded(site.client.post("/api/table/sums/bombard", json={"positions": [[3]]}))["result"] == 1
    assert not worked
    problem = site.client.post("/api/games/list", json={"secrets": [1] * 2000}).json()
    assert "2000 faults" in problem["message"] and not problem["details"]


def test_memory_is_bounded_by_bytes_and_a_scenario_goes_with_its_last_game(open_site, monkeypatch):
    monkeypatch.setattr(cache, "SPARE_SCENARIOS", 0)
    # As in a new server: other tests' scenarios would leave the caches as fast as these enter them.
    cache.clear_scenario_caches()
    gc.collect()
    site, boards, guests = open_site(memory_bytes=3_000_000), [], []
    for number in range(8):
        text = CROSSING.read_text().replace("Millbrook", f"Millbrook {number}")
        guests.append(site.new(scenario=succeeded(site.client.post("/api/scenarios", content=text))["id"]))
        guests[-1].state(seat="union"), guests[-1].get("scenario")
        boards.append(weakref.ref(site.games.get(guests[-1].id).game.scenario.board))
    assert 0 < site.games.cache.bytes <= 3_000_000
    assert boards[0]() is None and boards[-1]()
    assert guests[0].state(seat="union")["legal"]
