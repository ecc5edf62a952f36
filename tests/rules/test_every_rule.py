"""Each numbered rule has a test that is named for it."""

import re
from pathlib import Path

HERE = Path(__file__).parent


def test_the_rules_and_their_tests_match():
    rules = set(re.findall(r"^- \*\*(\d+\.\d+)\*\*", (HERE.parents[1] / "docs/rules.md").read_text("utf-8"), re.M))
    names = "".join(path.read_text("utf-8") for path in HERE.glob("test_*.py"))
    tested = {".".join(number) for number in re.findall(r"^def test_(\d+)_(\d+)_", names, re.M)}
    assert rules and rules == tested
