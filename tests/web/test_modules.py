"""The unit tests that are written in JavaScript."""

from pathlib import Path

import pytest

HERE = Path(__file__).parent


@pytest.mark.parametrize("path", sorted(path.relative_to(HERE).as_posix() for path in HERE.rglob("*.test.js")))
def test_module(path, node):
    node("--test", path)
