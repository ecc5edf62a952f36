"""What the page shows of a stored game that is damaged, outdated or gone."""

import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from gettysburg import Game
from gettysburg.application.storage.store import compress_json
from gettysburg.server import database
from tests.browser.support.clicks import Player
from tests.browser.support.field import field, skip_to
from tests.browser.support.harness import Server


def test_a_damaged_game_can_be_deleted_and_an_outdated_one_goes_on(tmp_path, visit):
    visit.tolerate("status of 409")
    game = skip_to(field(), "marches")
    game.apply("march cole-1")
    with Server("play", tmp_path) as server:
        damaged, outdated = server.open_save(game), server.open_save(game)
    with closing(sqlite3.connect(tmp_path / database.FILE)) as connection, connection:
        connection.execute("UPDATE games SET metadata = x'ff00' WHERE id = ?", (damaged,))
        no_longer_legal = compress_json(["march hale-1"])
        connection.execute("UPDATE games SET actions = ? WHERE id = ?", (no_longer_legal, outdated))

    with server:
        page = visit(server.url)
        page.locator(".lobby-game", has_text="Damaged").get_by_role("button", name="Delete").click()
        page.get_by_role("dialog").get_by_role("button", name="Delete").click()
        expect(page.locator(".lobby-game")).to_have_count(1)

        page.get_by_role("link", name="The Field").click()
        with page.expect_download() as download:
            page.get_by_role("dialog").get_by_role("button", name="as it was").click()
        assert Game.loads(download.value.path().read_bytes()).notice
        page.keyboard.press("Escape")
        Player(page).perform("march cole-1")
        expect(page.locator(".game-prompt")).to_contain_text("Cole")


def test_a_game_that_is_gone_when_the_server_returns_says_so(tmp_path, visit):
    visit.tolerate("net::ERR_", "WebSocket", "status of 404")
    with Server("play", tmp_path / "first") as server:
        page = visit(f"{server.url}#/game/{server.open_save(field())}")
        Player(page).settle()
    server.data_dir = tmp_path / "second"
    with server:
        expect(page.locator(".online-status")).to_have_text("Game unavailable")
