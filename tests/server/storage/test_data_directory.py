"""What a host, and his other programs, may do to the data directory while it is served."""

import os
import shutil
import sqlite3
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import cycle

import pytest

from gettysburg import Game
from gettysburg.application import dispatch
from gettysburg.server import database
from tests.server.hosted import SHORT, Guest, eventually, refused
from tests.server.running import next_move


@pytest.fixture
def guests(site):
    return site.seat(Game.new(1, scenario=SHORT))


def to_another_disk_and_back(data_dir):
    """Between disks, a move is a copy and a deletion."""
    copy = shutil.copytree(data_dir, data_dir.with_name("copy"))
    shutil.rmtree(data_dir)
    copy.rename(data_dir)


def replaced_by_a_copy(data_dir):
    shutil.copytree(data_dir.rename(data_dir.with_name("old")), data_dir)


def log_deleted(data_dir):
    (data_dir / f"{database.FILE}-wal").unlink()


@pytest.mark.parametrize("mishap", [to_another_disk_and_back, replaced_by_a_copy, log_deleted])
def test_no_move_is_accepted_that_a_restart_would_not_find(site, guests, mishap, caplog):
    guest, move = next_move(guests)
    guest.post("act", move)
    guest, move = next_move(guests)
    before = guest.state()
    mishap(site.settings.data_dir)
    assert refused(guest.ask("POST", "act", move)) == (503, "database-moved")
    assert refused(site.client.get("/api/health")) == (503, "database-moved")
    assert guest.state() == before and "Restart it" in caplog.text
    site.restart(guest)
    assert guest.state() == before
    assert guest.post("act", move)["sequence"] > before["sequence"]


@pytest.fixture
def second_site(site, guests, open_site):
    (site.settings.data_dir / "server.lock").unlink()
    return open_site(data_dir=site.settings.data_dir)


def test_two_servers_that_take_turns_at_one_game_keep_it_whole(site, second_site):
    game = Game.new(1, scenario=SHORT)
    guests, clients = site.seat(game), cycle([site.client, second_site.client])
    while len(game.history.checkpoints) < 4:
        guest = guests[game.to_act]
        guest.client = next(clients)
        guest.act(action := game.legal_actions()[-1])
        game.apply(action)
    for guest in (guests["union"], guests["confederate"]) * 2:
        guest.client = next(clients)
        guest.post("chat", {"text": "Well?"})
    assert site.dumps(guest) == game.dumps() and len(guest.get("chat")["lines"]) == 4


def test_a_move_made_on_a_game_that_another_server_has_just_changed_is_refused(site, second_site, guests, monkeypatch):
    guest, move = next_move(guests)
    first = Guest(second_site.client, guest.id, guest.secret).act(guest.state()["legal"][0])
    with monkeypatch.context() as patch:
        # As if the other's write came just after this server had looked.
        patch.setattr(site.app.store, "is_current", lambda _: True)
        assert refused(guest.ask("POST", "act", move)) == (409, "stale")
    assert guest.state()["view"] == first["view"]


@pytest.fixture
def other_program(site, guests):
    """It holds the write lock."""
    with closing(sqlite3.connect(site.settings.data_dir / database.FILE)) as connection:
        connection.execute("BEGIN IMMEDIATE")
        yield connection


def test_a_lock_that_stays_is_named_and_the_event_loop_never_waits_for_it(site, guests, other_program, monkeypatch):
    monkeypatch.setattr(dispatch, "LOCK_RETRY_SECONDS", (0,))
    guest, move = next_move(guests)
    before = guest.state()
    assert site.app.store.scalar("PRAGMA busy_timeout") == 0
    assert refused(guest.ask("POST", "act", move)) == (503, "database-locked")
    assert refused(site.client.get("/api/health")) == (503, "database-locked")
    assert guest.state() == before and not site.listing(guest)["games"][0]["damaged"]


def test_a_move_outwaits_a_brief_lock_while_others_read(site, guests, other_program, monkeypatch):
    monkeypatch.setattr(dispatch, "LOCK_RETRY_SECONDS", (0.01,) * 6000)
    guest, move = next_move(guests)
    with ThreadPoolExecutor() as threads:
        reply = threads.submit(guest.post, "act", move)
        eventually(lambda: not site.games.cache.get(guest.id))
        assert site.client.get("/").is_success and guest.state()["sequence"] == move["sequence"]
        assert not reply.done()
        other_program.rollback()
        assert reply.result()["sequence"] == move["sequence"] + 1


def test_only_their_owner_can_read_the_database_and_its_backup_in_folders_that_all_can_read(open_site, tmp_path):
    def shared_files():
        return [file.name for file in tmp_path.glob("*/*") if stat.S_IMODE(file.stat().st_mode) != 0o600]

    usual = os.umask(0o022)
    try:
        for name in ("data", "backup", "older"):
            (tmp_path / name).mkdir()
        open_site(data_dir=tmp_path / "data").new()
        database.back_up(tmp_path / "data", tmp_path / "backup")
        assert shared_files() == []
        for name in database.OPEN_FILES:
            shutil.copyfile(tmp_path / "data" / name, tmp_path / "older" / name)
        assert sorted(shared_files()) == sorted(database.OPEN_FILES)
        open_site(data_dir=tmp_path / "older")
        assert shared_files() == []
    finally:
        os.umask(usual)
