"""Many checked random games: `uv run --group test python -m tests.soak 2000`. It prints what they never reached."""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from gettysburg.rules.events import KINDS
from gettysburg.rules.steps import Step
from tests.support.invariants import checked_game

if __name__ == "__main__":
    games = int(sys.argv[1])
    with ProcessPoolExecutor() as pool:
        reached = Counter(name for names in pool.map(checked_game, range(games)) for name in names)
    names = {*KINDS, *(step.value for step in Step)}
    print(f"{games} games kept every invariant.")
    print("Never reached:", ", ".join(sorted(names - set(reached))) or "nothing")
    print("Rarest, with the games that reached them:", reached.most_common()[:-7:-1])
