import signal
import socket
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
import uvicorn
from typer.testing import CliRunner

from gettysburg.cli import hosting
from gettysburg.cli.main import app
from gettysburg.server import database
from tests.browser.support.harness import Server
from tests.server.hosted import Site, eventually
from tests.server.running import client_of, next_move, two_players


def run(*words):
    return CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)


def refusal(*words):
    result = run(*words)
    assert result.exit_code == 1
    return result.output


def refusal_to_play(data_dir, *words):
    return refusal("play", "--no-browser", "--port", 0, "--data-dir", data_dir, *words)


def test_play_listens_on_loopback_and_opens_the_browser_there(tmp_path, monkeypatch):
    opened, addresses = [], []
    monkeypatch.setattr(hosting.webbrowser, "open", opened.append)
    monkeypatch.setattr(uvicorn.Server, "run", lambda _, sockets: addresses.append(sockets[0].getsockname()))
    output = run("play", "--port", 0, "--data-dir", tmp_path).output
    [(host, port)] = addresses
    assert eventually(lambda: opened) == [f"http://127.0.0.1:{port}/"]
    assert host == "127.0.0.1" and opened[0] in output


def test_a_push_service_that_is_no_origin_is_named(tmp_path):
    words = ["--host", "127.0.0.1", "--port", 0, "--data-dir", tmp_path, "--push-service", "nonsense"]
    assert "--push-service: 'nonsense' is not an origin" in refusal("serve", *words)


def test_a_taken_port_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert f"Port {port} is taken" in refusal_to_play(tmp_path, "--port", port)


def test_an_unusable_data_directory_is_named(tmp_path):
    (tmp_path / "file").write_text("")
    assert f"Cannot keep games in {tmp_path / 'file'}" in refusal_to_play(tmp_path / "file")
    with closing(database.lock(tmp_path)):
        assert "another server is using it" in refusal_to_play(tmp_path)
    (tmp_path / database.FILE).write_text("Some other file. " * 100)
    assert "not a database" in refusal_to_play(tmp_path)
    assert (tmp_path / database.FILE).read_text() == "Some other file. " * 100


def test_a_faulty_scenario_stops_the_server_with_its_faults(tmp_path):
    (tmp_path / "mine.toml").write_text('extends = "gettysburg"\nvictori = 1')
    assert "mine.toml:2" in refusal_to_play(tmp_path, "--scenario", tmp_path / "mine.toml")


def test_a_backup_taken_during_play_restores_the_game_and_its_links(tmp_path, capfd):
    with Server("serve", tmp_path / "live") as server, client_of(server.url) as client:
        resting, busy = two_players(client), two_players(client, "gettysburg")
        guest, move = next_move(resting)
        guest.post("act", move)
        before = {side: guest.state() for side, guest in resting.items()}
        with ThreadPoolExecutor() as threads:
            backup = threads.submit(run, "backup", tmp_path / "copy", "--data-dir", tmp_path / "live")
            while not backup.done():
                guest, move = next_move(busy)
                guest.post("act", move)
        assert "Copied 2 games" in backup.result().output
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait() == 0
    assert "Traceback" not in capfd.readouterr().err

    restored = Site(tmp_path / "copy")
    for guest in (*resting.values(), *busy.values()):
        guest.client = restored.client
    assert {side: guest.state() for side, guest in resting.items()} == before
    guest, move = next_move(busy)
    assert guest.post("act", move)["sequence"] > move["sequence"]
    restored.stop()


@pytest.mark.parametrize(
    ("source", "destination", "cause"),
    [
        ("empty", "new", "no games"),
        ("data", "data", "already holds games"),
        ("data", "data/server.lock", "Cannot copy"),
    ],
)
def test_a_backup_overwrites_nothing(tmp_path, source, destination, cause):
    Site(tmp_path / "data").stop()
    assert cause in refusal("backup", tmp_path / destination, "--data-dir", tmp_path / source)
    assert not (tmp_path / "new").exists()
    with closing(sqlite3.connect(tmp_path / "data" / database.FILE)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchone() == ("ok",)
