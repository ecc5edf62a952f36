"""Installed outside the checkout, the package plays."""

import ast
import json
import os
import re
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import httpx
import pytest
from packaging import tags
from packaging.markers import Marker
from packaging.utils import parse_wheel_filename

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))


def run(*command, cwd):
    return subprocess.run(command, cwd=cwd, check=True, capture_output=True, text=True).stdout


def uv(*arguments, cwd):
    return run(os.environ.get("UV", "uv"), *arguments, cwd=cwd)


def wheel(folder):
    uv("build", "--wheel", "--out-dir", folder, ROOT, cwd=folder)
    return next(folder.glob("*.whl"))


def git_url(_):
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize(("source", "versions"), [(wheel, "lowest-direct"), (git_url, "highest")])
def test_an_installed_copy_plays(source, versions, tmp_path):
    uv("venv", "installed", "--python", sys.executable, cwd=tmp_path)
    install = ["pip", "install", "--python", "installed", "--resolution", versions]
    uv(*install, *PROJECT["project"]["dependencies"], source(tmp_path), cwd=tmp_path)
    [package] = tmp_path.glob("installed/lib/*/site-packages/gettysburg")
    shipped = run("git", "ls-files", cwd=ROOT / "src/gettysburg").splitlines()
    assert [name for name in shipped if not (package / name).is_file()] == []

    command = tmp_path / "installed/bin/gettysburg"
    [metadata] = package.parent.glob("gettysburg-*.dist-info")
    assert run(command, "--version", cwd=tmp_path).split() == metadata.stem.split("-")
    assert "--union" in run(command, "simulate", "--help", cwd=tmp_path)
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
                move = {"sequence": state["sequence"], "action": state["legal"][0]}
                assert client.post(f"api/games/{game}/act?seat=union", json=move).json()["can_undo"]
        finally:
            server.terminate()


def names(requirements):
    return {re.match(r"[\w.-]+", each)[0].lower().replace("_", "-") for each in requirements}


def test_every_package_that_is_imported_is_declared():
    project, providers = PROJECT["project"], packages_distributions()
    declared = names(project["dependencies"]).union(*map(names, project["optional-dependencies"].values()))
    imported = {
        (node.module if isinstance(node, ast.ImportFrom) else alias.name).split(".")[0]
        for file in (ROOT / "src").rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text("utf-8")))
        if isinstance(node, ast.Import | ast.ImportFrom)
        for alias in node.names
    }
    # `pyodide` is the static site's runtime, and is imported only there.
    outside = imported - sys.stdlib_module_names - {"gettysburg", "pyodide"}
    assert [module for module in outside if not names(providers[module]) & declared] == []


def test_all_that_playing_installs_is_pinned():
    needed = uv(
        "export", "--no-default-groups", "--no-emit-project", "--no-hashes", "--no-annotate", "--no-header", cwd=ROOT
    )
    pinned = PROJECT["tool"]["uv"]["constraint-dependencies"]
    assert {line.split()[0] for line in needed.splitlines()} == {pin.split()[0] for pin in pinned}


def manylinux(machine, glibc):
    return [f"manylinux2014_{machine}", *(f"manylinux_2_{minor}_{machine}" for minor in range(5, glibc + 1))]


PLATFORMS = {
    ("darwin", "Darwin", "x86_64"): list(tags.mac_platforms((11, 0), "x86_64")),
    ("darwin", "Darwin", "arm64"): list(tags.mac_platforms((11, 0), "arm64")),
    ("win32", "Windows", "AMD64"): ["win_amd64"],
    ("win32", "Windows", "ARM64"): ["win_arm64"],
    ("linux", "Linux", "x86_64"): None,
    ("linux", "Linux", "aarch64"): None,
}
PYTHONS = {(3, 11): 28, (3, 12): 28, (3, 13): 28, (3, 14): 28, (3, 15): 39}
"""Each with the oldest glibc 2.x that it must work on."""
PURE_SOURCES = {"http-ece"}
"""Published with no wheel, but plain Python."""


@pytest.fixture(scope="module")
def locked():
    export = uv("export", "--no-default-groups", "--no-emit-project", "--format", "pylock.toml", cwd=ROOT)
    return tomllib.loads(export)["packages"]


@pytest.mark.parametrize("platform", PLATFORMS, ids=lambda platform: "-".join(platform[1:]))
def test_playing_needs_no_compiler(platform, locked):
    missing = []
    for python, glibc in PYTHONS.items():
        version, interpreter = "{}.{}".format(*python), "cp{}{}".format(*python)
        systems = PLATFORMS[platform] or manylinux(platform[2], glibc)
        usable = {
            *tags.cpython_tags(python, [interpreter], systems),
            *tags.compatible_tags(python, interpreter, systems),
        }
        machine = dict(zip(("sys_platform", "platform_system", "platform_machine"), platform, strict=True))
        machine |= {"python_version": version, "python_full_version": f"{version}.0"}
        for package in locked:
            needed = "marker" not in package or Marker(package["marker"]).evaluate(machine)
            files = [each.get("name") or each["url"].rsplit("/", 1)[-1] for each in package.get("wheels", ())]
            if needed and not any(usable & parse_wheel_filename(file)[3] for file in files):
                missing.append((package["name"], package["version"], version))
    assert [each for each in missing if each[0] not in PURE_SOURCES] == []
