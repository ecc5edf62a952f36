"""Commits are SQLite's own, grouped, and made off the event loop. Nothing is told before its commit."""

import asyncio
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing, suppress

import pytest

from gettysburg.application.storage.errors import ConflictError
from gettysburg.server import commits, database
from tests.server.hosted import eventually, marching, refused, undoable


def move(game, guest):
    return {"sequence": guest.state()["sequence"], "action": str(undoable(game)[0])}


def test_sqlite_syncs_each_commit_to_the_disk_itself(site):
    assert [site.app.store.scalar(f"PRAGMA {name}") for name in ("synchronous", "fullfsync")] == [2, 1]


def test_nothing_is_told_before_its_commit_and_actions_that_wait_share_the_next(site, monkeypatch):
    game, store, told, sizes = marching(), site.app.store, [], []
    first, *others = unions = [site.seat(game)["union"] for _ in range(4)]
    asked, commit, disk_answers = move(game, first), store._commit, threading.Event()

    def slow_commit():
        sizes.append(len(store._group.callbacks))
        assert disk_answers.wait(60)
        commit()

    monkeypatch.setattr(store, "_commit", slow_commit)
    monkeypatch.setattr(commits, "BUSY_SECONDS", 0.5)
    site.games.listeners.append(told.append)
    with ThreadPoolExecutor(len(unions)) as pool:
        replies = [pool.submit(first.post, "act", asked)]
        eventually(lambda: sizes)
        replies += [pool.submit(union.post, "act", asked) for union in others]
        eventually(lambda: store._group.waiting == len(unions))
        assert site.client.get("/").is_success
        assert not wait(replies, timeout=0.2).done and not told
        disk_answers.set()
        assert all(reply.result()["can_undo"] for reply in replies)
    first.state()
    assert len(told) == len(unions) and sizes == [1, len(others)]


def test_a_commit_that_fails_is_taken_back_and_the_server_is_unhealthy_meanwhile(site):
    game, told = marching(), []
    union, path = site.seat(game)["union"], site.settings.data_dir / database.FILE
    asked, before, held = move(game, union), union.state(), site.games.get(union.id)
    site.games.listeners.append(told.append)
    moved = path.rename(path.with_name("elsewhere"))
    assert refused(union.ask("POST", "act", asked)) == (503, "database-moved")
    assert refused(site.client.get("/api/health")) == (503, "database-moved")
    assert union.state() == before and not told
    moved.rename(path)
    with pytest.raises(ConflictError), site.games.changing(held):
        pass
    assert union.post("act", asked)["sequence"] == asked["sequence"] + 1
    assert site.client.get("/api/health").is_success


@pytest.mark.parametrize(("failure", "kept"), [("ABORT", ["first", "third"]), ("ROLLBACK", ["third"])])
def test_a_change_that_fails_takes_others_with_it_only_if_sqlite_does_and_then_says_so(tmp_path, failure, kept):
    store, outcomes = commits.GroupedStore(tmp_path), []

    async def change():
        with store.serving():
            for name in ("first", "second", "third"):
                with suppress(sqlite3.IntegrityError):
                    with store.transaction():
                        store.db.execute("INSERT INTO scenarios VALUES (?, '')", (name,))
                        if name == "second":
                            store.db.execute(f"INSERT OR {failure} INTO scenarios VALUES (?, '')", (name,))
                    store.when_committed(outcomes.append)
            await store.committed()

    asyncio.run(change())
    assert outcomes == ["first" in kept, True]
    with closing(sqlite3.connect(tmp_path / database.FILE)) as reader:
        assert sorted(name for (name,) in reader.execute("SELECT digest FROM scenarios")) == kept


def test_a_database_that_can_only_be_read_is_refused_at_the_start(tmp_path):
    database.connect(tmp_path).close()
    # Permissions would not stop root. SQLite opens a file read-only too if this byte of its header is above 2.
    with (tmp_path / database.FILE).open("r+b") as file:
        file.seek(18)
        file.write(b"\3")
    with pytest.raises(database.DataError, match="readonly"):
        database.connect(tmp_path)
