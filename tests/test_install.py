"""Installed outside the checkout, the package plays."""

import json
import os
import subprocess
from pathlib import Path

import httpx
import pytest

ROOT = Path(__file__).parents[1]


def run(*command, cwd):
    return subprocess.run(command, cwd=cwd, check=True, capture_output=True, text=True).stdout


def uv(*arguments, cwd):
    return run(os.environ.get("UV", "uv"), *arguments, cwd=cwd)


def wheel(folder):
    uv("build", "--wheel", "--out-dir", folder, ROOT, cwd=folder)
    return next(folder.glob("*.whl"))


def git_url(_):
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_copy_plays(source, tmp_path):
    uv("venv", "installed", cwd=tmp_path)
    uv("pip", "install", "--python", "installed", source(tmp_path), cwd=tmp_path)
    [package] = tmp_path.glob("installed/lib/*/site-packages/gettysburg")
    shipped = run("git", "ls-files", cwd=ROOT / "src/gettysburg").splitlines()
    assert [name for name in shipped if not (package / name).is_file()] == []

    command = tmp_path / "installed/bin/gettysburg"
    simulate = ["simulate", "--union", "captain", "--confederate", "random", "--games", "1", "--scenario", "first-day"]
    assert json.loads(run(command, *simulate, "--json", cwd=tmp_path))["games"] == 1

    play = [command, "play", "--no-browser", "--port", "0", "--data-dir", tmp_path / "data"]
    with subprocess.Popen(play, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = next(word for word in server.stdout.readline().split() if word.startswith("http"))
            with httpx.Client(base_url=url, timeout=30) as client:
                web = ROOT / "src/gettysburg/web"
                files = [each.relative_to(web) for kind in ("maps/*/*", "**/*.css") for each in web.glob(kind)]
                for path in ["", "api/text/it", "app.js", *files]:
                    assert client.get(str(path)).status_code == 200, path
                game = client.post("api/games", json={"kind": "screen", "scenario": "gettysburg"}).json()["id"]
                state = client.get(f"api/games/{game}/state?seat=union").json()
                move = {"revision": state["revision"], "action": state["legal"][0]}
                assert client.post(f"api/games/{game}/act?seat=union", json=move).json()["can_undo"]
        finally:
            server.terminate()
