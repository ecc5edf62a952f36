"""The shipped puzzles, easiest first. tools/find_puzzles.py writes their file."""

import gzip
import json
from functools import cache
from pathlib import Path

from gettysburg.coach.puzzles.puzzle import Puzzle

FILE = Path(__file__).with_name("puzzles.json.gz")


@cache
def puzzles() -> dict[str, Puzzle]:
    stored = json.loads(gzip.decompress(FILE.read_bytes()))
    return {each["id"]: Puzzle(**each | {"solution": tuple(each["solution"])}) for each in stored}
