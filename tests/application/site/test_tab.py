"""The browser's half of the application, in CPython, over a storage that a test can fill, block or share."""

import asyncio
import gzip
import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from gettysburg import Game, ScenarioError, application
from gettysburg.application.requests import Request
from gettysburg.application.site.jobs import JobWorker, perform
from gettysburg.application.site.storage import StorageError, Stored, changed_chunks, chunk_count
from gettysburg.application.site.tab import Tab
from gettysburg.scenario.loading import parse
from gettysburg.text.catalogue import catalogue
from gettysburg.text.languages import LANGUAGES


class Storage:
    def __init__(self):
        self.stamp, self.chunks, self.failure, self.written = "", {}, None, []

    async def read(self, known_stamp):
        await asyncio.sleep(0)
        if self.failure and not self.failure.full:
            raise self.failure
        return None if known_stamp == self.stamp else Stored(self.stamp, self.database)

    async def write(self, old_stamp, stamp, chunks, count):
        # Long enough for another tab to read in between.
        for _ in range(10):
            await asyncio.sleep(0)
        if self.failure:
            raise self.failure
        if old_stamp != self.stamp:
            return False
        self.stamp, self.chunks = stamp, {number: (self.chunks | chunks)[number] for number in range(count)}
        self.written.append(len(chunks))
        return True

    @property
    def database(self):
        return b"".join(self.chunks.values())


async def in_this_process(order):
    await asyncio.sleep(0)
    return perform(order)


class Visitor:
    def __init__(self, storage):
        self.news = []
        self.tab = Tab(storage, JobWorker(in_this_process), self.news.append)

    async def ask(self, method, path, body=None):
        request = Request(method, f"/api/{path}", {"seat": "union"}, json.dumps(body).encode())
        response = await self.tab.answer(request)
        return json.loads(response.body or "null")

    async def start(self, **choices):
        return (await self.ask("POST", "games", {"kind": "screen", "scenario": "gettysburg", **choices}))["id"]

    async def state(self, game):
        return await self.ask("GET", f"games/{game}/state")

    async def act(self, game, state, choice=0):
        return await self.ask(
            "POST", f"games/{game}/act", {"sequence": state["sequence"], "action": state["legal"][choice]}
        )

    async def games(self):
        return {game["id"] for game in (await self.ask("POST", "games/list", {"secrets": []}))["games"]}


def played(story):
    """Makes a test of a coroutine that takes the storage."""
    return lambda: asyncio.run(story(Storage()))


@played
async def test_what_is_shown_is_already_stored_and_an_action_rewrites_little(storage):
    player = Visitor(storage)
    game = await player.start()
    shown = await player.act(game, await player.state(game))
    assert await Visitor(storage).state(game) == shown
    assert len(storage.written) == 2
    assert storage.written[-1] <= 6 < len(storage.chunks)


@played
async def test_two_tabs_that_start_games_at_once_keep_both(storage):
    one, other = Visitor(storage), Visitor(storage)
    games = await asyncio.gather(one.start(), other.start(), one.start())
    assert "overtaken" in one.news + other.news
    assert await one.games() == await other.games() == set(games)
    assert len(set(games)) == 3


@played
async def test_of_two_answers_to_one_question_the_second_is_refused(storage):
    one, other = Visitor(storage), Visitor(storage)
    game = await one.start()
    state = await other.state(game)
    first, second = await asyncio.gather(one.act(game, state, 0), other.act(game, state, 1))
    assert second["code"] == "stale"
    assert await other.state(game) == first != state


@pytest.mark.parametrize("cause", ["full", "blocked"])
def test_a_failed_write_changes_nothing_and_the_game_can_be_downloaded(cause):
    @played
    async def story(storage):
        player = Visitor(storage)
        game = await player.start()
        state = await player.state(game)
        storage.failure = StorageError(full=cause == "full")
        assert (await player.act(game, state))["code"] == "site-unstored"
        assert player.news[-1] == cause
        assert await player.state(game) == state
        save = Game.loads(json.dumps(await player.ask("GET", f"games/{game}/download")))
        assert list(map(str, save.legal_actions())) == state["legal"]
        storage.failure = None
        assert (await player.act(game, state))["sequence"] > state["sequence"]

    story()


@played
async def test_the_computers_moves_are_stored_though_nobody_asks(storage):
    player = Visitor(storage)
    await player.start(kind="computer", side="confederate", bot="lieutenant")
    assert "computer" in player.news
    with closing(sqlite3.connect(":memory:")) as stored:

        def is_thinking():
            stored.deserialize(storage.database)
            return stored.execute("SELECT thinking FROM games").fetchall() == [(1,)]

        assert is_thinking()
        async with asyncio.timeout(60):
            while is_thinking():
                await asyncio.sleep(0)


@played
async def test_a_deleted_game_gives_its_room_back(storage):
    player = Visitor(storage)
    games = [await player.start() for _ in range(12)]
    before = len(storage.chunks)
    for game in games:
        await player.ask("DELETE", f"games/{game}")
    assert len(storage.chunks) < before
    assert await Visitor(storage).games() == set()


@played
async def test_a_tab_of_an_older_version_leaves_a_newer_database_alone(storage):
    player = Visitor(storage)
    await player.start()
    with closing(sqlite3.connect(":memory:")) as newer:
        newer.deserialize(storage.database)
        newer.execute("PRAGMA user_version = 1000")
        database = newer.serialize()
    await storage.write(storage.stamp, "newer", changed_chunks(b"", database), chunk_count(database))
    refusal = await player.ask("POST", "games", {"kind": "screen", "scenario": "gettysburg"})
    assert refusal["code"] == "site-outdated"
    assert storage.database == database


@played
async def test_the_store_of_the_released_site_opens_whole_and_goes_on(storage):
    """The fixture was written by a tab of database format 2, and is never made again."""
    database = gzip.decompress((Path(__file__).parents[1] / "fixtures/site-store-2.gz").read_bytes())
    await storage.write("", "released", changed_chunks(b"", database), chunk_count(database))
    player = Visitor(storage)
    ordered, resigned = (await player.ask("POST", "games/list", {"secrets": []}))["games"]
    assert (resigned["players"]["confederate"]["bot"], resigned["outcome"]["reason"]) == ("lieutenant", "resigned")
    assert (await player.ask("GET", f"games/{resigned['id']}/replay"))["frames"]
    state = await player.state(ordered["id"])
    assert [each["block"] for each in state["shortcuts"]["lasting"]] == ["birch-1", "birch-2"]
    shown = await player.act(ordered["id"], state)
    assert await Visitor(storage).state(ordered["id"]) == shown != state


@pytest.mark.parametrize("lang", LANGUAGES)
def test_nothing_that_the_site_can_say_speaks_of_a_server(lang):
    sources = "".join(path.read_text("utf-8") for path in Path(application.__file__).parent.rglob("*.py"))
    refusals = set(re.findall(r'Refusal\(\d+, "([\w-]+)"', sources))
    # A tab has no seats and no database file, and it does take a server to play by link.
    refusals -= {"no-seat", "disk-full", "storage", "database-moved", "database-locked", "needs-serve"}
    keys = [f"server.{code}" for code in refusals] + [
        key for key in catalogue("en") if key.startswith(("shell.", "site."))
    ]
    assert "server.unknown-game" in keys
    assert [key for key in keys if "server" in str(catalogue(lang).get(key)).lower()] == []


def test_a_jobs_error_comes_back_as_itself():
    with pytest.raises(ScenarioError):
        asyncio.run(JobWorker(in_this_process).run(parse, b"name = "))
