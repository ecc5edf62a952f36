"""The configuration in docs/hosting.md, in a real nginx, with only its ports and files changed."""

import json
import re
import shutil
import ssl
import subprocess
from pathlib import Path

import pytest
from websockets.sync.client import connect

from tests.browser.support.harness import Server
from tests.server.hosted import eventually, refused
from tests.server.running import client_of, free_port, next_move, two_players

MANUAL = Path(__file__).parents[2] / "docs" / "hosting.md"
NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")

pytestmark = pytest.mark.skipif(not NGINX, reason="nginx is not installed")


def write_configuration(home, port, upstream):
    block = re.search(r"```nginx\n(.*?)```", MANUAL.read_text(), re.DOTALL)[1]
    for theirs, ours in {"listen 443": f"listen 127.0.0.1:{port}", "/etc/ssl/games": home, "1863": upstream}.items():
        assert theirs in block
        block = block.replace(theirs, str(ours))
    scratch = "".join(f"{use}_temp_path {home};" for use in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    (home / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {home}/nginx.pid; events {{}}"
        f"http {{ access_log {home}/access.log; {scratch} {block} }}"
    )


def write_certificate(home):
    command = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=test"
        " -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
    )
    subprocess.run(command.split(), cwd=home, check=True, capture_output=True)


@pytest.fixture
def proxy(tmp_path):
    """The address of nginx, and what to trust there."""
    port = free_port()
    with Server("serve", tmp_path / "data") as server:
        write_certificate(tmp_path)
        write_configuration(tmp_path, port, server.port)
        with subprocess.Popen([NGINX, "-e", tmp_path / "error.log", "-c", tmp_path / "nginx.conf"]) as nginx:
            try:
                eventually(lambda: (tmp_path / "nginx.pid").exists() or nginx.poll())
                assert nginx.poll() is None
                yield f"127.0.0.1:{port}", ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
            finally:
                nginx.terminate()


def test_a_game_is_played_live_over_tls_under_a_sub_path_and_no_log_holds_a_secret(capfd, proxy, tmp_path):
    address, trust = proxy
    origin = f"https://{address}"
    with client_of(f"{origin}/gettysburg/", trust) as client:
        client.headers["Origin"] = origin
        assert client.get(f"{origin}/gettysburg").headers["location"] == "/gettysburg/"
        for file in re.findall(r'(?:src|href)="([^"#:]+)"', client.get("/").text):
            assert not file.startswith("/") and client.get(file).is_success
        assert client.get("/api/health").is_success
        assert refused(client.post("/api/saves", content=b" " * 2_000_000)) == (422, "bad-save")
        assert refused(client.post("/api/games", headers={"Origin": "https://example.test"})) == (403, "foreign-origin")

        guests = two_players(client)
        guest, move = next_move(guests)
        seats = {"secrets": [guest.secret]}
        client.put("/api/cookie/seats", json=seats, headers={"X-Secret": "k" * 32})
        assert [(each.path, each.secure) for each in client.cookies.jar] == [("/gettysburg/api/cookie", True)]
        assert client.post("/api/cookie/seats").json() == seats
        url = f"wss://{address}/gettysburg/api/games/{guest.id}/live"
        with connect(url, ssl=trust, origin=origin, proxy=None) as socket:
            socket.send(json.dumps({"secret": guest.secret}))
            assert json.loads(socket.recv(30))["sequence"] == move["sequence"]
            assert guest.post("act", move)["sequence"] == json.loads(socket.recv(30))["sequence"]

    logs = "".join([*capfd.readouterr(), *(path.read_text() for path in tmp_path.glob("*.log"))])
    assert f"/gettysburg/api/games/{guest.id}/act" in logs
    assert not any(each.secret in logs for each in guests.values())


def test_a_link_whose_hash_sign_was_escaped_leads_to_the_page_and_into_no_log(proxy, tmp_path):
    address, trust = proxy
    secret = "5ec2e7" * 6
    with client_of(f"https://{address}", trust) as client:
        for start in ("%23/", "%23%2f", "%2523%252F", "index.html%23/", "?from=mail%23/"):
            reply = client.get(f"/gettysburg/{start}seat/abc/{secret}")
            assert (reply.status_code, reply.headers["location"]) == (307, f"/gettysburg/#/seat/abc/{secret}")
        assert client.get("/gettysburg/?last").is_success
    eventually(lambda: "?last" in (tmp_path / "access.log").read_text())
    assert not any(secret in path.read_text() for path in tmp_path.glob("*.log"))
