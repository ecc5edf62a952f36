"""Runs the unit tests of the page's pure modules under Node, which needs no browser."""

import json
import os
import subprocess
from pathlib import Path

import pytest

from gettysburg.text.catalogue import catalogue

HERE = Path(__file__).parent


@pytest.fixture(scope="session")
def catalogues(tmp_path_factory):
    folder = tmp_path_factory.mktemp("catalogues")
    for language in ("en", "it"):
        (folder / f"{language}.json").write_text(json.dumps(dict(catalogue(language))), "utf-8")
    return folder


@pytest.mark.parametrize("path", sorted(path.relative_to(HERE).as_posix() for path in HERE.rglob("*.test.js")))
def test_module(path, catalogues):
    environment = os.environ | {"CATALOGUES": str(catalogues)}
    run = subprocess.run(["node", "--test", path], cwd=HERE, env=environment, capture_output=True, encoding="utf-8")
    assert run.returncode == 0, run.stdout + run.stderr
