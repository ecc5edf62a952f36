"""The units in docs/hosting.md, with only their paths and port changed."""

import os
import re
import shlex
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.server.running import client_of, two_players

MANUAL = Path(__file__).parents[2] / "docs" / "hosting.md"


@pytest.fixture
def units(tmp_path):
    found = dict(re.findall(r"```ini\n# /etc/systemd/system/(\S+)\n(.*?)```", MANUAL.read_text(), re.DOTALL))
    for theirs, ours in {"/opt/gettysburg": sys.prefix, "/var/lib": tmp_path, "1863": "0 --no-push"}.items():
        assert theirs in found["gettysburg.service"]
        found = {name: text.replace(theirs, str(ours)) for name, text in found.items()}
    return found


def commands(unit):
    """As systemd reads them."""
    return [shlex.split(line.replace("%%", "%").replace("$$", "$")) for line in re.findall("ExecStart=(.*)", unit)]


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="systemd is not installed")
def test_systemd_finds_no_fault_in_them(units, tmp_path):
    for name, text in units.items():
        (tmp_path / name).write_text(text)
    checked = subprocess.run(["systemd-analyze", "verify", *units], cwd=tmp_path, capture_output=True, text=True)
    assert (len(units), checked.returncode) == (3, 0) and "gettysburg" not in checked.stderr, checked.stderr


def test_the_daily_backup_holds_the_served_games_and_the_oldest_go(units, tmp_path, open_site):
    backups = tmp_path / "gettysburg-backups"
    for days in (29, 31):
        (old := backups / f"{days} days old").mkdir(parents=True)
        os.utime(old, (time.time() - days * 86_400,) * 2)
    [serve] = commands(units["gettysburg.service"])
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True) as server:
        try:
            with client_of(server.stdout.readline().split()[-1]) as client:
                guest = two_players(client)["union"]
                state = guest.state()
            for command in commands(units["gettysburg-backup.service"]):
                subprocess.run(command, check=True)
        finally:
            server.terminate()
    [today] = set(backups.iterdir()) - {backups / "29 days old"}
    guest.client = open_site(data_dir=today).client
    assert guest.state() == state and (backups / "29 days old").exists()
