"""The levels. They differ only in how much work the one planner may do."""

from typing import NamedTuple


class Budget(NamedTuple):
    posts: int
    """How many posts are judged in full for a block, each time that it is placed."""
    passes: int
    """How many times each block is placed."""
    regroupings: int
    """How many times a few neighbours are lifted together and placed afresh."""
    horizon: int
    """How many steps of the enemy's advance are foreseen."""
    breaches: bool
    """Whether it is foreseen a second time, with our weak posts broken."""
    attacks: int
    """How many columns are tried against imagined games."""
    games: int
    """How many games are imagined for that."""
    objective_moves: int
    """How many moves of the objectives are looked ahead."""
    rehearsals: int = 0
    """In how many imagined games the best of several plans is played on, against an enemy who answers."""
    phases: int = 0
    """For how many action phases."""
    rehearsed_blocks: int = 0
    """Blocks on the map times plans played on, past which a choice gets no further game. It bounds the longest wait."""
    tempers: int = 0
    """In how many other tempers the marches are planned."""
    every_choice: bool = False
    """Whether turn lengths, first attacks and all orders are rehearsed, or only marches and Attack against Hold."""
    portents: bool = False
    """Whether a rehearsal's outcome is read closely, or only roughly."""


LEVELS = {
    "captain": Budget(
        posts=2, passes=1, regroupings=0, horizon=4, breaches=False, attacks=2, games=1, objective_moves=1
    ),
    "colonel": Budget(
        posts=5,
        passes=2,
        regroupings=0,
        horizon=8,
        breaches=True,
        attacks=4,
        games=3,
        objective_moves=4,
        rehearsals=1,
        phases=2,
        tempers=3,
    ),
    "general": Budget(
        posts=12,
        passes=2,
        regroupings=12,
        horizon=8,
        breaches=True,
        attacks=8,
        games=8,
        objective_moves=6,
        rehearsals=3,
        phases=5,
        rehearsed_blocks=300,
        tempers=5,
        every_choice=True,
        portents=True,
    ),
}
