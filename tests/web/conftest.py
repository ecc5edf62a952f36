"""Runs the page's pure modules under Node, which needs no browser."""

import json
import os
import subprocess
from pathlib import Path

import pytest

from gettysburg.text.catalogue import catalogue


@pytest.fixture(scope="session")
def node(tmp_path_factory):
    """`node(*arguments)` gives what Node prints. It must succeed."""
    folder = tmp_path_factory.mktemp("catalogues")
    for language in ("en", "it"):
        (folder / f"{language}.json").write_text(json.dumps(dict(catalogue(language))), "utf-8")
    options = {"cwd": Path(__file__).parent, "env": os.environ | {"CATALOGUES": str(folder)}, "encoding": "utf-8"}

    def run(*arguments, stdin=""):
        done = subprocess.run(["node", *arguments], input=stdin, capture_output=True, **options)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


@pytest.fixture(scope="session")
def evaluate(node):
    """`evaluate(function, *values)` calls some JavaScript on what the engine gave. The function may use `load`."""

    def call(function, *values):
        script = f"""
          import {{ json }} from "node:stream/consumers";
          import {{ load }} from "./page.js";
          console.log(JSON.stringify(await ({function})(...(await json(process.stdin)))));"""
        return json.loads(node("--input-type=module", "--eval", script, stdin=json.dumps(values)))

    return call
